import type { Gate } from './gate.js'
import type { PacerWaiter } from '../features/pacer/pacer.js'
import type { QuotaWaiter } from '../features/quota/quota.js'
import { ForbearError } from '../base/errors.js'
import type { StopReason } from '../contracts/events.js'
import { Timer } from '../base/clock.js'
import type { Call } from './call.js'
import { lastStartOf } from './limits.js'
import { obstacleTo, outOfTime, type RetryPlan } from './retry-decision.js'

/** What the attempt is passing, or last passed. */
type Stage = 'backoff' | 'quota' | 'pacer' | 'over'

/** Takes the next attempt through the controls that can delay or refuse it: backoff, quota, pacer, then breaker. */
export class Admission implements QuotaWaiter, PacerWaiter {
  readonly isRetry: boolean
  readonly beganAt: number
  readonly latestAt: number
  readonly cost: number
  readonly followsTimeout: boolean
  readonly maxWaitMs: number
  epoch: number | undefined
  /** The breaker's, to be handed back with the attempt's result. */
  permit: number | undefined
  private stage: Stage = 'backoff'
  private gate: Gate<this> | undefined
  private queued = false
  private paid = false
  private readonly timer: Timer

  constructor(
    private readonly call: Call,
    private readonly plan: RetryPlan | undefined,
  ) {
    const { quota, rateLimit } = call.settings
    this.isRetry = plan !== undefined
    this.beganAt = plan ? call.engine.clock.now() : call.startedAt
    this.latestAt = plan?.latestAt ?? Math.min(this.beganAt + rateLimit.maxWaitMs, lastStartOf(call))
    this.cost = plan && quota.on ? plan.cost : 0
    this.followsTimeout = plan?.followsTimeout ?? false
    this.maxWaitMs = quota.maxWaitMs
    this.timer = new Timer(call.engine.clock, this, 'wait')
  }

  backOff(): void {
    this.call.engine.waiting.add(this)
    this.timer.set(this.beganAt + (this.plan?.delayMs ?? 0))
  }

  /** Moves on to the next control. */
  go(free = false): void {
    const { origin, settings, engine } = this.call
    if (this.stage === 'over') return
    if (this.stage === 'quota') this.paid = !free
    this.stopWaiting()
    const now = engine.clock.now()
    const obstacle = this.obstacle(now)
    if (obstacle) return this.refuse(obstacle)

    if (this.stage === 'backoff' && this.cost > 0) return this.enter('quota', origin.quota, now)
    if (this.stage !== 'pacer' && settings.rateLimit.on !== false) {
      const pacer = origin.pacer(settings)
      if (pacer.holds(this.plan?.kind === 'throttle', settings.rateLimit.on === true, now))
        return this.enter('pacer', pacer, now)
    }
    // The breaker is asked last, so that a probe's place is never held by an attempt that is still queued.
    if (settings.breaker.on) {
      this.permit = origin.breaker.admit(settings.breaker, now)
      if (this.permit === undefined) return this.refuse('circuit-open')
      if (this.call.ended) return origin.breaker.report(this.permit, 'unknown', settings.breaker, now)
    }
    this.stage = 'over'
    this.call.inContext(() => this.call.launch(this, now))
  }

  wait(until: number): boolean {
    const { engine } = this.call
    if (!this.queued && engine.queuesAreFull) this.refuse('overflow')
    if (this.stage === 'over') return false
    if (!this.queued) engine.queued++
    this.queued = true
    engine.waiting.add(this)
    this.timer.set(until)
    return true
  }

  refuse(reason: StopReason): void {
    if (this.stage === 'over') return
    this.cancel()
    if (this.isRetry) this.call.stop(reason)
    else this.call.fail(refusalError(reason, this.call.request.origin), reason)
  }

  cancel(): void {
    if (this.stage === 'over') return
    const { gate } = this
    this.stage = 'over'
    this.stopWaiting()
    gate?.leave(this, false)
    if (this.paid) this.call.origin.quota.giveBack(this.cost)
  }

  onTimer(): void {
    if (this.stage === 'backoff') return this.go()
    this.gate?.leave(this, true)
    this.refuse(this.stage === 'quota' ? 'quota' : 'rate-limited')
  }

  /** Much can change during a wait: retries switched off, a body grown past its limit, a circuit opened. */
  private obstacle(now: number): StopReason | undefined {
    const { call } = this
    if (call.settings.breaker.on && call.origin.breaker.openAt(now)) return 'circuit-open'
    if (!this.isRetry) return undefined
    return now >= this.latestAt ? outOfTime(call, this.latestAt) : obstacleTo(call, true)
  }

  private enter(stage: Stage, gate: Gate<this>, now: number): void {
    this.stage = stage
    this.gate = gate
    gate.enter(this, now)
  }

  private stopWaiting(): void {
    const { engine } = this.call
    if (this.queued) engine.queued--
    if (this.queued || this.isRetry) engine.waiting.delete(this)
    this.queued = false
    this.gate = undefined
    this.timer.clear()
  }
}

function refusalError(reason: StopReason, origin: string): ForbearError {
  return reason === 'circuit-open'
    ? new ForbearError(`Not sent: the circuit for ${origin} is open; see breaker`, { code: 'FORBEAR_CIRCUIT_OPEN' })
    : new ForbearError(`Not sent: too many calls are waiting for ${origin}; see rateLimit.maxWaitMs`, {
        code: 'FORBEAR_RATE_LIMITED',
      })
}
