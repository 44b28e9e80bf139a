// One call's trouble may make us leave a session of undici's, on which other calls are still running.
import http2, { type ServerHttp2Stream } from 'node:http2'
import net from 'node:net'
import { createPolicy } from '@forbear/core'
import { undiciDispatcher } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { undiciMajor } from '../clients.js'
import { failure, LIMIT_MS, until } from '../harness.js'
import { tls } from './http2-clients.js'
import { splice, test as base } from './listeners.js'

const connect = { ca: tls.cert }

/** The server answers `/`, and holds every other stream. */
const test = base.extend<{ setUp: (create: (origin: string) => undici.Dispatcher) => Promise<any> }>({
  setUp: ({ listen, onTestFinished }, use) =>
    use(async (create) => {
      const held: Record<string, ServerHttp2Stream[]> = {}
      const server = http2.createSecureServer(tls).on('stream', (stream: ServerHttp2Stream, { ':path': path = '' }) => {
        stream.on('error', () => {})
        if (path === '/') stream.end('ok')
        else (held[path] ??= []).push(stream)
      })
      const port = await listen(server)
      const links: { near: net.Socket; far: net.Socket }[] = []
      const relay = net.createServer((near) => links.push({ near, far: splice(near, port) }))
      const origin = `https://127.0.0.1:${await listen(relay)}`
      const dispatcher = undiciDispatcher(create(origin), createPolicy({ timeout: { attemptMs: false } }))
      onTestFinished(() => dispatcher.destroy())
      const request = async (path: string, call?: object) =>
        (await dispatcher.request({ origin, path, method: 'GET', ...call })).body.text()
      await request('/')
      const other = request('/other', { method: 'POST', body: 'charge' })
      other.catch(() => {})
      await until(() => held['/other'])
      await new Promise((resolve) => held['/other'][0].session!.ping(resolve))
      return { held, links, request, other }
    }),
})

const troubles = {
  'a timeout': ({ request }) =>
    failure(request('/slow', { forbear: { retry: false, timeout: { attemptMs: LIMIT_MS } } })),
  async 'a large upload that is cut'({ request, held }) {
    const controller = new AbortController()
    const failed = failure(
      request('/large', { method: 'PUT', idempotent: true, body: Buffer.alloc(3e6), signal: controller.signal }),
    )
    await until(() => held['/large'])
    controller.abort()
    await failed
  },
}

describe.concurrent.runIf(undiciMajor >= 8)('a session with another stream', () => {
  test.for(Object.keys(troubles))('goes on serving a Client after %s', async (trouble, { setUp }) => {
    const scene = await setUp((origin) => new undici.Client(origin, { connect }))
    await troubles[trouble](scene)
    expect([await scene.request('/'), scene.links.length]).toEqual(['ok', 1])
  })

  test.for(Object.keys(troubles))('does not have its write sent again after %s', async (trouble, { setUp }) => {
    const scene = await setUp((origin) => new undici.Client(origin, { connect, pipelining: 10 }))
    await troubles[trouble](scene)
    await scene.request('/')
    // undici would take the write for one of a second connection's.
    scene.links[1]?.near.destroy()
    await new Promise((resolve) => setTimeout(resolve, 300))
    expect(scene.held['/other']).toHaveLength(1)
    scene.held['/other'][0].end('charged')
    expect(await scene.other).toBe('charged')
  })

  test('goes on serving a Client after an outage that outlasts a timeout', async ({ setUp }) => {
    const scene = await setUp((origin) => new undici.Client(origin, { connect }))
    scene.links[0].far.pause()
    await troubles['a timeout'](scene)
    await new Promise((resolve) => setTimeout(resolve, 1.5 * LIMIT_MS))
    scene.links[0].far.resume()
    expect([await scene.request('/'), scene.links.length]).toEqual(['ok', 1])
  })
})

// undici 7 takes a stream that it has timed out off its count twice.
test.concurrent.runIf(undiciMajor === 7).for(Object.keys(troubles))(
  'after a timeout of undici’s own, a write on the same session still survives %s',
  async (trouble, { setUp }) => {
    const scene = await setUp((origin) => new undici.Client(origin, { connect, allowH2: true, pipelining: 10 }))
    await failure(scene.request('/earlier', { headersTimeout: 50, forbear: false }))
    await until(() => scene.held['/earlier']?.[0].closed)
    await troubles[trouble](scene)
    scene.held['/other'][0].end('charged')
    expect(await scene.other).toBe('charged')
  },
)
