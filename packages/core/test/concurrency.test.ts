import { describe, expect, type TestContext, test, vi } from 'vitest'
import { Line } from '../src/features/concurrency/line.js'
import { Limit } from '../src/features/concurrency/limit.js'
import { createPolicy, type PolicyOptions } from '../src/index.js'
import { gaps, HANG, REFUSED, RESET, type Step, steady, times, world } from './world.js'

const takes = (afterMs: number, status = 200) => ({ status, afterMs })
const starts = (calls: { sentAt: number[] }[]) => calls.map(({ sentAt }) => sentAt[0])
/** A response whose caller never reads it. */
const unread: Step = { act: (attempt) => (attempt.connected(), attempt.responded(200, {}), attempt.pause()) }

function deferred() {
  const settlers = { resolve() {}, reject(_error: unknown) {} }
  const promise = new Promise<void>((resolve, reject) => Object.assign(settlers, { resolve, reject }))
  return { promise, ...settlers }
}

function warnings({ onTestFinished }: TestContext) {
  const emitted = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => emitted.mockRestore())
  return emitted.mock.calls
}

describe('a fixed limit', () => {
  test('sends calls in the order in which they were made, and no more at a time than it allows', async () => {
    const { call, clock, origin, eventsOf } = world({ concurrency: 2 })
    const calls = times(5, () => call([takes(100)]))
    expect(origin().concurrency).toEqual([{ route: undefined, limit: 2, inFlight: 2, waiting: 3 }])
    await clock.runAll()
    expect(starts(calls)).toEqual([0, 0, 100, 100, 200])
    expect(eventsOf('attempt:wait').map(({ reason }) => reason)).toEqual(times(3, () => 'concurrency'))
    expect(eventsOf('attempt:start').map(({ waitedMs }) => waitedMs)).toEqual([0, 0, 100, 100, 200])
    expect(origin().concurrency).toMatchObject([{ inFlight: 0, waiting: 0 }])
  })

  test('is separate for each origin, each partition, and each route that sets its own', async () => {
    const { call, clock } = world({
      concurrency: 1,
      partition: ({ request }) => request.headers.tenant,
      routes: [
        { match: { pathPrefix: '/own' }, concurrency: 1 },
        { match: { pathPrefix: '/shared' }, retry: false },
      ],
    })
    const requests = [
      {},
      { origin: 'https://b.test' },
      { headers: { tenant: 'b' } },
      { path: '/own' },
      { path: '/shared' },
    ]
    const calls = requests.map((request) => call([takes(100)], request))
    await clock.runAll()
    expect(starts(calls)).toEqual([0, 0, 0, 0, 100])
  })

  test('is shared by a route that sets only how long to wait for it', async () => {
    const routes = [{ match: { pathPrefix: '/urgent' }, concurrency: { maxWaitMs: 500 } }]
    const { call, clock } = world({ concurrency: 1, routes })
    const calls = [call([takes(100)]), call([200], { path: '/urgent' })]
    await clock.runAll()
    expect(starts(calls)).toEqual([0, 100])
  })

  test('can be lifted for one call, or set for one', async () => {
    const { call, clock } = world({ concurrency: 1 })
    const calls = [undefined, false, 2, 2].map((concurrency) => call([takes(100)], { overrides: { concurrency } }))
    await clock.runAll()
    expect(starts(calls)).toEqual([0, 0, 0, 100])
  })

  test.for([200, 404, 503])('keeps the slot of a delivered %i until its body ends', async (status) => {
    const { call, clock } = world({ concurrency: 1, retry: false })
    const calls = times(2, () => call([{ status, afterMs: 10, body: [40, 50] }]))
    await clock.runAll()
    expect(starts(calls)).toEqual([0, 100])
  })

  test('gives up the slot during a backoff, although the failed response is still arriving', async () => {
    const { call, clock } = world({ concurrency: 1, backoff: { jitter: 'none', baseMs: 500 } })
    const calls = [call([{ status: 503, afterMs: 10, body: [Infinity] }, 200]), call([takes(10)])]
    await clock.runAll()
    expect(calls.map(({ sentAt }) => sentAt)).toEqual([[0, 510], [10]])
  })

  test('gives up the slot while a retry waits for the quota', async () => {
    const { call, clock, origin } = world({ ...steady, concurrency: 1, quota: { capacity: 1, cost: { transient: 1 } } })
    times(2, () => call([503, 503, 200]))
    await clock.advance(400)
    expect(origin().quota!.waiting + origin().quota!.held).toBe(2)
    expect(call([200]).sentAt).toEqual([400])
  })

  test('puts retries ahead of later calls, and the oldest call’s first', async () => {
    const { call, clock } = world({ ...steady, concurrency: 1 })
    const older = call([{ status: 429, afterMs: 1, headers: { 'retry-after-ms': '300' } }, takes(10)], {
      overrides: { rateLimit: false },
    })
    await clock.advance(2)
    const newer = call([takes(1, 503), takes(10)])
    call([takes(1_000)])
    const last = call([200])
    await clock.runAll()
    expect([older.sentAt[1], newer.sentAt[1], last.sentAt[0]]).toEqual([1_003, 1_013, 1_023])
  })

  test('lets a hedge go only if a slot is free', async () => {
    const attemptsWith = async (concurrency: number) =>
      (await world({ concurrency, hedge: { delayMs: 10 } }).run([takes(100), takes(1)])).sentAt
    expect([await attemptsWith(1), await attemptsWith(2)]).toEqual([[0], [0, 10]])
  })

  test('lets no hedge go while a call waits', async () => {
    const { call, clock, eventsOf } = world({ concurrency: 1 })
    call([takes(100)], { overrides: { concurrency: 2, hedge: { delayMs: 10 } } })
    call([200])
    await clock.runAll()
    expect(eventsOf('hedge')).toMatchObject([{ result: 'refused' }])
  })
})

