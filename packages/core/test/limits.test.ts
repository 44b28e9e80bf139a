import { expect, test } from 'vitest'
import { withDeadline } from '../src/index.js'
import { HANG, type Reply, type Request, times, world } from './world.js'

const once = { retry: false }

test.each<[string, Reply, Request, number, string]>([
  ['a connection', { connectMs: Infinity }, {}, 5_000, 'connect'],
  ['a response, counted from the connection', { connectMs: 4_000, afterMs: Infinity }, {}, 14_000, 'attempt'],
  ['the response to a write', HANG, { method: 'POST' }, 120_000, 'attempt'],
  ['the next chunk', { body: [50_000, 50_000, Infinity] }, {}, 160_000, 'idle'],
  [
    'the last byte under totalMs',
    { body: times(99, () => 10) },
    { overrides: { timeout: { totalMs: 500 } } },
    500,
    'total',
  ],
])('waiting for %s times out, naming the option', async (_, reply, request, endedAt, phase) => {
  const result = await world(once).run([reply], request)
  expect(result).toMatchObject({ endedAt, error: { code: 'FORBEAR_TIMEOUT', phase } })
  expect(result.error.message).toContain(`timeout.${phase}Ms`)
})

test('upload progress restarts a default attempt limit, but not one that the user set', async () => {
  const endOf = async (timeout: object) => {
    const { call, clock } = world({ ...once, timeout })
    const made = call([HANG])
    for (let chunk = 0; chunk < 5; chunk++) await clock.advance(8_000).then(() => made.attempts[0]!.uploaded(0))
    await clock.runAll()
    return made.endedAt
  }
  expect(await endOf({})).toBe(50_000)
  expect(await endOf({ attemptMs: 10_000 })).toBe(10_000)
})

test('a default attempt limit allows a large body the time that a slow link needs', async () => {
  const { call, clock } = world(once)
  const made = call([HANG])
  made.attempts[0]!.uploaded(10 * 65_536)
  await clock.runAll()
  expect(made.endedAt).toBeCloseTo(20_000)
})

test('default limits spare event streams, but those that the user set do not', async () => {
  const slow = { afterMs: 20_000, headers: { 'content-type': 'text/event-stream' }, body: [600_000] }
  const request = { headers: { accept: 'text/event-stream' } }
  expect((await world().run([slow], request)).stopReason).toBe('success')
  expect((await world({ timeout: { idleMs: 60_000 } }).run([slow], request)).error.phase).toBe('idle')
})

test("a consumer's pause is not silence, and the limit starts afresh after it", async () => {
  const { call, clock } = world({ timeout: { idleMs: 100 } })
  const made = call([{ body: [Infinity] }])
  await clock.advance(50)
  made.attempts[0]!.pause()
  await clock.advance(1_000)
  made.attempts[0]!.resume()
  await clock.runAll()
  expect(made).toMatchObject({ endedAt: 1_150, error: { phase: 'idle' } })
})

test('a default connect limit waits for a busy pool, but only while its connections answer', async () => {
  const { call, clock } = world(once)
  for (const turn of [0, 1, 2]) call([{ connectMs: turn * 8_000, afterMs: 8_000 }])
  const served = call([{ connectMs: 24_000 }])
  const starved = call([{ connectMs: Infinity }])
  await clock.runAll()
  expect(served.status).toBe(200)
  expect(starved.error.phase).toBe('connect')
  expect(starved.endedAt).toBeLessThanOrEqual(24_000 + 10_000)
})

test('a connection that is being opened gets no credit for a busy pool', async () => {
  const { call, clock } = world(once)
  call([{ afterMs: 9_000 }])
  const made = call([{ connectMs: Infinity }])
  made.attempts[0]!.connecting()
  await clock.runAll()
  expect(made.endedAt).toBe(5_000)
})

test("a client's own timeout replaces our default, but not a limit set in the policy", async () => {
  const request = { limits: { attemptMs: 60_000 } }
  expect((await world().run([{ afterMs: 50_000 }], request)).attempts).toBe(1)
  expect((await world({ ...once, timeout: { attemptMs: 300 } }).run([HANG], request)).endedAt).toBe(300)
})

test('a hook that hangs ends the call with nothing sent', async () => {
  const result = await world({ beforeAttempt: () => new Promise(() => {}) }).run([200])
  expect(result).toMatchObject({ sentAt: [], endedAt: 10_000, stopReason: 'hook-error', error: { phase: 'attempt' } })
})

test("a slow hook does not use up the attempt's own time", async () => {
  const made = world({ ...once, timeout: { attemptMs: 100 }, beforeAttempt: () => made.clock.sleep(90) })
  expect((await made.run([{ afterMs: 90 }])).status).toBe(200)
})

test('a nested deadline can only shorten the outer one', async () => {
  const endOf = async (outer: number, inner: number) =>
    (await withDeadline(outer, () => withDeadline(inner, () => world({ timeout: false }).run([HANG])))).endedAt!
  for (const endedAt of [await endOf(60_000, 600_000), await endOf(600_000, 60_000)]) {
    expect(endedAt).toBeLessThanOrEqual(60_000)
    expect(endedAt).toBeGreaterThan(50_000)
  }
})

test('a call made after its deadline sends nothing', async () => {
  const result = await withDeadline(0, () => world().run([200]))
  expect(result).toMatchObject({ attempts: 0, stopReason: 'deadline', error: { phase: 'total' } })
  expect(result.error.message).toContain('withDeadline')
})

test('a busy pool is seen across partitions', async () => {
  const { call, clock } = world({ ...once, partition: ({ request }) => request.path })
  call([{ body: times(30, () => 1_000) }], { path: '/a' })
  const queued = call([{ connectMs: 30_000 }], { path: '/b' })
  await clock.runAll()
  expect(queued.status).toBe(200)
})
