// Which failures are retried, how often, and how far apart.
import { once } from 'node:events'
import net from 'node:net'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { followsRedirects } from './clients.js'
import { byName, causes, eachClient, failure, gaps, scriptedLookup, test, watch } from './harness.js'
import { makeCertificate } from './transport/certificate.js'

const tls = makeCertificate()

eachClient((kind) => {
  test('a success is passed through untouched, on one attempt', async ({ scene, connect }) => {
    const { server, request, events } = await scene(kind, [{ status: 201, headers: { 'x-tag': 'a' }, body: 'made' }])
    const call = { method: 'POST', headers: { 'X-Mine': '1' }, body: 'text' }
    expect(await request(call, '/a?b=c')).toMatchObject({ status: 201, headers: { 'x-tag': 'a' }, body: 'made' })
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'success', outcomeUnknown: false })

    await connect(kind, null).request(`${server.url}/a?b=c`, call)
    const [ours, bare] = server.requests.map(({ method, path, headers, body }) => ({ method, path, headers, body }))
    expect(ours).toEqual(bare)
  })

  test.for([408, 429, 500, 502, 503, 504])('%i is retried', async (status, { scene }) => {
    const { server, request, events } = await scene(kind, [status, { body: 'ok' }])
    expect(await request()).toMatchObject({ status: 200, body: 'ok' })
    expect(server.requests).toHaveLength(2)
    expect(await events.end()).toMatchObject({ attempts: 2, stopReason: 'success' })
  })

  test.for([400, 401, 403, 404, 409, 413, 422, 501, 505])('%i is final', async (status, { scene }) => {
    const { server, request, events } = await scene(kind, [status, 200])
    expect((await request()).status).toBe(status)
    expect(server.requests).toHaveLength(1)
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent' })
  })

  test('the list of statuses can be replaced', async ({ scene }) => {
    const { request } = await scene(kind, [404, 503, 200], { retry: { statuses: [404] } })
    expect((await request()).status).toBe(503)
  })

  test.for(['reset', 'close'] as const)('a connection that ends by %s is retried', async (fault, { scene }) => {
    const { server, request } = await scene(kind, [{ fault }, { body: 'ok' }])
    expect((await request()).body).toBe('ok')
    expect(server.requests).toHaveLength(2)
  })

  test.for(['reset', 'close'] as const)(
    'a kept-alive socket lost by %s on reuse is retried',
    async (fault, { scene }) => {
      const { server, request } = await scene(kind, [200, { fault }, 200], {}, { connections: 1 })
      expect([(await request()).status, (await request()).status]).toEqual([200, 200])
      expect(server.requests.map(({ connection }) => connection)).toEqual([1, 1, 2])
    },
  )

  test('a refused connection is retried', async ({ connect, refusing }) => {
    const policy = createPolicy()
    const events = watch(policy)
    await failure(connect(kind, policy).request(refusing))
    expect(await events.end()).toMatchObject({ attempts: 3, stopReason: 'attempts' })
  })

  test('a failed DNS lookup is retried', async ({ scene }) => {
    const { server, client } = await scene(kind, [200], {}, { lookup: scriptedLookup('EAI_AGAIN', 'ENOTFOUND', 'ok') })
    expect((await client.request(byName(server))).status).toBe(200)
  })

  test('an error that we do not know is final', async ({ scene }) => {
    const { server, client, events } = await scene(kind, [200], {}, { lookup: scriptedLookup('ESTRANGE', 'ok') })
    await failure(client.request(byName(server)))
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent' })
  })

  test('a certificate that is not trusted is final, with the original error', async ({ serve, connect }) => {
    const server = await serve([200], { tls })
    const error = await failure(connect(kind, createPolicy()).request(server.url))
    expect(causes(error).map(({ code }) => code)).toContain('DEPTH_ZERO_SELF_SIGNED_CERT')
    expect(server.connections).toBe(1)
    expect((await connect(kind, createPolicy(), { ca: tls.cert }).request(server.url)).status).toBe(200)
  })

  test('an answer that is not HTTP is final', async ({ connect, onTestFinished }) => {
    const server = net.createServer((socket) =>
      socket.on('error', () => {}).once('data', () => socket.end('hello\r\n\r\n')),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    const policy = createPolicy()
    const events = watch(policy)
    await failure(connect(kind, policy).request(`http://127.0.0.1:${(server.address() as net.AddressInfo).port}`))
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent' })
  })

  test.runIf(followsRedirects(kind))('a failure beyond a redirect is retried', async ({ scene }) => {
    let arrivals = 0
    const { request } = await scene(kind, ({ path }) => {
      if (path === '/') return { status: 302, headers: { location: '/moved' }, body: 'see there' }
      return [503, { fault: 'reset' as const }, { body: 'ok' }][arrivals++]
    })
    expect((await request()).body).toBe('ok')
  })

  test('a retry repeats the method, path, query and headers', async ({ scene }) => {
    const { server, request } = await scene(kind, [503, 200])
    await request({ method: 'DELETE', headers: { Authorization: 'Bearer t' } }, '/v1/a%20b?c=d&c=e')
    const [first, second] = server.requests
    expect(second).toMatchObject({ method: 'DELETE', path: '/v1/a%20b?c=d&c=e' })
    expect(second.headers).toEqual(first.headers)
  })

  test.for([
    [undefined, 3],
    [1, 1],
    [5, 5],
  ])('maxAttempts of %s makes %i requests', async ([maxAttempts, count], { scene }) => {
    const { server, request, events } = await scene(kind, [503], { retry: { maxAttempts } })
    expect((await request()).status).toBe(503)
    expect(server.requests).toHaveLength(count!)
    expect(await events.end()).toMatchObject({ attempts: count, stopReason: 'attempts' })
  })

  test('with retries off, a reset makes exactly one request', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [{ fault: 'reset' }, 200], { retry: false })
    await failure(request())
    expect(server.requests).toHaveLength(1)
    expect((await events.end()).stopReason).toBe('disabled')
  })

  test('the off switch stops retries until it is turned back on', async ({ scene }) => {
    const { server, policy, request } = await scene(kind, [503])
    policy.setRetriesEnabled(false)
    await request()
    expect(server.requests).toHaveLength(1)
    policy.setRetriesEnabled(true)
    await request()
    expect(server.requests).toHaveLength(4)
  })

  test('waits double up to the cap, and the server sees them', async ({ scene }) => {
    const options = { retry: { maxAttempts: 4 }, backoff: { jitter: 'none', baseMs: 100, capMs: 300 } }
    const { server, request, events } = await scene(kind, [503], options)
    await request()
    expect(events.retries.map(({ delayMs }) => delayMs)).toEqual([100, 200, 300])
    gaps(server).forEach((gap, i) => expect(gap).toBeGreaterThan(100 * (i + 1) - 20))
  })

  test('a throttle backs off from its own base', async ({ scene }) => {
    const { request, events } = await scene(kind, [429, 200], { backoff: { jitter: 'none', throttleBaseMs: 700 } })
    await request()
    expect(events.retries).toMatchObject([{ attempt: 2, delayMs: 700 }])
  })

  test('no wait is begun that would end past maxElapsedMs', async ({ scene }) => {
    const options = { retry: { maxElapsedMs: 15_000 }, backoff: { jitter: 'none', baseMs: 16_000 } }
    const { request, events } = await scene(kind, [503, 200], options)
    expect((await request()).status).toBe(503)
    expect(events.retries).toEqual([])
    expect((await events.end()).stopReason).toBe('elapsed')
  })
})
