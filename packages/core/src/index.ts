export type { ExecuteContext } from './bridge/execute.js'
export { outcomeOf } from './call/outcome.js'
export { withDeadline, withOverrides } from './context/ambient.js'
export { ForbearError, type ForbearErrorCode, isForbearError, type TimeoutPhase } from './errors.js'
export type { Outcome, PolicyEvent, PolicyEvents, StopReason } from './events/types.js'
export { presets } from './options/presets.js'
export type {
  BeforeAttemptContext,
  ClassifyContext,
  Clock,
  ExecuteOptions,
  ExtendOptions,
  FailureKind,
  Overrides,
  PolicyOptions,
  QuotaStore,
  RequestInfo,
  Route,
} from './options/types.js'
export { createPolicy, getDefaultPolicy, type Policy } from './policy.js'
export { parseRetryAfter } from './rules/hints.js'
export type { PolicySnapshot } from './snapshot.js'
export { jitteredInterval, type JitteredIntervalOptions } from './time/jittered-interval.js'
