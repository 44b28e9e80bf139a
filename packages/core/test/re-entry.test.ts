// A listener runs in the middle of a transition, and may call back into the policy or end the call.
import { expect, test } from 'vitest'
import { HANG, times, world } from './world.js'

test('reset ends the calls that were waiting, and spares those that a listener makes meanwhile', async () => {
  const { call, policy, clock } = world({ concurrency: { max: 1 } })
  call([HANG])
  const waiting = call([200])
  const made: ReturnType<typeof call>[] = []
  policy.on('call:end', () => void (made.length < 50 && made.push(call([200]))))
  policy.reset()
  expect(waiting.outcome().stopReason).toBe('rate-limited')
  expect(made.map(({ verdicts }) => verdicts)).toEqual([[]])
  await clock.advance(1)
})

test.each(['attempt:end', 'retry', 'breaker:change'] as const)(
  'an abort from a %s listener frees the call’s slot once',
  async (type) => {
    const { call, policy, clock } = world({ concurrency: { max: 1 }, breaker: type === 'breaker:change' })
    let current: ReturnType<typeof call>
    const stop = policy.on(type, () => current.abort())
    do {
      current = call([503])
      await clock.runAll()
    } while (current.outcome().stopReason !== 'aborted')
    stop()
    const overrides = { breaker: false } as const
    const later = times(3, () => call([{ afterMs: 100 }], { overrides }))
    await clock.runAll()
    expect(later.map(({ sentAt }) => sentAt[0]! - later[0]!.sentAt[0]!)).toEqual([0, 100, 200])
  },
)

test('a body that is reported after its delivery is not counted as held', async () => {
  const { call, policy, clock } = world()
  const { attempts } = call([{ body: [100] }])
  await clock.advance(1)
  expect(attempts[0]!.retain(1000)).toBe(false)
  await clock.runAll()
  expect(policy.snapshot().retainedBytes).toBe(0)
})
