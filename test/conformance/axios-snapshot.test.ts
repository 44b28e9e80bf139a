// Every attempt sends what the caller gave at the moment of the call, whatever becomes of their objects afterwards.
import { createPolicy } from '@forbear/core'
import axios from 'axios'
import { describe, expect, vi } from 'vitest'
import { eachAdapter, test } from './axios-scene.js'
import { clientNamed, failure, shapeOf } from './harness.js'

class Page {
  number = 1
}

class Login {
  #password = 'first'
  username = 'user'
  get password() {
    return this.#password
  }
  change() {
    this.#password = 'second'
  }
}

/** A call's config, what a request interceptor then assigns to it, and how the caller goes on to reuse their objects. */
type Reuse = (origin: string) => { config?: object; assigned?: object; change(config: any): unknown }

const multipart = { 'content-type': 'multipart/form-data; boundary=a-boundary-of-my-own' }

const reuses: Record<string, Reuse> = {
  URLSearchParams(_, params = new URLSearchParams('user=a')) {
    return { config: { params }, change: () => params.set('user', 'b') }
  },
  'a Date in params'(_, since = new Date(0)) {
    return { config: { params: { since } }, change: () => since.setTime(1e12) }
  },
  'an object in a list in params'(_, filter = { user: 'a' }) {
    return { config: { params: { filters: [filter] } }, change: () => (filter.user = 'b') }
  },
  'params that are an instance of a class'(_, params = new Page()) {
    return { config: { params }, change: () => params.number++ }
  },
  'state that a serializer reads'(_, state = { user: 'a' }) {
    return { config: { params: {}, paramsSerializer: () => `user=${state.user}` }, change: () => (state.user = 'b') }
  },
  'params from an interceptor'(_, params = { user: 'a' }) {
    return { assigned: { params }, change: () => (params.user = 'b') }
  },
  'headers from an interceptor'(_, headers = new axios.AxiosHeaders({ authorization: 'a' })) {
    return { assigned: { headers }, change: () => headers.set('authorization', 'b') }
  },
  'a header’s list of values'(_, headers = new axios.AxiosHeaders({ 'x-user': ['a'] })) {
    return { assigned: { headers }, change: () => headers['x-user'].push('b') }
  },
  'auth from an interceptor'(_, auth = { username: 'a', password: 'a' }) {
    return { assigned: { auth }, change: () => (auth.username = 'b') }
  },
  'auth that is an instance of a class'(_, auth = new Login()) {
    return { config: { auth }, change: () => auth.change() }
  },
  'a URL object'(origin, url = new URL('/a', origin)) {
    return { config: { url, baseURL: '' }, change: () => (url.pathname = '/b') }
  },
  'the config that an interceptor kept': () => ({
    change: (config) => Object.assign(config, { method: 'post', url: 'charge' }),
  }),
  'fetchOptions from an interceptor'(_, fetchOptions = { cache: 'default' }) {
    return { assigned: { fetchOptions }, change: () => (fetchOptions.cache = 'no-store') }
  },
  'a Buffer'(_, data = Buffer.from('first')) {
    return { config: { method: 'put', data }, change: () => data.fill('x') }
  },
  'a typed array'(_, data = new Uint8Array([65, 66])) {
    return { config: { method: 'put', data }, change: () => data.fill(67) }
  },
  'a form'(_, data = new FormData()) {
    data.set('user', 'a')
    return { config: { method: 'put', data, headers: multipart }, change: () => data.set('user', 'b') }
  },
}

/** Each sets the policy up so that some attempt is made after the caller's objects have changed. */
const delays = {
  'a retry': { script: [503, 200], options: {}, attempts: 2 },
  'a first attempt that a hook delayed': { script: [200], options: { beforeAttempt: async () => {} }, attempts: 1 },
}

/** Under fetch, axios 1.7 picks a form's boundary itself. */
const seen = ({ method, path, headers, body }) => ({
  method,
  path,
  user: [headers.authorization, headers['x-user'], headers['cache-control']],
  body: String(body).replace(/-+formdata[\w-]+/g, ''),
})

