// Libraries over `interceptHttp`, with and without an adapter of their own.
import http from 'node:http'
import { Readable } from 'node:stream'
import { addAxiosInterceptor } from '@forbear/axios'
import type { Policy } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import { gotHooks } from '@forbear/got'
import axios from 'axios'
import NpmFormData from 'form-data'
import got from 'got'
import nodeFetch from 'node-fetch'
import superagent from 'superagent'
import { describe, expect } from 'vitest'
import { failure, keysAt, ours, until } from './harness.js'
import { bodiesAt, responseTo, test } from './http-scene.js'

type Send = (url: string, method: string, body?: string) => Promise<string>

const libraries: Record<string, Send> = {
  'node-fetch': async (url, method, body) => (await nodeFetch(url, { method, body })).text(),
  superagent: async (url, method, body) =>
    (
      await superagent(method, url)
        .ok(() => true)
        .buffer()
        .send(body)
    ).text,
  axios: async (url, method, data) => (await axios({ url, method, data, proxy: false, validateStatus: null })).data,
  got: async (url, method, body) =>
    (await got(url, { method: method as never, body, retry: { limit: 0 }, throwHttpErrors: false })).body,
}
const text = { 'content-type': 'text/plain' }
const redirectTo = (location: string) => ({ status: 307, headers: { location } })
/** got says who it is, and is then left to its own retries. */
const insisting = { retry: { maxAttempts: 3 }, outerLayer: false }

describe.for(Object.entries(libraries))('%s with no adapter', ([, send]) => {
  test('recovers from a reset and a 503, with the same body', async ({ intercept }) => {
    const { url, server } = await intercept([{ fault: 'reset' }, 503, { headers: text, body: 'ok' }], insisting)
    expect(await send(url, 'PUT', 'state')).toBe('ok')
    expect(bodiesAt(server)).toEqual(['state', 'state', 'state'])
  })

  test('sends a failed write once, and reads its answer', async ({ intercept }) => {
    const { url, server } = await intercept([{ status: 503, headers: text, body: 'busy' }], insisting)
    expect([await send(url, 'POST', 'charge'), server.requests.length]).toEqual(['busy', 1])
  })

  test('makes a call of each hop, and carries none of our headers to the next', async ({ intercept, serve }) => {
    const other = await serve([503, { headers: text, body: 'ok' }])
    const beforeAttempt = ({ request, headers }) => void (request.origin !== other.url && (headers.secret = 'ours'))
    const { url, server, events } = await intercept([redirectTo(other.url)], { ...insisting, beforeAttempt })
    expect(await send(url, 'GET')).toBe('ok')
    expect([keysAt(server, 'secret'), keysAt(other, 'secret')]).toEqual([['ours'], [undefined, undefined]])
    await until(() => events.ends.length === 2)
  })

  test('rejects when our limit cuts the body', async ({ intercept }) => {
    const { url } = await intercept([{ fault: 'stall', headers: text, body: 'half of it' }], {
      timeout: { idleMs: 100 },
    })
    await expect(send(url, 'GET')).rejects.toThrow(/idleMs/)
  })
})

test('node-fetch does not take the end of a failed attempt’s socket for a cut in its download', async ({
  intercept,
  listen,
}) => {
  await intercept([200])
  const sockets: http.IncomingMessage['socket'][] = []
  const server = http.createServer(({ socket }, response) => {
    if (sockets.push(socket) === 1) return void response.writeHead(503, { 'content-length': 0 }).end()
    response.write('one ')
    setTimeout(() => sockets[0] !== socket && sockets[0].destroy(), 20)
    setTimeout(() => response.end('two'), 60)
  })
  expect(await (await nodeFetch(`http://127.0.0.1:${await listen(server)}`)).text()).toBe('one two')
})

describe('a request beneath an adapter belongs to that adapter', () => {
  const viaGot = (options: object) => (policy: Policy, url: string) =>
    got.extend(gotHooks(policy))(url, { throwHttpErrors: false, ...options })
  const viaAxios = (config: () => object) => (policy: Policy, url: string) => {
    const instance = axios.create({ proxy: false, validateStatus: null })
    addAxiosInterceptor(instance, policy)
    return instance({ url, ...config() })
  }
  const layers: Record<string, (policy: Policy, url: string) => Promise<unknown>> = {
    got: viaGot({}),
    'got with a cache': viaGot({ cache: new Map() }),
    'got with its own request function': viaGot({
      request: async (url, options) => responseTo(http.get(url, options)),
    }),
    axios: viaAxios(() => ({})),
    'axios with its own transport': viaAxios(() => ({ transport: http })),
    'wrapFetch over node-fetch': async (policy, url) =>
      (await wrapFetch(nodeFetch as never as typeof fetch, policy)(url)).text(),
  }

  test.for(Object.entries(layers))('%s makes three attempts and one call', async ([, send], { intercept }) => {
    const { url, server, policy, events } = await intercept([503], insisting)
    await send(policy, url)
    expect([server.requests.length, (await events.end()).attempts]).toEqual([3, 3])
  })

  test.for(['got', 'axios', 'wrapFetch over node-fetch'])(
    '%s owns the hop after a redirect too',
    async (name, { intercept, serve }) => {
      const other = await serve([503])
      const { url, policy, events } = await intercept([redirectTo(other.url)], insisting)
      await layers[name](policy, url)
      expect([other.requests.length, (await events.end()).attempts]).toEqual([3, 3])
    },
  )

  test('so does a form that axios measures first', async ({ intercept }) => {
    const { url, server, policy, events } = await intercept([503])
    const data = new NpmFormData()
    data.append('file', Readable.from(['content']), { knownLength: 7 })
    await viaAxios(() => ({ method: 'PUT', data }))(policy, url)
    expect([server.requests.length, (await events.end()).attempts]).toEqual([1, 1])
  })

  test('so does a hedge of got’s', async ({ intercept }) => {
    const { url, policy, events } = await intercept([{ fault: 'hang' }, 200], { ...insisting, hedge: { delayMs: 50 } })
    await layers.got(policy, url)
    expect([events.attempts.length, (await events.end()).attempts]).toEqual([2, 2])
  })

  test.for(
    Object.entries({
      got: viaGot({ context: { forbear: false }, retry: { limit: 0 } }),
      axios: viaAxios(() => ({ forbear: false })),
    }),
  )('`forbear: false` in %s goes round both layers', async ([, send], { intercept }) => {
    const { url, server, policy, events } = await intercept([503], insisting)
    await send(policy, url)
    expect([server.requests.length, events.all]).toEqual([1, []])
  })
})

test('an axios with no adapter keeps our timeout as its error’s cause', async ({ intercept }) => {
  const { url } = await intercept([{ fault: 'hang' }], { timeout: { attemptMs: 100 }, retry: false })
  expect(ours(await failure(libraries.axios(url, 'GET')))).toMatchObject({ code: 'FORBEAR_TIMEOUT' })
})
