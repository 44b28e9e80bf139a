import { expect, test } from 'vitest'
import type { PolicyOptions } from '../src/index.js'
import { gaps, HANG, steady, type Step, times, total, world } from './world.js'

const small = (quota: object) => ({ ...steady, quota: { perSecond: 0, ...quota } })
const retriesOf = (calls: { sentAt: number[] }[]) =>
  calls.flatMap(({ sentAt }) => sentAt.slice(1)).toSorted((a, b) => a - b)

test.each<[Step, number]>([
  [503, 1],
  [{ error: 'ECONNRESET' }, 1],
  [HANG, 4],
  [408, 4],
  [504, 4],
  [429, 0.25],
])('a retry after %j costs %d', async (step, cost) => {
  const { run, origin } = world({ ...small({}), retry: { maxAttempts: 2 } })
  await run([step])
  expect(origin().quota!.tokens).toBe(20 - cost)
})

test('a success earns, a successful retry is refunded, time refills, and nothing exceeds the capacity', async () => {
  const { run, origin, clock } = world(small({ perSecond: 0.001 }))
  await run([503])
  await run([404])
  expect(origin().quota!.tokens).toBeCloseTo(18.2)
  await run([503, 200])
  expect(origin().quota!.tokens).toBeCloseTo(18.4)
  await clock.advance(1_000_000)
  expect(origin().quota!.tokens).toBeCloseTo(19.4)
  await clock.advance(1_000_000)
  expect(origin().quota!.tokens).toBe(20)
})

test('a server error earns nothing, even if it is classified as permanent', async () => {
  const { run, origin } = world({
    ...small({}),
    retry: { classify: ({ response }) => (response?.status === 501 ? 'permanent' : undefined) },
  })
  await run([503])
  await run([501])
  expect(origin().quota!.tokens).toBe(18)
})

test('with maxWaitMs 0 a failure that cannot pay returns at once', async () => {
  const { run, clock } = world(small({ capacity: 2, maxWaitMs: 0 }))
  await run([503])
  const start = clock.now()
  expect(await run([503])).toMatchObject({ status: 503, attempts: 1, stopReason: 'quota', endedAt: start })
})

test('in an outage waiters give up together, after a probe every 500 ms, and from 6 s on failures do not wait', async () => {
  const { traffic, run, clock, eventsOf } = world({ ...small({ capacity: 1 }), retry: { maxAttempts: 2 } })
  const calls = await traffic(20, 0, [503])
  expect(retriesOf(calls)).toEqual([50, 550, 1050, 1550, 2050, 2550])
  const refused = calls.filter((call) => call.outcome().stopReason === 'quota')
  expect(refused.map(({ status, endedAt }) => [status, endedAt])).toEqual(times(14, () => [503, 3050]))
  await clock.advance(5_800 - clock.now())
  expect(await run([503])).toMatchObject({ attempts: 1, endedAt: 6_050 })
  expect(await run([503])).toMatchObject({ attempts: 1, endedAt: 6_050 })
  expect(eventsOf('quota:shortage')).toEqual([{ type: 'quota:shortage', origin: 'https://api.test', active: true }])
})

test('a retry after a timeout is never the probe', async () => {
  const { traffic } = world(small({ capacity: 1 }))
  expect(retriesOf(await traffic(5, 0, [504]))).toEqual([])
})

test('each success hands its token to the next waiter, in order and spaced out', async () => {
  const { traffic } = world(small({ capacity: 1 }))
  const calls = await traffic(200, 0, [503, 200])
  expect(calls.every(({ status }) => status === 200)).toBe(true)
  expect(calls.map(({ sentAt }) => sentAt[1])).toEqual(retriesOf(calls))
  expect(Math.min(...gaps(retriesOf(calls).slice(2)))).toBeCloseTo(1000 / 199)
})

test('a probe that succeeds gets the queue moving with no other traffic', async () => {
  const { traffic, clock } = world(small({ capacity: 1 }))
  const calls = await traffic(50, 0, () => (clock.now() < 400 ? 503 : 200))
  expect(calls.filter(({ status }) => status === 200)).toHaveLength(50)
})

