import type { WaitReason } from '../../contracts/events.js'
import type { Permit, QueuePlace, Waiter } from '../../contracts/gate.js'
import type { AttemptResult } from '../../rules/attempt-result.js'
import type { Held } from './holds.js'
import { type Patience, RECHECK_MS } from './patience.js'
import type { Quota } from './quota.js'
import type { Payment, QuotaWaiter } from './waiter.js'

/** One retry's way through a quota: perhaps a hold, then its place in the queue, then the receipt for what it paid. */
export class Ticket implements Held, QuotaWaiter, QueuePlace, Permit {
  reason: WaitReason = 'quota'
  payment: Payment | undefined
  /** Since when its wait has not yet been counted against its patience. */
  private waitingSince = 0
  private patienceEndsAt: number | undefined
  private hasEarned = false
  private readonly isResume: boolean

  constructor(
    private readonly quota: Quota,
    private readonly waiter: Waiter,
    private readonly patience: Patience,
    readonly cost: number,
    private readonly mayResume: boolean,
  ) {
    // Only a resume follows a success.
    this.isResume = waiter.call.stopReason === 'success'
  }

  get sentAt(): number {
    return this.patience.lastSentAt
  }

  get latestAt(): number {
    return this.waiter.latestAt
  }

  get attemptLimitMs(): number {
    return this.waiter.call.attemptLimitMs
  }

  get followsTimeout(): boolean {
    const failure = this.waiter.retry?.after
    return failure?.kind === 'transient' && failure.timedOut
  }

  /** A hold only delays: it ends in time for the retry to go. */
  begin(holdUntil: number, now: number): void {
    this.waitingSince = now
    const until = Math.min(holdUntil, (now + this.latestAt) / 2)
    if (until <= now) return this.pay(now)
    this.reason = 'hold'
    this.quota.holds.add(this)
    if (!this.waiter.wait(until, this)) this.quota.holds.delete(this)
  }

  /** Through its timer, so that no attempt starts from inside another call's result. */
  release(now: number): void {
    this.waiter.wait(now, this)
  }

  waitsUntil(shortSince: number, now: number): number {
    const endsAt = (this.patienceEndsAt ??= this.patience.endsAt(shortSince, this.waitingSince))
    const until = endsAt <= now && this.patience.outstays(endsAt, this.followsTimeout, now) ? now + RECHECK_MS : endsAt
    return Math.min(until, this.latestAt)
  }

  wait(until: number): boolean {
    return this.waiter.wait(until, this)
  }

  go(payment: Payment, now: number): void {
    this.payment = payment
    this.countWait(now)
    this.waiter.pass(this)
  }

  refuse(): void {
    this.waiter.refuse('quota')
  }

  leave(): void {
    this.quota.holds.delete(this)
    this.quota.leave(this)
  }

  timeUp(now: number): void {
    if (this.reason === 'hold') this.pay(now)
    else this.quota.timeUp(this, now)
  }

  onUnused(): void {
    if (this.payment === 'paid') this.quota.giveBack(this.cost)
  }

  onResult({ health }: AttemptResult, now: number): void {
    this.hasEarned = health === 'ok'
    if (this.hasEarned) this.quota.earn(this.payment === 'ramp' ? 0 : this.cost, now)
  }

  /**
   * A retry earns at its head. If that stood, a server that sends only heads, or ignores ranges, would get every resume
   * for free. A resume that has brought bytes keeps what it earned, and is told by its call's retries having been restored.
   */
  onEnd(broke: boolean): void {
    const { stopReason, retries } = this.waiter.call
    const failed = (broke && this.mayResume) || (this.isResume && stopReason === 'permanent')
    if (failed && this.hasEarned && retries > 0) this.quota.unearn(this.cost)
  }

  private pay(now: number): void {
    this.quota.holds.delete(this)
    this.reason = 'quota'
    this.countWait(now)
    if (this.cost > 0) this.quota.enter(this, now)
    else this.go('paid', now)
  }

  private countWait(now: number): void {
    this.patience.waited(now - this.waitingSince)
    this.waitingSince = now
  }
}
