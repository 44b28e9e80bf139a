import { readFileSync } from 'node:fs'
import { createPolicy, getDefaultPolicy, type Policy } from '@forbear/core'
import { configOf } from '@forbear/core/internal'
import { instrument } from '@forbear/otel'
import { createVirtualClock } from '@forbear/testing'
import { metrics } from '@opentelemetry/api'
import { describe, expect, onTestFinished } from 'vitest'
import { clientNamed, eachClient, test, until } from '../conformance/harness.js'
import { startMetrics } from './sdk.js'

function measured(policy: Policy, options = {}) {
  const sdk = startMetrics()
  return { ...sdk, remove: instrument(policy, { meterProvider: sdk.meterProvider, ...options }) }
}

/** A policy in virtual time, where every duration is exact. */
function simulated(options = {}, instrumentOptions = {}) {
  const clock = createVirtualClock()
  const policy = createPolicy({ clock, backoff: { jitter: 'none' }, ...options })
  const start = (operation, more = {}) => void policy.execute(operation, { idempotent: true, ...more }).catch(() => {})
  const run = (operation, more = {}) => (start(operation, more), clock.runAll())
  return { clock, policy, start, run, ...measured(policy, instrumentOptions) }
}

const fails = (status: number, headers?: object) => () => Promise.reject({ status, headers })
const values = (series: any[]) => series.map(({ value }) => value)

eachClient((kind) => {
  test('a retried call is one call, three attempts and two waits', async ({ scene }) => {
    const routes = [{ name: 'users', match: { pathPrefix: '/users' } }]
    const { request, server, policy, events } = await scene(kind, [503, { fault: 'reset' }, 200], { routes })
    const { read } = measured(policy)
    await request({}, '/users/42?token=secret')
    await events.end()
    const common = {
      'server.address': '127.0.0.1',
      'server.port': Number(new URL(server.url).port),
      'http.request.method': 'GET',
      'forbear.route': 'users',
    }
    const once = { ...common, count: 1, sum: expect.any(Number) }
    const attempt = (kind, result) => ({ ...once, 'forbear.attempt.kind': kind, 'forbear.attempt.result': result })
    expect(await read('call.duration')).toEqual([
      { ...once, 'forbear.stop_reason': 'success', 'http.response.status_code': 200 },
    ])
    expect(await read('attempt.duration')).toEqual([
      { ...attempt('first', 'transient'), 'http.response.status_code': 503, 'error.type': '503' },
      { ...attempt('retry', 'transient'), 'error.type': expect.stringMatching(/ECONNRESET|UND_ERR_SOCKET/) },
      { ...attempt('retry', 'success'), 'http.response.status_code': 200 },
    ])
    expect(await read('wait.duration')).toEqual([{ ...once, count: 2, 'forbear.attempt.kind': 'retry' }])
    expect(await read('retries')).toEqual([{ ...common, 'forbear.retry.kind': 'transient', value: 2 }])
    expect(await read('stops')).toEqual([])
  })

  test('a failed write is a stop and an unknown outcome', async ({ scene }) => {
    const { request, policy, events } = await scene(kind, [503])
    const { read } = measured(policy)
    await request({ method: 'POST', body: 'x' })
    await events.end()
    expect(await read('stops')).toMatchObject([{ 'forbear.stop_reason': 'unsafe', value: 1 }])
    expect(await read('unknown_outcomes')).toMatchObject([{ 'http.request.method': 'POST', value: 1 }])
  })
})

test('durations are in seconds, and an operation has no HTTP attributes', async () => {
  const { clock, run, read } = simulated()
  await run(({ attempt }) => clock.sleep(200).then(attempt === 1 ? fails(503) : undefined), { name: 'db' })
  expect(await read('call.duration')).toEqual([
    { 'forbear.operation': 'db', 'forbear.stop_reason': 'success', count: 1, sum: 0.45 },
  ])
  expect(await read('attempt.duration')).toMatchObject([{ sum: 0.2 }, { sum: 0.2 }])
  expect(await read('wait.duration')).toMatchObject([{ sum: 0.05 }])
})

