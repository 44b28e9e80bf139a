// The waits here are minutes long, so a test that ends at all has skipped them.
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy, getDefaultPolicy, outcomeOf, type Policy, type PolicyOptions } from '@forbear/core'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createVirtualClock, recordEvents, skipWaits } from '../src/index.js'

const MINUTE = 60_000
const patient = { backoff: { jitter: 'none', baseMs: MINUTE, capMs: MINUTE }, retry: { maxElapsedMs: false } } as const

const busy = (headers = {}) => Promise.reject(Object.assign(new Error('busy'), { status: 503, headers }))
const failsOnce = ({ attempt }) => (attempt === 1 ? busy() : 'ok')
const never = () => new Promise(() => {})
const read = (policy: Policy, operation, more = {}): Promise<any> =>
  policy.execute(operation, { idempotent: true, ...more }).catch(outcomeOf)

function skipping(options: PolicyOptions = patient) {
  const policy = createPolicy(options)
  onTestFinished(skipWaits(policy))
  return { policy, events: recordEvents(policy) }
}

afterEach(() => void vi.useRealTimers())

test('backoff is skipped, and events report it at its full length', async () => {
  const { policy, events } = skipping()
  expect(await read(policy, failsOnce)).toBe('ok')
  expect(events.of('retry')).toMatchObject([{ delayMs: MINUTE }])
  expect(events.of('attempt:start')[1]!.waitedMs).toBeGreaterThan(MINUTE - 1)
})

test('without a policy it takes the default one, and covers extensions made earlier', async () => {
  const extension = getDefaultPolicy().extend(patient)
  onTestFinished(skipWaits())
  expect(await read(extension, failsOnce)).toBe('ok')
})

test('skipped time counts against the elapsed limit, as it would in production', async () => {
  const { policy } = skipping({ retry: { maxAttempts: 10, maxElapsedMs: 3 * MINUTE } })
  const outcome = await read(policy, () => busy({ 'retry-after': '70' }))
  expect(outcome).toMatchObject({ attempts: 3, stopReason: 'hint-too-long' })
})

test('a rate limit is skipped, and keeps its order', async () => {
  const { policy } = skipping({ rateLimit: { perSecond: 0.01, maxWaitMs: 60 * MINUTE } })
  const order: number[] = []
  await Promise.all([1, 2, 3, 4].map((id) => policy.execute(() => order.push(id))))
  expect(order).toEqual([1, 2, 3, 4])
})

test('a wait for a quota that never pays is skipped', async () => {
  const quota = { capacity: 0.5, perSecond: 0, maxWaitMs: 10 * MINUTE }
  const { policy } = skipping({ ...patient, quota })
  const outcome = await read(policy, () => Promise.reject(Object.assign(new Error('slow'), { status: 504 })))
  expect(outcome).toMatchObject({ attempts: 1, stopReason: 'quota' })
})

test('retries that are queued for the quota are still paid by successes in flight', async () => {
  const { policy } = skipping({ quota: { capacity: 4, perSecond: 0 } })
  const slow = () => Promise.reject(Object.assign(new Error('slow'), { status: 504 }))
  const calls = Array.from({ length: 5 }, () =>
    read(policy, ({ attempt }) => (attempt === 1 ? slow() : sleep(5, 'ok'))),
  )
  expect(await Promise.all(calls)).toEqual(Array(5).fill('ok'))
})

test('a timeout still takes real time, and the wait after it none', async () => {
  const { policy } = skipping({ ...patient, timeout: { attemptMs: 100 } })
  const began = performance.now()
  expect(await read(policy, never)).toMatchObject({ attempts: 3, stopReason: 'attempts' })
  expect(performance.now() - began).toBeGreaterThan(270)
})

test("a call in flight neither stops another's waits from being skipped nor loses its own time to them", async () => {
  const { policy, events } = skipping()
  let answer!: (value: unknown) => void
  const timeout = { attemptMs: 25_000, totalMs: 25_000 }
  const slow = read(policy, ({ attempt }) => (attempt === 1 ? new Promise((resolve) => (answer = resolve)) : 'ok'), {
    timeout,
    backoff: { baseMs: 0 },
  })
  expect(await read(policy, () => busy())).toMatchObject({ attempts: 3 })
  answer(busy())
  expect(await slow).toBe('ok')
  expect(events.of('attempt:end').map(({ errorCode }) => errorCode)).not.toContain('FORBEAR_TIMEOUT')
  expect(events.of('call:end')[1]!.durationMs).toBeLessThan(MINUTE)
})

