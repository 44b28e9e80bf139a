import { describe, expect, test } from 'vitest'
import type { PolicyOptions } from '../src/index.js'
import { gaps, RESET, steady, world } from './world.js'

const classifying = (answer: unknown, more: PolicyOptions = {}) =>
  world({ ...steady, ...more, retry: { classifySuccess: () => answer as never } })

describe('a 200 that is classified as a failure', () => {
  test('pays the quota and earns nothing', async () => {
    const made = classifying('transient', { quota: { perSecond: 0 } })
    expect(await made.run([200])).toMatchObject({ status: 200, attempts: 3, stopReason: 'attempts' })
    expect(made.origin().quota?.tokens).toBe(18)
  })

  test('opens the circuit', async () => {
    const made = classifying('transient', { breaker: { minAttempts: 3, openMs: 60_000 } })
    await made.run([200])
    expect(made.origin().breaker?.state).toBe('open')
  })

  test('as a throttle pauses the origin, for the wait that was read from it', async () => {
    const made = classifying({ kind: 'throttle', hintMs: 3_000 })
    const { sentAt } = await made.run([200])
    expect(gaps(sentAt)[0]).toBeGreaterThanOrEqual(3_000)
    expect(made.eventsOf('pacer:pause')[0]?.pauseMs).toBeGreaterThanOrEqual(3_000)
  })

  test('with a wait that is too long goes to the caller at once', async () => {
    const call = await classifying({ kind: 'throttle', hintMs: 3_600_000 }).run([200])
    expect(call).toMatchObject({ status: 200, stopReason: 'hint-too-long', hintMs: 3_600_000, endedAt: 0 })
  })

  test('leaves the outcome of a write unknown, unless it is called safe', async () => {
    const write = { method: 'POST' }
    expect(await classifying('transient').run([200], write)).toMatchObject({ attempts: 1, outcomeUnknown: true })
    const safe = classifying({ kind: 'transient', safe: true })
    expect(await safe.run([200], write)).toMatchObject({ attempts: 3, outcomeUnknown: false })
  })
})

test('the word that a write is safe holds for that attempt only', async () => {
  const { run } = classifying({ kind: 'transient', safe: true })
  expect(await run([200, RESET, 200], { method: 'POST' })).toMatchObject({ attempts: 2, stopReason: 'unsafe' })
})

test.for([
  [-250, { attempts: 3, hintMs: 0 }],
  [Number.NaN, { attempts: 3, hintMs: undefined }],
  [1e12, { attempts: 1, stopReason: 'hint-too-long' }],
] as const)('a hint of %d, as a body can lead to, does not cost the caller its response', async ([hintMs, outcome]) => {
  expect(await classifying({ kind: 'throttle', hintMs }).run([200])).toMatchObject({ status: 200, ...outcome })
})

test('a success is delivered once its classifier has hung for attemptMs', async () => {
  const { run } = classifying(new Promise(() => {}), { timeout: { attemptMs: 500 } })
  expect(await run([200])).toMatchObject({ status: 200, stopReason: 'success', endedAt: 500 })
})

test.for([
  ['retry', /result of retry\.classifySuccess: got 'retry'/],
  [{ hintMs: 5 }, /classifySuccess\.kind: got undefined/],
  [{ kind: 'throttle', hintMs: '1' }, /classifySuccess\.hintMs: got '1'/],
  [{ kind: 'throttle', safe: 'yes' }, /classifySuccess\.safe: got 'yes'/],
] as const)('the answer %j ends the call, saying what is wrong', async ([answer, message]) => {
  expect((await classifying(answer).run([200])).error.message).toMatch(message)
})

test("an operation's result is read as JSON, or as nothing if it has none", async () => {
  const seen: string[] = []
  const { policy, clock } = world({
    retry: {
      async classifySuccess({ response }) {
        seen.push(await response.text())
        return seen.at(-1) === '{"ok":false}' ? { kind: 'transient', safe: true } : undefined
      },
    },
  })
  const circular: Record<string, unknown> = {}
  circular.self = circular
  for (const last of ['text', undefined, circular]) {
    const result = policy.execute(({ attempt }) => (attempt === 1 ? { ok: false } : last))
    await clock.runAll()
    expect(await result).toBe(last)
  }
  expect(seen.filter((_, index) => index % 2)).toEqual(['text', '', ''])
})
