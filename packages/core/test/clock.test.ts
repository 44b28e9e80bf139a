import { createVirtualClock } from '@forbear/testing'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { type Clock, SystemClock, Timer } from '../src/internal.js'
import { times } from './world.js'

afterEach(() => void vi.useRealTimers())

test('however timers are set, moved and cleared, those left fire once each, in order', async () => {
  const moves = fc.array(fc.tuple(fc.nat(19), fc.oneof(fc.nat(30), fc.constant(Infinity))), { maxLength: 100 })
  await fc.assert(
    fc.asyncProperty(moves, async (steps) => {
      const clock = createVirtualClock()
      const fired: [number, number][] = []
      const timers = times(
        20,
        (id) => new Timer(clock as unknown as Clock, { onTimer: (now) => fired.push([id, now]) }, 'wait'),
      )
      for (const [id, at] of steps) timers[id]!.set(at)
      await clock.runAll()
      expect(new Map(fired)).toEqual(new Map([...new Map(steps)].filter(([, at]) => at < Infinity)))
      expect(fired).toEqual([...new Map(fired)].toSorted(([, a], [, b]) => a - b))
    }),
    { seed: 1 },
  )
})

test('one native timer serves them all, and none is left afterwards', () => {
  vi.useFakeTimers()
  const clock = new SystemClock()
  const onTimer = vi.fn()
  const timers = times(100, () => new Timer(clock, { onTimer }, 'limit'))
  timers.forEach((timer, index) => timer.set(clock.now() + 1000 - index))
  expect(vi.getTimerCount()).toBe(1)
  vi.advanceTimersByTime(950)
  expect(onTimer).toHaveBeenCalledTimes(50)
  for (const timer of timers) timer.clear()
  expect(vi.getTimerCount()).toBe(0)
})

test('a timer that throws does not stop the others', () => {
  vi.useFakeTimers()
  const clock = new SystemClock()
  const onTimer = vi.fn()
  new Timer(clock, { onTimer: () => JSON.parse('{') }, 'wait').set(clock.now() + 10)
  new Timer(clock, { onTimer }, 'wait').set(clock.now() + 10)
  expect(() => vi.advanceTimersByTime(10)).toThrow(SyntaxError)
  vi.advanceTimersByTime(1)
  expect(onTimer).toHaveBeenCalledOnce()
})

test('after a stall of the event loop, pending I/O gets a turn before any timer fires', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const now = vi.spyOn(performance, 'now').mockReturnValue(0)
  const onTimer = vi.fn()
  new Timer(new SystemClock(), { onTimer }, 'limit').set(10)
  now.mockReturnValue(5000)
  vi.advanceTimersToNextTimer()
  expect(onTimer).not.toHaveBeenCalled()
  vi.advanceTimersToNextTimer()
  expect(onTimer).toHaveBeenCalledOnce()
  now.mockRestore()
})

test('a blocked event loop is measured, although no timer was due in it', async () => {
  const clock = new SystemClock()
  const timer = new Timer(clock, { onTimer() {} }, 'limit')
  const began = clock.now()
  timer.set(began + 60_000)
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_300)
  await new Promise((resolve) => setTimeout(resolve, 1))
  await new Promise((resolve) => setTimeout(resolve, 1))
  timer.clear()
  expect(clock.stalledMsSince(began)).toBeGreaterThan(250)
  expect(clock.stalledMsSince(clock.now())).toBe(0)
})
