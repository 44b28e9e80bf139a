// A default limit charges the server only for the server's own time.
import { expect, test } from 'vitest'
import { type Attempt, HANG, steady, times, world } from './world.js'

const once = { retry: false }

test('a connection waits while earlier ones, to any origin, keep being made, and no longer', async () => {
  const { call, clock } = world(once)
  const calls = [...times(9, (turn) => (turn + 1) * 2_000), Infinity].map((connectMs, turn) =>
    call([{ connectMs }], { origin: `https://host${turn}.test` }),
  )
  for (const made of calls) made.attempts[0]!.connecting()
  await clock.runAll()
  expect(calls.map(({ status }) => status)).toEqual([...times(9, () => 200), undefined])
  expect(calls.at(-1)!.endedAt).toBe(18_000 + 5_000)
})

test('connections that were asked for later are no sign of a queue', async () => {
  const { call, traffic, clock } = world(once)
  const stuck = call([{ connectMs: Infinity }], { origin: 'https://stuck.test' })
  await clock.advance(1)
  await traffic(20, 1_000, [{ connectMs: 500 }])
  expect(stuck.endedAt).toBe(5_000)
})

test('where connections are hidden, an attempt waits while earlier ones keep being answered', async () => {
  const { call, clock, after } = world(once)
  const answerAfter = (ms: number) => (attempt: Attempt) => {
    attempt.dispatched('redirects')
    after(ms, () => (attempt.completed(), attempt.responded(200, {})))
  }
  const calls = [8_000, 16_000, 24_000, Infinity].map((ms) => call([{ act: answerAfter(ms) }]))
  await clock.runAll()
  expect(calls.map(({ endedAt }) => endedAt)).toEqual([8_000, 16_000, 24_000, 34_000])
})

test.each([
  [{}, 40_000],
  [{ attemptMs: 10_000 }, 10_000],
])('with the limits %j, an attempt that its client keeps queued for 35 s ends at %i', async (timeout, endedAt) => {
  const { call, clock } = world({ ...once, timeout })
  const made = call([HANG])
  made.attempts[0]!.offer({ waitsItsTurn: () => clock.now() < 35_000 })
  await clock.runAll()
  expect(made.endedAt).toBe(endedAt)
})

test.each([
  [{}, 8_000],
  [{ connectMs: 5_000 }, 5_000],
])('with the limits %j, a connection that a 3 s stall held up is cut at %i', async (timeout, endedAt) => {
  const { run, clock } = world({ ...once, timeout })
  Object.assign(clock, { stalledMsSince: (since: number) => Math.max(0, 4_000 - Math.max(since, 1_000)) })
  expect((await run([{ connectMs: Infinity }])).endedAt).toBe(endedAt)
})

test("the client's own hooks are bound only by a limit that the user set", async () => {
  const slowHook = (made: ReturnType<typeof world>) => [
    { act: (attempt: Attempt) => made.after(600_000, () => (attempt.completed(), attempt.responded(200, {}))) },
  ]
  const byDefault = world()
  expect((await byDefault.run(slowHook(byDefault), { limits: { attemptMs: 500 } })).status).toBe(200)
  const limited = world({ timeout: { attemptMs: 1_000 } })
  expect(await limited.run(slowHook(limited))).toMatchObject({ endedAt: 1_000, stopReason: 'hook-error' })
})

test("a client's short limit on its request does not cut beforeAttempt", async () => {
  const made = world({ beforeAttempt: () => made.clock.sleep(900) })
  expect((await made.run([200], { limits: { attemptMs: 500 } })).status).toBe(200)
})

test.each([
  [422, [0], 12_000],
  [503, [0, 10_050, 20_150], 32_150],
])('a %i whose body takes 12 s is cut only to make way for a retry', async (status, sentAt, endedAt) => {
  const { run, after } = world(steady)
  const act = (attempt: Attempt) => {
    attempt.connected()
    attempt.headersReceived(status, {})
    after(12_000, () => (attempt.completed(), attempt.responded(status, {})))
  }
  expect(await run([{ act }])).toMatchObject({ status, sentAt, endedAt })
})

test.each([
  ['is handed over once it has blocked a waiting call for a second', Infinity, 'overflow'],
  ['is kept while other calls get their connections', 900, 'success'],
])('a held response that still has its connection %s', async (_, connectMs, stopReason) => {
  const { call, clock } = world(steady)
  const held = call([{ status: 503, headers: { 'retry-after': '20' }, body: [30_000] }, 200])
  await clock.advance(100)
  call([{ connectMs }])
  await clock.advance(1_250)
  expect(held.status).toBe(stopReason === 'overflow' ? 503 : undefined)
  await clock.runAll()
  expect(held.outcome().stopReason).toBe(stopReason)
})

test("the time that the client's own hooks took is not counted against the connection", async () => {
  const { run, after } = world(once)
  const act = (attempt: Attempt) => after(60_000, () => attempt.queued())
  expect((await run([{ act }])).endedAt).toBe(65_000)
})
