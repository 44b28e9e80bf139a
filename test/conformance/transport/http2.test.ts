import http2, { constants, type ServerHttp2Stream } from 'node:http2'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { type Call, type ClientKind, readText } from '../clients.js'
import { clientNamed, eachClient, failure, LIMIT_MS, ours, until, watch } from '../harness.js'
import { allowingHttp2, nativeOptionsFor, speaksHttp2, tls } from './http2-clients.js'
import { test as base } from './listeners.js'

const post = { method: 'POST', body: 'charge' }

const answer = (status: number) => (stream: ServerHttp2Stream) => {
  stream.respond({ ':status': status })
  stream.end(`answer ${status}`)
}

const acts = {
  200: answer(200),
  503: answer(503),
  silence() {},
  REFUSED_STREAM: (stream) => stream.close(constants.NGHTTP2_REFUSED_STREAM),
  INTERNAL_ERROR: (stream) => stream.close(constants.NGHTTP2_INTERNAL_ERROR),
  'GOAWAY with an error': (stream) => stream.session.goaway(constants.NGHTTP2_INTERNAL_ERROR, stream.id),
  'GOAWAY and a close'({ session, id }) {
    session.goaway(constants.NGHTTP2_NO_ERROR, id)
    setImmediate(() => session.destroy())
  },
  'GOAWAY and an answer'(stream) {
    stream.session.goaway(constants.NGHTTP2_NO_ERROR, stream.id)
    answer(200)(stream)
  },
  'a lost session': ({ session }) => setImmediate(() => session.destroy()),
  'half a body'(stream) {
    stream.respond({ ':status': 200, 'content-length': 8 })
    stream.write('half')
  },
}

const LOSSES = ['INTERNAL_ERROR', 'GOAWAY with an error', 'GOAWAY and a close', 'a lost session'] as const

/** A server that speaks only HTTP/2 and does one of `acts` to each request once it has read it. The last repeats. */
const test = base.extend<{
  overHttp2: (kind: ClientKind, script: (keyof typeof acts)[], options?: object) => Promise<any>
}>({
  overHttp2: async ({ listen, connect }, use) => {
    await use(async (kind, script, options) => {
      const seen: { stream: ServerHttp2Stream; key: unknown; body: string }[] = []
      let count = 0
      const server = http2.createSecureServer(tls).on('stream', (stream: ServerHttp2Stream, headers) => {
        const request = { stream, key: headers['idempotency-key'], body: '' }
        const act = acts[script[Math.min(++count, script.length) - 1]]
        seen.push(request)
        stream.on('error', () => {})
        stream.on('data', (chunk) => (request.body += String(chunk)))
        stream.on('end', () => stream.destroyed || act(stream))
      })
      const url = `https://127.0.0.1:${await listen(server)}`
      const policy = createPolicy(options)
      const client = connect(kind, policy, allowingHttp2)
      const native = nativeOptionsFor(kind)
      return {
        seen,
        events: watch(policy),
        request: (call?: Call) => client.request(url, { ...call, native }),
        stream: (call?: Call) => client.stream(url, { ...call, native }),
      }
    })
  },
})

eachClient((kind) => {
  test('a 503 is retried with the same body', async ({ overHttp2 }) => {
    const { request, seen } = await overHttp2(kind, [503, 200])
    expect(await request({ method: 'PUT', body: 'state' })).toMatchObject({ status: 200, body: 'answer 200' })
    expect(seen.map(({ body }) => body)).toEqual(['state', 'state'])
  })

  test.for(['request', 'stream'])('the last 503 of a %s keeps its body', async (how, { overHttp2 }) => {
    const scene = await overHttp2(kind, [503])
    const { status, body } = await scene[how]()
    expect([status, how === 'stream' ? await readText(body) : body]).toEqual([503, 'answer 503'])
    expect(await scene.events.end()).toMatchObject({ attempts: 3 })
  })

  test('a server that never answers gets three streams, each cancelled, and the caller a timeout', async ({
    overHttp2,
  }) => {
    const { request, seen } = await overHttp2(kind, [200, 'silence'])
    // got hides the handshake of a new session, which would count against the first attempt.
    await request()
    seen.shift()
    // So it does for each retry, since a silent session is replaced.
    const attemptMs = kind.name === 'got' ? 4 * LIMIT_MS : LIMIT_MS
    expect(ours(await failure(request({ forbear: { timeout: { attemptMs } } })))).toMatchObject({
      code: 'FORBEAR_TIMEOUT',
      phase: 'attempt',
    })
    expect(seen).toHaveLength(3)
    await until(() => seen.every(({ stream }) => stream.destroyed))
  })

  test('silence in a body is a timeout, and cancels the stream', async ({ overHttp2 }) => {
    const { stream, seen } = await overHttp2(kind, ['half a body'], { timeout: { idleMs: 200 } })
    expect(ours(await failure(readText((await stream()).body)))).toMatchObject({ phase: 'idle' })
    await until(() => seen[0].stream.destroyed)
  })

  test('an abort cancels the stream, and nothing follows', async ({ overHttp2 }) => {
    const { request, seen, events } = await overHttp2(kind, ['silence'])
    const controller = new AbortController()
    const failed = failure(request({ signal: controller.signal }))
    await until(() => seen.length > 0)
    controller.abort()
    await failed
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'aborted' })
    await until(() => seen[0].stream.destroyed)
  })

  test.for(['REFUSED_STREAM', 'GOAWAY and an answer', ...LOSSES] as const)(
    'a read survives %s',
    async (act, { overHttp2 }) => {
      const { request } = await overHttp2(kind, [act, 200], { timeout: { attemptMs: 3 * LIMIT_MS } })
      expect(await request()).toMatchObject({ status: 200, body: 'answer 200' })
    },
  )

  test.for([...LOSSES, 'silence'] as const)('a write that meets %s is not repeated', async (act, { overHttp2 }) => {
    const { request, seen, events } = await overHttp2(kind, [act, 200], { timeout: { attemptMs: 3 * LIMIT_MS } })
    await failure(request(post))
    expect(await events.end()).toMatchObject({ attempts: 1, outcomeUnknown: true })
    expect(seen).toHaveLength(1)
  })

  test.for(['REFUSED_STREAM', ...LOSSES] as const)(
    'a keyed write survives %s, with one key and one body',
    async (act, { overHttp2 }) => {
      const options = { idempotencyKey: true, timeout: { attemptMs: 3 * LIMIT_MS } }
      const { request, seen } = await overHttp2(kind, [act, 200], options)
      expect(await request(post)).toMatchObject({ status: 200 })
      const first = { key: expect.any(String), body: 'charge' }
      expect(seen.map(({ key, body }) => ({ key, body }))).toEqual([first, { ...first, key: seen[0].key }])
    },
  )
}, speaksHttp2)

test('an upload through undici goes on to its end after an early answer', async ({ listen, connect }) => {
  const uploads: Promise<string>[] = []
  const server = http2.createSecureServer(tls).on('stream', (stream: ServerHttp2Stream) => {
    uploads.push(readText(stream))
    answer(202)(stream)
  })
  const url = `https://127.0.0.1:${await listen(server)}`
  const policy = createPolicy()
  const events = watch(policy)
  const client = connect(clientNamed('undici'), policy, allowingHttp2)
  async function* body() {
    yield Buffer.from('before, ')
    await events.end()
    yield Buffer.from('and after')
  }
  expect((await client.request(url, { method: 'POST', body: body() })).status).toBe(202)
  expect(await Promise.all(uploads)).toEqual(['before, and after'])
})
