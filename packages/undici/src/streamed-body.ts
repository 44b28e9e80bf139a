import { Readable } from 'node:stream'
import {
  type AttemptReporter,
  type CallHandle,
  closeUpload,
  Recording,
  textOf,
  WaitingUpload,
} from '@forbear/core/internal'

/**
 * A Node stream as a request body. undici destroys the stream of a request that fails, so each attempt gets a stand-in
 * that plays a recording. That has to be a stream too: undici sends the length of one that has already ended.
 */
export class StreamedBody {
  private readonly recording: Recording
  private readonly upload: WaitingUpload
  private readonly standIns = new Map<Readable, AttemptReporter>()
  private opened = false
  private closed = false
  /** All of a stream that had ended by the time that undici first asked for it. */
  private whole: Buffer | undefined
  /** An error that is only emitted, or is that of another library's stream, leaves no trace on the stream. */
  private emitted: unknown

  constructor(
    private readonly source: Readable,
    call: CallHandle,
  ) {
    // An attempt reads it later than bare undici would, even if it starts at once.
    this.upload = new WaitingUpload(source, call)
    this.recording = new Recording(source, call, this.upload)
    // undici does not send a request whose stream fails while it waits for a connection.
    source.on('error', (error) => {
      this.emitted ??= error
      if (this.opened) return
      // undici 6 would abort such a request as it starts, and lose count of its queue. A cancelled one is refused anyway.
      for (const [standIn, { cancelled }] of this.standIns) standIn.destroy(cancelled ? undefined : error)
    })
  }

  get failure(): unknown {
    if (this.whole) return undefined
    return this.source.errored ?? this.emitted ?? (this.upload.destroyed ? undefined : this.upload.failure)
  }

  replayable(concurrently: boolean): boolean {
    return this.whole !== undefined || (!this.failure && this.recording.replayable(concurrently))
  }

  open(report: AttemptReporter): Readable {
    if (this.failure && !this.opened) throw this.failure
    const chunks = this.recording.play(report)
    const standIn: Readable = new Readable({
      // Nothing is read ahead of the socket.
      highWaterMark: 0,
      objectMode: this.source.readableObjectMode,
      read: () => {
        if (!this.opened) this.takeIfEnded()
        if (!this.whole) return void chunks.next().then(push, fail)
        report.uploaded(this.whole.length)
        standIn.push(this.whole)
        standIn.push(null)
      },
      destroy: (error, done) => {
        void chunks.return()
        this.standIns.delete(standIn)
        if (this.closed) this.close()
        done(error)
      },
    })
    const push = ({ done, value }: IteratorResult<unknown>): void => void standIn.push(done ? null : value)
    const fail = (error: Error): void => {
      // undici has errors of its own for a stream that was destroyed without one.
      const unexplained = this.source.destroyed && !this.failure
      // On an HTTP/2 session that we have not seen, Node loops for ever if this is the turn that opened the stream.
      setImmediate(() => standIn.destroy(unexplained ? undefined : error))
    }
    this.standIns.set(standIn, report)
    return standIn.on('error', () => {})
  }

  text(): Promise<string> {
    if (!this.opened) this.takeIfEnded()
    return this.whole ? textOf(this.whole) : this.recording.text()
  }

  release(): void {
    this.recording.release()
  }

  /** An upload that undici is still reading goes on: over HTTP/2 it may outlast its response. */
  close(): void {
    this.closed = true
    this.recording.close()
    if (this.standIns.size === 0) closeUpload(this.source)
  }

  private takeIfEnded(): void {
    const { source } = this
    this.opened = true
    this.upload.take()
    if (source.readableObjectMode || source.destroyed || this.upload.failure) return
    // A stream of another design, such as streamx, takes no size and would give up a chunk.
    if (source.readableLength === undefined) return
    source.read(0)
    if (!(source as { _readableState?: { ended: boolean } })._readableState?.ended) return
    const chunks: Buffer[] = []
    for (let chunk; (chunk = source.read() as Buffer | string | null);)
      chunks.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk)
    this.whole = Buffer.concat(chunks)
  }
}
