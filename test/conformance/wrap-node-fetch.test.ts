// wrapFetch over the node-fetch package, whose bodies are Node streams in both directions.
import { getEventListeners, once } from 'node:events'
import { PassThrough, Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import nodeFetch, { Request } from 'node-fetch'
import { describe, expect } from 'vitest'
import { failure, keysAt, test, until } from './harness.js'

const under = (options: object = {}) => wrapFetch(nodeFetch, createPolicy({ backoff: { baseMs: 1 }, ...options }))

describe.concurrent('wrapFetch over node-fetch', () => {
  test('a stream is sent as its bytes, and sent again', async ({ serve }) => {
    const server = await serve([503, 200])
    await under()(server.url, { method: 'PUT', body: Readable.from(['one ', 'two']) })
    expect(server.requests.map(({ body }) => String(body))).toEqual(['one two', 'one two'])
  })

  test.for([false, true])(
    'a stream whose progress is watched loses nothing (after a wait: %s)',
    async (waits, { serve }) => {
      const server = await serve([200])
      let seen = ''
      const body = Readable.from(['one ', 'two']).on('data', (chunk) => (seen += chunk))
      await under(waits ? { beforeAttempt: () => nextTurn() } : {})(server.url, { method: 'PUT', body })
      expect([String(server.requests[0].body), seen]).toEqual(['one two', 'one two'])
    },
  )

  test('a Request that has to wait still has its stream to send', async ({ serve }) => {
    const server = await serve([200])
    const request = new Request(server.url, { method: 'PUT', body: Readable.from(['one ', 'two']) })
    await under({ beforeAttempt: () => nextTurn() })(request)
    expect(server.requests.map(({ body }) => String(body))).toEqual(['one two'])
  })

  test('a stream whose start the caller has read is sent with our headers', async ({ serve }) => {
    const server = await serve([200])
    const body = Readable.from(['start', 'rest'])
    await once(body, 'readable')
    body.read()
    await under({ idempotencyKey: true })(server.url, { method: 'POST', body })
    expect([String(server.requests[0].body), ...keysAt(server)]).toEqual(['rest', expect.any(String)])
  })

  test.for([false, true])(
    'a stream that is watched and written after the call loses nothing (its start was read: %s)',
    async (begun, { serve }) => {
      const server = await serve([200])
      const body = new PassThrough()
      if (begun) body.write('start')
      body.read()
      const pending = under({ beforeAttempt: () => nextTurn() })(server.url, { method: 'PUT', body })
      let seen = ''
      body.on('data', (chunk) => (seen += chunk)).end('rest')
      await pending
      expect([String(server.requests[0].body), seen]).toEqual(['rest', 'rest'])
    },
  )

  test('a partly read stream that fails while the first attempt waits fails the call, unsent', async ({ serve }) => {
    const server = await serve([200])
    const [body, error] = [new PassThrough(), new Error('disk gone')]
    body.write('start')
    body.read()
    const pending = under({ beforeAttempt: () => nextTurn() })(server.url, { method: 'PUT', body })
    body.destroy(error)
    expect([await failure(pending), server.requests]).toEqual([error, []])
  })

  test('the connection of a redirect with an unfinished body is freed', async ({ serve }) => {
    const other = await serve([200])
    const home = await serve([{ fault: 'stall', status: 302, headers: { location: other.url }, body: 'moved' }])
    expect((await under({ propagate: true })(home.url)).redirected).toBe(true)
    await until(() => home.openSockets === 0)
  })

  test('the caller’s signal still breaks a body that stalls', async ({ serve }) => {
    const server = await serve([{ fault: 'stall', body: 'abcdef' }])
    const controller = new AbortController()
    const reading = (await under()(server.url, { signal: controller.signal })).text()
    controller.abort()
    expect(await failure(reading)).toMatchObject({ name: 'AbortError' })
    await until(() => server.openSockets === 0)
  })

  test.for(['', 'x'.repeat(200_000)])(
    'no listener is left on a signal once the body has arrived (%#)',
    async (body, { serve }) => {
      const { url } = await serve([503, { body }])
      const { signal } = new AbortController()
      const response = await under()(url, { signal })
      if (body) await response.text()
      await until(() => getEventListeners(signal, 'abort').length === 0)
      expect(response.status).toBe(200)
    },
  )
})
