// Our handlers speak the current dialect. A legacy caller is answered, and its dispatcher addressed, in
// the legacy one. Headers pass through both translations untouched, so they need no conversion.

import { startLegacyRequest } from './legacy-start.js'
import type { Controller, Handler, LegacyHandler } from './protocol.js'

abstract class Translation<Target extends Handler | LegacyHandler> {
  constructor(protected readonly target: Target) {}

  onBodySent(...args: unknown[]): unknown {
    return this.target.onBodySent?.(...args)
  }

  onRequestSent(): unknown {
    return this.target.onRequestSent?.()
  }

  onResponseStarted(): unknown {
    return this.target.onResponseStarted?.()
  }
}

/** A legacy caller's handler, presented in the current dialect. */
export class FromLegacy extends Translation<LegacyHandler> implements Handler {
  onRequestStart(controller: Controller, context: unknown): void {
    this.target.onConnect?.((reason) => controller.abort(reason), context)
  }

  onResponseStart(controller: Controller, status: number, headers: unknown, statusText: string | undefined): void {
    const answer = this.target.onHeaders?.(status, headers, () => controller.resume(), statusText)
    // An interim response cannot be paused, and `fetch` answers each with false.
    if (answer === false && status >= 200) controller.pause()
  }

  onResponseData(controller: Controller, chunk: Uint8Array): void {
    if (this.target.onData?.(chunk) === false) controller.pause()
  }

  onResponseEnd(_controller: Controller, trailers: unknown): void {
    this.target.onComplete?.(trailers)
  }

  onResponseError(_controller: Controller, error: unknown): void {
    this.target.onError?.(error)
  }
}

/** Our handler for one attempt, presented to a legacy dispatcher. It is also that attempt's controller. */
export class ToLegacy extends Translation<Required<Handler>> implements LegacyHandler, Controller {
  private paused = false
  private abortRequest: ((reason: unknown) => void) | undefined
  private resumeResponse: (() => void) | undefined

  onConnect(abort: (reason: unknown) => void, context: unknown): void {
    startLegacyRequest(abort, (safeAbort) => {
      this.abortRequest = safeAbort
      this.target.onRequestStart(this, context)
    })
  }

  onHeaders(status: number, rawHeaders: unknown, resume: () => void, statusText: string | undefined): boolean {
    this.resumeResponse = resume
    this.target.onResponseStart(this, status, rawHeaders, statusText)
    return !this.paused
  }

  onData(chunk: Uint8Array): boolean {
    this.target.onResponseData(this, chunk)
    return !this.paused
  }

  onComplete(rawTrailers: unknown): void {
    this.target.onResponseEnd(this, rawTrailers)
  }

  onError(error: unknown): void {
    this.target.onResponseError(this, error)
  }

  abort(reason: unknown): void {
    this.abortRequest?.(reason)
  }

  pause(): void {
    this.paused = true
  }

  resume(): void {
    if (!this.paused) return
    this.paused = false
    this.resumeResponse?.()
  }
}