test('a failure with neither status nor code still has an error type, and chaos is marked', async () => {
  const { run, read } = simulated({ retry: false })
  await run(() => Promise.reject(new Error('secret')))
  await run(() => 'ok', { chaos: { rate: 1, faults: ['refuse'] } })
  expect(await read('attempt.duration')).toMatchObject([
    { 'error.type': '_OTHER' },
    { 'error.type': 'ECONNREFUSED', 'forbear.chaos': 'refuse' },
  ])
})

describe('the controls', () => {
  test('the quota shows its level, its queue and its shortage', async () => {
    const { clock, policy, start, read } = simulated({ backoff: { baseMs: 50 }, quota: { capacity: 5, perSecond: 0 } })
    start(fails(504))
    await clock.advance(200)
    const names = ['tokens', 'capacity', 'waiting', 'shortage.active', 'shortages'].map((name) => `quota.${name}`)
    const levels = async (...more) => values((await Promise.all(more.map(read))).flat())
    expect(await levels(...names, 'calls.waiting', 'retries.enabled')).toEqual([1, 5, 1, 1, 1, 1, 1])
    policy.setRetriesEnabled(false)
    expect(await levels('quota.waiting', 'calls.waiting', 'retries.enabled')).toEqual([0, 0, 0])
  })

  test('a hold shows while it lasts, and each wait is counted by its reason', async () => {
    const { clock, policy, start, read } = simulated({ quota: { capacity: 1 } })
    let waits = 0
    policy.on('attempt:wait', () => waits++)
    start(fails(503))
    for (let ms = 0; ms < 200; ms++) if (waits === 0) await clock.advance(1)
    expect(values([...(await read('quota.held')), ...(await read('quota.waiting'))])).toEqual([1, 0])
    await clock.runAll()
    expect(values(await read('quota.held'))).toEqual([0])
    expect(await read('waits')).toMatchObject([
      { 'forbear.wait.reason': 'hold', value: 1 },
      { 'forbear.wait.reason': 'quota', value: 1 },
    ])
  })

  test('a quota of the whole policy is one series', async () => {
    const { run, read } = simulated({ quota: { scope: 'policy', perSecond: 0 } }, { name: 'main' })
    for (const name of ['a', 'b']) await run(fails(503), { name })
    expect(await read('quota.tokens')).toEqual([{ 'forbear.policy': 'main', value: 16 }])
  })

  test('partitions are never named, and the emptiest one shows', async () => {
    const { run, read, all } = simulated({ quota: { perSecond: 0 } })
    await run(fails(503), { partition: () => 'secret-a' })
    await run(() => 'ok', { partition: () => 'secret-b' })
    expect(await read('quota.tokens')).toEqual([{ 'forbear.operation': 'execute', value: 18 }])
    expect(JSON.stringify(await all())).not.toContain('secret')
  })

  test("a store's availability is followed", async () => {
    let tell!: (available: boolean) => void
    const open = ({ fallback, onAvailability }) => ((tell = onAvailability), fallback)
    const { run, read } = simulated({ quota: { store: { kind: 'forbear.store', open } } })
    await run(() => 'ok')
    for (const available of [false, true]) {
      tell(available)
      expect(values(await read('quota.store.available'))).toEqual([Number(available)])
    }
  })

  test('a circuit is counted in its state', async () => {
    const { clock, run, read } = simulated({ breaker: { minAttempts: 1 } })
    const current = async () =>
      (await read('breaker.circuits')).filter(({ value }) => value).map((each) => each['forbear.breaker.state'])
    await run(fails(503))
    expect(await current()).toEqual(['open'])
    await clock.advance(10_000)
    expect(await current()).toEqual(['half-open'])
    await run(() => 'ok')
    expect(await current()).toEqual(['closed'])
    expect(values(await read('breaker.changes'))).toEqual([1, 1, 1])
  })

  test('a pacer shows its pause, rate and queue, and that it has come to rest', async () => {
    const { clock, start, read } = simulated({ rateLimit: true, random: () => 0 })
    start(({ attempt }) => (attempt === 1 ? fails(429, { 'retry-after': '2' })() : 'ok'))
    await clock.advance(1)
    expect(await read('pacer.pause.duration')).toMatchObject([{ count: 1, sum: 2 }])
    expect(values([...(await read('pacer.active')), ...(await read('pacer.rate'))])).toEqual([1, 0.5])
    await clock.advance(60_000)
    expect(values(await read('pacer.active'))).toEqual([0])
  })

  test('the wait of a first attempt under a rate limit is measured', async () => {
    const { clock, start, read } = simulated({ rateLimit: { perSecond: 2 } })
    for (let call = 0; call < 3; call++) start(() => 'ok')
    expect(values(await read('pacer.waiting'))).toEqual([2])
    await clock.runAll()
    expect(await read('wait.duration')).toMatchObject([{ 'forbear.attempt.kind': 'first', count: 2, sum: 1.5 }])
  })

  test('a concurrency limit shows its size, its use and its queue', async () => {
    const { clock, start, read } = simulated({ concurrency: 2 })
    const levels = async () =>
      values((await Promise.all(['limit', 'active', 'waiting'].map((name) => read(`concurrency.${name}`)))).flat())
    for (let call = 0; call < 5; call++) start(() => clock.sleep(10))
    expect(await levels()).toEqual([2, 2, 3])
    await clock.runAll()
    expect(await levels()).toEqual([2, 0, 0])
  })

  test('a refreshed credential is counted, and a failed origin is scored', async ({ serve, connect }) => {
    const [first, second] = [await serve([503]), await serve([200])]
    const policy = createPolicy({
      retry: false,
      routes: [
        { match: { origin: first.url }, auth: { credential: () => 'Bearer a' }, failover: { origins: [second.url] } },
      ],
    })
    const { read } = measured(policy)
    await connect(clientNamed('undici'), policy).request(first.url)
    expect(await read('auth.refreshes')).toMatchObject([{ 'forbear.auth.result': 'ok', value: 1 }])
    expect(Math.max(...values(await read('failover.score')))).toBeGreaterThan(0)
  })

  test('a resume is counted', async ({ scene }) => {
    const rest = {
      status: 206,
      headers: { etag: '"1"', 'content-range': 'bytes 0-3/4', 'content-length': '4' },
      body: 'abcd',
    }
    const cut = { fault: 'truncate', headers: { etag: '"1"' }, body: 'abcd', afterBytes: 0 } as const
    const { policy, request } = await scene(clientNamed('undici'), [cut, rest], { retry: { resume: true } })
    const { read } = measured(policy)
    await request()
    expect(await read('resumes')).toMatchObject([{ 'forbear.resume.result': 'resumed', value: 1 }])
  })

  test('a hedge is counted, and so is the attempt that it beat', async () => {
    const { clock, run, read } = simulated({ hedge: { delayMs: 50 } })
    await run(({ attempt }) => clock.sleep(attempt === 1 ? 1_000 : 10))
    expect(await read('hedges')).toMatchObject([{ 'forbear.hedge.result': 'won', value: 1 }])
    const attempts = await read('attempt.duration')
    expect(attempts.map((each) => [each['forbear.attempt.kind'], each['forbear.attempt.result']])).toEqual([
      ['first', 'cancelled'],
      ['hedge', 'success'],
    ])
  })

  test('the adaptive timeout shows once it has warmed up', async () => {
    const { clock, run, read } = simulated({ adaptiveTimeout: { falseTimeoutRate: 0.02, minMs: 250 } })
    for (let call = 0; call < 64; call++) await run(() => clock.sleep(10))
    expect(values(await read('adaptive_timeout.duration'))).toEqual([0.25])
  })
})

