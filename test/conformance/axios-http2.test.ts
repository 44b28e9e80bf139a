// axios's own HTTP/2 transport: its queue of streams, its resets, and its pool of sessions.
import http2, { constants, type ServerHttp2Stream } from 'node:http2'
import net from 'node:net'
import { PassThrough } from 'node:stream'
import { createPolicy, outcomeOf } from '@forbear/core'
import { describe, expect } from 'vitest'
import { test as base, isAxios17 } from './axios-scene.js'
import { readText, type Transport, undiciMajor } from './clients.js'
import { clientNamed, failure, fastClock, LIMIT_MS, ours, until, watch } from './harness.js'
import { makeCertificate } from './transport/certificate.js'

type Act = (stream: ServerHttp2Stream, request: { path: string; number: number }) => unknown

function answer(stream: ServerHttp2Stream, body = 'whole') {
  if (stream.destroyed) return
  stream.respond({ ':status': 200 })
  stream.end(body)
}

const test = base.extend<{ overHttp2: (act: Act, options?: object, settings?: object) => Promise<any> }>({
  overHttp2: ({ listen, connect }, use) =>
    use(async (act, options, settings) => {
      const streams: ServerHttp2Stream[] = []
      const server = http2.createServer({ settings }).on('stream', (stream: ServerHttp2Stream, headers) => {
        stream.on('error', () => {})
        act(stream, { path: headers[':path']!, number: streams.push(stream) })
      })
      const port = await listen(server)
      // A relay in between can go silent, or lose a connection, without a word of HTTP/2.
      const links: { socket: net.Socket; silence(): void }[] = []
      const relay = net.createServer((socket) => {
        const onward = net.connect(port, '127.0.0.1').on('error', () => {})
        socket
          .on('close', () => onward.destroy())
          .pipe(onward)
          .pipe(socket)
        links.push({ socket, silence: () => void socket.unpipe(onward).resume() })
      })
      const policy = createPolicy(options)
      const api = connect(clientNamed('axios http'), policy).instance
      const baseURL = `http://127.0.0.1:${await listen(relay)}`
      Object.assign(api.defaults, { baseURL, httpVersion: 2, http2Options: { sessionTimeout: 60_000 } })
      return { api, streams, links, events: watch(policy) }
    }),
})

/** With this, a failure that went unnoticed hangs the test rather than passing as a timeout. */
const noLimits = { timeout: { attemptMs: false, idleMs: false } }

