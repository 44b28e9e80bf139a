import { AsyncLocalStorage } from 'node:async_hooks'
import http from 'node:http'
import https from 'node:https'
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy, type Policy } from '@forbear/core'
import { callStarterOf } from '@forbear/core/internal'
import { gotHooks } from '@forbear/got'
import { interceptHttpWith } from '@forbear/http/internal'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import axios from 'axios'
import NpmForm from 'form-data'
import got from 'got'
import { HttpProxyAgent } from 'http-proxy-agent'
import { HttpsProxyAgent } from 'https-proxy-agent'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { clientNamed, eachClient, failure, keysAt, LIMIT_MS, watch } from '../harness.js'
import { makeCertificate } from './certificate.js'
import { test } from './listeners.js'

const tls = makeCertificate()
const ca = tls.cert

/** Resolves with the status. With a body it is a POST. */
type Send = (url: string, body?: string) => Promise<number>

const methodFor = (body?: string) => (body ? 'POST' : 'GET')
const undiciAgent = (uri: string) => new undici.ProxyAgent({ uri, requestTls: { ca } })

/** The agent passes only a request's own TLS options on to the target. */
class TrustingProxyAgent extends HttpsProxyAgent<string> {
  override connect(request, options) {
    return super.connect(request, { ...options, ca, servername: 'service.test' })
  }
}

function viaAxios(policy: Policy, config: object): Send {
  const instance = axios.create({ ...config, validateStatus: null })
  addAxiosInterceptor(instance, policy)
  return async (url, data) => (await instance({ url, data, method: methodFor(data) })).status
}

async function viaNodeHttp(policy: Policy, url: string, body: string | undefined, native: object) {
  const client = clientNamed('node:http').create(policy)
  return (await client.request(url, { method: methodFor(body), body, native }).finally(() => client.close())).status
}

/** An axios inside a dependency, which has no adapter. Its tunnel is an agent that is no `http.Agent`. */
function viaHiddenAxios(policy: Policy, proxy: string): Send {
  const inside = new AsyncLocalStorage<true>()
  const instance = axios.create({ ...ownProxy(proxy), validateStatus: null })
  return async (url, data) => {
    const undo = interceptHttpWith(callStarterOf(policy), () => inside.getStore() === true)
    return (await inside.run(true, () => instance({ url, data, method: methodFor(data) })).finally(undo)).status
  }
}

const ownProxy = (proxy: string) => ({
  proxy: { protocol: 'http', host: '127.0.0.1', port: Number(new URL(proxy).port) },
  httpsAgent: new https.Agent({ ca, servername: 'service.test' }),
})

const setUps: Record<string, (proxy: string, policy: Policy) => Send> = {
  'undici with a ProxyAgent'(proxy, policy) {
    const dispatcher = undiciAgent(proxy).compose(undiciInterceptor(policy))
    return async (url, body) => {
      const response = await undici.request(url, { method: methodFor(body), body, dispatcher })
      await response.body.dump()
      return response.statusCode
    }
  },
  'fetch with a ProxyAgent'(proxy, policy) {
    const dispatcher = undiciDispatcher(undiciAgent(proxy), policy)
    return async (url, body) => (await undici.fetch(url, { method: methodFor(body), body, dispatcher })).status
  },
  'got with proxy agents'(proxy, policy) {
    const agent = { http: new HttpsProxyAgent(proxy), https: new TrustingProxyAgent(proxy) }
    const instance = got.extend({ agent, throwHttpErrors: false }, gotHooks(policy))
    return async (url, body) => (await instance(url, { method: methodFor(body), body })).statusCode
  },
  'node:http with proxy agents'(proxy, policy) {
    const agents = { 'http:': new HttpProxyAgent(proxy), 'https:': new TrustingProxyAgent(proxy) }
    return (url, body) => viaNodeHttp(policy, url, body, { agent: agents[new URL(url).protocol] })
  },
  'axios with proxy agents': (proxy, policy) =>
    viaAxios(policy, {
      proxy: false,
      httpAgent: new HttpsProxyAgent(proxy),
      httpsAgent: new TrustingProxyAgent(proxy),
    }),
  'axios with its proxy option': (proxy, policy) => viaAxios(policy, ownProxy(proxy)),
  'node:http beneath axios with its proxy option': (proxy, policy) => viaHiddenAxios(policy, proxy),
}

