import type { ClientRequest } from 'node:http'
import { Duplex } from 'node:stream'
import type { CallerStream } from './call.js'
import { Destinations } from './destinations.js'
import type { Loop } from './loop.js'
import type { GotResponse, GotStream } from './protocol.js'
import { ResponseRelay } from './response-relay.js'
import { gotRetriesMethod } from './settings.js'
import { EVENTS, forwardProperties, onDestroyed, release } from './inner-stream.js'

type CreateRetryStream = (options?: unknown) => GotStream

/** got retries a stream by making a new one. This stands in for them all, and passes on only the last one's response. */
export class RetryingStream extends Duplex implements CallerStream {
  private inner!: GotStream
  private readonly relay = new ResponseRelay(this, () => this.ended())
  /** The retries before this stream were other calls', so only got's own limit can bound them. */
  private countsOwnRetries = false
  /** The call has moved to another stream, or was ended from within, so this one's destruction is no abort. */
  private relieved = false
  private written = false
  private endedByCaller = false
  /** Tells the writer that the upload is over. */
  private onSent: (() => void) | undefined
  private onInnerDestroyed: ((error?: Error | null) => void) | undefined
  private readonly destinations: Destinations
  /** Hidden from a logger that prints the stream, which would go on through the whole policy. */
  readonly #loop: Loop

  static {
    forwardProperties(this.prototype, (stream) => stream.inner)
  }

  constructor(loop: Loop, first: GotStream) {
    // As in got, which buffers nothing of its own.
    super({ autoDestroy: false, highWaterMark: 0 })
    this.#loop = loop
    this.destinations = new Destinations(first)
    loop.abandon = (error) => this.fail(error)
    this.follow(first)
    this.once('close', () => this.destinations.close())
    this.once('end', () => release(this.inner))
    // got can copy a piped request's headers.
    this.on('pipe', (source) => this.inner.emit('pipe', source))
    if (first.errored) this.destroy(first.errored)
  }

  get retryCount(): number {
    return this.inner.retryCount
  }

  set retryCount(count: number) {
    this.inner.retryCount = count
    this.countsOwnRetries = true
  }

  get replayable(): boolean {
    return this.retriesUnseen || this.callerRestarts
  }

  /** got's `retry` listener starts over with a new stream: it pipes its source in again, and forgets what it has read. */
  private get callerRestarts(): boolean {
    const { options, retryCount } = this.inner
    if (this.countsOwnRetries && retryCount >= (options.retry.limit ?? 0)) return false
    return this.listenerCount('retry') > 0 && gotRetriesMethod(options)
  }

  /** Whatever was read or written, or may yet be written, belongs to one attempt only. */
  private get retriesUnseen(): boolean {
    const { isReadonly, writableEnded, options } = this.inner
    // got ends such a request itself, but only after its hooks, and `chaos` can fail an attempt before that.
    const bodiless = options.method === 'HEAD' || (options.method === 'GET' && !options.allowGetBody)
    if (this.relay.isOpen) return false
    // A redirect has turned the upload into a GET.
    if (this.written) return bodiless && this.writableEnded
    return isReadonly || bodiless || this.writableEnded || writableEnded
  }

  open(): void {
    if (this.relay.isOpen) return
    const response = this.inner.response as GotResponse
    this.relay.isOpen = true
    try {
      this.emit('response', response)
      this.destinations.open(response)
    } catch (error) {
      // got fails its stream with what a listener throws. The core may be calling from a timer, where it would be fatal.
      return this.inner['_beforeError'](error as Error)
    }
    this.relay.flush(this.inner)
  }

  heldText(): Promise<string> {
    return this.relay.heldText()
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
    this.relay.read(this.inner)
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
    const { inner } = this
    if (this.relieved) {
      inner.destroy()
      return done(error)
    }
    // got wraps the caller's error in one of its own, also after we have released its stream.
    const report = (wrapped?: Error | null): void => {
      if (wrapped || !this.readableEnded) this.#loop.failed(wrapped ?? undefined, true)
      done(wrapped ?? null)
    }
    this.onInnerDestroyed = report
    if (inner.destroyed) inner._destroy(error, () => {})
    else inner.destroy(error ?? undefined)
  }

  private fail(error: Error): void {
    this.relieved = true
    this.destroy(error)
  }

  /** Gives the retry to the caller's listener, as got would. */
  private handOver(count: number, error: Error, create: CreateRetryStream): void {
    let taken = false
    let late = false
    this.relieved = true
    this.destinations.delete(undefined)
    this.destroy()
    this.emit('retry', count, error, (options?: unknown) => {
      const loop = late ? this.#loop.successor() : this.#loop
      const next = new RetryingStream(loop, create(options))
      next.countsOwnRetries = late || this.countsOwnRetries
      loop.continueOn(next)
      taken = true
      return next
    })
    // The listener may never ask, so the call cannot wait. A stream that it asks for later is a new call.
    late = true
    if (!taken) this.#loop.failed(error, true)
  }

  private follow(inner: GotStream): void {
    this.inner = inner
    this.relay.discard()
    // A redirect may have dropped the body, and got would then wait for one to be written.
    if (this.endedByCaller || (this.writableEnded && !inner.isReadonly)) inner.end()
    const events = inner as Duplex
    events.on('request', (request: ClientRequest) => this.#loop.requested(request))
    for (const event of EVENTS) events.on(event, (...args: unknown[]) => this.emit(event, ...args))
    events.once('response', (response: GotResponse) =>
      this.relay.receive(inner, this.#loop.holdBody(), () => this.#loop.responded(response, this.callerRestarts)),
    )
    events.once('retry', (count: number, error: Error, create: CreateRetryStream) =>
      this.retriesUnseen ? this.follow(create()) : this.handOver(count, error, create),
    )
    events.once('finish', () => (this.writableEnded ? this.sent() : this.end()))
    const onError = (error: Error): void => {
      if (this.inner === inner && !this.destroyed) this.fail(this.#loop.failed(error, false) as Error)
    }
    events.on('error', onError)
    onDestroyed(inner, (error) => {
      if (this.onInnerDestroyed) this.onInnerDestroyed(error)
      else if (error) onError(error)
    })
  }

  private sent(): void {
    const { onSent } = this
    this.onSent = undefined
    onSent?.()
  }

  private ended(): void {
    this.sent()
    this.#loop.succeeded(this.inner.response)
    this.push(null)
  }
}
