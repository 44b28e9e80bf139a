import { expect, onTestFinished, test, vi } from 'vitest'
import {
  createPolicy,
  isForbearError,
  type PolicyOptions,
  type Route,
  presets,
  withDeadline,
  withOverrides,
} from '../src/index.js'
import { HANG, steady, world } from './world.js'

test.each<[unknown, string]>([
  [null, 'Invalid options: got null, expected an object'],
  [{ retries: 3 }, 'Unknown option retries: allowed here are timeout, retry, backoff'],
  [{ routes: [{ match: { origin: undefined } }] }, 'Invalid routes[0].match.origin: got undefined, expected an origin'],
  [{ routes: [{ match: { pathPrefix: undefined } }] }, 'Invalid routes[0].match.pathPrefix: got undefined'],
  [{ retry: 3 }, 'Invalid retry: got 3, expected an object, or true or false'],
  [{ retry: { maxAttempts: 0 } }, 'Invalid retry.maxAttempts: got 0, expected a whole number from 1 up'],
  [{ retry: { maxAttempts: '3' } }, "Invalid retry.maxAttempts: got '3'"],
  [{ retry: { statuses: [503, 200] } }, 'Invalid retry.statuses[1]: got 200, expected a status from 400 to 599'],
  [
    { timeout: { attemptMs: 0 } },
    'timeout.attemptMs: got 0, expected milliseconds above 0, up to 2147483647, or false',
  ],
  [{ timeout: { attemptMs: NaN } }, 'Invalid timeout.attemptMs: got NaN'],
  [{ timeout: { totalMs: 2 ** 31 } }, 'Invalid timeout.totalMs: got 2147483648'],
  [{ backoff: { jitter: 'half' } }, "got 'half', expected one of 'full', 'equal', 'decorrelated', 'none'"],
  [{ quota: { cost: { timeout: -1 } } }, 'Invalid quota.cost.timeout: got -1, expected a number from 0 up'],
  [{ quota: { store: {} } }, 'Invalid quota.store: got an object, expected a store from forbear/redis'],
  [{ clock: { now: Date.now } }, 'Invalid clock: got an object, expected a clock from forbear/testing'],
  [{ idempotencyKey: { header: 'a b' } }, "Invalid idempotencyKey.header: got 'a b', expected a header name"],
  [{ hedge: { percentile: 95 } }, 'Invalid hedge.percentile: got 95, expected a number above 0 and below 1'],
  [{ breaker: { failureRate: 50 } }, 'Invalid breaker.failureRate: got 50'],
  [{ rateLimit: { perSecond: 0 } }, 'Invalid rateLimit.perSecond: got 0, expected a number above 0, or false'],
  [{ adaptiveTimeout: { falseTimeoutRate: 0 } }, 'Invalid adaptiveTimeout.falseTimeoutRate: got 0'],
  [{ chaos: { faults: ['boom'] } }, "Invalid chaos.faults[0]: got 'boom'"],
  [{ routes: [{}] }, 'Invalid routes[0].match: got undefined, expected an object, or a function'],
  [{ routes: [{ match: { origin: 'pay.example' } }] }, "Invalid routes[0].match.origin: got 'pay.example'"],
  [{ routes: [{ match: { origin: 'https://a.test/v1' } }] }, 'expected an origin with no path'],
  [{ routes: [{ match: { origin: 'https://me:secret@a.test' } }] }, "got 'https://…@a.test'"],
  [{ routes: [{ match: { pathPrefix: 'v1' } }] }, "Invalid routes[0].match.pathPrefix: got 'v1'"],
  [{ routes: [{ match: {}, quota: { capacity: 5 } }] }, 'routes[0].quota.capacity: allowed here are maxWaitMs, cost'],
])('%j is rejected with a message that says why', (options, message) => {
  expect(() => createPolicy(options as never)).toThrow(message)
  expect(() => createPolicy(options as never)).toThrow(expect.objectContaining({ code: 'FORBEAR_INVALID_OPTION' }))
})