describe.concurrent.skipIf(isAxios17)('over HTTP/2', () => {
  test('350 calls wait their turn for 10 streams, far past the default attemptMs', async ({ overHttp2 }) => {
    const act: Act = (stream) => setTimeout(answer, 120, stream)
    const options = { clock: fastClock(5), retry: false, timeout: { connectMs: false } }
    const { api, streams, links } = await overHttp2(act, options, { maxConcurrentStreams: 10 })
    await api.get('')
    const results = await Promise.allSettled(Array.from({ length: 350 }, () => api.get('')))
    expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(0)
    expect([streams.length, links.length]).toEqual([351, 1])
  })

  test('a call waits its turn behind one steady download', async ({ overHttp2 }) => {
    const act: Act = (stream, { path }) => {
      if (path !== '/download') return answer(stream)
      stream.respond({ ':status': 200 })
      const drip = setInterval(() => stream.write('.'), 50)
      setTimeout(() => (clearInterval(drip), stream.end()), 4_500)
    }
    const options = { clock: fastClock(5), retry: false, timeout: { connectMs: false } }
    const { api } = await overHttp2(act, options, { maxConcurrentStreams: 1 })
    await api.get('')
    expect((await Promise.all([api.get('download'), api.get('')]))[1].data).toBe('whole')
  })

  test('a stream that hangs is cut, however busy its session, and the session is kept', async ({ overHttp2 }) => {
    const act: Act = (stream, { path }) => path === '/hang' || setTimeout(answer, 20, stream)
    const { api, links } = await overHttp2(act, { clock: fastClock(5), retry: false, timeout: { connectMs: false } })
    let error: unknown
    void failure(api.get('hang')).then((failed) => (error = failed))
    for (let done = false; !done; done = error !== undefined) await api.get('')
    await api.get('')
    expect(ours(error)).toMatchObject({ phase: 'attempt' })
    expect(links).toHaveLength(1)
  })

  test('a call that is queued behind a hung stream is cut', async ({ overHttp2 }) => {
    const act: Act = (stream, { number }) => number === 1 && answer(stream)
    const { api } = await overHttp2(act, { clock: fastClock(10), retry: false }, { maxConcurrentStreams: 1 })
    await api.get('', { forbear: noLimits })
    void failure(api.get('', { forbear: noLimits }))
    expect(ours(await failure(api.get('')))).toMatchObject({ phase: 'attempt' })
  })

  test('interim responses keep a call alive past the default attemptMs', async ({ overHttp2 }) => {
    const act: Act = (stream) => {
      const interim = setInterval(() => stream.destroyed || stream.additionalHeaders({ ':status': 102 }), 100)
      setTimeout(() => (clearInterval(interim), answer(stream)), 3_000)
    }
    const { api } = await overHttp2(act, { clock: fastClock(5), retry: false, timeout: { connectMs: false } })
    expect((await api.get('')).data).toBe('whole')
  })

  test.for(['NGHTTP2_CANCEL', 'NGHTTP2_NO_ERROR'])(
    'a reset with %s is retried at once',
    async (code, { overHttp2 }) => {
      const act: Act = (stream, { number }) => (number === 1 ? stream.close(constants[code]) : answer(stream))
      expect((await (await overHttp2(act, noLimits)).api.get('')).data).toBe('whole')
    },
  )

  test('a write that is reset fails at once, and is not repeated', async ({ overHttp2 }) => {
    const { api, streams } = await overHttp2((stream) => stream.close(constants.NGHTTP2_CANCEL), noLimits)
    const error = await failure(api.post('', 'charge'))
    expect(error).toMatchObject({ isAxiosError: true, code: 'ERR_HTTP2_STREAM_ERROR' })
    expect(outcomeOf(error)).toMatchObject({ stopReason: 'unsafe', outcomeUnknown: true })
    expect(streams).toHaveLength(1)
  })

  test('a write whose stream is refused is sent again', async ({ overHttp2 }) => {
    const act: Act = (stream, { number }) =>
      number === 1 ? stream.close(constants.NGHTTP2_REFUSED_STREAM) : answer(stream)
    expect((await (await overHttp2(act, noLimits)).api.post('', 'charge')).data).toBe('whole')
  })

  test.for(['before the response', 'within the body'])(
    'a connection lost %s is retried',
    async (when, { overHttp2 }) => {
      const { api, links } = await overHttp2((stream, { number }) => {
        if (number > 1) return answer(stream)
        if (when === 'within the body') {
          stream.respond({ ':status': 200 })
          stream.write('half')
        }
        setTimeout(() => links[0].socket.end(), 100)
      }, noLimits)
      expect((await api.get('')).data).toBe('whole')
    },
  )

  test('a write whose handshake stalls is tried again, and was never in doubt', async ({ overHttp2, listen }) => {
    let connections = 0
    const port = await listen(net.createServer((socket) => void (connections++, socket.resume())))
    const { api } = await overHttp2(() => {}, { timeout: { connectMs: 300, attemptMs: 3 * LIMIT_MS } })
    const error = await failure(api.post(`https://127.0.0.1:${port}`, 'charge'))
    expect(ours(error)).toMatchObject({ phase: 'connect' })
    expect(outcomeOf(error)).toMatchObject({ attempts: 3, outcomeUnknown: false })
    await until(() => connections === 3)
  })

  test('a write that gave up on a slow connection is not sent once that connects', async ({ overHttp2 }) => {
    const { api, streams } = await overHttp2((stream) => answer(stream), { retry: false })
    let resolveName!: () => void
    api.defaults.baseURL = api.defaults.baseURL.replace('127.0.0.1', 'service.test')
    api.defaults.lookup = (_name, _options, done) => void (resolveName = () => done(null, '127.0.0.1', 4))
    const patient = api.get('patient', { forbear: { timeout: { connectMs: false } } })
    const error = await failure(
      api.post('', 'charge', { forbear: { timeout: { connectMs: 50, attemptMs: LIMIT_MS } } }),
    )
    expect(outcomeOf(error)).toMatchObject({ outcomeUnknown: false })
    resolveName()
    await patient
    expect(streams).toHaveLength(1)
  })

  test('after a session goes silent, the retry gets a new one and the old one is closed', async ({ overHttp2 }) => {
    const { api, links } = await overHttp2((stream) => answer(stream), { timeout: { attemptMs: LIMIT_MS } })
    await api.get('')
    links[0].silence()
    expect(outcomeOf(await api.get(''))).toMatchObject({ attempts: 2, stopReason: 'success' })
    await until(() => links[0].socket.destroyed)
  })

  test('after axios’s own timeout on a silent session, the next call gets a new one', async ({ overHttp2 }) => {
    const { api, links } = await overHttp2((stream) => answer(stream))
    await api.get('')
    links[0].silence()
    await failure(api.get('', { timeout: 300 }))
    expect((await api.get('', { timeout: 5 * LIMIT_MS })).data).toBe('whole')
  })

  test('a quiet stream lives on when its session is given up', async ({ overHttp2 }) => {
    const act: Act = (stream, { number }) => number > 2 && answer(stream)
    const { api, streams, links } = await overHttp2(act, { timeout: { attemptMs: LIMIT_MS } })
    const poll = api.get('poll', { forbear: noLimits })
    await until(() => streams.length === 1)
    await api.get('')
    expect(links).toHaveLength(2)
    answer(streams[0], 'news')
    expect((await poll).data).toBe('news')
  })

  test('an upload that a limit cuts does not reach the server as a whole one', async ({ overHttp2 }) => {
    const { api, streams } = await overHttp2(() => {}, { timeout: { attemptMs: LIMIT_MS } })
    const upload = new PassThrough()
    upload.write('half')
    await failure(api.put('', upload))
    await until(() => streams[0].closed)
    expect(streams[0].rstCode).toBe(constants.NGHTTP2_CANCEL)
  })

  test('a streamed body that fills its window waits for its reader, past idleMs', async ({ overHttp2 }) => {
    const body = 'x'.repeat(200_000)
    const { api } = await overHttp2((stream) => answer(stream, body), {
      timeout: { attemptMs: false, connectMs: false, idleMs: 400 },
    })
    // The default window is just below the stream's buffer from Node 22 on. This one is below it on any.
    const http2Options = { settings: { initialWindowSize: 8192 } }
    await api.get('', { http2Options })
    const { data } = await api.get('', { responseType: 'stream', http2Options })
    await new Promise((resolve) => setTimeout(resolve, 600))
    expect(await readText(data)).toHaveLength(body.length)
  })

  test('a streamed body that is reset ends the call in failure', async ({ overHttp2 }) => {
    const { api, streams, events } = await overHttp2((stream) => stream.respond({ ':status': 200 }), noLimits)
    const { data } = await api.get('', { responseType: 'stream' })
    streams[0].destroy(new Error('out of disk'))
    await failure(readText(data))
    expect(await events.end()).toMatchObject({ stopReason: 'permanent' })
  })
})

