import type { HeaderSource } from '../base/headers.js'
import type { Attempt } from '../call/attempt.js'

/** Timeouts that the call site or the client already sets. Each replaces our default for its phase. */
export interface ClientLimits {
  readonly connect?: boolean
  /** Its length, or `Infinity` if the user turned the client's own timer off. */
  readonly attemptMs?: number | undefined
  readonly idle?: boolean
  /** One budget for all attempts: no retry starts past it. */
  readonly budgetMs?: number
}

/**
 * One call as its adapter presents it to the core: what the request is, and how to act on each verdict.
 * Facts travel the other way, through the methods of `Attempt` and through `Call.abort`.
 *
 * `Leg` is whatever the adapter keeps for one attempt.
 */
export interface Exchange<Leg = unknown> {
  /** In upper case. */
  readonly method: string
  /** Normalised. */
  readonly origin: string
  readonly limits?: ClientLimits | undefined
  /** `outer-layer`: a retry loop around this call owns the retries. `disabled`: the call site forbids them. */
  readonly veto?: 'outer-layer' | 'disabled' | undefined
  /** No header that we add would reach a server, so a key of ours would protect nothing. */
  readonly headerless?: boolean
  /** The call site says that repeating this request is not safe, whatever its method. */
  readonly idempotent?: false | undefined
  /** The request repeats an earlier call, whose outcome is unknown and which had this key. */
  readonly earlierKey?: string | undefined
  path(): string
  url(): string
  /** `name` is in lower case. */
  header(name: string): string | undefined
  headers(): HeaderSource
  /** Whether the same body can be sent once more. `concurrently`: while an attempt is still using it. */
  replayable(concurrently: boolean): boolean

  /** Put the attempt on the wire. A response is held back from the caller until `deliver` or `discard`. */
  send(attempt: Attempt<Leg>): void
  /** Read up to 64 KiB of a held response, without taking it from the caller. */
  readText(attempt: Attempt<Leg>): Promise<string>
  /** Give the caller this response, then report the rest of its body. */
  deliver(attempt: Attempt<Leg>): void
  /** Stop the attempt and free what it holds. Called at most once for each, perhaps before `send`. */
  discard(attempt: Attempt<Leg>, reason: unknown): void
  /** Give the caller this error, or break the body that they are reading with it. */
  fail(error: unknown): void
  /** The call is over: free everything. Always the last verdict. */
  close(): void
}
