// The options that decide when a call is cut and how it is retried.

import type { ClassifyContext, ClassifyResult, RequestInfo, ResponseInfo } from './callback-types.js'

/** A place to keep the quota outside the process, from `forbear/redis`. Opaque. */
export interface QuotaStore {
  readonly kind: 'forbear.store'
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
