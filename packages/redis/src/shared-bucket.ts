// The local bucket doubles as this process's copy of the shared one: every reply resets it, and every deposit goes to
// both. So a store that fails during an outage leaves each process with what the fleet had left, not with a full bucket.

import type { Bucket, BucketStore } from '@forbear/core/internal'
import { type Batcher, SYNC_INTERVAL_MS } from './batcher.js'
import type { Update } from './layout.js'
import type { Link } from './link.js'

/** After a failure the store is left alone for this long. The next use then tries it again. */
const REST_MS = 500
/** A reading this old is no ground for turning a retry away unasked. */
const STALE_MS = 1_000

/** One bucket in the store, as one process sees it. */
export class SharedBucket implements Bucket {
  private readonly local: Bucket
  private readAt = -Infinity
  /** Set while the store counts as unavailable. */
  private restsUntil: number | undefined
  /** What the store has not been told yet. Each is sent once only: after a timeout it may have been applied. */
  private change = 0
  private succeeded = false

  constructor(
    private readonly key: string,
    private readonly owner: Parameters<BucketStore['open']>[0],
    private readonly link: Link,
    private readonly batcher: Batcher,
  ) {
    this.local = owner.fallback
  }

  level(now: number): number {
    // A process that turns every retry away takes nothing, and would otherwise never see the others' deposits.
    if (!this.isFresh(now)) this.batcher.add(this)
    return this.local.level(now)
  }

  isStale(now: number): boolean {
    return this.restsUntil === undefined && now - this.readAt > STALE_MS
  }

  deposit(tokens: number, now: number, earned: boolean): void {
    this.local.deposit(tokens, now, earned)
    this.note(tokens)
    this.succeeded ||= earned
    this.batcher.add(this)
  }

  take(cost: number, now: number): boolean | Promise<boolean> {
    if (this.isResting(now)) return this.takeLocally(cost, now)
    // The quota asks again at every success. It has just heard the answer, so spare the store.
    if (this.isFresh(now) && this.local.level(now) < cost) return false
    return this.update(cost).then((granted) => granted ?? this.takeLocally(cost, this.owner.clock.now()))
  }

  leaseProbe(now: number): boolean | Promise<boolean> {
    if (this.isResting(now)) return this.local.leaseProbe(now)
    return this.update('probe').then((granted) => granted ?? this.local.leaseProbe(this.owner.clock.now()))
  }

  /** Other processes' deposits come unannounced, so this is the time of the next poll. */
  readyAt(cost: number, now: number): number {
    if (cost > this.owner.settings.capacity) return Infinity
    if (this.restsUntil !== undefined) return Math.min(this.local.readyAt(cost, now), this.restsUntil)
    return this.local.level(now) < cost ? this.readAt + SYNC_INTERVAL_MS : now
  }

  /** Sends the news and reads the level. */
  sync(): void {
    const now = this.owner.clock.now()
    const hasNews = this.change !== 0 || this.succeeded
    if (!this.isResting(now) && (hasNews || !this.isFresh(now))) void this.update('nothing')
  }

  /** Whether the store granted it, or `undefined` if the store did not say. */
  private async update(want: Update['want']): Promise<boolean | undefined> {
    const { settings, clock, onAvailability } = this.owner
    const { change, succeeded } = this
    const { capacity, perSecond } = settings
    const answer = this.link.send(this.key, { capacity, perSecond, change, succeeded, want })
    // A debt that cannot even be sent is kept for the store's return.
    this.change = answer ? 0 : Math.min(0, change)
    this.succeeded = false
    // Only this one tests a store that was down. The rest stay local until it has answered.
    if (this.restsUntil !== undefined) this.restsUntil = clock.now() + REST_MS
    const reply = await answer

    const now = clock.now()
    const wasAvailable = this.restsUntil === undefined
    const available = reply !== undefined
    this.restsUntil = available ? undefined : now + REST_MS
    if (available) this.adopt(reply.tokens, now)
    if (available !== wasAvailable) onAvailability(available)
    return reply && reply.verdict === 'granted'
  }

  private adopt(tokens: number, now: number): void {
    this.readAt = now
    const shortfall = Math.max(0, tokens + this.change) - this.local.level(now)
    if (shortfall >= 0) this.local.deposit(shortfall, now, false)
    else void this.local.take(-shortfall, now)
  }

  /** The store is charged later. If not, one that came and went would refill the local bucket each time. */
  private takeLocally(cost: number, now: number): boolean {
    const paid = this.local.take(cost, now) === true
    if (paid) this.note(-cost)
    return paid
  }

  private note(tokens: number): void {
    const { capacity } = this.owner.settings
    // Without the store, income only pays off debt. Saved up, it could land in the middle of a later outage.
    const most = this.restsUntil === undefined ? capacity : 0
    this.change = Math.max(-capacity, Math.min(most, this.change + tokens))
  }

  private isFresh(now: number): boolean {
    return now < this.readAt + SYNC_INTERVAL_MS
  }

  private isResting(now: number): boolean {
    return this.restsUntil !== undefined && now < this.restsUntil
  }
}
