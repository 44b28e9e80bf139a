import { AsyncLocalStorage } from 'node:async_hooks'
import { describe, expect, test, vi } from 'vitest'
import { type PolicyOptions, withDeadline } from '../src/index.js'
import { describeEvent } from '../src/policy/debug.js'
import { type Attempt, RESET, type Script, steady, times, world } from './world.js'

const origin = 'https://api.test'
const sentWith = ({ attempts }: { attempts: Attempt[] }) => attempts.map(({ headers }) => headers?.authorization)

/** An API that accepts only the newest token, and an issuer that takes `issueMs` to make one. */
function setUp(options: PolicyOptions = {}, auth: object = {}, issueMs = 4_000) {
  let issued = 0
  let valid: string | undefined
  const issue = async (): Promise<any> => {
    await new Promise<void>((resolve) => made.after(issueMs, resolve))
    return (valid = `secret-${++issued}`)
  }
  const credential = vi.fn((_context: any) => issue())
  const routes = [{ name: 'api', match: { origin }, auth: { credential, ...auth } }]
  const made = world({ ...steady, ...options, routes })
  const api = ({ headers }: Attempt) => ({ status: valid && headers?.authorization === valid ? 200 : 401, afterMs: 10 })
  return {
    ...made,
    credential,
    issue,
    api,
    settle: <Call>(call: Call) => made.clock.runAll().then(() => call),
    /** Gets a first token, and has the API stop accepting it. */
    async expire() {
      await made.run(api)
      valid = undefined
      credential.mockClear()
    },
    refreshes: () => made.eventsOf('auth:refresh').map(({ result }) => result),
  }
}

