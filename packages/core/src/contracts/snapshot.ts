/** A policy's state as plain data. */
export interface PolicySnapshot {
  readonly retriesEnabled: boolean
  /** Calls in backoff or in a queue. */
  readonly waiting: number
  /** Bytes of bodies kept for retries. */
  readonly retainedBytes: number
  readonly origins: readonly OriginSnapshot[]
}

/** A control appears here once a call has used it. */
export interface OriginSnapshot {
  readonly origin: string
  /** Numbers the policy's partitions from 1, since their values may be secrets. */
  readonly partition: number | undefined
  /** With `quota.scope: 'policy'`, every origin shows the same one. */
  readonly quota: QuotaSnapshot | undefined
  /** Those now pacing: one that learns from throttles, and one for each known limit. */
  readonly pacers: readonly PacerSnapshot[]
  readonly breaker: BreakerSnapshot | undefined
  /** One for the policy's limit, and one for each route that sets its own. */
  readonly concurrency: readonly ConcurrencySnapshot[]
  /** With `failover`: 10 for each recent failure, halved every 30 s. */
  readonly failureScore: number | undefined
  /** One for each route with `auth`. */
  readonly credentials: readonly CredentialSnapshot[]
  /** Hedges that could be paid for now. */
  readonly hedgeTokens: number | undefined
  /** One for each route with `hedge` or `adaptiveTimeout`. */
  readonly latency: readonly LatencySnapshot[]
}

export interface QuotaSnapshot {
  readonly tokens: number
  readonly capacity: number
  /** Retries queued for tokens. */
  readonly waiting: number
  /** Last attempts that are held for a sign of life from the origin. */
  readonly held: number
  /** True from the first retry that could not pay until the bucket has recovered. */
  readonly shortage: boolean
}

export interface PacerSnapshot {
  readonly perSecond: number
  /** Until the next attempt may go. */
  readonly nextInMs: number
  readonly waiting: number
}

export interface ConcurrencySnapshot {
  readonly route: string | undefined
  readonly limit: number
  readonly inFlight: number
  readonly waiting: number
}

export interface CredentialSnapshot {
  readonly route: string | undefined
  /** `missing`: the next call will ask for a value. `rejected`: a new one was, so refreshing has paused. */
  readonly state: 'missing' | 'refreshing' | 'ready' | 'rejected'
  readonly waiting: number
}

export interface BreakerSnapshot {
  readonly state: 'closed' | 'open' | 'half-open'
  /** Probes in flight. */
  readonly probing: number
}

/** Time from connection to response headers, rounded up by at most 9%. */
export interface LatencySnapshot {
  readonly route: string | undefined
  readonly samples: number
  readonly p50Ms: number
  readonly p95Ms: number
  readonly p99Ms: number
  /** What `adaptiveTimeout` makes of it, once warmed up. */
  readonly suggestedTimeoutMs: number | undefined
}
