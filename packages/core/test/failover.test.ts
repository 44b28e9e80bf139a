import { describe, expect, test, vi } from 'vitest'
import type { FailoverOptions, PolicyOptions } from '../src/index.js'
import { type Attempt, HANG, REFUSED, RESET, steady, type Step, times, world } from './world.js'

const [A, B, C] = ['https://api.test', 'https://b.test', 'https://c.test']
/** A backoff of the user's own turns the hold of a last attempt off. */
const noHold = { backoff: { baseMs: 10 } }
const post = { method: 'POST' }
const keyed = (key = 'k') => ({ ...post, headers: { 'idempotency-key': key } })
const hint = (ms: number, status = 429) => ({ status, headers: { 'retry-after-ms': String(ms) } })

/** What each origin does. The rest answer 200. */
const at = (steps: Record<string, Step>) => (attempt: Attempt) => steps[attempt.origin] ?? 200
const route = ({ attempts }: { attempts: Attempt[] }) => attempts.map(({ origin }) => origin)

function group({ origins = [B, C], ...failover }: FailoverOptions = {}, options: PolicyOptions = {}) {
  const made = world({
    ...steady,
    routes: [{ match: { origin: A }, failover: { origins } }],
    ...options,
    failover,
  })
  return {
    ...made,
    of: (name: string) => made.policy.snapshot().origins.find(({ origin }) => origin === name)!,
    /** Makes one call, lets a second pass, and says where its attempts went. */
    async visit(...args: Parameters<typeof made.call>) {
      const call = made.call(...args)
      await made.clock.advance(1_000)
      return route(call)
    },
  }
}

describe('origins, which are sent the credentials, can be listed only in a route that names its own', () => {
  const failover = { origins: [B] }

  test.for([
    [{ failover }, /Invalid failover\.origins: .*only a route that names its origin/],
    [{ routes: [{ match: { pathPrefix: '/' }, failover }] }, /routes\[0]\.failover\.origins.*name an origin/],
    [{ routes: [{ match: () => true, failover }] }, /routes\[0]\.failover\.origins.*name an origin/],
  ] as const)('not in a policy, an extension or an update (%$)', ([options, message]) => {
    expect(() => world(options)).toThrow(message)
    expect(() => world().policy.extend(options)).toThrow(message)
    expect(() => world().policy.update(options)).toThrow(message)
  })

  test('nor in overrides, which may cover calls to any origin', async () => {
    await expect(world().policy.execute(() => {}, { failover })).rejects.toThrow(/Invalid failover\.origins/)
  })
})

describe('the failure score', () => {
  test.for<[Step, number]>([
    [200, 0],
    [404, 0.1],
    [429, 0.1],
    [500, 10],
    [hint(100, 503), 10],
    [RESET, 10],
    [REFUSED, 10],
    [HANG, 10],
    [{ error: 'ERR_TLS_CERT_ALTNAME_INVALID' }, 10],
    [{ error: 'UND_ERR_INVALID_ARG' }, 0],
  ])('after %j is %d, and halves every 30 s', async ([step, score]) => {
    const { run, of, clock } = group({ strategy: 'balanced' }, { retry: false, random: () => 0 })
    await run([step])
    expect(of(A).failureScore).toBe(score)
    await clock.advance(60_000)
    expect(of(A).failureScore).toBe(score / 4)
  })
})

describe('ordered', () => {
  test('stays with the first origin until it fails, and returns when its score is under 5', async () => {
    const { visit, clock } = group()
    expect(await visit(at({ [A]: 503 }))).toEqual([A, B])
    await clock.advance(28_000)
    expect([await visit([200]), await visit([200]), await visit([200])]).toEqual([[B], [B], [A]])
  })

  test('stays with an origin that often has nothing to be found, which is no fault of its own', async () => {
    const calls = await group().traffic(100, 10, [404])
    expect(new Set(calls.flatMap(route))).toEqual(new Set([A]))
  })

  test('takes the lowest score when every origin has failed', async () => {
    const { visit } = group()
    expect(await visit([503])).toEqual([A, B, C])
    expect([await visit([500], post), await visit([500], post), await visit([200])]).toEqual([[A], [B], [C]])
  })

  test('waits for a slot at a healthy origin, and chooses only when one is free', async () => {
    const { call, clock } = group({}, { concurrency: 1 })
    const calls = [200, 500, 200].map((status) => call([{ status, afterMs: 100 }], post))
    await clock.runAll()
    expect(calls.map((made) => [...route(made), ...made.sentAt])).toEqual([
      [A, 0],
      [A, 100],
      [B, 200],
    ])
  })
})