describe('waiting for a slot', () => {
  test('has no time limit under a number, and uses up none of the call’s own', async () => {
    const { call, clock } = world({
      ...steady,
      concurrency: 1,
      timeout: { attemptMs: 100 },
      retry: { maxElapsedMs: 200 },
    })
    call([takes(600_000)], { overrides: { timeout: false } })
    const waiting = call([takes(90, 503), takes(90)], { limits: { budgetMs: 300 } })
    await clock.runAll()
    expect(waiting).toMatchObject({ status: 200, sentAt: [600_000, 600_140] })
  })

  test.for([
    { concurrency: { max: 20, maxWaitMs: 0 }, endedAt: 0 },
    { concurrency: { max: 20, maxWaitMs: 500 }, endedAt: 500 },
    { concurrency: true, endedAt: 30_000 },
  ])('under $concurrency fails a call unsent after $endedAt ms', async ({ concurrency, endedAt }) => {
    const { call, run } = world({ concurrency, timeout: false })
    times(20, () => call([takes(60_000)]))
    expect(await run([200], { method: 'POST' })).toMatchObject({
      endedAt,
      attempts: 0,
      outcomeUnknown: false,
      stopReason: 'concurrency-limited',
      error: {
        code: 'FORBEAR_CONCURRENCY_LIMITED',
        message: expect.stringContaining(`api.test was free within ${endedAt} ms`),
      },
    })
  })

  test('gives a retry that runs out of time its last response', async () => {
    const { call, clock } = world({ concurrency: 1, retry: { maxElapsedMs: 1_000 } })
    const retried = call([takes(10, 503), 200])
    call([takes(5_000)])
    await clock.runAll()
    expect(retried).toMatchObject({ status: 503, endedAt: 1_000 })
    expect(retried.outcome().stopReason).toBe('concurrency-limited')
  })

  test('lets a retry wait past the default maxElapsedMs for the slot that it gave up', async () => {
    const { call, clock } = world({ concurrency: 1 })
    const retried = call([takes(10, 503), 200])
    call([{ body: times(10, () => 8_000) }])
    await clock.runAll()
    expect(retried).toMatchObject({ status: 200, sentAt: [0, 80_010] })
  })

  test('keeps the default maxElapsedMs for a retry that waits at the pacer, and not for a slot', async () => {
    const { traffic } = world({ concurrency: 100 })
    const calls = await traffic(60, 0, [429])
    expect(Math.max(...calls.map(({ endedAt }) => endedAt!))).toBeLessThanOrEqual(30_000)
  })

  test('lets a retry that waited long for its slot still take its turn at the pacer', async () => {
    const { call, clock } = world({ concurrency: 1, rateLimit: { perSecond: 0.02, maxWaitMs: false }, timeout: false })
    const retried = call([takes(10, 503), 200])
    call([takes(40_000)])
    await clock.runAll()
    expect(retried).toMatchObject({ status: 200, sentAt: [0, 100_060] })
  })

  test('gives a retry its last response if unread bodies hold every slot, since their reader may be awaiting it', async ({
    onTestFinished,
  }) => {
    const warning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
    onTestFinished(() => warning.mockRestore())
    const { call, clock } = world({ concurrency: 1 })
    const retried = call([takes(10, 503), 200])
    call([{ act: (attempt) => (attempt.responded(200, {}), attempt.pause()) }])
    const unsent = call([200])
    await clock.runAll()
    expect([retried.status, retried.outcome().stopReason]).toEqual([503, 'concurrency-limited'])
    expect(retried.endedAt).toBeCloseTo(30_000, -3)
    expect(unsent.verdicts).toEqual([])
  })

  test('does so although other calls to the origin keep moving', async (context) => {
    warnings(context)
    const { call, traffic } = world({ concurrency: 1 })
    const retried = call([takes(10, 503), 200])
    call([unread])
    await traffic(100, 1_000, [200], { overrides: { concurrency: false } })
    expect(retried.endedAt).toBeCloseTo(30_000, -3)
  })

  test('is ended by a deadline or an abort, and the line closes up', async () => {
    const { call, clock, after } = world({ concurrency: 1 })
    call([takes(100)])
    const [late, aborted, last] = [call([200], { overrides: { timeout: { totalMs: 30 } } }), call([200]), call([200])]
    after(50, aborted.abort)
    await clock.runAll()
    expect(late).toMatchObject({ sentAt: [], endedAt: 30, error: { phase: 'total' } })
    expect(aborted).toMatchObject({ sentAt: [], endedAt: 50 })
    expect(last.sentAt).toEqual([100])
  })

  test('sends none of a batch that is aborted as a whole', async () => {
    const { call, clock } = world({ concurrency: 2 })
    const calls = times(10, () => call([HANG], { method: 'POST' }))
    const other = call([200])
    await clock.advance(10)
    for (const { abort } of calls) abort()
    await clock.runAll()
    expect(calls.flatMap(({ sentAt }) => sentAt)).toEqual([0, 0])
    expect(other.sentAt).toEqual([10])
  })

  test('takes 100,000 calls at a few steps each, refuses the next, and leaves room for retries', async ({
    onTestFinished,
  }) => {
    // Each look at the head of the line, and each at the limit, is a step.
    let steps = 0
    for (const [prototype, name] of [
      [Line.prototype, 'remove'],
      [Limit.prototype, 'hasRoom'],
    ] as [any, string][]) {
      const original = prototype[name]
      prototype[name] = function (...given: unknown[]) {
        steps++
        return original.apply(this, given)
      }
      onTestFinished(() => void (prototype[name] = original))
    }
    const policy = createPolicy({ concurrency: 2, idempotent: true, backoff: { baseMs: 1 }, timeout: false })
    const [blocked, retried] = times(2, deferred)
    void policy.execute(() => blocked!.promise)
    const order: number[] = []
    const calls = [policy.execute(({ attempt }) => (attempt === 1 ? retried!.promise : void order.push(0)))]
    calls.push(policy.execute(() => blocked!.promise))
    for (let index = 1; index < 100_000; index++) calls.push(policy.execute(() => void order.push(index)))
    await expect(policy.execute(() => {})).rejects.toMatchObject({
      code: 'FORBEAR_CONCURRENCY_LIMITED',
      message: 'Not sent: no slot for execute is free, and the queue of 100,000 calls is full; see concurrency',
    })
    const retryWaits = new Promise((resolve) => policy.on('attempt:wait', resolve))
    retried!.reject({ status: 503 })
    await retryWaits
    blocked!.resolve()
    await Promise.all(calls)
    expect(order.every((value, index) => value === index) && order.length).toBe(100_000)
    expect(steps).toBeLessThan(5 * 100_000)
  }, 120_000)

  test('does not nest, when a whole line is refused further on', async () => {
    const { call, clock } = world({ concurrency: 1, retry: false, breaker: { minAttempts: 1 } })
    const calls = times(10_000, () => call([RESET]))
    await clock.runAll()
    expect(calls.filter(({ error }) => error.code === 'FORBEAR_CIRCUIT_OPEN')).toHaveLength(9_999)
  })
})

