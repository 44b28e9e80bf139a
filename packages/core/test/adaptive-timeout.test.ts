import { expect, test } from 'vitest'
import { HANG, lognormal, steady, world } from './world.js'

const adaptiveTimeout = { falseTimeoutRate: 0.01 }

/** A policy that has seen 200 answers, each after 200 ms. */
async function warm(options = {}) {
  const made = world({ ...steady, adaptiveTimeout, ...options })
  await made.traffic(200, 1, [{ afterMs: 200 }])
  const firstCut = async (...args: Parameters<typeof made.run>) => {
    made.events.length = 0
    await made.run(...args)
    return made.eventsOf('attempt:end')[0]!.durationMs
  }
  return { ...made, firstCut }
}

test('the timeout follows the percentile, with a margin, and shows in the snapshot and an event', async () => {
  const { firstCut, origin, eventsOf } = await warm()
  const [latency] = origin().latency
  expect(latency!.p99Ms).toBeGreaterThanOrEqual(200)
  expect(latency!.p99Ms).toBeLessThan(218)
  expect(latency!.suggestedTimeoutMs).toBe(Math.ceil(latency!.p99Ms * 1.2))
  expect(eventsOf('timeout:change')).toMatchObject([{ timeoutMs: latency!.suggestedTimeoutMs }])
  expect(await firstCut([HANG, 200])).toBe(latency!.suggestedTimeoutMs)
})

test('it keeps above its floor and below attemptMs', async () => {
  expect(await (await warm({ adaptiveTimeout: { ...adaptiveTimeout, minMs: 900 } })).firstCut([HANG, 200])).toBe(900)
  expect(await (await warm({ timeout: { attemptMs: 220 } })).firstCut([HANG, 200])).toBe(220)
})

test('setting up a connection is not charged to it', async () => {
  expect((await (await warm()).run([{ connectMs: 3000, afterMs: 200 }])).attempts).toBe(1)
})

test('it does not apply before the warm-up, in observe-only mode, or to another route', async () => {
  expect((await world({ adaptiveTimeout }).run([{ afterMs: 5000 }])).attempts).toBe(1)
  const observing = await warm({ adaptiveTimeout: { ...adaptiveTimeout, observeOnly: true } })
  expect(observing.origin().latency[0]!.suggestedTimeoutMs).toBeGreaterThan(200)
  expect((await observing.run([{ afterMs: 5000 }])).attempts).toBe(1)
  const routed = await warm({ routes: [{ match: { pathPrefix: '/report' } }] })
  expect((await routed.run([{ afterMs: 5000 }], { path: '/report' })).attempts).toBe(1)
})

test.each([
  ['a write', { method: 'POST' }],
  ['the last attempt', { overrides: { retry: { maxAttempts: 1 } } }],
  ['a body that cannot be sent again', { replayable: () => false }],
  ['a retry that the quota could not pay for', { overrides: { quota: { cost: { timeout: 21 } } } }],
])('it never cuts %s', async (_, request) => {
  expect(await (await warm()).run([{ afterMs: 5000 }], request)).toMatchObject({ status: 200, attempts: 1 })
})

const shapes = {
  lognormal: (random: () => number) => lognormal(random, 200, 0.5),
  'nearly constant': (random: () => number) => 200 + random(),
}

test.each(Object.entries(shapes))(
  'on %s latency, false timeouts stay under twice the rate, also 30 s after it triples',
  async (_, shape) => {
    const { traffic, clock } = world({ adaptiveTimeout: true })
    const calls = await traffic(23_000, 10, () => ({
      afterMs: shape(() => clock.random()) * (clock.now() < 100_000 ? 1 : 3),
    }))
    const cutAmong = (some: typeof calls) => some.filter(({ sentAt }) => sentAt.length > 1).length / some.length
    expect(cutAmong(calls.slice(0, 10_000))).toBeLessThanOrEqual(0.002)
    expect(cutAmong(calls.slice(10_000, 10_100))).toBeGreaterThan(0.002)
    expect(cutAmong(calls.slice(13_000))).toBeLessThanOrEqual(0.002)
    expect(calls.every(({ status }) => status === 200)).toBe(true)
  },
)
