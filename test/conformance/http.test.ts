// What `interceptHttp` covers, and what it leaves alone.
import { once } from 'node:events'
import http, { get, request } from 'node:http'
import https, { get as secureGet } from 'node:https'
import net from 'node:net'
import { createPolicy, outcomeOf, withOverrides } from '@forbear/core'
import { callStarterOf, type ClientCall } from '@forbear/core/internal'
import { interceptHttp } from '@forbear/http'
import { interceptHttpWith } from '@forbear/http/internal'
import { describe, expect } from 'vitest'
import { failure, keysAt, until } from './harness.js'
import { answerTo, bodiesAt, eventsOf, responseTo, test } from './http-scene.js'
import { makeCertificate } from './transport/certificate.js'

const tls = makeCertificate()
const { ClientRequest, request: takenEarlier } = http

test.for<[string, (url: string) => http.ClientRequest]>([
  ['the module', (url) => http.request(url).end()],
  ['a named import of request', (url) => request(url).end()],
  ['a named import of get', (url) => get(url)],
  ['a reference taken earlier', (url) => takenEarlier(new URL(url)).end()],
  ['the constructor', (url) => new ClientRequest(url).end()],
  ['`agent: false`', (url) => get(url, { agent: false })],
])('a request made through %s is retried', async ([, send], { intercept }) => {
  const { url } = await intercept([503, { fault: 'reset' }, { body: 'ok' }])
  expect(await answerTo(send(url))).toEqual({ status: 200, body: 'ok' })
})

test('a request made through node:https is retried with its own TLS options', async ({ intercept }) => {
  const { url, events } = await intercept([{ fault: 'reset' }, { body: 'ok' }], {}, { tls })
  expect(await answerTo(secureGet(url, { ca: tls.cert }))).toEqual({ status: 200, body: 'ok' })
  expect(await events.end()).toMatchObject({ origin: url, attempts: 2 })
})

test('the caller has its own agent, and the response its own request', async ({ intercept }) => {
  const { url } = await intercept([503, 200])
  const sent = get(url)
  expect(Reflect.get(sent, 'agent')).toBe(http.globalAgent)
  const response = await responseTo(sent)
  expect(Reflect.get(response.resume(), 'req')).toBe(sent)
  expect(response.socket).toBe(sent.socket)
})

test('undoing it leaves nothing on node:http, and calls in flight go on', async ({ intercept }) => {
  const before = Reflect.ownKeys(ClientRequest.prototype)
  const { url, undo } = await intercept([503, 200, 503])
  const inFlight = answerTo(get(url))
  undo()
  expect(Reflect.ownKeys(ClientRequest.prototype)).toEqual(before)
  expect([(await inFlight).status, (await answerTo(get(url))).status]).toEqual([200, 503])
})

test('undoing a later one, even twice, brings back the earlier', async ({ intercept }) => {
  const { url, server } = await intercept([503])
  const undo = interceptHttp(createPolicy({ retry: false }))
  undo()
  undo()
  await answerTo(get(url))
  expect(server.requests).toHaveLength(3)
})

test('options in place of a policy are refused', () => {
  expect(() => interceptHttp({ retry: false } as never)).toThrow(/policy/i)
})

test('outcomeOf reads a response and an error', async ({ intercept, refusing }) => {
  const { url } = await intercept([503, 200])
  expect(outcomeOf((await responseTo(get(url))).resume())).toMatchObject({ attempts: 2, stopReason: 'success' })
  expect(outcomeOf(await failure(responseTo(get(refusing))))).toMatchObject({ attempts: 3, stopReason: 'attempts' })
})

test('overrides apply from where the request was made, wherever it is ended', async ({ intercept }) => {
  const { url, server } = await intercept([503])
  await answerTo(withOverrides({ retry: { maxAttempts: 2 } }, () => request(url)).end())
  expect(server.requests).toHaveLength(2)
})

test('what the agent throws is the request’s error', async ({ intercept }) => {
  const { url, events } = await intercept([200], {}, { tls })
  const error = await failure(responseTo(https.get(url, { secureProtocol: 'no such method' })))
  expect(error.code).toBe('ERR_TLS_INVALID_PROTOCOL_METHOD')
  expect(await events.end()).toMatchObject({ attempts: 1, outcomeUnknown: false })
})

