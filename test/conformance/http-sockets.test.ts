// What callers do with a request's socket, when the call has had more than one, or has let its last one go.
import { once } from 'node:events'
import http, { get } from 'node:http'
import https from 'node:https'
import type { TLSSocket } from 'node:tls'
import { describe, expect } from 'vitest'
import { readText } from './clients.js'
import { failure, until } from './harness.js'
import { answerTo, eventsOf, responseTo, test } from './http-scene.js'
import { makeCertificate } from './transport/certificate.js'

const tls = makeCertificate()
const longBackoff = { backoff: { baseMs: 20_000, capMs: 20_000, jitter: 'none' } }

describe('a timer that a listener for `socket` starts', () => {
  const isRunning = (timer: NodeJS.Timeout) => !Reflect.get(timer, '_destroyed')

  /** As node-fetch 2 does for its `timeout`: it keeps one handle, and clears that when it has its answer. */
  function timersOf(sent: http.ClientRequest, on: 'on' | 'once' = 'once') {
    const timers: NodeJS.Timeout[] = []
    sent[on]('socket', () => timers.push(setTimeout(() => sent.destroy(), 60_000).unref()))
    for (const name of ['response', 'error']) sent.on(name, () => clearTimeout(timers.at(-1)))
    return timers
  }

  test.for(['once', 'on'] as const)('from `%s` does not outlive the response to a retry', async (on, { intercept }) => {
    const { url } = await intercept([503, { fault: 'reset' }, 200])
    const sent = get(url)
    const timers = timersOf(sent, on)
    await answerTo(sent)
    expect(timers.map(isRunning)).toEqual([false, false, false])
  })

  test('still limits the whole wait for a response, and does not outlive an abort', async ({ intercept }) => {
    const { url, server } = await intercept([503, { fault: 'hang' }])
    const sent = get(url)
    const timers = timersOf(sent)
    await server.received(2)
    expect(timers.map(isRunning)).toEqual([true, true])
    await failure(responseTo(sent.destroy()))
    expect(timers.map(isRunning)).toEqual([false, false])
  })

  test('is not started again by a resume, after which no `response` would stop it', async ({ intercept, listen }) => {
    await intercept([200], { retry: { resume: true } })
    const server = http.createServer(({ headers, socket }, response) => {
      const rest = { etag: '"a"', 'content-range': 'bytes 4-7/8', 'content-length': 4 }
      if (headers.range) response.writeHead(206, rest).end('-way')
      else socket.end('HTTP/1.1 200 OK\r\netag: "a"\r\ncontent-length: 8\r\n\r\nhalf')
    })
    const sent = get(`http://127.0.0.1:${await listen(server)}`)
    const timers = timersOf(sent)
    expect([(await answerTo(sent)).body, timers.map(isRunning)]).toEqual(['half-way', [false, false]])
  })

  test('is left running if no other has taken its place', async ({ intercept }) => {
    const { url } = await intercept([503, 200])
    const before = setTimeout
    let deadline: NodeJS.Timeout | undefined
    const others: NodeJS.Timeout[] = []
    const sent = get(url).on('socket', () => {
      deadline ??= setTimeout(() => sent.destroy(), 60_000).unref()
      others.push(setTimeout(() => {}, 60_000).unref())
    })
    await answerTo(sent)
    expect([deadline!, ...others].map(isRunning)).toEqual([true, false, true])
    expect(setTimeout).toBe(before)
  })
})

