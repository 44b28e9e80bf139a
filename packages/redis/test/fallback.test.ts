import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { plainClients } from './clients.js'
import { eventually, KEY, member, useRedis } from './harness.js'
import { lacksRedis } from './redis-server.js'

const skip = lacksRedis('the fallback from the store')

describe.skipIf(skip).each(Object.entries(plainClients))('through %s', (name, connect) => {
  const redis = useRedis()
  const impatient = { store: { timeoutMs: 300 } }

  async function join(options = {}) {
    const client = await redis.connect(connect)
    const joined = member(client, options)
    /** Keeps using the bucket, without changing its level, until the store counts as available. */
    const rejoin = () =>
      eventually(() => {
        joined.quota()
        expect(joined.availability.at(-1) ?? true).toBe(true)
      })
    return { ...joined, client, rejoin, sent: vi.spyOn(client, name === 'redis' ? 'evalSha' : 'evalsha') }
  }

  function freeze() {
    redis.server.freeze()
    onTestFinished(redis.server.thaw)
  }

  test('first attempts do not wait for a silent store', async () => {
    const { succeed, availability } = await join()
    freeze()
    for (let count = 0; count < 100; count++) expect(await succeed()).toBe(0)
    expect(availability).toEqual([])
  })

  test('a silent store is given up on by default, and taken back when it answers', async () => {
    const { fail, availability, rejoin } = await join({ store: { timeoutMs: undefined } })
    freeze()
    const startedAt = performance.now()
    expect(await fail(9)).toBe(5)
    expect(performance.now() - startedAt).toBeGreaterThanOrEqual(50)
    expect(availability).toEqual([false])
    redis.server.thaw()
    await rejoin()
  })

  test('the local bucket starts from what the fleet had left', async () => {
    await redis.admin.hset(KEY, 'tokens', 3)
    const { fail, store, availability } = await join()
    await fail()
    await store.flush()
    await redis.server.kill()
    expect(await fail(9)).toBe(2)
    expect(availability).toEqual([false])
    await redis.server.restart()
  })

  test('a dead store is sent nothing, and is shared again after its restart', async () => {
    const { call, succeed, store, availability, rejoin, sent, client } = await join()
    await succeed()
    await store.flush()
    await redis.server.kill()
    await eventually(() => expect(client.isReady ?? client.status === 'ready').toBe(false))
    sent.mockClear()
    for (let count = 0; count < 30; count++) {
      expect(await call(1)).toBe(1)
      await sleep(25)
    }
    expect(sent).not.toHaveBeenCalled()
    await redis.server.restart()
    await rejoin()
    expect(availability).toEqual([false, true])
    await store.flush()
    await redis.admin.hset(KEY, 'tokens', 0)
    expect(await call(1)).toBe(0)
  })

  test('commands do not pile up behind a silent store', async () => {
    const { succeed, store, sent } = await join({ store: { timeoutMs: 5 } })
    freeze()
    for (let count = 0; count < 100; count++) {
      await succeed({ name: `origin-${count}` })
      await store.flush()
    }
    expect(sent).toHaveBeenCalledTimes(32)
    redis.server.thaw()
    await eventually(async () => {
      await succeed({ name: 'origin-0' })
      expect(sent.mock.calls.length).toBeGreaterThan(32)
    })
  })

  test('a deposit that reaches the server long after its timeout is ignored', async () => {
    await redis.admin.hset(KEY, 'tokens', 0)
    const { succeed, fail, store, rejoin, client } = await join(impatient)
    await fail()
    await rejoin()
    await store.flush()
    const before = await redis.admin.hgetall(KEY)
    freeze()
    await succeed()
    await store.flush()
    await sleep(1_700)
    redis.server.thaw()
    await client.ping()
    expect(await redis.admin.hgetall(KEY)).toEqual(before)
  })

  test("a jump in the server's clock costs a round trip, not the store", async () => {
    const { succeed, fail, store, availability, sent } = await join()
    // The first reply dates from an hour ago.
    sent.mockResolvedValueOnce(['denied', '5', Date.now() - 3_600_000])
    await succeed()
    await store.flush()
    expect(await fail()).toBe(1)
    expect(await redis.tokens()).toBe(4)
    expect(availability).toEqual([])
  })

  test('retries paid for locally are charged to the fleet afterwards', async () => {
    const { fail, availability, rejoin } = await join()
    await redis.admin.set(KEY, 'not a hash')
    expect(await fail(3)).toBe(3)
    expect(availability).toEqual([false])
    await redis.admin.del(KEY)
    await rejoin()
    expect(await redis.tokens()).toBe(2)
  })

  test('a debt outlasts a long disconnection, and successes during it are not saved up', async () => {
    const { succeed, fail, quota, rejoin, client } = await join()
    await redis.server.kill()
    await eventually(() => expect(client.isReady ?? client.status === 'ready').toBe(false))
    for (let count = 0; count < 5; count++) await succeed()
    expect(await fail(3)).toBe(3)
    await succeed()
    for (let round = 0; round < 2; round++) {
      await sleep(600)
      quota()
    }
    await redis.server.restart()
    await rejoin()
    expect(await redis.tokens()).toBe(3)
  })

  test('a key that cannot be used does not take the store from other origins', async () => {
    const { fail } = await join()
    await redis.admin.set(KEY, 'not a hash')
    await fail()
    await fail(2, { name: 'other' })
    expect(await redis.tokens('forbear:quota:v1:-:other')).toBe(3)
  })

  test('a server that is out of memory never refills the local bucket', async () => {
    const { fail, availability } = await join()
    await redis.admin.config('SET', 'maxmemory', 1)
    onTestFinished(async () => void (await redis.admin.config('SET', 'maxmemory', 0)))
    let retries = 0
    for (let round = 0; round < 12; round++) {
      retries += await fail(2)
      await sleep(100)
    }
    expect(retries).toBe(5)
    expect(availability).toEqual([false])
  })

  test('a reply that makes no sense counts as no reply', async () => {
    const { fail, availability, sent } = await join()
    sent.mockResolvedValue('QUEUED')
    expect(await fail(9)).toBe(5)
    expect(availability).toEqual([false])
  })

  test('an answer that arrived while this process was stalled is not a timeout', async () => {
    const { succeed, store, availability, rejoin } = await join(impatient)
    await succeed()
    await store.flush()
    await rejoin()
    availability.length = 0
    await succeed()
    const flushed = store.flush()
    await new Promise((resolve) => setImmediate(resolve))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_000)
    await flushed
    await sleep(0)
    expect(availability).toEqual([])
  })
})
