import { Timer } from '../base/clock.js'
import { isSafeMethod } from '../base/methods.js'
import { Admission, type AdmissionOwner } from './admission.js'
import type { Attempt } from './attempt.js'
import { whyNoRetry } from './retry-decision.js'

/** A first attempt and the hedge that may join it. The race is decided at the first response head or error. */
export class Race {
  hedge: Attempt | undefined
  private readonly timer: Timer

  private constructor(
    private readonly call: AdmissionOwner,
    private readonly first: Attempt,
    delayMs: number,
  ) {
    this.timer = new Timer(call.clock, this, 'limit')
    this.timer.set(first.startedAt + delayMs)
  }

  /** `undefined` if no feature asks for a hedge, or if two attempts must not run at once. */
  static open(call: AdmissionOwner, first: Attempt): Race | undefined {
    const [hedgeAfterMs] = call.plan.hedgeAfterMs
    if (!hedgeAfterMs || call.isWrite || call.key?.protects) return undefined
    if (!(call.plan.settings.idempotent ?? isSafeMethod(call.request.method))) return undefined
    const delayMs = hedgeAfterMs(first)
    return delayMs === undefined ? undefined : new Race(call, first, delayMs)
  }

  onTimer(now: number): void {
    const { call } = this
    const { phase } = this.first.wire
    if (phase !== 'connecting' && phase !== 'awaiting') return
    if (!whyNoRetry(call, false) && call.client.replayable(true)) new Admission(call, 'hedge', now, undefined).begin()
  }

  /** `answered` has a response head or an error. Says which attempt is to go on, or `undefined` if no hedge had joined. */
  decide(answered: Attempt): { winner: Attempt; loser: Attempt } | undefined {
    const { first, hedge } = this
    this.close()
    if (!hedge) return undefined
    const { kind, transportFailed } = answered.result ?? {}
    // A hedge counts only if it succeeds. The first attempt also counts with an answer that no retry would change.
    const counts = kind === 'success' || (answered === first && kind === 'permanent' && !transportFailed)
    if (counts !== (answered === hedge)) return { winner: first, loser: hedge }
    // It was at least this slow, and leaving it out would hide the tail.
    if (counts && first.wire.phase === 'awaiting') first.reportLatency(hedge.wire.headersAt, false)
    return { winner: hedge, loser: first }
  }

  close(): void {
    this.timer.clear()
  }
}
