// The books of a concurrency limit: who is in the line, who has a slot, and what is forgotten.
import { expect, test, vi } from 'vitest'
import { HANG, RESET, steady, type Step, times, world } from './world.js'

const takes = (afterMs: number, status = 200) => ({ status, afterMs })
const unread: Step = { act: (attempt) => (attempt.connected(), attempt.responded(200, {}), attempt.pause()) }

test('a call that is aborted leaves the line at once, and nobody else does', async () => {
  const { call, clock, origin } = world({ ...steady, concurrency: 1 })
  const retries = times(2, () => call([503, 200]))
  const firsts = [call([takes(1_000)]), call([200]), call([200])]
  await clock.advance(500)
  const waiting = () => origin().concurrency[0]!.waiting
  expect(waiting()).toBe(4)
  firsts[1]!.abort()
  expect(waiting()).toBe(3)
  retries[1]!.abort()
  expect(waiting()).toBe(2)
  await clock.runAll()
  expect([retries[0]!.status, firsts[2]!.status]).toEqual([200, 200])
})

test('when the head of the line leaves, one with a higher limit of its own goes at once', async () => {
  const { call, clock } = world({ concurrency: 1 })
  call([takes(1_000)])
  const [head, next] = [call([200]), call([200], { overrides: { concurrency: 2 } })]
  await clock.advance(100)
  head.abort()
  await clock.runAll()
  expect(next.sentAt).toEqual([100])
})

test('of two waiting retries the older call goes first, whichever came first', async () => {
  for (const failsAfter of [
    [10, 20],
    [20, 10],
  ]) {
    const { call, clock } = world({ ...steady, concurrency: 2 })
    const older = call([takes(failsAfter[0]!, 503), takes(100)])
    await clock.advance(1)
    const newer = call([takes(failsAfter[1]!, 503), takes(100)])
    call([takes(1_000)])
    call([takes(2_000)])
    await clock.runAll()
    expect(newer.sentAt[1]! - older.sentAt[1]!).toBe(100)
  }
})

test.each([5, { max: 5 }])('a fixed limit of %j is not cut by failures', async (concurrency) => {
  const { run, origin, eventsOf } = world({ concurrency })
  await run([503])
  expect(origin().concurrency).toMatchObject([{ limit: 5 }])
  expect(eventsOf('concurrency:change')).toEqual([])
})

test('an adaptive limit that grows lets a waiter go before any body has ended', async () => {
  const { call, clock } = world({ concurrency: true })
  times(19, () => call([takes(1_000)]))
  call([{ afterMs: 100, body: [900] }])
  const waiter = call([200])
  await clock.runAll()
  expect(waiter.sentAt).toEqual([100])
})

test('an adaptive limit does not grow on calls that are aborted', async () => {
  const { call, clock, origin } = world({ concurrency: true })
  const calls = times(20, () => call([HANG]))
  await clock.advance(10)
  for (const each of calls) each.abort()
  expect(origin().concurrency).toMatchObject([{ limit: 20, inFlight: 0 }])
})

test.for<[string, Step]>([
  ['a success', 200],
  ['a reset', RESET],
  ['a deadline', HANG],
])('unread bodies are told from slow answers also after %s', async ([, earlier], { onTestFinished }) => {
  const warned = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => warned.mockRestore())
  const { call, run, clock } = world({ concurrency: 1, retry: false, timeout: { attemptMs: 60_000 } })
  await run([earlier], { overrides: { timeout: { totalMs: 100 } } })
  call([takes(20_000)])
  call([unread])
  call([200])
  await clock.advance(29_000)
  expect(warned).not.toHaveBeenCalled()
  await clock.advance(2_000)
  expect(warned).toHaveBeenCalledOnce()
})

test('the limits of routes that are made for each call are forgotten, but not one in use', async () => {
  const { call, clock, policy, origin } = world()
  const under = (name: string) => ({
    policy: policy.extend({ routes: [{ name, match: () => true, concurrency: 1 }] }),
  })
  call([takes(5_000)], under('busy'))
  for (let index = 0; index < 300; index++) {
    call([200], under(`route ${index}`))
    await clock.advance(1)
  }
  expect(origin().concurrency.length).toBeLessThan(256)
  expect(origin().concurrency).toContainEqual({ route: 'busy', limit: 1, inFlight: 1, waiting: 0 })
})
