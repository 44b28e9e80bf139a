// What a response's status and headers say about a failure.

type Headers = Readonly<Record<string, string>>

/** What kind of failure an attempt met. Only `permanent` is never retried. */
export type FailureKind = 'transient' | 'throttle' | 'permanent'

export interface StatusRules {
  readonly statuses: readonly number[]
  readonly refusedStatuses: readonly number[]
}

/** What an attempt says of its server. A failure that is worth a retry is never `ok`, or retries would pay for themselves. */
export type Health = 'ok' | 'throttled' | 'failed' | 'unknown'

/** Statuses that say a wait ran out, here or at a gateway. */
const TIMEOUT_STATUSES = [408, 504, 522, 524]

export function isTimeoutStatus(status: number): boolean {
  return TIMEOUT_STATUSES.includes(status)
}

export function isThrottle(status: number, hintMs: number | undefined): boolean {
  return status === 429 || (status === 403 && hintMs !== undefined)
}

/** What the server said outright about retrying, if anything. */
export function serverAdvice(headers: Headers, hintMs: number | undefined): boolean | undefined {
  const advice = (headers['x-should-retry'] ?? headers['stripe-should-retry'])?.trim().toLowerCase()
  if (advice === 'true' || advice === 'false') return advice === 'true'
  const declined = 'x-envoy-overloaded' in headers || ('x-envoy-ratelimited' in headers && hintMs === undefined)
  return declined ? false : undefined
}

/** For statuses from 400 up. `keyInUse`: an earlier request with the same key may still be running. */
export function classifyStatus(
  { statuses, refusedStatuses }: StatusRules,
  status: number,
  throttle: boolean,
  advice: boolean | undefined,
  keyInUse: boolean,
): FailureKind {
  const listed = statuses.includes(status) || refusedStatuses.includes(status)
  const retryable = advice ?? (listed || (status === 403 && throttle) || (status === 409 && keyInUse))
  if (!retryable) return 'permanent'
  return throttle ? 'throttle' : 'transient'
}

/** The health of a response, once it has been classified as `kind`. */
export function healthOf(kind: FailureKind, status: number, hintMs: number | undefined): Health {
  if (kind === 'throttle' || isThrottle(status, hintMs)) return 'throttled'
  if (status >= 500 || status === 408) return 'failed'
  if (kind === 'permanent') return 'ok'
  // A conflict that passes is about this one request, and no sign of a failing server.
  return status === 409 ? 'unknown' : 'failed'
}

/** One may stay silent for long, and never ends, so no default limit applies to it and it is never held. */
export function isEventStream(mediaType: string | undefined): boolean {
  return /text\/event-stream/i.test(mediaType ?? '')
}