eachAdapter((kind) => {
  describe.for(Object.keys(delays))('%s', (delay) => {
    const { script, options, attempts } = delays[delay]
    test.for(Object.keys(reuses))('is not affected by a change to %s', async (name, { serve, connect }) => {
      async function call(policy, script) {
        const server = await serve(script)
        const { instance } = connect(kind, policy)
        const { config, assigned, change } = reuses[name](server.url)
        let kept
        instance.interceptors.request.use((given) => (kept = Object.assign(given, assigned)), null, {
          synchronous: true,
        })
        const pending = instance({ baseURL: server.url, url: '/', ...config })
        if (policy) change(kept)
        const result = await pending.then(({ status }) => status, shapeOf)
        return { result, requests: server.requests.map(seen) }
      }
      const bare = await call(null, [200])
      const attached = await call(createPolicy(options), script)
      expect(attached).toEqual({ ...bare, requests: Array(attempts).fill(bare.requests).flat() })
    })
  })

  test('a serializer runs once a call', async ({ setUp }) => {
    const { api } = await setUp(kind, [503, 200])
    const paramsSerializer = vi.fn(() => 'a=1')
    const { config } = await api.get('', { params: { a: 1 }, paramsSerializer })
    expect(paramsSerializer).toHaveBeenCalledOnce()
    expect(config.paramsSerializer.serialize).toBe(paramsSerializer)
  })

  test('a serializer that throws gives the bare client’s error', async ({ setUp, connect }) => {
    const { server, api } = await setUp(kind, [200])
    const paramsSerializer = () => {
      throw new RangeError('no such page')
    }
    const call = (instance) => failure(instance.get(server.url, { params: {}, paramsSerializer }))
    expect(shapeOf(await call(api))).toEqual(shapeOf(await call(connect(kind, null).instance)))
  })

  test('a hook is shown the URL that is sent, though the instance’s defaults have changed', async ({ setUp }) => {
    const urls: string[] = []
    const { server, api } = await setUp(kind, [503, 200], {
      beforeAttempt: ({ request }) => void urls.push(request.url),
    })
    const pending = api.get('items')
    api.defaults.params = { user: 'b' }
    await pending
    expect(urls).toEqual(server.requests.map(({ path }) => server.url + path))
  })
})

test('a retry goes through the proxy that the call named', async ({ setUp, proxy, refusing }) => {
  const { api } = await setUp(clientNamed('axios http'), [503, 200])
  const { url, requests } = await proxy()
  const address = new URL(url)
  const pending = api.get('', { proxy: address })
  address.port = new URL(refusing).port
  await pending
  expect(requests).toHaveLength(2)
})

test('a custom adapter is given the same params and data on every attempt, in their own shape', async ({ setUp }) => {
  const { api } = await setUp(clientNamed('axios http'), [200])
  const given: unknown[] = []
  const adapter = async (config) => ({
    status: given.push(structuredClone([config.params, config.data])) > 1 ? 200 : 503,
    config,
  })
  const [filter, line] = [{ since: new Date(0) }, { item: 'a' }]
  const pending = api.put('', { lines: [line] }, { adapter, params: { filters: [filter] }, transformRequest: [] })
  filter.since.setTime(1)
  line.item = 'b'
  await pending
  expect(given).toEqual(Array(2).fill([{ filters: [{ since: new Date(0) }] }, { lines: [{ item: 'a' }] }]))
})

test('a relative URL is resolved against the page that made the call', async ({ setUp, onTestFinished }) => {
  const { server, api } = await setUp(clientNamed('axios fetch'), [503, 200])
  const location = { href: `${server.url}/users/a/profile` }
  vi.stubGlobal('location', location)
  onTestFinished(() => void vi.unstubAllGlobals())
  const pending = api.put('avatar', 'image', { baseURL: '' })
  location.href = `${server.url}/users/b/profile`
  await pending
  expect(server.requests.map(({ path }) => path)).toEqual(['/users/a/avatar', '/users/a/avatar'])
})

const plays = {
  'a retry': [{ backoff: { baseMs: 1 } }, {}, 2],
  'an observed call': [{ observeOnly: true }, {}, 1],
  'a call that bypasses forbear': [{}, { forbear: false }, 1],
} as const

test.for(Object.keys(plays))('%s keeps an option that an interceptor hid from logs', async (name, { setUp }) => {
  const [options, config, requests] = plays[name]
  const { server, api } = await setUp(clientNamed('axios http'), [503, 200], options)
  const hidden = { value: { username: 'a', password: 'b' }, writable: true, configurable: true }
  api.interceptors.request.use((given) => Object.defineProperty(given, 'auth', hidden))
  await api.get('', { ...config, validateStatus: null })
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(Array(requests).fill('Basic YTpi'))
})
