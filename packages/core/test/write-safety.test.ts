// Whether a failed write may have been applied decides both its retry and its `outcomeUnknown`.
import { expect, test } from 'vitest'
import { type Attempt, HANG, REFUSED, RESET, type Step, world } from './world.js'

const POST = { method: 'POST' }
const fails = (fields: object) => (attempt: Attempt) => attempt.failed(Object.assign(new Error(), fields))

const routes = {
  'never given to the client': () => {},
  'seen waiting for a connection': (attempt: Attempt) => attempt.queued(),
  'seen to connect': (attempt: Attempt) => (attempt.queued(), attempt.connected()),
  'seen to connect, with no word of a queue': (attempt: Attempt) => attempt.connected(),
  'seen to be redirected': (attempt: Attempt) => (attempt.queued(), attempt.redirected(false)),
  'sent on a hidden connection': (attempt: Attempt) => attempt.dispatched('redirects'),
  'sent with redirects hidden too': (attempt: Attempt) => attempt.dispatched('nothing'),
}
const endings = {
  'a refused connection': fails({ code: 'ECONNREFUSED', syscall: 'connect' }),
  'a real reset': fails({ code: 'ECONNRESET', syscall: 'read' }),
  "a mock's reset": fails({ code: 'ECONNRESET' }),
  'a refused stream': fails({ code: 'ERR_HTTP2_STREAM_ERROR', http2ErrorCode: 7 }),
  'a cancelled stream': fails({ code: 'ERR_HTTP2_STREAM_ERROR', http2ErrorCode: 8 }),
  'a status listed as a refusal': (attempt: Attempt) => attempt.responded(429, {}),
  'another status': (attempt: Attempt) => attempt.responded(503, {}),
}

/** A column for each ending, in order. `?`: it may have been applied. `-`: it provably was not. */
const table: Record<keyof typeof routes, string> = {
  'never given to the client': '- - - - - - ?',
  'seen waiting for a connection': '- - ? - - - ?',
  'seen to connect': '? ? ? - ? - ?',
  'seen to connect, with no word of a queue': '? ? ? - ? - ?',
  'seen to be redirected': '? ? ? ? ? ? ?',
  'sent on a hidden connection': '- ? ? - ? - ?',
  'sent with redirects hidden too': '? ? ? ? ? ? ?',
}

test.each(
  Object.entries(routes).flatMap(([route, begin]) =>
    Object.entries(endings).map(([ending, end], column) => {
      const inDoubt = table[route as keyof typeof routes].split(' ')[column] === '?'
      return { route, ending, inDoubt, act: (attempt: Attempt) => (begin(attempt), end(attempt)) }
    }),
  ),
)('a write $route that meets $ending is in doubt, and not repeated: $inDoubt', async ({ act, inDoubt }) => {
  const result = await world({ retry: { refusedStatuses: [429] } }).run([{ act }, 200], POST)
  expect(result).toMatchObject({ attempts: inDoubt ? 1 : 2, outcomeUnknown: inDoubt })
})

test.each<[string, Step[], boolean]>([
  ['PUT', [RESET, 412], true],
  ['DELETE', [HANG, 404], true],
  ['PUT', [REFUSED, 412], false],
  ['DELETE', [404], false],
  ['PUT', [RESET, 200], false],
  ['GET', [RESET, 404], false],
])('a %s that meets %j has an unknown outcome: %s', async (method, script, outcomeUnknown) => {
  expect(await world().run(script, { method })).toMatchObject({ outcomeUnknown })
})

test.each([
  ['POST', true],
  ['GET', false],
])('a %s whose successful response then breaks has an unknown outcome: %s', async (method, outcomeUnknown) => {
  const result = await world().run([{ status: 201, body: [Infinity] }], { method })
  expect(result).toMatchObject({ attempts: 1, verdicts: ['deliver', 'fail', 'close'], outcomeUnknown })
})

test.each([
  ['the caller', {}, { 'idempotency-key': 'job-7' }],
  ['generate', { idempotencyKey: { generate: () => 'job-7' } }, {}],
])('under a key from %s, a 409 means that an earlier request is still running', async (_, options, headers) => {
  const { run } = world(options)
  expect(await run([409, 200], { ...POST, headers })).toMatchObject({ status: 200, outcomeUnknown: false })
  expect(await run([409], { ...POST, headers })).toMatchObject({ status: 409, outcomeUnknown: true })
})

