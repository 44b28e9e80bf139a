// Whatever the user put beneath the client to make its connections stays in charge of them.
import { mkdtempSync, rmSync } from 'node:fs'
import http from 'node:http'
import net from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { type Transport, undiciMajor } from '../clients.js'
import { eachClient, failure, LIMIT_MS, scriptedLookup, watch } from '../harness.js'
import { test } from './listeners.js'

const post = { method: 'POST', body: 'charge' } as const

eachClient(
  (kind) => {
    const using = (agent: http.Agent) =>
      ({ got: { agent: { http: agent } }, axios: { httpAgent: agent }, http: { agent } })[kind.adapter]

    test('an agent without keep-alive opens a connection for each attempt', async ({ scene }) => {
      const { request, server } = await scene(kind, [503, 503, 200])
      expect(await request({ native: using(new http.Agent()) })).toMatchObject({ status: 200 })
      expect(server.connections).toBe(3)
    })

    test('a write given up while its agent was slow to connect is never sent on the late connection', async ({
      scene,
    }) => {
      const { request, server } = await scene(kind, [201], { timeout: { connectMs: 2 * LIMIT_MS } })
      let connectLate: (() => net.Socket) | undefined
      const agent = Object.assign(new http.Agent(), {
        createConnection(options, done) {
          if (connectLate) return net.connect(options)
          connectLate = () => {
            const socket = net.connect(options, () => done(null, socket))
            return socket
          }
          return undefined
        },
      })
      expect(await request({ ...post, native: using(agent) })).toMatchObject({ status: 201 })
      const late = connectLate!()
      await new Promise((resolve) => late.on('close', resolve))
      await sleep(50)
      expect(server.requests).toHaveLength(1)
    })
  },
  ({ name }) => name === 'got' || name === 'axios http' || name === 'node:http',
)

eachClient((kind) => {
  test.skipIf(process.platform === 'win32')(
    'a call over a Unix socket is retried',
    async ({ listen, connect, onTestFinished }) => {
      const folder = mkdtempSync(join(tmpdir(), 'forbear-'))
      onTestFinished(() => rmSync(folder, { recursive: true }))
      const socketPath = join(folder, 'http.sock')
      let requests = 0
      await listen(
        http.createServer((_, response) => response.writeHead(++requests < 3 ? 503 : 200).end()),
        socketPath,
      )
      const overNodeHttp = {
        got: { enableUnixSockets: true },
        'axios http': { socketPath },
        'node:http': { socketPath },
      }[kind.name]
      const client = connect(
        kind,
        createPolicy(),
        overNodeHttp ? { lookup: scriptedLookup('ENOTFOUND') } : ({ path: socketPath } as Transport),
      )
      const url = kind.name === 'got' ? `http://unix:${socketPath}:/` : 'http://localhost/'
      expect(await client.request(url, { native: overNodeHttp })).toMatchObject({ status: 200 })
      expect(requests).toBe(3)
    },
  )
})

describe.concurrent.for([
  { name: 'the interceptor', attach: (dispatcher, policy) => dispatcher.compose(undiciInterceptor(policy)) },
  { name: 'a wrapped dispatcher', attach: undiciDispatcher },
])('through $name', ({ attach }) => {
  test('the user’s connector makes every connection, and its failure lets a write be retried', async ({ serve }) => {
    const server = await serve([201])
    const connector = undici.buildConnector({})
    const unreachable = Object.assign(new Error('No route yet'), { code: 'EHOSTUNREACH' })
    let asked = 0
    const connect = (options, done) =>
      ++asked === 1 ? setImmediate(() => done(unreachable, null)) : connector(options, done)
    const dispatcher = attach(new undici.Agent({ connect }), createPolicy())
    expect(await undici.request(server.url, { ...post, dispatcher })).toMatchObject({ statusCode: 201 })
    expect([asked, server.requests.length]).toEqual([2, 1])
  })

  test('a BalancedPool may send the retry to another server', async ({ serve, refusing }) => {
    const server = await serve([201])
    const pool = attach(new undici.BalancedPool([refusing, server.url]), createPolicy({ retry: { maxAttempts: 6 } }))
    for (let call = 0; call < 4; call++)
      expect(await pool.request({ ...post, path: '/' })).toMatchObject({ statusCode: 201 })
    expect(server.requests).toHaveLength(4)
  })

  test.for(['Client', 'Pool'] as const)('two of %s do not share a quota', async (name, { serve }) => {
    const policy = createPolicy({ quota: { capacity: 2, maxWaitMs: 0 } })
    const servers = [await serve([503]), await serve([503])]
    for (const { url } of servers) await attach(new undici[name](url), policy).request({ method: 'GET', path: '/' })
    expect(servers.map(({ requests }) => requests.length)).toEqual([3, 3])
  })

  describe('a MockAgent', () => {
    const origin = 'http://service.test'
    function mocked(options?: object) {
      const agent = new undici.MockAgent()
      agent.disableNetConnect()
      const policy = createPolicy(options)
      return { agent, pool: agent.get(origin), dispatcher: attach(agent, policy), events: watch(policy) }
    }
    const reset = () => Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' })

    test('plays its replies in turn, matching the body and the key', async () => {
      const { agent, pool, dispatcher } = mocked({ idempotencyKey: { generate: () => 'k' } })
      const match = { path: '/', ...post, headers: { 'idempotency-key': 'k' } }
      pool.intercept(match).reply(503, 'busy')
      pool.intercept(match).replyWithError(reset())
      pool.intercept(match).reply(201, 'made')
      expect(await (await undici.request(origin, { ...post, dispatcher })).body.text()).toBe('made')
      agent.assertNoPendingInterceptors()
    })

    // `compose()` in undici 6 hides from fetch that it is talking to a mock.
    test.skipIf(undiciMajor === 6 && attach !== undiciDispatcher)('matches the body of a fetch', async () => {
      const { pool, dispatcher } = mocked()
      const put = { method: 'PUT', body: 'state' }
      pool.intercept({ path: '/', ...put }).reply(503, 'busy')
      pool.intercept({ path: '/', ...put }).reply(200, 'kept')
      expect(await (await undici.fetch(origin, { ...put, dispatcher })).text()).toBe('kept')
    })

    test('does not have a write repeated after a mocked reset', async () => {
      const { pool, dispatcher, events } = mocked()
      pool.intercept({ path: '/', method: 'POST' }).replyWithError(reset()).persist()
      await failure(undici.request(origin, { ...post, dispatcher }))
      expect(await events.end()).toMatchObject({ attempts: 1, outcomeUnknown: true })
    })

    // The mock of undici 6 reports a connection only after its delay, so there the write has not left.
    test.skipIf(undiciMajor === 6)('does not have a write repeated after a delay that times out', async () => {
      const { pool, dispatcher, events } = mocked({ timeout: { connectMs: 50, attemptMs: 50 } })
      pool.intercept({ path: '/', method: 'POST' }).reply(201).delay(LIMIT_MS).persist()
      await failure(undici.request(origin, { ...post, dispatcher }))
      expect(await events.end()).toMatchObject({ attempts: 1, errorCode: 'FORBEAR_TIMEOUT', outcomeUnknown: true })
    })

    test('rejects a request that matches nothing, once and in its own words', async () => {
      const { dispatcher, events } = mocked()
      expect(await failure(undici.request(origin, { dispatcher }))).toMatchObject({ name: 'MockNotMatchedError' })
      expect(await events.end()).toMatchObject({ attempts: 1 })
    })
  })
})
