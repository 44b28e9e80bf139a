// Turns got's options and errors into facts for the core.

import { type CallHandle } from '@forbear/core/internal'
import type { GotAttempt } from './attempt.js'
import { http2CodeOf } from './http2-errors.js'
import type { GotError, GotResponse, Options } from './protocol.js'
import { UnheardReset } from './unheard-reset.js'
import type { Running } from './user-hooks.js'

/** The user's hooks have had the last word on what goes out, except on the key. */
export function reportOutgoing(
  { report }: GotAttempt,
  { key }: CallHandle,
  options: Options,
  sameOrigin: boolean,
): void {
  const { headers, method } = options
  const pinned = report.leaving(method, key && headers[key.header]?.toString(), sameOrigin)
  if (key && pinned !== undefined) headers[key.header] = pinned
}

/** A hook may throw the error of another got call, whose status says nothing of what became of this one. */
export function isOfAnotherCall({ request }: GotError, options: Options): boolean {
  return request !== undefined && request.options !== options
}

export function reportFailure(attempt: GotAttempt, error: GotError, { call, client }: Running): void {
  const { report } = attempt
  const { response } = error
  if (error.cause instanceof UnheardReset) error.code = error.cause.cause.code
  // got retries a read on such a status too, but it must never pass for proof that a write was refused.
  const misleads = call.isWrite && isOfAnotherCall(error, client.options)
  if (error.name !== 'HTTPError' || !response || !attempt.live || misleads)
    return report.failed(error, http2CodeOf(report, error) ?? cutBodyCodeOf(error))
  attempt.respondedWhole(response, error)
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
