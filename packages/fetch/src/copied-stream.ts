import { type AttemptReporter, blobInMemory, type CallHandle, copyOfBytes, sizeOf } from '@forbear/core/internal'

/**
 * A body that the first attempt sends as the runtime made it, while a copy is read beside it for retries. A stream of our
 * own in its place would lose what only the runtime knows: its length, and whether it can be sent after a redirect.
 */
export class CopiedStream {
  readonly streams = true
  private readonly reader: ReadableStreamDefaultReader<Uint8Array>
  private readonly copying: Promise<void>
  private chunks: Uint8Array[] | undefined = []
  private bytes = 0
  private whole = false
  private used = false

  constructor(
    /** `undefined` if a `Request` holds it. */
    private readonly original: ReadableStream | undefined,
    copy: ReadableStream<Uint8Array>,
    private readonly call: CallHandle,
    /** Only kept. In the `fetch` of Node 20.19.0, collecting a clone cancels the body of the `Request` that it came from. */
    readonly clone?: Request,
  ) {
    this.reader = copy.getReader()
    this.copying = this.read().catch(() => this.close())
  }

  replayable(): boolean {
    return !this.used || (this.whole && this.chunks !== undefined)
  }

  content(): Blob {
    return blobInMemory(this.chunks ?? [])
  }

  open(report: AttemptReporter): unknown {
    // Past the end of the copy, a slow source cannot be told from a slow server, and is given the benefit of the doubt.
    report.offer({ waitsForSource: () => !this.whole })
    void this.copying.then(() => report.uploaded(this.bytes))
    if (this.used) return this.content()
    this.used = true
    return this.original
  }

  /** A `Request` made from a string or bytes is copied at once. One made from a stream may take any time. */
  async isCopiedAtOnce(): Promise<boolean> {
    await Promise.race([this.copying, new Promise((resolve) => setTimeout(resolve))])
    return this.whole
  }

  release(): void {
    this.close()
  }

  close(): void {
    if (!this.chunks) return
    this.chunks = undefined
    this.call.memory.add(-this.bytes)
    // Cancelling one branch leaves the other to go on, and the source to whoever reads that.
    if (!this.whole) this.reader.cancel().catch(() => {})
  }

  private async read(): Promise<void> {
    const { call } = this
    for (;;) {
      const { done, value } = await this.reader.read()
      if (!this.chunks) return
      if (done) return void (this.whole = true)
      const size = sizeOf(value) ?? Infinity
      if (this.bytes + size > call.maxCopyBytes || call.memory.isFull) return this.close()
      this.chunks.push(copyOfBytes(value, call))
      this.bytes += size
      call.memory.add(size)
    }
  }
}
