import { expect, test } from 'vitest'
import { type PolicyOptions, withDeadline } from '../src/index.js'
import { describeEvent } from '../src/policy/debug.js'
import { RESET, type Request, type Step, world } from './world.js'

const POST = { method: 'POST' }

test.each<[Step, Request, PolicyOptions, boolean, string | undefined]>([
  [200, {}, {}, false, undefined],
  [404, {}, {}, false, undefined],
  [503, {}, {}, true, undefined],
  [RESET, {}, {}, true, undefined],
  [RESET, POST, {}, false, undefined],
  [RESET, POST, { idempotencyKey: true }, true, undefined],
  [503, {}, { outerLayer: true }, false, undefined],
  [{ status: 429, headers: { 'retry-after': '600' } }, {}, {}, false, undefined],
  [{ connectMs: 6_000 }, POST, {}, true, 'connect'],
  [{ afterMs: 9_999 }, {}, {}, false, undefined],
  [{ afterMs: 11_000 }, {}, {}, true, 'attempt'],
  [{ afterMs: 121_000 }, POST, {}, false, 'attempt'],
  [{ body: [61_000] }, {}, {}, false, 'idle'],
  [{ body: [400, 400] }, {}, { timeout: { totalMs: 500 } }, false, 'total'],
])(
  'a call that meets %j, with %j and %j, would be retried: %s, and cut: %s',
  async (step, request, options, retry, timeout) => {
    const { run, eventsOf } = world({ ...options, observeOnly: true })
    const result = await run([step], request)
    expect(result.sentAt).toEqual([0])
    expect(result.error?.name).not.toBe('ForbearError')
    expect(eventsOf('call:end')[0]!.would).toEqual({ retry, timeout })
  },
)

test('nothing is delayed, refused, added or asked of a hook, and no timer is set', async () => {
  const never = () => expect.unreachable()
  const { call, clock } = world({
    observeOnly: true,
    rateLimit: { perSecond: 1 },
    chaos: { rate: 1 },
    idempotencyKey: true,
    propagate: true,
    beforeAttempt: never,
    retry: { classify: never },
  })
  const calls = withDeadline(0, () => [call([503], POST), call([503], POST)])
  // One for each scripted answer.
  expect(clock.pendingTimers).toBe(2)
  await clock.runAll()
  expect(calls).toMatchObject([
    { status: 503, endedAt: 0 },
    { status: 503, endedAt: 0 },
  ])
  expect(calls[0]!.attempts[0]!.headers).toBeUndefined()
})

test('a call that is not observed says nothing of what would have been', async () => {
  const { run, eventsOf } = world()
  await run([200])
  expect(eventsOf('call:end')[0]).not.toHaveProperty('would')
})

test('the debug line says what would have been done', async () => {
  const { run, eventsOf } = world({ observeOnly: true })
  await run([{ afterMs: 11_000 }])
  expect(describeEvent(eventsOf('call:end')[0]!)).toMatch(/ would\.retry=true would\.timeout=attempt$/)
})
