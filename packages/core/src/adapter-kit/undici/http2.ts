// undici shows a handler nothing of the connection beneath it, but over HTTP/2 three things depend on that: whether a
// stream is only queued on its session, whether the session has gone silent, and how an upload is cut. Its diagnostics
// channels name the socket.

import type { ClientHttp2Session, ClientHttp2Stream } from 'node:http2'
import type { TLSSocket } from 'node:tls'
import { builtin } from '../../base/builtin.js'
import type { AttemptReporter } from '../../contracts/client.js'
import { hidden } from '../hidden.js'
import { guardUpload } from '../http2-upload.js'
import { leaveOnceIdle, leaveSilentSession, leaveSpoiltSession, openStreamsOf } from './http2-leave.js'

/** The stream of one attempt, as far as it can be seen from its session. */
class Http2Stream {
  private readonly bytesAtStart: number
  private bytesWhenAsked: number
  private queued: boolean

  constructor(
    private readonly socket: TLSSocket,
    private readonly session: ClientHttp2Session,
  ) {
    this.bytesAtStart = this.bytesWhenAsked = socket.bytesRead
    this.queued = openStreamsOf(session) >= (session.remoteSettings?.maxConcurrentStreams ?? Infinity)
  }

  /** Whether it has been held back by the server's limit on streams since last asked, while the session moved. */
  waitsItsTurn(): boolean {
    const waited = this.queued && this.socket.bytesRead > this.bytesWhenAsked
    this.bytesWhenAsked = this.socket.bytesRead
    this.queued &&= (this.session.state.outboundQueueSize ?? 0) > 0
    return waited
  }

  /** The attempt has timed out. If nothing at all has arrived since it began, a retry must not use this session. */
  leaveIfSilent(request: object): void {
    const { socket, session } = this
    if (!socket.destroyed && socket.bytesRead === this.bytesAtStart) leaveSilentSession(socket, session, request)
  }
}

const uploads = new WeakMap<AttemptReporter, { stream: ClientHttp2Stream; session: ClientHttp2Session }>()
let starting: { readonly report: AttemptReporter; readonly path: string } | undefined
let watchesConnections = false
let watchesRequests = false
let seenHttp2 = false

export function watchForHttp2(): void {
  if (watchesConnections) return
  watchesConnections = true
  builtin('node:diagnostics_channel')?.subscribe('undici:client:connected', (message) => {
    if ((message as { socket: TLSSocket }).socket.alpnProtocol !== 'h2') return
    seenHttp2 = true
    watchRequests()
  })
}

/** This has a cost for each request, so it begins only once one of them may be HTTP/2. */
function watchRequests(): void {
  if (!watchesRequests) builtin('node:diagnostics_channel')?.subscribe('undici:client:sendHeaders', onSendHeaders)
  watchesRequests = true
}

export function hasSeenHttp2(): boolean {
  return seenHttp2
}

/** undici sends a request's headers straight after it starts its handler, so the next ones to be sent are this one's. */
export function expectHeaders(report: AttemptReporter, origin: string, path: string): void {
  // Its session may have been opened before we began to watch.
  if (!watchesRequests && origin.startsWith('https:')) watchRequests()
  if (watchesRequests) starting = { report, path }
}

export function forgetRequest(report: AttemptReporter): void {
  if (starting?.report === report) starting = undefined
}

function onSendHeaders(message: unknown): void {
  const { request, socket } = message as { request: { path: string; body: unknown }; socket: TLSSocket }
  const expected = starting
  starting = undefined
  if (!expected || socket?.alpnProtocol !== 'h2' || !request.path.startsWith(expected.path)) return
  const session = hidden(socket, 'http2Session') as ClientHttp2Session | undefined
  if (!session) return
  if (request.body)
    guardNextUpload(session, expected.report, (byClose) =>
      byClose ? leaveSpoiltSession(socket, session, request) : leaveOnceIdle(socket, session),
    )
  const stream = new Http2Stream(socket, session)
  expected.report.offer({
    waitsItsTurn: () => stream.waitsItsTurn(),
    dropIdleConnections: (code) => (code === 'FORBEAR_TIMEOUT' ? stream.leaveIfSilent(request) : undefined),
  })
}

/** Once a response is complete undici ignores an abort, although the upload may still be under way. */
export function cutUpload(report: AttemptReporter): void {
  const stream = uploads.get(report)?.stream
  if (stream && !stream.writableFinished) stream.close()
}

/** Whether the server has said, with its GOAWAY, that it may act on this attempt's upload. */
export function wasUploadAccepted(report: AttemptReporter): boolean {
  const { stream, session } = uploads.get(report) ?? {}
  const state = hidden(session, 'state') as { goawayLastStreamID?: number | null } | undefined
  return stream?.id !== undefined && stream.id <= (state?.goawayLastStreamID ?? 0)
}

/** undici opens a request's stream as soon as it has announced the headers. */
function guardNextUpload(
  session: ClientHttp2Session,
  report: AttemptReporter,
  leave: (byClose: boolean) => void,
): void {
  // oxlint-disable-next-line typescript/unbound-method -- it is put back before it is called
  const { request } = session
  session.request = (...args) => {
    session.request = request
    const stream = session.request(...args)
    guardUpload(stream, leave)
    uploads.set(report, { stream, session })
    return stream
  }
}
