import type { ClientRequest } from 'node:http'
import { Duplex } from 'node:stream'
import type { HeldBody } from '@forbear/core/internal'
import { encodingLeftIn } from './attempt.js'
import type { CallerStream } from './call.js'
import { Destinations } from './destinations.js'
import type { Loop } from './loop.js'
import type { GotResponse, GotStream } from './protocol.js'
import { gotRetriesMethod } from './settings.js'
import { EVENTS, PROPERTIES } from './stream-members.js'

type CreateRetryStream = (options?: unknown) => GotStream

/** got retries a stream by making a new one. This stands in for them all, and passes on only the last one's response. */
export class RetryingStream extends Duplex implements CallerStream {
  private inner!: GotStream
  private opened = false
  private held: HeldBody | undefined
  /** The retries before this stream were other calls', so only got's own limit can bound them. */
  private countsOwnRetries = false
  /** The call has moved to another stream, or was ended from within, so this one's destruction is no abort. */
  private relieved = false
  private written = false
  private endedByCaller = false
  /** Tells the writer that the upload is over. */
  private onSent: (() => void) | undefined
  private onInnerDestroyed: ((error?: Error | null) => void) | undefined
  /** The caller has asked for more of the response than it has been given. */
  private wanted = false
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
    // As in got, which buffers nothing of its own.
    super({ autoDestroy: false, highWaterMark: 0 })
    this.destinations = new Destinations(first)
    loop.abandon = (error) => this.fail(error)
    this.follow(first)
    this.once('close', () => this.destinations.close())
    this.once('end', () => this.release())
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
    if (this.opened) return false
    // A redirect has turned the upload into a GET.
    if (this.written) return bodiless && this.writableEnded
    return isReadonly || bodiless || this.writableEnded || writableEnded
  }

  open(): void {
    if (this.opened) return
    const response = this.inner.response as GotResponse
    this.opened = true
    try {
      this.emit('response', response)
      this.destinations.open(response)
    } catch (error) {
      // got fails its stream with what a listener throws. The core may be calling from a timer, where it would be fatal.
      return this.inner['_beforeError'](error as Error)
    }
    for (const chunk of this.held?.takeAll() ?? []) this.pass(chunk)
    if (this.inner.readableEnded) this.ended()
    else if (this.wanted) this.inner.resume()
    else this.inner.pause()
  }

  async heldText(): Promise<string> {
    return this.held?.text(encodingLeftIn(this.inner.response as GotResponse)) ?? ''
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
    this.wanted = true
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
    const { inner } = this
    if (this.relieved) {
      inner.destroy()
      return done(error)
    }
    // got wraps the caller's error in one of its own, also after we have released its stream.
    const report = (wrapped?: Error | null): void => {
      if (wrapped || !this.readableEnded) this.loop.failed(wrapped ?? undefined, true)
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
      const loop = late ? this.loop.successor() : this.loop
      const next = new RetryingStream(loop, create(options))
      next.countsOwnRetries = late || this.countsOwnRetries
      loop.continueOn(next)
      taken = true
      return next
    })
    // The listener may never ask, so the call cannot wait. A stream that it asks for later is a new call.
    late = true
    if (!taken) this.loop.failed(error, true)
  }

  private follow(inner: GotStream): void {
    this.inner = inner
    this.held = undefined
    // A redirect may have dropped the body, and got would then wait for one to be written.
    if (this.endedByCaller || (this.writableEnded && !inner.isReadonly)) inner.end()
    const events = inner as Duplex
    events.on('request', (request: ClientRequest) => this.loop.requested(request))
    for (const event of EVENTS) events.on(event, (...args: unknown[]) => this.emit(event, ...args))
    events.once('response', (response: GotResponse) => this.receive(inner, response))
    events.once('retry', (count: number, error: Error, create: CreateRetryStream) =>
      this.retriesUnseen ? this.follow(create()) : this.handOver(count, error, create),
    )
    events.once('finish', () => (this.writableEnded ? this.sent() : this.end()))
    const onError = (error: Error): void => {
      if (this.inner === inner && !this.destroyed) this.fail(this.loop.failed(error, false) as Error)
    }
    events.on('error', onError)
    // Its events come a tick late, and by then a caller may have seen this stream in the wrong state.
    const destroy = inner._destroy.bind(inner)
    inner._destroy = (cause, done) =>
      destroy(cause, (error) => {
        done(error)
        if (this.onInnerDestroyed) this.onInnerDestroyed(error)
        else if (error) onError(error)
      })
  }

  private receive(inner: GotStream, response: GotResponse): void {
    const held = (this.held = this.loop.holdBody())
    this.loop.responded(response, this.callerRestarts)
    inner.on('data', (chunk: Uint8Array) => {
      if (this.inner !== inner) return
      if (this.opened) return void (this.pass(chunk) || inner.pause())
      if (!held?.add(chunk)) inner.pause()
    })
    inner.once('end', () => {
      if (this.inner !== inner) return
      if (this.opened) return this.ended()
      held?.stop()
      // got 16 stops listening to the caller's signal here, but the caller has had nothing yet.
      ;(inner as unknown as { _attachAbortListener?: () => void })._attachAbortListener?.()
    })
  }

  /** got stops listening to the caller's signal only when its stream is destroyed. An upload may still be under way. */
  private release(): void {
    const { inner } = this
    // An HTTP/2 stream that is reset ends first, and reports its error a moment later.
    const destroy = (): unknown => (inner.options.http2 ? setImmediate(() => inner.destroy()) : inner.destroy())
    if (inner.writableFinished) destroy()
    else inner.once('finish', destroy)
  }

  /** Returns whether the caller wants more. It may ask for that while it is being given this chunk. */
  private pass(chunk: Uint8Array): boolean {
    this.wanted = false
    return this.push(chunk) || this.wanted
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
