export type { ExecuteContext } from './execute/context.js'
export { outcomeOf } from './adapter-kit/outcome.js'
export { withDeadline, withOverrides } from './context/ambient.js'
export { ForbearError, type ForbearErrorCode, isForbearError, type TimeoutPhase } from './base/errors.js'
export type { Outcome, PolicyEvent, PolicyEvents, StopReason } from './contracts/events.js'
export { presets } from './config/presets.js'
export type {
  BeforeAttemptContext,
  ClassifyContext,
  ExecuteOptions,
  ExtendOptions,
  Overrides,
  PolicyOptions,
  QuotaStore,
  RequestInfo,
  Route,
  UpdateOptions,
} from './config/types.js'
export { createPolicy, getDefaultPolicy, type Policy } from './policy/policy.js'
export { parseRetryAfter } from './rules/hints.js'
export type { PolicySnapshot } from './contracts/snapshot.js'
export { jitteredInterval, type JitteredIntervalOptions } from './interval/jittered-interval.js'
export type { Clock } from './base/public-clock.js'
export type { FailureKind } from './rules/classify.js'
