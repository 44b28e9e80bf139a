import { expect, test } from 'vitest'
import { withDeadline } from '../src/index.js'
import { HANG, times, world } from './world.js'

const breaker = { minAttempts: 4, openMs: 1000 }

/** A policy whose circuit opened at time 0, until 1,000. */
async function tripped(more = {}) {
  const made = world({ retry: false, random: () => 0, breaker: { ...breaker, ...more } })
  await made.traffic(4, 0, [503])
  return { ...made, states: () => made.eventsOf('breaker:change').map(({ state }) => state) }
}

test.each([
  [[503, 503, 503], 'closed'],
  [[200, 200, 503, 503], 'open'],
  [[200, 200, 200, 503, 503], 'closed'],
  [[404, 404, 404, 404], 'closed'],
  [[429, 429, 429, 429], 'closed'],
])('after %j the circuit is %s', async (statuses, state) => {
  const { run, origin } = world({ retry: false, breaker })
  for (const status of statuses) await run([status])
  expect(origin().breaker!.state).toBe(state)
})

test('failures that have left the window no longer count', async () => {
  const { traffic, clock, origin } = world({ retry: false, breaker })
  await traffic(3, 0, [503])
  await clock.advance(10_000)
  await traffic(3, 0, [503])
  expect(origin().breaker!.state).toBe('closed')
})

test('an open circuit refuses calls without sending them, and keeps no timer', async () => {
  const { run, clock } = await tripped()
  const result = await run([200])
  expect(result).toMatchObject({ attempts: 0, stopReason: 'circuit-open', error: { code: 'FORBEAR_CIRCUIT_OPEN' } })
  expect([clock.now(), clock.pendingTimers]).toEqual([0, 0])
})

test('one origin never trips another', async () => {
  expect((await (await tripped()).run([200], { origin: 'https://other.test' })).status).toBe(200)
})

test.each([200, 404])('a probe answered %i closes it', async (status) => {
  const { run, clock, states } = await tripped()
  await clock.advance(1000)
  await run([status])
  expect(states()).toEqual(['open', 'half-open', 'closed'])
})

test('only the configured probes go out, and one failure opens it again', async () => {
  const { traffic, clock, states } = await tripped({ probes: 3 })
  await clock.advance(1000)
  const calls = await traffic(20, 0, [{ status: 503, afterMs: 100 }])
  expect(calls.filter(({ sentAt }) => sentAt.length > 0)).toHaveLength(3)
  expect(states()).toEqual(['open', 'half-open', 'open'])
})

test('it closes only when every probe has succeeded', async () => {
  const { run, clock, origin } = await tripped({ probes: 2 })
  await clock.advance(1000)
  await run([200])
  expect(origin().breaker!.state).toBe('half-open')
  await run([200])
  expect(origin().breaker!.state).toBe('closed')
})

test('an aborted or throttled probe frees its place', async () => {
  const { call, run, clock, states } = await tripped()
  await clock.advance(1000)
  call([HANG]).abort()
  await run([429])
  expect((await run([200])).status).toBe(200)
  expect(states()).toEqual(['open', 'half-open', 'closed'])
})

test('a slow failure from before it opened neither extends the pause nor counts as a probe', async () => {
  const { call, traffic, clock, eventsOf } = world({ retry: false, random: () => 0, breaker })
  call([{ status: 503, afterMs: 1100 }])
  times(4, () => call([503]))
  await clock.advance(1000)
  await traffic(1, 0, [{ afterMs: 200 }])
  expect(eventsOf('breaker:change').map(({ state }) => state)).toEqual(['open', 'half-open', 'closed'])
})

test('the open period is jittered, by up to half', async () => {
  const { traffic, clock, origin } = world({ retry: false, random: () => 0.8, breaker })
  await traffic(4, 0, [503])
  await clock.advance(1399)
  expect(origin().breaker!.state).toBe('open')
  await clock.advance(1)
  expect(origin().breaker!.state).toBe('half-open')
})

test('a retry that meets an open circuit gives the caller the last response, and costs nothing', async () => {
  const { traffic, origin } = world({ breaker })
  const calls = await traffic(4, 0, [503])
  expect(calls.map((call) => [call.status, call.outcome().stopReason])).toEqual(times(4, () => [503, 'circuit-open']))
  expect(origin().quota!.tokens).toBe(20)
})

test('responses that stall after their 200 count as failures', async () => {
  const { traffic, origin } = world({ breaker: true, timeout: { idleMs: 500 } })
  await traffic(50, 1, [{ body: [Infinity] }])
  expect(origin().breaker!.state).toBe('open')
})

test("a body that the caller abandons, or that an earlier circuit admitted, is not the server's failure", async () => {
  const { call, traffic, clock, origin } = world({ retry: false, random: () => 0, breaker, timeout: { idleMs: 5_000 } })
  times(4, () => call([{ body: [Infinity] }]))
  await clock.advance(1)
  times(4, () => call([503]))
  await clock.advance(1_001)
  call([200])
  await clock.advance(1)
  const abandoned = times(9, () => call([{ body: [Infinity] }]))
  await clock.advance(1)
  for (const made of abandoned) made.abort()
  await traffic(1, 0, [200])
  expect(origin().breaker!.state).toBe('closed')
})

test("an inherited deadline that runs out is not the server's fault, but totalMs is", async () => {
  const inherited = world({ breaker })
  await withDeadline(5_000, () => Promise.all(times(4, () => inherited.run([HANG]))))
  expect(inherited.eventsOf('call:end').map(({ attempts, stopReason }) => [attempts, stopReason])).toEqual(
    times(4, () => [1, 'deadline']),
  )
  expect(inherited.origin().breaker!.state).toBe('closed')
  const own = world({ breaker, timeout: { totalMs: 5_000 } })
  await own.traffic(4, 0, [HANG])
  expect(own.origin().breaker!.state).toBe('open')
})

test('an extension hears the circuit that it shares', async () => {
  const { policy, traffic } = world({ retry: false, breaker })
  const extension = policy.extend({}).extend({})
  const heard: string[] = []
  extension.on('breaker:change', ({ state }) => heard.push(state))
  await traffic(4, 0, [503], { policy: extension })
  expect(heard).toEqual(['open'])
})
