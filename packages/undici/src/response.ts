import { type AttemptReporter, type Controller, findHeader, HeldBody } from '@forbear/core/internal'
import type { Caller, ResponseHead } from './caller.js'

const MAX_REDIRECT_BYTES = 1 << 20

/** One attempt's response on its way to the caller. It is kept back until `deliver`, and then flows at the caller's pace. */
export class UndiciResponse {
  private state: 'kept' | 'delivered' | 'discarded' = 'kept'
  /** What has arrived and not yet been passed on, the end included. Without it, a delivered response flows. */
  private held: HeldBody | undefined
  private ending: { trailers: unknown } | { error: unknown } | undefined
  private replaying = false
  private bytes = 0

  constructor(
    private readonly head: ResponseHead,
    private readonly controller: Controller,
    private readonly report: AttemptReporter,
    private readonly call: { readonly caller: Caller; readonly method: string },
    readonly isRetry: boolean,
  ) {}

  // From undici.

  /** Returns whether the core has yet to decide what becomes of it. */
  arrive(): boolean {
    this.report.responded(this.head.status, this.head.headers)
    if (this.state === 'kept') this.hold()
    return this.state === 'kept'
  }

  /** Whether less has arrived than its head announced. */
  get isShort(): boolean {
    return this.bytes < Number(findHeader(this.head.headers, 'content-length'))
  }

  data(chunk: Uint8Array): void {
    this.bytes += chunk.length
    if (this.state === 'delivered') this.report.downloaded()
    if (!this.held) return this.call.caller.data(chunk)
    if (!this.held.add(chunk) && !this.readsAhead) this.stopReading()
  }

  end(trailers: unknown): void {
    this.ending = { trailers }
    const { held } = this
    held?.stop()
    this.report.completed()
    if (!held) this.call.caller.end(trailers, this.controller.rawTrailers)
  }

  break(error: unknown): void {
    this.ending = { error }
    this.held?.stop()
  }

  // From the core.

  async peek(): Promise<string> {
    const held = this.hold()
    if (this.ending) held.stop()
    return held.text(findHeader(this.head.headers, 'content-encoding'))
  }

  /** `continues`: it carries on a body whose head the caller already has. */
  deliver(continues: boolean): void {
    const { caller } = this.call
    this.state = 'delivered'
    this.replaying = true
    if (continues) caller.readFrom(this)
    else caller.head(this.head, this.controller.rawHeaders, this)
    this.replaying = false
    // It may have paused before there was a response to pause.
    if (caller.paused) this.pause()
    this.replay()
  }

  discard(): void {
    this.state = 'discarded'
    this.held?.stop()
    this.held = undefined
  }

  // From the caller.

  pause(): void {
    if (this.readsAhead) this.hold()
    else this.stopReading()
  }

  resume(): void {
    this.report.resume()
    if (this.held) this.replay()
    else this.controller.resume()
  }

  /** `fetch` neither reads nor cancels the body of a redirect that it follows, so that call would never end by itself. */
  private get readsAhead(): boolean {
    const { status } = this.head
    if (status < 300 || status >= 400 || this.state !== 'delivered') return false
    return !this.ending && this.bytes < MAX_REDIRECT_BYTES
  }

  private hold(): HeldBody {
    return (this.held ??= new HeldBody(this.report))
  }

  private stopReading(): void {
    if (this.call.caller.paused) this.report.pause()
    this.controller.pause()
  }

  /** Passes on what was held, for as long as the caller takes it, and then lets the rest flow. */
  private replay(): void {
    const { held, controller } = this
    const { caller, method } = this.call
    if (!held || this.replaying) return
    this.replaying = true
    for (let chunk; !caller.paused && !caller.aborted && (chunk = held.take());) caller.data(chunk)
    this.replaying = false
    const { ending } = this
    if (caller.aborted || this.state === 'discarded') return
    if (ending && 'error' in ending) return this.report.failed(ending.error)
    // undici ends the response to a HEAD whether or not it is paused.
    if (caller.paused && method !== 'HEAD') return
    this.held = undefined
    if (ending) return this.end(ending.trailers)
    // Another request's callback may have led here, and undici cannot run one connection's parser inside another's.
    queueMicrotask(() => (!caller.paused || this.readsAhead) && controller.resume())
  }
}
