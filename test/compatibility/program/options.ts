import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  type BeforeAttemptContext,
  type ClassifyContext,
  createPolicy,
  type ExecuteContext,
  type ExecuteOptions,
  type ExtendOptions,
  type FailureKind,
  outcomeOf,
  type Overrides,
  type Policy,
  type PolicyOptions,
  presets,
  type RequestInfo,
  type Route,
  withOverrides,
} from 'forbear'
import { undiciDispatcher } from 'forbear/undici'
import { Agent, request } from 'undici'
import { assertHas, failWith, inVirtualTime, serve } from './scene.js'

void test('every option is taken by a policy, an extension, a route, a scope and a call', async (context) => {
  const server = await serve(context, ({ number }) => (number % 2 ? { status: 418, body: 'try again' } : 200))
  const heard: unknown[] = []

  async function classify({ request, attempt, error, response }: ClassifyContext): Promise<FailureKind | undefined> {
    heard.push([
      request.method,
      attempt,
      error,
      response?.status,
      response?.headers['content-length'],
      await response?.text(),
    ])
    return 'transient'
  }
  function beforeAttempt({ request, attempt, headers }: BeforeAttemptContext): void {
    headers['x-signature'] = `${request.path} ${attempt}`
  }
  function generate({ request }: { request: RequestInfo }): string {
    assertHas(request, { method: 'POST', origin: server.url, path: '/orders/1', url: `${server.url}/orders/1?a=b` })
    return `order-${request.headers['x-tenant']}`
  }
  const overrides: Overrides = {
    timeout: { connectMs: 20_000, attemptMs: 20_000, idleMs: 20_000, totalMs: 60_000 },
    retry: {
      maxAttempts: 2,
      maxElapsedMs: 60_000,
      statuses: [503],
      refusedStatuses: [429],
      maxReplayBytes: 1_024,
      classify,
    },
    backoff: { jitter: 'none', baseMs: 1, throttleBaseMs: 2, capMs: 3 },
    quota: { maxWaitMs: 0, cost: { transient: 2, timeout: 3, throttle: 1 } },
    idempotencyKey: { header: 'X-Request-Key', generate, quoted: true },
    idempotent: false,
    hedge: { delayMs: 20_000, percentile: 0.9 },
    breaker: { failureRate: 0.9, minAttempts: 100, windowMs: 1_000, openMs: 1_000, probes: 2 },
    rateLimit: { perSecond: 10_000, maxWaitMs: 20_000 },
    adaptiveTimeout: { falseTimeoutRate: 0.01, minMs: 50, observeOnly: true },
    propagate: { marginMs: 10 },
    chaos: { rate: 0, faults: ['delay', 'refuse', 'status'], delayMs: 5, status: 502 },
    partition: ({ request }) => request.headers['x-tenant'],
    beforeAttempt,
  }
  const route: Route = {
    name: 'orders',
    match: { origin: server.url, method: ['POST'], pathPrefix: '/orders' },
    ...overrides,
  }
  const extension: ExtendOptions = { routes: [{ ...overrides, match: ({ request }) => request.method === 'POST' }] }

  const agent = new Agent()
  context.after(() => agent.destroy())
  const send = (policy: Policy, forbear?: Overrides) =>
    request(`${server.url}/orders/1?a=b`, {
      method: 'POST',
      headers: { 'x-tenant': 'a' },
      body: 'order',
      dispatcher: undiciDispatcher(agent, policy),
      forbear,
    })

  for (const call of [
    () => send(createPolicy(overrides)),
    () => send(createPolicy().extend(overrides)),
    () => send(createPolicy({ routes: [route] })),
    () => send(createPolicy().extend(extension)),
    () => withOverrides(overrides, () => send(createPolicy())),
    () => send(createPolicy(), overrides),
  ]) {
    const response = await call()
    await response.body.dump()
    assert.equal(response.statusCode, 200)
    assert.deepEqual(heard.splice(0), [['POST', 1, undefined, 418, '9', 'try again']])
    assertHas(server.requests.at(-1)?.headers, {
      'x-request-key': '"order-a"',
      'x-signature': '/orders/1 2',
      'x-retry-attempt': '2',
    })
  }
})

void test("the quota's own options size one bucket for the whole policy", async () => {
  const options: PolicyOptions = {
    quota: {
      capacity: 5,
      perSuccess: 0.5,
      perSecond: 0,
      refund: false,
      scope: 'policy',
      store: undefined,
      cost: { transient: 2 },
    },
  }
  const { policy, finish } = inVirtualTime(options)
  const operation = ({ attempt, signal }: ExecuteContext) => (attempt === 1 ? failWith(503)() : signal.aborted)
  const call: ExecuteOptions = { name: 'one', idempotent: true, signal: new AbortController().signal }
  assert.equal(await finish(policy.execute(operation, call)), false)
  await finish(policy.execute(() => 'done', { name: 'other' }))
  assertHas(policy.snapshot().origins[0]?.quota, { capacity: 5, tokens: 4 })
  assert.ok(createPolicy({ clock: undefined, quota: { scope: 'origin' } }))
})

void test('each kind of jitter gives its waits', async () => {
  const waits = { none: [100, 200], full: [50, 100], equal: [75, 150], decorrelated: [200, 350] }
  for (const jitter of ['none', 'full', 'equal', 'decorrelated'] as const) {
    const { policy, finish, events } = inVirtualTime({ backoff: { jitter, baseMs: 100 }, random: () => 0.5 })
    await finish(policy.execute(failWith(503), { idempotent: true }))
    assert.deepEqual(
      events.of('retry').map(({ delayMs }) => delayMs),
      waits[jitter],
    )
  }
})

void test('the presets keep their attempts and quotas', async () => {
  for (const [preset, attempts, capacity] of [
    [presets.aws, 3, 500],
    [presets.sre, 3, 60],
    [presets.browser, 2, 20],
  ] as const) {
    const { policy, finish } = inVirtualTime(preset)
    assertHas(outcomeOf(await finish(policy.execute(failWith(503), { idempotent: true }))), { attempts })
    assertHas(policy.snapshot().origins[0]?.quota, { capacity })
  }
})
