import { isSafeMethod } from '../base/methods.js'
import { Timer } from '../base/clock.js'
import { Attempt } from './attempt.js'
import { learnCancellation } from './feedback.js'
import { prepare } from './preparation.js'
import { reportHedge } from './events.js'
import { obstacleTo } from './retry-decision.js'

const HEDGE_COST = 1

/** A first attempt and the hedge that may join it. The race is decided at the first response head or error. */
export class Race {
  private hedge: Attempt | undefined
  private readonly timer: Timer

  private constructor(
    private readonly first: Attempt,
    delayMs: number,
  ) {
    this.timer = new Timer(first.call.engine.clock, this, 'limit')
    this.timer.set(first.startedAt + delayMs)
  }

  /** `undefined` if the call must not be hedged, or if too little is known yet of what slow means. */
  static open(first: Attempt): Race | undefined {
    const { call } = first
    const { idempotent, hedge } = call.settings
    if (!(idempotent ?? isSafeMethod(call.request.method)) || call.write || call.key?.protects) return undefined
    const delayMs =
      hedge.delayMs < Infinity ? hedge.delayMs : call.origin.latency(call.settings).percentile(hedge.percentile)
    return delayMs === undefined ? undefined : new Race(first, delayMs)
  }

  onTimer(now: number): void {
    const { call, phase } = this.first
    const { origin, settings } = call
    if (phase !== 'connecting' && phase !== 'awaiting') return
    if (obstacleTo(call, true) || !call.exchange.replayable(true)) return
    // An origin that is failing or throttling needs less load, not more.
    const strained =
      (settings.breaker.on && !origin.breaker.closed) ||
      (settings.rateLimit.on !== false && origin.pacer(settings).holds(true, true, now))
    if (strained || !origin.hedgeBudget.take(HEDGE_COST, now)) return reportHedge(call, 'refused')
    const hedge = (this.hedge = new Attempt(call, undefined, now))
    hedge.hedge = true
    call.inContext(() => prepare(hedge))
  }

  /** `attempt` has a response head or an error. The one that is to go on becomes the call's current attempt. */
  decide(attempt: Attempt): void {
    const { first, hedge } = this
    const { call } = first
    this.timer.clear()
    call.race = undefined
    if (!hedge) return
    // A hedge counts only if it succeeds. The first attempt also counts with an answer that no retry would change.
    const stands = attempt.kind === undefined || (attempt === first && !first.broken && first.kind === 'permanent')
    const hedgeGoesOn = stands === (attempt === hedge)
    call.current = hedgeGoesOn ? hedge : first
    if (stands && hedgeGoesOn) {
      call.origin.hedgeBudget.deposit(HEDGE_COST, hedge.progressAt)
      learnCancellation(first, hedge.progressAt)
    }
    const loser = hedgeGoesOn ? first : hedge
    if (loser.hintMs) call.hintedUntil = loser.headedAt + loser.hintMs
    loser.drop(loser.error)
    // A hedge that goes on only because the first attempt failed has won nothing yet.
    if (hedgeGoesOn && !stands) hedge.inheritsRace = true
    else reportHedge(call, hedgeGoesOn ? 'won' : 'lost')
  }

  cancel(reason: unknown): void {
    this.timer.clear()
    this.first.call.race = undefined
    this.hedge?.drop(reason)
  }
}
