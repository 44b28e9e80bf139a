import { describe, expect, test } from 'vitest'
import { createPolicy, type Policy, type Route, type UpdateOptions } from '../src/index.js'
import { configOf, replaceOptions } from '../src/internal.js'
import { gaps, HANG, steady, times, world } from './world.js'

type Limits = Pick<Route, 'rateLimit' | 'concurrency'>

const origin = 'https://api.test'
const attempts = (maxAttempts: number) => ({ retry: { maxAttempts } })

/** What a call to `path` would go by. */
function settingsOf(policy: Policy, path = '/') {
  const { settings } = configOf(policy)['table'].planFor({
    method: 'GET',
    origin,
    path,
    url: origin + path,
    headers: {},
  })
  return settings
}

describe('update', () => {
  test('merges in place, and extensions follow beneath their own options', async () => {
    const { policy, run } = world({ ...steady, retry: { statuses: [418] } })
    const [plain, own] = [policy.extend({}).extend({}), policy.extend(attempts(2))]
    policy.update(attempts(5))
    const made = []
    for (const each of [policy, plain, own]) made.push((await run([418], { policy: each })).attempts)
    expect(made).toEqual([5, 5, 2])
  })

  test("of an extension leaves its parent's calls alone", async () => {
    const { policy, run } = world(steady)
    const extension = policy.extend({})
    extension.update(attempts(1))
    expect([(await run([503], { policy: extension })).attempts, (await run([503])).attempts]).toEqual([1, 3])
  })

  test('does not reach a call in flight', async () => {
    const { policy, call, clock } = world({ ...steady, timeout: { attemptMs: 1_000 }, ...attempts(2) })
    const before = call([HANG])
    await clock.advance(10)
    policy.update({ timeout: { attemptMs: 100 }, ...attempts(1) })
    const after = call([HANG])
    await clock.advance(1_040)
    expect([before.sentAt.slice(0, 1), before.endedAt, after.endedAt]).toEqual([[0], undefined, 110])
    await clock.runAll()
    expect(before.attempts).toHaveLength(2)
  })

  test('keeps the quota, the circuit, the credential and the switch', async () => {
    let issued = 0
    const made = world({
      ...steady,
      breaker: { minAttempts: 3, openMs: 60_000 },
      quota: { perSecond: 0 },
      routes: [{ match: { origin }, auth: { credential: () => `token ${++issued}` } }],
    })
    await made.run([503])
    made.policy.setRetriesEnabled(false)
    const before = made.policy.snapshot()
    expect(before.origins).toMatchObject([{ quota: { tokens: 18 }, breaker: { state: 'open' } }])
    made.policy.update({ timeout: { attemptMs: 2_000 }, breaker: { probes: 2 } })
    expect(made.policy.snapshot()).toEqual(before)
    await made.run([200], { overrides: { breaker: false } })
    expect(issued).toBe(1)
  })

  test('resizes the quotas that are in use', async () => {
    const made = world(steady)
    await made.run([200])
    made.policy.update({ quota: { capacity: 5 } })
    expect(made.origin().quota).toMatchObject({ capacity: 5, tokens: 5 })
  })

  test('does not follow later changes to the object that it was given', () => {
    const policy = createPolicy()
    const options = { retry: { maxAttempts: 5, statuses: [503] } }
    policy.update(options)
    options.retry.maxAttempts = 0
    options.retry.statuses.push(200)
    policy.update({ hedge: true })
    expect(settingsOf(policy).retry).toMatchObject({ maxAttempts: 5, statuses: [503] })
  })

  test.for([
    [{ timeout: { attemptMs: 0 } }, /Invalid timeout\.attemptMs/],
    [{ timout: {} }, /Unknown option timout/],
    [{ routes: [{ match: { origin: 'api.test' } }] }, /Invalid routes\[0]\.match\.origin/],
    [{ clock: world().clock }, /Invalid clock: .*cannot change/],
    [{ random: Math.random }, /Invalid random: .*cannot change/],
    [{ quota: { store: { kind: 'forbear.store' } } }, /Invalid quota\.store: .*cannot change/],
    [{ quota: { scope: 'origin' } }, /Invalid quota\.scope: .*cannot change/],
  ] as const)('that is wrong throws and changes nothing (%$)', ([wrong, message]) => {
    const policy = createPolicy()
    const before = settingsOf(policy)
    expect(() => policy.update({ ...attempts(9), ...wrong } as never)).toThrow(message)
    expect(settingsOf(policy)).toBe(before)
  })

  const choices: UpdateOptions[] = [
    ...[true, false, { attemptMs: 5 }, { attemptMs: false, idleMs: 7 } as const].map((timeout) => ({ timeout })),
    ...[true, false, 3, { max: 9 }, { adaptive: true }].map((concurrency) => ({ concurrency })),
    ...[true, false, {}, { maxAttempts: 4 }, { statuses: [500] }].map((retry) => ({ retry })),
    { retry: { maxAttempts: 2 }, concurrency: 4 },
    { backoff: { baseMs: 1 } },
    ...[true, false].flatMap((fallThrough) =>
      [{ hedge: true }, { concurrency: 2 }, { concurrency: true }, { name: 'n', ...attempts(6) }].flatMap((options) =>
        ['/a', '/a/b'].map((pathPrefix) => ({ routes: [{ match: { pathPrefix }, fallThrough, ...options }] })),
      ),
    ),
  ]

  test('gives the settings of a chain of extensions, whatever came before', () => {
    const { clock } = world()
    for (let round = 0; round < 150; round++) {
      const updated = createPolicy()
      let extended = createPolicy()
      for (const options of times(12, () => choices[Math.floor(clock.random() * choices.length)]!)) {
        updated.update(options)
        extended = extended.extend(options)
      }
      for (const path of ['/', '/a', '/a/b']) expect(settingsOf(updated, path)).toEqual(settingsOf(extended, path))
    }
  })

  test('keeps no more for being repeated without end', () => {
    const policy = createPolicy()
    for (let count = 0; count < 2_000; count++) {
      policy.update(choices[count % choices.length]!)
      policy.update({ timeout: { attemptMs: count + 1 }, retry: { classify: () => undefined } })
    }
    expect(configOf(policy)['layers'].length).toBeLessThanOrEqual(choices.length)
  })

  test('refuses routes that would pile up without end', () => {
    const policy = createPolicy()
    const add = (count: number) => policy.update({ routes: times(count, () => ({ match: () => false })) })
    add(1_000)
    expect(() => add(1)).toThrow(/updates can add 1000 in all/)
    expect(configOf(policy)['table'].routes).toHaveLength(1_000)
  })
})

