// A streamed response is retried until the caller has it, and no socket is left behind.
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { readText } from './clients.js'
import { eachClient, failure, LIMIT_MS, ours, test, until } from './harness.js'

eachClient((kind) => {
  test('failures before the first byte are retried unseen', async ({ scene }) => {
    const { stream, events } = await scene(kind, [
      { status: 503, body: 'busy' },
      { fault: 'reset' },
      { body: 'payload' },
    ])
    const { status, body } = await stream()
    expect([status, await readText(body)]).toEqual([200, 'payload'])
    expect(await events.end()).toMatchObject({ attempts: 3, stopReason: 'success' })
  })

  test('an attempt that hangs is retried', async ({ scene }) => {
    const { stream } = await scene(kind, [{ fault: 'hang' }, { body: 'payload' }], { timeout: { attemptMs: LIMIT_MS } })
    expect(await readText((await stream()).body)).toBe('payload')
  })

  test('the last failed response can be read in full', async ({ scene }) => {
    const { stream } = await scene(kind, ({ number }) => ({ status: 503, body: `${number}`.repeat(200_000) }))
    const { status, body } = await stream()
    expect([status, await readText(body)]).toEqual([503, '3'.repeat(200_000)])
  })

  test('the last error reaches the caller', async ({ scene }) => {
    const { stream, events } = await scene(kind, [{ fault: 'hang' }], { timeout: { attemptMs: 200 } })
    expect(ours(await failure(stream()))).toMatchObject({ phase: 'attempt' })
    expect((await events.end()).attempts).toBe(3)
  })

  test.for([
    ['GET', 204],
    ['GET', 304],
    ['HEAD', 200],
  ] as const)('a %s answered %i has no body to wait for', async ([method, status], { scene }) => {
    const { stream, events } = await scene(kind, [503, status])
    const answer = await stream({ method })
    expect([answer.status, await readText(answer.body)]).toEqual([status, ''])
    expect(await events.end()).toMatchObject({ attempts: 2, stopReason: 'success' })
  })

  test('a request body is resent, and a write is not', async ({ scene }) => {
    const { server, stream } = await scene(kind, [503, 200, 503])
    expect((await stream({ method: 'PUT', body: 'put' })).status).toBe(200)
    expect((await stream({ method: 'POST', body: 'post' })).status).toBe(503)
    expect(server.requests.map(({ body }) => String(body))).toEqual(['put', 'put', 'post'])
  })

  test.for([
    { name: 'small', step: { status: 503, body: 'busy' } },
    { name: 'large', step: { status: 503, body: Buffer.alloc(2_000_000) } },
    { name: 'stalled', step: { status: 503, fault: 'stall' as const } },
  ])('a discarded $name response gives up the only socket', async ({ step }, { scene }) => {
    const options = { timeout: { attemptMs: 2 * LIMIT_MS } }
    const { server, stream } = await scene(kind, [step, step, { body: 'payload' }], options, { connections: 1 })
    expect(await readText((await stream()).body)).toBe('payload')
    await until(() => server.openSockets <= 1)
  })

  test('a consumer that does not read holds the server back', async ({ connect, onTestFinished }) => {
    let written = 0
    const endless = new Readable({
      read: (size) => endless.push(Buffer.alloc(size, (written += size))),
      highWaterMark: 65_536,
    })
    const server = http.createServer((_, outgoing) => endless.pipe(outgoing))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => server.close().closeAllConnections())
    const { body } = await connect(kind, createPolicy()).stream(
      `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    )
    for (let before = -1; written > before; await sleep(300)) {
      before = written
      expect(written).toBeLessThan(64_000_000)
    }
    const heldAt = written
    for await (const _ of body) if (written > heldAt) break
    expect(written).toBeGreaterThan(heldAt)
  })

  test('a caller who stops reading closes the socket, and the call ends once', async ({ scene }) => {
    const { server, stream, events } = await scene(kind, [503, { fault: 'stall' }], {}, { connections: 1 })
    for await (const _ of (await stream()).body) break
    await until(() => server.openSockets === 0)
    await events.end()
    expect(server.requests).toHaveLength(2)
  })

  test('an abort during the wait ends the call', async ({ scene }) => {
    const { server, stream, events } = await scene(kind, [
      { status: 503, fault: 'stall', headers: { 'retry-after': '20' } },
    ])
    const controller = new AbortController()
    const failed = failure(stream({ signal: controller.signal }))
    await server.received(1)
    await sleep(200)
    controller.abort()
    expect((await failed).name).toMatch(/AbortError|CanceledError/)
    expect((await events.end()).stopReason).toBe('aborted')
    await until(() => server.openSockets === 0)
  })
})