describe('a credential', () => {
  test('is asked for once, and sent with every call to its origin and no other', async () => {
    const { call, settle, api, credential } = setUp()
    const calls = await settle(times(3, () => call(api)))
    calls.push(...(await settle([call(api), call(api), call([200], { origin: 'https://other.test' })])))
    expect(calls.flatMap(sentWith)).toEqual([...times(5, () => 'secret-1'), undefined])
    expect(credential.mock.calls).toMatchObject([[{ request: { origin }, rejected: undefined }]])
  })

  test('may be given at once, in another header, and be rejected with other statuses', async () => {
    let count = 0
    const { call, run, settle } = setUp({}, { credential: () => `key-${++count}`, header: 'X-Key', statuses: [419] })
    const { attempts } = await settle(call([419, 200]))
    expect(attempts.map(({ headers }) => headers)).toEqual([{ 'x-key': 'key-1' }, { 'x-key': 'key-2' }])
    expect(await run([401, 200])).toMatchObject({ status: 401, attempts: 1 })
  })

  test('is replaced shortly before it expires, without a 401', async () => {
    const { call, clock, api, credential, issue } = setUp({}, {}, 0)
    credential.mockImplementation(async () => ({ value: await issue(), expiresInMs: 60_000 }))
    const calls = []
    for (const ms of [53_999, 1, 1_000]) {
      calls.push(call(api))
      await clock.advance(ms)
    }
    expect(calls.flatMap(sentWith)).toEqual(['secret-1', 'secret-1', 'secret-2'])
  })

  test('is kept apart for each route, partition and function', async () => {
    const credential = vi.fn(({ request }) => `${request.path} ${request.headers.tenant}`)
    const { call, clock, policy } = world({
      partition: ({ request }) => request.headers.tenant,
      routes: ['/a', '/b'].map((pathPrefix) => ({ match: { origin, pathPrefix }, auth: { credential } })),
    })
    const own = vi.fn(() => 'own')
    const extension = policy.extend({ routes: [{ match: { origin, pathPrefix: '/a' }, auth: { credential: own } }] })
    const requests = [
      { path: '/a', headers: { tenant: 'x' } },
      { path: '/a', headers: { tenant: 'y' } },
      { path: '/b', headers: { tenant: 'x' } },
      { path: '/a', headers: { tenant: 'x' }, policy: extension },
    ]
    const calls = requests.map((request) => call([200], request))
    await clock.runAll()
    calls.push(...requests.map((request) => call([200], request)))
    expect(calls.flatMap(sentWith)).toEqual(['/a x', '/a y', '/b x', 'own', '/a x', '/a y', '/b x', 'own'])
    expect([credential.mock.calls.length, own.mock.calls.length]).toEqual([3, 1])
  })

  test('stays with its origin when the match is a URL, whose origin is inherited', async () => {
    const { call, clock } = world({ routes: [{ match: new URL(origin), auth: { credential: () => 'secret' } }] })
    const calls = [call([200]), call([200], { origin: 'https://other.test' })]
    await clock.runAll()
    expect(calls.flatMap(sentWith)).toEqual(['secret', undefined])
  })

  test.for([async () => 'tenant', () => ({ id: 'tenant' })])(
    'is not shared between tenants whom partition fails to tell apart (%$)',
    async (partition) => {
      const { error, attempts } = await setUp({ partition: partition as never }).run([200])
      expect([attempts, error.message]).toEqual([0, expect.stringMatching(/Invalid result of partition/)])
    },
  )

  test('that has expired by our clock is still tried, once', async () => {
    const credential = vi.fn(() => ({ value: 'secret', expiresInMs: -250 }))
    const { run } = setUp({}, { credential })
    expect([(await run([200])).status, (await run([200])).status, credential.mock.calls.length]).toEqual([200, 200, 2])
  })

  test('is left off a call that says so', async () => {
    const { call, settle, credential } = setUp()
    expect(sentWith(await settle(call([401], { overrides: { auth: false } })))).toEqual([undefined])
    expect(credential).not.toHaveBeenCalled()
  })

  test('goes to the calls inside an operation, which is not itself run again', async () => {
    const { policy, call, api, clock, expire } = setUp()
    await expire()
    let inner!: ReturnType<typeof call>
    const operation = vi.fn(async () => {
      await new Promise<void>((onEnd) => (inner = call(api, { method: 'POST', onEnd })))
      throw Object.assign(new Error('later step'), { status: 401 })
    })
    const failing = policy.execute(operation, { name: origin }).catch(() => {})
    await clock.runAll()
    await failing
    expect([sentWith(inner), operation.mock.calls.length]).toEqual([['secret-1', 'secret-2'], 1])
  })

  test.for([
    [{ auth: { credential: () => 'x' } }, /Invalid auth: .*only a route that names its origin/],
    [{ auth: false }, /Invalid auth: .*a route or a call can turn it off/],
    [{ routes: [{ match: { pathPrefix: '/' }, auth: { credential: () => 'x' } }] }, /routes\[0]\.auth.*name an origin/],
    [{ routes: [{ match: () => true, auth: { credential: () => 'x' } }] }, /routes\[0]\.auth.*name an origin/],
    [{ routes: [{ match: { origin }, auth: {} }] }, /routes\[0]\.auth\.credential: got undefined/],
  ] as const)('is allowed only in a route that names its origin (%$)', ([options, message]) => {
    expect(() => world(options as never)).toThrow(message)
    expect(() => world().policy.update(options as never)).toThrow(message)
  })

  test.for([
    { credential: 'Bearer secret-4f9a1c07e2' },
    { credential: { value: 'Bearer secret-4f9a1c07e2' } },
    'Bearer secret-4f9a1c07e2',
    [{ credential: 'Bearer secret-4f9a1c07e2' }],
  ])('that is given in place of its function is not quoted in the error (%$)', (auth) => {
    const make = () => world({ routes: [{ match: { origin }, auth: auth as never }] })
    expect(make).toThrow(/Invalid routes\[0]\.auth/)
    expect(make).not.toThrow(/secret/)
  })
})