describe('with a rate limit', () => {
  const rateLimit = { perSecond: 10, maxWaitMs: false } as const

  test('2,000 calls made at once all succeed, within a twentieth of the stated rate', async () => {
    const { call, clock } = world({ concurrency: 5, rateLimit })
    const calls = times(2_000, () => call([takes(300)]))
    await clock.runAll()
    expect(calls.every(({ status }) => status === 200)).toBe(true)
    expect(starts(calls)).toEqual(times(2_000, (index) => 100 * index + 50 * Math.floor(index / 10)))
  })

  test('no second at the server has too many, although connections take time to open and requests to arrive', async () => {
    const { call, clock } = world({ concurrency: 5, rateLimit })
    const arrivals: number[] = []
    const script = () => {
      const [connectMs, travelMs] = [clock.random() < 0.1 ? 300 : 0, 50 * clock.random()]
      arrivals.push(clock.now() + connectMs + travelMs)
      return { connectMs, afterMs: travelMs + 20 }
    }
    times(300, () => call(script))
    await clock.runAll()
    arrivals.sort((a, b) => a - b)
    expect(Math.min(...arrivals.slice(10).map((at, index) => at - arrivals[index]!))).toBeGreaterThanOrEqual(1_000)
  })

  test('calls do not leave in a burst after a slow spell', async () => {
    const { call, clock } = world({ concurrency: 5, rateLimit })
    const calls = times(50, () => call(() => takes(Math.max(1, 3_000 - clock.now()))))
    await clock.runAll()
    expect(starts(calls).slice(4, 7)).toEqual([400, 3_000, 3_100])
    expect(Math.min(...gaps(starts(calls) as number[]))).toBe(100)
  })

  test('maxWaitMs: false takes a large batch without a concurrency limit, whatever the client’s own timeout', async () => {
    const { call, clock, policy } = world({ rateLimit })
    const calls = times(6_000, () => call([200], { limits: { budgetMs: 1_000 } }))
    expect(policy.snapshot().waiting).toBe(5_999)
    await clock.advance(2_000)
    expect(calls.filter(({ status }) => status === 200)).toHaveLength(21)
    expect(calls.some(({ error }) => error)).toBe(false)
  })
})

