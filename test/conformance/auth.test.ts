// Expiring credentials through each client. Their timing is tested on the virtual clock, in the core.
import { AsyncLocalStorage } from 'node:async_hooks'
import { setImmediate } from 'node:timers/promises'
import { inspect } from 'node:util'
import { createPolicy, outcomeOf } from '@forbear/core'
import { undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect, vi } from 'vitest'
import { clients, followsRedirects, readText } from './clients.js'
import { causes, clientNamed, eachClient, failure, fastClock, ours, test as base, until, watch } from './harness.js'

const backoff = { baseMs: 1 }
const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, i) => make(i))
/** As a logger would print it. Any deeper, an agent leads to the requests of other calls. */
const printed = (value: unknown) => inspect(value, { depth: 3 }) + inspect(causes(value).map((each) => each.toJSON?.()))

/** An API that rejects the first token that its route is given, and accepts the others. */
const test = base.extend('api', ({ serve, connect }) => async (kind, script?, options = {}, auth = {}) => {
  let issued = 0
  const credential = vi.fn((_context): any => `secret-${++issued}`)
  const server = await serve(
    script ?? (({ headers, body }) => (headers.authorization === 'secret-1' ? { status: 401, body: 'old' } : { body })),
  )
  const routes = [{ match: { origin: server.url }, auth: { credential, ...auth } }]
  const policy = createPolicy({ backoff, ...options, routes })
  const client = connect(kind, policy)
  const sent = (header = 'authorization') => server.requests.map(({ headers }) => headers[header])
  return { server, policy, client, credential, sent, events: watch(policy) }
})

// One at a time: a server accepts one connection for each turn of an event loop that other tests would be filling.
describe.each(clients)('$name', (kind) => {
  test('fifty calls that meet a 401 share one slow refresh, with no retries and no quota', async ({ api }) => {
    const { server, policy, client, credential } = await api(kind, undefined, {
      quota: { capacity: 0.01 },
      timeout: false,
    })
    policy.setRetriesEnabled(false)
    credential.mockImplementation(async ({ rejected }) => {
      if (rejected) await until(() => policy.snapshot().origins[0].credentials[0].waiting === 50)
      return rejected ? 'secret-2' : 'secret-1'
    })
    const bodies = times(50, (index) => (index % 2 ? `order ${index}` : undefined))
    const answers = await Promise.all(
      bodies.map(async (body, index) => {
        const call = body ? { method: 'POST', body } : {}
        if (index % 4 < 2) return (await client.request(server.url, call)).body
        return readText((await client.stream(server.url, call)).body)
      }),
    )
    expect(answers).toEqual(bodies.map((body) => body ?? ''))
    expect([credential.mock.calls.length, server.requests.length]).toEqual([2, 100])
    expect(policy.snapshot()).toMatchObject({ waiting: 0, retainedBytes: 0 })
  })
})

