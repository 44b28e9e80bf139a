import { type AttemptReporter, type ClientAttempt, type Outgoing, textOf } from '@forbear/core/internal'
import type { GotError } from './protocol.js'

/** Ends an attempt's native request in such a way that got fails it with `error`. */
export type Stop = (error: Error) => void

/** What an attempt needs of its call. */
export interface AttemptOwner {
  /** Whether got is already ending the current request, so that we must not. */
  readonly leftToGot: boolean
  send(attempt: GotAttempt): void
  deliver(): void
  heldText(): Promise<string>
}

/** One attempt. got makes the request, so this only passes the core's orders on, and knows how to stop it. */
export class GotAttempt implements ClientAttempt {
  /** Replaced as the request moves on, from a cache or a handshake to a socket. */
  stop: Stop | undefined
  /** Set if got has read a failed response to its end, and thrown on it. */
  httpError: GotError | undefined
  private cancelledWith: Error | undefined

  constructor(
    private readonly owner: AttemptOwner,
    readonly outgoing: Outgoing,
    readonly report: AttemptReporter,
  ) {}

  get live(): boolean {
    return this.report.state === 'live'
  }

  /** For a request of this attempt's that is no longer wanted. */
  get stopError(): Error {
    return this.cancelledWith ?? new Error('The attempt was abandoned')
  }

  send(): void {
    this.owner.send(this)
  }

  peek(): Promise<string> {
    return this.httpError ? textOf(this.httpError.response?.rawBody) : this.owner.heldText()
  }

  deliver(): void {
    this.owner.deliver()
  }

  cancel(reason: unknown): void {
    if (reason instanceof Error) this.cancelledWith = reason
    if (!this.owner.leftToGot) this.stop?.(this.stopError)
  }
}
