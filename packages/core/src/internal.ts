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
} from './bridge/bodies.js'
export { Driver, type PromiseLeg, type SignalLike } from './bridge/driver.js'
export { watchBody, watchRequest } from './bridge/node-request.js'
export { Recording } from './bridge/recording.js'
export type { Attempt } from './call/attempt.js'
export type { Call } from './call/call.js'
export type { ClientLimits, Exchange } from './call/exchange.js'
export { linkOutcome, linkSharedOutcome } from './call/outcome.js'
export { TIMEOUT_HEADER } from './call/prepare.js'
export { currentAmbient, withAmbient, withoutContext } from './context/ambient.js'
export { builtin } from './context/runtime.js'
export { HANDLED, internalKey, processWide, sharedByAllReleases, WRAPPED } from './slots.js'
export type { Bucket, BucketStore } from './controls/bucket.js'
export { PROBE_INTERVAL_MS } from './controls/quota.js'
export { invalidOption, isObject } from './errors.js'
export { eventTypes } from './events/emitter.js'
export { readOptionsFile } from './options/file.js'
export { aBoolean, aFunction, anyMs, aString, check, limitMs, positiveMs, required, Rule } from './options/validate.js'
export { configureDefaultPolicy, scopeOf } from './policy.js'
export { findHeader, headerEntries, headerRecord } from './rules/headers.js'
export { normalizeOrigin } from './rules/origin.js'
export { bypasses, type Scope } from './scope.js'
export { Clock, MAX_TIMER_MS, Timer } from './time/clock.js'
export { SystemClock, systemClock } from './time/system-clock.js'
export { warn } from './warn.js'
