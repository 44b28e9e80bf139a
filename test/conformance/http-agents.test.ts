// An agent may change the request that it is given, and expects to have it before the caller has done anything to it.
import { once } from 'node:events'
import http, { get, request } from 'node:http'
import https from 'node:https'
import type { Duplex } from 'node:stream'
import type { TLSSocket } from 'node:tls'
import { createPolicy } from '@forbear/core'
import { interceptHttp } from '@forbear/http'
import { HttpProxyAgent } from 'http-proxy-agent'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { describe, expect, vi } from 'vitest'
import { byName, keysAt, LIMIT_MS, scriptedLookup, until } from './harness.js'
import { answerTo, bodiesAt, eventsOf, responseTo, test } from './http-scene.js'
import { makeCertificate } from './transport/certificate.js'
import { splice } from './transport/listeners.js'

const tls = makeCertificate()

/** An agent that does something to each request before it looks for a socket. */
function agentThat(change: (request: http.ClientRequest) => void): http.Agent {
  const agent = new http.Agent()
  const addRequest = Reflect.get(agent, 'addRequest').bind(agent)
  return Object.assign(agent, {
    addRequest(asker: http.ClientRequest, options: object) {
      change(asker)
      addRequest(asker, options)
    },
  })
}

const tagging = () =>
  agentThat((asker) => {
    asker.setHeader('x-agent', 'yes').path = `/v1${asker.path}`
  })

/** As a cookie jar does, it adds its header only as the head is written. */
const taggingLate = () =>
  agentThat((asker: any) => {
    const writeHead = asker._implicitHeader.bind(asker)
    asker.path = `/v1${asker.path}`
    asker._implicitHeader = () => (asker.setHeader('x-agent', 'yes'), writeHead())
  })

test.for([
  ['a retry', [503, 200], {}],
  ['a hedge', [{ fault: 'hang' }, 200], { hedge: { delayMs: 50 } }],
  [
    'the rest of a download',
    [
      { fault: 'truncate', body: 'half-way', headers: { etag: '"a"' } },
      { status: 206, body: '-way', headers: { etag: '"a"', 'content-range': 'bytes 4-7/8' } },
    ],
    { retry: { resume: true } },
  ],
] as const)('an agent’s header and path are sent, once, also with %s', async ([, script, options], { intercept }) => {
  for (const agent of [tagging(), taggingLate()]) {
    const { url, server } = await intercept([...script], options)
    expect((await answerTo(get(`${url}/a`, { agent }))).status).toBe(200)
    expect(server.requests.map(({ path }) => path)).toEqual(['/v1/a', '/v1/a'])
    expect(keysAt(server, 'x-agent')).toEqual(['yes', 'yes'])
  }
})

test('the body keeps its framing when an agent adds to the head', async ({ intercept }) => {
  const { url, server } = await intercept([503, 200, 503, 200])
  await answerTo(request(url, { method: 'PUT', agent: tagging() }).end('größe'))
  const chunked = request(url, { method: 'PUT', agent: tagging() })
  chunked.write(Buffer.from('one\r\n\r\n'))
  await answerTo(chunked.end('two'))
  expect(bodiesAt(server)).toEqual(['größe', 'größe', 'one\r\n\r\ntwo', 'one\r\n\r\ntwo'])
  expect(keysAt(server, 'content-length')).toEqual(['7', '7', undefined, undefined])
})

describe.for(['adds to the head', 'goes through a proxy'])('with an agent that %s', (does) => {
  const agentFor = (url: string) => (does === 'adds to the head' ? tagging() : new HttpProxyAgent(url))

  test.for([
    ['in chunks', {}, [200]],
    ['of a known length', { 'content-length': '13' }, [200]],
    ['that is retried halfway', {}, [{ status: 503, early: true }, 200]],
    ['that expects a 100', { expect: '100-continue' }, [200]],
  ] as const)('an upload %s goes on without a second head', async ([, headers, script], { intercept }) => {
    const { url, server } = await intercept([...script])
    const sent = request(url, { method: 'PUT', agent: agentFor(url) })
    for (const [name, value] of Object.entries(headers)) sent.setHeader(name, value)
    const answer = answerTo(sent)
    sent.write('first, ')
    await until(() => server.requests[script.length - 1]?.body.length > 0)
    sent.end('second')
    expect([(await answer).status, bodiesAt(server).at(-1)]).toEqual([200, 'first, second'])
  })

  test('corked writes keep their order', async ({ intercept }) => {
    const { url, server, events } = await intercept([200])
    const sent = request(url, { method: 'PUT', agent: agentFor(url) })
    const answer = answerTo(sent)
    sent.cork()
    for (const text of '12') sent.write(text)
    await until(() => events.attempts.length > 0 && server.connections > 0)
    sent.write('3')
    sent.uncork()
    sent.end('4')
    expect([(await answer).status, bodiesAt(server)]).toEqual([200, ['1234']])
  })
})

