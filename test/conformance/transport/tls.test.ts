import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { eachClient, failure, LIMIT_MS, ours, scriptedLookup, shapeOf, watch } from '../harness.js'
import { makeCertificate } from './certificate.js'
import { test } from './listeners.js'

const tls = makeCertificate()
const trusting = { ca: tls.cert }
const post = { method: 'POST', body: 'charge' }

eachClient((kind) => {
  test('retries over HTTPS share a connection', async ({ serve, connect }) => {
    const server = await serve([{ status: 503, body: 'busy' }, { body: 'ok' }], { tls })
    const client = connect(kind, createPolicy({ backoff: { jitter: 'none', baseMs: 300 } }), {
      ...trusting,
      connections: 1,
    })
    expect(await client.request(server.url)).toMatchObject({ status: 200, body: 'ok' })
    expect(server.requests.map(({ connection }) => connection)).toEqual([1, 1])
  })

  test.for([
    { fault: 'a self-signed certificate', secure: true, host: '127.0.0.1', transport: {} },
    { fault: 'a certificate for another name', secure: true, host: 'other.test', transport: trusting },
    { fault: 'a server that does not speak TLS', secure: false, host: '127.0.0.1', transport: trusting },
  ])('$fault is final, with the client’s own error', async ({ secure, host, transport }, { serve, connect }) => {
    const server = await serve([200], secure ? { tls } : {})
    const url = `https://${host}:${new URL(server.url).port}`
    const policy = createPolicy()
    const events = watch(policy)
    const options = { ...transport, lookup: scriptedLookup('ok') }
    const error = await failure(connect(kind, policy, options).request(url, post))
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent', outcomeUnknown: false })
    expect(server.connections).toBe(1)
    expect(shapeOf(error)).toEqual(shapeOf(await failure(connect(kind, null, options).request(url, post))))
  })

  test.for(['stall', 'reset', 'close'] as const)(
    'a write whose first handshake meets a %s is sent once, on a new connection',
    async (greeting, { serve, relay, connect }) => {
      const server = await serve([201], { tls })
      const gate = await relay(server.url, greeting, 'pass')
      const client = connect(
        kind,
        createPolicy({ timeout: { connectMs: greeting === 'stall' && 3 * LIMIT_MS }, retry: { maxAttempts: 5 } }),
        trusting,
      )
      expect(await client.request(gate.url, post)).toMatchObject({ status: 201 })
      expect(server.requests.map(({ body }) => String(body))).toEqual(['charge'])
      expect(gate.connections).toBeGreaterThan(1)
    },
  )

  test('handshakes that always stall are connect timeouts, and the write is known not to have left', async ({
    serve,
    relay,
    connect,
  }) => {
    const gate = await relay((await serve([201], { tls })).url, 'stall')
    const policy = createPolicy({ timeout: { connectMs: 100 } })
    const events = watch(policy)
    const error = await failure(connect(kind, policy, trusting).request(gate.url, post))
    expect(ours(error)).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'connect' })
    expect(await events.end()).toMatchObject({ attempts: 3, outcomeUnknown: false })
  })

  test.for(['reset', 'close'] as const)(
    'a %s after the handshake repeats no write, on a new or a reused connection',
    async (fault, { serve, connect }) => {
      const server = await serve([{ fault }, 200, { fault }], { tls })
      const policy = createPolicy()
      const events = watch(policy)
      const client = connect(kind, policy, trusting)
      await failure(client.request(server.url, post))
      await client.request(server.url)
      await failure(client.request(server.url, post))
      expect(server.requests.map(({ method }) => method)).toEqual(['POST', 'GET', 'POST'])
      expect(events.ends.map(({ outcomeUnknown }) => outcomeUnknown)).toEqual([true, false, true])
    },
  )
})
