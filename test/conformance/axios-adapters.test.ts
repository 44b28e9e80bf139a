// Whatever stands between forbear and the wire: another copy of axios, an adapter that wraps axios's, or a transport.
import { getEventListeners } from 'node:events'
import { realpathSync } from 'node:fs'
import http from 'node:http'
import { createRequire } from 'node:module'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { inspect } from 'node:util'
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy } from '@forbear/core'
import axios from 'axios'
import axios17 from 'axios17'
import { describe, expect, vi } from 'vitest'
import { eachAdapter, isAxios17, test } from './axios-scene.js'
import { clientNamed, failure, keysAt, shapeOf, until } from './harness.js'

const require = createRequire(import.meta.url)
const backoff = { baseMs: 1 }

/** Gives the origin of `server`, and no other, a credential in a header that no client knows to be one. */
const keyFor = (server) =>
  createPolicy({ routes: [{ match: { origin: server.url }, auth: { header: 'x-key', credential: () => 'secret' } }] })

const copies: Record<string, any> = { 'the ES module': axios, CommonJS: require('axios'), 'another version': axios17 }

test.for(Object.keys(copies))('an instance of %s gets errors of its own class', async (name, { serve }) => {
  const server = await serve([503, 404, 503, 404])
  const api = copies[name].create({ proxy: false })
  addAxiosInterceptor(api, createPolicy({ backoff }))
  // The second call is made once forbear has had time to find the module.
  for (const requests of [2, 4]) {
    expect(await failure(api.get(server.url))).toBeInstanceOf(copies[name].AxiosError)
    expect(server.requests).toHaveLength(requests)
  }
})

test.for(['the ES module', 'CommonJS'])(
  'an instance of %s is not dispatched a second time',
  async (name, { serve, onTestFinished }) => {
    const server = await serve([200])
    const api = copies[name].create({ proxy: false })
    addAxiosInterceptor(api, createPolicy())
    const dispatch = vi.spyOn(copies[name].Axios.prototype, '_request')
    onTestFinished(() => dispatch.mockRestore())
    await until(async () => {
      dispatch.mockClear()
      await api.get(server.url)
      return dispatch.mock.calls.length === 1
    })
    expect(dispatch).toHaveBeenCalledOnce()
  },
)

eachAdapter((kind) => {
  test('the config holds nothing of forbear’s, while the call runs or afterwards', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [200])
    const fieldsOf = (config) => ({ ...config, adapter: undefined, headers: { ...config.headers } })
    for (const own of [{}, { signal: new AbortController().signal, beforeRedirect() {} }]) {
      const seen: any[] = []
      function transformRequest(this: unknown, data, headers) {
        headers.setContentType('text/plain')
        seen.push(this, fieldsOf(this))
        return data
      }
      const pending = api.put('', 'short', { ...own, transformRequest })
      const [config, given] = seen
      expect(fieldsOf(config)).toStrictEqual(given)
      expect(fieldsOf((await pending).config)).toStrictEqual(given)
      await api({ ...config, data: 'much longer' })
      expect(String(server.requests.at(-1).body)).toBe('much longer')
    }
  })

  test('a call with no URL fails as it does bare', async ({ connect }) => {
    const call = async (policy) => shapeOf(await failure(connect(kind, policy).instance({})))
    expect(await call(createPolicy())).toEqual(await call(null))
  })

  test('an adapter around forbear’s may pass it plain headers', async ({ serve, connect }) => {
    const server = await serve([503, 201])
    const { instance } = connect(kind, null)
    instance.interceptors.request.use((config) => {
      const inner = axios.getAdapter(config.adapter)
      return { ...config, adapter: (given) => inner({ ...given, headers: { ...given.headers, 'x-signed': 'yes' } }) }
    })
    addAxiosInterceptor(instance, createPolicy({ backoff, idempotencyKey: true }))
    const form = new FormData()
    form.set('item', 'a')
    expect((await instance.post(server.url, form)).status).toBe(201)
    expect(server.requests).toMatchObject(Array(2).fill({ headers: { 'x-signed': 'yes' } }))
    expect(keysAt(server)).toEqual([expect.any(String), keysAt(server)[0]])
  })

  test('a credential goes only to its origin, whether or not axios knows allowAbsoluteUrls', async ({
    serve,
    connect,
  }) => {
    const [home, other] = [await serve([200]), await serve([200])]
    await connect(kind, keyFor(home)).instance.get(other.url, { baseURL: home.url, allowAbsoluteUrls: false })
    expect([keysAt(home, 'x-key'), keysAt(other, 'x-key')]).toEqual(isAxios17 ? [[], [undefined]] : [['secret'], []])
  })
})

