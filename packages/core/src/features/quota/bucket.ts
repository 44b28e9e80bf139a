import type { Settings } from '../../config/settings.js'
import type { QuotaStore } from '../../config/types.js'
import type { Clock } from '../../base/clock.js'

/** Where a quota keeps its tokens. One in a store may answer later, but never rejects. */
export interface Bucket {
  /** The tokens it holds, as far as this process knows. */
  level(now: number): number
  /** Whether that level is too old to refuse a retry on, since other processes may have added to it. */
  isStale?(now: number): boolean
  /** Adds tokens, up to the capacity. `earned` is true for a success, and false for tokens that went unused. */
  deposit(tokens: number, now: number, earned: boolean): void
  take(cost: number, now: number): boolean | Promise<boolean>
  /** Whether this process may send the free probe that is due. */
  leaseProbe(now: number): boolean | Promise<boolean>
  /** When it is worth trying again to take `cost`, short of a deposit. */
  readyAt(cost: number, now: number): number
}

/** What a `QuotaStore` is behind its opaque type. */
export interface BucketStore extends QuotaStore {
  open(request: {
    /** The origin, or `*` for a whole policy. */
    readonly origin: string
    /** Raw, so possibly a secret. */
    readonly partition: string | undefined
    readonly settings: Settings['quota']
    readonly clock: Clock
    /** The bucket to use while the store cannot be reached. */
    readonly fallback: Bucket
    readonly onAvailability: (available: boolean) => void
  }): Bucket
}

/** Sums of 0.2 fall just short of whole tokens. */
const ROUNDING = 1e-9

/** A token bucket in this process. It starts full, and refills by arithmetic rather than by a timer. */
export class LocalBucket implements Bucket {
  private tokens: number
  private countedAt = 0

  constructor(private readonly size: Pick<Settings['quota'], 'capacity' | 'perSecond'>) {
    this.tokens = size.capacity
  }

  level(now: number): number {
    const earned = (Math.max(0, now - this.countedAt) * this.size.perSecond) / 1000
    this.tokens = Math.min(this.size.capacity, this.tokens + earned)
    this.countedAt = Math.max(now, this.countedAt)
    return this.tokens
  }

  deposit(tokens: number, now: number): void {
    this.tokens = Math.min(this.size.capacity, this.level(now) + tokens)
  }

  take(cost: number, now: number): boolean {
    if (!covers(this.level(now), cost)) return false
    this.tokens = Math.max(0, this.tokens - cost)
    return true
  }

  leaseProbe(): boolean {
    return true
  }

  readyAt(cost: number, now: number): number {
    if (cost > this.size.capacity || this.size.perSecond === 0) return Infinity
    return now + Math.max(1, ((cost - this.level(now)) / this.size.perSecond) * 1000)
  }
}

export function covers(tokens: number, cost: number): boolean {
  return tokens + ROUNDING >= cost
}
