// A Node stream as the body of a call whose first attempt waits. Whatever becomes of it meanwhile, the server gets all
// of it or the call fails. There is never a short body that looks whole, a hang or an uncaught error.
import { once } from 'node:events'
import http from 'node:http'
import { PassThrough, Stream } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import nodeFetch, { Request } from 'node-fetch'
import { describe, expect } from 'vitest'
import { type Client, type ClientKind, clients } from './clients.js'
import { causes, failure, until } from './harness.js'
import { test } from './transport/listeners.js'

const ignore = () => {}
const turns = async (count = 3) => void (count > 0 && (await nextTurn(), await turns(count - 1)))

/** As `through` and JSONStream make them: it emits at once, to whoever listens, unless it has been paused. */
class ClassicStream extends Stream {
  readable = true
  private paused = false
  private queued: (string | null)[] = []

  write(...chunks: (string | null)[]) {
    this.queued.push(...chunks)
    while (!this.paused && this.queued.length > 0) {
      const chunk = this.queued.shift()
      if (chunk === null) this.emit('end')
      else this.emit('data', Buffer.from(chunk!))
    }
  }

  end(last: string) {
    this.write(last, null)
  }

  pause() {
    this.paused = true
  }

  resume() {
    this.paused = false
    this.write()
  }

  destroy(error?: Error) {
    if (!this.readable) return
    this.readable = false
    this.queued = []
    if (error) this.emit('error', error)
    this.emit('close')
  }
}

/** Like a stream of the readable-stream package, which is no instance of Node's. */
function foreign() {
  const descriptorsOf = Object.getOwnPropertyDescriptors
  const members = {}
  for (let from = PassThrough.prototype; from !== Object.prototype; from = Object.getPrototypeOf(from))
    Object.defineProperties(members, { ...descriptorsOf(from), ...descriptorsOf(members) })
  return Object.setPrototypeOf(new PassThrough(), members)
}

interface Source {
  body: any
  /** What the owner does once the call is made. */
  afterCall?(): unknown
  /** Where its content is written, if not to `body`. */
  input?: { write(chunk: string): unknown; end(chunk?: string): unknown }
  /** Its content, if not the usual. */
  chunks?: [string, string]
  /** Bytes have left it, or will, that nothing can hold back. The call may fail where the bare client's does not. */
  leaks?: boolean
}

type Listen = (server: http.Server) => Promise<number>

/** `hear` is the owner's own listener, as for progress or a checksum. */
const sources: Record<string, (hear: (chunk: unknown) => void, listen: Listen) => Source | Promise<Source>> = {
  'a stream': () => ({ body: new PassThrough() }),
  'a flowing stream': (hear) => ({ body: new PassThrough().on('data', hear) }),
  'a piped stream': (hear) => {
    const body = new PassThrough()
    body.pipe(new PassThrough()).on('data', hear)
    return { body }
  },
  'a stream that is given a listener after the call': (hear) => {
    const body = new PassThrough()
    return { body, afterCall: () => body.on('data', hear) }
  },
  'a stream that is piped after the call': (hear) => {
    const body = new PassThrough()
    return { body, afterCall: () => body.pipe(new PassThrough()).on('data', hear) }
  },
  'a stream that is iterated after the call': () => {
    const body = new PassThrough()
    return { body, afterCall: () => void body.toArray().catch(ignore), leaks: true }
  },
  'a partly read stream': (hear) => {
    const body = new PassThrough()
    body.write('start')
    body.read()
    return { body, afterCall: () => body.on('data', hear) }
  },
  'a flowing stream of another package': (hear) => ({ body: foreign().on('data', hear) }),
  'an empty stream': (hear) => ({ body: new PassThrough().on('data', hear), chunks: ['', ''] }),
  'a classic stream': () => ({ body: new ClassicStream() }),
  'a classic stream with a listener': (hear) => ({ body: new ClassicStream().on('data', hear) }),
  'a classic stream that ignores pause': () => ({
    body: Object.assign(new ClassicStream(), { pause: ignore }),
    leaks: true,
  }),
  'a server’s request that is answered meanwhile': async (_, listen) => {
    const front = http.createServer()
    const input = http.request({ host: '127.0.0.1', port: await listen(front), method: 'PUT' })
    input.on('error', ignore).on('response', ignore).flushHeaders()
    const [body, response] = await once(front, 'request')
    return { body, input, afterCall: () => turns().then(() => once(response.writeHead(202).end(), 'finish')) }
  },
}

const overNodeFetch = (name: string, send: (fetch: any, url: string, init: any) => Promise<any>) =>
  ({
    name,
    create(policy) {
      const agent = new http.Agent({ keepAlive: true })
      const fetch = policy ? wrapFetch(nodeFetch, policy) : nodeFetch
      const request = (url, call) => send(fetch, url, { ...call, agent }).then((response) => response.text())
      return { request, close: async () => agent.destroy() } as Client
    },
  }) as ClientKind

