import { expect, test } from 'vitest'
import type { PolicyOptions } from '../src/index.js'
import { gaps, steady, times, world } from './world.js'

const throttled = (seconds: number) => ({ status: 429, headers: { 'retry-after': String(seconds) } })
const exact: PolicyOptions = { backoff: { jitter: 'none', throttleBaseMs: 1 }, random: () => 0 }

/** 1,000 calls by 50 workers against a token bucket. */
async function batch(options: PolicyOptions, seed: number, perSecond = 100) {
  const { call, clock } = world(options, seed)
  let tokens = perSecond
  let countedAt = 0
  let refusals = 0
  const server = () => {
    tokens = Math.min(perSecond, tokens + ((clock.now() - countedAt) * perSecond) / 1000)
    countedAt = clock.now()
    const afterMs = 50 + clock.random()
    if (tokens >= 1) return (tokens--, { afterMs })
    refusals++
    return { ...throttled(1), afterMs }
  }
  const calls: ReturnType<typeof call>[] = []
  let begun = 0
  const work = () => void (begun++ < 1000 && calls.push(call(server, { onEnd: work })))
  times(50, work)
  await clock.runAll()
  return { succeeded: calls.filter(({ status }) => status === 200).length, refusals, ms: clock.now() }
}

test.each([1, 2, 3, 4, 5])(
  'with rateLimit a batch all succeeds, with few refusals, near the ideal time (seed %i)',
  async (seed) => {
    const { succeeded, refusals, ms } = await batch({ rateLimit: true }, seed)
    expect(succeeded).toBe(1000)
    expect(refusals).toBeLessThanOrEqual(80)
    expect(ms).toBeLessThanOrEqual(1.2 * 9050)
  },
)

test.each([1, 2, 3, 4, 5])('by default at least 97%% of that batch succeeds (seed %i)', async (seed) => {
  expect((await batch({}, seed)).succeeded).toBeGreaterThanOrEqual(970)
})

test('a known limit is never exceeded', async () => {
  expect(await batch({ rateLimit: { perSecond: 100 } }, 1)).toMatchObject({ succeeded: 1000, refusals: 0 })
})

test('throttled retries share one pause, and leave it at the rate last seen to succeed', async () => {
  const { traffic, eventsOf } = world(exact)
  await traffic(10, 0, [200])
  const calls = await traffic(4, 0, [429, { afterMs: 1000 }])
  expect(calls.map(({ sentAt }) => sentAt[1])).toEqual([500, 600, 700, 800])
  expect(eventsOf('pacer:pause')).toMatchObject([{ pauseMs: 500, perSecond: 10 }])
})

test('a throttle of a paced attempt pauses again and cuts the rate', async () => {
  const { traffic, run, eventsOf } = world(exact)
  await traffic(10, 0, [200])
  await run([429, 429, 200])
  expect(eventsOf('pacer:pause').map(({ perSecond }) => perSecond)).toEqual([10, 7])
})

test('by default neither a first attempt nor a transient retry is delayed by the pause', async () => {
  const { call, clock } = world(steady)
  times(20, () => call([throttled(5), 200]))
  await clock.advance(10)
  const other = call([503, 200])
  await clock.runAll()
  expect(other.sentAt).toEqual([10, 60])
})

test('with rateLimit, first attempts queue behind retries once half the answers are throttles', async () => {
  const { call, clock } = world({ ...exact, rateLimit: true })
  const retried = times(9, () => call([429, 200]))
  await clock.advance(0)
  const early = call([429, 200])
  await clock.advance(0)
  const late = call([200])
  await clock.runAll()
  expect(early.sentAt[0]).toBe(0)
  expect(late.sentAt[0]).toBeGreaterThan(Math.max(...[...retried, early].map(({ sentAt }) => sentAt[1]!)))
})

test('the gate comes to rest after ten idle seconds', async () => {
  const { traffic, run, clock, origin } = world({ ...exact, rateLimit: true })
  await traffic(10, 0, [429, 200])
  expect(origin().pacers).toHaveLength(1)
  await clock.advance(11_000)
  expect(origin().pacers).toEqual([])
  const start = clock.now()
  expect((await run([200])).endedAt).toBe(start)
})

test('a call whose turn would fall past its limit ends now', async () => {
  const { traffic } = world({ rateLimit: { perSecond: 10, maxWaitMs: 250 } })
  const calls = await traffic(5, 0, [200])
  expect(calls.map(({ endedAt, error }) => [endedAt, error?.code])).toEqual([
    [0, undefined],
    [100, undefined],
    [200, undefined],
    [0, 'FORBEAR_RATE_LIMITED'],
    [0, 'FORBEAR_RATE_LIMITED'],
  ])
  expect(calls[4]!.error.message).toContain('rateLimit.maxWaitMs')
})

test('a throttled retry that cannot get a turn in time gives back its response and its tokens', async () => {
  const { traffic, origin } = world({ ...exact, quota: { perSecond: 0, perSuccess: 0 }, timeout: { totalMs: 1000 } })
  const [, second] = await traffic(2, 0, [429, 200])
  expect([second!.status, second!.outcome().stopReason, second!.endedAt]).toEqual([429, 'rate-limited', 1])
  expect(origin().quota!.tokens).toBe(20)
})

test('an aborted call gives its turn to the next', async () => {
  const { call, clock } = world({ rateLimit: { perSecond: 10 } })
  const [, second, third] = times(3, () => call([200]))
  second!.abort()
  await clock.runAll()
  expect([second!.sentAt, third!.sentAt]).toEqual([[], [100]])
})

test("routes with different limits on one origin do not hold up each other's calls", async () => {
  const routes = [{ match: { pathPrefix: '/search' }, rateLimit: { perSecond: 1 } }]
  const { call, clock } = world({ rateLimit: { perSecond: 100 }, routes })
  const [searches, others] = ['/search', '/'].map((path) => times(3, () => call([200], { path })))
  await clock.runAll()
  expect(gaps(searches!.map(({ sentAt }) => sentAt[0]!))).toEqual([1000, 1000])
  expect(gaps(others!.map(({ sentAt }) => sentAt[0]!))).toEqual([10, 10])
})

test('with rateLimit false, throttled retries wait only for their own hint', async () => {
  const { traffic, eventsOf } = world({ rateLimit: false, random: () => 0 })
  const calls = await traffic(5, 0, [{ status: 429, headers: { 'retry-after': '1' } }, 200])
  expect(calls.map(({ sentAt }) => sentAt[1])).toEqual([1_000, 1_000, 1_000, 1_000, 1_000])
  expect(eventsOf('pacer:pause')).toEqual([])
})
