// axios's own features keep working around the policy.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import http from 'node:http'
import { createRequire } from 'node:module'
import net from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy, outcomeOf } from '@forbear/core'
import axios from 'axios'
import { describe, expect, vi } from 'vitest'
import { eachAdapter, isAxios17, test } from './axios-scene.js'
import { byName, clientNamed, failure, fastClock, keysAt, LIMIT_MS, ours, shapeOf, until } from './harness.js'

eachAdapter((kind) => {
  test('the base path, params and credentials are the same on every attempt', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [503, 200])
    await api.get('items', { params: { page: 2 }, auth: { username: 'a', password: 'b' } })
    expect(server.requests).toMatchObject(
      Array(2).fill({ path: '/v1/items?page=2', headers: { authorization: 'Basic YTpi' } }),
    )
  })

  test('interceptors and transforms run once a call', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [503, 503, { body: '"ok"' }])
    const spies = {
      request: vi.fn((config) => config),
      response: vi.fn(({ data }) => data),
      encode: vi.fn(JSON.stringify),
      decode: vi.fn((text) => JSON.parse(text)),
    }
    api.interceptors.request.use(spies.request)
    api.interceptors.response.use(spies.response)
    expect(
      await api.put('', 'data', {
        transformRequest: [(data) => spies.encode(data)],
        transformResponse: [spies.decode],
      }),
    ).toBe('ok')
    for (const spy of Object.values(spies)) expect(spy).toHaveBeenCalledOnce()
    expect(server.requests.map(({ body }) => String(body))).toEqual(Array(3).fill('"data"'))
  })

  test('an interceptor that rebuilds the config does not reset the count', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [500])
    api.interceptors.request.use((config) => ({ ...config, headers: { ...config.headers } }))
    await failure(api.get(''))
    expect(server.requests).toHaveLength(3)
  })

  test('a status that validateStatus accepts is still retried', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [503])
    expect((await api.get('', { validateStatus: () => true })).status).toBe(503)
    expect(server.requests).toHaveLength(3)
  })

  test('a token refresh that re-sends error.config does not nest the loop', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [401, 503])
    api.interceptors.response.use(undefined, (error) =>
      error.response.status === 401 ? api(error.config) : Promise.reject(error),
    )
    await failure(api.get(''))
    expect(server.requests).toHaveLength(4)
  })

  test('a re-sent config with another body gets another key', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [200], { idempotencyKey: true })
    const { config } = await api.post('', 'first')
    await api({ ...config, data: 'another' })
    expect(server.requests.map(({ body }) => String(body))).toEqual(['first', 'another'])
    expect(new Set(keysAt(server)).size).toBe(2)
  })

  test('our timeout is an AxiosError that carries the caller’s config', async ({ setUp }) => {
    const { api } = await setUp(kind, [{ fault: 'hang' }], { timeout: { attemptMs: 100 }, retry: false })
    const error = await failure(api.get('items'))
    expect(error).toBeInstanceOf(axios.AxiosError)
    expect(error.config.url).toBe('items')
    expect(() => JSON.stringify(error)).not.toThrow()
  })

  test('a streamed failure is an AxiosError whose stream is closed if the caller aborts', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [{ status: 404, fault: 'stall' }])
    const controller = new AbortController()
    const error = await failure(api.get('', { responseType: 'stream', signal: controller.signal }))
    expect(error.response.status).toBe(404)
    controller.abort()
    await until(() => server.openSockets === 0)
  })

  test('an abort in flight gives the adapter’s own error, and leaves the upload to the caller', async ({
    serve,
    connect,
  }) => {
    async function abort(policy) {
      const server = await serve([{ fault: 'hang' }])
      const [controller, upload] = [new AbortController(), new PassThrough()]
      upload.write('half')
      const failed = failure(connect(kind, policy).instance.put(server.url, upload, { signal: controller.signal }))
      await server.received(1)
      controller.abort(new Error('enough'))
      const error = await failed
      return [shapeOf(error), error.message, error.request?.constructor, upload.destroyed]
    }
    expect(await abort(createPolicy())).toEqual(await abort(null))
  })

  test('a CancelToken ends the wait', async ({ setUp }) => {
    const { api, events } = await setUp(kind, [{ status: 503, headers: { 'retry-after': '25' } }])
    const { token, cancel } = axios.CancelToken.source()
    const failed = failure(api.get('', { cancelToken: token }))
    await until(() => events.retries.length === 1)
    cancel('enough')
    expect(await failed).toMatchObject({ code: 'ERR_CANCELED', message: 'enough' })
    expect((await events.end()).stopReason).toBe('aborted')
  })

  test('the caller’s progress listeners are still called', async ({ setUp }) => {
    const { api } = await setUp(kind, [503, { body: 'payload' }])
    const listeners = { onUploadProgress: vi.fn(), onDownloadProgress: vi.fn() }
    await api.put('', 'data', listeners)
    await until(() => listeners.onDownloadProgress.mock.calls.some(([{ loaded }]) => loaded === 7))
    expect(listeners.onUploadProgress).toHaveBeenCalled()
  })

  test('overrides on the instance merge with those of the call', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [404])
    api.defaults.forbear = { retry: { statuses: [404] } }
    await failure(api.get('', { forbear: { retry: { maxAttempts: 2 } } }))
    expect(server.requests).toHaveLength(2)
  })

  test('once removed, the interceptor leaves a bare client', async ({ serve, connect }) => {
    const server = await serve([503])
    const { instance, request } = connect(kind, null)
    addAxiosInterceptor(instance, createPolicy())()
    await request(server.url)
    expect(server.requests).toHaveLength(1)
  })

  test('a write that was redirected is not repeated, even on a status that promises a refusal', async ({ setUp }) => {
    const script = [{ status: 303, headers: { location: '/receipt' } }, 429, 201]
    const { server, api, events } = await setUp(kind, script, { retry: { refusedStatuses: [429] } })
    expect((await failure(api.post('', 'charge'))).response.status).toBe(429)
    expect(server.requests.map(({ method }) => method)).toEqual(['POST', 'GET'])
    expect(await events.end()).toMatchObject({ stopReason: 'unsafe', outcomeUnknown: true })
  })

  test('interim responses keep a call alive past the default attemptMs', async ({ setUp, listen }) => {
    const server = http.createServer((_request, response) => {
      const interim = setInterval(() => response.writeProcessing(), 100)
      response.on('close', () => clearInterval(interim))
      setTimeout(() => (clearInterval(interim), response.end('done')), 3_000)
    })
    const { api } = await setUp(kind, [200], { clock: fastClock(5), retry: false })
    expect((await api.get(`http://127.0.0.1:${await listen(server)}`)).data).toBe('done')
  })
})

