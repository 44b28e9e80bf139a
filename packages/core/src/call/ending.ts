// Who is told that a call has stopped trying, and then that it is over.

import type { Outcome, StopReason } from '../contracts/events.js'
import type { Attempt } from './attempt.js'
import type { CallFacts } from './call-facts.js'
import { emitObserved, emitOutcome } from './events.js'
import type { SettlingLink } from './outcome-link.js'

/** Stop reasons that mean "enough retries have been made or refused", as opposed to "none would have helped". */
const REFUSALS: readonly StopReason[] = ['quota', 'overflow', 'circuit-open']

interface EndingCall extends CallFacts {
  readonly link: SettlingLink
  readonly observeOnly: boolean
  /** Set if its body was resumed. The caller's status is then that of `first`, whichever attempt came last. */
  readonly resumption: { readonly first: Attempt } | undefined
  outcome(): Outcome
}

/** Also tells the request being served if this failure has had its retries, so that callers further up add none. */
export function reportStop(call: EndingCall, last: Attempt | undefined, error: unknown): void {
  const { ambient, stopReason = 'aborted', retries } = call
  const spent = retries > 0 || REFUSALS.includes(stopReason) || last?.result?.serverSaysRetry === false
  if (ambient?.serving && spent && stopReason !== 'aborted' && !call.observeOnly) ambient.serving.spent = true
  emitOutcome(call, 'call:stop', call.resumption?.first ?? last, error)
}

export function reportEnd(call: EndingCall, last: Attempt | undefined, error: unknown): void {
  call.link.settle()
  emitOutcome(call, 'call:end', call.resumption?.first ?? last, error)
  if (call.observeOnly) emitObserved(call, last, error)
}