test('a call that repeats one in doubt keeps its key, and its doubt until it succeeds', async () => {
  const { run } = world({ idempotencyKey: true })
  const repeat = { ...POST, earlierKey: 'first' }
  expect(await run([401], repeat)).toMatchObject({ idempotencyKey: 'first', outcomeUnknown: true })
  expect(await run([200], repeat)).toMatchObject({ idempotencyKey: 'first', outcomeUnknown: false })
})

test('a call site that forbids repeating outranks the method and the policy', async () => {
  const { run } = world({ idempotent: true, hedge: { delayMs: 1 } })
  const result = await run([{ status: 503, afterMs: 50 }], { method: 'PUT', idempotent: false })
  expect(result).toMatchObject({ attempts: 1, stopReason: 'unsafe' })
})

test.each([
  ['a 400', 400, 'permanent', 0, false],
  ['a 400 from the target of a redirect', 400, 'permanent', 1, true],
  ['a 400 that is classified as transient', 400, 'transient', 0, true],
  ['a 200 that is classified as permanent', 200, 'permanent', 0, true],
  ['a 500 that is classified as permanent', 500, 'permanent', 0, true],
] as const)('a write that meets %s is sent once, and in doubt unless it was plainly refused', async (...row) => {
  const [, status, kind, redirects, outcomeUnknown] = row
  const act = (attempt: Attempt) => {
    attempt.connected()
    if (redirects) attempt.redirected(false)
    attempt.responded(status, {})
    attempt.completed()
  }
  const { run } = world({ retry: { classify: () => kind, classifySuccess: () => kind } })
  expect(await run([{ act }], POST)).toMatchObject({ attempts: 1, outcomeUnknown })
})

test.each(['transient', 'throttle', 'permanent'] as const)('calling a reset %s makes no write safe', async (kind) => {
  const result = await world({ retry: { classify: () => kind } }).run([RESET, 200], POST)
  expect(result).toMatchObject({ attempts: 1, outcomeUnknown: true })
})

test('a failure that chaos made up proves that the write was not sent', async () => {
  const { run } = world({ chaos: { rate: 1, faults: ['status'] } })
  expect(await run([200], POST)).toMatchObject({ attempts: 3, outcomeUnknown: false })
})

test('a write that chaos only delayed may have been applied', async () => {
  const { run } = world({ chaos: { rate: 1, faults: ['delay'] } })
  expect(await run([503, 200], POST)).toMatchObject({ attempts: 1, outcomeUnknown: true })
})

const withAuth = { routes: [{ match: { origin: 'https://api.test' }, auth: { credential: () => 'token' } }] }

test.each([
  ['a read', {}, {}, true],
  ['a write', {}, POST, false],
  ['a keyed write', { idempotencyKey: true }, POST, true],
  ['a write with refusedStatuses', { retry: { refusedStatuses: [429] } }, POST, true],
  ['a write with classify', { retry: { classify: () => undefined } }, POST, true],
  ['a write with classifySuccess', { retry: { classifySuccess: () => undefined } }, POST, true],
  ['a write with auth', withAuth, POST, true],
  ['a write with auth and no retries', { ...withAuth, retry: false }, POST, true],
  ['a read with no retries', { retry: false }, {}, false],
  ['a read with one attempt', { retry: { maxAttempts: 1 } }, {}, false],
  ['a read beneath a retry loop', { outerLayer: true }, {}, false],
])('the streamed body of %s is recorded only if it could be sent again', async (_, options, request, recorded) => {
  const { call } = await world(options).run([200], request)
  expect(call.maxRecordBytes > 0).toBe(recorded)
})

test.each([
  ['a read', {}, 2],
  ['a keyed write', { ...POST, headers: { 'idempotency-key': 'job-7' } }, 2],
  ['a write', POST, 1],
])('after a 401 from the target of a redirect, %s is sent as often as is safe', async (_, request, attempts) => {
  const act = (attempt: Attempt) => (attempt.redirected(false), attempt.responded(401, {}), attempt.completed())
  expect(await world(withAuth).run([{ act }, 200], request)).toMatchObject({ attempts })
})

test('a write is resent once, even if a third credential is ready when the second is rejected', async () => {
  let issued = 0
  const auth = { credential: () => ({ value: `token ${++issued}`, expiresInMs: 100 }) }
  const { call, run, after } = world({ routes: [{ ...withAuth.routes[0], auth }] })
  after(500, () => call([200]))
  expect(await run([401, { status: 401, afterMs: 1_000 }, 200], POST)).toMatchObject({ attempts: 2, status: 401 })
  expect(issued).toBe(3)
})