describe.concurrent('the http adapter', () => {
  const kind = clientNamed('axios http')

  test('a request that a lookup makes is not taken for the call’s own', async ({ setUp, refusing }) => {
    const { server, api } = await setUp(kind, [{ delayMs: 1.5 * LIMIT_MS }], { timeout: { connectMs: LIMIT_MS } })
    const lookup = (_name, _options, done) => void http.get(refusing).on('error', () => done(null, '127.0.0.1', 4))
    expect((await api.post(byName(server), 'charge', { lookup })).status).toBe(200)
    expect(server.requests).toHaveLength(1)
  })

  test('limits hold beyond a redirect that a custom transport follows', async ({ setUp }) => {
    const script = [{ status: 302, headers: { location: '/next' } }, { fault: 'hang' }]
    const { api } = await setUp(kind, script, { retry: false, timeout: { attemptMs: LIMIT_MS } })
    const transport = createRequire(realpathSync(createRequire(import.meta.url).resolve('axios')))(
      'follow-redirects',
    ).http
    expect(ours(await failure(api.get('', { transport })))).toMatchObject({ phase: 'attempt' })
  })

  test('an upload slowed by maxRate outlasts the default attemptMs', async ({ setUp }) => {
    const { api } = await setUp(kind, [200], { clock: fastClock(8), retry: false, timeout: { connectMs: false } })
    expect((await api.put('', Buffer.alloc(30_000), { maxRate: [10_000], maxRedirects: 0 })).status).toBe(200)
  })

  test.for(['a form', 'a custom transport'])(
    'a slow source is not the server’s fault, in %s',
    async (how, { setUp }) => {
      const { server, api } = await setUp(kind, [200], { clock: fastClock(8) })
      const source = new PassThrough()
      source.write('early, ')
      setTimeout(() => source.end('late'), 2_500)
      await (how === 'a form' ? api.putForm('', { source }) : api.put('', source, { transport: http }))
      expect(String(server.requests[0].body)).toContain('early, late')
    },
  )

  test('a form whose upload has ended is cut if no answer comes', async ({ setUp }) => {
    const { api } = await setUp(kind, [{ fault: 'hang' }], { clock: fastClock(20) })
    const failed = failure(api.putForm('', { source: new PassThrough().end('all') }))
    expect(ours(await failed)).toMatchObject({ phase: 'attempt' })
  })

  test('an empty form stays empty', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [200])
    await api.postForm('', {})
    expect(server.requests[0].body).toHaveLength(0)
  })

  test('a redirect over a Unix socket keeps our headers', async ({ setUp, onTestFinished }) => {
    const seen: unknown[] = []
    const socketPath = join(tmpdir(), `forbear-${randomUUID()}.sock`)
    const server = http.createServer(({ url, headers }, response) => {
      seen.push(headers.authorization)
      response.writeHead(url === '/a' ? 307 : 200, { location: '/b', connection: 'close' }).end()
    })
    await once(server.listen(socketPath), 'listening')
    onTestFinished(() => void server.close())
    const { api } = await setUp(kind, [200], { beforeAttempt: ({ headers }) => void (headers.authorization = 'token') })
    await api.get('http://service.test/a', { socketPath })
    expect(seen).toEqual(['token', 'token'])
  })
})

