// The recorder sees every request that leaves the process. An adapter claims those of the calls that it observes, and
// the rest are counted as having gone past forbear.

import { processWide } from '../base/slots.js'

interface Claims {
  readonly requests: WeakSet<object>
  /** undici shows a handler no request, but sends one's headers straight after it starts that handler. */
  nextFromUndici: boolean
}

let shared: Claims | undefined

export function claims(): Claims {
  return (shared ??= processWide('claims', () => ({ requests: new WeakSet(), nextFromUndici: false })))
}

/** For a `ClientRequest` of node:http, in the tick in which it was made. */
export function claimRequest(request: object): void {
  claims().requests.add(request)
}

/** For the moment at which undici starts a request's handler. */
export function claimNextUndiciRequest(): void {
  claims().nextFromUndici = true
}