describe('an adaptive limit', () => {
  const adaptive = (options?: PolicyOptions) => {
    const made = world({ concurrency: true, retry: false, ...options })
    const batch = async (count: number, step: Step) => {
      times(count, () => made.call([step]))
      await made.clock.runAll()
      return made.origin().concurrency[0]!.limit
    }
    return { ...made, batch }
  }

  test('starts at 20, and grows only on successes that were sent with 90% of it in use', async () => {
    const { batch, eventsOf } = adaptive()
    expect([await batch(17, takes(10)), await batch(20, takes(10))]).toEqual([20, 23])
    expect(eventsOf('concurrency:change')).toEqual(
      [21, 22, 23].map((limit) => ({
        type: 'concurrency:change',
        origin: 'https://api.test',
        route: undefined,
        limit,
      })),
    )
  })

  test('grows far more slowly once it has dropped', async () => {
    const [fresh, dropped] = [adaptive(), adaptive()]
    await dropped.batch(1, 500)
    expect(await fresh.batch(200, takes(10))).toBeGreaterThan(80)
    // 1/limit for each of about 185 successes, from 18: the square root of 18² + 2 × 185.
    expect(await dropped.batch(200, takes(10))).toBe(26)
  })

  test.for([429, 500, 503, HANG, RESET, REFUSED])('is cut by a tenth after %j, but never below 1', async (step) => {
    const { batch } = adaptive()
    expect([await batch(1, step), await batch(1, step), await batch(20, step)]).toEqual([18, 16, 1])
  })

  test('is not cut by a 404 or an abort', async () => {
    const { batch, call } = adaptive()
    call([HANG]).abort()
    expect(await batch(5, 404)).toBe(20)
  })

  test('stays under its max, and one call’s lower max does not pull it down', async () => {
    const { batch, run } = adaptive({ concurrency: { adaptive: true, max: 25 } })
    expect(await batch(200, takes(10))).toBe(25)
    await run([200], { overrides: { concurrency: { max: 1 } } })
    expect(await batch(1, 200)).toBe(25)
  })

  test('does not grow on calls that merely wait for the pacer', async () => {
    const { batch } = adaptive({ rateLimit: { perSecond: 10, maxWaitMs: false } })
    expect(await batch(100, takes(10))).toBe(20)
  })
})

describe('the warning of a deadlock', () => {
  test('comes once, when calls have waited 10 s behind unread responses', async (context) => {
    const emitted = warnings(context)
    const { call, clock } = world({ concurrency: 1 })
    for (const origin of ['https://api.test', 'https://b.test']) times(2, () => call([unread], { origin }))
    await clock.advance(9_999)
    expect(emitted).toEqual([])
    await clock.runAll()
    expect(emitted).toEqual([
      [expect.stringMatching(/api\.test .* unread response bodies/), { code: 'FORBEAR_CONCURRENCY' }],
    ])
  })

  test.for([
    { behind: 'a slow server', step: takes(60_000) },
    { behind: 'a long download', step: { body: times(12, () => 5_000) } },
  ])('does not come behind $behind', async ({ step }, context) => {
    const emitted = warnings(context)
    const { call, clock } = world({ concurrency: 1, timeout: false })
    const calls = times(2, () => call([step]))
    await clock.runAll()
    expect([emitted, starts(calls)]).toEqual([[], [0, 60_000]])
  })
})
