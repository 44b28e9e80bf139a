// A bucket that refuses at once must choose: small, and it is useless in a one-second blip; large, and it feeds an
// outage. This one lets retries wait briefly. A few test the server, and each success hands its token to the next.

import { type Clock, Timer } from '../../base/clock.js'
import { Queue } from '../../base/queue.js'
import { defaults, type Settings } from '../../config/settings.js'
import type { QuotaSnapshot } from '../../contracts/snapshot.js'
import { type Bucket, covers } from './bucket.js'
import { Health } from './health.js'
import { Holds } from './holds.js'
import { Outflow } from './outflow.js'
import { Shortage } from './shortage.js'
import type { Payment, QuotaWaiter } from './waiter.js'

/** With no success for this long, one waiter goes free to see whether the server is back. */
export const PROBE_INTERVAL_MS = 500

/** Pays for retries, and queues those that it cannot pay for yet. */
export class Quota {
  readonly health: Health = new Health()
  readonly holds: Holds = new Holds()
  /** `undefined` without a store. */
  storeAvailable: boolean | undefined
  private readonly unpaid = new Queue<QuotaWaiter>()
  /** Those of them that could be a probe. */
  private readonly probes = new Queue<QuotaWaiter>()
  private readonly cleared = new Outflow()
  /** Waiters whose first try at paying is on its way to the store. */
  private readonly atStore = new Queue<QuotaWaiter>()
  private readonly timer: Timer
  private readonly shortage: Shortage
  /** The last success, probe, or start of a queue. */
  private quietSince = 0
  private askingBucket = false
  private rampIsDue = false
  /** Income that proved unearned. It may have gone straight to a waiter, so it comes out of the next instead. */
  private debt = 0

  constructor(
    private readonly settings: Settings['quota'],
    private readonly bucket: Bucket,
    private readonly clock: Clock,
    onShortage: (active: boolean) => void,
  ) {
    this.timer = new Timer(clock, this, 'wait')
    this.shortage = new Shortage((now) => bucket.level(now) >= settings.capacity / 2, onShortage)
  }

  get length(): number {
    return this.unpaid.size + this.cleared.size
  }

  /** Credits a successful attempt that cost `spent`. Waiters are served first, so the cap wastes none of it. */
  earn(spent: number, now: number): void {
    let income = this.incomeOf(spent)
    const repaid = Math.min(this.debt, income)
    this.debt -= repaid
    income -= repaid
    this.quietSince = now
    if (this.shortage.since === undefined) return this.bucket.deposit(income, now, true)
    for (let waiter = this.nextToPay(); waiter && covers(income, waiter.cost); waiter = this.nextToPay()) {
      income = Math.max(0, income - waiter.cost)
      this.clear(waiter, 'paid')
    }
    this.bucket.deposit(income, now, true)
    this.serve()
    this.review(now)
  }

  /** A retry that was credited as a success has failed after all. */
  unearn(cost: number): void {
    this.health.doubtSuccesses(this.clock.now())
    this.debt = Math.min(this.settings.capacity, this.debt + this.incomeOf(cost))
  }

  /** A first attempt has succeeded. A slow origin returns tokens slowly, so while it is well every second one frees a waiter. */
  ramp(): void {
    const waiter = this.unpaid.first
    if (!waiter || !this.health.isWell(waiter.attemptLimitMs)) return
    // Whoever has lowered what a success earns wants that to bound the retries.
    if (this.settings.perSuccess < defaults.quota.perSuccess) return
    if (this.rampIsDue) this.clear(waiter, 'ramp')
    this.rampIsDue = !this.rampIsDue
  }

  /** Takes back what a retry paid and then did not use. */
  giveBack(cost: number): void {
    this.bucket.deposit(cost, this.clock.now(), false)
    this.serve()
  }

  canPay(cost: number, now: number): boolean {
    return this.unpaid.size === 0 && (covers(this.bucket.level(now), cost) || !!this.bucket.isStale?.(now))
  }

  /** Refuses, ahead of its backoff, a retry that could neither pay nor wait. */
  wouldRefuse(cost: number, waits: (shortSince: number) => boolean, now: number): boolean {
    this.review(now)
    if (waits(this.shortage.since ?? now) || this.canPay(cost, now)) return false
    this.shortage.begin(now)
    this.shortage.refusedAt = now
    return true
  }

  enter(waiter: QuotaWaiter, now: number): void {
    this.review(now)
    const paid = this.length === 0 && this.bucket.take(waiter.cost, now)
    if (paid === true) waiter.go('paid', now)
    else if (paid === false) this.enqueue(waiter, now)
    else this.awaitStore(waiter, paid)
  }

