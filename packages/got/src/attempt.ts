import {
  abandonedError,
  type AttemptReporter,
  type ClientAttempt,
  decodedText,
  type Outgoing,
} from '@forbear/core/internal'
import type { GotError, GotResponse } from './protocol.js'

/** Ends an attempt's native request in such a way that got fails it with `error`. */
export type Stop = (error: Error) => void

/** What an attempt needs of its call. */
export interface GotAttemptOwner {
  /** Whether got is already ending the current request, so that we must not. */
  readonly leftToGot: boolean
  send(attempt: GotAttempt): void
  deliver(): void
  heldText(): Promise<string>
  inContext(step: () => void): void
}

/** One attempt. got makes the request, so this only passes the core's orders on, and knows how to stop it. */
export class GotAttempt implements ClientAttempt {
  /** Replaced as the request moves on, from a cache or a handshake to a socket. */
  stop: Stop | undefined
  /** Its body is a stream's, and the rest of it could be asked for without got. */
  resumable = false
  /** Set if got has read the response to its end. */
  private whole: GotResponse | undefined
  private cancelledWith: Error | undefined

  constructor(
    private readonly owner: GotAttemptOwner,
    readonly outgoing: Outgoing,
    readonly report: AttemptReporter,
  ) {}

  get live(): boolean {
    return this.report.state === 'live'
  }

  /** For a request of this attempt's that is no longer wanted. */
  get stopError(): Error {
    return this.cancelledWith ?? abandonedError()
  }

  /** got has read all of a response. `error` is what it threw on account of the status. */
  respondedWhole(response: GotResponse, error?: GotError): void {
    const { report } = this
    this.whole = response
    report.completed()
    report.retain(response.rawBody?.length ?? 0)
    report.responded(response.statusCode, response.headers, error)
  }

  send(): void {
    this.owner.send(this)
  }

  peek(): Promise<string> {
    const { whole } = this
    if (!whole) return this.owner.heldText()
    return decodedText(whole.rawBody ? [whole.rawBody] : [], encodingLeftIn(whole))
  }

  deliver(): void {
    this.owner.deliver()
  }

  cancel(reason: unknown): void {
    if (reason instanceof Error) this.cancelledWith = reason
    // got carries on, hooks and next request included, in the async context in which it hears of the error.
    if (!this.owner.leftToGot) this.owner.inContext(() => this.stop?.(this.stopError))
  }
}

/** The compression of a response's body, if got was told to leave it. */
export function encodingLeftIn({ request, headers }: GotResponse): string | undefined {
  // A response that a hook has made up may have no request.
  return request?.options.decompress === false ? headers['content-encoding'] : undefined
}
