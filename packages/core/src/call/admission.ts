import { Timer } from '../base/clock.js'
import type { StopReason, WaitReason } from '../contracts/events.js'
import type { Gate, Permit, QueuePlace, Waiter } from '../contracts/gate.js'
import type { PlannedRetry, Purpose } from '../contracts/views.js'
import type { CallFacts } from './call-facts.js'
import { emitWait } from './events.js'
import { outOfTime, whyNoRetry } from './retry-decision.js'

/** An attempt's leave to go. */
export interface Admitted {
  readonly purpose: Purpose
  readonly beganAt: number
  readonly permits: readonly Permit[]
}

/** The call, as its admissions see it. Each tells it one of these, unless it is cancelled first. */
export interface AdmissionOwner extends CallFacts {
  onAdmitted(admitted: Admitted, now: number): void
  /** `gate` is the one that it had come to, if any. */
  onRefused(purpose: Purpose, reason: StopReason, gate: Gate | undefined): void
}

/** Takes an attempt that is yet to be made through its backoff, and then through each gate in turn. */
export class Admission implements Waiter, Admitted {
  readonly latestAt: number
  readonly permits: Permit[] = []
  private readonly gates: readonly Gate[]
  private readonly timer: Timer
  /** The gate that it is at. */
  private index = -1
  private place: QueuePlace | undefined
  private waitsFor: WaitReason | undefined
  private over = false

  constructor(
    readonly call: AdmissionOwner,
    readonly purpose: Purpose,
    readonly beganAt: number,
    readonly retry: PlannedRetry | undefined = undefined,
  ) {
    this.latestAt = retry?.latestAt ?? call.lastStartAt
    this.gates = call.plan.gates[purpose]
    this.timer = new Timer(call.shared.clock, this, 'wait')
  }

  begin(): void {
    if (!this.retry) return this.pass()
    this.call.shared.waiting.add(this)
    this.timer.set(this.beganAt + this.retry.delayMs)
  }

  pass(permit?: Permit): void {
    if (this.over) return permit?.onUnused?.()
    if (permit) this.permits.push(permit)
    this.stopWaiting()
    const { call } = this
    const now = call.shared.clock.now()
    const gate = this.gates[++this.index]
    const obstacle = this.refusalAhead(now) ?? this.obstacleToRetry(now)
    if (obstacle) return this.refuse(obstacle)
    if (gate) return gate.enter(this, now)
    this.over = true
    call.inContext(() => call.onAdmitted(this, now))
  }

  wait(until: number, place: QueuePlace): boolean {
    const { shared } = this.call
    // A hedge that had to wait would be too late to help.
    if (this.purpose === 'hedge' || (!this.place && shared.queuesAreFull)) this.refuse('overflow')
    if (this.over) return false
    if (!this.place) shared.queued++
    this.place = place
    shared.waiting.add(this)
    this.timer.set(until)
    if (place.reason !== this.waitsFor) emitWait(this.call, (this.waitsFor = place.reason))
    return !this.over
  }

  refuse(reason: StopReason): void {
    if (this.over) return
    this.cancel()
    this.call.onRefused(this.purpose, reason, this.gates[this.index])
  }

  cancel(): void {
    if (this.over) return
    const { place } = this
    this.over = true
    this.stopWaiting()
    place?.leave()
    for (const permit of this.permits) permit.onUnused?.()
  }

  onTimer(now: number): void {
    if (this.place) this.place.timeUp(now)
    else this.pass()
  }

  /** Skips ahead to a later gate that is certain to refuse, so that the attempt does not wait for nothing. */
  private refusalAhead(now: number): StopReason | undefined {
    for (let later = this.index + 1; later < this.gates.length; later++) {
      const refusal = this.gates[later]?.wouldRefuse?.(this.call, this.retry?.after, now)
      if (refusal) this.index = later
      if (refusal) return refusal
    }
    return undefined
  }

  /** Much can change during a wait: retries switched off, a body grown past its limit, a timer that fired late. */
  private obstacleToRetry(now: number): StopReason | undefined {
    if (!this.retry) return undefined
    return now >= this.latestAt
      ? outOfTime(this.call, this.latestAt)
      : whyNoRetry(this.call, this.retry.after.applied === 'no')
  }

  private stopWaiting(): void {
    const { shared } = this.call
    if (this.place) shared.queued--
    if (this.place || this.retry) shared.waiting.delete(this)
    this.place = undefined
    this.timer.clear()
  }
}
