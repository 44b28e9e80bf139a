// Failures and waits that only got has, over HTTP/1.1.
import http from 'node:http'
import net from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { createPolicy, outcomeOf } from '@forbear/core'
import { describe, expect } from 'vitest'
import { test } from './got-scene.js'
import { clientNamed, failure, fastClock, until } from './harness.js'

const seeOther = { status: 303, headers: { location: '/result' } }
const methodsAt = ({ requests }) => requests.map(({ method }) => method)

describe.concurrent('after a POST and a 303, got', () => {
  test.for([{}, { retry: { methods: ['GET'] } }])('repeats only the GET, with %j', async (options, { setUp }) => {
    const { server, got } = await setUp([seeOther, 429, { fault: 'reset' }, 200])
    await got.post('', { body: 'charge', ...options })
    expect(methodsAt(server)).toEqual(['POST', 'GET', 'GET', 'GET'])
  })

  test('says that the write may have been applied if the GET never succeeds', async ({ setUp }) => {
    const { got } = await setUp([seeOther, 503])
    expect(outcomeOf(await failure(got.post('')))).toMatchObject({ attempts: 3, outcomeUnknown: true })
  })

  test('does not repeat the POST when the redirect’s hook fails', async ({ setUp }) => {
    const { server, got } = await setUp([seeOther, 200])
    const beforeRedirect = [() => Promise.reject(Object.assign(new Error('reset'), { code: 'ECONNRESET' }))]
    await failure(got.post('', { hooks: { beforeRedirect } }))
    expect(methodsAt(server)).toEqual(['POST'])
  })

  test('does not repeat a POST that a hook then sends', async ({ setUp }) => {
    const { server, got } = await setUp([seeOther, 404, 503])
    await failure(got.post('', { hooks: { afterResponse: [(_response, retry) => retry({ method: 'POST' })] } }))
    expect(methodsAt(server)).toEqual(['POST', 'GET', 'POST'])
  })
})

describe.concurrent('got', () => {
  test('does not repeat a POST that a 307 has moved', async ({ setUp }) => {
    const { server, got } = await setUp([{ ...seeOther, status: 307 }, 503])
    await failure(got.post('', { body: 'charge' }))
    expect(methodsAt(server)).toEqual(['POST', 'POST'])
  })

  const zipped = gzipSync('payload'.repeat(100))
  const cut = zipped.subarray(0, -12)

  test('retries a compressed body that the connection’s close cuts short', async ({ connect, listen }) => {
    const bodies = [cut, zipped]
    const head = Buffer.from('HTTP/1.1 200 OK\r\ncontent-encoding: gzip\r\nconnection: close\r\n\r\n')
    const port = await listen(
      net.createServer((socket) => socket.once('data', () => socket.end(Buffer.concat([head, bodies.shift()!])))),
    )
    const { body } = await connect(clientNamed('got'), createPolicy()).request(`http://127.0.0.1:${port}`)
    expect(body).toBe('payload'.repeat(100))
  })

  test('does not retry a compressed body that arrived whole, but is short', async ({ setUp }) => {
    const { got } = await setUp([{ headers: { 'content-encoding': 'gzip' }, body: cut }])
    expect(outcomeOf(await failure(got('')))).toMatchObject({ attempts: 1, stopReason: 'permanent' })
  })

  test('retries a body that stalls past the default limit', async ({ setUp }) => {
    const { got } = await setUp([{ fault: 'stall', body: 'payload' }, { body: 'payload' }], { clock: fastClock(15) })
    expect(await got('').text()).toBe('payload')
  })

  test('with a cache, retries a reset and then reports it', async ({ setUp }) => {
    const { server, got } = await setUp([{ fault: 'reset' }])
    const error = await failure(got('', { cache: new Map() }))
    expect([error.name, error.code, server.requests.length]).toEqual(['RequestError', 'ECONNRESET', 3])
  })

  test('gives up on a cache that never answers', async ({ setUp }) => {
    const { got, events } = await setUp([200], { clock: fastClock(50) })
    const cache = Object.assign(new Map(), { get: () => new Promise(() => {}) })
    expect((await failure(got('', { cache }))).code).toBe('FORBEAR_TIMEOUT')
    expect((await events.end()).attempts).toBe(1)
  })

  test('does not count a slow hook against its own timeout.request', async ({ setUp }) => {
    // Only forbear's clock is fast, so got's own timer is never close to firing.
    const { got } = await setUp([200], { clock: fastClock(20) })
    const options = { timeout: { request: 10_000 }, hooks: { beforeRequest: [() => sleep(900)] } }
    expect((await got('', options)).statusCode).toBe(200)
  })

  test.for(['beforeRequest', 'beforeRedirect', 'afterResponse'])(
    'does not charge a slow %s hook to the server',
    async (name, { setUp }) => {
      const { got, events } = await setUp([seeOther, 200], { clock: fastClock(8) })
      const slow = (value) => sleep(1_500, name === 'afterResponse' ? value : undefined)
      await got('', { hooks: { [name]: [slow] } })
      expect((await events.end()).attempts).toBe(1)
    },
  )

  test('with http2 on, waits its turn for an HTTP/1.1 socket', async ({ setUp, onTestFinished }) => {
    const drip = { fault: 'drip', body: 'x'.repeat(30), intervalMs: 50 }
    const { server, got, events } = await setUp([drip, 200], { clock: fastClock(5) })
    const agent = new http.Agent({ maxSockets: 1 })
    onTestFinished(() => agent.destroy())
    const download = got('', { agent: { http: agent } })
    await server.received(1)
    await Promise.all([download, got('', { http2: true, agent: { http: agent } })])
    expect(events.retries).toEqual([])
  })

  test('gives a waiting call its last response when retries are switched off for shutdown', async ({ setUp }) => {
    const { got, policy, events } = await setUp([{ status: 503, headers: { 'retry-after': '25' } }])
    const failed = failure(got(''))
    await until(() => events.retries.length === 1)
    policy.setRetriesEnabled(false)
    expect(outcomeOf(await failed)).toMatchObject({ attempts: 1, stopReason: 'disabled' })
  })
})