test('the fetch adapter ignores socketPath, and a write keeps its key', async ({ setUp }) => {
  const { server, api } = await setUp(clientNamed('axios fetch'), [503, 201], { backoff, idempotencyKey: true })
  await api.post('', 'charge', { socketPath: '/unused.sock' })
  expect(keysAt(server)).toEqual([expect.any(String), keysAt(server)[0]])
})

const followers = {
  'an adapter that wraps the http adapter': { adapter: (config) => axios.getAdapter('http')(config) },
  'an adapter that wraps the fetch adapter': { adapter: (config) => axios.getAdapter('fetch')(config) },
  'a transport that follows redirects': {
    transport: createRequire(realpathSync(require.resolve('axios')))('follow-redirects').http,
  },
}

describe.concurrent.for(Object.keys(followers))('under %s', (name) => {
  const kind = clientNamed('axios http')

  // A custom adapter may have a `fetch` or a dispatcher of its own, so forbear cannot put one beneath it.
  test.skipIf(name.includes('fetch'))(
    'a credential follows a redirect only within its origin',
    async ({ serve, connect }) => {
      const other = await serve([200])
      const home = await serve(['/next', other.url].map((location) => ({ status: 302, headers: { location } })))
      await connect(kind, keyFor(home)).instance.get(home.url, followers[name])
      expect([keysAt(home, 'x-key'), keysAt(other, 'x-key')]).toEqual([['secret', 'secret'], [undefined]])
    },
  )

  test('a write that was redirected is not repeated', async ({ setUp }) => {
    const script = [{ status: 303, headers: { location: '/receipt' } }, 429, 201]
    const { server, api } = await setUp(kind, script, { backoff, retry: { refusedStatuses: [429] } })
    await api.post('', 'charge', { ...followers[name], validateStatus: null })
    expect(server.requests.map(({ method }) => method)).toEqual(['POST', 'GET'])
  })
})

test('a custom adapter is given its own kind of transport as it is', async ({ connect }) => {
  const transport = new Map([['queue', 'orders']])
  const adapter = async (config) => ({ status: 200, data: config.transport, config })
  const { instance } = connect(clientNamed('axios http'), createPolicy())
  expect((await instance.get('/', { adapter, transport })).data).toBe(transport)
})

test.for(['user:password@127.0.0.1', 'data:,body'])('an event has no path for %s', async (url, { connect }) => {
  const policy = createPolicy()
  const paths: unknown[] = []
  policy.on('call:end', ({ path }) => paths.push(path))
  await Promise.allSettled([connect(clientNamed('axios http'), policy).instance.get(url)])
  expect(paths).toEqual([''])
})

test.for([{}, { observeOnly: true }])(
  'a custom adapter may ask its config what it has, under %o',
  async (options, { connect }) => {
    const adapter = async (config) => {
      const data = [config.hasOwnProperty('url'), Object.keys(config).includes('hasOwnProperty')]
      return { status: 200, data, config }
    }
    const { instance } = connect(clientNamed('axios http'), createPolicy(options))
    expect((await instance.get('/', { adapter })).data).toEqual([true, false])
  },
)

test('an error in a streamed body names the caller’s config, and shows no credential', async ({ listen, connect }) => {
  const port = await listen(http.createServer((_, response) => response.write('start')))
  const server = { url: `http://127.0.0.1:${port}` }
  const controller = new AbortController()
  const { instance } = connect(clientNamed('axios http'), keyFor(server))
  const { data, config } = await instance.get(server.url, { responseType: 'stream', signal: controller.signal })
  const failed = failure(text(data))
  controller.abort()
  const error = await failed
  // Any deeper, the caller's own agent leads to the requests on its sockets.
  expect(inspect(error, { depth: 3 })).not.toMatch(/\bsecret\b/)
  expect(error.config).toBe(config)
})

