// What is particular to a dispatcher.
import { Writable } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { undiciMajor } from './clients.js'
import { clientNamed, failure, keysAt, test, until } from './harness.js'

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
