// Many calls at once over HTTP/2, where the fate of one stream can harm the session of the others. The soak speaks only
// HTTP/1.1. STORM_SEED picks other faults.
import http2, { constants, type IncomingHttpHeaders, type ServerHttp2Stream } from 'node:http2'
import net from 'node:net'
import { Readable } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { Dice } from '../../soak/dice.js'
import { type Client, type ClientKind, readText } from '../clients.js'
import { eachClient, LIMIT_MS, until, watch } from '../harness.js'
import { allowingHttp2, nativeOptionsFor, speaksHttp2, tls } from './http2-clients.js'
import { splice, test } from './listeners.js'

const SEED = Number(process.env.STORM_SEED ?? 1)
const CALLERS = 10
const CALLS = 60
const SHORT_MS = 300

/** Some are larger than a stream's window. */
const bodyOf = (path: string) => path.repeat(path.endsWith('7') ? 30_000 : 50)

function answer(stream: ServerHttp2Stream, headers: IncomingHttpHeaders, stalls = false) {
  if (stream.destroyed || stream.closed) return
  const whole = bodyOf(headers[':path']!)
  const from = Number(/\d+/.exec(headers.range ?? '0')![0])
  const rest = whole.slice(from)
  const range = from > 0 && { ':status': 206, 'content-range': `bytes ${from}-${whole.length - 1}/${whole.length}` }
  stream.respond({ etag: '"1"', 'content-length': rest.length, ...range })
  if (stalls) stream.write(rest.slice(0, rest.length / 2))
  else stream.end(rest)
}

const leaving = new WeakSet()

// A server that resets a stream while Node is still reading a frame can make it write to freed memory, and crash later.
const acts = {
  answer,
  silence() {},
  slow: (stream, headers) => setTimeout(answer, SHORT_MS / 2, stream, headers),
  stall: (stream, headers) => answer(stream, headers, true),
  refusal: (stream) => setImmediate(() => stream.close(constants.NGHTTP2_REFUSED_STREAM)),
  reset: (stream) => setImmediate(() => stream.close(constants.NGHTTP2_INTERNAL_ERROR)),
  'long 503': (stream) => (stream.respond({ ':status': 503 }), stream.end('x'.repeat(200_000))),
  'stalled 503': (stream) => (stream.respond({ ':status': 503 }), stream.write('x')),
  redirect: (stream, headers) => (stream.respond({ ':status': 307, location: headers[':path'] }), stream.end('moved')),
  goaway: (stream, headers) => (leaving.add(stream.session), stream.session.goaway(), answer(stream, headers)),
  'lost session': ({ session }) => setImmediate(() => session.destroy(new Error('Broken'))),
}

/** A server that does a random act to one request in four, until it is `healthy`. */
class StormyServer {
  healthy = false
  readonly wrongs: string[] = []
  readonly server = http2.createSecureServer(tls).on('stream', (stream, headers) => this.read(stream, headers))
  private readonly dice = new Dice(SEED)
  private readonly keys = new Map<string, unknown>()
  private readonly history = new Map<string, string[]>()

  private read(stream: ServerHttp2Stream, headers: IncomingHttpHeaders) {
    stream.on('error', () => {})
    // A GOAWAY promises that later streams are not acted on.
    if (!stream.session || leaving.has(stream.session)) return acts.refusal(stream)
    let body = ''
    stream.on('data', (chunk) => (body += String(chunk)))
    stream.on('end', () => stream.destroyed || stream.closed || this.act(stream, headers, body))
  }

  private act(stream: ServerHttp2Stream, headers: IncomingHttpHeaders, body: string) {
    const { ':method': method, ':path': path = '', 'idempotency-key': key = Symbol() } = headers
    const act = !this.healthy && this.dice.percent(25) ? this.dice.pick(Object.keys(acts)) : 'answer'
    this.history.set(path, [...(this.history.get(path) ?? []), act])
    if (method !== 'GET' && body !== bodyOf(path)) this.wrongs.push(`the upload to ${path} was altered`)
    if (method === 'POST' && act !== 'refusal' && act !== 'redirect') {
      if ((this.keys.get(path) ?? key) !== key)
        this.wrongs.push(`the write to ${path} was repeated: ${this.history.get(path)!.join(', ')}`)
      this.keys.set(path, key)
    }
    acts[act](stream, headers)
  }
}

/** Resolves with whether the call gave a wrong body for a success. It may fail. */
async function getsWrongBody(
  kind: ClientKind,
  client: Client,
  url: string,
  number: number,
  keyed: boolean,
): Promise<boolean> {
  const dice = new Dice(SEED, number)
  const text = bodyOf(`/${number}`)
  const method = dice.pick(['GET', 'GET', 'POST', 'PUT'])
  const upload = dice.percent(40) ? Readable.from([Buffer.from(text)], { objectMode: false }) : text
  const signal = dice.percent(15) ? AbortSignal.timeout(dice.below(SHORT_MS)) : undefined
  const call = { method, signal, body: method === 'GET' ? undefined : upload, native: nativeOptionsFor(kind) }
  // Under a dispatcher each hop is a call of its own, so only the caller's key would follow a retry that is redirected.
  if (kind.name === 'fetch' && keyed) Object.assign(call, { headers: { 'idempotency-key': `key-${number}` } })
  // With or without us, axios ends a streamed body quietly when its session is lost.
  const streams = dice.percent(40) && kind.name !== 'axios http'
  try {
    const { status, body } = await client[streams ? 'stream' : 'request'](`${url}/${number}`, call)
    return (typeof body === 'string' ? body : await readText(body)) !== text && status === 200
  } catch {
    return false
  }
}

const features = {
  'retries alone': {},
  'hedging and buffering': { hedge: { delayMs: SHORT_MS / 5 }, retry: { bufferBytes: 1_000 } },
  'resuming, slots and keys': { retry: { resume: true }, concurrency: { max: 4 }, idempotencyKey: true },
}

eachClient((kind) => {
  test.for(Object.keys(features))(
    'with %s, every call in a storm ends, nothing is altered or repeated, and the client recovers',
    { timeout: 120_000 },
    async (name, { listen, connect }) => {
      const stormy = new StormyServer()
      const port = await listen(stormy.server)
      const dice = new Dice(SEED)
      const delay = () => (!stormy.healthy && dice.percent(20) ? 2 * SHORT_MS : 0)
      const relay = net.createServer((socket) => setTimeout(splice, delay(), socket, port))
      const url = `https://127.0.0.1:${await listen(relay)}`
      const timeout = { connectMs: SHORT_MS, attemptMs: SHORT_MS, idleMs: SHORT_MS }
      const policy = createPolicy({ timeout, ...features[name] })
      const events = watch(policy)
      const client = connect(kind, policy, { ...allowingHttp2, connections: 2 })

      let made = 0
      const caller = async () => {
        for (let number; (number = made++) < CALLS;)
          if (await getsWrongBody(kind, client, url, number, 'idempotencyKey' in features[name]))
            stormy.wrongs.push(`the answer to /${number} was altered`)
      }
      await Promise.all(Array.from({ length: CALLERS }, caller))
      expect(stormy.wrongs).toEqual([])

      stormy.healthy = true
      const forbear = { timeout: { connectMs: 3 * LIMIT_MS, attemptMs: 3 * LIMIT_MS, idleMs: 3 * LIMIT_MS } }
      await until(() => client.request(`${url}/0`, { forbear, native: nativeOptionsFor(kind) }).catch(() => false))
      await until(() => events.attempts.every(({ callId }) => events.ends.some((end) => end.callId === callId)))
    },
  )
}, speaksHttp2)
