import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Queue } from '../src/base/queue.js'
import type { PolicyOptions } from '../src/index.js'
import { HANG, REFUSED, RESET, type Step, steady, times, world } from './world.js'

/** Backoff is 50 ms and then 100 ms, and a hold ends 0.8 x 3 s after the first failure. */
const exact = (options: PolicyOptions = {}) => world({ ...steady, random: () => 0, ...options })
const TWICE = [503, 503, 200]
const HELD = [0, 50, 2_400]
const UNHELD = [0, 50, 150]

describe('the last attempt', () => {
  test.each<Step>([502, 503, 504, RESET, REFUSED])('is held after two failures with %j', async (step) => {
    expect(await exact().run([step, step, 200])).toMatchObject({ status: 200, sentAt: HELD })
  })

  test('is the only one that is held', async () => {
    expect((await exact({ retry: { maxAttempts: 4 } }).run([503])).sentAt).toEqual([0, 50, 150, 2_400])
  })

  test('is not held after a single failure', async () => {
    expect((await exact({ retry: { maxAttempts: 2 } }).run([503])).sentAt).toEqual([0, 50])
  })

  test.each<[string, Step[]]>([
    ['a hint', [503, { status: 503, headers: { 'retry-after-ms': '10' } }]],
    ['a throttle, and then one transient failure', [429, 503]],
    ['two transient failures, and then a throttle', [503, 503, 429]],
  ])('is not held after %s', async (_, steps) => {
    const backoff = { jitter: 'none', throttleBaseMs: 10 } as const
    const { run, eventsOf } = exact({ backoff, retry: { maxAttempts: steps.length + 1 } })
    expect((await run([...steps, 200])).status).toBe(200)
    expect(eventsOf('attempt:wait').filter(({ reason }) => reason === 'hold')).toEqual([])
  })

  test('is not held if the origin has answered a later attempt', async () => {
    const { call, after, run } = exact()
    after(60, () => call([200]))
    expect((await run(TWICE)).sentAt).toEqual(UNHELD)
  })

  test('is held after a 500 only once three second attempts have failed in a row', async () => {
    const { run } = exact()
    const tookMs = async (step: Step) => run([step]).then(({ sentAt, endedAt }) => endedAt! - sentAt[0]!)
    const durations = []
    for (const step of [500, 500, 200, 500, 500, 500]) durations.push(await tookMs(step))
    expect(durations).toEqual([150, 150, 0, 150, 150, 2_400])
  })
})

describe('a hold ends', () => {
  test('when an attempt that was sent later succeeds', async () => {
    const { call, after, run } = exact()
    after(700, () => call([{ afterMs: 20 }]))
    expect((await run(TWICE)).sentAt).toEqual([0, 50, 720])
  })

  test('not for a success that was sent earlier, or by another origin', async () => {
    const { call, after, run } = exact()
    after(10, () => call([{ afterMs: 700 }]))
    after(700, () => call([200], { origin: 'https://other.test' }))
    expect((await run(TWICE)).sentAt).toEqual(HELD)
  })

  test('at a random time from 2.4 s to 3 s after the first failure', async () => {
    const ends = await Promise.all(times(50, async (seed) => (await world({}, seed).run(TWICE)).sentAt[2]!))
    expect([Math.min(...ends), Math.max(...ends)].map((ms) => Math.round(ms / 100))).toEqual([24, 30])
  })

  test('within half the time limit of an attempt', async () => {
    expect((await exact({ timeout: { attemptMs: 1_000 } }).run(TWICE)).sentAt).toEqual([0, 50, 400])
  })

  test('6 s into the trouble, after which nothing is held until it has been quiet for 10 s', async () => {
    const { call, clock } = exact()
    const calls: ReturnType<typeof call>[] = []
    for (const at of [0, 5_000, 7_000, 18_000]) {
      await clock.advance(at - clock.now())
      calls.push(call([503]))
    }
    await clock.runAll()
    expect(calls.map(({ endedAt }) => endedAt)).toEqual([2_400, 6_000, 7_150, 20_400])
  })

  test.each<PolicyOptions>([{ timeout: { totalMs: 1_150 } }, { retry: { maxElapsedMs: 1_150 } }])(
    'with half the time that was left under %j still to go',
    async (options) => expect(await exact(options).run(TWICE)).toMatchObject({ status: 200, sentAt: [0, 50, 650] }),
  )
})

describe('settings keep their meaning', () => {
  test.each<PolicyOptions>([
    { backoff: { jitter: 'none', baseMs: 50 } },
    { backoff: { jitter: 'none', capMs: 20_000 } },
    { quota: { maxWaitMs: 0 } },
    { quota: false },
  ])('%j holds nothing, on a policy, a route, an extension or a call', async (options) => {
    const { policy, run } = exact()
    const calls = [
      await exact(options).run(TWICE),
      await exact({ routes: [{ match: { pathPrefix: '/' }, ...options }] }).run(TWICE),
      await exact().run(TWICE, { overrides: options }),
      await run(TWICE, { policy: policy.extend(options) }),
    ]
    expect(calls.map(({ sentAt }) => sentAt)).toEqual(times(4, () => UNHELD))
  })

  test('maxWaitMs sets the length of a hold', async () => {
    expect((await exact({ quota: { maxWaitMs: 1_000 } }).run(TWICE)).sentAt).toEqual([0, 50, 800])
  })
})

