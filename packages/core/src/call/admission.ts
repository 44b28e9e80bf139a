import { Timer } from '../base/clock.js'
import type { StopReason, WaitReason } from '../contracts/events.js'
import type { Gate, Permit, QueuePlace, Waiter } from '../contracts/gate.js'
import type { OriginView, PlannedRetry, Purpose } from '../contracts/views.js'
import type { CallFacts, PooledOrigin } from './call-facts.js'
import { chooseOrigin, tieOf } from './destination.js'
import { emitWait } from './events.js'
import { outOfTime, whyNoRetry } from './retry-decision.js'
import type { QueueKind } from './shared-state.js'

/** An attempt's leave to go. */
export interface Admitted {
  readonly purpose: Purpose
  readonly beganAt: number
  readonly origin: PooledOrigin
  readonly permits: readonly Permit[]
}

/** The call, as its admissions see it. Each tells it one of these, unless it is cancelled first. */
export interface AdmissionOwner extends CallFacts {
  onAdmitted(admitted: Admitted, now: number): void
  /** `gate` is the one that it had come to, if any. */
  onRefused(purpose: Purpose, reason: StopReason, gate: Gate | undefined): void
  fail(error: unknown, reason: 'hook-error'): void
}

/** Takes an attempt that is yet to be made through its backoff, and then through each gate in turn. */
export class Admission implements Waiter, Admitted {
  readonly permits: Permit[] = []
  private readonly gates: readonly Gate[]
  private readonly timer: Timer
  /** The gate that it is at. */
  private index = -1
  private place: QueuePlace | undefined
  private chosen: PooledOrigin | undefined
  private waitsFor: WaitReason | undefined
  /** The gate at which it last had to wait. */
  private waitedAt: number | undefined
  /** Since when it has been at a gate whose wait `retry.maxElapsedMs` does not count. */
  private waivedSince: number | undefined
  private waivedMs = 0
  private over = false

  constructor(
    readonly call: AdmissionOwner,
    readonly purpose: Purpose,
    readonly beganAt: number,
    readonly retry: PlannedRetry | undefined,
  ) {
    this.gates = call.plan.gates[purpose]
    this.timer = new Timer(call.clock, this, 'wait')
  }

  /** The client's own budget has not begun to run for a first attempt. */
  get latestAt(): number {
    const { call, retry } = this
    if (retry && this.waivedSince === undefined) return Math.min(retry.latestAt + this.waivedMs, call.lastStartAt)
    if (this.purpose !== 'first') return call.lastStartAt
    return Math.min(call.deadlineAt, call.shared.clock.now() + (call.client.limits?.budgetMs ?? Infinity))
  }

  get origin(): PooledOrigin {
    return this.chosen ?? this.call.origin
  }

  get tiedTo(): OriginView | undefined {
    return tieOf(this.call)
  }

  canWait(place: QueuePlace): boolean {
    return this.purpose !== 'hedge' && (this.place !== undefined || this.call.shared.hasRoomToQueue(this.kindOf(place)))
  }

  begin(): void {
    if (!this.retry) return this.advance()
    this.call.shared.waiting.add(this)
    this.timer.set(this.beganAt + this.retry.delayMs)
  }

  chooseOrigin(hasRoom: (origin: OriginView) => boolean): boolean {
    this.chosen ??= chooseOrigin(this.call, hasRoom, this.call.shared.clock.now())
    return this.chosen !== undefined
  }

  waiveElapsedLimit(): void {
    if (this.retry) this.waivedSince = this.call.shared.clock.now()
  }

  pass(permit?: Permit): void {
    if (this.over) return permit?.onUnused?.()
    if (permit) this.permits.push(permit)
    this.advance()
  }

  fail(error: unknown): void {
    this.atHome(() => this.over || this.call.fail(error, 'hook-error'))
  }

  /** On to the next gate, or out. */
  private advance(): void {
    const { call, place } = this
    this.stopWaiting()
    // It may be another call's work that has moved the queue.
    if (place && call.home) return call.home.run(() => this.pass())
    const now = call.shared.clock.now()
    if (this.waivedSince !== undefined) this.waivedMs += now - this.waivedSince
    this.waivedSince = undefined
    if (this.waitedAt === this.index && this.hasLapsed(now)) return this.startOver()
    const gate = this.gates[++this.index]
    const obstacle = this.refusalAhead(now) ?? this.obstacle(now)
    if (obstacle) return this.refuse(obstacle)
    if (gate) return gate.enter(this, now)
    this.over = true
    call.inContext(() => call.onAdmitted(this, now))
  }

  wait(until: number, place: QueuePlace): boolean {
    const { shared } = this.call
    if (!this.canWait(place)) this.refuse('overflow')
    if (this.over) return false
    if (!this.place) shared.queued[this.kindOf(place)]++
    this.place = place
    this.waitedAt = this.index
    shared.waiting.add(this)
    this.timer.set(Math.min(until, this.call.deadlineAt))
    if (place.reason !== this.waitsFor) emitWait(this.call, (this.waitsFor = place.reason))
    return !this.over
  }

  refuse(reason: StopReason): void {
    if (this.over) return
    this.cancel()
    this.atHome(() => this.call.onRefused(this.purpose, reason, this.gates[this.index]))
  }

  cancel(): void {
    if (this.over) return
    const { place } = this
    this.over = true
    this.stopWaiting()
    place?.leave()
    this.giveBackPermits()
  }

  onTimer(now: number): void {
    if (!this.retry && now >= this.call.deadlineAt) this.refuse('deadline')
    else if (this.place) this.place.timeUp(now)
    else this.advance()
  }

  /** Asks the gates ahead of the one that it has just passed. */
  private hasLapsed(now: number): boolean {
    return this.gates.some((gate, index) => index < this.index && gate.hasLapsed?.(this, now))
  }

  private startOver(): void {
    this.index = -1
    this.chosen = this.waitedAt = this.waitsFor = undefined
    this.giveBackPermits()
    if (!this.over) this.advance()
  }

  private giveBackPermits(): void {
    for (const permit of this.permits.splice(0)) permit.onUnused?.()
  }

  private kindOf({ takesBatches }: QueuePlace): QueueKind {
    return takesBatches && this.purpose === 'first' ? 'batch' : 'other'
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
  private obstacle(now: number): StopReason | undefined {
    if (now >= this.call.deadlineAt) return 'deadline'
    if (this.purpose === 'resend') return this.call.replayable ? undefined : 'unreplayable'
    if (!this.retry) return undefined
    return now >= this.latestAt
      ? outOfTime(this.call, this.latestAt)
      : whyNoRetry(this.call, this.retry.after.applied === 'no')
  }

  private atHome(job: () => unknown): void {
    if (this.call.home) this.call.home.run(job)
    else job()
  }

  private stopWaiting(): void {
    const { shared } = this.call
    if (this.place) shared.queued[this.kindOf(this.place)]--
    if (this.place || this.retry) shared.waiting.delete(this)
    this.place = undefined
    this.timer.clear()
  }
}
