import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test, vi } from 'vitest'
import { otherClients, plainClients } from './clients.js'
import { eventually, KEY, member, sum, useRedis } from './harness.js'
import { lacksRedis } from './redis-server.js'

const skip = lacksRedis('the shared quota')

describe.skipIf(skip)('on one server', () => {
  const redis = useRedis()
  const join = async (options = {}) => member(await redis.connect(), options)
  const clients = Object.entries({ ...plainClients, ...otherClients })

  test.each(clients)('racing processes never overdraw the bucket through %s', async (_, connect) => {
    const fleet = [member(await redis.connect(connect)), member(await redis.connect(connect))]
    for (const name of ['api', 'other', 'https://{third}.example']) {
      expect(sum(await Promise.all(fleet.map(({ fail }) => fail(20, { name }))))).toBe(5)
      await redis.admin.script('FLUSH')
    }
    expect(fleet.flatMap(({ availability }) => availability)).toEqual([])
  })

  test('prefixes and partitions keep quotas apart', async () => {
    const { fail } = await join()
    expect(await fail(9)).toBe(5)
    expect(await fail(9, { partition: () => 'tenant' })).toBe(5)
    expect(await (await join({ store: { prefix: 'billing' } })).fail(9)).toBe(5)
    expect(await (await join()).fail(9)).toBe(0)
  })

  test('a partition that is a number has the quota of its digits', async () => {
    const { fail } = await join()
    expect(await fail(9, { partition: (() => 42) as never })).toBe(5)
    expect(await (await join()).fail(9, { partition: () => '42' })).toBe(0)
  })

  test('a retry that succeeds gives its cost back to the fleet', async () => {
    const { fail, call, store } = await join({ quota: { perSuccess: 0.25 } })
    await fail(3)
    expect(await call(1)).toBe(1)
    await store.flush()
    expect(await redis.tokens()).toBe(2.25)
  })

  test('a held attempt pays the fleet only once a success releases it, and the store knows nothing of holds', async () => {
    const { call, succeed, quota, store } = await join({
      retry: { maxElapsedMs: false },
      backoff: {},
      timeout: false,
      quota: { maxWaitMs: 600_000, perSuccess: 0, refund: false },
    })
    const held = call(2)
    await eventually(() => expect(quota().held).toBe(1))
    expect(await redis.tokens()).toBe(4)
    await succeed()
    expect(await held).toBe(2)
    await store.flush()
    expect(await redis.tokens()).toBe(3)
    expect(await redis.admin.keys('*')).toEqual([KEY])
  })

  test('successes are deposited in batches, and none is lost', async () => {
    await redis.admin.hset(KEY, 'tokens', 0)
    const { succeed } = await join({ quota: { capacity: 5_000 } })
    const startedAt = performance.now()
    for (let count = 0; count < 1_000; count++) {
      await succeed()
      if (count % 10 === 0) await sleep(1)
    }
    await eventually(async () => expect(await redis.tokens()).toBe(1_000))
    expect(await redis.updates()).toBeLessThanOrEqual(2 + (performance.now() - startedAt) / 70)
  })

  test('a process that makes one call and quits has deposited it', async () => {
    await (await join()).fail(5)
    const client = await redis.connect()
    await member(client).succeed()
    await client.quit()
    expect(await redis.tokens()).toBe(1)
  })

  test("a waiting retry is paid for by another process's success", async () => {
    const [waiter, earner] = [await join({ quota: { maxWaitMs: 25_000 } }), await join()]
    await earner.fail(5)
    // A retry after a timeout is never sent as a probe, so only tokens can release it.
    const operation = ({ attempt }) => (attempt === 1 ? Promise.reject({ status: 504 }) : 'served')
    const result = waiter.policy.execute(operation, { name: 'api', idempotent: true })
    await eventually(() => expect(waiter.quota()).toMatchObject({ waiting: 1, shortage: true }))
    for (let count = 0; count < 4; count++) await earner.succeed()
    expect(await result).toBe('served')
  })

  test('a process that turns every retry away still sees the bucket refill', async () => {
    const [stuck, earner] = [await join(), await join()]
    expect(await stuck.fail(9)).toBe(5)
    await earner.succeed()
    await eventually(async () => expect(await stuck.fail()).toBe(1))
  })

  test('the first retry after a lull is not refused on an old reading', async () => {
    const [idle, earner] = [await join(), await join()]
    await idle.fail(9)
    await idle.store.flush()
    await earner.succeed()
    await earner.store.flush()
    await sleep(1_200)
    expect(await idle.fail()).toBe(1)
  })

  test("a shortage ends on other processes' successes alone", async () => {
    const [stuck, earner] = [await join(), await join()]
    await stuck.fail(9)
    expect(stuck.quota().shortage).toBe(true)
    for (let count = 0; count < 5; count++) await earner.succeed()
    await eventually(() => expect(stuck.quota()).toMatchObject({ shortage: false, tokens: 5 }))
  })

  test('the whole fleet sends one probe in 500 ms', async () => {
    await redis.admin.hset(KEY, 'tokens', 0)
    const fleet = await Promise.all(Array.from({ length: 8 }, () => join({ quota: { maxWaitMs: 2_500 } })))
    const startedAt = performance.now()
    const probes = sum(await Promise.all(fleet.map(({ fail }) => fail(10))))
    expect(probes).toBeGreaterThanOrEqual(1)
    expect(probes).toBeLessThanOrEqual((performance.now() - startedAt) / 500)
  })

  test('an aborted retry returns the tokens that were on their way to it', async () => {
    await redis.admin.hset(KEY, 'tokens', 3)
    const { policy, store } = await join()
    redis.server.freeze()
    const signal = AbortSignal.timeout(200)
    await expect(
      policy.execute(() => Promise.reject({ status: 503 }), { name: 'api', idempotent: true, signal }),
    ).rejects.toMatchObject({ name: 'TimeoutError' })
    redis.server.thaw()
    await store.flush()
    await eventually(async () => expect(await redis.tokens()).toBe(3))
    expect(policy.snapshot().waiting).toBe(0)
  })

  test('10,000 origins are all deposited, on a handful of timers', async () => {
    const { succeed, store } = await join({ quota: { capacity: 1e6 } })
    const names = Array.from({ length: 10_000 }, (_, index) => `origin-${index}`)
    const keys = names.map((name) => `forbear:quota:v1:-:${name}`)
    await redis.admin.pipeline(keys.map((key) => ['hset', key, 'tokens', 0])).exec()
    const timers = vi.spyOn(globalThis, 'setTimeout')
    await Promise.all(names.map((name) => succeed({ name })))
    await store.flush()
    const timerCount = timers.mock.calls.length
    timers.mockRestore()
    expect(timerCount).toBeLessThan(500)
    const levels = await redis.admin.pipeline(keys.map((key) => ['hget', key, 'tokens'])).exec()
    expect(new Set(levels!.map(([, tokens]) => tokens))).toEqual(new Set(['1']))
  })
})
