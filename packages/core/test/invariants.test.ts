import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Call } from '../src/call/call.js'
import type { PolicyOptions } from '../src/index.js'
import { configOf, eventTypes } from '../src/internal.js'
import { download, serve } from './download.js'
import { type Attempt, HANG, REFUSED, RESET, type Step, total, world } from './world.js'

const maybe = <Value>(value: Value) => fc.constantFrom(value, false as const)
const step = fc.oneof(
  fc.record({
    status: fc.constantFrom(200, 200, 404, 429, 503, 503, 504),
    afterMs: fc.nat(150),
    body: fc.array(fc.constantFrom(0, 20, Infinity), { maxLength: 2 }),
  }),
  fc.constantFrom<Step>(
    RESET,
    REFUSED,
    HANG,
    { connectMs: Infinity },
    { act: (attempt) => (attempt.redirected(false), attempt.responded(503, {}), attempt.completed()) },
    { act: (attempt) => attempt.redirected(true) },
    { status: 429, headers: { 'retry-after-ms': '80' } },
  ),
)
const plannedCall = fc.record({
  at: fc.nat(600),
  method: fc.constantFrom('GET', 'GET', 'POST'),
  keyed: fc.boolean(),
  steps: fc.array(step, { minLength: 1, maxLength: 4 }),
  /** Once the caller has a response it throws the body away, after this long. */
  abandonAfter: fc.option(fc.nat(200), { freq: 2 }),
  abortAfter: fc.option(fc.nat(400), { freq: 2 }),
  /** Aborts from inside the listener of this event, the most awkward moment there is. */
  abortOn: fc.option(fc.constantFrom(...eventTypes), { freq: 2 }),
})
const controls = fc.record({
  hedge: maybe({ delayMs: 30 }),
  breaker: maybe({ minAttempts: 5, openMs: 60, probes: 2 }),
  rateLimit: fc.constantFrom(false, true, { perSecond: 100, maxWaitMs: 200 }, { perSecond: 100, maxWaitMs: false }),
  concurrency: fc.constantFrom(false, true, 1, 3, { max: 4, adaptive: true, maxWaitMs: 100 }),
  failover: fc.option(
    fc.record({
      origins: fc.constant(['https://b.test', 'https://c.test']),
      strategy: fc.constantFrom('ordered', 'balanced'),
      sharedKeys: fc.boolean(),
    }),
    { nil: false, freq: 2 },
  ),
  adaptiveTimeout: maybe({ falseTimeoutRate: 0.2, minMs: 10 }),
  propagate: fc.boolean(),
  timeout: fc.record({ attemptMs: fc.constant(120), idleMs: fc.constant(50), totalMs: maybe(400) }),
  retry: fc.record({ maxAttempts: fc.integer({ min: 1, max: 4 }), classify: maybe(async () => undefined) }),
  beforeAttempt: maybe(async () => {}),
})