describe('a rejection', () => {
  const conditions: [string, PolicyOptions, (made: ReturnType<typeof setUp>) => unknown][] = [
    ['on a healthy policy', {}, () => {}],
    ['with one attempt allowed', { retry: { maxAttempts: 1 } }, () => {}],
    ['with retry: false', { retry: false }, () => {}],
    ['under a concurrency limit', { concurrency: 2 }, () => {}],
    ['with retries switched off', {}, ({ policy }) => policy.setRetriesEnabled(false)],
    [
      'with retries switched off during the wait',
      {},
      ({ policy, after }) => after(1_000, () => policy.setRetriesEnabled(false)),
    ],
    [
      'in a quota shortage',
      { quota: { capacity: 1, perSecond: 0, perSuccess: 0, maxWaitMs: 0 } },
      async (made) => {
        await made.traffic(2, 0, [503])
        expect(made.origin().quota).toMatchObject({ tokens: 0, shortage: true })
      },
    ],
  ]
  test.for(conditions)('of fifty calls, half of them writes, costs one refresh %s', async ([, options, arrange]) => {
    const made = setUp(options)
    await made.expire()
    await arrange(made)
    const calls = times(50, (index) => made.call(made.api, { method: index % 2 ? 'POST' : 'GET' }))
    await made.clock.runAll()
    expect(calls.map(({ status }) => status)).toEqual(times(50, () => 200))
    expect(calls.flatMap(sentWith).filter((value) => value === 'secret-2')).toHaveLength(50)
    expect(made.credential.mock.calls).toMatchObject([[{ rejected: 'secret-1' }]])
    expect(made.policy.snapshot().waiting).toBe(0)
  })

  test('that arrives after the refresh is resent with no other', async () => {
    const { call, clock, api, credential, expire } = setUp()
    await expire()
    const slow = call((attempt) => ({ ...api(attempt), afterMs: 6_000 }))
    call(api)
    await clock.runAll()
    expect([slow.status, credential.mock.calls.length]).toEqual([200, 1])
  })

  test('is resent under the same key, at no cost in tokens or attempts', async () => {
    const made = setUp({ idempotencyKey: true, quota: { perSuccess: 0, perSecond: 0, refund: false } })
    const call = made.call([401, 503, 503, 200], { method: 'POST' })
    await made.clock.runAll()
    expect(call.status).toBe(200)
    const keys = call.attempts.map(({ headers }) => headers?.['idempotency-key'])
    expect(keys).toEqual(times(4, () => call.outcome().idempotencyKey))
    expect(made.origin().quota?.tokens).toBe(18)
    expect(made.eventsOf('retry')).toHaveLength(2)
    expect(made.eventsOf('attempt:start').map(({ resend }) => resend)).toEqual([false, true, false, false])
  })

  test('is resent only once, and does not make a write safe after that', async () => {
    const { run } = setUp()
    expect(await run([401, 503, 401, 200])).toMatchObject({ status: 401, attempts: 3 })
    expect(await setUp().run([401, RESET, 200], { method: 'POST' })).toMatchObject({ stopReason: 'unsafe' })
  })

  test('of a write at the end of a redirect is not resent, since the first hop may have acted', async () => {
    const act = (attempt: Attempt) => (attempt.queued(), attempt.redirected(false), attempt.responded(401, {}))
    expect(await setUp().run([{ act }, 200], { method: 'POST' })).toMatchObject({ status: 401, attempts: 1 })
  })

  test('by another origin says nothing of the credential', async () => {
    const { call, run } = setUp()
    const act = (attempt: Attempt) => (attempt.queued(), attempt.redirected(true), attempt.responded(401, {}))
    expect(await run([{ act }, 200])).toMatchObject({ status: 401, attempts: 1 })
    expect(sentWith(call([200]))).toEqual(['secret-1'])
  })

  test('of a body that cannot be sent again spares the next call', async () => {
    const { run, call, clock, api, expire } = setUp()
    await expire()
    expect(await run(api, { replayable: () => false })).toMatchObject({ status: 401, attempts: 1 })
    const next = call(api)
    await clock.runAll()
    expect(sentWith(next)).toEqual(['secret-2'])
  })

  test('of the refreshed value goes to the callers, and nothing is refreshed for 5 s', async () => {
    const made = setUp({}, {}, 0)
    const calls = times(50, () => made.call([401]))
    await made.clock.advance(4_999)
    calls.push(made.call([401]))
    await made.clock.advance(0)
    expect(calls.map(({ status }) => status)).toEqual(times(51, () => 401))
    expect(calls.map(({ attempts }) => attempts.length)).toEqual([...times(50, () => 2), 1])
    expect(made.refreshes()).toEqual(['ok', 'ok', 'rejected'])
    expect(made.origin().credentials).toEqual([{ route: 'api', state: 'rejected', waiting: 0 }])
    await made.clock.advance(1)
    expect(await made.run([401, 200])).toMatchObject({ status: 200 })
  })

  test('of a refreshed value that nobody used for an hour is taken for expiry', async () => {
    const { call, run, clock } = setUp({}, {}, 100)
    const impatient = call([401])
    await clock.advance(150)
    impatient.abort()
    await clock.advance(3_600_000)
    expect(await run([401, 200])).toMatchObject({ status: 200 })
  })

  test("is given to a caller whose client's own budget runs out during the refresh", async () => {
    const { run, api, expire } = setUp()
    await expire()
    const call = await run(api, { method: 'POST', limits: { budgetMs: 1_000 } })
    expect(call).toMatchObject({ status: 401, attempts: 1, outcomeUnknown: false })
  })
})

