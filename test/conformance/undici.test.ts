// What is particular to a dispatcher.
import { Readable, Writable } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { undiciMajor } from './clients.js'
import { clientNamed, failure, fastClock, keysAt, test, until } from './harness.js'

const kind = clientNamed('undici')

describe.concurrent('undici', () => {
  test.for([
    { name: 'an object', headers: () => ({ 'X-Tag': ['a', 'b'] }) },
    { name: 'a flat array', headers: () => ['X-Tag', 'a', 'X-Tag', 'b'] },
    { name: 'a Map', headers: () => new Map([['X-Tag', 'a, b']]) },
    { name: 'Headers', headers: () => new Headers({ 'X-Tag': 'a, b' }) },
    {
      name: 'a one-shot iterator',
      headers: () =>
        [
          ['X-Tag', 'a'],
          ['X-Tag', 'b'],
        ].values(),
    },
  ])('headers given as $name reach every attempt, beside the key', async ({ headers }, { scene }) => {
    const { server, request } = await scene(kind, [503, 200], { idempotencyKey: true })
    await request({ method: 'POST', native: { headers: headers() } })
    expect(server.requests.map((sent) => sent.headers['x-tag'])).toEqual(['a, b', 'a, b'])
    expect(keysAt(server)).toEqual([expect.any(String), keysAt(server)[0]])
  })

  test.for(['Client', 'Pool'] as const)(
    'a %s, which names no origin per call, is retried',
    async (name, { serve, onTestFinished }) => {
      const server = await serve([503, 200])
      const bare = new undici[name](server.url)
      onTestFinished(() => bare.destroy())
      const response = await bare.compose(undiciInterceptor(createPolicy())).request({ path: '/', method: 'GET' })
      expect(response.statusCode).toBe(200)
    },
  )

  test('a wrapped dispatcher keeps request(), stream() and close()', async ({ serve }) => {
    const server = await serve([503, 200, 503, { body: 'payload' }])
    const agent = new undici.Agent()
    const dispatcher = undiciDispatcher(agent, createPolicy())
    const options = { origin: server.url, path: '/', method: 'GET' as const }
    expect((await dispatcher.request(options)).statusCode).toBe(200)
    const chunks: Buffer[] = []
    await dispatcher.stream(options, () => new Writable({ write: (chunk, _, done) => done(void chunks.push(chunk)) }))
    expect(String(Buffer.concat(chunks))).toBe('payload')
    await dispatcher.close()
    await until(() => server.openSockets === 0)
  })

  test('the package’s own fetch is retried with its body', async ({ scene }) => {
    const { server, client } = await scene(kind, [500, 200])
    const response = await undici.fetch(server.url, { method: 'PUT', body: '{"a":1}', dispatcher: client.instance })
    expect(response.status).toBe(200)
    expect(server.requests.map(({ body }) => String(body))).toEqual(['{"a":1}', '{"a":1}'])
  })

  test('the query option is added once to each attempt', async ({ scene }) => {
    const { server, request } = await scene(kind, [503, 200])
    await request({ native: { query: { page: 2 } } })
    expect(server.requests.map(({ path }) => path)).toEqual(['/?page=2', '/?page=2'])
  })

  test('a dispatcher destroyed during the wait ends the call', async ({ scene }) => {
    const { client, policy, request, events } = await scene(kind, [503], { retry: { maxAttempts: 9 } })
    policy.on('retry', () => void client.close())
    expect((await failure(request())).code).toMatch(/UND_ERR_(DESTROYED|CLOSED)/)
    expect(await events.end()).toMatchObject({ attempts: 2, stopReason: 'permanent' })
  })

  test('a wrapped dispatcher that is closing gives its last response', async ({ serve }) => {
    const server = await serve([{ status: 503, body: 'busy' }])
    const dispatcher = undiciDispatcher(new undici.Agent(), createPolicy())
    const pending = undici.request(server.url, { dispatcher })
    const closed = dispatcher.close()
    expect(await (await pending).body.text()).toBe('busy')
    await closed
  })

  test('a wrapped pool keeps its policy when an Agent’s factory makes it', async ({ serve, onTestFinished }) => {
    const server = await serve([503, 200])
    const factory = (origin, options) => undiciDispatcher(new undici.Pool(origin, options), createPolicy())
    const dispatcher = new undici.Agent({ factory })
    onTestFinished(() => dispatcher.destroy())
    expect((await undici.request(server.url, { dispatcher })).statusCode).toBe(200)
  })

  test.for(['Agent', 'Pool', 'Client', 'EnvHttpProxyAgent'])(
    'the headersTimeout of a wrapped %s replaces our default',
    async (name, { serve, onTestFinished }) => {
      const server = await serve([{ delayMs: 750 }])
      const options = { headersTimeout: 60_000 }
      const bare = name.endsWith('Agent')
        ? new undici[name]({ ...options, ...(name !== 'Agent' && { noProxy: '*' }) })
        : new undici[name](server.url, options)
      onTestFinished(() => bare.destroy())
      const dispatcher = undiciDispatcher(bare, createPolicy({ clock: fastClock(20), timeout: { connectMs: false } }))
      expect((await undici.request(server.url, { dispatcher })).statusCode).toBe(200)
      expect(server.requests).toHaveLength(1)
    },
  )

  test('a stream that has all its bytes at hand keeps its length', async ({ scene }) => {
    const { server, request } = await scene(kind, [503, 200])
    const body = new Readable({ read: () => void [body.push('hello'), body.push(null)] })
    await request({ method: 'PUT', body })
    expect(server.requests.map(({ headers }) => headers['content-length'])).toEqual(['5', '5'])
  })

  test('an invalid request is rejected in undici’s own words, once', async ({ scene }) => {
    const { request, events } = await scene(kind, [200])
    expect((await failure(request({ headers: { 'bad name': 'x' } }))).code).toBe('UND_ERR_INVALID_ARG')
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent' })
  })

  test('fetch keeps the cookies of a retried call apart', async ({ scene }) => {
    const { request } = await scene(clientNamed('fetch'), [503, { headers: { 'set-cookie': ['a=1', 'b=2'] } }])
    expect((await request()).raw.headers.getSetCookie()).toEqual(['a=1', 'b=2'])
  })

  test.runIf(undiciMajor === 7)('so it does through compose(), which by itself would merge them', async ({ scene }) => {
    const { server, client } = await scene(kind, [503, { headers: { 'set-cookie': ['a=1', 'b=2'] } }])
    const response = await fetch(server.url, { dispatcher: client.instance })
    expect(response.headers.getSetCookie()).toEqual(['a=1', 'b=2'])
  })
})
