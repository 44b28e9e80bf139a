// Whether the server may have acted on a request. A write is repeated without a key only on proof that it did not.

import { isConnectFailure, isMockedReset, isRefusedStream } from './network-errors.js'

/** How much of an attempt its adapter can watch. One that sees connections sees redirects too. */
export type Sees = 'connections' | 'redirects' | 'nothing'

/** How far a request is known to have come. */
export interface Delivery {
  /** `undefined` until the client has the request. */
  readonly sees: Sees | undefined
  /** It had a connection, or was answered. */
  readonly sent: boolean
  /** Redirects followed. The server has had the request, whatever becomes of a later hop. */
  readonly redirects: number
  /** We made up its failure ourselves. */
  readonly injected: boolean
}

/** For a request that was answered. `refused`: the user says that this status is never sent after acting. */
export function answerProvesUnapplied({ sees, injected, redirects }: Delivery, refused: boolean): boolean {
  if (sees === undefined && injected) return true
  // The answer of a redirect's target says nothing of what the first hop did.
  return refused && redirects === 0 && sees !== 'nothing'
}

/** For a request that failed, or was cancelled, with no answer. */
export function silenceProvesUnapplied(delivery: Delivery, error: unknown, code: string | undefined): boolean {
  const { sees, sent, redirects } = delivery
  if (sees === undefined && !sent) return true
  // Even a refusal proves nothing where it may have come from the target of a redirect.
  if (redirects > 0 || sees === 'nothing') return false
  if (isRefusedStream(error, code)) return true
  if (sent) return false
  return sees === 'connections' ? !isMockedReset(error, code) : isConnectFailure(code)
}