describe('a refresh', () => {
  test('that throws fails each waiter with that cause, and the next call tries again', async () => {
    const { call, run, clock, api, credential, expire, refreshes, after } = setUp()
    await expire()
    const cause = new Error('the issuer is down')
    credential.mockImplementationOnce(() => new Promise((_, reject) => after(100, () => reject(cause))))
    const calls = times(3, () => call(api))
    await clock.runAll()
    for (const { error } of calls) expect(error).toMatchObject({ code: 'FORBEAR_NO_CREDENTIAL', cause })
    expect(new Set(calls.map(({ error }) => error)).size).toBe(3)
    expect(await run(api)).toMatchObject({ status: 200, attempts: 1 })
    expect(refreshes()).toEqual(['ok', 'failed', 'ok'])
  })

  test('that hangs fails its waiters after 30 s, and its late answer is ignored', async () => {
    const { call, clock, api, credential } = setUp()
    let answer!: (value: string) => void
    credential.mockImplementationOnce(() => new Promise((resolve) => (answer = resolve)))
    const calls = [call(api)]
    await clock.advance(20_000)
    calls.push(call(api))
    await clock.runAll()
    for (const { error, endedAt } of calls) expect([error.code, endedAt]).toEqual(['FORBEAR_TIMEOUT', 30_000])
    const next = call(api)
    answer('stale')
    await clock.runAll()
    expect(sentWith(next)).toEqual(['secret-1'])
  })

  test('that hangs keeps no timer once its waiters have left, and is still given up', async () => {
    const { call, run, clock, api, credential } = setUp()
    credential.mockImplementationOnce(() => new Promise(() => {}))
    call(api).abort()
    await clock.runAll()
    expect(clock.now()).toBe(0)
    await clock.advance(30_000)
    expect(await run(api)).toMatchObject({ status: 200 })
  })

  test.for([undefined, '', 'secret\r\nx: y', { token: 'secret' }, { value: 'secret', expiresInMs: Number.NaN }])(
    'that gives %j fails without quoting it',
    async (answer) => {
      const { error, attempts } = await setUp({}, { credential: () => answer }).run([200])
      expect([attempts, error.cause.code]).toEqual([0, 'FORBEAR_INVALID_OPTION'])
      expect(error.message + error.cause.message).not.toContain('secret')
    },
  )

  test('can call the same origin, in any partition, without waiting for itself', async () => {
    let partitions = 0
    const { call, run, credential } = setUp({ partition: () => String(++partitions), concurrency: 1 })
    let inner!: ReturnType<typeof call>
    credential.mockImplementation(async () => {
      await new Promise<void>((onEnd) => (inner = call([200], { path: '/token', onEnd })))
      return 'secret'
    })
    expect(await run([200])).toMatchObject({ status: 200 })
    expect([sentWith(inner), credential.mock.calls.length]).toEqual([[undefined], 1])
  })

  test('can call the same origin while the operations that wait for it hold every slot', async () => {
    const { policy, call, clock, credential, origin: state } = setUp({ concurrency: 2 })
    const get = (path: string) => new Promise<void>((onEnd) => call([{ afterMs: 10 }], { path, onEnd }))
    const inFlight: unknown[] = []
    credential.mockImplementation(async () => {
      await Promise.resolve()
      const both = Promise.all([get('/token'), get('/token')])
      inFlight.push(state().concurrency[0]?.inFlight)
      await both
      return 'secret'
    })
    const operations = times(3, () => policy.execute(() => get('/'), { name: origin }))
    await clock.runAll()
    await Promise.all(operations)
    expect([clock.now(), inFlight, state().concurrency[0]?.inFlight]).toEqual([40, [3], 0])
  })

  test('outlives the deadline of the call that started it', async () => {
    const { call, clock, api, credential, issue } = setUp()
    let inner!: ReturnType<typeof call>
    credential.mockImplementation(async () => {
      await new Promise<void>((onEnd) => (inner = call([{ afterMs: 9_000 }], { path: '/token', onEnd })))
      return issue()
    })
    const [hasty, patient] = [withDeadline(5_000, () => call(api)), call(api)]
    await clock.runAll()
    expect([hasty.error.phase, inner.status, patient.status]).toEqual(['total', 200, 200])
  })

  test('shows in the snapshot, the events and the debug lines, and its value in none', async () => {
    const made = setUp()
    await made.expire()
    times(2, () => made.call(made.api))
    await made.clock.advance(1_000)
    expect(made.origin().credentials).toEqual([{ route: 'api', state: 'refreshing', waiting: 2 }])
    await made.clock.runAll()
    expect(made.origin().credentials).toEqual([{ route: 'api', state: 'ready', waiting: 0 }])
    const lines = made.events.map(describeEvent).join('\n')
    expect(lines).toMatch(/attempt:wait route=api attempt=2 reason=credential/)
    expect(lines).toMatch(/api\.test auth:refresh route=api result=ok/)
    expect(lines).toMatch(/attempt:start route=api attempt=2 resend=true/)
    expect(JSON.stringify([made.events, made.policy.snapshot()]) + lines).not.toContain('secret')
  })
})

