// What forbear's own packages need from the core. Not public: any release may change it.

// For adapters: the client port, the kit, and the one function that leads to a call.
export type {
  AttemptReporter,
  CallHandle,
  CallStarter,
  ClientAttempt,
  ClientCall,
  ClientLimits,
  JoinableBody,
  Outgoing,
  OwnerMark,
} from './contracts/client.js'
export { callStarterOf } from './policy/policy.js'
export { dropAddedHeaders, staysAtOrigin, withHeaders } from './adapter-kit/added-headers.js'
export { headersElsewhere, urlAt } from './adapter-kit/elsewhere.js'
export { isBoundToOrigin } from './adapter-kit/undici/facts.js'
export { isPlainAgent } from './adapter-kit/plain-agent.js'
export { blobInMemory, closeUpload, copyOfBytes, copyOfChunks, sizeOf, tagOf, textOf } from './adapter-kit/bodies.js'
export { claimNextUndiciRequest, claimRequest } from './adapter-kit/claims.js'
export { fakeNodeResponse, readableOf } from './adapter-kit/fake-response.js'
export { encodeForm, encodeNpmForm, isFormData } from './adapter-kit/forms.js'
export { decodedText, HeldBody } from './adapter-kit/held-body.js'
export { guardUpload } from './adapter-kit/http2-upload.js'
export { type CreateRest, JoinedMessage } from './adapter-kit/joined-message.js'
export type { WebResumer } from './adapter-kit/joined-reader.js'
export { RestRequest } from './adapter-kit/rest-request.js'
export { watchAgent, watchBody, watchRequest, watchSocket } from './adapter-kit/node-request.js'
export {
  isAbort,
  type ObservedAttempt,
  observeRequest,
  overhearErrors,
  startObserving,
} from './adapter-kit/observing.js'
export { linkedObject, linkOutcome, linkSharedOutcome } from './adapter-kit/outcome.js'
export {
  GOT_TAKEOVER,
  HANDLED_CONFIG,
  handleWithin,
  hasPolicy,
  markAsHavingPolicy,
  markHandled,
  ownerMarkOn,
  WRAPPED,
} from './adapter-kit/ownership.js'
export { PromiseAttempt, PromiseCall, type SignalLike } from './adapter-kit/promise-call.js'
export { Recording } from './adapter-kit/recording.js'
export { commonCodeOf, fetchErrorCode } from './adapter-kit/undici/errors.js'
export { type FetchDispatcher, FetchWatcher, isNodeFetch, limitsOfFetch } from './adapter-kit/fetch-watcher.js'
export { type DispatcherFacts, factsOf, limitsOf } from './adapter-kit/undici/facts.js'
export {
  cutUpload,
  expectHeaders,
  forgetRequest,
  wasUploadAccepted,
  watchForHttp2,
} from './adapter-kit/undici/http2.js'
export { hidden } from './adapter-kit/hidden.js'
export { keepOthersBehindWrite, lostDuringResponse } from './adapter-kit/undici/pipelining.js'
export { FromLegacy, ToLegacy } from './adapter-kit/undici/legacy-dialect.js'
export {
  type Controller,
  type Dispatch,
  type DispatchOptions,
  type Handler,
  isLegacy,
  type LegacyHandler,
} from './adapter-kit/undici/protocol.js'
export { WaitingUpload } from './adapter-kit/waiting-upload.js'
export { WebBody } from './adapter-kit/web-body.js'

// For every package.
export { builtin } from './base/builtin.js'
export { inWorkerd } from './base/call-home.js'
export { abandonedError, causeChain, invalidOption, isObject, isOurError } from './base/errors.js'
export { findHeader, headerRecord } from './base/headers.js'
export { normalizeOrigin } from './base/origin.js'
export { internalKey, processWide, sharedByAllReleases } from './base/slots.js'
export { warn } from './base/warn.js'
export { aBoolean, anyMs, aString, check, limitMs, positiveMs, required, Rule } from './config/check.js'
export { bypasses, currentAmbient, withAmbient, withoutContext } from './context/ambient.js'

// For the entries that read a config file.
export { isModulePath, parseOptions, readOptionsFile } from './config/file.js'
export { automaticCallStarterOf, configureDefaultPolicy, replaceOptions } from './policy/policy.js'

// For the entries that observe, and the command that reads what they leave.
export { printable } from './base/printable.js'
export {
  bucketEdgeMs,
  bucketOf,
  type Counts,
  emptyDependency,
  LAST_BUCKET,
  OBSERVATIONS_FORMAT,
  OBSERVATIONS_VERSION,
  type ObservationsFile,
  type ObservedDependency,
} from './observe/format.js'
export { observeInto, withObserveOnly } from './observe/recorder.js'

// For the packages that extend or watch a policy. No adapter may use these.
export { Clock, MAX_TIMER_MS, Timer } from './base/clock.js'
export { SystemClock, systemClock } from './base/system-clock.js'
export { TIMEOUT_HEADER } from './features/propagate/index.js'
export type { Bucket, BucketStore } from './features/quota/bucket.js'
export { PROBE_INTERVAL_MS } from './features/quota/quota.js'
export { eventTypes } from './policy/emitter.js'
export type { PolicyState } from './policy/policy-state.js'
export { configOf } from './policy/policy.js'
export { isWrite } from './base/methods.js'
