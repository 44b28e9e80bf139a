// Gives the failures of got's HTTP/2 requests a code that the core knows.

import type { ClientRequest } from 'node:http'
import type { AttemptReporter } from '@forbear/core/internal'
import type { GotError } from './protocol.js'

/** got has no code for these. Each is an HTTP/2 stream that ended before its response. */
const LOST_STREAM = ['The HTTP/2 stream has been early terminated', 'The server aborted the HTTP/2 stream']

/** How opening an HTTP/2 stream can fail in passing: by code or, where there is none, by message. */
const NO_STREAM = [
  'ECONNREFUSED',
  'ECONNRESET',
  'EPIPE',
  'EAI_AGAIN',
  'ENOTFOUND',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'ERR_HTTP2_GOAWAY_SESSION',
  'ERR_HTTP2_SESSION_ERROR',
  'ERR_HTTP2_INVALID_SESSION',
  'HTTP2WRAPPER_NOSETTINGS',
  'The HTTP/2 session closed before settings were received',
  'The session is gracefully closing. No new streams are allowed.',
  ...LOST_STREAM,
]

/** What each attempt's latest request was destroyed with, and whether it had a stream by then. */
const failures = new WeakMap<AttemptReporter, { cause: NodeJS.ErrnoException; hadStream: boolean }>()

/** got 15 hears of the close first, and reports that in place of the cause. Both events come after `errored` is set. */
export function noteFailure(report: AttemptReporter, { errored }: ClientRequest, hadStream: boolean): void {
  if (errored) failures.set(report, { cause: errored, hadStream })
}

/** `undefined` leaves the error to the core. */
export function http2CodeOf(report: AttemptReporter, error: GotError): string | undefined {
  const failure = failures.get(report)
  if (failure) {
    const { code, message } = failure.cause
    const refused = failure.hadStream ? message.endsWith('NGHTTP2_REFUSED_STREAM') : NO_STREAM.includes(code ?? message)
    if (refused) return 'REFUSED_STREAM'
  }
  return LOST_STREAM.includes(error.message) ? 'ECONNRESET' : undefined
}
