import { execFile } from 'node:child_process'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test, vi } from 'vitest'
import { createPolicy, ForbearError, getDefaultPolicy, isForbearError, outcomeOf, withOverrides } from '../src/index.js'
import { currentAmbient } from '../src/internal.js'
import { HANG, steady, times, world } from './world.js'

test('a retried call tells its story in order', async () => {
  const { run, events } = world({ ...steady, routes: [{ name: 'api', match: {} }] })
  await run([{ status: 503, afterMs: 5 }, 200], { path: '/x' })
  const call = { callId: 1, method: 'GET', origin: 'https://api.test', path: '/x', route: 'api' }
  expect(events).toMatchObject([
    { ...call, type: 'attempt:start', attempt: 1, waitedMs: 0 },
    { ...call, type: 'attempt:end', attempt: 1, result: 'transient', status: 503, durationMs: 5 },
    { ...call, type: 'retry', attempt: 2, kind: 'transient', delayMs: 50 },
    { ...call, type: 'attempt:start', attempt: 2, waitedMs: 50 },
    { ...call, type: 'attempt:end', attempt: 2, result: 'success', status: 200 },
    { ...call, type: 'call:end', attempts: 2, stopReason: 'success', durationMs: 55 },
  ])
})

test('a listener that throws or rejects changes nothing, and one that unsubscribed hears nothing', async () => {
  const { run, policy } = world()
  const heard: string[] = []
  policy.on('retry', () => JSON.parse('{'))
  policy.on('retry', () => Promise.reject(new Error('late')))
  policy.on('retry', () => heard.push('gone'))()
  policy.on('retry', () => heard.push('kept'))
  expect((await run([503, 200])).status).toBe(200)
  expect(heard).toEqual(['kept'])
})

test("an extension shares its parent's state and reports to it, but not the other way round", async () => {
  const { run, policy, eventsOf, origin } = world({ quota: { perSecond: 0 } })
  const extension = policy.extend({})
  const heard: number[] = []
  extension.on('call:end', ({ callId }) => heard.push(callId))
  await run([503], { policy: extension })
  await run([503])
  expect([heard, eventsOf('call:end').length, origin().quota!.tokens]).toEqual([[1], 2, 16])
})

test('switching retries off releases those in backoff and in every queue, with their last response', async () => {
  const { call, run, clock, policy } = world({ ...steady, quota: { capacity: 1.25 } })
  const paced = call([{ status: 429, headers: { 'retry-after-ms': '1' } }], {
    overrides: { rateLimit: { perSecond: 0.1 } },
  })
  call([503, HANG])
  const queued = call([503])
  const backingOff = call([{ status: 503, headers: { 'retry-after': '9' } }], { policy: policy.extend({}) })
  await clock.advance(100)
  policy.setRetriesEnabled(false)
  for (const made of [paced, queued, backingOff]) {
    expect([made.endedAt, made.verdicts[0], made.outcome().stopReason]).toEqual([100, 'deliver', 'disabled'])
  }
  expect((await run([{ afterMs: 50 }], { overrides: { hedge: { delayMs: 1 } } })).attempts).toBe(1)
  policy.setRetriesEnabled(true)
  expect((await run([503, 200], { origin: 'https://other.test' })).status).toBe(200)
})

test('reset leaves no waiter, timer or state', async () => {
  const { call, clock, policy } = world({ quota: { capacity: 1 }, rateLimit: { perSecond: 100 } })
  const calls = times(50, () => call([503]))
  await clock.advance(205)
  expect(policy.snapshot().waiting).toBeGreaterThan(40)
  policy.reset()
  expect(calls.every(({ endedAt }) => endedAt !== undefined)).toBe(true)
  expect(clock.pendingTimers).toBe(0)
  expect(policy.snapshot()).toEqual({ retriesEnabled: true, waiting: 0, retainedBytes: 0, origins: [] })
  policy.setRetriesEnabled(false)
  policy.reset()
  expect(policy.snapshot().retriesEnabled).toBe(true)
})

test('only the 10,000 origins used last are kept', () => {
  const { call, policy } = world()
  const touch = (name: string) => call([200], { origin: `https://${name}.test` }).abort()
  times(10_000, (index) => touch(`host${index}`))
  touch('host0')
  touch('new')
  const kept = policy.snapshot().origins.map(({ origin }) => origin)
  expect(kept).toHaveLength(10_000)
  expect([kept.includes('https://host0.test'), kept.includes('https://host1.test')]).toEqual([true, false])
})

test('a partition is never shown, and a snapshot survives JSON', async () => {
  const { run, policy, events } = world({
    partition: ({ request }) => request.headers.authorization,
    breaker: true,
    hedge: true,
  })
  await run([429, 200], { headers: { authorization: 'secret' } })
  expect(JSON.stringify([events, policy.snapshot()])).not.toContain('secret')
  expect(policy.snapshot().origins).toMatchObject([{ partition: 1 }])
  expect(JSON.parse(JSON.stringify(policy.snapshot()))).toEqual(policy.snapshot())
})

