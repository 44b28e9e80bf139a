import { type Bucket, type BucketStore, PROBE_INTERVAL_MS } from '@forbear/core/internal'

/** A process is not told of another's deposits, so it looks again this often. */
const POLL_MS = 100

/** Stands in for any `quota.store`: one bucket for the whole fleet, in a store that is instant and never down. */
export class MemoryStore implements BucketStore {
  readonly kind = 'forbear.store' as const
  private readonly buckets = new Map<string, Bucket>()

  open({ origin, partition, fallback }: Parameters<BucketStore['open']>[0]): Bucket {
    const key = JSON.stringify([origin, partition])
    if (!this.buckets.has(key)) this.buckets.set(key, shared(fallback))
    return this.buckets.get(key) as Bucket
  }
}

function shared(bucket: Bucket): Bucket {
  let probedAt = -Infinity
  return {
    level: (now) => bucket.level(now),
    deposit: (tokens, now, earned) => bucket.deposit(tokens, now, earned),
    take: (cost, now) => bucket.take(cost, now),
    readyAt: (cost, now) => Math.min(bucket.readyAt(cost, now), now + POLL_MS),
    leaseProbe(now) {
      if (now < probedAt + PROBE_INTERVAL_MS) return false
      probedAt = now
      return true
    },
  }
}
