// undici's errors reach us through its own adapter, and as the causes of those of Node's `fetch`.

import { isObject } from '../../base/errors.js'

/** `ProxyAgent` calls this an abort, and gives the proxy's status only in words. */
const TUNNEL_UNAVAILABLE = /^Proxy response \((?:408|429|50[0234])\)/

/** The replies in which a SOCKS proxy says that it could not reach the server. */
const SOCKS_REPLIES = new Map<unknown, string>([
  ['UND_ERR_SOCKS5_REPLY_1', 'ECONNREFUSED'],
  ['UND_ERR_SOCKS5_REPLY_3', 'ENETUNREACH'],
  ['UND_ERR_SOCKS5_REPLY_4', 'EHOSTUNREACH'],
  ['UND_ERR_SOCKS5_REPLY_5', 'ECONNREFUSED'],
  ['UND_ERR_SOCKS5_REPLY_6', 'ETIMEDOUT'],
])

/** The code by which the core knows a transient failure that undici has its own name for, or none. */
export function commonCodeOf(error: Record<string, unknown>, connected: boolean): string | undefined {
  const message = String(error.message)
  if (error.code === 'UND_ERR_ABORTED') return TUNNEL_UNAVAILABLE.test(message) ? 'ECONNREFUSED' : undefined
  if (error.code === 'UND_ERR_INFO') {
    if (message === 'No DNS entries found') return 'ENOTFOUND'
    if (!message.startsWith('HTTP/2: ')) return undefined
    // A stream or its session was lost.
    return connected ? 'UND_ERR_SOCKET' : 'ECONNREFUSED'
  }
  // The connection closed in the middle of a chunked body.
  if (error.name === 'HTTPParserError' && message.includes('Invalid EOF state')) return 'UND_ERR_SOCKET'
  if (/^SOCKS5 \w+ timeout$/.test(message)) return 'UND_ERR_CONNECT_TIMEOUT'
  return SOCKS_REPLIES.get(error.code)
}

/** The same for an error of `fetch` or of its body, which wraps undici's. */
export function fetchErrorCode(error: unknown, connected: boolean): string | undefined {
  NODE: if (isObject(error) && isObject(error.cause)) {
    // What undici calls an abort, such as a refused tunnel, is wrapped twice.
    const { cause } = error
    return commonCodeOf(cause instanceof DOMException && isObject(cause.cause) ? cause.cause : cause, connected)
  }
  return undefined
}
