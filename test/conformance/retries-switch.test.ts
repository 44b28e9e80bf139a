import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { clients, readText } from './clients.js'
import { causes, eachClient, failure, test, until, watch } from './harness.js'

const busy = { status: 503, body: 'busy' }
/** A wait that no test outlasts, so a call that ends was released. */
const longWait = {
  backoff: { jitter: 'none', baseMs: 600_000, capMs: 600_000 },
  retry: { maxElapsedMs: false },
} as const

eachClient((kind) => {
  test('with retries off a call gets one attempt, and with them on again, three', async ({ scene }) => {
    const { request, server, policy, events } = await scene(kind, [busy])
    policy.setRetriesEnabled(false)
    expect(await request()).toMatchObject(busy)
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'disabled' })
    policy.setRetriesEnabled(true)
    await request()
    expect(server.requests).toHaveLength(4)
  })

  test('no route or call can overrule it', async ({ scene }) => {
    const routes = [{ match: { pathPrefix: '/eager' }, retry: { maxAttempts: 5 }, quota: false }]
    const { request, server, policy } = await scene(kind, [busy], { routes })
    policy.setRetriesEnabled(false)
    await request({}, '/eager')
    await request({ forbear: { retry: { maxAttempts: 5 } } })
    expect(server.requests).toHaveLength(2)
  })

  test.for(['parent', 'extension'])('set on the %s, it covers both', async (which, { serve, connect }) => {
    const server = await serve([busy])
    const parent = createPolicy()
    const extension = parent.extend({ retry: { maxAttempts: 5 } })
    ;(which === 'parent' ? parent : extension).setRetriesEnabled(false)
    for (const policy of [parent, extension, extension.extend({})]) await connect(kind, policy).request(server.url)
    expect(server.requests).toHaveLength(3)
  })

  test('a call in backoff is released with its last response', async ({ scene }) => {
    const { request, server, policy, events } = await scene(kind, [busy], longWait)
    const pending = request()
    await until(() => events.retries.length > 0)
    policy.setRetriesEnabled(false)
    expect(await pending).toMatchObject(busy)
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'disabled' })
    expect(policy.snapshot()).toMatchObject({ retriesEnabled: false, waiting: 0, retainedBytes: 0 })
    expect(server.requests).toHaveLength(1)
  })

  test('so is a stream, with all of a large body', async ({ scene }) => {
    const body = 'x'.repeat(300_000)
    const { stream, policy, events } = await scene(kind, [{ status: 503, body }], longWait)
    const pending = stream()
    await until(() => events.retries.length > 0)
    policy.setRetriesEnabled(false)
    expect(await readText((await pending).body)).toHaveLength(body.length)
  })

  test('a call that failed to connect is released with that error', async ({ scene, refusing }) => {
    const { client, policy, events } = await scene(kind, [200], longWait)
    const pending = failure(client.request(refusing))
    await until(() => events.retries.length > 0)
    policy.setRetriesEnabled(false)
    expect(causes(await pending).map(({ code }) => code)).toContain('ECONNREFUSED')
  })

  test('a call that is queued for the quota is released', async ({ scene }) => {
    // A retry after a timeout status is never sent as a free probe, so it stays in the queue.
    const quota = { capacity: 1, perSecond: 0, maxWaitMs: 600_000 }
    const { request, policy, events } = await scene(kind, [504], { quota, retry: { maxElapsedMs: false } })
    const pending = request()
    await until(() => policy.snapshot().origins[0]?.quota?.waiting === 1)
    policy.setRetriesEnabled(false)
    expect((await pending).status).toBe(504)
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'disabled' })
  })

  test('an attempt in flight finishes, and is the last', async ({ scene }) => {
    const { request, server, policy } = await scene(kind, () => (policy.setRetriesEnabled(false), busy))
    expect(await request()).toMatchObject(busy)
    expect(server.requests).toHaveLength(1)
  })

  test('a listener can switch them off as a retry is planned', async ({ scene }) => {
    const { request, server, policy } = await scene(kind, [busy], longWait)
    policy.on('retry', () => policy.setRetriesEnabled(false))
    expect(await request()).toMatchObject(busy)
    expect(server.requests).toHaveLength(1)
  })

  test('a slow call is hedged only while they are on', async ({ scene }) => {
    const script = ({ path, number }) => (path === '/off' ? { delayMs: 300 } : number === 2 ? { fault: 'hang' } : 200)
    const { request, server, policy, events } = await scene(kind, script as any, { hedge: { delayMs: 50 } })
    policy.setRetriesEnabled(false)
    await request({}, '/off')
    expect(events.attempts).toHaveLength(1)
    policy.setRetriesEnabled(true)
    await request({}, '/on')
    expect(server.requests.map(({ path }) => path)).toEqual(['/off', '/on', '/on'])
  })

  test('a hedge that is planned but not yet sent is called off', async ({ scene }) => {
    const { request, policy, events } = await scene(kind, [{ delayMs: 300 }], { hedge: { delayMs: 50 } })
    policy.on('attempt:start', () => policy.setRetriesEnabled(false))
    expect((await request()).status).toBe(200)
    expect(events.attempts).toHaveLength(1)
  })

  test('timeouts still apply', async ({ scene }) => {
    const { request, policy, events } = await scene(kind, [{ fault: 'hang' }], { timeout: { attemptMs: 100 } })
    policy.setRetriesEnabled(false)
    await failure(request())
    expect(await events.end()).toMatchObject({ attempts: 1, errorCode: 'FORBEAR_TIMEOUT' })
  })
})

test('one switch releases the calls of every client at once', async ({ serve, connect }) => {
  const server = await serve([busy])
  const policy = createPolicy(longWait)
  const { retries } = watch(policy)
  const pending = Promise.all(clients.map((kind) => connect(kind, policy.extend({})).request(server.url)))
  await until(() => retries.length === clients.length)
  policy.setRetriesEnabled(false)
  expect(policy.snapshot().waiting).toBe(0)
  expect(await pending).toMatchObject(clients.map(() => busy))
})
