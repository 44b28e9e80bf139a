import { type Attempt, isObject } from '@forbear/core/internal'

/** `ProxyAgent` calls this an abort, and gives the proxy's status only in words. */
const TUNNEL_UNAVAILABLE = /^Proxy response \(50[234]\)/

/** Tells the core of an error from the dispatcher beneath, some of which stand for something else. */
export function reportError(attempt: Attempt, error: unknown): void {
  if (!isObject(error)) return attempt.failed(error)
  // The `responseError` interceptor has turned a response into this.
  if (error.code === 'UND_ERR_RESPONSE') attempt.headed(error.statusCode as number, error.headers)
  const refused = error.code === 'UND_ERR_ABORTED' && TUNNEL_UNAVAILABLE.test(String(error.message))
  attempt.failed(error, refused ? 'ECONNREFUSED' : undefined)
}
