/** What `policy.execute` gives its operation. */
export interface ExecuteContext {
  /** Aborts when this attempt times out, loses to a hedge, or the call is aborted. */
  readonly signal: AbortSignal
  /** Counts from 1. */
  readonly attempt: number
  /** Only with `failover`: where this attempt is to go. It is the call's `name`, or one of `failover.origins`. */
  readonly origin?: string
}

/** A signal costs more than all the rest of a call, so it is made only for operations that ask. */
export class LazyContext implements ExecuteContext {
  /** An own property, so that it survives a spread, but with one getter for all, which keeps the object fast. */
  static readonly #signal = {
    enumerable: true,
    get(this: LazyContext): AbortSignal {
      return this.#controller.signal
    },
  }
  declare readonly signal: AbortSignal
  declare readonly origin?: string
  readonly #controller: AbortController

  constructor(
    readonly attempt: number,
    controller: AbortController,
    origin: string | undefined,
  ) {
    if (origin !== undefined) this.origin = origin
    this.#controller = controller
    Object.defineProperty(this, 'signal', LazyContext.#signal)
  }
}
