// Turns got's options and errors into facts for the core.

import type { Attempt } from '@forbear/core/internal'
import type { GotError, Options } from './protocol.js'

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
  // got has no code for an HTTP/2 session that closes before the response.
  if (error.message === 'The HTTP/2 stream has been early terminated') return attempt.failed(error, 'ECONNRESET')
  if (error.name !== 'HTTPError' || !response || attempt.standing !== 'live') return attempt.failed(error)
  attempt.completed()
  attempt.retain(response.rawBody?.length ?? 0)
  attempt.responded(response.statusCode, response.headers, error)
}