describe.concurrent('the fetch adapter over HTTP/2', () => {
  const tls = makeCertificate()
  const test = base.extend<{ overHttp2: (act: Act, options?: object, settings?: object) => Promise<any> }>({
    overHttp2: ({ listen, connect }, use) =>
      use(async (act, options, settings) => {
        let count = 0
        const server = http2
          .createSecureServer({ ...tls, settings })
          .on('stream', (stream: ServerHttp2Stream, headers) => {
            stream.on('error', () => {})
            act(stream, { path: headers[':path']!, number: ++count })
          })
        const transport = { ca: tls.cert, allowH2: true, connections: 1 } as Transport
        const api = connect(clientNamed('axios fetch'), createPolicy(options), transport).instance
        api.defaults.baseURL = `https://127.0.0.1:${await listen(server)}`
        return api
      }),
  })

  test('calls wait their turn for one stream, far past the default limits', async ({ overHttp2 }) => {
    const options = { clock: fastClock(5), retry: false }
    const api = await overHttp2((stream) => setTimeout(answer, 300, stream), options, { maxConcurrentStreams: 1 })
    await api.get('', { forbear: false })
    const results = await Promise.allSettled(Array.from({ length: 15 }, () => api.get('')))
    expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(0)
  })

  test.for(['NGHTTP2_CANCEL', 'NGHTTP2_NO_ERROR'])('a reset with %s is retried', async (code, { overHttp2 }) => {
    const act: Act = (stream, { number }) => (number === 1 ? stream.close(constants[code]) : answer(stream))
    expect((await (await overHttp2(act, { timeout: { attemptMs: 3 * LIMIT_MS } })).get('')).data).toBe('whole')
  })

  test('a write whose stream is refused is sent again', async ({ overHttp2 }) => {
    const act: Act = (stream, { number }) =>
      number === 1 ? stream.close(constants.NGHTTP2_REFUSED_STREAM) : answer(stream)
    expect((await (await overHttp2(act)).post('', 'charge')).data).toBe('whole')
  })

  // undici 6 does not say which connection a request is on.
  test.runIf(undiciMajor >= 7)('after a session goes silent, the retry gets a new one', async ({ overHttp2 }) => {
    let first: unknown
    const act: Act = (stream, { number }) =>
      ((first ??= stream.session) !== stream.session || number === 1) && answer(stream)
    const api = await overHttp2(act, { timeout: { attemptMs: LIMIT_MS } })
    await api.get('')
    expect((await api.get('')).data).toBe('whole')
  })
})
