// What the errors of Node, the clients and the usual proxy agents say about a failure.

import { causeChain, isObject } from '../base/errors.js'
import { runtimeCodeOf } from './runtime-errors.js'

/** Not a code of Node's. An HTTP/2 server refused the stream, which is its word that it did not act on it. */
const REFUSED_STREAM = 'REFUSED_STREAM'
const NGHTTP2_REFUSED_STREAM = 7

/** Failures that can only happen before a connection exists. */
const CONNECT_CODES = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'EADDRNOTAVAIL',
  'UND_ERR_CONNECT_TIMEOUT',
  'ERR_SOCKET_CONNECTION_TIMEOUT',
]

const TIMEOUT_CODES = [
  'FORBEAR_TIMEOUT',
  'ETIMEDOUT',
  'ETIMEOUT',
  'ESOCKETTIMEDOUT',
  'ECONNABORTED',
  'ERR_SOCKET_CONNECTION_TIMEOUT',
  'ERR_SOCKET_TIMEOUT',
  'ERR_TLS_HANDSHAKE_TIMEOUT',
  'UND_ERR_CONNECT_TIMEOUT',
  'UND_ERR_HEADERS_TIMEOUT',
  'UND_ERR_BODY_TIMEOUT',
]

const TRANSIENT_CODES = new Set([
  ...CONNECT_CODES,
  ...TIMEOUT_CODES,
  REFUSED_STREAM,
  'ECONNRESET',
  'EPIPE',
  'EHOSTDOWN',
  'EHOSTUNREACH',
  'ENETDOWN',
  'ENETRESET',
  'ENETUNREACH',
  'ESERVFAIL',
  'HPE_INVALID_EOF_STATE',
  'ERR_HTTP2_GOAWAY_SESSION',
  'ERR_HTTP2_INVALID_SESSION',
  'ERR_HTTP2_OUT_OF_STREAMS',
  'ERR_HTTP2_SESSION_ERROR',
  'ERR_HTTP2_STREAM_CANCEL',
  'ERR_HTTP2_STREAM_ERROR',
  'ERR_HTTP_CONTENT_LENGTH_MISMATCH',
  'ERR_SOCKET_CLOSED_BEFORE_CONNECTION',
  'UND_ERR_RES_CONTENT_LENGTH_MISMATCH',
  'UND_ERR_SOCKET',
  // All that a browser or workerd tells of any network failure.
  'ERR_NETWORK',
])

/** From `connect` these mean a passing shortage, or a Unix socket whose server is restarting. From a file they do not. */
const TRANSIENT_ON_CONNECT = ['EADDRINUSE', 'EAGAIN', 'EMFILE', 'ENFILE', 'ENOBUFS', 'ENOENT']

/** OpenSSL's reasons for a record that was damaged or cut. Node gives one in the code, or in the message of an `EPROTO`. */
const DAMAGED_TLS =
  /bad.record.(?:mac|type)|decryption.failed|cipher.operation.failed|encrypted.length.too.long|record.overflow|unexpected.eof|alert.internal.error/i

/** Proxy agents give their failures no code, so only the words tell them apart. Each precedes the tunnel. */
const PROXY_FAILURES: readonly (readonly [RegExp, code: string])[] = [
  // https-proxy-agent, hpagent
  [/^Proxy connection ended before receiving CONNECT response|^Bad response: 50[234]$/, 'ECONNREFUSED'],
  // socks-proxy-agent
  [/^Proxy connection timed out$/, 'ERR_SOCKET_CONNECTION_TIMEOUT'],
  [/^Socks5 proxy rejected connection - (?:Failure|\w+Unreachable|ConnectionRefused|TTLExpired)$/, 'ECONNREFUSED'],
  [/^connect E(?:CONNREFUSED|TIMEDOUT|HOSTUNREACH|NETUNREACH) /, 'ECONNREFUSED'],
  [/^Socket closed$|^read ECONNRESET$/, 'ECONNRESET'],
]

/** The innermost `code` along the `cause` chain. Clients wrap the real failure in vaguer ones. */
export function errorCodeOf(error: unknown): string | undefined {
  const innermost = causeChain(error).findLast((link) => typeof link.code === 'string')
  // A browser's cause is a bare TypeError. Any other is a failure that fetch did explain, and not a network's.
  const explained =
    innermost?.code === 'ERR_NETWORK' && isObject(innermost.cause) && innermost.cause.name !== 'TypeError'
  const code = explained ? undefined : (innermost?.code as string | undefined)
  const message = String(causeChain(error).at(-1)?.message)
  const known = runtimeCodeOf(code, message) ?? code
  if (known !== undefined && known !== 'ERR_GOT_REQUEST_ERROR') return known
  return PROXY_FAILURES.find(([pattern]) => pattern.test(message))?.[1] ?? code
}

/** Whether the same request might well succeed a moment later. */
export function isTransientError(error: unknown, code: string | undefined): boolean {
  if (TRANSIENT_CODES.has(code as string)) return true
  // Of a host's several addresses, one may be unusable from here while another is only down.
  return causeChain(error)
    .flatMap((link) => (Array.isArray(link.errors) ? link.errors.filter(isObject) : [link]))
    .some((each) => (each.syscall === 'connect' ? failedToConnect(each.code as string) : failedInPassing(each)))
}

function failedToConnect(code: string): boolean {
  return TRANSIENT_CODES.has(code) || TRANSIENT_ON_CONNECT.includes(code)
}

function failedInPassing({ code, message, statusCode }: Record<string, unknown>): boolean {
  // Node's own proxy support. With no status, the proxy hung up or kept silent.
  if (code === 'ERR_PROXY_TUNNEL') return [undefined, 502, 503, 504].includes(statusCode as number)
  if (code === 'EPROTO') return DAMAGED_TLS.test(String(message))
  return typeof code === 'string' && code.startsWith('ERR_SSL_') && DAMAGED_TLS.test(code)
}

export function isTimeoutCode(code: string | undefined): boolean {
  return TIMEOUT_CODES.includes(code as string)
}

export function isConnectFailure(code: string | undefined): boolean {
  return CONNECT_CODES.includes(code as string)
}

export function isRefusedStream(error: unknown, code: string | undefined): boolean {
  const refused = ({ http2ErrorCode, message }: Record<string, unknown>): boolean =>
    http2ErrorCode === NGHTTP2_REFUSED_STREAM || String(message).endsWith('NGHTTP2_REFUSED_STREAM')
  return code === REFUSED_STREAM || (code === 'ERR_HTTP2_STREAM_ERROR' && causeChain(error).some(refused))
}

/** A mock's reset also comes without a connection, and stands for a request that was sent. A real one names its socket. */
export function isMockedReset(error: unknown, code: string | undefined): boolean {
  const reset = code === 'ECONNRESET' || code === 'EPIPE' || code === 'UND_ERR_SOCKET'
  return reset && !causeChain(error).some((link) => 'syscall' in link || 'localAddress' in link || 'socket' in link)
}
