import { expect, test } from 'vitest'
import { HANG, lognormal, RESET, steady, type Step, total, world } from './world.js'

const hedged = { ...steady, hedge: { delayMs: 100 } }
const slow = { afterMs: 500 }

test('a hedge that answers first wins, and the first attempt is cancelled', async () => {
  const { run, eventsOf, origin } = world(hedged)
  expect(await run([slow, { afterMs: 10, body: [5] }])).toMatchObject({
    sentAt: [0, 100],
    discarded: [1],
    endedAt: 115,
  })
  expect(eventsOf('hedge')).toMatchObject([{ result: 'won' }])
  expect(eventsOf('attempt:end').map(({ hedge, result }) => [hedge, result])).toEqual([
    [false, 'cancelled'],
    [true, 'success'],
  ])
  expect(origin().hedgeTokens).toBe(10)
})

test('a first attempt that answers first wins, and the hedge is cancelled and paid for', async () => {
  const { run, origin } = world(hedged)
  expect(await run([slow, HANG])).toMatchObject({ discarded: [2], endedAt: 500, attempts: 2 })
  expect(origin()).toMatchObject({ hedgeTokens: 9.05, quota: { tokens: 20 } })
})

test('a slow body is no reason to hedge', async () => {
  expect((await world(hedged).run([{ body: [500] }])).attempts).toBe(1)
})

test.each<Step>([503, 404, 429, RESET])('a hedge that meets %j does not fail the call', async (step) => {
  expect(await world(hedged).run([slow, step])).toMatchObject({ status: 200, endedAt: 500 })
})

test('nor does a hedge whose hook throws', async () => {
  const beforeAttempt = ({ attempt }: { attempt: number }) =>
    attempt === 2 ? Promise.reject(new Error('no token')) : undefined
  expect(await world({ ...hedged, beforeAttempt }).run([slow])).toMatchObject({ status: 200, sentAt: [0] })
})

test('if the first attempt fails, the hedge carries on in its place, and can be retried in turn', async () => {
  const failing = { status: 503, afterMs: 200 }
  expect(await world(hedged).run([failing, slow])).toMatchObject({ status: 200, attempts: 2 })
  const unheld = { ...hedged, backoff: { jitter: 'none', baseMs: 50 } } as const
  expect(await world(unheld).run([failing, failing, 200])).toMatchObject({ status: 200, sentAt: [0, 100, 350] })
})

test('a final answer to the first attempt is not held up by its hedge', async () => {
  expect(await world(hedged).run([{ status: 404, afterMs: 200 }, slow])).toMatchObject({ status: 404, endedAt: 200 })
})

test.each([
  [{ method: 'POST' }, 1],
  [{ method: 'PUT' }, 1],
  [{ method: 'POST', overrides: { idempotencyKey: true } }, 1],
  [{ method: 'POST', headers: { 'idempotency-key': 'k' }, overrides: { idempotent: true } }, 1],
  [{ overrides: { retry: { maxAttempts: 1 } } }, 1],
  [{ overrides: { idempotent: false } }, 1],
  [{ method: 'POST', overrides: { idempotent: true } }, 2],
])('a slow call with %j makes %i attempts', async (request, attempts) => {
  expect((await world(hedged).run([slow], request)).attempts).toBe(attempts)
})

test('when everything is slow the budget runs out, and calls go on unhedged', async () => {
  const { traffic, eventsOf } = world(hedged)
  const calls = await traffic(30, 0, [slow])
  expect(calls.every(({ status }) => status === 200)).toBe(true)
  expect(eventsOf('hedge').filter(({ result }) => result === 'refused')).toHaveLength(20)
})

test('an origin that is throttling gets no hedges', async () => {
  const { run } = world(hedged)
  await run([429, 200])
  expect((await run([slow])).attempts).toBe(1)
})

test('an abort cancels both attempts', async () => {
  const { call, clock } = world(hedged)
  const made = call([HANG])
  await clock.advance(150)
  made.abort()
  expect([made.discarded.toSorted((a, b) => a - b), clock.pendingTimers]).toEqual([[1, 2], 0])
})

test('nothing is hedged before the warm-up', async () => {
  const { traffic, run } = world({ hedge: true })
  await traffic(49, 20, [{ afterMs: 10 }])
  expect((await run([slow])).attempts).toBe(1)
})

test('with 2% of attempts 50 times slower, p99 falls tenfold for at most 6% more attempts', async () => {
  const measure = async (hedge: boolean) => {
    const { traffic, clock } = world({ hedge })
    const server = () => ({ afterMs: lognormal(() => clock.random(), 20, 0.25) * (clock.random() < 0.02 ? 50 : 1) })
    const calls = await traffic(5000, 10, server)
    const durations = calls.map(({ sentAt, endedAt }) => endedAt! - sentAt[0]!).toSorted((a, b) => a - b)
    return { p99: durations[4950]!, attempts: total(calls.map(({ sentAt }) => sentAt.length)) }
  }
  const [plain, withHedges] = [await measure(false), await measure(true)]
  expect(withHedges.p99 * 10).toBeLessThan(plain.p99)
  expect(withHedges.attempts).toBeLessThanOrEqual(5300)
})

test.each([
  [
    'the first attempt',
    [
      { status: 429, headers: { 'retry-after': '20' }, afterMs: 150 },
      { status: 503, afterMs: 100 },
    ],
  ],
  [
    'the hedge',
    [
      { status: 503, afterMs: 200 },
      { status: 429, headers: { 'retry-after': '20' }, afterMs: 50 },
    ],
  ],
])('a hint given to %s holds although it lost the race', async (_, race) => {
  const { sentAt } = await world(hedged).run([...race, 200])
  expect(sentAt[2]).toBeGreaterThanOrEqual(20_150)
})

test.each([
  [200, 'won'],
  [503, 'lost'],
])('a hedge that meets %i after the first attempt has failed has %s', async (status, result) => {
  const { run, eventsOf } = world(hedged)
  await run([{ status: 503, afterMs: 200 }, { status, afterMs: 200 }, 200])
  expect(eventsOf('hedge')).toMatchObject([{ result }])
})

test("a circuit's probe is not hedged", async () => {
  const { traffic, run, clock, eventsOf } = world({ ...hedged, breaker: { minAttempts: 2, openMs: 100 } })
  await traffic(2, 0, [503], { overrides: { retry: false } })
  await clock.advance(150)
  expect(await run([slow])).toMatchObject({ status: 200, attempts: 1 })
  expect(eventsOf('hedge')).toMatchObject([{ result: 'refused' }])
})

test('an attempt that lost to its hedge counts as at least that slow', async () => {
  const { run, origin } = world(hedged)
  await run([HANG, { afterMs: 10 }])
  expect(origin().latency).toMatchObject([{ samples: 2, p99Ms: expect.toSatisfy((ms: number) => ms >= 110) }])
})

test('routes that are made anew for each call keep a bounded number of histograms, the busiest among them', async () => {
  const { run, policy, origin } = world({ ...hedged, routes: [{ name: 'lasting', match: {} }] })
  for (let turn = 0; turn < 300; turn++) {
    await run([200], { policy: policy.extend({ routes: [{ match: () => true }] }) })
    await run([200])
  }
  expect(origin().latency).toHaveLength(256)
  expect(origin().latency.find(({ route }) => route === 'lasting')!.samples).toBe(300)
})