test('a shortage ends only once the bucket is half full and nothing was refused for 5 s', async () => {
  const { traffic, origin, clock } = world(small({ capacity: 2 }))
  await traffic(20, 0, [503])
  await traffic(5, 0, [200])
  await clock.advance(4_900)
  expect(origin().quota).toMatchObject({ shortage: true, tokens: 1 })
  await clock.advance(100)
  expect(origin().quota!.shortage).toBe(false)
})

test('an aborted waiter leaves the queue, and hands back what it had paid', async () => {
  const { call, clock, origin } = world(small({ capacity: 1, perSuccess: 1 }))
  const [, first, second] = times(3, () => call([503, HANG]))
  await clock.advance(60)
  call([200])
  call([200])
  await clock.advance(1)
  expect([first!.sentAt.length, second!.sentAt.length]).toEqual([2, 1])
  second!.abort()
  expect(origin().quota).toMatchObject({ waiting: 0, tokens: 1 })
})

test.each([
  [{}, { origin: 'https://other.test' }, 3],
  [{ scope: 'policy' }, { origin: 'https://other.test' }, 1],
  [{}, { headers: { tenant: 'b' } }, 3],
  [{}, { overrides: { quota: false } }, 3],
  [{}, {}, 1],
])('with the quota %j drained, a call with %j makes %i attempts', async (quota, request, attempts) => {
  const { run } = world({
    ...small({ capacity: 2, maxWaitMs: 0, ...quota }),
    partition: ({ request }) => request.headers.tenant,
  })
  await run([503])
  expect((await run([503], request)).attempts).toBe(attempts)
})

test('past 5,000 waiting retries, calls fail fast', async () => {
  const { call, clock, policy } = world(small({ capacity: 1 }))
  const calls = times(5_011, () => call([503, HANG]))
  await clock.advance(51)
  expect(calls.filter((made) => made.endedAt === 50 && made.outcome().stopReason === 'overflow')).toHaveLength(10)
  policy.reset()
})

test('past 64 MiB of held bodies, calls fail fast until some are freed', async () => {
  const { call, run, clock, policy } = world(steady)
  const big = call([{ status: 503, headers: { 'retry-after': '5' } }, 200])
  await clock.advance(1)
  big.attempts[0]!.retain(65 * 2 ** 20)
  expect((await run([503, 200])).stopReason).toBe('overflow')
  expect(policy.snapshot().retainedBytes).toBe(0)
  expect((await run([503, 200])).stopReason).toBe('success')
})

test('an outage at 300 calls a second draws at most 1.025 attempts a call', async () => {
  const calls = await world().traffic(1_500, 1000 / 300, [{ status: 503, afterMs: 5 }])
  expect(total(calls.map(({ sentAt }) => sentAt.length)) / calls.length).toBeLessThanOrEqual(1.025)
})

test('a one-second blip at 300 calls a second loses under 5% of its calls', async () => {
  const { traffic, clock } = world()
  const calls = await traffic(1_200, 1000 / 300, () => ({ status: clock.now() < 1000 ? 503 : 200, afterMs: 5 }))
  expect(calls.slice(0, 300).filter(({ status }) => status === 200).length).toBeGreaterThanOrEqual(285)
})

test.each<[string, Step, PolicyOptions]>([
  ['a 400 classified as transient', 400, { retry: { classify: () => 'transient' } }],
  ['a 400 classified as a throttle', 400, { retry: { classify: () => 'throttle' } }],
  ['a listed 425', 425, { retry: { statuses: [425] } }],
  ['a 409 that asks for a retry', { status: 409, headers: { 'x-should-retry': 'true' } }, {}],
])('%s earns nothing, so an outage of them draws almost no retries', async (_, step, options) => {
  const calls = await world(options).traffic(4_000, 1, [step])
  expect(total(calls.map(({ sentAt }) => sentAt.length)) / calls.length).toBeLessThanOrEqual(1.03)
})

test('what is classified as a throttle reaches the pacer', async () => {
  const { run, eventsOf } = world({ retry: { classify: () => 'throttle' } })
  await run([400, 200])
  expect(eventsOf('pacer:pause')).toHaveLength(1)
})