// Node's agents learnt to use a proxy in 24.5.
if (Number.parseInt(process.versions.node) >= 24) {
  setUps['node:http with Node’s own proxy support'] = (proxy, policy) => (url, body) => {
    const proxyEnv = { HTTP_PROXY: proxy, HTTPS_PROXY: proxy }
    const { Agent } = url.startsWith('https:') ? https : http
    return viaNodeHttp(policy, url, body, { agent: new Agent({ proxyEnv, ca, servername: 'service.test' } as object) })
  }
}

const cases = Object.keys(setUps)
  .flatMap((name) => (['http', 'https'] as const).map((scheme) => ({ name, scheme })))
  // axios 1.7 cannot tunnel by itself.
  .filter(({ name, scheme }) => !(axios.VERSION.startsWith('1.7.') && name.endsWith('option') && scheme === 'https'))

describe.concurrent.for(cases)('$name, to $scheme', ({ name, scheme }) => {
  const setUp = setUps[name]
  const serving = scheme === 'https' ? { tls } : {}

  test('a retry goes through the proxy too, and is charged to the target', async ({ serve, proxy }) => {
    const server = await serve([{ fault: 'reset' }, 503, 201], serving)
    const { url, requests } = await proxy()
    const policy = createPolicy({ idempotencyKey: true })
    expect(await setUp(url, policy)(server.url, 'charge')).toBe(201)
    expect(server.requests.map(({ body }) => String(body))).toEqual(['charge', 'charge', 'charge'])
    expect([...new Set(keysAt(server))]).toEqual([expect.any(String)])
    expect(requests.length).toBeGreaterThanOrEqual(server.connections)
    if (scheme === 'https') expect(new Set(requests)).toEqual(new Set(['CONNECT']))
    expect(policy.snapshot().origins.map(({ origin }) => origin)).toEqual([server.url])
  })

  test('a write lost beyond the proxy is not repeated', async ({ serve, proxy }) => {
    const server = await serve([{ fault: 'reset' }, 201], serving)
    const policy = createPolicy()
    const events = watch(policy)
    await setUp((await proxy()).url, policy)(server.url, 'charge').catch(() => {})
    expect(await events.end()).toMatchObject({ stopReason: 'unsafe', outcomeUnknown: true })
    expect(server.requests).toHaveLength(1)
  })

  test('a write is retried while the proxy refuses connections', async ({ serve, refusing }) => {
    const policy = createPolicy()
    const events = watch(policy)
    await failure(setUp(refusing, policy)((await serve([201], serving)).url, 'charge'))
    expect(await events.end()).toMatchObject({ attempts: 3, errorCode: 'ECONNREFUSED', outcomeUnknown: false })
  })

  test.for([503, 'hang'] as const)(
    'a read survives a proxy that first answers with %s',
    async (refusal, { serve, proxy }) => {
      const server = await serve([200], serving)
      const policy = createPolicy({ timeout: { connectMs: 2 * LIMIT_MS, attemptMs: 2 * LIMIT_MS } })
      expect(await setUp((await proxy(refusal)).url, policy)(server.url)).toBe(200)
      expect(server.requests).toHaveLength(1)
    },
  )

  test('a proxy that wants credentials is asked once', async ({ serve, proxy }) => {
    const server = await serve([200], serving)
    const { url, requests } = await proxy(407)
    const policy = createPolicy()
    const events = watch(policy)
    await setUp(url, policy)(server.url).catch(() => {})
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent' })
    expect([requests.length, server.requests.length]).toEqual([1, 0])
  })
})

eachClient(
  (kind) => {
    test('a form that we have encoded goes through http-proxy-agent with one head', async ({ listen, connect }) => {
      let received = ''
      const proxy = http.createServer((request, response) => request.resume().on('end', () => response.end()))
      proxy.on('connection', (socket) => socket.on('data', (chunk) => (received += String(chunk))))
      const agent = new HttpProxyAgent(`http://127.0.0.1:${await listen(proxy)}`)
      const native = kind.name === 'got' ? { agent: { http: agent } } : { httpAgent: agent }
      const body = new NpmForm()
      body.append('name', 'value')
      const { status } = await connect(kind, createPolicy()).request('http://service.test/', {
        method: 'POST',
        body,
        native,
      })
      expect([status, received.match(/^POST /gm)?.length]).toEqual([200, 1])
    })
  },
  ({ name }) => name === 'got' || name === 'axios http',
)
