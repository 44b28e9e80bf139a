// Failures below HTTP that a second try cures.
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy } from '@forbear/core'
import { gotHooks } from '@forbear/got'
import axios from 'axios'
import got from 'got'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { describe, expect } from 'vitest'
import { eachClient } from '../harness.js'
import { makeCertificate } from './certificate.js'
import { test } from './listeners.js'

const tls = makeCertificate()
const ignore = () => {}

eachClient((kind) => {
  test('a damaged TLS record is retried', async ({ serve, listen, connect }) => {
    const server = await serve([{ body: 'ok' }], { tls })
    let damaged = false
    const relay = net.createServer((socket) => {
      const onward = net.connect(Number(new URL(server.url).port), '127.0.0.1').on('error', ignore)
      socket.on('close', () => onward.destroy()).pipe(onward)
      onward.on('data', (chunk: Buffer) => {
        if (server.requests.length === 1 && !damaged) chunk[chunk.length - 1] ^= 1
        damaged = server.requests.length > 0
        socket.write(chunk)
      })
    })
    const { request } = connect(kind, createPolicy(), { ca: tls.cert })
    expect((await request(`https://127.0.0.1:${await listen(relay)}`)).body).toBe('ok')
    expect(damaged).toBe(true)
  })

  test('when every idle connection has died unnoticed, a retry gets a fresh one', async ({ listen, connect }) => {
    const used = new Set<net.Socket>()
    const waiting: http.ServerResponse[] = []
    const server = http.createServer(({ socket }, response) => {
      if (used.has(socket)) return void socket.resetAndDestroy()
      used.add(socket)
      if (waiting.push(response) >= 6) for (const each of waiting) if (!each.writableEnded) each.end('ok')
    })
    const url = `http://127.0.0.1:${await listen(server)}`
    const { request } = connect(kind, createPolicy({ backoff: { jitter: 'none' } }))
    await Promise.all(Array.from({ length: 6 }, () => request(url)))
    await new Promise(setImmediate)
    expect((await request(url)).body).toBe('ok')
  })
})

const viaAgent = {
  got: (url: string, agent: https.Agent) =>
    got
      .extend(gotHooks(createPolicy()))
      .post(url, { agent: { https: agent }, https: { certificateAuthority: tls.cert } })
      .text(),
  async axios(url: string, httpsAgent: https.Agent) {
    // `false` would also take axios round an agent with Node's own proxy support.
    const instance = axios.create({ httpsAgent, proxy: httpsAgent instanceof HttpsProxyAgent ? false : undefined })
    addAxiosInterceptor(instance, createPolicy())
    return (await instance.post(url)).data
  },
}

class TrustingProxyAgent extends HttpsProxyAgent<string> {
  override connect(request: http.ClientRequest, options: any) {
    return super.connect(request, { ...options, ca: tls.cert, servername: 'service.test' })
  }
}

const agents = {
  'https-proxy-agent': (proxy: string) => new TrustingProxyAgent(proxy) as unknown as https.Agent,
  "Node's own proxy support": (proxy: string) =>
    new https.Agent({ ca: tls.cert, proxyEnv: { HTTPS_PROXY: proxy } } as object),
}
const hasProxySupport = process.allowedNodeEnvironmentFlags.has('--use-env-proxy')

describe.concurrent.for(Object.entries(viaAgent))('%s', ([, post]) => {
  test.for([
    ['https-proxy-agent', 'hangs up', ''],
    ["Node's own proxy support", 'hangs up', ''],
    ["Node's own proxy support", 'is unavailable', 'HTTP/1.1 503 No\r\n\r\n'],
  ] as const)(
    'through %s, even a write is retried when the proxy %s',
    async ([name, , answer], { serve, listen, skip }) => {
      skip(name !== 'https-proxy-agent' && !hasProxySupport)
      const server = await serve([{ body: 'ok' }], { tls })
      let tunnels = 0
      const proxy = http.createServer().on('connect', (_, socket) => {
        if (++tunnels === 1) return void socket.end(answer)
        const onward = net.connect(Number(new URL(server.url).port), '127.0.0.1').on('error', ignore)
        void once(onward, 'connect').then(() => socket.write('HTTP/1.1 200 Connected\r\n\r\n'))
        socket.pipe(onward).pipe(socket)
      })
      expect(await post(server.url, agents[name](`http://127.0.0.1:${await listen(proxy)}`))).toBe('ok')
      expect([tunnels, server.requests.length]).toEqual([2, 1])
    },
  )
})
