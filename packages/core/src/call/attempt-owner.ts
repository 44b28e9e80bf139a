import type { JoinableBody } from '../contracts/client.js'
import type { Remainder } from '../contracts/resume.js'
import type { CallFacts } from './call-facts.js'

/** The call, as its attempts see it. These are all the ways in which an attempt can change its course. */
export interface AttemptOwner<Attempt> extends CallFacts {
  /** Set from the first break in the caller's body. Every later attempt asks for the rest of it. */
  readonly resumption: { readonly body: JoinableBody; readonly remainder: Remainder | undefined } | undefined
  isCurrent(attempt: Attempt): boolean
  /** It has a response's head, or an error. */
  onAnswer(attempt: Attempt): void
  /** It has a response that could be delivered, or an error. `final`: the caller already has that response. */
  onSettled(attempt: Attempt, final: boolean): void
  onHookFailure(attempt: Attempt, error: unknown): void
  onDeadline(attempt: Attempt): void
  /** Its held response keeps a connection that other calls need. */
  onBlocksPool(): void
  onBodyEnd(): void
  abort(reason: unknown): void
  /** Its delivered body has broken. It is dropped if a further attempt is to carry that on. */
  onBodyBreak(error: unknown, code: string | undefined): void
  onBodyError(error: unknown, transient: boolean): void
  /** The client's own hooks have left it with this method. */
  onMethod(method: string): void
  /** A test's clock has jumped, and work in flight is not to feel it. */
  onTimeSkipped(attempt: Attempt, ms: number): void
}
