import type { AttemptReporter, ClientAttempt, JoinableBody, Outgoing } from '../contracts/client.js'
import { fetchErrorCode } from './undici/errors.js'

type Reader = Pick<ReadableStreamDefaultReader<Uint8Array>, 'read' | 'cancel'>

/** What an adapter adds, so that a web stream can be resumed. */
export interface WebResumer {
  /** Ends the first attempt's request. Cancelling its stream may not. */
  hangUp(reason: unknown): void
  /** An attempt like any other, except that it delivers its body to `join`. */
  createAttempt(outgoing: Outgoing, report: AttemptReporter, join: (body: ReadableStream) => void): ClientAttempt
}

const ignore = (): void => {}

/** Reads a web stream, and after a break the streams that carry it on, as if they were one. */
export class JoinedReader implements JoinableBody, Reader {
  bytes = 0
  readonly decoded = true
  readonly isOpen = true
  /** `undefined` between a break and the next body. */
  private reader: Reader | undefined
  private onJoined: (() => void) | undefined

  constructor(
    private readonly report: AttemptReporter,
    private readonly first: Reader,
    private readonly resumer: WebResumer,
  ) {
    this.reader = first
    report.offer({ body: this })
  }

  /** What comes from a body after it was suspended is dropped uncounted, and so is asked for again. */
  async read(): ReturnType<Reader['read']> {
    for (;;) {
      const { reader } = this
      if (!reader) {
        await new Promise<void>((resolve) => (this.onJoined = resolve))
        continue
      }
      try {
        const result = await reader.read()
        if (reader !== this.reader) continue
        this.bytes += result.value?.length ?? 0
        return result
      } catch (error) {
        // A later attempt reports its own failure, before its stream shows it.
        if (reader === this.first) this.report.broke(error, fetchErrorCode(error, true))
        if (reader === this.reader) throw error
      }
    }
  }

  async cancel(reason: unknown): Promise<void> {
    await this.reader?.cancel(reason)
  }

  suspend(reason: unknown): void {
    const { reader } = this
    this.reader = undefined
    if (reader !== this.first) return
    reader.cancel(reason).catch(ignore)
    this.resumer.hangUp(reason)
  }

  finish(): void {
    this.reader = new Blob([]).stream().getReader()
  }

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    return this.resumer.createAttempt(outgoing, report, (body) => {
      this.reader = (body as ReadableStream<Uint8Array>).getReader()
      this.onJoined?.()
    })
  }
}
