// A bucket that refuses at once must choose: small, and it is useless in a one-second blip; large, and it feeds an
// outage. This one lets retries wait briefly. A few test the server, and each success hands its token to the next.

import type { Settings } from '../../config/settings.js'
import type { QuotaSnapshot } from '../../contracts/snapshot.js'
import { type Clock, Timer } from '../../base/clock.js'
import { type Bucket, covers } from './bucket.js'
import { firstOf } from '../../base/first-of.js'

/** With no success for this long, one waiter goes free to see whether the server is back. */
export const PROBE_INTERVAL_MS = 500
/** A shortage outlasts its last refusal by this much, or a lasting 50% failure rate would keep reopening the queue. */
const CALM_MS = 5_000
const MAX_RELEASE_GAP_MS = 10

export interface QuotaWaiter {
  readonly latestAt: number
  readonly cost: number
  readonly maxWaitMs: number
  /** A retry after a timeout makes a poor probe: it may tie the server up for as long again. */
  readonly followsTimeout: boolean
  /** `free` marks a probe, which paid nothing. */
  go(free?: boolean): void
  refuse(): void
  /** Asks to be queued until `until`. If the policy has no room, it refuses itself and returns false. */
  wait(until: number): boolean
}

/** Pays for retries, and queues those that it cannot pay for yet. */
export class Quota {
  private readonly unpaid = new Set<QuotaWaiter>()
  /** Paid for, and leaving one at a time so that the backlog does not hit the server at once. */
  private readonly paid = new Set<QuotaWaiter>()
  /** Waiters whose first try at paying is on its way to the store. */
  private readonly atStore = new Set<QuotaWaiter>()
  private readonly timer: Timer
  private shortSince: number | undefined
  private refusedAt = -Infinity
  private releasedAt = -Infinity
  /** The last success, probe, or start of a queue. */
  private quietSince = 0
  private peakLength = 0
  private askingBucket = false
  /** `undefined` without a store. */
  storeAvailable: boolean | undefined

  constructor(
    private readonly settings: Settings['quota'],
    private readonly bucket: Bucket,
    private readonly clock: Clock,
    private readonly onShortage: (active: boolean) => void,
  ) {
    this.timer = new Timer(clock, this, 'wait')
  }

