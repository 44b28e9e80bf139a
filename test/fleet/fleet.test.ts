import { startFaultyServer } from '@forbear/testing'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { lacksRedis, type RedisServer, startRedis } from '../../packages/redis/test/redis-server.js'
import { type Fleet, startFleet } from './fleet.js'

const SIZE = 3
const CALLS = 20

describe.skipIf(lacksRedis('a fleet of processes'))('three processes', () => {
  let redis: RedisServer
  let fleet: Fleet
  beforeAll(async () => {
    redis = await startRedis()
    fleet = await startFleet(SIZE, redis.port)
  }, 120_000)
  afterAll(async () => {
    fleet?.kill()
    await redis.kill()
  })

  /** Time adds no tokens and no probe is sent, so the counts are exact however slow the machine is. */
  async function run(script: Parameters<typeof startFaultyServer>[0], shared: boolean, gapMs = 0) {
    const server = await startFaultyServer(script)
    onTestFinished(() => server.close())
    const job = {
      url: server.url,
      times: Array.from({ length: CALLS }, (_, index) => Date.now() + index * gapMs),
      store: shared ? { prefix: expect.getState().currentTestName, timeoutMs: 20_000 } : undefined,
      options: { quota: { capacity: 10, perSecond: 0, maxWaitMs: 0 } },
    }
    const reports = await fleet.run(Array.from({ length: SIZE }, () => job))
    return { reports, retries: server.requests.length - SIZE * CALLS }
  }

  test('spend three buckets on an outage without a store', async () => {
    expect((await run([503], false)).retries).toBe(30)
  })

  test('spend one bucket on an outage with a store', async () => {
    expect((await run([503], true)).retries).toBe(10)
  })

  test('fail no call, retried or not, when the store is killed', async () => {
    const seen = new Set<string>()
    const { reports, retries } = await run(
      async ({ path, number }) => {
        if (number === 10) await redis.kill()
        const isRetry = seen.has(path)
        seen.add(path)
        return /\/1[369]$/.test(path) && !isRetry ? 503 : 200
      },
      true,
      50,
    )
    expect(retries).toBe(3 * SIZE)
    expect(reports.map(({ failed }) => failed)).toEqual([0, 0, 0])
    expect(reports.flatMap(({ availability }) => availability)).toContain(false)
  })

  test('exit by themselves once their clients are closed', async () => {
    expect(await fleet.dismiss()).toEqual([0, 0, 0])
  })
})