  timeUp(waiter: QuotaWaiter, now: number): void {
    const until = this.unpaid.has(waiter) ? waiter.waitsUntil(this.shortage.since ?? now, now) : now
    if (until > now) waiter.wait(until)
    else this.refuse(waiter, now)
  }

  leave(waiter: QuotaWaiter): void {
    this.atStore.delete(waiter)
    this.dequeue(waiter)
    if (this.cleared.delete(waiter) && waiter.payment === 'paid') this.giveBack(waiter.cost)
    else this.schedule()
  }

  onTimer(now: number): void {
    this.cleared.releaseIfDue(now)
    this.serve()
  }

  snapshot(now: number): QuotaSnapshot {
    this.review(now)
    const { capacity } = this.settings
    const shortage = this.shortage.since !== undefined
    return { tokens: this.bucket.level(now), capacity, waiting: this.length, held: this.holds.size, shortage }
  }

  private incomeOf(spent: number): number {
    return this.settings.perSuccess + (this.settings.refund ? spent : 0)
  }

  private awaitStore(waiter: QuotaWaiter, answer: Promise<boolean>): void {
    this.atStore.add(waiter)
    if (!waiter.wait(waiter.latestAt)) this.atStore.delete(waiter)
    void answer.then((paid) => {
      if (!this.atStore.delete(waiter)) return paid ? this.giveBack(waiter.cost) : undefined
      return paid ? waiter.go('paid', this.clock.now()) : this.enqueue(waiter, this.clock.now())
    })
  }

  private enqueue(waiter: QuotaWaiter, now: number): void {
    const until = waiter.waitsUntil(this.shortage.begin(now), now)
    if (until <= now) return this.refuse(waiter, now)
    if (!waiter.wait(until)) return
    if (this.unpaid.size === 0) this.quietSince = now
    this.unpaid.add(waiter)
    if (!waiter.followsTimeout) this.probes.add(waiter)
    this.cleared.onBacklog(this.length)
    if (this.unpaid.size === 1) this.serve()
  }

  private refuse(waiter: QuotaWaiter, now: number): void {
    this.shortage.refusedAt = now
    waiter.refuse()
  }

  /** The oldest waiter, unless the origin is slow. Then it is near overload, and only probes go. */
  private nextToPay(): QuotaWaiter | undefined {
    const oldest = this.unpaid.first
    return oldest && !this.health.isSlow(oldest.attemptLimitMs) ? oldest : undefined
  }

  /** Pays for the oldest waiter if the bucket can, or else sends a probe if one is due. */
  private serve(): void {
    if (this.unpaid.size === 0 || this.askingBucket) return this.schedule()
    const oldest = this.nextToPay()
    if (!oldest) return this.probe()
    this.ask(this.bucket.take(oldest.cost, this.clock.now()), (paid) => {
      if (!paid) return this.probe()
      if (!this.unpaid.has(oldest)) return this.giveBack(oldest.cost)
      this.clear(oldest, 'paid')
      this.serve()
    })
  }

  private probe(): void {
    const now = this.clock.now()
    if (now < this.quietSince + PROBE_INTERVAL_MS) return this.schedule()
    this.ask(this.probes.size > 0 && this.bucket.leaseProbe(now), (leased) => {
      // Counted from the answer, or the next request could reach a store just before this lease has run out.
      this.quietSince = this.clock.now()
      const waiter = leased ? this.probes.first : undefined
      if (waiter) this.dequeue(waiter)
      this.schedule()
      waiter?.go('probe', this.quietSince)
    })
  }

  private ask(answer: boolean | Promise<boolean>, act: (yes: boolean) => void): void {
    if (typeof answer === 'boolean') return act(answer)
    this.askingBucket = true
    this.schedule()
    void answer.then((yes) => {
      this.askingBucket = false
      act(yes)
    })
  }

  private dequeue(waiter: QuotaWaiter): void {
    this.unpaid.delete(waiter)
    this.probes.delete(waiter)
  }

  private clear(waiter: QuotaWaiter, payment: Payment): void {
    waiter.payment = payment
    this.dequeue(waiter)
    this.cleared.add(waiter)
    // It only awaits its turn now, so the end of its patience no longer turns it away.
    waiter.wait(waiter.latestAt)
  }

  private schedule(): void {
    const now = this.clock.now()
    const asks = this.unpaid.size > 0 && !this.askingBucket
    const oldest = asks ? this.nextToPay() : undefined
    const payAt = oldest ? this.bucket.readyAt(oldest.cost, now) : Infinity
    const probeAt = asks ? this.quietSince + PROBE_INTERVAL_MS : Infinity
    this.timer.set(Math.max(now, Math.min(payAt, probeAt, this.cleared.nextAt)))
  }

  private review(now: number): void {
    if (this.length === 0) this.shortage.endIfCalm(now)
  }
}