describe('balanced', () => {
  const balanced = { strategy: 'balanced', origins: [B] } as const
  const count = (calls: { attempts: Attempt[] }[], origin: string) =>
    calls.flatMap(route).filter((to) => to === origin).length

  test('breaks ties at random', async () => {
    const calls = await group(balanced).traffic(200, 10, [200])
    expect(Math.abs(count(calls, A) - 100)).toBeLessThan(20)
  })

  test('takes the lowest of the attempts in flight plus the score', async () => {
    const { call, policy, run } = group(balanced)
    await run([500], { ...post, policy: policy.extend({ failover: { strategy: 'ordered' } }) })
    const calls = times(20, () => call([HANG]))
    expect([count(calls.slice(0, 10), B), count(calls, B)]).toEqual([10, 15])
  })

  test.for([
    { max: 6, failures: 2, spills: false },
    { max: 6, failures: 1, spills: true },
    { max: 5, failures: 2, spills: true },
  ])('with $max slots full, goes to an origin with $failures failures: $spills', async ({ max, failures, spills }) => {
    const { call, clock } = group(balanced, { concurrency: max })
    times(failures, () => call([500], { ...post, overrides: { failover: { strategy: 'ordered' } } }))
    await clock.runAll()
    const calls = times(max + 1, () => call([HANG]))
    expect(calls.flatMap(route)).toEqual([...times(max, () => B), ...(spills ? [A] : [])])
  })
})

describe('choosing', () => {
  test('a retry moves on without waiting for the hint, and others avoid the origin until it has passed', async () => {
    const { call, clock, visit } = group()
    const made = call(at({ [A]: hint(120_000) }))
    await clock.advance(119_000)
    expect(route(made)).toEqual([A, B])
    expect(made.sentAt[1]).toBeLessThanOrEqual(1_000)
    expect([await visit([200]), await visit([200])]).toEqual([[B], [A]])
  })

  test('a retry with nowhere new to go waits for the hint', async () => {
    const { sentAt } = await group({ origins: [B] }).run([hint(5_000), hint(5_000), 200])
    expect(sentAt[2]! - sentAt[1]!).toBeGreaterThanOrEqual(5_000)
  })

  test('a last attempt is held only if it has nowhere new to go', async () => {
    const lastAt = async (origins: string[]) => (await group({ origins }).run([REFUSED])).sentAt[2]
    expect(await lastAt([B, C])).toBe(150)
    expect(await lastAt([B])).toBeGreaterThan(2_000)
  })

  test('an open circuit is skipped, even for an origin that has asked for a pause', async () => {
    const { visit, clock, run, of } = group(
      { origins: [B] },
      { retry: false, breaker: { minAttempts: 1, openMs: 1e6 } },
    )
    await visit([500])
    await clock.advance(600_000)
    expect([await visit([hint(60_000)]), await visit([500])]).toEqual([[B], [B]])
    expect([of(A).breaker!.state, of(B).breaker!.state]).toEqual(['open', 'open'])
    expect(await run([200])).toMatchObject({ attempts: 0, stopReason: 'circuit-open' })
  })

  test.for(['ordered', 'balanced'] as const)(
    '%s calls at a pacer choose again if their origin fails',
    async (strategy) => {
      const rateLimit = { perSecond: 10, maxWaitMs: false } as const
      const { call, clock } = group({ strategy }, { rateLimit, breaker: { minAttempts: 3 } })
      const calls = times(100, () => call(at({ [A]: REFUSED })))
      await clock.runAll()
      expect(calls.map(({ status }) => status)).toEqual(times(100, () => 200))
    },
  )

  test('a hedge goes to an origin that the call has not tried', async () => {
    expect(await group({}, { hedge: { delayMs: 10 } }).visit(at({ [A]: HANG }))).toEqual([A, B])
  })

  test('a hedge waits as long as the origin that is in use usually takes', async () => {
    const { traffic, call, clock } = group({ strategy: 'balanced', origins: [B] }, { hedge: true })
    const usual = { [A]: 10, [B]: 500 }
    await traffic(4_000, 5, ({ origin }) => ({ afterMs: usual[origin as keyof typeof usual] }))
    const hung = times(4, () => call([HANG, 200]))
    await clock.advance(1_000)
    const waitsAtB = hung.filter((each) => route(each)[0] === B).map(({ sentAt }) => sentAt[1]! - sentAt[0]!)
    expect(Math.min(...waitsAtB) / 500).toBeCloseTo(1, 0)
  })

  test('a resend with a new credential stays where it was', async () => {
    let issued = 0
    const routes = [{ match: { origin: A }, auth: { credential: () => `Bearer ${++issued}` } }]
    expect(await group({}, { routes }).visit([401, 200])).toEqual([A, A])
  })

  test('https never falls back to http, and says so once', async ({ onTestFinished }) => {
    const emitted = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
    onTestFinished(() => emitted.mockRestore())
    const { visit } = group({ origins: ['http://b.test', C] }, noHold)
    expect(await visit([503, 503, 200])).toEqual([A, C, A])
    expect(emitted.mock.calls).toEqual([
      [expect.stringMatching(/http:\/\/b\.test: https never/), { code: 'FORBEAR_FAILOVER' }],
    ])
    const origin = 'http://plain.test'
    const plain = group({}, { routes: [{ match: { origin }, failover: { origins: ['http://b.test', C] } }] })
    expect(await plain.visit([503], { origin })).toEqual([origin, 'http://b.test', C])
  })

  test('an origin counts once, however it is spelt', async () => {
    const { call } = group({ strategy: 'balanced', origins: [A, 'HTTPS://B.test:443/', B] })
    expect(
      times(4, () => call([HANG]))
        .flatMap(route)
        .sort(),
    ).toEqual([A, A, B, B])
  })
})

