// What forbear's own packages need from the core. Not public: any release may change it.

export {
  closeUpload,
  copyOfBytes,
  encodeForm,
  encodeNpmForm,
  HELD_BYTES,
  isFormData,
  sizeOf,
  textOf,
} from './adapter-kit/bodies.js'
export { Driver, type PromiseLeg, type SignalLike } from './adapter-kit/driver.js'
export { watchBody, watchRequest } from './adapter-kit/node-request.js'
export { Recording } from './adapter-kit/recording.js'
export type { Attempt } from './call/attempt.js'
export type { Call } from './call/call.js'
export type { ClientLimits, Exchange } from './contracts/client.js'
export { linkOutcome, linkSharedOutcome } from './adapter-kit/outcome.js'
export { TIMEOUT_HEADER } from './call/preparation.js'
export { currentAmbient, withAmbient, withoutContext } from './context/ambient.js'
export { builtin } from './base/builtin.js'
export { HANDLED, internalKey, processWide, sharedByAllReleases, WRAPPED } from './base/slots.js'
export type { Bucket, BucketStore } from './features/quota/bucket.js'
export { PROBE_INTERVAL_MS } from './features/quota/quota.js'
export { invalidOption, isObject } from './base/errors.js'
export { eventTypes } from './policy/emitter.js'
export { readOptionsFile } from './config/file.js'
export { aBoolean, aFunction, anyMs, aString, check, limitMs, positiveMs, required, Rule } from './config/validate.js'
export { configureDefaultPolicy, scopeOf } from './policy/policy.js'
export { findHeader, headerEntries, headerRecord } from './base/headers.js'
export { normalizeOrigin } from './base/origin.js'
export { bypasses, type Scope } from './policy/policy-config.js'
export { Clock, MAX_TIMER_MS, Timer } from './base/clock.js'
export { SystemClock, systemClock } from './base/system-clock.js'
export { warn } from './base/warn.js'
