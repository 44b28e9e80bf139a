// Transient failures that undici has its own words for.
import http2 from 'node:http2'
import net from 'node:net'
import { createPolicy, outcomeOf } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { undiciMajor } from './clients.js'
import { byName, clientNamed, failure } from './harness.js'
import { makeCertificate } from './transport/certificate.js'
import { test } from './transport/listeners.js'

const post = { method: 'POST', body: 'charge' } as const

describe.concurrent('undici', () => {
  test('chunked bodies that a closing connection cuts short count against the server', async ({ listen, connect }) => {
    const cut = 'HTTP/1.1 200 OK\r\nconnection: close\r\ntransfer-encoding: chunked\r\n\r\n9\r\nhalf'
    const port = await listen(net.createServer((socket) => socket.once('data', () => socket.end(cut))))
    const client = connect(clientNamed('undici'), createPolicy({ breaker: true }))
    const codes: string[] = []
    while (codes.length < 100) codes.push((await failure(client.request(`http://127.0.0.1:${port}`))).code)
    expect(codes).toContain('FORBEAR_CIRCUIT_OPEN')
  })

  test('a resumed body that HTTP/2 ends early is not taken for whole', async ({ listen, onTestFinished }) => {
    const tls = makeCertificate()
    const streams: http2.ServerHttp2Stream[] = []
    const server = http2.createSecureServer(tls).on('stream', (stream: http2.ServerHttp2Stream, { range }) => {
      const from = Number(/\d+/.exec(range ?? '0')![0])
      const part = range && { ':status': 206, 'content-range': `bytes ${from}-8/9` }
      streams.push(stream.on('error', () => {}))
      stream.respond({ etag: '"1"', 'content-length': 9 - from, ...part })
      stream[from < 6 ? 'write' : 'end']('abcdefghi'.slice(from, from + 3))
    })
    const agent = new undici.Agent({ allowH2: true, connect: { ca: tls.cert } })
    onTestFinished(() => agent.destroy())
    const dispatcher = undiciDispatcher(agent, createPolicy({ retry: { resume: true }, backoff: { baseMs: 1 } }))
    let text = ''
    for await (const chunk of (await undici.request(`https://127.0.0.1:${await listen(server)}`, { dispatcher }))
      .body) {
      text += chunk
      if (text === 'abc') streams[0].destroy(new Error('broken'))
      if (text === 'abcdef') streams[1].destroy()
    }
    expect(text).toBe('abcdefghi')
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

  test('a read through wrapFetch is retried too, though fetch calls that refusal a cancellation', async ({
    serve,
    proxy,
  }) => {
    const agent = new undici.ProxyAgent({ uri: (await proxy(503)).url, proxyTunnel: true })
    const send = wrapFetch(undici.fetch, createPolicy())
    const response = await send((await serve([201])).url, { dispatcher: agent })
    expect(response.status).toBe(201)
    await agent.destroy()
  })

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
