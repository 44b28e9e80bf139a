import { isObject } from '@forbear/core/internal'
import type { AdapterKind } from './transport.js'

/** Ends one attempt. */
export interface Cancellation {
  readonly signal: object
  abort(reason?: unknown): void
}

export function cancellationFor(kind: AdapterKind): Cancellation {
  return kind === 'http' ? new PlainSignal() : new AbortController()
}

/** All that the http adapter asks of a signal. On Node 20 a real one costs as much as the rest of our work on a call. */
class PlainSignal implements Cancellation {
  aborted = false
  private listener: ((event: unknown) => void) | undefined

  get signal(): object {
    return this
  }

  addEventListener(_type: string, listener: (event: unknown) => void): void {
    this.listener = listener
  }

  removeEventListener(): void {
    this.listener = undefined
  }

  abort(reason?: unknown): void {
    this.aborted = true
    // The adapter has one listener for signals and CancelTokens, and passes a token's reason on as it is.
    this.listener?.(isObject(reason) && reason.__CANCEL__ ? reason : { type: 'abort' })
  }
}