test('every other entry point checks its input too', async () => {
  const policy = createPolicy()
  expect(() => policy.extend({ quota: { scope: 'policy' } } as never)).toThrow('Unknown option quota.scope')
  expect(() => policy.on('retried' as never, () => {})).toThrow("Invalid event type: got 'retried'")
  expect(() => policy.setRetriesEnabled('no' as never)).toThrow("got 'no', expected true or false")
  expect(() => withOverrides({ routes: [] } as never, () => {})).toThrow('Unknown option routes')
  expect(() => withDeadline(NaN, () => {})).toThrow('Invalid withDeadline(ms): got NaN')
  await expect(policy.execute(() => 1, { retry: 2 } as never)).rejects.toThrow('Invalid retry: got 2')
  await expect(policy.execute(Promise.resolve() as never)).rejects.toThrow('Invalid operation: got an object')
})

test('a call with bad overrides fails without being sent', async () => {
  const result = await world().run([200], { overrides: { timeout: 5 } as never })
  expect(isForbearError(result.error, 'FORBEAR_INVALID_OPTION')).toBe(true)
  expect(result.attempts).toBe(0)
})

test('a route whose match is async fails the call, and does not match everything', async () => {
  const { run } = world({ routes: [{ match: (async () => false) as never, idempotent: true }] })
  expect(await run([200])).toMatchObject({ sentAt: [], error: { message: expect.stringContaining('got a promise') } })
})

test('a call outranks the ambient overrides, then the route, the extension and the policy', async () => {
  const limit = (maxAttempts: number) => ({ retry: { maxAttempts } })
  const { policy, run } = world({ ...limit(2), quota: false, routes: [{ match: { pathPrefix: '/r' }, ...limit(4) }] })
  const extension = policy.extend(limit(3))
  const attempts = async (request: Parameters<typeof run>[1]) => (await run([503], request)).attempts
  expect(await attempts({})).toBe(2)
  expect(await attempts({ policy: extension })).toBe(3)
  expect(await attempts({ policy: extension, path: '/r' })).toBe(4)
  expect(await withOverrides(limit(5), () => attempts({ policy: extension, path: '/r' }))).toBe(5)
  expect(await withOverrides(limit(5), () => attempts({ path: '/r', overrides: limit(6) }))).toBe(6)
})

test('objects merge, arrays replace, and undefined inherits', async () => {
  const { run } = world({ ...steady, retry: { maxAttempts: 2, statuses: [503] } })
  const overrides = { retry: { statuses: [418], maxAttempts: undefined }, backoff: { baseMs: 7 } }
  expect((await run([418], { overrides })).sentAt).toEqual([0, 7])
  expect((await run([503], { overrides })).stopReason).toBe('permanent')
})

test('false turns a limit off for narrower layers too, and true brings the default back', async () => {
  const { run, call, clock } = world({ timeout: false, retry: false })
  expect(await run([HANG], { overrides: { timeout: true } })).toMatchObject({ endedAt: 10_000, stopReason: 'disabled' })
  const unlimited = call([HANG], { overrides: { timeout: { idleMs: 5 } } })
  await clock.runAll()
  expect(unlimited.verdicts).toEqual([])
})

test('changing the options after creation changes nothing', async () => {
  const options = { retry: { statuses: [503] } }
  const { run } = world(options)
  options.retry.statuses.pop()
  expect((await run([503, 200])).status).toBe(200)
})

test.each([
  [{ origin: 'HTTPS://API.test:443/' }, {}, true],
  [{ origin: 'https://api.test' }, { origin: 'https://api.test.evil.test' }, false],
  [{ origin: 'https://api.test' }, { origin: 'https://api.test:8443' }, false],
  [{ method: ['get', 'put'] }, { method: 'PUT' }, true],
  [{ method: 'POST' }, {}, false],
  [{ pathPrefix: '/v1' }, { path: '/v1' }, true],
  [{ pathPrefix: '/v1/' }, { path: '/v1/users' }, true],
  [{ pathPrefix: '/v1' }, { path: '/v10' }, false],
  [{ pathPrefix: '/' }, { path: '/anything' }, true],
  [{ origin: 'https://api.test', pathPrefix: '/v1' }, { path: '/v2' }, false],
  [{ pathPrefix: '/' }, { path: '' }, false],
  [{ pathPrefix: '/api/*' }, { path: '/api/users' }, true],
  [{ pathPrefix: '/api/*' }, { path: '/api/users/7' }, true],
  [{ pathPrefix: '/api/*' }, { path: '/api' }, false],
  [{ pathPrefix: '/api/*' }, { path: '/api/' }, false],
  [{ pathPrefix: '/users/:id' }, { path: '/users/7' }, true],
  [{ pathPrefix: '/users/:user-id/cards/' }, { path: '/users/7/cards/1' }, true],
  [{ pathPrefix: '/users/:id/cards' }, { path: '/users/7/8/cards' }, false],
  [{ pathPrefix: '/users/:id/cards' }, { path: '/users//cards' }, false],
  [{ pathPrefix: '/users/:id/cards' }, { path: '/users/7/cardsets' }, false],
  [{ pathPrefix: '/users:search' }, { path: '/users:search' }, true],
  [{ pathPrefix: '/users:search' }, { path: '/users:delete' }, false],
  [{ pathPrefix: '/café/a b' }, { path: '/caf%C3%A9/a%20b/1' }, true],
  [{ pathPrefix: '/café' }, { path: '/café' }, true],
  [{ pathPrefix: '/a%2Fb' }, { path: '/a/b' }, false],
])('the route %j, given %j, matches: %s', async (match, request, matches) => {
  const { run, eventsOf } = world({ routes: [{ name: 'it', match }] })
  await run([200], request)
  expect(eventsOf('call:end')[0]!.route).toBe(matches ? 'it' : undefined)
})

