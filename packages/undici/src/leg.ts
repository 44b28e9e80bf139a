import { type Attempt, findHeader, isObject } from '@forbear/core/internal'
import type { Caller } from './caller.js'
import { HeldBody } from './held-body.js'
import { expectHeaders, forgetRequest, type Http2Stream } from './http2-stream.js'
import type { Controller, Handler } from './protocol.js'
import { reportError } from './report-error.js'
import type { RequestBody } from './request-body.js'

/** What an attempt needs of its call. */
export interface LegOwner {
  readonly caller: Caller
  readonly method: string
  readonly body: RequestBody | undefined
  /** The attempt has a failed response, and the call is waiting for a verdict or a retry. */
  onHeld(): void
  /** `again`: the dispatcher has started this attempt before. */
  onStarted(controller: Controller, again: boolean): void
}

/** The handler of one attempt. It reports to the core, and keeps the response back until the core says `deliver`. */
export class Leg implements Required<Handler> {
  /** Takes the request out of the dispatcher's queue, where that can be done. */
  withdraw: ((reason: unknown) => void) | undefined
  private controller: Controller | undefined
  private started = false
  private stream: Http2Stream | undefined
  private status = 0
  private headers: unknown
  private statusText: string | undefined
  /** What has arrived and not yet been passed on, the end included. Without it, a delivered response flows. */
  private held: HeldBody | undefined
  private ended = false
  private trailers: unknown
  private failure: { error: unknown } | undefined
  private delivered = false
  private replaying = false
  private discarded = false
  private discardReason: unknown

  constructor(
    private readonly attempt: Attempt,
    private readonly owner: LegOwner,
    readonly path: string,
  ) {}

  onRequestStart(controller: Controller, context: unknown): void {
    this.controller = controller
    // A request that could not be withdrawn is stopped here, before its first byte.
    if (this.discarded) return this.abort()
    // The history does not say where this hop goes, so it may be to a server that ignores our key.
    const redirected = isObject(context) && Array.isArray(context.history) && context.history.length > 0
    this.owner.onStarted(controller, this.started && !redirected)
    this.started = true
    this.attempt.connected()
    if (isObject(context)) Object.assign(this.owner.caller.context, context)
    if (redirected) this.attempt.redirected(true)
    expectHeaders(this)
  }

  overHttp2(stream: Http2Stream): void {
    this.stream = stream
    this.attempt.waitsItsTurn = () => stream.waitsItsTurn()
  }

  onResponseStart(controller: Controller, status: number, headers: unknown, statusText: string | undefined): void {
    if (this.discarded) return
    this.controller = controller
    forgetRequest(this)
    if (status < 200) {
      this.attempt.informed()
      return this.owner.caller.head(this, status, headers, statusText, controller.rawHeaders)
    }
    this.status = status
    this.headers = headers
    this.statusText = statusText
    this.attempt.responded(status, headers)
    if (this.delivered || this.discarded) return
    this.held ??= new HeldBody()
    this.owner.onHeld()
  }

  onResponseData(controller: Controller, chunk: Uint8Array): void {
    if (this.discarded) return
    if (this.delivered) this.attempt.downloaded()
    if (!this.held) return this.owner.caller.data(chunk)
    this.held.add(chunk)
    if (!this.delivered && this.attempt.retain(chunk.length)) return
    controller.pause()
    this.held.stop()
  }

  onResponseEnd(controller: Controller, trailers: unknown): void {
    // undici 6 reports a stream that the server has reset as complete.
    if (this.status === 0) return this.onResponseError(controller, closedWithoutResponse())
    this.ended = true
    this.trailers = trailers
    if (this.discarded) return
    if (!this.held) return this.end()
    this.held.stop()
    if (!this.delivered) this.attempt.completed()
  }

  onResponseError(_controller: Controller | undefined, error: unknown): void {
    if (this.ended) return
    this.ended = true
    this.failure = { error }
    forgetRequest(this)
    this.held?.stop()
    // The failure of the caller's own stream says nothing of the server, whatever its code.
    if (error && error === this.owner.body?.failure) this.attempt.failed(error, 'UND_ERR_ABORTED')
    else reportError(this.attempt, error, this.started)
  }

  onBodySent(...args: unknown[]): unknown {
    return this.owner.caller.handler.onBodySent?.(...args)
  }

  onRequestSent(): unknown {
    return this.owner.caller.handler.onRequestSent?.()
  }

  onResponseStarted(): unknown {
    return this.owner.caller.handler.onResponseStarted?.()
  }

  deliver(): void {
    const { caller } = this.owner
    this.delivered = this.replaying = true
    caller.head(this, this.status, this.headers, this.statusText, this.controller?.rawHeaders)
    this.replaying = false
    // It may have paused before there was a response to pause.
    if (caller.paused) this.pause()
    this.replay()
  }

  /** `timedOut`: one of our limits ended the wait for a response. */
  discard(reason: unknown, timedOut: boolean): void {
    this.discarded = true
    this.discardReason = reason
    this.held = undefined
    if (timedOut) this.stream?.leaveIfSilent()
    this.abort()
  }

  async text(): Promise<string> {
    const held = (this.held ??= new HeldBody())
    if (this.ended) held.stop()
    return held.text(findHeader(this.attempt.responseHeaders, 'content-encoding'))
  }

  pause(): void {
    this.attempt.pause()
    this.controller?.pause()
  }

  resume(): void {
    this.attempt.resume()
    if (this.held) this.replay()
    else this.controller?.resume()
  }

  /** Passes on what was held, for as long as the caller takes it, and then lets the rest flow. */
  private replay(): void {
    const { held } = this
    const { caller, method } = this.owner
    if (!held || this.replaying) return
    this.replaying = true
    for (let chunk; !caller.paused && !caller.aborted && (chunk = held.take());) caller.data(chunk)
    this.replaying = false
    if (caller.aborted || this.discarded) return
    if (this.failure) return this.attempt.failed(this.failure.error)
    // undici ends the response to a HEAD whether or not it is paused.
    if (caller.paused && method !== 'HEAD') return
    this.held = undefined
    if (this.ended) this.end()
    else this.controller?.resume()
  }

  private end(): void {
    this.attempt.completed()
    this.owner.caller.end(this.trailers, this.controller?.rawTrailers)
  }

  private abort(): void {
    if (this.ended) return
    const reason = this.discardReason ?? new Error('The attempt was abandoned')
    if (this.controller) this.controller.abort(reason)
    else this.withdraw?.(reason)
  }
}

function closedWithoutResponse(): Error {
  return Object.assign(new Error('HTTP/2: stream closed before response headers'), { code: 'UND_ERR_INFO' })
}
