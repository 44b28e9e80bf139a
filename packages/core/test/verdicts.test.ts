import { expect, test } from 'vitest'
import { type Attempt, HANG, REFUSED, RESET, steady, type Step, world } from './world.js'

const told = (status: number, headers: Record<string, string>) => ({ status, headers })
const POST = { method: 'POST' }

test.each<[Step, string]>([
  ...[408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524, 529].map((status): [Step, string] => [status, 'success']),
  ...[400, 401, 403, 404, 409, 501].map((status): [Step, string] => [status, 'permanent']),
  ...['ECONNRESET', 'EPIPE', 'ENOTFOUND', 'UND_ERR_SOCKET'].map((error): [Step, string] => [{ error }, 'success']),
  ...['CERT_HAS_EXPIRED', 'UND_ERR_DESTROYED', 'EWHATEVER'].map((error): [Step, string] => [{ error }, 'permanent']),
  [told(403, { 'retry-after': '1' }), 'success'],
  [told(404, { 'retry-after': '1' }), 'permanent'],
  [told(400, { 'x-should-retry': 'true' }), 'success'],
  [told(503, { 'stripe-should-retry': 'false' }), 'server-declined'],
  [told(503, { 'x-envoy-overloaded': 'true' }), 'server-declined'],
  [told(429, { 'x-envoy-ratelimited': 'true' }), 'server-declined'],
  [told(429, { 'x-envoy-ratelimited': 'true', 'retry-after': '1' }), 'success'],
  [told(503, { 'x-should-retry': 'perhaps' }), 'success'],
])('a GET that first meets %j ends in %s', async (step, stopReason) => {
  expect((await world().run([step, 200])).stopReason).toBe(stopReason)
})

test.each<[Step, boolean]>([
  [RESET, true],
  [HANG, true],
  [503, true],
  [429, true],
  [told(500, { 'x-should-retry': 'true' }), true],
  [501, true],
  [400, false],
])('an unkeyed write that meets %j is not repeated; its outcome is unknown: %s', async (step, outcomeUnknown) => {
  expect(await world().run([step, 200], POST)).toMatchObject({ attempts: 1, outcomeUnknown })
})

test.each([
  ['it never left', {}, REFUSED, {}],
  ['it timed out while connecting', {}, { connectMs: Infinity }, {}],
  ['its status is a refusal', { retry: { refusedStatuses: [425] } }, 425, {}],
  ['it is marked idempotent', { idempotent: true }, RESET, {}],
  ['we gave it a key', { idempotencyKey: true }, RESET, {}],
  ['it came with a key', {}, RESET, { 'idempotency-key': 'k' }],
])('a write is retried when %s', async (_, options, step, headers) => {
  expect(await world(options).run([step, 200], { ...POST, headers })).toMatchObject({
    status: 200,
    outcomeUnknown: false,
  })
})

test('a GET marked as not idempotent is a write', async () => {
  expect((await world({ idempotent: false }).run([RESET, 200])).stopReason).toBe('unsafe')
})

test('doubt about an early attempt outlasts a later one that never left', async () => {
  const result = await world({ idempotencyKey: true }).run([RESET, REFUSED], POST)
  expect(result).toMatchObject({ attempts: 3, outcomeUnknown: true, idempotencyKey: expect.any(String) })
})

test('under a key that we made up, a 409 is transient only in answer to a retry', async () => {
  const { run } = world({ idempotencyKey: true })
  expect((await run([RESET, 409, 200], POST)).status).toBe(200)
  expect((await run([409, 200], POST)).status).toBe(409)
})

test('a generated key that is not a string fails the call before anything is sent', async () => {
  const result = await world({ idempotencyKey: { generate: () => undefined as never } }).run([200], POST)
  expect(result).toMatchObject({ attempts: 0, stopReason: 'hook-error' })
  expect(result.error.message).toContain('result of idempotencyKey.generate: got undefined')
})

test('classify can lift neither the rule on writes nor the attempt limit', async () => {
  const { run } = world({ retry: { classify: () => 'transient' } })
  expect(await run([400], POST)).toMatchObject({ attempts: 1, stopReason: 'unsafe' })
  expect(await run([400])).toMatchObject({ attempts: 3, stopReason: 'attempts' })
})

