import type { AttemptReporter } from '../contracts/client.js'
import { PEEK_BYTES } from './bodies.js'
import { HeldBody } from './held-body.js'
import { JoinedReader, type WebResumer } from './joined-reader.js'
import { fetchErrorCode } from './undici/errors.js'

type Output = ReadableStreamDefaultController<Uint8Array> & Partial<Pick<ReadableByteStreamController, 'byobRequest'>>

const ignore = (): void => {}

/** A response body that is a web stream. The caller is to get `stream` in its place, which sees each chunk pass. */
export class WebBody {
  readonly stream: ReadableStream<Uint8Array>
  /** What `stream` was broken with. */
  error: unknown
  /** It has ended, broken or been cancelled, so nothing more is read from its source. */
  over = false
  onOver: (() => void) | undefined
  private readonly reader: JoinedReader | ReadableStreamDefaultReader<Uint8Array>
  private output!: Output
  /** A copy of what has passed while the response was held. */
  private held: HeldBody | undefined
  private failure: { error: unknown } | undefined
  private bytes = 0
  private onError: ((error: unknown) => void) | undefined

  constructor(
    private readonly report: AttemptReporter,
    source: ReadableStream<Uint8Array>,
    resumer?: WebResumer,
    /** workerd's own addition to a stream. */
    expectedLength?: number,
  ) {
    const ofBytes = isByteStream(source)
    this.reader = resumer ? new JoinedReader(report, source.getReader(), resumer) : source.getReader()
    this.stream = new ReadableStream<Uint8Array>(
      {
        type: (ofBytes ? 'bytes' : undefined) as undefined,
        ...(expectedLength && { expectedLength }),
        start: (controller) => void (this.output = controller),
        pull: () => this.pull().catch((error: unknown) => this.fail(error)),
        cancel: (reason) => {
          report.abandoned(reason)
          return this.cancel(reason)
        },
      },
      { highWaterMark: PEEK_BYTES, ...(!ofBytes && { size: (chunk) => chunk.length }) },
    )
  }

  /** A retry may follow. Reads ahead while there is room, so that the connection is free for others meanwhile. */
  hold(): HeldBody {
    return (this.held ??= new HeldBody(this.report))
  }

  text(): Promise<string> {
    return this.hold().text()
  }

  deliver(): void {
    this.held = undefined
    if (this.failure) this.report.failed(this.failure.error, fetchErrorCode(this.failure.error, true))
  }

  /** Hears an error in the body before its reader does. */
  beforeError(listener: (error: unknown) => void): void {
    this.onError = listener
  }

  /** Whoever is reading it sees `error`. A cancelled reader reads as a clean end, which must never pass for a whole body. */
  destroy(error: unknown): void {
    this.output.error((this.error ??= error ?? new DOMException('This operation was aborted', 'AbortError')))
    void this.cancel(error)
  }

  /** Passes on one chunk. While the response is held it goes on, for as long as there is room. */
  private async pull(): Promise<void> {
    const { report, output } = this
    report.resume()
    for (let more = true; more;) {
      const { done, value } = await this.reader.read()
      if (this.over) return
      if (done) {
        if (this.bytes < report.owedBytes) throw endedEarly()
        this.stop()
        report.completed()
        output.close()
        return output.byobRequest?.respond(0)
      }
      this.bytes += value.length
      report.downloaded()
      // A byte stream takes over the buffer that it is given.
      more = this.held?.add(value.slice()) ?? false
      output.enqueue(value)
    }
    if ((output.desiredSize ?? 0) <= 0) report.pause()
  }

  private fail(error: unknown): void {
    this.onError?.(error)
    this.failure = { error }
    this.stop()
    this.report.failed(error, fetchErrorCode(error, true))
    this.output.error((this.error ??= error))
  }

  private cancel(reason: unknown): Promise<void> {
    this.stop()
    return this.reader.cancel(reason).catch(ignore)
  }

  private stop(): void {
    this.over = true
    this.held?.stop()
    this.onOver?.()
  }
}

/** Over HTTP/2, Node's `fetch` can end a body that was reset as if it were whole. */
function endedEarly(): Error {
  const cause = Object.assign(new Error('The body ended short of its Content-Length'), { code: 'ECONNRESET' })
  return new TypeError('terminated', { cause })
}

/** Whether the caller could have read it into buffers of their own. */
function isByteStream(stream: ReadableStream): boolean {
  try {
    stream.getReader({ mode: 'byob' }).releaseLock()
    return true
  } catch {
    return false
  }
}