describe('a write', () => {
  test('moves on if it never left', async () => {
    expect(await group().visit(at({ [A]: REFUSED }), post)).toEqual([A, B])
  })

  test('without a key is not repeated anywhere once it may have been applied', async () => {
    expect(await group({ sharedKeys: true }).visit([RESET], post)).toEqual([A])
  })

  test.for([RESET, 503])('with a key stays where it met %j, unless the keys are shared', async (step) => {
    const script = [REFUSED, step, 200]
    expect(await group({}, noHold).visit(script, keyed())).toEqual([A, B, B])
    expect(await group({ sharedKeys: true }).visit(script, keyed())).toEqual([A, B, C])
  })

  test('that has to stay waits for the hint', async () => {
    const { sentAt } = await group().run([hint(5_000, 503), 200], keyed())
    expect(sentAt[1]).toBeGreaterThanOrEqual(5_000)
  })

  test('that is made again with the same key goes back to where it may have been applied', async () => {
    const { visit } = group({}, { retry: false })
    await visit([RESET], keyed())
    expect(await visit([200], keyed())).toEqual([A])
    expect(await visit([200], { ...post, earlierKey: 'k' })).toEqual([A])
    expect(await visit([200], keyed('another'))).toEqual([B])
    expect(await visit([200], { ...keyed(), overrides: { failover: { sharedKeys: true } } })).toEqual([B])
  })

  test('that is made again while the first is still running goes to the same origin', async () => {
    const { call, clock } = group({ strategy: 'balanced' })
    const calls = times(3, () => call([{ afterMs: 100 }], keyed()))
    await clock.runAll()
    expect(new Set(calls.flatMap(route)).size).toBe(1)
  })

  test('that waits at a pacer follows one with the same key that has started elsewhere', async () => {
    const { call, clock } = group({ strategy: 'balanced' }, { rateLimit: { perSecond: 1 } })
    for (const origin of [A, B, C]) call([200], { origin, overrides: { failover: false } })
    const calls = times(6, () => call([200], keyed()))
    await clock.runAll()
    expect(new Set(calls.flatMap(route)).size).toBe(1)
  })

  test('is forgotten after 10,000 later ones', async () => {
    const { call, visit } = group({}, { retry: false })
    const fail = (key: number) => call([HANG], keyed(`k${key}`)).attempts[0]!
    const attempts = times(10_002, fail)
    for (const attempt of attempts) attempt.responded(500, {})
    const again = (key: number) => visit([404], keyed(`k${key}`))
    expect([await again(0), await again(1), await again(2)]).toEqual([[B], [B], [A]])
  })

  test('whose outcome is in doubt is not forgotten for the sake of those that succeeded', async () => {
    const { call, visit } = group({}, { retry: false })
    await visit([RESET], keyed())
    for (const attempt of times(10_001, (key) => call([HANG], keyed(`k${key}`)).attempts[0]!)) {
      attempt.completed()
      attempt.responded(200, {})
    }
    expect(await visit([200], keyed())).toEqual([A])
  })
})

