// got's HTTP/2 requests, which come from http2-wrapper up to got 15 and from got itself since. Neither has a public
// way to a request's session, so what differs between them is kept to this file.

import type { ClientRequest, IncomingMessage } from 'node:http'
import type { ClientHttp2Stream, Http2Session } from 'node:http2'
import type { TLSSocket } from 'node:tls'
import { type AttemptReporter, hidden, resetUploadOnClose } from '@forbear/core/internal'
import { noteFailure } from './http2-errors.js'

type Session = Http2Session & { currentStreamCount?: number } & Record<symbol, unknown>

interface Agent {
  readonly constructor: { kCurrentStreamCount?: symbol; kGracefullyClosing?: symbol }
  readonly sessions?: Map<string, Session[]> | Record<string, Session[]>
  readonly sessionCount: number
  readonly maxSessions: number
}

interface Http2Request {
  /** Absent if the caller gave a session of their own. */
  readonly agent?: Agent
  readonly stream?: ClientHttp2Stream
  readonly _request?: ClientHttp2Stream
  readonly res?: IncomingMessage | null
}

/** nghttp2's state for a stream that it holds back because the server allows no more. */
const STREAM_IDLE = 1
const MAX_PING_MS = 5_000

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
    if (stream) resetUploadOnClose(stream, () => request.agent && session && leave(session, request.agent))
    stream?.once('close', () => (streamIsOpen = false))
    // The wait for a stream was not the server's time.
    report.uploaded(0)
    // An agent opens no more streams than are allowed. A bare session does, and shows it once it has tried to send.
    if (!request.agent) setImmediate(() => (heldBack = isHeldBack(stream)))
  }
  if (native.socket) onStream()
  else native.once('socket', onStream)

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
    if (native.errored) avoidClosedSessions(request)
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

function isHeldBack(stream: ClientHttp2Stream | undefined): boolean {
  return stream !== undefined && (stream.pending || stream.state.state === STREAM_IDLE)
}

/** A full agent makes a request wait for any of its sessions. Otherwise only those of the same server matter. */
function sessionsAhead(agent: Agent | undefined, { hostname, port }: URL): Session[] {
  const pools = agent?.sessions instanceof Map ? [...agent.sessions.values()] : Object.values(agent?.sessions ?? {})
  const sessions = pools.flat().filter((session) => !session.destroyed)
  if (agent && isFull(agent)) return sessions
  return sessions.filter(({ socket }) => {
    const { servername, remoteAddress, remotePort } = socket as TLSSocket
    return remotePort === Number(port || 443) && [servername, remoteAddress, `[${remoteAddress}]`].includes(hostname)
  })
}

function addTraffic(sum: number, { socket }: Session): number {
  return sum + (socket?.bytesRead ?? 0) + (socket?.bytesWritten ?? 0)
}

function isFull(agent: Agent): boolean {
  return agent.sessionCount >= agent.maxSessions
}

/** A call's deadline can be any length, so it says nothing of the session. */
function isAttemptTimeout({ code, phase }: Error & { code?: string; phase?: string }): boolean {
  return code === 'ETIMEDOUT' || (code === 'FORBEAR_TIMEOUT' && phase !== 'total')
}

/** Keeps new requests off a session that may be dead. Streams other than our `own` run on to their end. */
function retire(session: Session, agent: Agent, own: number): void {
  const { kCurrentStreamCount, kGracefullyClosing } = agent.constructor
  const streams = kCurrentStreamCount ? session[kCurrentStreamCount] : session.currentStreamCount
  // Closing politely would wait for an answer from the other end.
  if (streams === own) return session.destroy()
  // With no room for another session, every request would have to wait for this one's last stream.
  if (isFull(agent)) return
  if (kGracefullyClosing) markAsClosing(session, kGracefullyClosing)
  else leave(session, agent)
}

/** For got 16, whose sessions have no mark. */
function leave(session: Session, { sessions }: Agent): void {
  if (!(sessions instanceof Map)) return
  const pool = [...sessions.values()].find((each) => each.includes(session))
  if (!pool) return
  pool.splice(pool.indexOf(session), 1)
  closeAfterHeaders(session)
}

/** A GOAWAY overtakes headers that are yet to be written, and the server may refuse those. A round trip lets them go first. */
function closeAfterHeaders(session: Http2Session): void {
  if (session.closed || session.destroyed) return
  const timer = setTimeout(() => session.close(), MAX_PING_MS).unref()
  session.ping(() => {
    clearTimeout(timer)
    session.close()
  })
}

function markAsClosing(session: Session, mark: symbol): void {
  session[mark] = true
  // When one of its streams closes, http2-wrapper would still hand it the requests that wait for these, to be refused.
  const origins = hidden(session, 'cachedOriginSet') as string[] | undefined
  origins?.splice(0)
}

/** http2-wrapper goes on choosing a session that the server has closed with GOAWAY, for as long as a stream runs on it. */
function avoidClosedSessions({ agent }: Http2Request): void {
  const mark = agent?.constructor.kGracefullyClosing
  if (!mark) return
  for (const session of Object.values(agent.sessions ?? {}).flat() as Session[])
    if (session.closed) markAsClosing(session, mark)
}