test('isForbearError follows causes, and survives a loop', () => {
  const ours = new ForbearError('late', { code: 'FORBEAR_TIMEOUT', phase: 'idle' })
  const looped = new Error('looped')
  looped.cause = looped
  expect(isForbearError(new TypeError('fetch failed', { cause: ours }), 'FORBEAR_TIMEOUT')).toBe(true)
  expect([isForbearError(ours, 'FORBEAR_CIRCUIT_OPEN'), isForbearError(looped), isForbearError(null)]).toEqual([
    false,
    false,
    false,
  ])
})

test('what execute gives its operation can be spread into a client’s options', async () => {
  const options = await createPolicy().execute((context) => ({ ...context }))
  expect(options).toEqual({ attempt: 1, signal: expect.any(AbortSignal) })
})

test('the default policy is one object', () => {
  expect(getDefaultPolicy()).toBe(getDefaultPolicy())
})

test('NODE_DEBUG=forbear prints a line for each decision, and the process then exits by itself', async () => {
  const script = `
    import { createPolicy } from ${JSON.stringify(new URL('../src/index.ts', import.meta.url).href)}
    const operation = ({ attempt }) => { if (attempt === 1) throw Object.assign(new Error(), { status: 503 }) }
    const policy = createPolicy({ backoff: { jitter: 'none' }, timeout: { attemptMs: 3_600_000 } })
    await policy.execute(operation, { name: 'db', idempotent: true })
    policy.update({ timeout: { attemptMs: 2_000 }, hedge: undefined, routes: [] })
    await policy.extend({ observeOnly: true }).execute(() => {})`
  const tsx = createRequire(fileURLToPath(new URL('../../../test/', import.meta.url))).resolve('tsx')
  const { stderr } = await promisify(execFile)(
    process.execPath,
    ['--import', tsx, '--input-type=module', '-e', script],
    {
      env: { ...process.env, NODE_DEBUG: 'forbear' },
    },
  )
  const lines = stderr.split('\n').filter((line) => line.startsWith('FORBEAR'))
  expect(lines).toHaveLength(10)
  expect(lines[6]).toMatch(/^FORBEAR \d+: policy update options=timeout,routes$/)
  expect(lines[9]).not.toContain('object')
  expect(lines[2]).toMatch(/^FORBEAR \d+: #1 EXECUTE db retry attempt=2 kind=transient status=503 delayMs=50$/)
})

test('a result that is kept holds on to its outcome, and to nothing else of its call', async () => {
  const policy = createPolicy()
  const closedOver: WeakRef<object>[] = []
  const make = () => {
    const large = { size: 1 }
    closedOver.push(new WeakRef(large))
    return policy.execute(() => ({ size: large.size }))
  }
  const results = await Promise.all(times(20, make))
  await new Promise(setImmediate)
  gc!()
  expect(closedOver.filter((each) => each.deref()).length).toBeLessThan(2)
  expect(outcomeOf(results[0])).toMatchObject({ attempts: 1, stopReason: 'success' })
})

test('withOverrides nested without end keeps only the layers that still matter', async () => {
  const nest = (turn: number): unknown[] | Promise<unknown[]> =>
    turn === 500
      ? Promise.all([
          Promise.resolve(currentAmbient()!.overrides!.length),
          world()
            .run([503])
            .then(({ sentAt }) => sentAt),
        ])
      : withOverrides(turn % 2 ? { backoff: { baseMs: turn } } : { backoff: { jitter: 'none' } }, () => nest(turn + 1))
  expect(await withOverrides({ retry: { maxAttempts: 2 }, backoff: { baseMs: 1 } }, () => nest(0))).toEqual([
    3,
    [0, 499],
  ])
})

test('an async partition is warned of once, by name', async ({ onTestFinished }) => {
  const warned = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => warned.mockRestore())
  const calls = await world({ partition: (async () => 'tenant') as never }).traffic(2, 0, [200])
  expect(calls.map(({ status }) => status)).toEqual([200, 200])
  expect(warned.mock.calls).toEqual([[expect.stringMatching(/^partition returned a promise/), expect.anything()]])
})

test.for([
  () => NaN,
  () => -1,
  () => 50,
  () => undefined,
  () => {
    throw new Error('The script has run out')
  },
])(
  'a random that gives no number from 0 to 1 is warned of once, and retries go on: %s',
  async (random, { onTestFinished }) => {
    const warned = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
    onTestFinished(() => warned.mockRestore())
    const calls = await world({ random: random as never, concurrency: 1 }).traffic(2, 0, [503, 200])
    expect(calls.map(({ status }) => status)).toEqual([200, 200])
    expect(warned.mock.calls).toEqual([[expect.stringMatching(/^random must return a number/), expect.anything()]])
  },
)
