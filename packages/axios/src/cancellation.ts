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
  private listener: ((event: { type: 'abort' }) => void) | undefined

  get signal(): object {
    return this
  }

  addEventListener(_type: string, listener: (event: { type: 'abort' }) => void): void {
    this.listener = listener
  }

  removeEventListener(): void {
    this.listener = undefined
  }

  abort(): void {
    this.aborted = true
    this.listener?.({ type: 'abort' })
  }
}