test('a classify that never answers leaves the built-in verdict standing', async () => {
  const { sentAt } = await world({ ...steady, retry: { classify: () => new Promise(() => {}) } }).run([503, 200])
  expect(sentAt).toEqual([0, 10_050])
})

test('a classify that answers nonsense ends the call with an error that names it', async () => {
  const { error } = await world({ retry: { classify: () => true as never } }).run([503])
  expect(error.message).toContain("Invalid result of retry.classify: got true, expected one of 'transient'")
})

test('a body that outgrows its record during backoff stops the retry, and the response is still there', async () => {
  const { run, clock } = world(steady)
  expect(await run([503], { replayable: () => clock.now() < 10 })).toMatchObject({
    status: 503,
    stopReason: 'unreplayable',
  })
})

test('a failed response is held until its retry really starts', async () => {
  const { call, clock } = world(steady)
  const made = call([503, 200])
  await clock.advance(49)
  expect(made.discarded).toEqual([])
  await clock.advance(1)
  expect(made.discarded).toEqual([1])
})

test('no wait is begun that would end past maxElapsedMs', async () => {
  const result = await world({ ...steady, retry: { maxElapsedMs: 120 } }).run([503])
  expect(result).toMatchObject({ sentAt: [0, 50], endedAt: 50, stopReason: 'elapsed' })
})

test('a long attemptMs stretches the default maxElapsedMs to three times itself', async () => {
  expect((await world({ ...steady, timeout: { attemptMs: 60_000 } }).run([HANG])).sentAt).toEqual([0, 60_050, 120_150])
})

test('beneath an SDK with its own retries we stand down, unless a route sets the attempts', async () => {
  const headers = { 'x-stainless-retry-count': '0' }
  const { run } = world({
    idempotencyKey: true,
    routes: [{ match: { pathPrefix: '/mine' }, retry: { maxAttempts: 2 } }],
  })
  const result = await run([{ status: 503, afterMs: 500_000 }], { ...POST, headers })
  expect(result).toMatchObject({ status: 503, attempts: 1, stopReason: 'outer-layer', idempotencyKey: undefined })
  expect((await run([503], { headers, path: '/mine' })).attempts).toBe(2)
})

test('the default maxElapsedMs leaves room for a retry after a default limit has run out', async () => {
  const keyed = await world({ ...steady, idempotencyKey: true }).run([HANG], POST)
  expect(keyed.sentAt).toEqual([0, 120_050, 240_150])
  const stallsUnseen = { act: (attempt: Attempt) => (attempt.connected(), attempt.headersReceived(200, {})) }
  expect((await world(steady).run([stallsUnseen, 200])).sentAt).toEqual([0, 60_050])
})

test('but it does not let a write wait longer for a hint, and one that the user set is fixed', async () => {
  const hinted = await world({ idempotencyKey: true }).run([told(503, { 'retry-after': '60' })], POST)
  expect(hinted.stopReason).toBe('hint-too-long')
  const fixed = await world({ idempotencyKey: true, retry: { maxElapsedMs: 30_000 } }).run([HANG], POST)
  expect(fixed).toMatchObject({ attempts: 1, stopReason: 'elapsed' })
})

test('maxElapsedMs counts from the first attempt, not from a wait for the rate limit', async () => {
  const { call, clock } = world({ ...steady, retry: { maxElapsedMs: 1_500 }, rateLimit: { perSecond: 1 } })
  const [, , last] = [call([200]), call([200]), call([503, 200])]
  await clock.runAll()
  expect(last.sentAt).toEqual([2_000, 3_000])
})

test('a retry that a late timer takes out of its queue past maxElapsedMs is not sent', async () => {
  const { call, clock } = world({ ...steady, retry: { maxElapsedMs: 1_000 } })
  const made = call([503, 200])
  await clock.advance(1)
  // As after a blocked event loop.
  Object.assign(clock, { time: 5_000 })
  await clock.runAll()
  expect([made.sentAt, made.status, made.outcome().stopReason]).toEqual([[0], 503, 'elapsed'])
})
