// got's HTTP/2 requests, which come from http2-wrapper up to got 15 and from got itself since. Neither has a public
// way to a request's stream.

import type { ClientRequest, IncomingMessage } from 'node:http'
import type { ClientHttp2Stream } from 'node:http2'
import { type AttemptReporter, hidden, isObject, guardUpload } from '@forbear/core/internal'
import { noteFailure } from './http2-errors.js'
import {
  addTraffic,
  type Agent,
  avoidClosedSessions,
  leaveSpoilt,
  retire,
  type Session,
  sessionsAhead,
  unrefUnusedSessions,
} from './http2-sessions.js'

interface Http2Request {
  /** Absent if the caller gave a session of their own. */
  readonly agent?: Agent
  readonly stream?: ClientHttp2Stream
  readonly _request?: ClientHttp2Stream
  readonly res?: IncomingMessage | null
}

/** nghttp2's state for a stream that it holds back because the server allows no more. */
const STREAM_IDLE = 1

const streamOf = (request: Http2Request): ClientHttp2Stream | undefined => request.stream ?? request['_request']

export function watchHttp2(report: AttemptReporter, native: ClientRequest, url: URL): void {
  const request = native as Http2Request
  let session: Session | undefined
  let bytesAtStart: number | undefined
  let streamIsOpen = false
  let heldBack = false
  const onStream = (): void => {
    const stream = streamOf(request)
    session = stream?.session as Session | undefined
    bytesAtStart = session?.socket?.bytesRead
    streamIsOpen = true
    if (request.stream) tellErrorFirst(native, request.stream)
    if (stream) guardUpload(stream, () => request.agent && session && leaveSpoilt(session, request.agent))
    stream?.once('close', () => (streamIsOpen = false))
    // The wait for a stream was not the server's time.
    report.uploaded(0)
    // An agent opens no more streams than are allowed. A bare session does, and shows it once it has tried to send.
    if (!request.agent) setImmediate(() => (heldBack = isHeldBack(stream)))
  }
  if (native.socket) onStream()
  else native.once('socket', onStream)
  withdrawOnDestroy(native)

  let bytesBefore = 0
  const waitsItsTurn = (): boolean => {
    const wasHeldBack = heldBack
    heldBack = isHeldBack(streamOf(request))
    // Nothing says when a stream stopped being held back. It may have been a moment ago.
    if (session && !heldBack) return wasHeldBack
    const bytes = (session ? [session] : sessionsAhead(request.agent, url)).reduce(addTraffic, 0)
    const moved = bytes !== bytesBefore
    bytesBefore = bytes
    return moved
  }
  report.offer({ waitsItsTurn })

  const onEnd = (): void => {
    // From Node 26 a closed session hands out a stream too, but never gives it an id.
    noteFailure(report, native, streamOf(request)?.id !== undefined)
    if (native.errored) avoidClosedSessions(request.agent)
  }
  native.prependListener('close', onEnd).prependListener('error', (error) => {
    onEnd()
    if (!request.agent || !session || session.destroyed || !isAttemptTimeout(error)) return
    if (request.res || session.socket.bytesRead === bytesAtStart) retire(session, request.agent, streamIsOpen ? 1 : 0)
  })
  const { redirects } = report
  // The body of a redirect is of no interest once the next hop is under way.
  native.on('error', () => report.redirects === redirects && cutResponse(request))
}

/**
 * http2-wrapper tells only the request of an error in the body. got 15 ignores a reset there, and in a race got does not
 * have the request. So the response is made to break as one of node:http does.
 */
function cutResponse({ res: response, _request: wrapped }: Http2Request): void {
  if (!wrapped || !response || response.complete) return
  response.destroy()
  response.emit('aborted')
  response.emit('close')
}

/**
 * http2-wrapper sends the headers of a destroyed request once it has a session, and they are the whole of a write with no
 * body. It has no way to withdraw them, but Node refuses to send an unknown pseudo-header.
 */
function withdrawOnDestroy(native: ClientRequest): void {
  const destroy = native.destroy.bind(native)
  native.destroy = (error) => {
    const headers = !streamOf(native as Http2Request) && hidden(native, 'headers')
    if (isObject(headers) && ':method' in headers) {
      headers[':withdrawn'] = 'true'
      // Node's refusal destroys the request again, by when a session may have been opened for it alone.
      unrefUnusedSessions((native as Http2Request).agent)
    }
    return destroy(error)
  }
}

/** The stream of a cut upload closes before got 16 hears why, and it would report its own timeout as a reset. */
function tellErrorFirst(native: ClientRequest, stream: ClientHttp2Stream): void {
  stream.prependOnceListener('error', ({ name }: Error) => {
    if (name === 'AbortError' && native.errored) native.emit('error', native.errored)
  })
}

function isHeldBack(stream: ClientHttp2Stream | undefined): boolean {
  return stream !== undefined && (stream.pending || stream.state.state === STREAM_IDLE)
}

/** A call's deadline can be any length, so it says nothing of the session. */
function isAttemptTimeout({ code, phase }: Error & { code?: string; phase?: string }): boolean {
  return code === 'ETIMEDOUT' || (code === 'FORBEAR_TIMEOUT' && phase !== 'total')
}