describe('a held call', () => {
  async function held(options?: PolicyOptions) {
    const scene = exact(options)
    const made = scene.call(TWICE)
    await scene.clock.advance(1_000)
    return { ...scene, made }
  }

  test('shows in an event and in the snapshot, and has not yet paid', async () => {
    const { eventsOf, origin, policy, clock } = await held({ quota: { perSecond: 0 } })
    expect(eventsOf('attempt:wait')).toMatchObject([{ attempt: 3, reason: 'hold', origin: 'https://api.test' }])
    expect(origin().quota).toMatchObject({ held: 1, waiting: 0, tokens: 19, shortage: false })
    expect(policy.snapshot().waiting).toBe(1)
    await clock.runAll()
    expect(eventsOf('attempt:start')[2]!.waitedMs).toBe(2_350)
    expect(origin().quota!.held).toBe(0)
  })

  test('has a second event if it then has to wait for tokens', async () => {
    const { eventsOf, clock } = await held({ quota: { capacity: 1 } })
    await clock.runAll()
    expect(eventsOf('attempt:wait').map(({ reason }) => reason)).toEqual(['hold', 'quota'])
  })

  test.each<[string, (scene: Awaited<ReturnType<typeof held>>) => void, object]>([
    ['an abort', ({ made }) => made.abort(), { error: 'aborted', stopReason: 'aborted' }],
    ['retries being switched off', ({ policy }) => policy.setRetriesEnabled(false), { stopReason: 'disabled' }],
    ['a reset', ({ policy }) => policy.reset(), { status: 503, stopReason: 'disabled' }],
  ])('ends at once on %s, and leaves nothing behind', async (_, act, ending) => {
    const scene = await held()
    const { made, clock, policy, run, origin } = scene
    act(scene)
    await clock.runAll()
    expect({ ...made, ...made.outcome() }).toMatchObject({ ...ending, attempts: 2, endedAt: 1_000 })
    expect([clock.now(), policy.snapshot().waiting, policy.snapshot().origins[0]?.quota?.held ?? 0]).toEqual([
      1_000, 0, 0,
    ])
    await run([200])
    expect([made.sentAt.length, origin().quota!.held]).toEqual([2, 0])
  })

  test('can be aborted by a listener of the event', async () => {
    const { call, policy, clock, origin } = exact()
    const made = call(TWICE)
    policy.on('attempt:wait', made.abort)
    await clock.runAll()
    expect([made.endedAt, origin().quota!.held]).toEqual([150, 0])
  })

  test('is refused if the circuit has opened meanwhile, and keeps its token', async () => {
    const { made, call, clock, origin } = await held({ breaker: { minAttempts: 3 }, quota: { perSecond: 0 } })
    call([503])
    await clock.runAll()
    expect(made.outcome()).toMatchObject({ attempts: 2, stopReason: 'circuit-open' })
    expect([made.status, origin().quota!.tokens]).toEqual([503, 19])
  })

  test('still takes its turn at the pacer', async () => {
    const { run, call, after, eventsOf } = exact({ rateLimit: { perSecond: 10 } })
    after(700, () => call([200]))
    expect((await run(TWICE)).sentAt).toEqual([0, 100, 800])
    const ofLast = eventsOf('attempt:wait').filter(({ attempt }) => attempt === 3)
    expect(ofLast.map(({ reason }) => reason)).toEqual(['hold', 'rate-limit'])
  })

  test('counts a failed hedge as one of its two failures', async () => {
    const failing = { status: 503, afterMs: 200 }
    const { sentAt } = await exact({ hedge: { delayMs: 100 } }).run([failing, failing, 200])
    expect(sentAt).toEqual([0, 100, 2_600])
  })

  test("is released by another call's hedge", async () => {
    const { run, call, after } = exact({ hedge: { delayMs: 100 } })
    after(700, () => call([HANG, 200]))
    expect((await run(TWICE)).sentAt).toEqual([0, 50, 800])
  })
})

test.each<PolicyOptions>([{}, { hedge: true }, { breaker: true }, { rateLimit: true }])(
  'under %j no call is lost to a two-second blip at two calls a second',
  async (options) => {
    const { traffic, clock } = world(options)
    const calls = await traffic(20, 500, () => (clock.now() >= 3_000 && clock.now() < 5_000 ? REFUSED : 200))
    expect(calls.map(({ status }) => status)).toEqual(times(20, () => 200))
    expect(calls.filter(({ sentAt }) => sentAt.length === 3)).toHaveLength(4)
  },
)

test('the work for each call does not grow with the number that are held', async () => {
  const spies = [
    vi.spyOn(Queue.prototype, 'first', 'get'),
    ...(['add', 'delete', 'has'] as const).map((name) => vi.spyOn(Queue.prototype, name)),
  ]
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  async function operationsPerCall(count: number) {
    const { call, clock, origin, run } = exact({ quota: { capacity: 2 * count } })
    for (const spy of spies) spy.mockClear()
    // These succeed during the holds but were sent too early to end them, so each has to look and find nothing.
    times(count, () => call([{ afterMs: 500 }]))
    const calls = times(count, () => call(TWICE))
    await clock.advance(600)
    expect(origin().quota!.held).toBe(count)
    await run([200])
    expect(calls.map(({ endedAt }) => endedAt)).toEqual(times(count, () => 600))
    return spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0) / count
  }
  expect(await operationsPerCall(400)).toBeLessThanOrEqual(await operationsPerCall(20))
})
