import { expect, test } from 'vitest'
import { configOf } from '../src/internal.js'
import { OriginRegistry } from '../src/policy/origin-registry.js'
import { times, world } from './world.js'

test.for([{ concurrency: 1 }, { rateLimit: { perSecond: 1 } }])(
  'an origin that is at its %j is not forgotten for 10,000 newer ones',
  async (limit) => {
    const { call, clock, policy } = world(limit)
    times(2, () => call([{ afterMs: 1_000 }]))
    const { state } = configOf(policy)
    times(10_000, (index) => state.origin(`https://${index}.test`, undefined))
    const late = call([200])
    await clock.runAll()
    expect(late.sentAt).toEqual([2_000])
  },
)

test('busy origins cost a few steps for each new one, and make way once they are idle', () => {
  let [isBusy, asked] = [true, 0]
  const registry = new OriginRegistry(() => (asked++, isBusy))
  times(11_000, (index) => registry.use(`busy-${index}`, undefined))
  expect([registry.all().length, asked]).toEqual([11_000, 2_000])
  isBusy = false
  times(2_000, (index) => registry.use(`idle-${index}`, undefined))
  expect(registry.all()).toHaveLength(10_000)
})
