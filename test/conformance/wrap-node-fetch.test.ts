// wrapFetch over the node-fetch package, whose bodies are Node streams in both directions.
import { getEventListeners, once } from 'node:events'
import { PassThrough, Readable } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import { HttpProxyAgent } from 'http-proxy-agent'
import nodeFetch from 'node-fetch'
import { describe, expect } from 'vitest'
import { failure, keysAt, test, until } from './harness.js'

const under = (options: object = {}) => wrapFetch(nodeFetch, createPolicy({ backoff: { baseMs: 1 }, ...options }))

/** Like proxy-agent, it takes some promises to choose a proxy before it composes the head again. */
class ChoosingAgent extends HttpProxyAgent<string> {
  override async connect(request: any, options: any) {
    for (let count = 0; count < 100; count++) await Promise.resolve()
    return super.connect(request, options)
  }
}

describe.concurrent('wrapFetch over node-fetch', () => {
  test('a stream is sent as its bytes, and sent again', async ({ serve }) => {
    const server = await serve([503, 200])
    await under()(server.url, { method: 'PUT', body: Readable.from(['one ', 'two']) })
    expect(server.requests.map(({ body }) => String(body))).toEqual(['one two', 'one two'])
  })

  test.for([
    ['a retry', { backoff: { baseMs: 50, jitter: 'none' } }, [200, 503, 200]],
    ['a wait', { rateLimit: { perSecond: 5 } }, [200]],
  ] as const)('an upload through a proxy agent is whole after %s', async ([, options, script], { serve }) => {
    const proxy = await serve([...script])
    const fetch = under(options)
    const agent = new ChoosingAgent(proxy.url)
    await fetch('http://service.test/', { agent })
    const body = new PassThrough()
    body.write('first, ')
    const answer = fetch('http://service.test/', { method: 'PUT', body, agent, headers: { 'content-length': '13' } })
    await until(() => proxy.requests[1]?.body.length > 0)
    body.end('second')
    expect((await answer).status).toBe(200)
    expect(String(proxy.requests.at(-1)!.body)).toBe('first, second')
  })

  test('a stream whose progress is watched loses nothing', async ({ serve }) => {
    const server = await serve([200])
    let seen = ''
    const body = Readable.from(['one ', 'two']).on('data', (chunk) => (seen += chunk))
    await under()(server.url, { method: 'PUT', body })
    expect([String(server.requests[0].body), seen]).toEqual(['one two', 'one two'])
  })

  test('a stream whose start the caller has read is sent with our headers', async ({ serve }) => {
    const server = await serve([200])
    const body = Readable.from(['start', 'rest'])
    await once(body, 'readable')
    body.read()
    await under({ idempotencyKey: true })(server.url, { method: 'POST', body })
    expect([String(server.requests[0].body), ...keysAt(server)]).toEqual(['rest', expect.any(String)])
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
