import { causeChain, isObject } from '../errors.js'
import type { Settings } from '../options/settings.js'
import type { FailureKind } from '../options/types.js'

type Headers = Readonly<Record<string, string>>

/** What an attempt says of its server, whatever the user or the server would like done about it. */
export type Health = 'ok' | 'throttled' | 'failed' | 'unknown'

/** Failures that can only happen before a connection exists. */
const CONNECT_CODES = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'UND_ERR_CONNECT_TIMEOUT',
  'ERR_SOCKET_CONNECTION_TIMEOUT',
]

const TIMEOUT_CODES = [
  'FORBEAR_TIMEOUT',
  'ETIMEDOUT',
  'ETIMEOUT',
  'ECONNABORTED',
  'ERR_SOCKET_CONNECTION_TIMEOUT',
  'UND_ERR_CONNECT_TIMEOUT',
  'UND_ERR_HEADERS_TIMEOUT',
  'UND_ERR_BODY_TIMEOUT',
]

const TRANSIENT_CODES = new Set([
  ...CONNECT_CODES,
  ...TIMEOUT_CODES,
  'ECONNRESET',
  'EPIPE',
  'EHOSTDOWN',
  'EHOSTUNREACH',
  'ENETDOWN',
  'ENETUNREACH',
  'ESERVFAIL',
  'ERR_HTTP2_GOAWAY_SESSION',
  'ERR_HTTP2_SESSION_ERROR',
  'ERR_HTTP2_STREAM_ERROR',
  'ERR_HTTP_CONTENT_LENGTH_MISMATCH',
  'ERR_SOCKET_CLOSED_BEFORE_CONNECTION',
  'UND_ERR_RES_CONTENT_LENGTH_MISMATCH',
  'UND_ERR_SOCKET',
  // All that a browser tells axios about any network failure.
  'ERR_NETWORK',
])

/** The innermost `code` along the `cause` chain. Clients wrap the real failure in vaguer ones. */
export function errorCodeOf(error: unknown): string | undefined {
  const innermost = causeChain(error).findLast((link) => typeof link.code === 'string')
  // A browser's cause is a bare TypeError. Any other is a failure that fetch did explain, and not a network's.
  const explained =
    innermost?.code === 'ERR_NETWORK' && isObject(innermost.cause) && innermost.cause.name !== 'TypeError'
  return explained ? undefined : (innermost?.code as string | undefined)
}

export function classifyError(code: string | undefined): FailureKind {
  return TRANSIENT_CODES.has(code as string) ? 'transient' : 'permanent'
}

export function isTimeout(status: number, code: string | undefined): boolean {
  return status >= 400 ? status === 408 || status === 504 : TIMEOUT_CODES.includes(code as string)
}

export function isConnectFailure(code: string | undefined): boolean {
  return CONNECT_CODES.includes(code as string)
}

/** A mock's reset also comes without a connection, and stands for a request that was sent. A real one names its socket. */
export function isMockedReset(error: unknown, code: string | undefined): boolean {
  const reset = code === 'ECONNRESET' || code === 'EPIPE' || code === 'UND_ERR_SOCKET'
  return reset && !causeChain(error).some((link) => 'syscall' in link || 'localAddress' in link || 'socket' in link)
}

export function isThrottle(status: number, hintMs: number | undefined): boolean {
  return status === 429 || (status === 403 && hintMs !== undefined)
}

/** What the server said outright about retrying, if anything. */
export function serverAdvice(headers: Headers): boolean | undefined {
  const advice = (headers['x-should-retry'] ?? headers['stripe-should-retry'])?.trim().toLowerCase()
  if (advice === 'true' || advice === 'false') return advice === 'true'
  return 'x-envoy-overloaded' in headers || 'x-envoy-ratelimited' in headers ? false : undefined
}

/** For statuses from 400 up. `keyedRetry`: an earlier attempt with the same key may still be running. */
export function classifyStatus(
  { statuses, refusedStatuses }: Settings['retry'],
  status: number,
  throttle: boolean,
  advice: boolean | undefined,
  keyedRetry: boolean,
): FailureKind {
  const listed = statuses.includes(status) || refusedStatuses.includes(status)
  const retryable = advice ?? (listed || (status === 403 && throttle) || (status === 409 && keyedRetry))
  if (!retryable) return 'permanent'
  return throttle ? 'throttle' : 'transient'
}

export function healthOfStatus(status: number, throttle: boolean): Health {
  if (throttle) return 'throttled'
  return status >= 500 || status === 408 ? 'failed' : 'ok'
}
