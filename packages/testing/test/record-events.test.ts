import { createPolicy, getDefaultPolicy } from '@forbear/core'
import { expect, test } from 'vitest'
import { recordEvents } from '../src/index.js'

const failsOnce = ({ attempt }) => (attempt === 1 ? Promise.reject({ status: 503 }) : 'ok')

test('it records every event in order, and by type', async () => {
  const policy = createPolicy()
  const events = recordEvents(policy)
  await policy.extend({}).execute(failsOnce, { idempotent: true })
  const types = ['attempt:start', 'attempt:end', 'retry', 'attempt:start', 'attempt:end', 'call:end']
  expect(events.all().map(({ type }) => type)).toEqual(types)
  expect(events.of('attempt:end').map(({ result }) => result)).toEqual(['transient', 'success'])
})

test("it records the controls' events too", async () => {
  const policy = createPolicy({ breaker: { minAttempts: 1 } })
  const events = recordEvents(policy)
  await policy.execute(failsOnce).catch(() => {})
  expect(events.of('breaker:change')).toMatchObject([{ state: 'open' }])
})

test('without a policy it records the default one', async () => {
  const events = recordEvents()
  await getDefaultPolicy().execute(() => 'ok')
  events.stop()
  expect(events.of('call:end')).toHaveLength(1)
})

test('waitFor gives an event that is yet to come, or that has come', async () => {
  const policy = createPolicy()
  const events = recordEvents(policy)
  const second = events.waitFor('attempt:start', 2)
  await policy.execute(failsOnce, { idempotent: true })
  expect(await second).toMatchObject({ attempt: 2 })
  expect(await events.waitFor('attempt:start')).toMatchObject({ attempt: 1 })
})

test('a call from before it began is left out', async () => {
  const policy = createPolicy()
  const earlier = policy.execute(failsOnce, { idempotent: true })
  const events = recordEvents(policy)
  await earlier
  expect(events.all()).toEqual([])
})

test('stop ends the recording and any wait', async () => {
  const policy = createPolicy()
  const events = recordEvents(policy)
  await policy.execute(() => 'ok')
  const waiting = events.waitFor('call:end', 2)
  events.stop()
  await expect(waiting).rejects.toThrow("Recording stopped with 1 of 2 'call:end' events")
  await policy.execute(() => 'ok')
  expect(events.of('call:end')).toHaveLength(1)
})

test('a misspelt type, a wrong place or a wrong policy is refused', async () => {
  const events = recordEvents(createPolicy())
  expect(() => events.of('retries' as any)).toThrow(/event type: got 'retries'/)
  await expect(events.waitFor('retry', 0)).rejects.toThrow(/nth\): got 0/)
  expect(() => recordEvents({} as any)).toThrow(/Invalid policy/)
})
