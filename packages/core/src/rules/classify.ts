import type { Settings } from '../config/settings.js'
import type { FailureKind } from '../config/types.js'
import { isTimeoutCode } from './network-errors.js'

type Headers = Readonly<Record<string, string>>

/** What an attempt says of its server. A failure that is worth a retry is never `ok`, or retries would pay for themselves. */
export type Health = 'ok' | 'throttled' | 'failed' | 'unknown'

/** Statuses that say a wait ran out, here or at a gateway. */
const TIMEOUT_STATUSES = [408, 504, 522, 524]

export function isTimeout(status: number, code: string | undefined): boolean {
  return status >= 400 ? TIMEOUT_STATUSES.includes(status) : isTimeoutCode(code)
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
  { statuses, refusedStatuses }: Settings['retry'],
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

export function healthOfStatus(status: number, throttle: boolean): Health {
  if (throttle) return 'throttled'
  return status >= 500 || status === 408 ? 'failed' : 'ok'
}

/** The health of an attempt, once every classifier has had its say on `kind`. */
export function healthOfKind(kind: FailureKind, status: number, health: Health): Health {
  if (kind === 'throttle') return 'throttled'
  if (kind === 'permanent' || health !== 'ok') return health
  // A conflict that passes is about this one request, and no sign of a failing server.
  return status === 409 ? 'unknown' : 'failed'
}
