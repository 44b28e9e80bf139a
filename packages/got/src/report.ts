// Turns got's options and errors into facts for the core.

import type { Attempt } from '@forbear/core/internal'
import { http2CodeOf } from './http2-errors.js'
import type { GotError, GotResponse, Options } from './protocol.js'
import { UnheardReset } from './unheard-reset.js'

/** The user's hooks have had the last word on what goes out, except on the key. */
export function reportOutgoing(attempt: Attempt, { headers, method }: Options, atHome: boolean): void {
  const { key } = attempt.call
  attempt.call.methodChanged(method)
  if (!key) return
  const outgoing = headers[key.header]?.toString()
  if (!atHome) return key.sawAbroad(outgoing)
  const pinned = key.pin(attempt, outgoing)
  if (pinned !== undefined) headers[key.header] = pinned
}

export function reportFailure(attempt: Attempt, error: GotError): void {
  const { response } = error
  if (error.cause instanceof UnheardReset) error.code = error.cause.cause.code
  if (error.name !== 'HTTPError' || !response || attempt.standing !== 'live')
    return attempt.failed(error, http2CodeOf(attempt, error) ?? cutBodyCodeOf(error))
  attempt.completed()
  attempt.retain(response.rawBody?.length ?? 0)
  attempt.responded(response.statusCode, response.headers, error)
}

function cutBodyCodeOf({ cause, response }: GotError): string | undefined {
  const endsEarly = (cause as { code?: unknown } | undefined)?.code === 'Z_BUF_ERROR'
  return endsEarly && response && !showsItsEnd(response) ? 'ECONNRESET' : undefined
}

/** Otherwise a body that was cut looks whole until it is decompressed, which removes `content-length` from `headers`. */
function showsItsEnd({ rawHeaders }: GotResponse): boolean {
  // A response that a hook has made up may have none.
  if (!Array.isArray(rawHeaders)) return true
  return rawHeaders.some((name, index) => index % 2 === 0 && /^(?:content-length|transfer-encoding)$/i.test(name))
}
