// A write's answer is lost, its retry meets a 401, and an interceptor sends `error.config` again with a new token.
import { outcomeOf } from '@forbear/core'
import { expect } from 'vitest'
import { eachAdapter, test } from './axios-scene.js'
import { clientNamed, failure, keysAt } from './harness.js'

const lostThenRejected = [{ fault: 'reset' }, 401, 201]
const keyed = { idempotencyKey: true }
const key = expect.any(String)

function formOf(amount: string) {
  const form = new FormData()
  form.set('amount', amount)
  form.set('receipt', new Blob(['scan']), 'receipt.png')
  return form
}

const bodies = {
  JSON: () => ({ amount: 5 }),
  nothing: () => undefined,
  URLSearchParams: () => new URLSearchParams('amount=5'),
  'a Buffer': () => Buffer.from('five'),
  'a typed array': () => new Uint8Array([5]),
  'a Blob': () => new Blob(['five']),
  'a form': () => formOf('5'),
}

const otherRequests: Record<string, [body: () => unknown, change: (config: any) => object]> = {
  method: [bodies.JSON, (config) => ({ ...config, method: 'patch' })],
  path: [bodies.JSON, (config) => ({ ...config, url: 'refund' })],
  baseURL: [bodies.JSON, (config) => ({ ...config, baseURL: `${config.baseURL}/v2` })],
  query: [bodies.JSON, (config) => Object.assign(config, { params: { account: 'b' } })],
  body: [bodies.JSON, (config) => Object.assign(config, { data: { amount: 6 } })],
  Blob: [bodies['a Blob'], (config) => ({ ...config, data: new Blob(['nine']) })],
  'content in the same Buffer': [bodies['a Buffer'], (config) => (config.data.fill('x'), config)],
  'content in the same long Buffer': [
    () => Buffer.alloc(2 << 20),
    (config) => (config.data.fill('x', 1 << 20), config),
  ],
  'field in the same form': [bodies['a form'], (config) => (config.data.set('amount', '6'), config)],
}

eachAdapter((kind) => {
  test.for(Object.keys(bodies))('a resend of %s has the same key and the same bytes', async (name, { setUp }) => {
    const { server, api } = await setUp(kind, lostThenRejected, keyed)
    api.interceptors.response.use(undefined, ({ config }) => {
      config.headers.authorization = 'fresh'
      return api(config)
    })
    expect(outcomeOf(await api.post('charge', bodies[name]()))).toMatchObject({ outcomeUnknown: false })
    const [first, , resent] = server.requests
    expect([first.headers['idempotency-key'], resent.headers.authorization]).toEqual([key, 'fresh'])
    expect(resent).toMatchObject({ headers: first.headers, body: first.body })
  })

  test('the key survives a spread, and a second 401', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [{ fault: 'reset' }, 401, 401, 201], keyed)
    api.interceptors.response.use(undefined, ({ config }) => api.request({ ...config, headers: { ...config.headers } }))
    await api.post('charge', { amount: 5 })
    expect([...new Set(keysAt(server))]).toEqual([key])
  })

  test('the key survives a resend through an instance without forbear', async ({ setUp, connect }) => {
    const { server, api } = await setUp(kind, lostThenRejected, keyed)
    const { config } = await failure(api.post('charge', { amount: 5 }))
    await connect(kind, null).instance(config)
    expect([...new Set(keysAt(server))]).toEqual([key])
  })

  test('another request through an instance without forbear is left alone', async ({ setUp, connect }) => {
    const { server, api } = await setUp(kind, [{ fault: 'reset' }, 401, 503], keyed)
    const { config } = await failure(api.post('charge', { amount: 5 }))
    await failure(connect(kind, null).instance({ ...config, url: 'refund' }))
    expect(keysAt(server)).toEqual([key, key, undefined])
  })

  test('a resend that fails is still in doubt', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [{ fault: 'reset' }, 401], keyed)
    const { config } = await api.post('charge', { amount: 5 }, { validateStatus: null })
    expect(outcomeOf(await api(config))).toMatchObject({ outcomeUnknown: true, idempotencyKey: keysAt(server)[0] })
  })

  test('a resend after a timeout has the same key', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [{ fault: 'hang' }, 201], { ...keyed, retry: false })
    const { config } = await failure(api.post('charge', { amount: 5 }, { timeout: 1_000 }))
    await api({ ...config, timeout: 0 })
    expect([...new Set(keysAt(server))]).toEqual([key])
  })

  test.for(Object.keys(otherRequests))('a resend with another %s gets another key', async (name, { setUp }) => {
    const [body, change] = otherRequests[name]
    const { server, api } = await setUp(kind, lostThenRejected, keyed)
    await api(change((await failure(api.post('charge', body()))).config))
    expect([...new Set(keysAt(server))]).toEqual([key, key])
  })

  test('a key that the caller sets on the resend wins', async ({ setUp }) => {
    const { server, api } = await setUp(kind, lostThenRejected, keyed)
    const { config } = await failure(api.post('charge', { amount: 5 }))
    await api({ ...config, headers: { ...config.headers, 'idempotency-key': 'mine' } })
    expect(keysAt(server)[2]).toBe('mine')
  })

  test('a write that was plainly rejected leaves nothing in its config', async ({ setUp }) => {
    const { server, api } = await setUp(kind, [401, 201], keyed)
    const { config } = await failure(api.post('charge', { amount: 5 }))
    expect(config.adapter).toBe(api.defaults.adapter)
    await api(config)
    expect([...new Set(keysAt(server))]).toEqual([key, key])
  })

  test('the config of a resend that succeeded makes a new write', async ({ setUp }) => {
    const { server, api } = await setUp(kind, lostThenRejected, keyed)
    const { config } = await api((await failure(api.post('charge', { amount: 5 }))).config)
    await api(config)
    const [first] = keysAt(server)
    expect(keysAt(server).map((each) => each === first)).toEqual([true, true, true, false])
  })
})

test('a resend of postForm has the same key', async ({ setUp }) => {
  const { server, api } = await setUp(clientNamed('axios http'), lostThenRejected, keyed)
  await api((await failure(api.postForm('charge', { amount: 5 }))).config)
  expect([...new Set(keysAt(server))]).toEqual([key])
})