  /** Credits a successful attempt that cost `spent`. Waiters are served first, so the cap wastes none of it. */
  earn(spent: number, now: number): void {
    let income = this.settings.perSuccess + (this.settings.refund ? spent : 0)
    this.quietSince = now
    if (this.shortSince === undefined) return this.bucket.deposit(income, now, true)
    for (const waiter of this.unpaid) {
      if (!covers(income, waiter.cost)) break
      income = Math.max(0, income - waiter.cost)
      this.promote(waiter)
    }
    this.bucket.deposit(income, now, true)
    this.serve()
    this.review(now)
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
  wouldRefuse(cost: number, maxWaitMs: number, now: number): boolean {
    this.review(now)
    if (now < (this.shortSince ?? now) + maxWaitMs || this.canPay(cost, now)) return false
    this.beginShortage(now)
    this.refusedAt = now
    return true
  }

  enter(waiter: QuotaWaiter, now: number): void {
    this.review(now)
    const paid = this.length === 0 && this.bucket.take(waiter.cost, now)
    if (paid === true) waiter.go()
    else if (paid === false) this.enqueue(waiter, now)
    else this.awaitStore(waiter, paid)
  }

  leave(waiter: QuotaWaiter, gaveUp: boolean): void {
    this.atStore.delete(waiter)
    this.unpaid.delete(waiter)
    if (gaveUp) this.refusedAt = this.clock.now()
    if (this.paid.delete(waiter)) this.giveBack(waiter.cost)
    else this.schedule()
  }

  onTimer(now: number): void {
    const waiter = firstOf(this.paid)
    if (waiter && now >= this.releaseAt) {
      // Timers are coarser than the gaps of a long queue, so a late release lets the next ones catch up a little.
      this.releasedAt = Math.max(this.releaseAt, now - 2)
      this.paid.delete(waiter)
      waiter.go()
    }
    this.serve()
  }

  snapshot(now: number): QuotaSnapshot {
    this.review(now)
    const { capacity } = this.settings
    return { tokens: this.bucket.level(now), capacity, waiting: this.length, shortage: this.shortSince !== undefined }
  }

  private awaitStore(waiter: QuotaWaiter, answer: Promise<boolean>): void {
    if (waiter.wait(waiter.latestAt)) this.atStore.add(waiter)
    void answer.then((paid) => {
      if (!this.atStore.delete(waiter)) return paid ? this.giveBack(waiter.cost) : undefined
      return paid ? waiter.go() : this.enqueue(waiter, this.clock.now())
    })
  }

  private enqueue(waiter: QuotaWaiter, now: number): void {
    const until = Math.min(this.beginShortage(now) + waiter.maxWaitMs, waiter.latestAt)
    if (until <= now) {
      this.refusedAt = now
      return waiter.refuse()
    }
    if (!waiter.wait(until)) return
    if (this.length === 0) this.peakLength = 0
    if (this.unpaid.size === 0) this.quietSince = now
    this.unpaid.add(waiter)
    this.peakLength = Math.max(this.peakLength, this.length)
    if (this.unpaid.size === 1) this.serve()
  }

  /** Pays for the oldest waiter if the bucket can, or else sends a probe if one is due. */
  private serve(): void {
    const oldest = firstOf(this.unpaid)
    if (!oldest || this.askingBucket) return this.schedule()
    this.ask(this.bucket.take(oldest.cost, this.clock.now()), (paid) => {
      if (!paid) return this.probe()
      if (!this.unpaid.has(oldest)) return this.giveBack(oldest.cost)
      this.promote(oldest)
      this.serve()
    })
  }

  private probe(): void {
    const now = this.clock.now()
    if (now < this.quietSince + PROBE_INTERVAL_MS) return this.schedule()
    this.ask(this.nextProbe() !== undefined && this.bucket.leaseProbe(now), (leased) => {
      // Counted from the answer, or the next request could reach a store just before this lease has run out.
      this.quietSince = this.clock.now()
      const waiter = leased ? this.nextProbe() : undefined
      if (waiter) this.unpaid.delete(waiter)
      this.schedule()
      waiter?.go(true)
    })
  }

  private nextProbe(): QuotaWaiter | undefined {
    for (const waiter of this.unpaid) if (!waiter.followsTimeout) return waiter
    return undefined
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

  private promote(waiter: QuotaWaiter): void {
    this.unpaid.delete(waiter)
    this.paid.add(waiter)
    // It has its tokens, so the end of the shortage's grace no longer turns it away.
    waiter.wait(waiter.latestAt)
  }

  private schedule(): void {
    const oldest = this.askingBucket ? undefined : firstOf(this.unpaid)
    const now = this.clock.now()
    const serveAt = oldest
      ? Math.min(this.bucket.readyAt(oldest.cost, now), this.quietSince + PROBE_INTERVAL_MS)
      : Infinity
    this.timer.set(Math.max(now, Math.min(serveAt, this.paid.size > 0 ? this.releaseAt : Infinity)))
  }

  private beginShortage(now: number): number {
    if (this.shortSince === undefined) {
      this.shortSince = now
      this.onShortage(true)
    }
    return this.shortSince
  }

  private review(now: number): void {
    if (this.shortSince === undefined || this.length > 0 || now - this.refusedAt < CALM_MS) return
    if (this.bucket.level(now) < this.settings.capacity / 2) return
    this.shortSince = undefined
    this.onShortage(false)
  }

  private get length(): number {
    return this.unpaid.size + this.paid.size
  }

  private get releaseAt(): number {
    return this.releasedAt + Math.min(MAX_RELEASE_GAP_MS, 1000 / this.peakLength)
  }
}
