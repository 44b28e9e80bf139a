// release/redis-buckets.json is every key and field that release 27f7b01 left in Redis. Under each of the settings below
// it had spent 3 of 5 tokens on retries, and then earned half of one with a success.
import { createPolicy, outcomeOf } from '@forbear/core'
import { redisQuotaStore } from '@forbear/redis'
import { Redis } from 'ioredis'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { lacksRedis, type RedisServer, startRedis } from '../../packages/redis/test/redis-server.js'
import buckets from './release/redis-buckets.json' with { type: 'json' }

const settings = {
  'an origin': {},
  'a prefix of its own': { prefix: 'billing' },
  'the whole policy': { scope: 'policy' },
  'a partition': { partition: () => 'tenant ü' },
} as Record<string, { prefix?: string; scope?: 'policy'; partition?: () => string }>

describe.skipIf(lacksRedis("the release's buckets"))('a bucket that the release wrote', () => {
  let server: RedisServer
  let client: Redis
  beforeAll(async () => {
    server = await startRedis()
    client = new Redis({ host: '127.0.0.1', port: server.port })
    for (const { key, fields } of Object.values(buckets)) await client.hset(key, fields)
  })
  afterAll(async () => {
    client.disconnect()
    await server.kill()
  })

  test.for(Object.entries(buckets))(
    'for %s pays for two retries, and keeps its form',
    async ([name, { key, fields }]) => {
      const { prefix, scope, partition } = settings[name]
      const store = redisQuotaStore(client, { prefix, timeoutMs: 20_000 })
      const policy = createPolicy({
        retry: { maxAttempts: 10 },
        backoff: { baseMs: 0 },
        quota: { capacity: 5, perSecond: 0, maxWaitMs: 0, scope, store },
        partition,
      })
      const unavailable = () => Promise.reject(Object.assign(new Error('Unavailable'), { status: 503 }))
      const error = await policy
        .execute(unavailable, { name: 'https://api.example', idempotent: true })
        .catch((thrown) => thrown)
      await store.flush()

      expect(outcomeOf(error)).toMatchObject({ attempts: 3, stopReason: 'quota' })
      expect(await client.hgetall(key)).toMatchObject({
        ...fields,
        tokens: '0.5',
        countedAt: expect.stringMatching(/^\d{13}$/),
      })
      expect(await client.dbsize()).toBe(Object.keys(buckets).length)
    },
  )
})
