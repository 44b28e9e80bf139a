import { createPolicy } from '@forbear/core'
import { afterEach, expect, test, vi } from 'vitest'
import { createVirtualClock, recordEvents } from '../src/index.js'

afterEach(() => void vi.useRealTimers())

async function delaysWith(seed: number) {
  const clock = createVirtualClock({ seed })
  const policy = createPolicy({ clock, retry: { maxAttempts: 5 } })
  const events = recordEvents(policy)
  void policy.execute(() => Promise.reject({ status: 503 }), { idempotent: true }).catch(() => {})
  await clock.runAll()
  return events.of('retry').map(({ delayMs }) => delayMs)
}

test('the seed decides the jitter', async () => {
  const delays = await delaysWith(1)
  expect(delays).toHaveLength(4)
  expect(await delaysWith(1)).toEqual(delays)
  expect(await delaysWith(2)).not.toEqual(delays)
})

test('advance fires what is due, in order, and no more', async () => {
  const clock = createVirtualClock()
  const woken: number[] = []
  for (const ms of [30, 10, 31, 20]) void clock.sleep(ms).then(() => woken.push(clock.now()))
  await clock.advance(30)
  expect([woken, clock.pendingTimers]).toEqual([[10, 20, 30], 1])
})

test('time never runs backwards when two advances overlap', async () => {
  const clock = createVirtualClock()
  await Promise.all([clock.advance(100), clock.advance(10)])
  expect(clock.now()).toBe(100)
})

test('a date in Retry-After is read against startDate', async () => {
  const clock = createVirtualClock({ startDate: Date.parse('2030-01-01T00:00:00Z') })
  const policy = createPolicy({ clock })
  const events = recordEvents(policy)
  const error = { status: 503, headers: { 'retry-after': 'Tue, 01 Jan 2030 00:00:07 GMT' } }
  void policy.execute(() => Promise.reject(error), { idempotent: true }).catch(() => {})
  expect(await events.waitFor('retry')).toMatchObject({ hintMs: 7_000 })
})

test('it works while the timers are faked', async () => {
  vi.useFakeTimers()
  expect(await delaysWith(1)).toHaveLength(4)
})

test.for([
  [{ seed: 0.5 }, /seed: got 0.5, expected a whole number/],
  [{ seed: '1' }, /seed: got '1'/],
  [{ startDate: new Date() }, /startDate: got an object, expected milliseconds since the epoch/],
  [{ start: 0 }, /Unknown option start/],
  [null, /options: got null/],
] as const)('the options %j are refused', ([options, message]) => {
  expect(() => createVirtualClock(options as any)).toThrow(message)
})

test.for([-1, Number.NaN, undefined, '5'])('%s is refused as a duration', async (ms: any) => {
  await expect(createVirtualClock().advance(ms)).rejects.toThrow(/advance\(ms\)/)
  await expect(createVirtualClock().sleep(ms)).rejects.toThrow(/sleep\(ms\)/)
})