describe('a response that is delivered after its connection has gone', () => {
  const factsOf = (socket: Partial<TLSSocket> | null) => ({
    peer: [socket?.remoteAddress, socket?.remotePort, socket?.remoteFamily, socket?.localAddress],
    tls: [socket?.encrypted, socket?.authorized, socket?.getProtocol?.(), socket?.getCipher?.().name],
    certificate: socket?.getPeerCertificate?.(),
  })

  test.for(['keep-alive', 'close'])(
    'still says who sent it, under `Connection: %s`',
    async (connection, { intercept }) => {
      const busy = { status: 503, headers: { connection } }
      const { url, policy, events } = await intercept([busy], longBackoff, { tls })
      const ask = (method: string) => {
        const sent = https.request(url, { method, ca: tls.cert, agent: new https.Agent({ keepAlive: true }) }).end()
        const facts = new Promise((resolve) =>
          sent.on('response', (response) => resolve([sent.socket, response.resume().socket].map(factsOf))),
        )
        return { sent, facts }
      }
      const unheld = await ask('POST').facts
      const { sent, facts } = ask('GET')
      await until(() => events.retries.length > 0 && !sent.socket)
      policy.setRetriesEnabled(false)
      expect(await facts).toEqual(unheld)
    },
  )

  test('can be destroyed through its request, which leaves that connection to others', async ({ intercept }) => {
    const { url, server, policy, events } = await intercept([{ status: 503, body: 'busy' }, 200], longBackoff)
    const agent = new http.Agent({ keepAlive: true })
    const sent = get(url, { agent })
    await until(() => events.retries.length > 0 && !sent.socket)
    policy.setRetriesEnabled(false)
    await responseTo(sent)
    const closed = new Promise((resolve) => sent.on('close', resolve))
    await once(sent.destroy(new Error('enough')), 'error')
    await closed
    await readText(await responseTo(get(url, { agent })))
    expect(server.connections).toBe(1)
  })

  test('fails its request with the reason for which the caller destroys that', async ({ intercept }) => {
    const { url, policy, events } = await intercept([{ status: 503, body: 'busy' }], longBackoff)
    const sent = get(url)
    await until(() => events.retries.length > 0 && !sent.socket)
    const seen = eventsOf(sent)
    sent.on('response', () => sent.destroy(new Error('too long')))
    policy.setRetriesEnabled(false)
    expect(await seen).toEqual(['response', 'error', 'close'])
  })

  test('closes its request under `Connection: close`, though nobody has read it', async ({ intercept }) => {
    const busy = { status: 503, headers: { connection: 'close' }, body: 'busy' }
    const { url, policy, events } = await intercept([busy], longBackoff)
    let closes = 0
    const sent = get(url).on('close', () => closes++)
    await until(() => events.retries.length > 0 && !sent.socket)
    policy.setRetriesEnabled(false)
    const response = await responseTo(sent)
    await until(() => closes > 0)
    expect(await readText(response)).toBe('busy')
    await until(() => response.closed)
    await new Promise(setImmediate)
    expect(closes).toBe(1)
  })
})

// Before Node 22, a socket that is freed twice is given to two requests, and one gets the other's response.
test.for(['as they are', 'wrapped by a tracer'])(
  'an upload whose every attempt is answered early frees its socket once, with listeners %s',
  async (listeners, { intercept, listen, onTestFinished }) => {
    await intercept([200])
    const statuses = [503, 503, 200]
    const port = await listen(
      http.createServer((upload, answer) => upload.resume() && answer.writeHead(statuses.shift()!).end()),
    )
    const agent = new http.Agent({ keepAlive: true })
    onTestFinished(() => agent.destroy())
    const request = http.request({ host: '127.0.0.1', port, method: 'PUT', agent })
    const on = request.on.bind(request)
    if (listeners !== 'as they are')
      request.on = (name: string, listener: any) => on(name, (...args) => listener.apply(request, args))
    request.write('half, ')
    expect(await answerTo(request)).toMatchObject({ status: 200 })
    let freed = 0
    agent.on('free', () => freed++)
    request.end('and the rest')
    await until(() => freed)
    expect(freed).toBe(1)
  },
)

test('a hedge that wins before its upload has gone out gives up its socket afterwards', async ({
  intercept,
  listen,
  onTestFinished,
}) => {
  await intercept([200], { idempotent: true, hedge: { delayMs: 50 } })
  const uploads: http.IncomingMessage[] = []
  const server = http.createServer({ keepAliveTimeout: 0 }, (upload, answer) => {
    if (uploads.push(upload.on('data', () => {}).pause()) === 2) answer.end('early')
  })
  const agent = new http.Agent({ keepAlive: true })
  onTestFinished(() => agent.destroy())
  const request = http.request({ host: '127.0.0.1', port: await listen(server), method: 'PUT', agent })
  expect(await answerTo(request.end('x'.repeat(20_000_000)))).toEqual({ status: 200, body: 'early' })
  uploads[1].resume()
  await until(() => uploads[1].complete && Object.keys(agent.sockets).length === 0)
})
