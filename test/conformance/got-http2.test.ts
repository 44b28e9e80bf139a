// got over HTTP/2: its queues, its errors, and sessions that die without a word.
import { once } from 'node:events'
import http2, { constants, type ServerHttp2Stream } from 'node:http2'
import net from 'node:net'
import tls from 'node:tls'
import { createPolicy, outcomeOf } from '@forbear/core'
import { gotHooks } from '@forbear/got'
import bareGot from 'got'
import { describe, expect } from 'vitest'
import { isGot16 } from './clients.js'
import { failure, fastClock, LIMIT_MS, until, watch } from './harness.js'
import { makeCertificate } from './transport/certificate.js'
import { test as base } from './transport/listeners.js'

const certificate = makeCertificate()
const ignore = () => {}
const sessionOf = (request) => (request.stream ?? request['_request']).session
const answer = (stream: ServerHttp2Stream) => stream.destroyed || (stream.respond(), stream.end('ok'))

/** The server answers `/` at once, and leaves other paths to `act`. `got` has no session yet. */
const test = base.extend<{ setUp: (act: (stream: ServerHttp2Stream) => unknown, options?: any) => Promise<any> }>({
  setUp: ({ listen, onTestFinished }, use) =>
    use(async (act, { maxConcurrentStreams = 100, maxSessions, ...options } = {}) => {
      const server = http2.createSecureServer({ ...certificate, settings: { maxConcurrentStreams } })
      server.on('stream', (stream: ServerHttp2Stream, headers) => {
        stream.on('error', ignore).resume()
        void (headers[':path'] === '/' ? answer : act)(stream)
      })
      const serverPort = await listen(server)
      const closesEarly = tls.createServer({ ...certificate, ALPNProtocols: ['h2'] }, (socket) => {
        socket.on('error', ignore).once('data', () => socket.end())
      })
      const closingPort = await listen(closesEarly)
      const link = { sockets: [] as net.Socket[], closeNext: 0, gate: Promise.resolve() }
      const relay = net.createServer((socket) => {
        const onward = net.connect(link.closeNext-- > 0 ? closingPort : serverPort, '127.0.0.1').on('error', ignore)
        link.sockets.push(socket.on('close', () => onward.destroy()))
        void link.gate.then(() => socket.pipe(onward).pipe(socket))
      })
      const url = `https://127.0.0.1:${await listen(relay)}`
      const plain = bareGot.extend({ prefixUrl: url, http2: true, https: { certificateAuthority: certificate.cert } })

      // got does not export its agent's class, and got 16 takes no agent but its own, which has no limit.
      let request: any
      let session: any
      await plain('').on('request', (made) => (request = made.once('socket', () => (session = sessionOf(made)))))
      const agent = isGot16 ? undefined : new request.agent.constructor({ maxSessions })
      onTestFinished(() => agent?.destroy())
      await new Promise((resolve) => session.once('close', resolve).destroy())
      link.sockets = []
      const policy = createPolicy(options)
      return { url, link, events: watch(policy), got: plain.extend({ agent: { http2: agent } }, gotHooks(policy)) }
    }),
})

