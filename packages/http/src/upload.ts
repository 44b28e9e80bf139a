import { type CallHandle, textOf } from '@forbear/core/internal'
import { type Chunk, drain, native, type NativeRequest, type WriteCallback } from './native.js'

interface Write {
  data: Chunk
  readonly encoding: BufferEncoding | null | undefined
  /** Cleared once it has been called. */
  callback: WriteCallback | null | undefined
  /** What the last connection said of it, if that was not success. */
  error?: Error | null | undefined
  /** Its entry in Node's queue, if it has had to wait for a socket. */
  queued?: { data: Chunk } | undefined
}

/**
 * Records what the caller writes, as Node frames it, so that a later attempt sends the very same bytes. A write's
 * callback is called once, and hears of a failure only if the whole call fails.
 */
export class Upload {
  /** `undefined` once it could not be sent again. */
  private writes: Write[] | undefined = []
  private readonly unanswered = new Set<Write>()
  private call: CallHandle | undefined
  private countedBytes = 0
  /** How many of the writes are within the limits. */
  private kept = 0
  private givenWhole = false
  /** Until there is a connection every write is in memory anyway, so none need be forgotten. */
  private connected = false
  /** Counts the connections that were given up, whose word on a write no longer matters. */
  private generation = 0
  private finished = false
  private dropping = false

  constructor(private readonly request: NativeRequest) {}

  get replayable(): boolean {
    return this.writes !== undefined
  }

  /** The start of the body, if it has been kept. */
  text(): Promise<string> {
    const bytes = Buffer.concat(
      (this.writes ?? []).map(({ data, encoding }) =>
        typeof data === 'string' ? Buffer.from(data, encoding ?? 'utf8') : data,
      ),
    )
    return textOf(this.request.chunkedEncoding ? chunksIn(bytes) : bytes)
  }

  /** The limits are known from here on. */
  begin(call: CallHandle): void {
    this.call = call
    this.givenWhole = this.request.writableEnded
    this.keepWrites()
  }

  send(data: Chunk, encoding: Write['encoding'], callback: Write['callback'], length: number | undefined): boolean {
    const { request, writes } = this
    if (this.dropping) return this.drop(callback)
    if (!writes) return native._send.call(request, data, encoding, callback, length)
    const write: Write = { data, encoding, callback }
    writes.push(write)
    if (callback) this.unanswered.add(write)
    this.keepWrites()
    const wantsMore = native._send.call(request, write.data, encoding, callback && this.callbackFor(write), length)
    write.queued = request.outputData.at(-1)
    return wantsMore
  }

  /** A hook may have added a key by now, which makes a write worth keeping. */
  onConnected(): void {
    this.connected = true
    this.keepWrites()
  }

  onDisconnected(): void {
    this.connected = false
    this.generation++
  }

  /** Queues all that has been written, to go out when `request` gets its socket. */
  replayInto(request: NativeRequest): void {
    Object.assign(request, { outputData: [], outputSize: 0, _headerSent: false })
    for (const write of this.writes ?? []) {
      const callback = request === this.request && write.callback ? this.callbackFor(write) : null
      native._send.call(request, write.data, write.encoding, callback)
      if (request === this.request) write.queued = request.outputData.at(-1)
    }
    const { request: own } = this
    if (!own.writableEnded || (request === own && this.unanswered.size > 0)) return
    // If the response ends before the upload, Node frees the socket at `finish`, which this attempt will not bring.
    native._send.call(request, '', 'latin1', (error) => {
      if (!error && own._ended && !own.destroyed) own.socket?.destroy()
    })
  }

  /** No attempt will follow, so the callbacks that were kept waiting for one are called. */
  finish(): void {
    if (this.finished) return
    this.finished = true
    this.forget()
    for (const write of this.unanswered) if (write.error) this.answer(write, write.error)
  }

  /** The same, where no connection is left that could call the rest. */
  answerAll(error?: Error): void {
    this.finish()
    for (const write of this.unanswered) this.answer(write, error)
  }

  /** The response has outlived its connection. The caller may finish writing before it reads, so writes still succeed. */
  dropRest(): void {
    const { request } = this
    const queued = request.outputData.splice(0)
    request.outputSize = 0
    this.dropping = true
    this.answerAll()
    // Those that were written after the record was let go are known only to Node.
    for (const { callback } of queued) callback?.()
    if (!request.writableEnded) this.drop(undefined)
  }

  /** It takes a turn of the event loop, or a source that has no end would never let go of it. */
  private drop(callback: Write['callback']): false {
    setImmediate(() => {
      callback?.()
      drain(this.request)
    })
    return false
  }

  private callbackFor(write: Write): WriteCallback {
    const { generation } = this
    write.error = undefined
    return (error) => {
      if (generation !== this.generation) return
      if (error && !this.finished) write.error = error
      else this.answer(write, error)
    }
  }

  private answer(write: Write, error: Error | null | undefined): void {
    const { callback } = write
    write.callback = undefined
    this.unanswered.delete(write)
    callback?.(error)
  }

  private keepWrites(): void {
    const { call, writes } = this
    if (!call || !writes) return
    while (this.kept < writes.length && this.keep(writes[this.kept] as Write, call)) this.kept++
    if (this.kept < writes.length && this.connected) this.forget()
  }

  /** Returns false if there is no room for it. */
  private keep(write: Write, call: CallHandle): boolean {
    const given = write.data
    // The caller has such a text in memory anyway, and cannot change it.
    if (given.length === 0 || (this.givenWhole && typeof given === 'string')) return true
    if (this.countedBytes + given.length > call.maxRecordBytes || call.memory.isFull) return false
    this.countedBytes += given.length
    call.memory.add(given.length)
    if (typeof given === 'string') return true
    // The caller may fill the same buffer again.
    write.data = Buffer.from(given)
    if (write.queued?.data === given) write.queued.data = write.data
    return true
  }

  forget(): void {
    this.writes = undefined
    this.call?.memory.add(-this.countedBytes)
    this.countedBytes = 0
  }
}

/** Takes off the framing that Node put on: each chunk comes after a line with its length, and the last is empty. */
function chunksIn(bytes: Buffer): Buffer[] {
  const chunks: Buffer[] = []
  for (let at = 0, lineEnd; (lineEnd = bytes.indexOf('\r\n', at)) !== -1;) {
    const length = Number.parseInt(bytes.toString('latin1', at, lineEnd), 16)
    if (!length) break
    chunks.push(bytes.subarray(lineEnd + 2, lineEnd + 2 + length))
    at = lineEnd + length + 4
  }
  return chunks
}