describe('a write that waits for a slot at the origin where it must stay holds up no call that can go elsewhere', () => {
  const hung = at({ [A]: HANG })

  test('as a retry, after the adaptive limit has dropped', async () => {
    const { call, clock, visit } = group({ origins: [B] }, { concurrency: true, timeout: { attemptMs: 5_000 } })
    const writes = times(5, (key) => call(hung, keyed(`k${key}`)))
    times(15, () => call(hung, post))
    await clock.advance(6_000)
    expect(await visit(hung)).toEqual([B])
    await clock.runAll()
    expect(new Set(writes.flatMap(route))).toEqual(new Set([A]))
    expect(Math.min(...writes.map(({ attempts }) => attempts.length))).toBeGreaterThan(1)
  })

  test('as a new call with a known key', async () => {
    const { call, clock, visit } = group({ origins: [B] }, { concurrency: 1, retry: false })
    await visit([RESET], keyed())
    const repeats = times(2, () => call([{ afterMs: 60_000 }], keyed()))
    expect(await visit(hung)).toEqual([B])
    await clock.runAll()
    expect(repeats.map(route)).toEqual([[A], [A]])
  })
})

describe('what the origins share', () => {
  test('the attempt limit and the quota are the group’s', async () => {
    const quota = { capacity: 4, perSecond: 0, maxWaitMs: 0, cost: { transient: 1 } }
    const { traffic, of } = group({}, { quota, retry: { maxAttempts: 2 } })
    const calls = await traffic(6, 60, [503])
    expect(calls.map(({ attempts }) => attempts.length)).toEqual([2, 2, 2, 2, 1, 1])
    expect([A, B, C].map((origin) => of(origin).quota?.tokens)).toEqual([0, undefined, undefined])
  })

  test('each has its own slots, pacer and latency', async () => {
    const options = { concurrency: 1, rateLimit: { perSecond: 1 }, adaptiveTimeout: true }
    const { call, clock, of } = group({ strategy: 'balanced' }, options)
    const calls = times(6, () => call([{ afterMs: 10 }]))
    await clock.runAll()
    expect(calls.flatMap(({ sentAt }) => sentAt)).toEqual([0, 0, 0, 1_000, 1_000, 1_000])
    expect([A, B, C].map((origin) => of(origin).latency[0]!.samples)).toEqual([2, 2, 2])
  })

  test('calls made to a fallback itself take turns with those that have failed over to it', async () => {
    const { call, clock, run } = group({ origins: [B] }, { concurrency: 1 })
    await run([500], post)
    const moved = times(20, () => call([{ afterMs: 10 }]))
    const direct = call([{ afterMs: 10 }], { origin: B })
    await clock.runAll()
    expect(new Set(moved.flatMap(route))).toEqual(new Set([B]))
    expect(direct.sentAt).toEqual([20])
  })
})

describe('the origin really used', () => {
  test('is given to beforeAttempt and named by attempt events, while call events name the caller’s', async () => {
    const urls: string[] = []
    const { visit, eventsOf } = group({}, { beforeAttempt: ({ request }) => void urls.push(request.url) })
    await visit([503, 200], { path: '/x' })
    expect(urls).toEqual([`${A}/x`, `${B}/x`])
    const origins = (['attempt:start', 'attempt:end', 'call:end'] as const).map((type) =>
      eventsOf(type).map(({ origin }) => origin),
    )
    expect(origins).toEqual([[A, B], [A, B], [A]])
  })

  test('is in the context of execute, but only with failover', async () => {
    const { policy, clock } = group({}, { idempotent: true })
    const done = policy.execute(({ origin }) => (origin === A ? Promise.reject({ status: 503 }) : origin), { name: A })
    await clock.runAll()
    expect(await done).toBe(B)
    expect(await policy.execute((context) => Object.keys(context), { failover: false })).toEqual(['attempt', 'signal'])
  })
})

describe('a call does not come back to an origin before the time that it was told', () => {
  test('when the circuit of the other has opened', async () => {
    const { call, clock } = group({ origins: [B] }, { ...noHold, breaker: { minAttempts: 1 }, rateLimit: false })
    const made = call(at({ [A]: hint(10_000), [B]: 503 }))
    await clock.runAll()
    expect(route(made)).toEqual([A, B])
    expect([made.status, made.outcome().stopReason]).toEqual([503, 'circuit-open'])
  })

  test('when the other has since told another call to wait', async () => {
    const { call, clock } = group({ origins: [B] }, { ...noHold, rateLimit: false })
    const first = call(at({ [A]: hint(10_000), [B]: hint(2_000) }))
    call(at({ [A]: hint(10_000), [B]: { ...hint(5_000), afterMs: 500 } }))
    await clock.runAll()
    expect(route(first)).toEqual([A, B, B])
  })
})
