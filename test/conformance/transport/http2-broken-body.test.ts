// An HTTP/2 response that stops halfway. Each client hears of that in its own way, and some not at all.
import http2, { type ServerHttp2Stream } from 'node:http2'
import net from 'node:net'
import { gzipSync } from 'node:zlib'
import { createPolicy } from '@forbear/core'
import { describe, expect } from 'vitest'
import { type ClientKind, isGot14, undiciMajor } from '../clients.js'
import { clientNamed, eachClient, LIMIT_MS, until, watch } from '../harness.js'
import { nativeOptionsFor, allowingHttp2, speaksHttp2, tls } from './http2-clients.js'
import { splice, test as base } from './listeners.js'

const TEXT = 'half, and the rest'

const breaks = {
  silence() {},
  'a session error': (stream: ServerHttp2Stream) => stream.session!.destroy(new Error('Broken')),
  'a reset connection': (_: unknown, socket: net.Socket) => socket.resetAndDestroy(),
}

interface Scene {
  url: string
  /** Resolves once the client has the start of the first response, and breaks that. */
  breakFirst(how: keyof typeof breaks): Promise<void>
}

const test = base.extend<{ halfFirst: (head: object, body?: Buffer) => Promise<Scene> }>({
  halfFirst: async ({ listen }, use) => {
    await use(async (head, body = Buffer.from(TEXT)) => {
      let first: { stream: ServerHttp2Stream; socket: net.Socket } | undefined
      const sockets = new Map<number | undefined, net.Socket>()
      const server = http2.createSecureServer(tls).on('stream', (stream: ServerHttp2Stream) => {
        stream.on('error', () => {})
        if (first) return void stream.end(TEXT)
        first = { stream, socket: sockets.get(stream.session!.socket.remotePort)! }
        stream.respond({ ...head })
        stream.write(body.subarray(0, body.length / 2))
      })
      const port = await listen(server)
      const relay = net.createServer((socket) => {
        const onward = splice(socket, port).once('connect', () => sockets.set(onward.localPort, socket))
      })
      return {
        url: `https://127.0.0.1:${await listen(relay)}`,
        async breakFirst(how) {
          const { stream, socket } = await until(() => first)
          await new Promise((resolve) => stream.session!.ping(resolve))
          breaks[how](stream, socket)
        },
      }
    })
  },
})

/** With or without us, undici 6 never opens another connection after a reset. */
const recovers = ({ adapter, name }: ClientKind, how: string) =>
  how !== 'a reset connection' || undiciMajor > 6 || adapter === 'got' || name === 'axios http'

eachClient((kind) => {
  describe.for([false, true])('with hedging %s', (hedges) => {
    const options = { retry: { bufferBytes: 1_000 }, hedge: hedges && { delayMs: 60_000 } }
    const cases = Object.keys(breaks)
      .filter((how) => recovers(kind, how))
      .flatMap((how) => ['identity', 'gzip'].map((encoding) => [encoding, how as keyof typeof breaks] as const))

    test.for(cases)('a read in %s survives %s', async ([encoding, how], { halfFirst, connect }) => {
      const body = encoding === 'gzip' ? gzipSync(TEXT) : undefined
      const { url, breakFirst } = await halfFirst({ 'content-encoding': encoding }, body)
      const policy = createPolicy({ ...options, timeout: { idleMs: how === 'silence' && LIMIT_MS } })
      const answer = connect(kind, policy, allowingHttp2).request(url, { native: nativeOptionsFor(kind) })
      await breakFirst(how)
      expect(await answer).toMatchObject({ status: 200, body: TEXT })
    })
  })
}, speaksHttp2)

// got 14 fails such a call by itself.
test.skipIf(isGot14)(
  'a break in the body of a redirect does not fail got’s next hop',
  async ({ halfFirst, serve, connect }) => {
    const broken = Promise.withResolvers()
    const next = await serve(async () => (await broken.promise, { body: TEXT }), { tls, http2: true })
    const { url, breakFirst } = await halfFirst({ ':status': 302, location: next.url })
    const policy = createPolicy()
    const events = watch(policy)
    const kind = clientNamed('got')
    const answer = connect(kind, policy, allowingHttp2).request(url, { native: nativeOptionsFor(kind) })
    await next.received(1)
    await breakFirst('a session error')
    setTimeout(() => broken.resolve(undefined), 100)
    expect(await answer).toMatchObject({ status: 200, body: TEXT })
    expect(await events.end()).toMatchObject({ attempts: 1 })
  },
)
