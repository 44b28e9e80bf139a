import fc from 'fast-check'
import { expect, test } from 'vitest'
import { backoffDelay, hintedDelay } from '../src/rules/backoff.js'
import { gaps, steady, times, world } from './world.js'

const ms = fc.integer({ min: 0, max: 60_000 })
const settings = fc.record({
  jitter: fc.constantFrom('full', 'equal', 'decorrelated', 'none'),
  baseMs: ms,
  throttleBaseMs: ms,
  capMs: ms,
})
const chance = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true })

test('every delay lies within the bounds of its jitter', () => {
  fc.assert(
    fc.property(settings, fc.boolean(), fc.nat(2000), ms, chance, (backoff, throttled, retry, previous, random) => {
      const base = throttled ? backoff.throttleBaseMs : backoff.baseMs
      const ceiling = base === 0 ? 0 : Math.min(backoff.capMs, base * 2 ** retry)
      const [least, most] = {
        full: [0, ceiling],
        equal: [ceiling / 2, ceiling],
        none: [ceiling, ceiling],
        decorrelated: [Math.min(backoff.capMs, base), Math.min(backoff.capMs, 3 * Math.max(base, previous))],
      }[backoff.jitter]
      const delay = backoffDelay(backoff, throttled, retry, previous, () => random)
      expect(delay).toBeGreaterThanOrEqual(least!)
      expect(delay).toBeLessThanOrEqual(most!)
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('a hinted delay is never shorter than the hint nor longer than the time left', () => {
  fc.assert(
    fc.property(settings, ms, ms, fc.nat(2000), chance, (backoff, hint, spare, retry, random) => {
      const delay = hintedDelay(backoff, hint, retry, hint + spare, () => random)
      return delay >= hint && delay <= hint + spare
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test.each([
  ['full', {}, 0, 50],
  ['equal', {}, 25, 50],
  ['decorrelated', {}, 50, 150],
  ['full', { 'retry-after-ms': '400' }, 400, 800],
  ['full', { 'retry-after': '10' }, 10_000, 12_000],
] as const)(
  'calls that fail together spread their retries evenly: %s jitter, hint %j',
  async (jitter, headers, from, to) => {
    const { call, clock } = world({ quota: false, backoff: { jitter } })
    const calls = times(1000, () => call([{ status: 503, headers }, 200]))
    await clock.runAll()
    const fifths = times(5, (fifth) =>
      calls.filter(({ sentAt }) => Math.floor(((sentAt[1]! - from) / (to - from)) * 5) === fifth),
    )
    expect(fifths.flat()).toHaveLength(1000)
    for (const fifth of fifths) expect(fifth.length).toBeGreaterThan(150)
  },
)

test('the ceiling doubles from the base, and stops at the cap', async () => {
  const { sentAt } = await world({ retry: { maxAttempts: 6 }, backoff: { jitter: 'none', capMs: 300 } }).run([503])
  expect(gaps(sentAt)).toEqual([50, 100, 200, 300, 300])
})

test('a throttle backs off from its own base', async () => {
  expect((await world(steady).run([429, 200])).sentAt).toEqual([0, 1000])
})

test('decorrelated jitter grows from the previous wait', async () => {
  const { sentAt } = await world({ backoff: { jitter: 'decorrelated', baseMs: 50 }, random: () => 0.5 }).run([503])
  expect(gaps(sentAt)).toEqual([100, 175])
})

test('a hint of zero is reported, and means ordinary backoff', async () => {
  const { run, eventsOf } = world(steady)
  await run([{ status: 503, headers: { 'retry-after': '0' } }, 200])
  expect(eventsOf('retry')).toMatchObject([{ hintMs: 0, delayMs: 50, attempt: 2 }])
})

test('after 1,100 attempts, when 2^i has overflowed, a base of 0 still gives a wait of 0', async () => {
  const options = { retry: { maxAttempts: 1_100 }, backoff: { baseMs: 0 }, quota: false }
  expect((await world(options).run([503])).sentAt).toEqual(times(1_100, () => 0))
})