eachAdapter((kind) => {
  /** The caller's own agent or dispatcher would lead to the requests on its sockets. */
  function streaming({ instance }) {
    for (const name of ['httpAgent', 'httpsAgent', 'fetchOptions']) delete instance.defaults[name]
    instance.defaults.responseType = 'stream'
    return instance
  }
  function expectNoCredential(error) {
    expect(inspect(error, { depth: 10 })).not.toMatch(/\bsecret\b/)
    expect(JSON.stringify(error)).not.toMatch(/\bsecret\b/)
  }

  test.skipIf(isAxios17)('a stream that passes maxContentLength shows no credential', async ({ listen, connect }) => {
    const port = await listen(http.createServer((_, response) => response.write('too long')))
    const server = { url: `http://127.0.0.1:${port}` }
    const { data, config } = await streaming(connect(kind, keyFor(server))).get(server.url, { maxContentLength: 2 })
    const error = await failure(text(data))
    expect(error.message).toMatch(/maxContentLength/)
    expectNoCredential(error)
    expect(error.config).toBe(config)
  })

  test.for([404, 503])('the stream in the error for a %i shows no credential', async (status, { serve, connect }) => {
    const server = await serve([{ status, body: 'no' }])
    const error = await failure(streaming(connect(kind, keyFor(server))).get(server.url, { forbear: { backoff } }))
    expectNoCredential(error)
    expect(await text(error.response.data)).toBe('no')
  })
})

test.for([
  { by: 'signal', adapter: 'http' },
  { by: 'cancelToken', adapter: 'http' },
  { by: 'signal', adapter: (config) => axios.getAdapter('http')(config) },
])(
  'a $by ends an unread stream that has all arrived, and frees its connection, with the adapter $adapter',
  async ({ by, adapter }, { serve, connect }) => {
    async function abortLate(policy) {
      const server = await serve([{ body: 'unread' }])
      const { instance } = connect(clientNamed('axios http'), policy, { connections: 1 })
      const [controller, source] = [new AbortController(), axios.CancelToken.source()]
      const cancelling = by === 'signal' ? { signal: controller.signal } : { cancelToken: source.token }
      const { data } = await instance.get(server.url, { responseType: 'stream', adapter, ...cancelling })
      await until(() => data.complete)
      const errors: string[] = []
      data.on('error', (error) => errors.push(`${error.code} ${error.message}`))
      controller.abort()
      source.cancel('enough')
      await until(() => data.destroyed)
      return [errors, (await instance.get(server.url)).data]
    }
    expect(await abortLate(createPolicy())).toEqual(await abortLate(null))
  },
)

test('a signal has no listener left once a stream that had all arrived is read', async ({ serve, connect }) => {
  const server = await serve([{ body: 'unread' }])
  const { instance } = connect(clientNamed('axios http'), createPolicy())
  const { signal } = new AbortController()
  const { data } = await instance.get(server.url, { responseType: 'stream', signal })
  await until(() => data.complete)
  expect(await text(data)).toBe('unread')
  await until(() => getEventListeners(signal, 'abort').length === 0)
})

test('the unread stream of a rejected status leaves no listener on a signal', async ({ serve, connect }) => {
  const server = await serve([{ status: 404, body: 'unread' }])
  const { instance } = connect(clientNamed('axios http'), createPolicy())
  const { signal } = new AbortController()
  const error = await instance.get(server.url, { responseType: 'stream', signal }).catch((thrown) => thrown)
  await until(() => error.response.data.complete)
  await until(() => getEventListeners(signal, 'abort').length === 0)
})

test('a custom adapter hears the caller’s reason for an abort that comes after the last byte', async ({ connect }) => {
  const { instance } = connect(clientNamed('axios http'), createPolicy())
  const [controller, data] = [new AbortController(), new Readable({ read() {} })]
  let signal
  const adapter = async (config) => ((signal = config.signal), { status: 200, headers: {}, config, data })
  await instance.get('http://127.0.0.1/', { responseType: 'stream', adapter, signal: controller.signal })
  data.push('unread')
  data.push(null)
  controller.abort('enough')
  expect(signal.reason).toBe('enough')
})