describe('a batch that outlasts its credential', () => {
  const paced = { rateLimit: { perSecond: 1, maxWaitMs: false } } as const

  /** Each token is the time at which the API stops accepting it, a minute after it came from the API's own origin. */
  async function batch(limits: PolicyOptions, expiresInMs: number | undefined) {
    const credential = async () => {
      await new Promise<void>((onEnd) => made.call([{ afterMs: 1_000 }], { path: '/token', onEnd }))
      return { value: String(made.clock.now() + 60_000), expiresInMs }
    }
    const made = world({ ...limits, routes: [{ match: { origin }, auth: { credential } }] })
    const api = ({ headers }: Attempt) => (Number(headers?.authorization) > made.clock.now() ? { afterMs: 2_000 } : 401)
    const calls = times(200, () => made.call(api, { method: 'POST' }))
    await made.clock.runAll()
    expect(calls.map(({ status }) => status)).toEqual(times(200, () => 200))
    expect(made.origin().concurrency.filter(({ inFlight }) => inFlight > 0)).toEqual([])
    return made.eventsOf('attempt:end').filter(({ status }) => status === 401).length
  }

  describe.for([{ concurrency: 2 }, paced, { ...paced, concurrency: 2 }])('under %j', (limits) => {
    test('sends no value that has expired during the wait', async () => {
      expect(await batch(limits, 60_000)).toBe(0)
    })

    test('stops sending a value as soon as it is rejected', async () => {
      // It expires three times, and two calls may be on their way each time.
      expect(await batch(limits, undefined)).toBeLessThanOrEqual(6)
    })

    test.for([0, 500])('ends, although each value lasts only %d ms', async (expiresInMs) => {
      await batch(limits, expiresInMs)
    })
  })

  test('waits for its slots no longer than maxWaitMs, however often the value is renewed', async () => {
    const auth = { credential: () => ({ value: 'secret', expiresInMs: 1_000 }) }
    const made = world({ concurrency: { max: 1, maxWaitMs: 5_000 }, routes: [{ match: { origin }, auth }] })
    const calls = times(10, () => made.call([{ afterMs: 2_000 }]))
    await made.clock.runAll()
    expect(calls.at(-1)).toMatchObject({ error: { code: 'FORBEAR_CONCURRENCY_LIMITED' }, endedAt: 5_000 })
  })

  test("is no obstacle to another route's refresh, which goes ahead of it", async () => {
    const credential = async () => {
      await new Promise<void>((onEnd) => made.call([200], { onEnd }))
      return 'secret'
    }
    const made = world({ concurrency: 1, routes: [{ match: { origin, pathPrefix: '/own' }, auth: { credential } }] })
    times(60, () => made.call([{ afterMs: 1_000 }]))
    expect(await made.run([200], { path: '/own' })).toMatchObject({ status: 200 })
  })
})

