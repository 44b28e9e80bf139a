import type { Readable } from 'node:stream'
import { type AttemptReporter, builtin, type CallHandle, Recording } from '@forbear/core/internal'

const ignore = (): void => {}

/** A body that is recorded as it is sent, so that it can be sent again even while it is still flowing. */
export class RecordedStream {
  readonly streams = true
  private readonly recording: Recording
  /** node-fetch sends a Node stream, but turns any other iterable into the text of its name. */
  private readonly playsAsNodeStream: boolean

  /** @param watched It goes to Node's own `fetch`, which takes any iterable. */
  constructor(source: AsyncIterable<unknown>, call: CallHandle, watched: boolean) {
    const stream = source as Partial<Readable>
    // A Node stream's error reaches the call when it is read. Until then it must not end the process.
    stream.on?.('error', ignore)
    // A listener for its progress has set it flowing. This holds it until it is read, and that listener still hears all.
    if (stream.readableFlowing) stream.on?.('readable', ignore)
    this.recording = new Recording(source, call)
    this.playsAsNodeStream = !watched && 'pipe' in source
  }

  replayable(concurrently: boolean): boolean {
    return this.recording.replayable(concurrently)
  }

  content(): Promise<string> {
    return this.recording.text()
  }

  open(report: AttemptReporter): AsyncIterable<unknown> {
    const chunks = this.recording.play(report)
    const streams = this.playsAsNodeStream ? builtin('node:stream') : undefined
    return streams?.Readable.from(chunks, { objectMode: false }).on('error', ignore) ?? chunks
  }

  release(): void {
    this.recording.release()
  }

  close(): void {
    this.recording.close()
  }
}
