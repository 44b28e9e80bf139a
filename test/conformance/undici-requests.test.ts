// Every attempt sends what the caller gave undici at the moment of the call.
import { PassThrough, Readable, Stream } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { formDataFor } from './clients.js'
import { eachClient, clientNamed, failure, LIMIT_MS, shapeOf, test, until } from './harness.js'

const kind = clientNamed('undici')
const later = { beforeAttempt: async () => {} }

describe.concurrent.for([
  { when: 'a retry', options: {}, script: [503, 200] },
  { when: 'a first attempt that was kept back', options: later, script: [200] },
])('$when', ({ options, script }) => {
  test.for<[string, () => [unknown, () => unknown]]>([
    ['a record', (headers = { token: 'A' }) => [headers, () => (headers.token = 'B')]],
    ['an array in a record', (values = ['A']) => [{ token: values }, () => (values[0] = 'B')]],
    ['a flat list', (headers = ['token', 'A']) => [headers, () => (headers[1] = 'B')]],
    ['an array in a flat list', (values = ['A']) => [['token', values], () => (values[0] = 'B')]],
    ['an array in a Map', (values = ['A']) => [new Map([['token', values]]), () => (values[0] = 'B')]],
  ])('has its own headers, though the caller changes %s', async ([, make], { scene }) => {
    const { server, request } = await scene(kind, script, options)
    const [headers, change] = make()
    const pending = request({ native: { headers } })
    change()
    await pending
    expect(server.requests.map((sent) => sent.headers.token)).toEqual(script.map(() => 'A'))
  })

  test('has its own query', async ({ scene }) => {
    const { server, request } = await scene(kind, script, options)
    const query = { user: 'A', tags: ['a'] }
    const pending = request({ native: { query } })
    query.user = query.tags[0] = 'B'
    await pending
    expect(server.requests.map(({ path }) => path)).toEqual(script.map(() => '/?user=A&tags=a'))
  })

  test('takes nothing from a `__proto__` key in its options, as JSON can give them', async ({ scene }) => {
    const { server, client } = await scene(kind, script, options)
    const given = JSON.parse('{ "method": "GET", "path": "/", "__proto__": { "query": { "admin": 1 } } }')
    await (await client.instance.request({ ...given, origin: server.url })).body.dump()
    expect(server.requests.map(({ path }) => path)).toEqual(script.map(() => '/'))
  })

  test('is not the write that its options are reused for', async ({ scene, serve }) => {
    const { server, client } = await scene(kind, script, options)
    const other = await serve([201])
    const shared: any = { origin: new URL(server.url), method: 'GET', path: '/a' }
    const read = client.instance.request(shared)
    shared.origin.port = new URL(other.url).port
    await Promise.all([read, client.instance.request(Object.assign(shared, { method: 'POST', path: '/charge' }))])
    expect([server, other].map(({ requests }) => requests.map(({ method, path }) => method + path))).toEqual([
      script.map(() => 'GET/a'),
      ['POST/charge'],
    ])
  })

  test.for<[string, (bytes: Uint8Array) => unknown]>([
    ['a Buffer', (bytes) => Buffer.from(bytes.buffer)],
    ['a DataView', (bytes) => new DataView(bytes.buffer)],
    ['an ArrayBuffer', (bytes) => bytes.buffer],
    ['an array of chunks', (bytes) => [bytes.subarray(0, 2), bytes.subarray(2)]],
  ])('has its own bytes, though the caller refills %s', async ([, wrap], { scene }) => {
    const { server, request } = await scene(kind, script, options)
    const bytes = new Uint8Array(Buffer.from('first'))
    const pending = request({ method: 'PUT', body: wrap(bytes) })
    bytes.fill(120)
    await pending
    expect(server.requests.map(({ body }) => String(body))).toEqual(script.map(() => 'first'))
  })
})