describe.concurrent('got over HTTP/2', () => {
  test.for(['a session of the caller’s', ...(isGot16 ? [] : ['its agent'])])(
    'waits its turn for a stream in %s',
    async (queue, { setUp, onTestFinished }) => {
      const slowly = (stream) => setTimeout(answer, 200, stream)
      const { got, url, events } = await setUp(slowly, { maxConcurrentStreams: 1, maxSessions: 1, clock: fastClock(6) })
      const h2session = queue === 'its agent' ? undefined : http2.connect(url, { ca: certificate.cert })
      onTestFinished(() => h2session?.destroy())
      if (h2session) await once(h2session.on('error', ignore), 'remoteSettings')
      await Promise.all(Array.from({ length: 20 }, () => got('slow', { h2session })))
      expect(events.retries).toEqual([])
    },
  )

  test.skipIf(isGot16)('gives up on a queue that does not move', async ({ setUp }) => {
    const { got } = await setUp(ignore, { maxConcurrentStreams: 1, maxSessions: 1, clock: fastClock(20), retry: false })
    const ahead = got.stream('never', { context: { forbear: false } }).on('error', ignore)
    await once(ahead, 'socket')
    expect((await failure(got(''))).code).toBe('FORBEAR_TIMEOUT')
    ahead.destroy()
  })

  test.for([
    { limit: 'the policy’s limit', options: { context: { forbear: { timeout: { attemptMs: 2 * LIMIT_MS } } } } },
    { limit: 'its own limit', options: { timeout: { request: 2 * LIMIT_MS } } },
  ])('leaves a session that is silent until $limit', async ({ options }, { setUp }) => {
    const { got, link } = await setUp(ignore)
    await got('')
    link.sockets[0].unpipe()
    expect(await got('', options)).toMatchObject({ body: 'ok', retryCount: 1 })
    expect(link.sockets).toHaveLength(2)
  })

  test.for(isGot16 ? [Infinity] : [Infinity, 1])(
    'lets the other streams of a quiet session finish, with maxSessions %d',
    async (maxSessions, { setUp }) => {
      const streams: ServerHttp2Stream[] = []
      const { got, link } = await setUp((stream) => streams.push(stream) > 2 && answer(stream), { maxSessions })
      const poll = got.post('poll')
      await until(() => streams.length === 1)
      await got('')
      await got('slow', { context: { forbear: { timeout: { attemptMs: 2 * LIMIT_MS } } } })
      answer(streams[0])
      expect([(await poll).body, link.sockets.length]).toEqual(['ok', Math.min(maxSessions, 2)])
    },
  )

  test.skipIf(isGot16)(
    'keeps the only session of a full agent when an upload is cut beside a long poll',
    async ({ setUp }) => {
      const streams: ServerHttp2Stream[] = []
      const { got, link } = await setUp((stream) => streams.push(stream.pause()), {
        maxSessions: 1,
        timeout: { attemptMs: false },
      })
      const poll = got('poll')
      await until(() => streams.length === 1)
      const controller = new AbortController()
      const failed = failure(got.post('upload', { body: Buffer.alloc(3_000_000), signal: controller.signal }))
      await until(() => streams[1]?.readableLength > 0)
      controller.abort()
      await failed
      expect((await got('')).body).toBe('ok')
      answer(streams[0])
      expect([(await poll).body, link.sockets.length]).toEqual(['ok', 1])
    },
  )

  test.skipIf(isGot16)('lets the process exit when a session opens for a call that has ended', async ({ setUp }) => {
    const { got, link } = await setUp(ignore)
    let pass: () => void
    link.gate = new Promise<void>((resolve) => (pass = resolve))
    const controller = new AbortController()
    const failed = failure(got('', { signal: controller.signal }))
    await until(() => link.sockets.length > 0)
    controller.abort()
    await failed
    pass!()
    const [session] = await once(got.defaults.options.agent.http2, 'session')
    await until(() => !session.socket['_handle']['_parent'].hasRef())
  })

  test.for(['CANCEL', 'NO_ERROR'])('retries an upload that is reset with %s', async (code, { setUp }) => {
    let count = 0
    const { got } = await setUp((stream) =>
      ++count > 1 ? stream.on('end', () => answer(stream)) : stream.close(constants[`NGHTTP2_${code}`]),
    )
    expect(await got.put('upload', { body: Buffer.alloc(1 << 20) }).text()).toBe('ok')
  })

  test('gives no waiting call to a session that it has left', async ({ setUp }) => {
    const held: ServerHttp2Stream[] = []
    const { got, link } = await setUp((stream) => held.push(stream), { retry: false, timeout: { attemptMs: false } })
    await got('')
    const [first, second] = [got('held'), got('held')]
    await until(() => held.length === 2)
    await failure(got('never', { context: { forbear: { timeout: { attemptMs: LIMIT_MS } } } }))
    let pass: () => void
    link.gate = new Promise<void>((resolve) => (pass = resolve))
    const waiting = got.post('', { body: 'charge' })
    await until(() => link.sockets.length > 1)
    answer(held[0])
    await Promise.race([first, second])
    pass!()
    expect((await waiting).body).toBe('ok')
    answer(held[1])
    await Promise.all([first, second])
  })

  test('resends a write that the server refused', async ({ setUp }) => {
    let count = 0
    const { got } = await setUp((stream) =>
      ++count > 1 ? answer(stream) : stream.close(constants.NGHTTP2_REFUSED_STREAM),
    )
    expect(await got.post('charge', { body: 'x' })).toMatchObject({ body: 'ok', retryCount: 1 })
  })

  test('resends a write whose session closed before it had begun', async ({ setUp }) => {
    const { got, link } = await setUp(answer)
    link.closeNext = 1
    expect(await got.post('charge', { body: 'x' })).toMatchObject({ body: 'ok', retryCount: 1 })
  })

  test('does not resend a write whose stream was cancelled', async ({ setUp }) => {
    const { got } = await setUp((stream) => stream.close(constants.NGHTTP2_CANCEL))
    const error = await failure(got.post('charge', { body: Buffer.alloc(1 << 20) }))
    expect(outcomeOf(error)).toMatchObject({ attempts: 1, stopReason: 'unsafe', outcomeUnknown: true })
  })

  test('gets past a session that the server is closing while a stream still runs on it', async ({ setUp }) => {
    const streams: ServerHttp2Stream[] = []
    const { got } = await setUp((stream) => streams.push(stream))
    let request: any
    const poll = got('poll').on('request', (made) => (request = made))
    await until(() => streams.length === 1)
    const session = sessionOf(request)
    streams[0].session!.goaway(constants.NGHTTP2_NO_ERROR, streams[0].id)
    await once(session, 'goaway')
    expect(await got.post('', { body: 'x' }).text()).toBe('ok')
    answer(streams[0])
    await poll
  })
})
