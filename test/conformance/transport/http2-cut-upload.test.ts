// An HTTP/2 upload that is cut must be reset. If it is ended, the server takes half a body for the whole. If it is only
// dropped while it has data to send, Node can loop for ever, and take all memory.
import { spawn } from 'node:child_process'
import http2, { type ServerHttp2Stream } from 'node:http2'
import net from 'node:net'
import { Readable } from 'node:stream'
import { createServer } from 'node:tls'
import { createPolicy } from '@forbear/core'
import NpmForm from 'form-data'
import { expect } from 'vitest'
import { isFetch, isGot16, undiciMajor } from '../clients.js'
import { clientNamed, eachClient, failure, LIMIT_MS, until } from '../harness.js'
import { allowingHttp2, nativeOptionsFor, speaksHttp2, tls } from './http2-clients.js'
import { splice, test as base } from './listeners.js'

const PREFACE_BYTES = 24
const FRAME_HEAD_BYTES = 9
const [DATA, RST_STREAM] = [0, 3]
const END_STREAM = 1

/** How the client has finished its streams, by its own frames. A server may act on an end that a reset follows. */
function endingsIn(bytes: Buffer): string[] {
  const endings = []
  for (
    let at = PREFACE_BYTES;
    at + FRAME_HEAD_BYTES <= bytes.length;
    at += FRAME_HEAD_BYTES + bytes.readUIntBE(at, 3)
  ) {
    if (bytes[at + 3] === DATA && bytes[at + 4] & END_STREAM) endings.push('end')
    if (bytes[at + 3] === RST_STREAM) endings.push('reset')
  }
  return endings
}

/** A server that reads no upload. */
const test = base.extend<{ deaf: { url: string; streams: ServerHttp2Stream[]; endings(): string[] } }>({
  deaf: async ({ listen }, use) => {
    const streams: ServerHttp2Stream[] = []
    const port = await listen(http2.createServer().on('stream', (stream) => streams.push(stream.on('error', () => {}))))
    let sent: Buffer[] = []
    const front = createServer({ ...tls, ALPNProtocols: ['h2'] }, (socket) => {
      // got opens a first connection only to ask for the protocol.
      const chunks: Buffer[] = []
      socket.on('data', (chunk: Buffer) => (sent = chunks).push(chunk))
      splice(socket, port)
    })
    await use({
      url: `https://127.0.0.1:${await listen(front)}`,
      streams,
      endings: () => endingsIn(Buffer.concat(sent)),
    })
  },
})

async function* stalling(bytes: number) {
  for (let sent = 0; sent < bytes; sent += 10_000) yield Buffer.alloc(10_000)
  await new Promise(() => {})
}

const bodies = {
  'a stream that stalls': () => Readable.from(stalling(40_000), { objectMode: false }),
  'a stream that fills the window': () => Readable.from(stalling(2_000_000), { objectMode: false }),
  'a generator': () => stalling(40_000),
  'a buffer that fills the window': () => Buffer.alloc(2_000_000),
  'a form'() {
    const form = new NpmForm()
    form.append('file', bodies['a stream that fills the window'](), 'file')
    return form
  },
}

eachClient((kind) => {
  // Under axios, the connection of a form with a streamed part is hidden.
  const takes = { 'a generator': kind.adapter !== 'axios', 'a form': kind.name === 'undici' }
  const cases = Object.keys(bodies)
    .filter((body) => takes[body] ?? true)
    .flatMap((body) => ['a timeout', 'an abort', 'an abort after a compressed answer'].map((how) => [how, body]))

  test.for(cases)('%s resets the upload of %s', async ([how, body], { deaf, connect }) => {
    const policy = createPolicy({ retry: false, timeout: { attemptMs: how === 'a timeout' && 3 * LIMIT_MS } })
    const controller = new AbortController()
    const call = { method: 'POST', body: bodies[body](), signal: controller.signal, native: nativeOptionsFor(kind) }
    const failed = failure(connect(kind, policy, allowingHttp2).request(deaf.url, call))
    const [stream] = await until(() => deaf.streams[0]?.readableLength > 30_000 && deaf.streams)
    if (how.endsWith('answer')) stream.respond({ 'content-encoding': 'gzip' })
    // This also shows the client that its session is alive.
    await new Promise((resolve) => stream.session!.ping(resolve))
    if (how !== 'a timeout') controller.abort()
    await failed
    await until(() => stream.closed)
    expect(deaf.endings()).toEqual(['reset'])
  })
}, speaksHttp2)