test('a connection to a proxy that is kept alive carries whole URLs and the proxy’s password', async ({
  intercept,
}) => {
  const { server: proxy } = await intercept([200, 503, 200])
  const agent = new HttpProxyAgent(proxy.url.replace('//', '//user:secret@'), { keepAlive: true })
  for (const path of ['/a', '/b']) await answerTo(get(`http://service.test${path}`, { agent }))
  expect(proxy.connections).toBe(1)
  expect(proxy.requests.map(({ path }) => path)).toEqual(['a', 'b', 'b'].map((path) => `http://service.test/${path}`))
  expect(keysAt(proxy, 'proxy-authorization')).toEqual(Array(3).fill(`Basic ${btoa('user:secret')}`))
})

test('a download through a proxy agent is resumed', async ({ intercept }) => {
  const { server: proxy } = await intercept(
    [
      { fault: 'truncate', body: 'half-way', headers: { etag: '"a"' } },
      { status: 206, body: '-way', headers: { etag: '"a"', 'content-range': 'bytes 4-7/8' } },
    ],
    { retry: { resume: true } },
  )
  await answerTo(get('http://service.test/a', { agent: new HttpProxyAgent(proxy.url) }))
  expect(keysAt(proxy, 'range')).toEqual([undefined, 'bytes=4-7'])
})

test('a call through a proxy agent comes back from a fallback to its own port', async ({ serve, onTestFinished }) => {
  const proxy = await serve([503])
  const [own, other] = ['http://eu.test', 'http://us.test:8080']
  const routes = [{ match: { origin: own }, failover: { origins: [other] } }]
  onTestFinished(interceptHttp(createPolicy({ backoff: { baseMs: 1 }, routes })))
  await answerTo(get(own, { agent: new HttpProxyAgent(proxy.url) }))
  expect(proxy.requests.map(({ path }) => path)).toEqual([`${own}/`, `${other}/`, `${own}/`])
})

test('a call through a proxy agent does not fail over to https, which would take it round the proxy', async ({
  serve,
  onTestFinished,
}) => {
  const [proxy, fallback] = [await serve([503]), await serve([200], { tls })]
  const warning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => warning.mockRestore())
  const routes = [{ match: { origin: 'http://eu.test' }, failover: { origins: [fallback.url] } }]
  onTestFinished(interceptHttp(createPolicy({ backoff: { baseMs: 1 }, routes })))
  await answerTo(get('http://eu.test', { agent: new HttpProxyAgent(proxy.url), ca: tls.cert } as object))
  expect([proxy.requests.length, fallback.connections]).toEqual([3, 0])
  expect(warning.mock.calls[0][0]).toMatch(/agent/)
})

test('an agent that listens by wrapping `emit`, as a cookie jar does, hears each response once', async ({
  intercept,
}) => {
  const { url } = await intercept([503, { fault: 'reset' }, 200])
  const heard: unknown[] = []
  const agent = agentThat((asker) => {
    const emit = asker.emit.bind(asker)
    asker.emit = (name: string, ...values: any[]) => {
      if (name === 'response') heard.push(values[0].statusCode)
      return emit(name, ...values)
    }
  })
  expect([(await answerTo(get(url, { agent }))).status, heard]).toEqual([200, [503, 200]])
})

test('a `Host` that is set after the request is made does not become its TLS name', async ({ intercept }) => {
  const { server } = await intercept([503, 200], {}, { tls })
  const options = { ca: tls.cert, lookup: scriptedLookup('ok'), agent: false }
  const sent = https.request(byName(server), options).setHeader('host', 'tenant.example')
  const response = await responseTo(sent.end())
  expect(Reflect.get(response.resume().socket as TLSSocket, 'servername')).toBe('service.test')
  expect(keysAt(server, 'host')).toEqual(['tenant.example', 'tenant.example'])
})

