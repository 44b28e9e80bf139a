// The options of the features that a user turns on.

import type { RequestInfo } from './callback-types.js'

/** A second attempt that races a slow first one. */
export interface HedgeOptions {
  /** A fixed delay before the hedge. By default it follows `percentile`. */
  delayMs?: number | false | undefined
  /** The share of attempts that answer before a hedge is sent. Default 0.95. */
  percentile?: number | undefined
}

/** A circuit breaker for each origin. */
export interface BreakerOptions {
  /** The share of failed attempts that opens the circuit. Default 0.5. */
  failureRate?: number | undefined
  /** The fewest attempts in the window that can open it. Default 20. */
  minAttempts?: number | undefined
  /** Default 10,000. */
  windowMs?: number | undefined
  /** How long it stays open, plus up to half as much again at random. Default 5,000. */
  openMs?: number | undefined
  /** Attempts let through when half open; all must succeed to close it. Default 1. */
  probes?: number | undefined
}

/** A client-side limiter that may delay first attempts too. */
export interface RateLimitOptions {
  /** A known limit, in attempts a second. By default the rate is learned from throttles. */
  perSecond?: number | false | undefined
  /** The longest that a first attempt waits for its turn; `false` for as long as it takes. Default 30,000. */
  maxWaitMs?: number | false | undefined
}

/** A limit on the attempts in flight to each origin. */
export interface ConcurrencyOptions {
  /** The limit or, if it is adaptive, its ceiling. */
  max?: number | undefined
  /** Finds the limit from the origin's successes and failures. Default: true unless `max` is given. */
  adaptive?: boolean | undefined
  /** The longest wait for a slot. Default 30,000 if adaptive, and otherwise none. */
  maxWaitMs?: number | false | undefined
}

/** Other origins that serve the same API. */
export interface FailoverOptions {
  /** Besides the call's own. Each is sent the call's credentials, so only a route that names its origin can list them. */
  origins?: readonly string[] | undefined
  /** `ordered` (the default) prefers them in order, and `balanced` spreads calls over them. */
  strategy?: 'ordered' | 'balanced' | undefined
  /** Says that they share idempotency keys, so that a keyed write may move after it may have been applied. Default false. */
  sharedKeys?: boolean | undefined
}

/** A credential that expires. */
export interface AuthOptions {
  /** Returns the header's whole value. `rejected` is the last one, if the server has rejected it. */
  credential: (context: {
    readonly request: RequestInfo
    readonly rejected: string | undefined
  }) =>
    | string
    | { value: string; expiresInMs?: number | undefined }
    | Promise<string | { value: string; expiresInMs?: number | undefined }>
  /** Default `authorization`. */
  header?: string | undefined
  /** Statuses with which the server rejects it, without having acted. Default 401. */
  statuses?: readonly number[] | undefined
}

/** An attempt timeout that follows observed latency, with `timeout.attemptMs` as its ceiling. */
export interface AdaptiveTimeoutOptions {
  /** The share of healthy attempts that you accept to cut. Default 0.001. */
  falseTimeoutRate?: number | undefined
  /** The floor. Default 100. */
  minMs?: number | undefined
  /** Only measure, and show the suggestion in `snapshot()`. Default false. */
  observeOnly?: boolean | undefined
}

/** Headers that tell the next service how long it has. */
export interface PropagateOptions {
  /** Kept back for the answer's way home, at most a quarter of the time left. Default 100. */
  marginMs?: number | undefined
}

/** A fault that `chaos` injects in place of, or ahead of, an attempt. */
export type ChaosFault = 'delay' | 'refuse' | 'status'

/** Faults injected before an attempt is sent. */
export interface ChaosOptions {
  /** The share of attempts affected. Default 0.01. */
  rate?: number | undefined
  /** One of these is picked at random. Default all three. */
  faults?: readonly ChaosFault[] | undefined
  /** Default 1,000. */
  delayMs?: number | undefined
  /** Default 503. */
  status?: number | undefined
}