eachClient((kind) => {
  test("a write is resent under its key, and the caller's own header gives way", async ({ api }) => {
    const { server, client, sent } = await api(kind, undefined, { idempotencyKey: true })
    const headers = { Authorization: 'mine' }
    expect(await client.request(server.url, { method: 'POST', body: 'order', headers })).toMatchObject({ status: 200 })
    expect(sent()).toEqual(['secret-1', 'secret-2'])
    expect(sent('idempotency-key')).toEqual([expect.any(String), sent('idempotency-key')[0]])
    expect(headers).toEqual({ Authorization: 'mine' })
  })

  test("a refresh runs in its caller's async context, on a connection that another opened", async ({ api }) => {
    const tenant = new AsyncLocalStorage<string>()
    const { server, client, credential, sent } = await api(kind, [200, 401, 200], {
      partition: () => tenant.getStore(),
    })
    credential.mockImplementation(() => `for ${tenant.getStore()}`)
    await tenant.run('bob', () => client.request(server.url))
    await setImmediate()
    await tenant.run('ann', () => client.request(server.url))
    expect(sent()).toEqual(['for bob', 'for ann', 'for ann'])
  })

  test('if the new value is rejected too, the caller gets that 401 whole', async ({ api }) => {
    const { server, client } = await api(kind, ({ number }) => ({ status: 401, body: `no ${number}` }))
    expect(await client.request(server.url)).toMatchObject({ status: 401, body: 'no 2' })
  })

  test('a refresh that throws fails each waiter with that cause, and the next call tries again', async ({ api }) => {
    const { server, client, credential, policy } = await api(kind)
    const cause = new Error('the issuer is down')
    credential.mockReturnValueOnce('secret-1').mockImplementationOnce(async () => {
      await until(() => policy.snapshot().waiting === 2)
      throw cause
    })
    credential.mockReturnValueOnce('secret-2')
    for (const error of await Promise.all(times(2, () => failure(client.request(server.url))))) {
      expect(causes(error)).toContain(cause)
      expect(ours(error).code).toBe('FORBEAR_NO_CREDENTIAL')
      expect(outcomeOf(error)).toMatchObject({ stopReason: 'hook-error', attempts: 1 })
    }
    expect(await client.request(server.url)).toMatchObject({ status: 200 })
  })

  test('a refresh that hangs fails its waiter, and the next call tries again', async ({ api }) => {
    const { server, client, credential } = await api(kind, [200], { clock: fastClock(300), timeout: false })
    credential.mockReturnValueOnce(new Promise(() => {}))
    expect(ours(await failure(client.request(server.url))).message).toMatch(/30000 ms waiting for the credential/)
    expect(await client.request(server.url)).toMatchObject({ status: 200 })
  })

  test('a call can be aborted while its refresh hangs', async ({ api }) => {
    const { server, client, credential, events } = await api(kind)
    const controller = new AbortController()
    credential.mockReturnValueOnce('secret-1').mockReturnValue(new Promise(() => {}))
    const failing = failure(client.request(server.url, { signal: controller.signal }))
    await until(() => credential.mock.calls.length === 2)
    controller.abort()
    await failing
    expect(await events.end()).toMatchObject({ stopReason: 'aborted' })
  })

  test('the credential can be fetched from the same origin, through the same client', async ({ api }) => {
    const { server, client, credential, sent } = await api(kind, ({ path, number }) =>
      path === '/token' ? { body: `secret-${number}` } : number === 2 ? 401 : 200,
    )
    credential.mockImplementation(async () => (await client.request(`${server.url}/token`, { method: 'POST' })).body)
    await client.request(server.url)
    await client.request(server.url)
    expect(sent()).toEqual([undefined, 'secret-1', undefined, 'secret-3', 'secret-3'])
  })

  test.for([
    ['a 401', 401],
    ['a 503', 503],
    ['a reset', { fault: 'reset' }],
    ['a cut body', { fault: 'truncate', body: 'partial' }],
    ['a timeout', { fault: 'hang' }],
  ] as const)('the value is in no event, and not in the error for %s', async ([name, step], { api }) => {
    const timeout = name === 'a timeout' ? { attemptMs: 50 } : undefined
    const { server, client, events } = await api(kind, [step], { timeout, retry: { maxAttempts: 2 } })
    const buffered = await client.request(server.url).then(
      ({ raw }) => raw,
      (error) => error,
    )
    const streamed = await client
      .stream(server.url, { native: kind.name === 'got' ? { throwHttpErrors: true } : {} })
      .then(({ body }) => readText(body))
      .catch((error) => error)
    for (const error of [buffered, streamed].filter((each) => each instanceof Error) as any[]) {
      expect(printed(error) + inspect([error.config?.headers, error.options?.headers])).not.toContain('secret')
    }
    if (typeof step !== 'number') expect([buffered, streamed]).toEqual([expect.any(Error), expect.any(Error)])
    expect(JSON.stringify(events.all)).not.toContain('secret')
  })
})

eachClient((kind) => {
  test.for(['authorization', 'x-api-key'])(
    '%s follows a redirect only within its origin',
    async (header, { api, serve }) => {
      const other = await serve([503, 401])
      const script = ({ path }) => ({ status: 307, headers: { location: path === '/' ? '/next' : other.url } })
      const { server, client, credential, sent } = await api(kind, script, {}, { header })
      expect(await client.request(server.url)).toMatchObject({ status: 401 })
      expect(sent(header).slice(0, 2)).toEqual(['secret-1', 'secret-1'])
      expect(other.requests.map(({ headers }) => headers[header])).toEqual([undefined, undefined])
      expect(credential).toHaveBeenCalledOnce()
    },
  )

  test('a write that was answered by a redirect is not sent again for a 401 at its end', async ({ api }) => {
    const script = ({ path }) => (path === '/' ? { status: 303, headers: { location: '/receipt' } } : 401)
    const { server, client } = await api(kind, script)
    expect(await client.request(server.url, { method: 'POST', body: 'order' })).toMatchObject({ status: 401 })
    expect(server.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
  })
}, followsRedirects)

describe.concurrent('got', () => {
  test('the errors that its hooks are given do not hold the value', async ({ api }) => {
    const { server, client } = await api(clientNamed('got'), [503, 404])
    const seen: string[] = []
    const log = (error) => (seen.push(inspect(error.options.headers)), error)
    await client.request(server.url, { native: { hooks: { beforeRetry: [log], beforeError: [log] } } })
    expect(seen).toHaveLength(2)
    expect(seen.join()).not.toContain('secret')
  })
})

describe.concurrent('undici', () => {
  test.for([
    ['authorization', 200],
    ['x-api-key', 307],
  ] as const)(
    'a redirect interceptor beneath ours takes no %s along',
    async ([header, status], { api, serve, onTestFinished }) => {
      const other = await serve([200])
      const script = [{ status: 307, headers: { location: other.url } }]
      const { server, policy } = await api(clientNamed('undici'), script, {}, { header })
      const agent = new undici.Agent()
      onTestFinished(() => agent.destroy())
      const dispatcher = agent.compose(undici.interceptors.redirect({ maxRedirections: 3 }), undiciInterceptor(policy))
      const response = await undici.request(server.url, { dispatcher })
      await response.body.dump()
      expect(response.statusCode).toBe(status)
      expect(JSON.stringify(other.requests)).not.toContain('secret')
    },
  )
})