test('a proxy’s late refusal of a tunnel that was given up does not reach the retry', async ({ intercept, listen }) => {
  const { server } = await intercept([{ body: 'origin' }], { timeout: { connectMs: LIMIT_MS } }, { tls })
  const tunnels: Duplex[] = []
  const port = await listen(http.createServer().on('connect', (_, socket) => tunnels.push(socket)))
  const agent = new HttpsProxyAgent(`http://127.0.0.1:${port}`)
  const answer = answerTo(
    https.request(server.url, { method: 'POST', agent, ca: tls.cert, servername: 'service.test' }).end('charge'),
  )
  await until(() => tunnels.length === 3)
  for (const tunnel of tunnels.slice(0, 2)) {
    tunnel.write('HTTP/1.1 504 Gateway Timeout\r\ncontent-length: 0\r\n\r\n')
    await once(tunnel.resume(), 'end')
  }
  tunnels[2].write('HTTP/1.1 200 Connected\r\n\r\n')
  splice(tunnels[2], Number(new URL(server.url).port))
  expect(await answer).toEqual({ status: 200, body: 'origin' })
  expect(bodiesAt(server)).toEqual(['charge'])
})

// Node's own `proxyEnv` and the package `tunnel` report a refused tunnel in this way.
test.for(['succeeded', 'failed'])(
  'an agent’s error for an attempt that was given up is not emitted after the call has %s',
  async (ending, { intercept }) => {
    const { url } = await intercept([200], { timeout: { connectMs: LIMIT_MS }, retry: ending === 'succeeded' })
    const agent: any = new http.Agent()
    const addRequest = vi.spyOn(agent, 'addRequest').mockImplementationOnce(() => {})
    const sent = get(url, { agent })
    const events = await eventsOf(sent)
    const before = [...events]
    expect(before).toContain(ending === 'succeeded' ? 'response' : 'error')
    ;(addRequest.mock.calls[0][0] as http.ClientRequest).emit('error', new Error('The tunnel was refused'))
    expect(events).toEqual(before)
  },
)

test('an agent’s late error is not taken for the failure of a download that is being resumed', async ({
  intercept,
  listen,
}) => {
  await intercept([200], { timeout: { connectMs: LIMIT_MS }, retry: { resume: true } })
  const answers: http.ServerResponse[] = []
  const server = http.createServer(({ headers }, answer) => {
    answers.push(answer)
    if (headers.range)
      answer.writeHead(206, { etag: '"a"', 'content-range': 'bytes 4-7/8', 'content-length': 4 }).write('-')
    else answer.writeHead(200, { etag: '"a"', 'content-length': 8 }).write('half')
  })
  const agent: any = new http.Agent()
  const addRequest = vi.spyOn(agent, 'addRequest').mockImplementationOnce(() => {})
  const sent = get({ host: '127.0.0.1', port: await listen(server), agent })
  const events = eventsOf(sent)
  let body = ''
  sent.on('response', (response) => response.on('data', (chunk) => (body += chunk)))
  await until(() => body === 'half')
  answers[0].socket!.resetAndDestroy()
  await until(() => body === 'half-')
  ;(addRequest.mock.calls[0][0] as http.ClientRequest).emit('error', new Error('The tunnel was refused'))
  answers[1].end('way')
  expect(await events).not.toContain('error')
  expect(body).toBe('half-way')
})

test.runIf(Number.parseInt(process.versions.node) >= 24).for(['primary', 'fallback'])(
  'under Node’s own proxy support, a call that fails over is addressed afresh if only the %s is in NO_PROXY',
  async (direct, { serve, onTestFinished }) => {
    const [primary, fallback] = [await serve([503]), await serve([200])]
    const proxy = await serve([direct === 'primary' ? 200 : 503])
    const proxyEnv = {
      HTTP_PROXY: proxy.url.replace('//', '//u:p@'),
      NO_PROXY: new URL({ primary, fallback }[direct]!.url).host,
    }
    const agent = new http.Agent({ proxyEnv } as object)
    const routes = [{ match: { origin: primary.url }, failover: { origins: [fallback.url] } }]
    onTestFinished(interceptHttp(createPolicy({ backoff: { baseMs: 1 }, routes })))
    expect((await answerTo(get(`${primary.url}/a`, { agent }))).status).toBe(200)
    const [{ path, headers }] = (direct === 'primary' ? proxy : fallback).requests
    expect([path, headers['proxy-authorization']]).toEqual(
      direct === 'primary' ? [`${fallback.url}/a`, 'Basic dTpw'] : ['/a', undefined],
    )
  },
)