test('a call whose credential runs out while it is paced keeps its place, and its maxWaitMs', async () => {
  const credential = () => ({ value: 'secret', expiresInMs: 7_000 })
  const rateLimit = { perSecond: 1, maxWaitMs: 5_000 }
  const { traffic } = world({ rateLimit, routes: [{ match: { origin }, auth: { credential } }] })
  const calls = await traffic(60, 700, [200])
  const waits = calls.flatMap(({ sentAt }, index) => sentAt.map((at) => at - index * 700))
  const sentAt = calls.flatMap((call) => call.sentAt)
  expect(Math.max(...waits)).toBeLessThanOrEqual(5_000)
  expect(sentAt).toEqual(sentAt.toSorted((a, b) => a - b))
})

describe('credential runs in the async context of the call that needs it', () => {
  const tenant = new AsyncLocalStorage<string>()

  /** Time runs in another tenant's context, as a pooled socket's events and the shared timer do. */
  async function sentFor(options: PolicyOptions, expiresInMs: number, scripts: Script[]) {
    const credential = () => ({ value: `for ${tenant.getStore()}`, expiresInMs })
    const routes = [{ match: { origin }, auth: { credential } }]
    const { call, clock } = world({ ...steady, ...options, partition: () => tenant.getStore(), routes })
    const calls = scripts.map((script) => tenant.run('ann', () => call(script)))
    await tenant.run('bob', () => clock.runAll())
    return calls.flatMap(sentWith)
  }

  test('for a resend', async () => {
    expect(await sentFor({}, Infinity, [[401, 200]])).toEqual(['for ann', 'for ann'])
  })

  test('for a retry', async () => {
    expect(await sentFor({}, 1_000, [[{ status: 503, afterMs: 2_000 }, 200]])).toEqual(['for ann', 'for ann'])
  })

  test('after a wait in line', async () => {
    expect(await sentFor({ concurrency: 1 }, 1_000, [[{ afterMs: 2_000 }], [200]])).toEqual(['for ann', 'for ann'])
  })
})

test.for([0, 150, 4_000])('a paced batch stays in order under a limit, when a refresh takes %i ms', async (issueMs) => {
  const limits = { concurrency: 3, rateLimit: { perSecond: 10, maxWaitMs: false } } as const
  const { call, settle, credential, issue } = setUp(limits, {}, issueMs)
  credential.mockImplementation(async () => ({ value: await issue(), expiresInMs: issueMs + 1_500 }))
  const calls = await settle(times(40, () => call([200])))
  const sentAt = calls.flatMap((each) => each.sentAt)
  expect(credential.mock.calls.length).toBeGreaterThan(1)
  expect(sentAt).toHaveLength(40)
  expect(sentAt).toEqual(sentAt.toSorted((a, b) => a - b))
})