test('steady traffic does not hold a skip back for ever', async () => {
  const { policy } = skipping()
  const traffic = setInterval(() => void policy.execute(() => sleep(100)), 20)
  onTestFinished(() => clearInterval(traffic))
  await sleep(50)
  expect(await read(policy, failsOnce)).toBe('ok')
})

test('restoring makes waits real again, and gives back a virtual clock', async () => {
  const clock = createVirtualClock()
  const policy = createPolicy({ ...patient, clock })
  const [first, second] = [skipWaits(policy), skipWaits(policy)]
  first()
  expect(await read(policy, failsOnce)).toBe('ok')
  second()
  second()
  const pending = read(policy, failsOnce)
  await clock.advance(MINUTE - 1)
  expect(policy.snapshot().waiting).toBe(1)
  await clock.advance(1)
  expect(await pending).toBe('ok')
})

test('anything but a policy is refused', () => {
  expect(() => skipWaits({ retry: false } as any)).toThrow(/Invalid policy/)
})

describe('from one test to the next', () => {
  test('a drained quota, an open circuit and the off switch are forgotten', async () => {
    const policy = createPolicy({ quota: { capacity: 2, perSecond: 0 }, breaker: { minAttempts: 3 } })
    const restore = skipWaits(policy)
    await read(policy, () => busy())
    policy.setRetriesEnabled(false)
    expect(policy.snapshot().origins).toMatchObject([{ quota: { tokens: 0 }, breaker: { state: 'open' } }])
    restore()
    expect(policy.snapshot()).toEqual(createPolicy().snapshot())
  })

  test('a retry that was waiting is never sent', async () => {
    const policy = createPolicy(patient)
    const events = recordEvents(policy)
    const abandoned = read(policy, failsOnce)
    await events.waitFor('retry')
    onTestFinished(skipWaits(policy))
    expect(await abandoned).toMatchObject({ attempts: 1, stopReason: 'disabled' })
  })

  test('calls left in flight still time out, and never on the next test’s fake timers', async () => {
    const policy = createPolicy({ retry: false })
    const restore = skipWaits(policy)
    const [first, second] = [50, 300].map((attemptMs) => read(policy, never, { timeout: { attemptMs } }))
    restore()
    vi.useFakeTimers()
    await first
    expect(vi.getTimerCount()).toBe(0)
    expect(await second).toMatchObject({ attempts: 1, stopReason: 'disabled' })
  })

  test('an attempt that was in flight is the last of its call', async () => {
    const policy = createPolicy(patient)
    const restore = skipWaits(policy)
    let answer!: (value: unknown) => void
    const abandoned = read(policy, ({ attempt }) =>
      attempt === 1 ? new Promise((resolve) => (answer = resolve)) : 'ok',
    )
    restore()
    onTestFinished(skipWaits(policy))
    const events = recordEvents(policy)
    answer(busy())
    expect(await abandoned).toMatchObject({ attempts: 1, stopReason: 'disabled' })
    expect(events.all()).toEqual([])
    expect(await read(policy, failsOnce)).toBe('ok')
  })
})

describe('under fake timers', () => {
  test.for(['before', 'after'])('installed %s it, waits need no advancing', async (when) => {
    if (when === 'before') vi.useFakeTimers()
    const { policy } = skipping()
    if (when === 'after') vi.useFakeTimers()
    expect(await read(policy, () => busy())).toMatchObject({ attempts: 3 })
    expect(vi.getTimerCount()).toBe(0)
  })

  test('timeouts follow the fake time', async () => {
    vi.useFakeTimers()
    const { policy, events } = skipping({ retry: false })
    const pending = read(policy, never)
    await vi.advanceTimersByTimeAsync(9_999)
    expect(events.of('call:end')).toEqual([])
    await vi.advanceTimersByTimeAsync(2)
    expect(await pending).toMatchObject({ attempts: 1 })
  })
})

test('a hold is skipped', async () => {
  const { policy, events } = skipping({ quota: { maxWaitMs: 2 * MINUTE }, timeout: false, retry: patient.retry })
  expect(await read(policy, ({ attempt }) => (attempt < 3 ? busy() : 'ok'))).toBe('ok')
  expect(events.of('attempt:wait')).toMatchObject([{ attempt: 3, reason: 'hold' }])
  expect(events.of('attempt:start')[2]!.waitedMs).toBeGreaterThan(MINUTE)
})