describe.concurrent('undici', () => {
  test('options that are inherited are sent', async ({ serve, onTestFinished }) => {
    const server = await serve([503, 200])
    const pool = new undici.Pool(server.url)
    onTestFinished(() => pool.destroy())
    const dispatch = undiciInterceptor(createPolicy())(pool.dispatch.bind(pool))
    const options = Object.create({ method: 'PUT', path: '/a', headers: { token: 'A' }, body: 'state' })
    await pool.request.call({ dispatch }, options)
    expect(server.requests.map(({ headers, body }) => [headers.token, String(body)])).toEqual([
      ['A', 'state'],
      ['A', 'state'],
    ])
  })

  test('what an interceptor further in adds to one attempt is not in the next', async ({ serve }) => {
    const server = await serve([503, 200])
    const sign = (dispatch) => (options, handler) => (options.headers.push('signed', 'yes'), dispatch(options, handler))
    const dispatcher = new undici.Agent().compose(sign, undiciInterceptor(createPolicy()))
    await undici.request(server.url, { dispatcher, headers: ['token', 'A'] })
    expect(server.requests.map(({ headers }) => headers.signed)).toEqual(['yes', 'yes'])
  })

  test.for([
    { name: 'a list of odd length', headers: () => ['a', 'b', 'c'] },
    { name: 'an iterable of things that are not pairs', headers: () => new Set(['ab']) },
    { name: 'a string', headers: () => 'a: b' },
  ])('adding a key does not mend headers that are $name', async ({ headers }, { scene }) => {
    const { server, request } = await scene(kind, [200], { idempotencyKey: true })
    expect((await failure(request({ method: 'POST', native: { headers: headers() } }))).code).toBe(
      'UND_ERR_INVALID_ARG',
    )
    expect(server.requests).toEqual([])
  })

  test('a callback sees the query as it is sent', async ({ scene }) => {
    const urls: string[] = []
    const { server, request } = await scene(kind, [200], { beforeAttempt: (call) => void urls.push(call.request.url) })
    await request({ native: { query: { tags: ['a', 'b c'] } } })
    expect(urls).toEqual([server.url + server.requests[0].path])
  })

  test('a PUT that says `idempotent: false` is sent once', async ({ scene }) => {
    const { request, events } = await scene(kind, [503, 200])
    expect((await request({ method: 'PUT', native: { idempotent: false } })).status).toBe(503)
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'unsafe', outcomeUnknown: true })
  })

  test('a stream that has ended short of its content-length is refused unsent', async ({ scene, connect }) => {
    const { server, request } = await scene(kind, [200])
    const call = () => ({ method: 'PUT', headers: { 'content-length': '1000' }, body: new PassThrough().end('short') })
    const bare = await failure(connect(kind, null).request(server.url, call()))
    expect(shapeOf(await failure(request(call())))).toEqual(shapeOf(bare))
    expect([bare.code, server.requests]).toEqual(['UND_ERR_REQ_CONTENT_LENGTH_MISMATCH', []])
  })

  test('a stream that ends just after the call is sent with its length', async ({ scene }) => {
    const { server, request } = await scene(kind, [503, 200])
    const body = new PassThrough()
    const pending = request({ method: 'PUT', body })
    body.end('hello')
    await pending
    expect(server.requests.map(({ headers }) => headers['content-length'])).toEqual(['5', '5'])
  })

  test('a stream whose iterator sets it flowing, as a Minipass does, is sent', async ({ scene }) => {
    const { server, request } = await scene(kind, [200])
    const body = Readable.from(['one', 'two'])
    body[Symbol.asyncIterator] = () => body.pipe(new PassThrough())[Symbol.asyncIterator]()
    await request({ method: 'PUT', body, signal: AbortSignal.timeout(10 * LIMIT_MS) })
    expect(String(server.requests[0].body)).toBe('onetwo')
  })

  test('a stream that cannot be iterated loses nothing while undici connects', async ({ scene }) => {
    const { server, request } = await scene(kind, [200])
    const body = Readable.from(['all ', 'of it'])
    const { [Symbol.asyncIterator]: _, ...methods } = Object.getOwnPropertyDescriptors(Readable.prototype) as any
    await request({ method: 'PUT', body: Object.setPrototypeOf(body, Object.create(Stream.prototype, methods)) })
    expect(String(server.requests[0].body)).toBe('all of it')
  })

  test.for([{}, later])(
    'a stream that fails before it is sent is no fault of the server’s',
    async (options, { scene }) => {
      const { server, request, events } = await scene(kind, [200], options)
      const reset = Object.assign(new Error('the source was reset'), { code: 'ECONNRESET' })
      const body = new PassThrough()
      const failed = failure(request({ method: 'PUT', body }))
      body.destroy(reset)
      expect([await failed, server.requests]).toEqual([reset, []])
      expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent', outcomeUnknown: false })
    },
  )

  test.for(['undici', 'fetch'] as const)(
    'the recording of a body is freed once %s has its response',
    async (name, { scene }) => {
      const { stream, policy, server } = await scene(clientNamed(name), [{ fault: 'stall', body: 'events' }])
      const response = await stream({
        method: 'PUT',
        body: name === 'fetch' ? 'a prompt' : Readable.from(['a prompt']),
      })
      await until(() => server.requests[0].complete)
      expect(policy.snapshot().retainedBytes).toBe(0)
      for await (const _ of response.body) break
    },
  )
})

eachClient(
  (kind) => {
    test('a file with no name is described as the bare client does it', async ({ serve, connect }) => {
      const server = await serve([200])
      for (const policy of [null, createPolicy()]) {
        const body = formDataFor(kind)
        body.append('upload', new File([], ''))
        await connect(kind, policy).request(server.url, { method: 'PUT', body })
      }
      const [bare, ours] = server.requests.map(({ body }) => /content-disposition.*/i.exec(String(body))![0])
      expect(ours).toBe(bare)
    })
  },
  ({ name }) => name !== 'node:http',
)
