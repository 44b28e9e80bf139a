// What `interceptHttp` covers, and what it leaves alone.
import { once } from 'node:events'
import http, { get, request } from 'node:http'
import https, { get as secureGet } from 'node:https'
import net from 'node:net'
import { createPolicy, outcomeOf, withOverrides } from '@forbear/core'
import { interceptHttp } from '@forbear/http'
import { HttpsProxyAgent } from 'https-proxy-agent'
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

test('a proxy agent knows to use TLS for a request that names no protocol', async ({ intercept, proxy }) => {
  const { url } = await intercept([{ fault: 'reset' }, { body: 'ok' }], {}, { tls })
  const agent = Object.assign(new HttpsProxyAgent((await proxy()).url), { protocol: 'https:' })
  const options = { host: '127.0.0.1', port: new URL(url).port, servername: 'service.test', ca: tls.cert, agent }
  expect(await answerTo(secureGet(options))).toEqual({ status: 200, body: 'ok' })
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

  test('an upgrade that is asked for late keeps its connection', async ({ intercept, listen }) => {
    const { events } = await intercept([200])
    const head = 'HTTP/1.1 101 Switching\r\nconnection: upgrade\r\nupgrade: echo\r\n\r\n'
    const port = await listen(http.createServer().on('upgrade', (_, socket) => socket.write(head)))
    const sent = request({ host: '127.0.0.1', port, agent: false })
    await once(sent, 'socket')
    const [, socket] = await once(sent.setHeader('connection', 'upgrade').setHeader('upgrade', 'echo').end(), 'upgrade')
    expect([socket.destroyed, (await events.end()).stopReason]).toEqual([false, 'success'])
    socket.destroy()
  })

  test('a request on the caller’s own socket', async ({ intercept }) => {
    const { url, events } = await intercept([503, 200])
    const socket = net.connect(Number(new URL(url).port), '127.0.0.1')
    expect((await answerTo(get(url, { createConnection: () => socket }))).status).toBe(503)
    expect(events.all).toEqual([])
  })

  test('a call that is only observed, which is still counted', async ({ intercept }) => {
    const { url, server, events } = await intercept([503, 200], { observeOnly: true, idempotencyKey: true })
    const agent = new http.Agent()
    const sent = request(url, { method: 'POST', agent }).end('charge')
    expect(Object.keys(agent.sockets)).toHaveLength(1)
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

describe('failover', () => {
  const failingOver = (origin: string, other: string) =>
    interceptHttp(
      createPolicy({ backoff: { baseMs: 1 }, routes: [{ match: { origin }, failover: { origins: [other] } }] }),
    )

  test('a retry goes to the other origin, under that one’s name', async ({ serve, onTestFinished }) => {
    const [first, second] = [await serve([503]), await serve([{ body: 'elsewhere' }])]
    onTestFinished(failingOver(first.url, second.url))
    expect((await answerTo(request(`${first.url}/a?b`, { method: 'PUT' }).end('state'))).body).toBe('elsewhere')
    expect(second.requests).toMatchObject([{ path: '/a?b', headers: { host: new URL(second.url).host } }])
    expect(bodiesAt(second)).toEqual(['state'])
  })

  test('from http to https, it takes the global agent', async ({ serve, onTestFinished }) => {
    const [first, second] = [await serve([503]), await serve([{ body: 'elsewhere' }], { tls })]
    onTestFinished(failingOver(first.url, second.url))
    expect((await answerTo(get(first.url, { ca: tls.cert } as object))).body).toBe('elsewhere')
  })
})

describe('a success that is held', () => {
  test('is retried if it is cut while it is buffered', async ({ intercept }) => {
    const body = 'x'.repeat(200_000)
    const { url } = await intercept([{ fault: 'truncate', body }, { body }], { retry: { bufferBytes: 1_000_000 } })
    expect((await answerTo(get(url))).body === body).toBe(true)
  })

  test('and is cut in every attempt gives one error, and then closes', async ({ intercept }) => {
    const { url } = await intercept([{ fault: 'truncate', body: 'half-way' }], { retry: { bufferBytes: 100 } })
    expect(await eventsOf(get(url))).toEqual(['finish', 'error', 'close'])
  })

  test('is retried if it stalls with more than its own buffer takes', async ({ intercept }) => {
    const script = [{ fault: 'stall', body: 'x'.repeat(400_000) } as const, { body: 'ok' }]
    const { url } = await intercept(script, { retry: { bufferBytes: 1_000_000 }, timeout: { idleMs: 500 } })
    expect((await answerTo(get(url))).body).toBe('ok')
  })

  test('arrives whole when it is longer than the buffer', async ({ intercept }) => {
    const body = 'x'.repeat(2_000_000)
    const { url, events } = await intercept([{ body }], { retry: { bufferBytes: 100_000 } })
    expect((await answerTo(get(url))).body === body).toBe(true)
    expect(await events.end()).toMatchObject({ stopReason: 'success', attempts: 1 })
  })

  test('and then read by a classifier is resumed from the byte at which it broke', async ({ intercept, listen }) => {
    const file = Buffer.from(Array.from({ length: 200_000 }, (_, index) => index % 251))
    const classifySuccess = async ({ response }) => void (await response.text())
    await intercept([200], { retry: { classifySuccess, resume: true } })
    let first: http.ServerResponse | undefined
    const server = http.createServer(({ headers }, response) => {
      const from = Number(/\d+/.exec(headers.range ?? '0'))
      response.setHeader('etag', '"a"').setHeader('content-length', file.length - from)
      if (first) response.writeHead(206, { 'content-range': `bytes ${from}-199999/200000` }).end(file.subarray(from))
      else (first = response).write(file.subarray(0, 100_000))
    })
    const response = await responseTo(get({ host: '127.0.0.1', port: await listen(server) }))
    first!.write(file.subarray(100_000, 150_000), () => first!.socket!.end())
    const received = Buffer.concat(await response.toArray())
    expect([received.length, received.equals(file)]).toEqual([file.length, true])
  })

  test.for(['whole', 'in chunks'])(
    'can be classified by its body and by a request sent %s',
    async (how, { intercept }) => {
      const asked: string[] = []
      const classifySuccess = async ({ response, requestText }) => {
        asked.push(await requestText())
        return (await response.text()) === 'busy' ? { kind: 'transient', safe: true } : undefined
      }
      const { url } = await intercept([{ body: 'busy' }, { body: 'data' }], { retry: { classifySuccess } })
      const sent = request(url, { method: 'POST' })
      if (how === 'in chunks') sent.write('query\r\n')
      expect((await answerTo(sent.end(how === 'whole' ? 'query\r\ngröße' : 'größe'))).body).toBe('data')
      expect(asked).toEqual(['query\r\ngröße', 'query\r\ngröße'])
    },
  )
})

describe('hedging', () => {
  const hedge = { delayMs: 50 }

  test('the winner’s response comes through the caller’s request, which then closes', async ({ intercept }) => {
    const { url } = await intercept([{ fault: 'hang' }, { body: 'hedge' }], { hedge })
    const agent = new http.Agent({ keepAlive: true })
    expect(await eventsOf(get(url, { agent }).setTimeout(60_000))).toEqual(['finish', 'response', 'close'])
    await until(() => Object.keys(agent.sockets).length === 0)
    expect(Object.values(agent.freeSockets).flat()).toHaveLength(1)
  })

  test('a caller that listens for sockets is not hedged', async ({ intercept }) => {
    const { url, server } = await intercept([{ delayMs: 300 }], { hedge })
    await answerTo(get(url).on('socket', () => {}))
    expect(server.requests).toHaveLength(1)
  })
})