function warningsOf(options: PolicyOptions, update: PolicyOptions = {}): string[] {
  const emit = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => emit.mockRestore())
  const policy = createPolicy(options)
  policy.extend({})
  policy.update(update)
  return emit.mock.calls.map(([message]) => String(message))
}

test.each(['/api/**', '/files/*.pdf', '/users/{id}', '/users/:id.json', '/users/[id]', '/users/(\\d+)'])(
  'the prefix %s loads, with one warning that it is no pattern',
  (pathPrefix) => {
    expect(warningsOf({ routes: [{ match: { pathPrefix } }] })).toEqual([expect.stringContaining(`'${pathPrefix}'`)])
  },
)

test('so does an empty list of methods', () => {
  expect(warningsOf({ routes: [{ match: { method: [] } }] })).toEqual([expect.stringContaining('matches no call')])
})

test('prefixes that mean what they say get no warning', () => {
  const prefixes = ['/', '/api/*', '/users/:id/cards', '/v1/users:search', "/People('ann')", '/\ud800']
  expect(warningsOf({ routes: prefixes.map((pathPrefix) => ({ match: { pathPrefix } })) })).toEqual([])
})

test("the first matching route wins, an extension's before its parent's", async () => {
  const { run, policy, eventsOf } = world({
    routes: [
      { name: 'first', match: {} },
      { name: 'second', match: {} },
    ],
  })
  const extension = policy.extend({ routes: [{ name: 'own', match: ({ request }) => request.path === '/own' }] })
  await run([200], { policy: extension, path: '/own' })
  await run([200], { policy: extension })
  expect(eventsOf('call:end').map(({ route }) => route)).toEqual(['own', 'first'])
})

test.each([
  ['aws', 35],
  ['sre', 60],
  ['browser', 20],
] as const)('the %s preset pays for %i retries in a sudden outage', async (name, retries) => {
  const { traffic } = world({ ...presets[name], timeout: { totalMs: 400 }, backoff: { baseMs: 1 } })
  const calls = await traffic(200, 0, [503])
  expect(calls.flatMap(({ sentAt }) => sentAt.slice(1))).toHaveLength(retries)
})

test('an update warns when one of its routes hides a narrower one that it does not give again', () => {
  const origin = 'https://hidden.test'
  const narrow = { match: { origin: `${origin}:443`, pathPrefix: '/v1/charges', method: 'post' }, idempotent: false }
  const warningsFor = (...routes: Route[]) => warningsOf({ routes: [narrow] }, { routes })
  for (const match of [
    { origin: 'https://other.test' },
    { pathPrefix: '/v' },
    { method: 'GET' },
    narrow.match,
    () => true,
  ])
    expect(warningsFor({ match })).toEqual([])
  expect(warningsFor({ match: { origin }, fallThrough: true })).toEqual([])
  expect(warningsFor(narrow, { match: { origin } })).toEqual([])
  const wide = { match: { origin, pathPrefix: '/v1/', method: ['PUT', 'POST'] } }
  expect(warningsFor(wide)).toEqual([expect.stringContaining('/v1/charges')])
})
