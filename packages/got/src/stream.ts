import type { ClientRequest } from 'node:http'
import { Duplex } from 'node:stream'
import { HELD_BYTES, textOf } from '@forbear/core/internal'
import { Destinations } from './destinations.js'
import type { Loop } from './loop.js'
import type { GotResponse, GotStream } from './protocol.js'

const EVENTS = [
  'request',
  'redirect',
  'uploadProgress',
  'downloadProgress',
  'socket',
  'connect',
  'continue',
  'information',
  'upgrade',
]
const PROPERTIES = [
  'options',
  'response',
  'requestUrl',
  'redirectUrls',
  'retryCount',
  'ip',
  'isAborted',
  'socket',
  'downloadProgress',
  'uploadProgress',
  'timings',
  'isFromCache',
  'reusedSocket',
  'isReadonly',
]

/** got retries a stream by making a new one. This stands in for them all, and passes on only the last one's response. */
export class RetryingStream extends Duplex {
  private inner!: GotStream
  private opened = false
  private held: Uint8Array[] = []
  private heldAll = false
  private onHeld: (() => void) | undefined
  private written = false
  private endedByCaller = false
  /** Tells the writer that the upload is over. */
  private onSent: (() => void) | undefined
  private readonly destinations: Destinations

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        get(this: RetryingStream) {
          return this.inner[name as keyof GotStream]
        },
      })
    }
  }

  constructor(
    private readonly loop: Loop,
    first: GotStream,
  ) {
    super({ autoDestroy: false })
    this.destinations = new Destinations(first)
    loop.abandon = (error) => this.destroy(error)
    this.follow(first)
    this.once('close', () => this.destinations.close())
    this.once('end', () => this.release())
    // got can copy a piped request's headers.
    this.on('pipe', (source) => this.inner.emit('pipe', source))
  }

  /** Whatever was written, or may yet be, goes to one attempt only. */
  get replayable(): boolean {
    const { isReadonly, writableEnded, options } = this.inner
    // got ends such a request itself, but only after its hooks, and `chaos` can fail an attempt before that.
    const bodiless = options.method === 'HEAD' || (options.method === 'GET' && !options.allowGetBody)
    return !this.written && (isReadonly || bodiless || this.writableEnded || writableEnded)
  }

  /** Gives the consumer the current attempt's response. */
  open(): void {
    const response = this.inner.response as GotResponse
    this.opened = true
    this.emit('response', response)
    this.destinations.open(response, this.inner)
    for (const chunk of this.held.splice(0)) this.push(chunk)
    if (this.inner.readableEnded) this.ended()
    else if (this.heldAll) this.inner.resume()
  }

  async heldText(): Promise<string> {
    if (!this.heldAll) await new Promise<void>((resolve) => (this.onHeld = resolve))
    return textOf(this.held)
  }

  override pipe<Destination extends NodeJS.WritableStream>(
    destination: Destination,
    options?: { end?: boolean },
  ): Destination {
    this.destinations.add(destination)
    return super.pipe(destination, options)
  }

  override unpipe(destination?: NodeJS.WritableStream): this {
    this.destinations.delete(destination)
    return super.unpipe(destination)
  }

  override _read(): void {
    if (this.opened) this.inner.resume()
  }

  override _write(chunk: unknown, encoding: BufferEncoding, done: (error?: Error | null) => void): void {
    this.written = true
    // got reports a failed upload as an error of its own, which says more than the write's.
    this.inner.write(chunk, encoding, (error) => (error ? undefined : done()))
  }

  override _final(done: () => void): void {
    if (this.inner.writableEnded) return done()
    this.endedByCaller = true
    this.onSent = done
    this.inner.end()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    if (!this.inner.errored && !this.readableEnded) this.loop.failed(error ?? undefined, true)
    this.inner.destroy()
    done(error)
  }

  private follow(inner: GotStream): void {
    this.inner = inner
    this.held = []
    this.heldAll = false
    if (this.endedByCaller) inner.end()
    const events = inner as Duplex
    events.on('request', (request: ClientRequest) => this.loop.requested(request))
    for (const event of EVENTS) events.on(event, (...args: unknown[]) => this.emit(event, ...args))
    events.once('response', (response: GotResponse) => this.receive(inner, response))
    events.once('retry', (_count, _error, createRetryStream: () => GotStream) => this.follow(createRetryStream()))
    events.once('finish', () => (this.writableEnded ? this.sent() : this.end()))
    events.on('error', (error) =>
      this.inner === inner ? this.destroy(this.loop.failed(error, false) as Error) : undefined,
    )
  }

  private receive(inner: GotStream, response: GotResponse): void {
    let heldBytes = 0
    const holdNoMore = (): void => {
      this.heldAll = true
      this.onHeld?.()
    }
    this.loop.responded(response)
    inner.on('data', (chunk: Uint8Array) => {
      if (this.inner !== inner) return
      if (this.opened) return void (this.push(chunk) || inner.pause())
      this.held.push(chunk)
      heldBytes += chunk.length
      if (heldBytes < HELD_BYTES) return
      inner.pause()
      holdNoMore()
    })
    inner.once('end', () => (this.inner !== inner ? undefined : this.opened ? this.ended() : holdNoMore()))
  }

  /** got stops listening to the caller's signal only when its stream is destroyed. An upload may still be under way. */
  private release(): void {
    const { inner } = this
    if (inner.writableFinished) inner.destroy()
    else inner.once('finish', () => inner.destroy())
  }

  private sent(): void {
    const { onSent } = this
    this.onSent = undefined
    onSent?.()
  }

  private ended(): void {
    this.sent()
    this.loop.succeeded(this.inner.response)
    this.push(null)
  }
}
