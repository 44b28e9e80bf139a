import type { Attempt } from '../call/attempt.js'
import type { Call } from '../call/call.js'
import { linkOutcome } from './outcome.js'

/** What a promise-based client made of one attempt. */
export interface PromiseLeg {
  /** Whether the client rejected. `result` is then its error, which may carry a response. */
  rejected: boolean
  result: unknown
}

/** The part of an abort signal that we use. */
export interface SignalLike {
  readonly aborted: boolean
  readonly reason?: unknown
  addEventListener?: (type: 'abort', listener: () => void) => void
  removeEventListener?: (type: 'abort', listener: () => void) => void
}

/**
 * The verdicts for clients whose attempt is a promise. The caller's promise follows the call, not any attempt,
 * so it settles on a timeout or an abort even if the attempt never does.
 */
export abstract class Driver<Result, Leg extends PromiseLeg> {
  protected call!: Call
  private resolve!: (result: Result) => void
  protected reject!: (error: unknown) => void
  private signal: SignalLike | undefined
  private onAbort: (() => void) | undefined

  /** Starts the attempt, and sets its `leg`. */
  protected abstract perform(attempt: Attempt<Leg>): unknown
  /** Reports a settled attempt to the core. It may have been discarded long before. */
  protected abstract report(attempt: Attempt<Leg>, leg: Leg): void

  protected run(call: Call, signal: SignalLike | undefined): Promise<Result> {
    this.call = call
    const promise = new Promise<Result>((resolve, reject) => {
      this.resolve = resolve
      this.reject = reject
    })
    if (signal?.aborted) {
      call.abort(signal.reason)
    } else if (signal) {
      this.signal = signal
      signal.addEventListener?.('abort', (this.onAbort = () => call.abort(signal.reason)))
    }
    call.start()
    return promise
  }

  send(attempt: Attempt<Leg>): void {
    const settle = (rejected: boolean, result: unknown): void => {
      const { leg } = attempt
      if (!leg) return attempt.failed(result)
      leg.rejected = rejected
      leg.result = result
      this.report(attempt, leg)
    }
    try {
      Promise.resolve(this.perform(attempt)).then(
        (result) => settle(false, result),
        (error: unknown) => settle(true, error),
      )
    } catch (error) {
      settle(true, error)
    }
  }

  deliver(attempt: Attempt<Leg>): void {
    const { rejected, result } = attempt.leg as Leg
    linkOutcome(result, this.call)
    if (rejected) this.reject(result)
    else this.resolve(result as Result)
  }

  close(): void {
    if (this.onAbort) this.signal?.removeEventListener?.('abort', this.onAbort)
  }
}
