import { createPolicy, outcomeOf } from '@forbear/core'
import { afterAll, beforeAll, beforeEach, onTestFinished, vi } from 'vitest'
import { redisQuotaStore } from '../src/index.js'
import { ioRedis } from './clients.js'
import { type RedisServer, startRedis } from './redis-server.js'

export const KEY = 'forbear:quota:v1:-:api'

export const eventually = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitFor(check, { timeout: 20_000, interval: 20 })

/** One server for the enclosing suite, emptied before each test, and a client to inspect it with. */
export function useRedis(options = {}) {
  const redis = {} as { server: RedisServer; admin: Awaited<ReturnType<typeof ioRedis>>['client'] }
  beforeAll(async () => {
    redis.server = await startRedis(options)
    redis.admin = (await ioRedis(redis.server.port)).client
  })
  beforeEach(async () => {
    await redis.admin.flushall()
    await redis.admin.script('FLUSH')
    await redis.admin.config('RESETSTAT')
  })
  afterAll(async () => {
    redis.admin.disconnect()
    await redis.server.kill()
  })
  return {
    get server() {
      return redis.server
    },
    get admin() {
      return redis.admin
    },
    tokens: async (key = KEY) => Number((await redis.admin.hget(key, 'tokens')) ?? NaN),
    updates: async () => Number(/cmdstat_evalsha:calls=(\d+)/.exec(await redis.admin.info('commandstats'))?.[1] ?? 0),
    async connect(connect = ioRedis as (port: number) => Promise<{ client; close() }>) {
      const { client, close } = await connect(redis.server.port)
      onTestFinished(close)
      return client
    },
  }
}

/**
 * Stands for one process of a fleet. Unless a test says otherwise, time adds no tokens, retries do not wait, and the
 * store has all the time it needs, so that counts are exact on a busy machine.
 */
export function member(client, { quota = {}, store: storeOptions = {}, ...options }: Record<string, any> = {}) {
  const store = redisQuotaStore(client, { timeoutMs: 20_000, ...storeOptions })
  const policy = createPolicy({
    retry: { maxAttempts: 2 },
    backoff: { baseMs: 0 },
    quota: { capacity: 5, perSecond: 0, perSuccess: 1, maxWaitMs: 0, ...quota, store },
    ...options,
  })
  const availability: boolean[] = []
  policy.on('quota:store', ({ available }) => availability.push(available))

  /** A call whose first `failures` attempts fail. Resolves to how many retries it made. */
  async function call(failures: number, overrides = {}): Promise<number> {
    const operation = ({ attempt }) => {
      if (attempt <= failures) throw Object.assign(new Error('Unavailable'), { status: 503 })
      return attempt
    }
    const attempts = await policy
      .execute(operation, { name: 'api', idempotent: true, ...overrides })
      .catch((error) => (error.status === 503 ? outcomeOf(error)!.attempts : Promise.reject(error)))
    return attempts - 1
  }

  return {
    store,
    policy,
    availability,
    call,
    succeed: (overrides = {}) => call(0, overrides),
    /** Makes `count` failing calls at once. Resolves to how many retries they made in all. */
    fail: async (count = 1, overrides = {}) =>
      sum(await Promise.all(Array.from({ length: count }, () => call(Infinity, overrides)))),
    quota: () => policy.snapshot().origins[0]!.quota!,
  }
}

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)