test('with every control on, under any faults and aborts, each call settles once and nothing is lost', async ({
  onTestFinished,
}) => {
  const transitions = new Set<string>()
  const machine = Call.prototype as any
  const { moveTo } = machine
  machine.moveTo = function (state: string) {
    transitions.add(`${this.state} > ${state}`)
    moveTo.call(this, state)
  }
  onTestFinished(() => void (machine.moveTo = moveTo))
  const reasons = new Set<string>()
  /** The value of `sharedKeys` whenever a write reached two origins. */
  const writesMoved = new Set<boolean>()
  const scenario = fc.asyncProperty(
    controls,
    fc.array(plannedCall, { minLength: 10, maxLength: 70 }),
    fc.nat(),
    async (options, plans, seed) => {
      // With no income and no refunds, the tokens can be accounted for exactly. A queue lasts at most twice maxWaitMs,
      // which is short of the first probe.
      const cost = { transient: 1, timeout: 1, throttle: 1 }
      const quota = { capacity: 12, perSuccess: 0, perSecond: 0, refund: false, maxWaitMs: 240, cost }
      const { failover, ...rest } = options
      const routes = [{ match: { origin: 'https://api.test' }, failover }]
      const { call, after, clock, policy, eventsOf } = world({ ...rest, routes, quota } as PolicyOptions, seed)
      const origin = () => policy.snapshot().origins.find((each) => each.origin === 'https://api.test')!
      const calls: (ReturnType<typeof call> & { plan: (typeof plans)[number] })[] = []
      const levels: number[] = []
      policy.on('attempt:end', () => levels.push(origin().quota?.tokens ?? 0))
      let mostAtOnce = 0
      policy.on('attempt:start', ({ origin: to }) => {
        const open = calls
          .flatMap(({ attempts }) => attempts)
          .filter(({ state }) => state === 'live' || state === 'delivered')
        const others = open.filter((attempt) => attempt.origin === to && !attempt.complete)
        mostAtOnce = Math.max(mostAtOnce, others.length + 1)
      })
      for (const plan of plans) {
        after(plan.at, () => {
          const made = Object.assign(
            call(plan.steps, { method: plan.method, overrides: { idempotencyKey: plan.keyed } }),
            { plan },
          )
          calls.push(made)
          if (plan.abortAfter !== null) after(plan.abortAfter, made.abort)
          if (plan.abandonAfter !== null)
            after(plan.abandonAfter, () =>
              made.attempts.find(({ state }) => state === 'delivered')?.abandoned('unread'),
            )
          if (plan.abortOn) policy.on(plan.abortOn, made.abort)
        })
      }
      await clock.runAll()

      for (const made of calls) {
        expect(made.verdicts.join()).toMatch(/^(deliver,|fail,|deliver,fail,)close$/)
        expect(made.outcome().attempts).toBeLessThanOrEqual(options.retry.maxAttempts)
        expect(new Set(made.discarded).size).toBe(made.discarded.length)
        expect(Math.max(...made.sentAt)).toBeLessThanOrEqual(made.endedAt!)
        const reached = made.attempts.filter(({ redirects }, index) => made.wires[index]!.sent || redirects > 0)
        const origins = new Set(reached.map((attempt) => attempt.origin))
        if (made.plan.method === 'POST' && !made.plan.keyed) expect(reached.length).toBeLessThan(2)
        if (made.plan.method === 'POST' && origins.size > 1)
          writesMoved.add(options.failover && options.failover.sharedKeys)
        reasons.add(made.outcome().stopReason)
      }
      expect(eventsOf('call:end')).toHaveLength(plans.length)
      expect(eventsOf('attempt:end')).toHaveLength(total(calls.map((made) => made.outcome().attempts)))
      expect(levels.every((tokens) => tokens >= 0 && tokens <= 12)).toBe(true)
      const retries = eventsOf('attempt:start').filter(({ attempt, hedge }) => attempt > 1 && !hedge)
      expect(origin().quota?.tokens ?? 12).toBe(12 - retries.length)
      expect(policy.snapshot()).toMatchObject({ waiting: 0, retainedBytes: 0 })
      for (const { quota: left, breaker, pacers, concurrency } of policy.snapshot().origins) {
        const queues = [...pacers, ...concurrency].map(({ waiting }) => waiting)
        const slots = concurrency.map(({ inFlight }) => inFlight)
        expect([left?.waiting, left?.held, breaker?.probing, ...queues, ...slots].filter(Boolean)).toEqual([])
      }
      if (typeof options.concurrency === 'number') expect(mostAtOnce).toBeLessThanOrEqual(options.concurrency)
      const { state } = configOf(policy)
      expect(state.shared.queued).toEqual({ batch: 0, other: 0 })
      for (const { pool } of state.origins.all()) expect([pool.connections, pool.waiting]).toEqual([0, 0])
    },
  )
  await fc.assert(scenario, { seed: 1, numRuns: 300 })
  await download(world({ retry: { resume: true } }), (headers) => ({ ...serve('abc', headers), cutAt: 2 }))
  const expected = [
    'success',
    'permanent',
    'unsafe',
    'attempts',
    'quota',
    'circuit-open',
    'rate-limited',
    'concurrency-limited',
    'deadline',
    'aborted',
  ]
  // The diagram at the head of call.ts, but for a call that ends before it starts.
  expect(transitions).toEqual(
    new Set([
      'new > admitting',
      'admitting > sending',
      'sending > classifying',
      'classifying > admitting',
      'classifying > streaming',
      'admitting > streaming',
      'streaming > admitting',
      ...['admitting', 'sending', 'classifying', 'streaming'].map((state) => `${state} > ended`),
    ]),
  )
  expect([...writesMoved]).toEqual([true])
  expect([...reasons]).toEqual(expect.arrayContaining(expected))
}, 120_000)

const facts = {
  connected: (attempt: Attempt) => attempt.connected(),
  redirected: (attempt: Attempt) => attempt.redirected(true),
  head: (attempt: Attempt) => attempt.headersReceived(200, {}),
  ok: (attempt: Attempt) => attempt.responded(200, {}),
  busy: (attempt: Attempt) => attempt.responded(503, {}),
  accepted: (attempt: Attempt) => attempt.accepted(),
  reset: (attempt: Attempt) => attempt.failed(Object.assign(new Error(), { code: 'ECONNRESET' })),
  chunk: (attempt: Attempt) => attempt.downloaded(),
  pause: (attempt: Attempt) => attempt.pause(),
  resume: (attempt: Attempt) => attempt.resume(),
  completed: (attempt: Attempt) => attempt.completed(),
  abort: (_: Attempt, abort: () => void) => abort(),
}

test('in whatever order an adapter reports facts, on attempts old and new, the call settles exactly once', async () => {
  const report = fc.tuple(fc.constantFrom(...(Object.keys(facts) as (keyof typeof facts)[])), fc.nat(2), fc.nat(40))
  const scenario = fc.asyncProperty(fc.array(report, { maxLength: 20 }), fc.boolean(), async (reports, hedge) => {
    const { call, clock, eventsOf } = world({ timeout: { totalMs: 60_000 }, hedge: hedge && { delayMs: 10 } })
    const made = call([{ connectMs: Infinity }])
    for (const [fact, which, ms] of reports) {
      facts[fact](made.attempts[which] ?? made.attempts.at(-1)!, made.abort)
      await clock.advance(ms)
    }
    await clock.runAll()
    expect(made.verdicts.join()).toMatch(/^(deliver,|fail,|deliver,fail,)close$/)
    expect(eventsOf('call:end')).toHaveLength(1)
    expect(eventsOf('attempt:end')).toHaveLength(made.attempts.length)
    expect(made.attempts.length).toBeLessThanOrEqual(3)
  })
  await fc.assert(scenario, { seed: 1, numRuns: 1500 })
})
