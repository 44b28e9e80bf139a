// Before undici 8 a queued request cannot be withdrawn, so it is stopped when its session at last opens.
import { once } from 'node:events'
import net from 'node:net'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { undiciDispatcher } from '@forbear/undici'
import * as undici from 'undici'
import { expect } from 'vitest'
import { clientNamed, eachClient, failure, LIMIT_MS, until } from '../harness.js'
import { allowingHttp2, nativeOptionsFor, tls } from './http2-clients.js'
import { splice, test } from './listeners.js'

eachClient(
  (kind) => {
    test.for([
      ['a text', 'time out'],
      ['a text', 'are aborted'],
      ['a stream', 'time out'],
      ['a stream', 'are aborted'],
    ])(
      'writes of %s that %s during the handshake are never sent, and later calls are served',
      async ([what, how], { serve, listen, connect }) => {
        const server = await serve([200], { tls, http2: true })
        const pass = (socket: net.Socket) => splice(socket, Number(new URL(server.url).port))
        let held: net.Socket | undefined
        const relay = net.createServer((socket) => (held ? pass(socket) : (held = socket)))
        const url = `https://127.0.0.1:${await listen(relay)}`
        const policy = createPolicy({
          retry: false,
          routes: [{ match: { method: 'POST' }, timeout: { connectMs: how === 'time out' && LIMIT_MS } }],
        })
        const client = connect(kind, policy, { ...allowingHttp2, connections: 1 })

        const controller = new AbortController()
        const body = () => (what === 'a text' ? 'charge' : Readable.from([Buffer.from('charge')]))
        const write = () => failure(client.request(url, { method: 'POST', body: body(), signal: controller.signal }))
        const failed = Promise.all([write(), write(), write()])
        await until(() => held)
        if (how === 'are aborted') controller.abort()
        await failed
        pass(held!)

        for (let count = 0; count < 3; count++) expect((await client.request(url)).status).toBe(200)
        expect(server.requests.map(({ method }) => method)).toEqual(['GET', 'GET', 'GET'])
      },
    )
  },
  ({ name }) => ['undici', 'fetch', 'wrapFetch', 'axios fetch'].includes(name),
)

// Up to got 15, the headers of a destroyed request go out with its session, and they are the whole of this write.
test('a write that got gave up during the handshake is never sent', async ({ serve, listen, connect }) => {
  const server = await serve([200], { tls, http2: true })
  const pass = (socket: net.Socket) => splice(socket, Number(new URL(server.url).port))
  let onSocket: (socket: net.Socket) => unknown = pass
  const sockets: net.Socket[] = []
  const url = `https://127.0.0.1:${await listen(net.createServer((socket) => sockets.push(socket) && onSocket(socket)))}`
  const kind = clientNamed('got')
  const client = connect(kind, createPolicy())
  const native = nativeOptionsFor(kind)
  // got remembers the protocol, so that its next connection is the session itself.
  await client.request(url, { native })
  await Promise.all(sockets.filter(({ closed }) => !closed).map((socket) => once(socket.end().resume(), 'close')))

  const held = new Promise<net.Socket>((resolve) => (onSocket = resolve))
  const controller = new AbortController()
  const failed = failure(client.request(url, { method: 'DELETE', signal: controller.signal, native }))
  const socket = await held
  controller.abort()
  await failed
  onSocket = pass
  pass(socket)
  await client.request(url, { native })
  expect(server.requests.map(({ method }) => method)).toEqual(['GET', 'GET'])
})

test('a mock that starts a request after its abort is not made to throw', async ({ serve, connect }) => {
  const server = await serve([200], { tls, http2: true })
  await connect(clientNamed('undici'), createPolicy(), allowingHttp2).request(server.url)
  const mock = new undici.MockAgent()
  mock.disableNetConnect()
  mock.get(server.url).intercept({ path: '/' }).reply(200).delay(20)
  const dispatcher = undiciDispatcher(mock, createPolicy())
  const controller = new AbortController()
  const failed = failure(undici.request(server.url, { dispatcher, signal: controller.signal }))
  controller.abort()
  expect(await failed).toBe(controller.signal.reason)
  // An error from the mock's timer, which is set before this one, would be uncaught and fail the run.
  await sleep(40)
})