eachClient(
  (kind) => {
    test('an upload that has its whole 503 early is reset, and only its retry is ended', async ({ deaf, connect }) => {
      async function* body() {
        yield Buffer.from('half, ')
        await until(() => deaf.streams.length > 1)
        yield Buffer.from('and the rest')
      }
      const client = connect(kind, createPolicy(), { ...allowingHttp2, connections: 1 })
      const answer = client.request(deaf.url, { method: 'PUT', body: body() })
      const first = await until(() => deaf.streams[0])
      first.resume().respond({ ':status': 503 })
      first.end('busy')
      const second = await until(() => deaf.streams[1])
      second.resume().on('end', () => second.end('stored'))
      expect((await answer).body).toBe('stored')
      // undici 6 does not show us the stream, which is left open.
      if (undiciMajor > 6) await until(() => first.closed)
      expect(deaf.endings().filter((ending) => ending === 'end')).toHaveLength(1)
    })
  },
  (kind) => isFetch(kind) || kind.name === 'undici',
)

eachClient((kind) => {
  test('an upload whose connection closes is retried, and not taken for an abort', async ({ listen, connect }) => {
    let count = 0
    const server = http2.createSecureServer(tls).on('stream', (stream: ServerHttp2Stream) => {
      stream.on('error', () => {})
      if (count++ === 0) stream.once('readable', () => near.end())
      else stream.resume().on('end', () => stream.end('stored'))
    })
    const port = await listen(server)
    let near: net.Socket
    const url = `https://127.0.0.1:${await listen(net.createServer((socket) => splice((near = socket), port)))}`
    const call = { method: 'PUT', body: Buffer.alloc(300_000), native: nativeOptionsFor(kind) }
    expect((await connect(kind, createPolicy(), allowingHttp2).request(url, call)).body).toBe('stored')
  })
}, speaksHttp2)

test.runIf(isGot16)('an upload that is cut by got’s own timeout fails with that', async ({ deaf, connect }) => {
  const kind = clientNamed('got')
  const native = { ...nativeOptionsFor(kind), timeout: { request: LIMIT_MS } }
  const call = { method: 'POST', body: Buffer.alloc(2_000_000), native }
  const error = await failure(connect(kind, createPolicy({ retry: false })).request(deaf.url, call))
  expect(error).toMatchObject({ name: 'TimeoutError', code: 'ETIMEDOUT' })
})

test.runIf(undiciMajor > 6)(
  'an upload is reset on a session that is older than forbear',
  async ({ deaf, onTestFinished }) => {
    const args = ['--import=tsx', '--conditions=forbear-source', 'warm-session-app.ts']
    const name = undiciMajor === 7 ? 'undici' : 'undici8'
    const app = spawn(process.execPath, [...args, name, deaf.url, tls.cert], { cwd: import.meta.dirname })
    onTestFinished(() => void app.kill())
    ;(await until(() => deaf.streams[0])).end('ok')
    await until(() => deaf.streams[1]?.readableLength > 0)
    app.stdin.end()
    await until(() => deaf.endings().length > 0)
    expect(deaf.endings()).toEqual(['reset'])
  },
)

// Node counts what they had left to send against the session, and at 10 MB it refuses every response.
eachClient(
  (kind) => {
    test('large uploads that are cut do not spoil the session for later calls', async ({ deaf, connect }) => {
      const client = connect(kind, createPolicy({ retry: false }), { ...allowingHttp2, connections: 1 })
      const native = nativeOptionsFor(kind)
      for (let count = 0; count < 4; count++) {
        const controller = new AbortController()
        const call = { method: 'PUT', body: Buffer.alloc(3_000_000), signal: controller.signal, native }
        const failed = failure(client.request(deaf.url, call))
        await until(() => deaf.streams[count]?.readableLength > 0)
        controller.abort()
        await failed
      }
      const answer = client.request(deaf.url, { native })
      ;(await until(() => deaf.streams[4])).end('ok')
      expect((await answer).body).toBe('ok')
    })
  },
  // The older versions drop a stream in their own way, with or without us.
  (kind) => speaksHttp2(kind) && (kind.name === 'got' ? isGot16 : kind.name === 'axios http' || undiciMajor > 6),
)

eachClient(
  (kind) => {
    test('a call that starts as a large upload is cut does not fail with its session', async ({ listen, connect }) => {
      let large: ServerHttp2Stream | undefined
      const server = http2.createSecureServer(tls).on('stream', (stream: ServerHttp2Stream, headers) => {
        stream.on('error', () => {})
        if (headers[':path'] === '/large') large = stream
        else stream.resume().on('end', () => stream.closed || stream.end('stored'))
      })
      const url = `https://127.0.0.1:${await listen(server)}`
      const client = connect(kind, createPolicy({ retry: false }), { ...allowingHttp2, connections: 1 })
      const post = (path: string, bytes: number, signal?: AbortSignal) => {
        const body = Readable.from([Buffer.alloc(bytes)], { objectMode: false })
        return client.request(url + path, { method: 'POST', body, signal, native: nativeOptionsFor(kind) })
      }
      await post('/', 1)
      const controller = new AbortController()
      const failed = failure(post('/large', 3_000_000, controller.signal))
      await until(() => large && large.readableLength > 0)
      const other = post('/', 1)
      controller.abort()
      await failed
      expect((await other).body).toBe('stored')
    })
  },
  ({ name }) => name === 'undici' && undiciMajor > 7,
)
