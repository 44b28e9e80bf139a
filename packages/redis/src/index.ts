import type { QuotaStore } from '@forbear/core'
import { aString, type BucketStore, check, positiveMs } from '@forbear/core/internal'
import { Batcher } from './batcher.js'
import { connectionOf, type RedisClient } from './client.js'
import { keyOf } from './layout.js'
import { Link } from './link.js'
import { SharedBucket } from './shared-bucket.js'

/** What `redisQuotaStore` takes. */
export interface RedisQuotaStoreOptions {
  /** Starts every key. Processes share a quota when they share a prefix. Default `forbear`. */
  prefix?: string | undefined
  /** How long a retry waits for the store before the local bucket decides. Default 50. */
  timeoutMs?: number | undefined
}

/** A quota store in Redis or Valkey. Give it to `createPolicy({ quota: { store } })`. */
export interface RedisQuotaStore extends QuotaStore {
  /** Sends the successes that are waiting for the next batch, for a process about to exit or freeze. Never rejects. */
  flush(): Promise<void>
}

/** Keeps the retry quota in Redis or Valkey, through a `redis` or `ioredis` client that you connect and close. */
export function redisQuotaStore(client: RedisClient, options: RedisQuotaStoreOptions = {}): RedisQuotaStore {
  const connection = connectionOf(client)
  check(options, { prefix: aString, timeoutMs: positiveMs }, '')
  const { prefix = 'forbear', timeoutMs = 50 } = options
  const link = new Link(connection, timeoutMs)
  const batcher = new Batcher()
  const store: BucketStore & RedisQuotaStore = {
    kind: 'forbear.store',
    open: (request) => new SharedBucket(keyOf(prefix, request.origin, request.partition), request, link, batcher),
    async flush() {
      // Counted beforehand, so that calls still in progress cannot keep it going.
      for (let left = Math.max(1, batcher.batches); left > 0; left--) {
        batcher.sendBatch()
        await link.settled()
      }
    },
  }
  return store
}
