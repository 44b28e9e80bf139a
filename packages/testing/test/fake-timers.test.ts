// A policy on the ordinary clock, shared by tests that switch fake timers on and off.
import { createPolicy, outcomeOf } from '@forbear/core'
import { SystemClock } from '@forbear/core/internal'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { recordEvents } from '../src/index.js'

// The same kind of clock, but free of any timer that another file's calls have left on the shared one.
const policy = createPolicy({ clock: new SystemClock(), backoff: { jitter: 'none' } })
const busy = () => Promise.reject(Object.assign(new Error('busy'), { status: 503 }))
const failsOnce = ({ attempt }) => (attempt === 1 ? busy() : 'ok')
const read = (operation, more = {}): Promise<any> =>
  policy.execute(operation, { idempotent: true, ...more }).catch(outcomeOf)

afterEach(() => void vi.useRealTimers())

describe.for([
  ['all', undefined],
  ['only the timers', { toFake: ['setTimeout', 'clearTimeout'] }],
] as const)('faking %s', ([, config]: any) => {
  test('a retry follows fake time, then real time, then fake time again', async () => {
    for (let round = 0; round < 2; round++) {
      vi.useFakeTimers(config)
      const events = recordEvents(policy)
      const pending = read(failsOnce, { backoff: { baseMs: 20_000 } })
      await vi.advanceTimersByTimeAsync(15_000)
      expect(events.of('attempt:start')).toHaveLength(1)
      await vi.advanceTimersByTimeAsync(5_001)
      expect(await pending).toBe('ok')
      expect(vi.getTimerCount()).toBe(0)
      vi.useRealTimers()
      expect(await read(failsOnce)).toBe('ok')
    }
  })

  test('a timeout follows fake time', async () => {
    vi.useFakeTimers(config)
    const pending = read(() => new Promise(() => {}), { retry: false })
    await vi.advanceTimersByTimeAsync(10_001)
    expect(await pending).toMatchObject({ attempts: 1 })
  })

  test('a reset ends a wait that was left on a discarded fake timer', async () => {
    vi.useFakeTimers(config)
    const abandoned = read(failsOnce, { backoff: { baseMs: 20_000 } })
    await vi.advanceTimersByTimeAsync(1)
    vi.useRealTimers()
    policy.reset()
    expect(await abandoned).toMatchObject({ attempts: 1 })
    expect(await read(failsOnce)).toBe('ok')
  })

  test('an hour of fake time leaves no pacer waiting for the real hour', async () => {
    const paced = { name: 'paced', rateLimit: { perSecond: 20 } }
    vi.useFakeTimers(config)
    await vi.advanceTimersByTimeAsync(3_600_000)
    expect(await read(() => 'ok', paced)).toBe('ok')
    vi.useRealTimers()
    expect(await read(() => 'ok', paced)).toBe('ok')
  })

  test('a call that spans a switch does not see time run backwards', async () => {
    const events = recordEvents(policy)
    await policy.execute(() => void vi.useFakeTimers(config))
    await policy.execute(() => void vi.useRealTimers())
    const [first, second] = events.of('call:end').map(({ durationMs }) => durationMs)
    expect(Math.min(first!, second!)).toBeGreaterThanOrEqual(0)
  })
})