const kinds = [
  ...clients,
  overNodeFetch('node-fetch', (fetch, url, init) => fetch(url, init)),
  overNodeFetch('node-fetch with a Request', (fetch, url, init) => fetch(new Request(url, init))),
]

/** `fetch` keeps the stream to itself, so a dispatcher beneath it can only pass on what it is given. */
const hidesStream = ({ name }: ClientKind) => name === 'fetch'

const breaks: Record<string, (body: any, error: Error) => unknown> = {
  'emits an error': (body, error) => body.emit('error', error),
  'is destroyed with an error': (body, error) => body.destroy(error),
  'is destroyed without an error': (body) => body.destroy(),
}

const isPaused = (body: any) => body.paused ?? body.readableFlowing !== true

describe.concurrent.for(kinds)('$name', (kind) => {
  describe.for(Object.keys(sources).filter((name) => !hidesStream(kind) || name === 'a stream'))('%s', (name) => {
    let bareSendsIt: Promise<boolean> | undefined

    async function open(listen: Listen) {
      let heard: string | undefined
      const source = await sources[name]((chunk) => (heard = (heard ?? '') + String(chunk)), listen)
      const { body, input = body, chunks: [first, last] = ['first, ', 'then the rest'] } = source
      return {
        ...source,
        whole: first + last,
        heard: () => heard,
        begin: () => (input.write(first), turns()),
        finish: () => (input.end(last), turns()),
      }
    }

    /** Whether the bare client can send such a stream at all, when it has a connection and the bytes come later. */
    async function askBareClient({ serve, connect, listen }) {
      const [server, client, source] = [await serve([200]), connect(kind, null), await open(listen)]
      await client.request(server.url)
      await turns()
      const sent = client.request(server.url, { method: 'PUT', body: source.body }).catch(ignore)
      await source.afterCall?.()
      await turns().then(source.begin).then(source.finish)
      await sent
      return server.requests[1]?.complete === true && String(server.requests[1].body) === source.whole
    }

    /** Makes the call, and returns once it is waiting and the stream has its first bytes. */
    async function start({ serve, connect, listen, skip }) {
      const sendable = await (bareSendsIt ??= askBareClient({ serve, connect, listen }))
      // Every client takes a plain stream, so a broken oracle cannot skip the whole table.
      if (name === 'a stream') expect(sendable).toBe(true)
      if (!sendable) skip()
      let gate: { open(): void; refuse(error: Error): void } | undefined
      const beforeAttempt = () => new Promise<void>((open, refuse) => (gate = { open, refuse }))
      const client = connect(kind, createPolicy({ beforeAttempt, retry: false }))
      const [server, source, controller] = [await serve([200]), await open(listen), new AbortController()]
      if (hidesStream(kind)) source.body.on('error', ignore)
      const sent = client.request(server.url, { method: 'PUT', body: source.body, signal: controller.signal })
      sent.catch(ignore)
      await source.afterCall?.()
      await until(() => gate)
      await source.begin()
      const received = () => server.requests.filter(({ complete }) => complete).map(({ body }) => String(body))
      return { source, sent, gate: gate!, controller, received }
    }

    test.for(['during', 'after'])(
      'that ends %s the wait is sent whole',
      async (when, { serve, connect, listen, skip }) => {
        const { source, sent, gate, received } = await start({ serve, connect, listen, skip })
        if (when === 'during') await source.finish()
        gate.open()
        if (when === 'after') await turns().then(source.finish)
        const failed = await sent.then(ignore, (error) => error)
        if (failed && source.leaks) return expect(received()).toEqual([])
        expect([failed, received()]).toEqual([undefined, [source.whole]])
        expect(source.heard() ?? source.whole).toBe(source.whole)
      },
    )

    test.for(Object.keys(breaks))('that %s fails the call', async (how, { serve, connect, listen, skip }) => {
      const { source, sent, gate, received } = await start({ serve, connect, listen, skip })
      if (hidesStream(kind) && how === 'emits an error') skip()
      const broke = new Error('The source broke')
      // With no listener an error would throw here, or end the process.
      breaks[how](source.body, broke)
      await turns()
      if (how === 'emits an error') await source.finish()
      gate.open()
      const error = await failure(sent)
      if (!how.includes('without') && !source.leaks) expect(causes(error)).toContain(broke)
      expect(received()).toEqual([])
    })

    test.for(['aborted', 'refused'])('is let go if the call is %s', async (how, { serve, connect, listen, skip }) => {
      const { source, sent, gate, controller, received } = await start({ serve, connect, listen, skip })
      if (how === 'aborted') controller.abort()
      else gate.refuse(new Error('Not now'))
      await failure(sent)
      await source.finish()
      expect(received()).toEqual([])
      for (const method of ['emit', 'resume', '_dump']) expect(Object.keys(source.body)).not.toContain(method)
      // Its owner, or the client of its server, must not be left waiting for it.
      if (name !== 'a stream')
        await until(() => source.body.destroyed || source.body.readable === false || !isPaused(source.body))
    })
  })
})