describe('cardinality', () => {
  test('origins past the limit share one series', async () => {
    const { run, read } = simulated({}, { maxOrigins: 2 })
    for (const name of ['https://a.test', 'http://[::1]:81', 'c', 'd', 'https://a.test'])
      await run(() => 'ok', { name })
    expect(await read('call.duration')).toMatchObject([
      { 'server.address': 'a.test', 'server.port': 443, count: 2 },
      { 'server.address': '::1', 'server.port': 81, count: 1 },
      { 'server.address': '_OTHER', count: 2 },
    ])
    expect(await read('quota.tokens')).toHaveLength(3)
  })

  test('so do unusual methods', async ({ scene }) => {
    const { request, policy, events } = await scene(clientNamed('undici'), [200])
    const { read } = measured(policy)
    for (const method of ['PURGE', 'MKCOL']) await request({ method })
    await until(() => events.ends.length === 2)
    expect(await read('call.duration')).toMatchObject([{ 'http.request.method': '_OTHER', count: 2 }])
  })
})

describe('instrument', () => {
  test('its removal stops events, levels and tracing, and can be repeated', async () => {
    const { policy, run, read, remove } = simulated()
    remove()
    remove()
    await run(fails(503))
    expect([await read('call.duration'), await read('quota.tokens')]).toEqual([[], []])
    expect(configOf(policy).state.shared.tracers).toBe(0)
  })

  test("an extension's calls count once, under its own name, and it hears the controls", async () => {
    const policy = createPolicy({ breaker: { minAttempts: 1 } })
    const extension = policy.extend({})
    const { meterProvider, read } = measured(extension, { name: 'batch' })
    instrument(policy, { meterProvider, name: 'main' })
    await extension.execute(fails(503)).catch(() => {})
    expect(await read('call.duration')).toMatchObject([{ 'forbear.policy': 'batch', count: 1 }])
    expect(await read('breaker.changes')).toMatchObject([{ 'forbear.policy': 'batch', value: 1 }])
  })

  test('by default it takes the default policy and the global provider, even one registered later', async () => {
    getDefaultPolicy().reset()
    onTestFinished(() => getDefaultPolicy().reset())
    onTestFinished(instrument())
    onTestFinished(() => metrics.disable())
    const { meterProvider, read } = startMetrics()
    metrics.setGlobalMeterProvider(meterProvider)
    await getDefaultPolicy().execute(() => 'ok')
    expect(await read('call.duration')).toMatchObject([{ count: 1 }])
    expect(values(await read('quota.tokens'))).toEqual([20])
  })

  test.for([
    [{ maxOrigins: 0 }, /maxOrigins: got 0/],
    [{ meterProvider: {} }, /meterProvider: got an object, expected a MeterProvider/],
    [{ name: '' }, /name: got ''/],
    [{ meter: 1 }, /Unknown option meter/],
  ] as const)('the options %j are refused', ([options, message]) => {
    expect(() => instrument(createPolicy(), options as any)).toThrow(message)
  })

  test('the manual lists every metric, with its unit', () => {
    const manual = readFileSync(new URL('../../docs/reference/metrics.md', import.meta.url), 'utf8')
    const listed = Array.from(manual.matchAll(/^\| `(forbear\.\S+)` +\| `(.+?)`/gm))
    const created: string[] = []
    const create = (name, { unit }) => created.push(`${name} ${unit}`)
    const meter = { createHistogram: create, createCounter: create, createObservableGauge: create }
    const meterProvider: any = { getMeter: () => ({ ...meter, addBatchObservableCallback() {} }) }
    instrument(createPolicy(), { meterProvider })
    expect(listed.map(([, name, unit]) => `${name} ${unit}`).toSorted()).toEqual(created.toSorted())
  })
})