describe.for([
  ['the policy', (limits: Limits): UpdateOptions => limits],
  ['a route', (limits: Limits): UpdateOptions => ({ routes: [{ match: { origin }, ...limits }] })],
] as const)('a limit of %s that is updated over a backlog', ([, on]) => {
  const paced = (perSecond: number) => on({ rateLimit: { perSecond } })

  test.for([5, 20])('does not add the old rate to a new one of %i', async (perSecond) => {
    const { policy, call, clock } = world(paced(10))
    const calls = times(30, () => call([200]))
    await clock.advance(950)
    policy.update({ hedge: false })
    policy.update(paced(perSecond))
    calls.push(...times(30, () => call([200])))
    await clock.runAll()
    const sentAt = calls.flatMap((each) => each.sentAt).toSorted((a, b) => a - b)
    expect(sentAt).toHaveLength(60)
    expect(Math.min(...gaps(sentAt.slice(10)))).toBe(1_000 / perSecond)
  })

  test.for([
    [1, 3, [0, 100, 100, 100, 200, 200]],
    [3, 1, [0, 0, 0, 100, 200, 300]],
  ] as const)('goes from %i slots to %i when one is freed', async ([before, after, sentAt]) => {
    const { policy, call, clock } = world(on({ concurrency: before }))
    const calls = times(6, () => call([{ afterMs: 100 }]))
    policy.update(on({ concurrency: after }))
    await clock.runAll()
    expect(calls.flatMap((each) => each.sentAt)).toEqual(sentAt)
  })

  test('holds for the backlog while it is turned off, and follows once it is back', async () => {
    const { policy, call, clock } = world(on({ concurrency: 1 }))
    const calls = times(4, () => call([{ afterMs: 100 }]))
    policy.update({ concurrency: false })
    await clock.advance(150)
    policy.update(on({ concurrency: 2 }))
    await clock.runAll()
    expect(calls.flatMap((each) => each.sentAt)).toEqual([0, 100, 200, 200])
  })

  test('leaves alone the limits that others have set', async () => {
    const own = { rateLimit: { perSecond: 10 }, concurrency: 1 }
    const { policy, call, clock } = world(on(own))
    policy.update({ routes: [{ match: { origin: 'https://route.test' }, ...own }] })
    const requests = [
      { origin: 'https://route.test' },
      { origin: 'https://extension.test', policy: policy.extend(own) },
      { overrides: own },
    ]
    const batches = requests.map((request) => times(3, () => call([{ afterMs: 150 }], request)))
    policy.update(on({ rateLimit: { perSecond: 1 }, concurrency: 3 }))
    await clock.runAll()
    for (const calls of batches) expect(calls.flatMap((each) => each.sentAt)).toEqual([0, 150, 300])
  })
})

