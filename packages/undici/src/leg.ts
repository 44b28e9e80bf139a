import { type Attempt, findHeader, HELD_BYTES, isObject } from '@forbear/core/internal'
import type { Caller } from './caller.js'
import { heldText } from './held-text.js'
import type { Controller, Handler } from './protocol.js'
import { reportError } from './report-error.js'

/** The handler of one attempt. It reports to the core, and keeps the response back until the core says `deliver`. */
export class Leg implements Required<Handler> {
  private controller: Controller | undefined
  private status = 0
  private headers: unknown
  private statusText: string | undefined
  private held: Uint8Array[] | undefined
  private heldBytes = 0
  private ended = false
  private trailers: unknown
  private failure: { error: unknown } | undefined
  private delivering = false
  private discarded = false
  private discardReason: unknown
  /** Waits for all of the body that is going to be held. */
  private onHeld: (() => void) | undefined

  constructor(
    private readonly attempt: Attempt,
    private readonly caller: Caller,
  ) {}

  onRequestStart(controller: Controller, context: unknown): void {
    this.controller = controller
    // A request that is queued or connecting cannot be withdrawn, but it can be stopped here, before its first byte.
    if (this.discarded) return this.abort()
    this.attempt.connected()
    if (!isObject(context)) return
    Object.assign(this.caller.context, context)
    // The history does not say where this hop goes, so it may be to a server that ignores our key.
    if (Array.isArray(context.history) && context.history.length > 0) this.attempt.redirected(true)
  }

  onResponseStart(controller: Controller, status: number, headers: unknown, statusText: string | undefined): void {
    if (this.discarded) return
    this.controller = controller
    if (status < 200) return this.caller.head(this, status, headers, statusText, controller.rawHeaders)
    this.status = status
    this.headers = headers
    this.statusText = statusText
    this.attempt.responded(status, headers)
  }

  onResponseData(controller: Controller, chunk: Uint8Array): void {
    if (this.discarded) return
    if (this.delivering) {
      this.attempt.downloaded()
      return this.caller.data(chunk)
    }
    ;(this.held ??= []).push(chunk)
    this.heldBytes += chunk.length
    if (this.attempt.retain(chunk.length) && this.heldBytes < HELD_BYTES) return
    controller.pause()
    this.heldBytes = Infinity
    this.onHeld?.()
  }

  onResponseEnd(_controller: Controller, trailers: unknown): void {
    this.ended = true
    this.trailers = trailers
    if (this.discarded) return
    if (this.delivering) this.end()
    else this.onHeld?.()
  }

  onResponseError(_controller: Controller | undefined, error: unknown): void {
    if (this.ended) return
    this.ended = true
    this.failure = { error }
    this.onHeld?.()
    reportError(this.attempt, error)
  }

  onBodySent(...args: unknown[]): unknown {
    return this.caller.handler.onBodySent?.(...args)
  }

  onRequestSent(): unknown {
    return this.caller.handler.onRequestSent?.()
  }

  onResponseStarted(): unknown {
    return this.caller.handler.onResponseStarted?.()
  }

  /** Replays what was held, then lets the rest flow. */
  deliver(): void {
    const { caller, held } = this
    this.held = undefined
    caller.head(this, this.status, this.headers, this.statusText, this.controller?.rawHeaders)
    if (held) for (const chunk of held) if (!this.discarded) caller.data(chunk)
    this.delivering = true
    if (this.discarded) return
    if (this.failure) this.attempt.failed(this.failure.error)
    else if (this.ended) this.end()
    else if (held && !caller.paused) this.controller?.resume()
  }

  discard(reason: unknown): void {
    this.discarded = true
    this.discardReason = reason
    this.held = undefined
    this.abort()
  }

  async text(): Promise<string> {
    if (!this.ended && this.heldBytes < HELD_BYTES) await new Promise<void>((resolve) => (this.onHeld = resolve))
    return heldText(this.held, findHeader(this.attempt.responseHeaders, 'content-encoding'))
  }

  pause(): void {
    this.attempt.pause()
    this.controller?.pause()
  }

  resume(): void {
    this.attempt.resume()
    if (this.delivering) this.controller?.resume()
  }

  private end(): void {
    this.attempt.completed()
    this.caller.end(this.trailers, this.controller?.rawTrailers)
  }

  private abort(): void {
    if (!this.ended) this.controller?.abort(this.discardReason ?? new Error('The attempt was abandoned'))
  }
}
