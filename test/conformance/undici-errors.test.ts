// Transient failures that undici has its own words for.
import net from 'node:net'
import { createPolicy, outcomeOf } from '@forbear/core'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { undiciMajor } from './clients.js'
import { byName, clientNamed, failure, until } from './harness.js'
import { test } from './transport/listeners.js'

const post = { method: 'POST', body: 'charge' } as const

describe.concurrent('undici', () => {
  test('a connection that closes in the middle of the head is retried', async ({ listen, connect }) => {
    const replies = ['HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-le', 'HTTP/1.1 204 No Content\r\n\r\n']
    const port = await listen(net.createServer((socket) => socket.once('data', () => socket.end(replies.shift()!))))
    expect((await connect(clientNamed('undici'), createPolicy()).request(`http://127.0.0.1:${port}`)).status).toBe(204)
  })

  test('a read that is lost when its neighbour in a pipeline aborts is retried', async ({ serve, onTestFinished }) => {
    const server = await serve([{ fault: 'hang' }, { fault: 'hang' }, 200])
    const dispatcher = undiciDispatcher(new undici.Client(server.url, { pipelining: 2 }), createPolicy())
    onTestFinished(() => dispatcher.destroy())
    const controller = new AbortController()
    const read = (signal?: AbortSignal) => dispatcher.request({ method: 'GET', path: '/', blocking: false, signal })
    const [first, second] = [read(), failure(read(controller.signal))]
    await until(() => server.requests.length === 2)
    controller.abort()
    await second
    expect((await first).statusCode).toBe(200)
  })

  test('a write is retried when the dns interceptor finds no address', async ({ serve }) => {
    const answers = [[], [{ address: '127.0.0.1', family: 4, ttl: 1_000 }]]
    const dns = undici.interceptors.dns({ lookup: (_origin, _options, done: any) => done(null, answers.shift()) })
    const dispatcher = new undici.Agent().compose(dns, undiciInterceptor(createPolicy()))
    expect((await undici.request(byName(await serve([201])), { ...post, dispatcher })).statusCode).toBe(201)
  })

  test.for([408, 429, 500])(
    'a write is retried when a proxy answers CONNECT with %i',
    async (status, { serve, proxy }) => {
      const agent = new undici.ProxyAgent({ uri: (await proxy(status)).url, proxyTunnel: true })
      const dispatcher = undiciDispatcher(agent, createPolicy())
      expect((await undici.request((await serve([201])).url, { ...post, dispatcher })).statusCode).toBe(201)
      await dispatcher.destroy()
    },
  )

  test.runIf(undiciMajor >= 7).for([
    { says: 'general failure', reply: 1, attempts: 3 },
    { says: 'not allowed', reply: 2, attempts: 1 },
    { says: 'network unreachable', reply: 3, attempts: 3 },
    { says: 'host unreachable', reply: 4, attempts: 3 },
    { says: 'connection refused', reply: 5, attempts: 3 },
    { says: 'TTL expired', reply: 6, attempts: 3 },
  ])(
    'a write gets $attempts attempts when a SOCKS proxy says $says',
    async ({ reply, attempts }, { listen, refusing }) => {
      const socks = net.createServer((socket) => {
        const replies = [Buffer.from([5, 0]), Buffer.from([5, reply, 0, 1, 0, 0, 0, 0, 0, 0])]
        socket.on('data', () => socket.write(replies.shift()!))
      })
      const agent = new undici.Socks5ProxyAgent(`socks5://127.0.0.1:${await listen(socks)}`)
      const error = await failure(
        undici.request(refusing, { ...post, dispatcher: undiciDispatcher(agent, createPolicy()) }),
      )
      expect(error.code).toBe(`UND_ERR_SOCKS5_REPLY_${reply}`)
      expect(outcomeOf(error)).toMatchObject({ attempts, outcomeUnknown: false })
    },
  )
})
