import { abandonedError } from '../base/errors.js'
import type { AttemptReporter, CallHandle } from '../contracts/client.js'
import { closeUpload, PEEK_BYTES, sizeOf, textOf } from './bodies.js'
import type { WaitingUpload } from './waiting-upload.js'

const ignore = (): void => {}

/**
 * Makes a one-shot request body replayable by recording it as it is sent. Each attempt plays the record, then carries
 * on from the source, at the socket's pace. Past the limit it stops recording, and the upload goes on unretried.
 */
export class Recording {
  private iterator: AsyncIterator<unknown> | Iterator<unknown> | undefined
  private chunks: unknown[] = []
  /** How many chunks have been let go from the front of the record. */
  private forgotten = 0
  private bytes = 0
  private overLimit = false
  private done = false
  private failure: { error: unknown } | undefined
  /** Shared, so that a chunk which an abandoned attempt was waiting for goes to the next one. */
  private pulling: Promise<void> | undefined
  /** Each attempt that is playing, and how many chunks it has taken. */
  private readonly players = new Map<AttemptReporter, number>()
  private closing = false
  /** The start of a body that has outgrown the record. */
  private start: Uint8Array[] | undefined

  constructor(
    private readonly source: AsyncIterable<unknown> | Iterable<unknown>,
    private readonly call: Pick<CallHandle, 'memory' | 'maxRecordBytes'>,
    /** Looks after a Node stream until its first chunk is asked for. */
    private readonly upload?: WaitingUpload,
  ) {}

  replayable(concurrently: boolean): boolean {
    return !this.overLimit && !this.failure && (this.done || !concurrently)
  }

  async *play(attempt: AttemptReporter): AsyncGenerator<unknown, void> {
    attempt.offer({ waitsForSource: () => this.pulling !== undefined || this.failure !== undefined })
    this.players.set(attempt, 0)
    try {
      for (let index = 0; ; index++) {
        while (index >= this.forgotten + this.chunks.length && !this.done && !this.failure && !attempt.cancelled) {
          await (this.pulling ??= this.pull(this.call.maxRecordBytes))
        }
        if (!this.reaches(index, attempt)) break
        const chunk = this.chunks[index - this.forgotten]
        this.players.set(attempt, index + 1)
        if (this.overLimit) this.forget(index + 1 - this.forgotten)
        attempt.uploaded(sizeOf(chunk) ?? 0)
        yield chunk
      }
      attempt.uploaded(0)
    } finally {
      this.players.delete(attempt)
      if (this.closing) this.close()
    }
  }

  /** Its start. What no attempt came to send is read now, unless the source is already keeping one waiting. */
  async text(): Promise<string> {
    while (this.bytes < PEEK_BYTES && !this.overLimit && !this.done && !this.failure && !this.pulling) {
      await (this.pulling = this.pull(this.call.maxRecordBytes))
    }
    return textOf(this.start ?? (this.forgotten === 0 ? startOf(this.chunks) : undefined))
  }

  /** No attempt will follow, so all that is kept is what an upload still in progress has yet to send. */
  release(): void {
    this.stopCounting()
    const taken = [...this.players].find(([attempt]) => !attempt.cancelled)?.[1]
    if (taken !== undefined) this.forget(taken - this.forgotten)
    else if (this.done) this.forget(this.chunks.length)
  }

  /** Frees the record and ends the source, as the bare client would. */
  close(): void {
    this.stopCounting()
    // Over HTTP/2 an upload may outlast its response.
    this.closing = [...this.players.keys()].some(({ state }) => state === 'delivered')
    if (this.closing) return
    this.chunks = []
    this.forgotten = Infinity
    this.upload?.release()
    if (this.done) return
    // A Node stream that was never read has no iterator to end it, and one that is being read ends it too late.
    closeUpload(this.source)
    void (async () => this.iterator?.return?.())().catch(ignore)
  }

  /** Whether there is a chunk at `index`. False only at the true end, or a short body would pass for a whole one. */
  private reaches(index: number, attempt: AttemptReporter): boolean {
    if (attempt.cancelled) throw abandonedError()
    if (index < this.forgotten) throw new Error('The request body was not kept, so it cannot be sent again')
    if (index < this.forgotten + this.chunks.length) return true
    if (this.failure) throw this.failure.error
    return false
  }

  private async pull(limit: number): Promise<void> {
    try {
      const { source, upload } = this
      upload?.take()
      if (upload?.failure) throw upload.failure
      this.iterator ??= upload?.chunks()
      this.iterator ??= Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]()
      const step = await this.iterator.next()
      if (step.done) this.done = true
      else this.record(step.value, limit)
    } catch (error) {
      this.failure = { error }
    }
    this.pulling = undefined
  }

  private record(chunk: unknown, limit: number): void {
    const size = sizeOf(chunk) ?? Infinity
    if (!this.overLimit && (this.bytes + size > limit || this.call.memory.isFull)) {
      if (limit > 0) this.start = startOf([...this.chunks, chunk])
      this.stopCounting()
    }
    if (this.overLimit) return void this.chunks.push(chunk)
    this.bytes += size
    this.call.memory.add(size)
    // A source may fill the same buffer again for its next chunk.
    this.chunks.push(ArrayBuffer.isView(chunk) ? new Uint8Array(chunk.buffer, chunk.byteOffset, size).slice() : chunk)
  }

  private forget(count: number): void {
    this.chunks.splice(0, count)
    this.forgotten += count
  }

  private stopCounting(): void {
    this.overLimit = true
    this.call.memory.add(-this.bytes)
    this.bytes = 0
  }
}

/** A copy of as much as a classifier can read. */
function startOf(chunks: readonly unknown[]): Uint8Array[] {
  const start: Uint8Array[] = []
  let room = PEEK_BYTES
  for (const chunk of chunks) {
    const view = typeof chunk === 'string' ? new TextEncoder().encode(chunk.slice(0, room)) : chunk
    if (room === 0 || !ArrayBuffer.isView(view)) break
    const length = Math.min(view.byteLength, room)
    start.push(new Uint8Array(view.buffer, view.byteOffset, length).slice())
    room -= length
  }
  return start
}
