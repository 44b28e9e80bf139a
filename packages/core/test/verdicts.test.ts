import { expect, test } from 'vitest'
import { HANG, REFUSED, RESET, steady, type Step, world } from './world.js'

const told = (status: number, headers: Record<string, string>) => ({ status, headers })
const POST = { method: 'POST' }

test.each<[Step, string]>([
  ...[408, 429, 500, 502, 503, 504].map((status): [Step, string] => [status, 'success']),
  ...[400, 401, 403, 404, 409, 501].map((status): [Step, string] => [status, 'permanent']),
  ...['ECONNRESET', 'EPIPE', 'ENOTFOUND', 'UND_ERR_SOCKET'].map((error): [Step, string] => [{ error }, 'success']),
  ...['CERT_HAS_EXPIRED', 'UND_ERR_DESTROYED', 'EWHATEVER'].map((error): [Step, string] => [{ error }, 'permanent']),
  [told(403, { 'retry-after': '1' }), 'success'],
  [told(404, { 'retry-after': '1' }), 'permanent'],
  [told(400, { 'x-should-retry': 'true' }), 'success'],
  [told(503, { 'stripe-should-retry': 'false' }), 'server-declined'],
  [told(503, { 'x-envoy-overloaded': 'true' }), 'server-declined'],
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

test('a 409 is transient only in answer to a keyed retry', async () => {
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
