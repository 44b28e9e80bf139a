import type { Clock } from '../base/public-clock.js'
import type { FailureKind } from '../rules/classify.js'

/** A place to keep the quota outside the process, from `forbear/redis`. Opaque. */
export interface QuotaStore {
  readonly kind: 'forbear.store'
}

/** The request as callbacks see it. For `policy.execute` the method is `EXECUTE` and the origin is its `name`. */
export interface RequestInfo {
  /** In upper case. */
  readonly method: string
  readonly origin: string
  /** Without the query string. */
  readonly path: string
  /** With the query string. */
  readonly url: string
  /** The caller's headers, by lower-case name. */
  readonly headers: Readonly<Record<string, string>>
}

/** A response as a classifier sees it. */
export interface ResponseInfo {
  readonly status: number
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string>>
  /** Reads up to 64 KiB of the body. The caller still gets all of it. */
  text(): Promise<string>
}

/** What `retry.classify` is asked about: a response with a status from 400 up, an error, or both. */
export interface ClassifyContext {
  readonly request: RequestInfo
  readonly attempt: number
  readonly error?: unknown
  readonly response?: ResponseInfo
  /** Reads up to 64 KiB of the request's body. It is empty for a stream that was not kept. */
  requestText(): Promise<string>
}

/** What a classifier answers. `undefined` keeps forbear's own verdict. */
export type ClassifyResult =
  | FailureKind
  | {
      kind: FailureKind
      /** A wait that the server asked for, as in its body. */
      hintMs?: number | undefined
      /** Your word that this write may be repeated. */
      safe?: boolean | undefined
    }
  | undefined

/** What `beforeAttempt` is given. */
export interface BeforeAttemptContext {
  readonly request: RequestInfo
  readonly attempt: number
  /** This attempt's headers by lower-case name, the idempotency key among them. Set or delete entries. */
  readonly headers: Record<string, string>
}

/** Time limits. A limit that you set is fixed; a default one gives way to progress. */
export interface TimeoutOptions {
  /** Until a connection is in hand: DNS, TCP and TLS. Default 5,000. */
  connectMs?: number | false | undefined
  /** From there to the response headers. Default 10,000, or 120,000 for a write. */
  attemptMs?: number | false | undefined
  /** The longest silence in a response body, not counting the consumer's pauses. Default 60,000. */
  idleMs?: number | false | undefined
  /** The whole call, with every attempt and wait, to the last byte. Off by default. */
  totalMs?: number | false | undefined
}

/** What is retried, and how often. */
export interface RetryOptions {
  /** Counts the first attempt, so 1 fails fast. Default 3. */
  maxAttempts?: number | undefined
  /** No retry starts or waits this long after the first attempt. Default 30,000, stretched to fit longer time limits. */
  maxElapsedMs?: number | false | undefined
  /** Default 408, 429, 500, 502, 503, 504, 520 to 524, and 529. */
  statuses?: readonly number[] | undefined
  /** Statuses that prove the server did not act, so that writes are retried too. Default none. */
  refusedStatuses?: readonly number[] | undefined
  /** How much of a one-shot request body is kept for a retry. Default 1 MiB. */
  maxReplayBytes?: number | undefined
  /** For this long after a call has spent its retries, the same method and URL get one attempt. Default false. */
  rememberMs?: number | false | undefined
  /** Overrules the built-in classification. Return `undefined` to keep it. */
  classify?: ((context: ClassifyContext) => ClassifyResult | Promise<ClassifyResult>) | false | undefined
  /** The same for a response below 400, whose body may hold an error. */
  classifySuccess?:
    | ((context: ClassifyContext & { readonly response: ResponseInfo }) => ClassifyResult | Promise<ClassifyResult>)
    | false
    | undefined
  /** Holds a response until it is whole or this long, so that a body which is cut short is retried. Default false. */
  bufferBytes?: number | false | undefined
  /** Continues a download that breaks, by asking for the rest with `Range`. Default false. */
  resume?: boolean | undefined
}

/** How long a retry waits. */
export interface BackoffOptions {
  /** Default `full`. */
  jitter?: 'full' | 'equal' | 'decorrelated' | 'none' | undefined
  /** The first ceiling after a transient failure; it doubles with each retry. Default 50. Setting it turns holds off. */
  baseMs?: number | undefined
  /** The same after a throttle. Default 1,000. */
  throttleBaseMs?: number | undefined
  /** The highest ceiling. Default 20,000. Setting it turns holds off. */
  capMs?: number | undefined
}

/** The part of the quota that a route, an extension or a call may set. */
export interface QuotaOverrides {
  /** How long a call waits in all, held or queued; 0 fails fast. Default 3,000, and longer for a recovering origin. */
  maxWaitMs?: number | undefined
  /** Tokens a retry costs, by what it follows. Defaults 1, 4 and 0.25. */
  cost?: { transient?: number | undefined; timeout?: number | undefined; throttle?: number | undefined } | undefined
}

/** The token bucket that pays for retries. */
export interface QuotaOptions extends QuotaOverrides {
  /** Default 20. */
  capacity?: number | undefined
  /** Tokens earned by each successful attempt. Default 0.2. */
  perSuccess?: number | undefined
  /** Tokens earned by time. Default 0.1. */
  perSecond?: number | undefined
  /** Whether a retry that succeeds gets its cost back. Default true. */
  refund?: boolean | undefined
  /** One bucket for each origin (the default) or one for the whole policy. */
  scope?: 'origin' | 'policy' | undefined
  /** Shares the bucket between processes. */
  store?: QuotaStore | undefined
}

/** How writes get an idempotency key. */
export interface IdempotencyKeyOptions {
  /** Default `Idempotency-Key`. */
  header?: string | undefined
  /** Makes the call's key; `false` only recognises the caller's own. Default: a random UUID. */
  generate?: boolean | ((context: { readonly request: RequestInfo }) => string) | undefined
  /** Sends the key in double quotes, as the IETF draft asks. Default false. */
  quoted?: boolean | undefined
}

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
  /** `false` sends no credential. Only a route that names its origin can set one. */
  auth?: false | undefined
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
export interface Route extends Omit<Overrides, 'auth'> {
  /** Needs a `match` that names its origin. */
  auth?: AuthOptions | false | undefined
  /** Later routes that match apply too, beneath this one. Default false. */
  fallThrough?: boolean | undefined
  /** Shown in events, metrics and snapshots. */
  name?: string | undefined
  match: RouteMatch | ((context: { readonly request: RequestInfo }) => boolean)
}

/** What `policy.extend` takes. */
export interface ExtendOptions extends Overrides {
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
