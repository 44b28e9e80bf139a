import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { startFaultyServer } from '../src/server/faulty-server.js'

async function start(script, options?) {
  const server = await startFaultyServer(script, options)
  onTestFinished(() => server.close())
  return server
}

describe('a script', () => {
  test('is followed in order, and its last step repeats', async () => {
    const server = await start([503, { status: 201, headers: { 'set-cookie': ['a=1', 'b=2'] }, body: 'made' }])
    expect((await fetch(server.url)).status).toBe(503)
    for (let i = 0; i < 2; i++) {
      const response = await fetch(server.url)
      expect([response.status, response.headers.getSetCookie()]).toEqual([201, ['a=1', 'b=2']])
      expect(await response.text()).toBe('made')
    }
  })

  test('may be a function, which sees the whole body', async () => {
    const server = await start(async ({ body }) => ({ body: body.toString().toUpperCase() }))
    expect(await (await fetch(server.url, { method: 'POST', body: 'hello' })).text()).toBe('HELLO')
  })

  test('that throws fails the request, and close() reports why', async () => {
    const server = await startFaultyServer(() => {
      throw new Error('a bug in the script')
    })
    await expect(fetch(server.url)).rejects.toThrow('fetch failed')
    await expect(server.close()).rejects.toThrow('a bug in the script')
  })

  test.for([
    [[], /at least one step; got \[\]/],
    [['reset'], /a status, a reply or a fault; got "reset"/],
    [[{ fault: 'rest' }], /fault must be one of reset, .*; got "rest"/],
    [[42], /from 200 to 999; got 42/],
  ])('of %j is refused with the cause', async ([script, message]) => {
    await expect(startFaultyServer(script)).rejects.toThrow(message)
  })
})

describe('a step', () => {
  test.for([
    ['reset', 'ECONNRESET'],
    ['close', 'UND_ERR_SOCKET'],
  ])('of %s reads the request and drops the connection', async ([fault, code]) => {
    const server = await start([{ fault }])
    await expect(fetch(server.url, { method: 'POST', body: 'paid' })).rejects.toMatchObject({ cause: { code } })
    expect(server.requests[0].body.toString()).toBe('paid')
  })

  test('of hang holds the connection until the client leaves', async () => {
    const server = await start([{ fault: 'hang' }])
    const request = http.get(server.url).on('error', () => {})
    await server.received(1)
    expect(server.openSockets).toBe(1)
    request.destroy()
    await vi.waitFor(() => expect(server.openSockets).toBe(0), 10_000)
  })

  test('of stall announces the whole body and sends a part', async () => {
    const server = await start([{ fault: 'stall', body: 'abcdef', afterBytes: 2 }])
    const [response] = await once(http.get(server.url), 'response')
    expect(response.headers['content-length']).toBe('6')
    expect(String(await once(response, 'data'))).toBe('ab')
    expect(server.openSockets).toBe(1)
  })

  test('of truncate closes the connection in the middle of the body', async () => {
    const server = await start([{ fault: 'truncate' }])
    const response = await fetch(server.url)
    await expect(response.text()).rejects.toThrow('terminated')
  })

  test('waits for its delay, and drips at its interval', async () => {
    const server = await start([{ fault: 'drip', body: 'abcdef', chunkBytes: 2, intervalMs: 30, delayMs: 50 }])
    const began = performance.now()
    expect(await (await fetch(server.url)).text()).toBe('abcdef')
    expect(performance.now() - began).toBeGreaterThan(130)
  })

  test('that is early answers before the body has arrived', async () => {
    const server = await start(() => ({ status: 413, early: true }), { decideAt: 'headers' })
    const request = http.request(server.url, { method: 'PUT' }).on('error', () => {})
    request.write('unfinished')
    const [response] = await once(request, 'response')
    expect([response.statusCode, server.requests[0].complete]).toEqual([413, false])
  })

  test('can read the body slowly', async () => {
    const server = await start([{ readBytesPerSecond: 5_000_000 }])
    const began = performance.now()
    await fetch(server.url, { method: 'PUT', body: Buffer.alloc(1_000_000) })
    expect(performance.now() - began).toBeGreaterThan(100)
    expect(server.requests[0].body).toHaveLength(1_000_000)
  })
})

describe('the server', () => {
  test('records each request and the connection that carried it', async () => {
    const server = await start([200])
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 })
    for (const options of [{ agent }, { agent }, { agent: false }]) {
      const request = http.request(`${server.url}/a?b=c`, { method: 'PUT', headers: { 'X-Tag': '7' }, ...options })
      const [response] = await once(request.end('body'), 'response')
      await once(response.resume(), 'end')
    }
    expect(server.requests[1]).toMatchObject({ number: 2, method: 'PUT', path: '/a?b=c', headers: { 'x-tag': '7' } })
    expect(server.requests.map(({ connection }) => connection)).toEqual([1, 1, 2])
    expect(server.connections).toBe(2)
  })

  test('keeps no requests when told not to', async () => {
    const server = await start([503, 200], { record: false })
    expect([(await fetch(server.url)).status, (await fetch(server.url)).status]).toEqual([503, 200])
    expect(server.requests).toEqual([])
  })

  test('speaks HTTP/2', async () => {
    const server = await start([{ status: 429, body: 'later' }], { http2: true })
    const session = http2.connect(server.url).on('error', () => {})
    const stream = session.request({ ':path': '/' })
    expect(await once(stream, 'response')).toMatchObject({ 0: { ':status': 429 } })
    expect(String(await once(stream, 'data'))).toBe('later')
  })

  test('destroys open connections when closed, and frees its port', async () => {
    const server = await start([{ delayMs: 600_000 }])
    const failed = expect(fetch(server.url)).rejects.toThrow('fetch failed')
    await server.received(1)
    await server.close()
    await failed
    expect(server.openSockets).toBe(0)
    expect((await start([200], { port: Number(new URL(server.url).port) })).url).toBe(server.url)
  })
})
