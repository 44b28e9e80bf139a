// Turns what happens to a stream of axios's HTTP/2 transport into facts.

import type { ClientHttp2Stream } from 'node:http2'
import { type AttemptReporter, isObject, guardUpload, sizeOf, watchBody } from '@forbear/core/internal'
import type { Session } from './http2-session.js'

const NO_ERROR = 0
const CANCEL = 8
/** The state of a stream that waits for the server's limit on concurrent streams. */
const IDLE = 1
const DEFAULT_WINDOW_BYTES = 65_535

const TIMEOUTS: readonly unknown[] = ['FORBEAR_TIMEOUT', 'ECONNABORTED', 'ETIMEDOUT']

export class Http2Watch {
  private activeAt = performance.now()
  private answered = false
  /** Of the body, if the server said. */
  private length = Number.NaN

  constructor(
    private readonly report: AttemptReporter,
    private readonly stream: ClientHttp2Stream,
    private readonly session: Session,
  ) {}

  /** `buffered`: axios reads the body itself, rather than handing the stream to the caller. */
  start(streamsBody: boolean, buffered: boolean): void {
    const { report, stream } = this
    report.queued()
    if (stream.pending) {
      report.connecting()
      stream.once('ready', () => report.connected())
    } else report.connected()
    for (const interim of ['headers', 'continue']) stream.on(interim, () => (this.heard(), report.informed()))
    stream.once('response', (headers) => {
      this.heard()
      this.answered = true
      this.length = Number(headers['content-length'])
      report.headersReceived(Number(headers[':status']), headers)
    })
    guardUpload(stream, () => this.session.retire())
    this.watchQueue()
    this.watchDownload(buffered)
    if (streamsBody) this.watchUpload()
  }

  /** Gives up on the connection if the attempt timed out, and no stream has moved in the later half of its wait. */
  retireIfSilent(reason: unknown): void {
    const { session } = this
    const silent = session.heardAt <= (this.activeAt + performance.now()) / 2
    if (silent && isObject(reason) && TIMEOUTS.includes(reason.code)) session.retire()
  }

  /** axios would close the stream with no error, and still send it if it is waiting for the connection. */
  cancel(): void {
    const { stream } = this
    if (stream.pending) stream.destroy()
    else stream.close(CANCEL)
  }

  cutUpload(): void {
    const { stream } = this
    if (stream.writableFinished) return
    if (stream.closed) stream.destroy()
    else stream.close(CANCEL)
  }

  private heard(): void {
    this.session.heardAt = this.activeAt = performance.now()
  }

  /** Node does not say when a stream leaves the queue, so the wait in which it did is excused as a whole. */
  private watchQueue(): void {
    const { stream, session } = this
    const ahead = session.streams - 1
    let askedAt = this.activeAt
    let queued: boolean | undefined
    const waitsItsTurn = (): boolean => {
      if (stream.pending || stream.destroyed) return false
      queued ??= ahead >= (session.native.remoteSettings.maxConcurrentStreams ?? Infinity)
      const waited = queued && session.heardAt > askedAt
      queued = stream.state.state === IDLE
      askedAt = performance.now()
      return waited
    }
    this.report.offer({ waitsItsTurn })
  }

  private watchUpload(): void {
    const { report, stream } = this
    report.offer({ waitsForSource: () => !stream.writableEnded && !stream.writableNeedDrain })
    stream.on('drain', () => this.heard()).on('finish', () => report.uploaded(0))
    const write = stream.write.bind(stream) as (...args: unknown[]) => boolean
    stream.write = (...args: unknown[]) => {
      report.uploaded(sizeOf(args[0]) ?? 0)
      return write(...args)
    }
  }

  /**
   * Node ends a stream that was cancelled, or whose connection closed, as if all were well. axios then waits for ever
   * for the response, or takes part of a body for the whole.
   */
  private watchDownload(buffered: boolean): void {
    const { stream } = this
    const unwatched = stream.push.bind(stream)
    watchBody(this.report, stream)
    const watched = stream.push.bind(stream)
    let ended = false
    let cut = false
    let received = 0
    stream.push = (chunk: Uint8Array | null, encoding) => {
      if (chunk !== null) {
        this.heard()
        received += chunk.length
        const wantsMore = watched(chunk, encoding)
        if (!buffered && this.waitsForReader()) this.report.pause()
        return wantsMore
      }
      // The server's own end of the body comes before the stream closes.
      if (!ended) cut = stream.closed && !this.isWhole(received)
      // What did arrive goes first. If it was axios that closed the stream, its own error does too.
      if (!ended && cut && (buffered || !this.answered))
        for (const event of ['end', 'close']) stream.prependOnceListener(event, () => this.reportLoss())
      ended = true
      return cut ? unwatched(null) : watched(null)
    }
  }

  /**
   * Until its first read a stream gets one window of data, which may be too little to fill its buffer. Half counts,
   * since a server need not use up the window.
   */
  private waitsForReader(): boolean {
    const { readableLength } = this.stream
    if (readableLength === 0) return false
    return readableLength >= (this.session.native.localSettings.initialWindowSize ?? DEFAULT_WINDOW_BYTES) / 2
  }

  private isWhole(received: number): boolean {
    const { answered, length, stream } = this
    return answered && (Number.isNaN(length) ? stream.rstCode === NO_ERROR : received >= length)
  }

  private reportLoss(): void {
    const { stream } = this
    // For any other code Node has an error of its own.
    if (stream.errored || (stream.rstCode !== NO_ERROR && stream.rstCode !== CANCEL)) return
    const error = new Error(`Stream closed before the ${this.answered ? 'end of the body' : 'response'}`)
    stream.emit('error', Object.assign(error, { code: 'ERR_HTTP2_STREAM_ERROR' }))
  }
}
