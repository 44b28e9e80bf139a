import {
  type AttemptReporter,
  builtin,
  type CallHandle,
  Recording,
  sizeOf,
  WaitingUpload,
} from '@forbear/core/internal'

const ignore = (): void => {}

/** A body that is recorded as it is sent, so that it can be sent again even while it is still flowing. */
export class RecordedStream {
  readonly streams = true
  private readonly recording: Recording
  /** node-fetch sends a Node stream, but turns any other iterable into the text of its name. */
  private readonly playsAsNodeStream: boolean
  private readonly isWebStream: boolean

  /** @param watched It goes to Node's own `fetch`, which takes any iterable. */
  constructor(source: AsyncIterable<unknown>, call: CallHandle, watched: boolean) {
    // An attempt reads a Node stream later than the bare client would, even if it starts at once.
    this.recording = new Recording(source, call, 'on' in source ? new WaitingUpload(source, call) : undefined)
    this.playsAsNodeStream = !watched && 'pipe' in source
    this.isWebStream = 'getReader' in source
  }

  replayable(concurrently: boolean): boolean {
    return this.recording.replayable(concurrently)
  }

  content(): Promise<string> {
    return this.recording.text()
  }

  open(report: AttemptReporter): AsyncIterable<unknown> {
    const chunks = this.recording.play(report)
    if (this.isWebStream) return withoutEmpty(chunks)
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

/** The `fetch` of Node 20 and 22 sends a web stream that has an empty chunk, but hangs on an iterable that has one. */
function withoutEmpty(chunks: AsyncGenerator<unknown, void>): AsyncIterable<unknown> {
  type Step = IteratorResult<unknown, void>
  const skip = (step: Step): Step | Promise<Step> => (!step.done && sizeOf(step.value) === 0 ? next() : step)
  const next = (): Promise<Step> => chunks.next().then(skip)
  return { [Symbol.asyncIterator]: () => ({ next, return: () => chunks.return() }) }
}