describe('passing untouched', () => {
  test('`Expect: 100-continue`, even if it is set late', async ({ intercept }) => {
    const { url, server, events } = await intercept([503, 200])
    const sent = request(url, { method: 'PUT' }).setHeader('expect', '100-continue')
    sent.on('continue', () => sent.end('body')).flushHeaders()
    expect((await answerTo(sent)).status).toBe(503)
    expect([bodiesAt(server), events.all]).toEqual([['body'], []])
  })

  test.for(['upgrade', 'connect'])('a request that ends in `%s`', async (event, { intercept, listen }) => {
    const { events } = await intercept([200])
    const status = event === 'upgrade' ? '101 Switching\r\nconnection: upgrade\r\nupgrade: echo' : '200 Connected'
    const port = await listen(http.createServer().on(event, (_, socket) => socket.end(`HTTP/1.1 ${status}\r\n\r\n`)))
    const headers = { connection: 'upgrade', upgrade: 'echo' }
    const options = event === 'upgrade' ? { headers } : { method: 'CONNECT', path: 'service.test:443' }
    const [, socket] = await once(request({ host: '127.0.0.1', port, ...options }).end(), event)
    socket.destroy()
    expect(events.all).toEqual([])
  })

  test('a request on the caller’s own socket', async ({ intercept }) => {
    const { url, events } = await intercept([503, 200])
    const socket = net.connect(Number(new URL(url).port), '127.0.0.1')
    expect((await answerTo(get(url, { createConnection: () => socket }))).status).toBe(503)
    expect(events.all).toEqual([])
  })

  test('a call that is only observed, which is still counted', async ({ intercept }) => {
    const { url, server, events } = await intercept([503, 200], { observeOnly: true, idempotencyKey: true })
    const sent = request(url, { method: 'POST' }).end('charge')
    expect(await eventsOf(sent)).toEqual(['finish', 'response', 'close'])
    expect(keysAt(server)).toEqual([undefined])
    expect(await events.end()).toMatchObject({ attempts: 1, status: 503 })
  })
})

describe('a first attempt that has to wait', () => {
  test('opens no connection and sends nothing until its hook is done', async ({ intercept }) => {
    let proceed: (() => void) | undefined
    const beforeAttempt = async ({ headers }) => {
      await new Promise<void>((resolve) => (proceed = resolve))
      headers.signature = 'signed'
    }
    const { url, server } = await intercept([200], { beforeAttempt })
    const agent = new http.Agent()
    const answer = answerTo(request(url, { method: 'POST', agent }).end('charge'))
    await until(() => proceed)
    expect([Object.keys(agent.sockets), server.connections]).toEqual([[], 0])
    proceed!()
    await answer
    expect([keysAt(server, 'signature'), bodiesAt(server)]).toEqual([['signed'], ['charge']])
  })

  test('and is refused emits one error, closes, and never connects', async ({ intercept }) => {
    const { url, server } = await intercept([200], { beforeAttempt: () => Promise.reject(new Error('no token')) })
    expect(await eventsOf(request(url, { method: 'POST' }).end('charge'))).toEqual(['error', 'close'])
    expect(server.connections).toBe(0)
  })
})

test('an attempt goes to the origin that the core names', async ({ serve, onTestFinished }) => {
  const [first, second] = [await serve([503]), await serve([{ body: 'elsewhere' }])]
  const starter = callStarterOf(createPolicy({ backoff: { baseMs: 1 } }))
  const begin = (client: ClientCall) => {
    const create = client.createAttempt.bind(client)
    client.createAttempt = (outgoing, report) =>
      create(outgoing.number > 1 ? Object.create(outgoing, { origin: { value: second.url } }) : outgoing, report)
    return starter.begin(client, undefined)
  }
  onTestFinished(interceptHttpWith({ begin }))
  expect((await answerTo(request(`${first.url}/a?b`, { method: 'PUT' }).end('state'))).body).toBe('elsewhere')
  expect(second.requests).toMatchObject([{ path: '/a?b', headers: { host: new URL(second.url).host } }])
  expect(bodiesAt(second)).toEqual(['state'])
})
