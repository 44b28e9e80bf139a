// For clients whose attempt is a promise. The caller's promise follows the call, not any attempt, so it settles on a
// timeout or an abort even if the attempt never does.

import type { AttemptReporter, CallHandle } from '../contracts/client.js'
import { linkOutcome } from './outcome.js'

const ignore = (): void => {}

/** The part of an abort signal that we use. */
export interface SignalLike {
  readonly aborted: boolean
  readonly reason?: unknown
  addEventListener?: (type: 'abort', listener: () => void) => void
  removeEventListener?: (type: 'abort', listener: () => void) => void
}

/** The half of a `ClientCall` that owns the caller's promise and listens to the caller's signal. */
export abstract class PromiseCall<Result> {
  call!: CallHandle
  protected reject!: (error: unknown) => void
  private resolve!: (result: Result) => void
  private signal: SignalLike | undefined
  private onAbort: (() => void) | undefined

  /** Gives the caller what the delivered attempt came to. */
  settle(rejected: boolean, result: unknown): void {
    linkOutcome(result, this.call)
    if (rejected) this.reject(result)
    else this.resolve(result as Result)
    // These hold the result, and `fetch` frees the connection of an unread response only once that has been collected.
    this.resolve = this.reject = ignore
  }

  close(): void {
    if (this.onAbort) this.signal?.removeEventListener?.('abort', this.onAbort)
  }

  protected run(call: CallHandle, signal: SignalLike | undefined): Promise<Result> {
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
}

/** The half of a `ClientAttempt` that waits for the client's promise, and keeps what came of it until `deliver`. */
export abstract class PromiseAttempt {
  /** Whether the client rejected. `result` is then its error, which may carry a response. */
  protected rejected = false
  protected result: unknown

  constructor(private readonly owner: Pick<PromiseCall<unknown>, 'settle'>) {}

  /** Starts the client's work. */
  protected abstract perform(): unknown
  /** Reports `result` to the core. The attempt may have been cancelled long before. */
  protected abstract onSettled(): void

  send(): void {
    this.start()
  }

  /**
   * `send`, for an upload over node:http that has waited. A wait may end in a timer, and a piped body then flows before
   * any microtask. A proxy agent builds the head again in a microtask, and if a write came first, that head is sent a
   * second time, inside the body.
   */
  protected sendFromMicrotask(report: AttemptReporter): void {
    queueMicrotask(() => report.state === 'live' && this.start())
  }

  private start(): void {
    const settle = (rejected: boolean, result: unknown): void => {
      this.rejected = rejected
      this.result = result
      this.onSettled()
    }
    try {
      Promise.resolve(this.perform()).then(
        (result) => settle(false, result),
        (error: unknown) => settle(true, error),
      )
    } catch (error) {
      settle(true, error)
    }
  }

  deliver(): void {
    this.owner.settle(this.rejected, this.result)
  }
}
