import { createVirtualClock } from '@forbear/testing'
import { expect, test, vi } from 'vitest'
import { jitteredInterval, type JitteredIntervalOptions } from '../src/index.js'
import { gaps, times } from './world.js'

async function runsOf(
  options: Partial<JitteredIntervalOptions>,
  { startDate = 0, taskMs = 0, forMs = 3000, seed = 1 } = {},
) {
  const clock = createVirtualClock({ startDate, seed })
  const dates: number[] = []
  const task = () => (dates.push(startDate + clock.now()), clock.sleep(taskMs))
  jitteredInterval(task, { intervalMs: 1000, clock, ...options })
  await clock.advance(forMs)
  return dates.map(Math.round)
}

test('a key gives the same moments, counted from the epoch, whenever the process starts', async () => {
  const first = await runsOf({ key: 'web-1' })
  const restarted = await runsOf({ key: 'web-1' }, { startDate: 7_654_321, seed: 2 })
  expect(gaps(first)).toEqual([1000, 1000])
  expect(restarted.map((date) => date % 1000)).toEqual(first.map((date) => date % 1000))
})

test('without a key the offset is random', async () => {
  expect(await runsOf({}, { seed: 1 })).not.toEqual(await runsOf({}, { seed: 2 }))
})

test('turns that fall during a run are skipped', async () => {
  expect(gaps(await runsOf({}, { taskMs: 2500, forMs: 9000 }))).toEqual([3000, 3000])
})

test('an error is reported and stops nothing, even if the reporter throws too', async () => {
  const clock = createVirtualClock()
  const onError = vi.fn(() => JSON.parse('{'))
  jitteredInterval(() => Promise.reject(new Error('down')), { intervalMs: 1000, clock, onError })
  await clock.advance(3000)
  expect(onError.mock.calls).toEqual(times(3, () => [new Error('down')]))
})

test('a signal or the returned function stops it, also from inside a run', async () => {
  const clock = createVirtualClock()
  const controller = new AbortController()
  const task = vi.fn(() => controller.abort())
  jitteredInterval(task, { intervalMs: 1000, clock, signal: controller.signal })
  jitteredInterval(task, { intervalMs: 1000, clock, signal: AbortSignal.abort() })
  jitteredInterval(task, { intervalMs: 1000, clock })()
  await clock.runAll()
  expect(task).toHaveBeenCalledOnce()
})

test.each(['web-#', 'ip-10-0-#.internal', ''])(
  '1,000 hosts named like %j put at most 35 runs in any second of a minute',
  async (name) => {
    const clock = createVirtualClock()
    const perSecond = times(60, () => 0)
    const task = () => perSecond[Math.floor(clock.now() / 1000)]!++
    times(1000, (host) =>
      jitteredInterval(task, { intervalMs: 60_000, clock, key: name.replace('#', String(host)) || undefined }),
    )
    await clock.advance(59_999.999)
    expect(perSecond.reduce((sum, runs) => sum + runs)).toBe(1000)
    expect(Math.max(...perSecond)).toBeLessThanOrEqual(35)
  },
)

test('bad options are named', () => {
  expect(() => jitteredInterval(() => {}, {} as never)).toThrow('Invalid intervalMs: got undefined')
  expect(() => jitteredInterval(1000 as never, { intervalMs: 1 })).toThrow(
    'Invalid task: got 1000, expected a function',
  )
})
