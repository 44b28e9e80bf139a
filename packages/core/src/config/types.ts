import type { Clock } from '../base/public-clock.js'
import type { BeforeAttemptContext, RequestInfo } from './callback-types.js'
import type {
  AdaptiveTimeoutOptions,
  AuthOptions,
  BreakerOptions,
  ChaosOptions,
  ConcurrencyOptions,
  FailoverOptions,
  HedgeOptions,
  PropagateOptions,
  RateLimitOptions,
} from './feature-types.js'
import type {
  BackoffOptions,
  IdempotencyKeyOptions,
  QuotaOptions,
  QuotaOverrides,
  RetryOptions,
  TimeoutOptions,
} from './retry-types.js'

export type * from './callback-types.js'
export type * from './feature-types.js'
export type * from './retry-types.js'

/** Settings for a route or a call. `undefined` inherits, `false` turns off and `true` turns on. */
export interface Overrides {
  timeout?: TimeoutOptions | boolean | undefined
  retry?: RetryOptions | boolean | undefined
  backoff?: BackoffOptions | undefined
  quota?: QuotaOverrides | boolean | undefined
  /** Says that the API honours idempotency keys: writes get one and become retryable. Off by default. */
  idempotencyKey?: IdempotencyKeyOptions | boolean | undefined
  /** Overrides the method's meaning: `true` for a search over POST, `false` for a GET with effects. */
  idempotent?: boolean | undefined
  /** Off by default. */
  hedge?: HedgeOptions | boolean | undefined
  /** Off by default. */
  breaker?: BreakerOptions | boolean | undefined
  /** By default only retries that follow a throttle are paced; `false` stops that too. */
  rateLimit?: RateLimitOptions | boolean | undefined
  /** Off by default. A number is a fixed limit, and `true` an adaptive one. */
  concurrency?: ConcurrencyOptions | number | boolean | undefined
  /** Off by default. */
  failover?: FailoverOptions | boolean | undefined
  /** Only a route that names its origin can set a credential. A route or a call can set `false`, which sends none. */
  auth?: AuthOptions | false | undefined
  /** Off by default. */
  adaptiveTimeout?: AdaptiveTimeoutOptions | boolean | undefined
  /** Off by default. */
  propagate?: PropagateOptions | boolean | undefined
  /** Off by default. */
  chaos?: ChaosOptions | boolean | undefined
  /** Whether the caller has a retry loop of its own, so that forbear adds none. By default it is recognised. */
  outerLayer?: boolean | undefined
  /** Changes no call, and only reports what it would have done. Default false. */
  observeOnly?: boolean | undefined
  /** Splits an origin's state by tenant or token. The value is never shown. */
  partition?: ((context: { readonly request: RequestInfo }) => string | undefined) | false | undefined
  /** Runs before every attempt, to refresh a token or to sign. What it throws ends the call. */
  beforeAttempt?: ((context: BeforeAttemptContext) => void | Promise<void>) | false | undefined
}

/** Which calls a route covers. Every field given must match. */
export interface RouteMatch {
  origin?: string | undefined
  method?: string | readonly string[] | undefined
  /** Matches whole segments: `/v1` covers `/v1/users` but not `/v10`. */
  pathPrefix?: string | undefined
}

/** Settings for some calls. The first route that matches wins, unless it falls through. */
export interface Route extends Overrides {
  /** Later routes that match apply too, beneath this one. Default false. */
  fallThrough?: boolean | undefined
  /** Shown in events, metrics and snapshots. */
  name?: string | undefined
  match: RouteMatch | ((context: { readonly request: RequestInfo }) => boolean)
}

/** What `policy.extend` takes. */
export interface ExtendOptions extends Omit<Overrides, 'auth'> {
  /** Tried before the parent's. */
  routes?: readonly Route[] | undefined
}

/** What `createPolicy` takes. */
export interface PolicyOptions extends ExtendOptions {
  quota?: QuotaOptions | boolean | undefined
  clock?: Clock | undefined
  /** Returns a number from 0 up to 1, for jitter. Default: the clock's. */
  random?: (() => number) | undefined
}

/** What `policy.update` takes. Only the policy itself, and no extension, can change the quota's bucket. */
export interface UpdateOptions extends ExtendOptions {
  quota?: Omit<QuotaOptions, 'scope' | 'store'> | boolean | undefined
}

/** What `policy.execute` takes. */
export interface ExecuteOptions extends Overrides {
  /** Names the dependency, whose quota and other state this call uses. Default `execute`. */
  name?: string | undefined
  /** Ends the call at once, with the signal's reason. */
  signal?: AbortSignal | undefined
}