test('a stream from the fetch adapter can be read into the caller’s own buffers', async ({ setUp }) => {
  const { api } = await setUp(clientNamed('axios fetch'), [503, { body: 'ok' }])
  const reader = (await api.get('', { responseType: 'stream' })).data.getReader({ mode: 'byob' })
  expect(String(Buffer.from((await reader.read(new Uint8Array(8))).value))).toBe('ok')
  expect((await reader.read(new Uint8Array(8))).done).toBe(true)
})

test.for(['Load failed', 'network error', 'Error in input stream'])(
  'a browser’s bare TypeError “%s” is a network failure, and retried',
  async (message, { setUp }) => {
    const { api } = await setUp(clientNamed('axios fetch'), [200])
    const cause = new TypeError(message)
    const adapter = vi.fn((config) => Promise.reject(axios.AxiosError.from(cause, undefined, config)))
    await failure(api.get('', { adapter }))
    expect(adapter).toHaveBeenCalledTimes(3)
  },
)

test('any other TypeError is a mistake, and not retried', async ({ setUp }) => {
  const { api } = await setUp(clientNamed('axios fetch'), [200])
  const adapter = vi.fn(() => Promise.reject(new TypeError('network is not a function')))
  await failure(api.get('', { adapter }))
  expect(adapter).toHaveBeenCalledOnce()
})

test.skipIf(isAxios17)(
  'a tunnel that the proxy closes unanswered is tried again, for a write too',
  async ({ serve, listen, connect }) => {
    const server = await serve([201])
    let tunnels = 0
    const proxy = net.createServer((socket) => socket.once('data', () => (tunnels++, socket.end())))
    const { instance } = connect(clientNamed('axios http'), createPolicy({ timeout: { connectMs: LIMIT_MS } }))
    const config = { proxy: { protocol: 'http', host: '127.0.0.1', port: await listen(proxy) } }
    const error = await failure(instance.post(server.url.replace('http:', 'https:'), 'charge', config))
    expect(outcomeOf(error)).toMatchObject({ attempts: 3, outcomeUnknown: false })
    expect(tunnels).toBe(3)
  },
)

test('an abort settles the call even if the user’s fetch ignores it', async ({ setUp }) => {
  const { api } = await setUp(clientNamed('axios fetch'), [{ fault: 'hang' }])
  const env = { fetch: () => new Promise(() => {}) }
  const error = await failure(api.post('', 'charge', { env, signal: AbortSignal.timeout(300) }))
  expect([error.code, outcomeOf(error)?.stopReason]).toEqual(['ERR_CANCELED', 'aborted'])
})

test('a fault in Node’s fetch is not taken for a browser’s network failure', async ({ setUp }) => {
  const { api } = await setUp(clientNamed('axios fetch'), [200])
  const dispatch = vi.fn(() => {
    throw new TypeError('a mistake')
  })
  await failure(api.get('', { fetchOptions: { dispatcher: { dispatch } } }))
  expect(dispatch).toHaveBeenCalledOnce()
})

test.skipIf(isAxios17)('a redirect that env.fetch hides does not make a write repeatable', async ({ setUp }) => {
  const script = [{ status: 303, headers: { location: '/receipt' } }, 429, 201]
  const { server, api } = await setUp(clientNamed('axios fetch'), script, { retry: { refusedStatuses: [429] } })
  const env = { fetch: (...args: Parameters<typeof fetch>) => fetch(...args) }
  expect((await failure(api.post('', 'charge', { env }))).response.status).toBe(429)
  expect(server.requests.map(({ method }) => method)).toEqual(['POST', 'GET'])
})