test("an extension's update leaves its parent's backlog alone", async () => {
  const { policy, call, clock } = world({ concurrency: 1 })
  const calls = times(3, () => call([{ afterMs: 100 }]))
  policy.extend({}).update({ concurrency: 3 })
  await clock.runAll()
  expect(calls.flatMap((each) => each.sentAt)).toEqual([0, 100, 200])
})

describe('a reloaded file', () => {
  test('replaces the previous one, beneath the updates', () => {
    const policy = createPolicy({ ...attempts(7), hedge: true, routes: [{ name: 'old', match: { origin } }] })
    policy.update({ breaker: true })
    replaceOptions(policy, { ...attempts(4), breaker: false })
    expect(settingsOf(policy.extend({}))).toMatchObject({
      ...attempts(4),
      hedge: { on: false },
      breaker: { on: true },
      route: undefined,
    })
  })

  test("cannot change the quota's scope", () => {
    const policy = createPolicy({ quota: { scope: 'policy' } })
    expect(() => replaceOptions(policy, attempts(4))).toThrow(/quota\.scope/)
    expect(settingsOf(policy).retry.maxAttempts).toBe(3)
  })
})

describe('fallThrough', () => {
  const slow = { match: { pathPrefix: '/reports' }, timeout: { attemptMs: 60_000 } }
  const api = { name: 'api', match: { origin }, timeout: { attemptMs: 500, idleMs: 700 }, idempotencyKey: true }
  const all = { match: () => true, ...attempts(5) }
  const stacked = (...routes: Route[]) => settingsOf(createPolicy({ routes }), '/reports')

  test('is off by default, so the first match wins alone', () => {
    expect(stacked(slow, api)).toMatchObject({ timeout: { idleMs: undefined }, idempotencyKey: { on: false } })
  })

  test('lays a route over the next that matches, and takes its name if it has none', () => {
    const other = { match: { pathPrefix: '/other' }, hedge: true }
    expect(stacked({ ...slow, fallThrough: true }, other, api, all)).toMatchObject({
      timeout: { attemptMs: 60_000, idleMs: 700 },
      idempotencyKey: { on: true },
      hedge: { on: false },
      route: { name: 'api' },
      ...attempts(3),
    })
  })

  test('goes on for as long as each route asks', () => {
    const settings = stacked({ ...slow, name: 'slow', fallThrough: true }, { ...api, fallThrough: true }, all)
    expect(settings).toMatchObject({ timeout: { attemptMs: 60_000 }, route: { name: 'slow' }, ...attempts(5) })
  })

  test("leads from an extension's route to its parent's", () => {
    const extension = createPolicy({ routes: [api] }).extend({ routes: [{ ...slow, fallThrough: true }] })
    expect(settingsOf(extension, '/reports').timeout).toMatchObject({ attemptMs: 60_000, idleMs: 700 })
  })

  test('shares the credential and the concurrency limit of the route beneath, with its origin only', async () => {
    let issued = 0
    const auth = { credential: () => `token ${++issued}` }
    const { call, clock } = world({
      routes: [
        { ...slow, fallThrough: true },
        { ...api, auth, concurrency: 1 },
      ],
    })
    const requests = [{ path: '/' }, { path: '/reports' }, { path: '/reports', origin: 'https://other.test' }]
    const calls = requests.map((request) => call([{ afterMs: 100 }], request))
    await clock.runAll()
    expect(calls.map((each) => each.attempts[0]!.headers?.authorization)).toEqual(['token 1', 'token 1', undefined])
    expect(calls.map(({ sentAt }) => sentAt)).toEqual([[0], [100], [0]])
  })

  test('lets the upper route turn a feature off', () => {
    const auth = { credential: () => 'token' }
    expect(stacked({ ...slow, fallThrough: true, auth: false }, { ...api, auth }).auth.on).toBe(false)
  })
})
