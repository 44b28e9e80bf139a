// undici's own interceptors, on either side of ours. The first one given to `compose()` is the innermost.
import { Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { createPolicy, outcomeOf, withOverrides } from '@forbear/core'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import { Agent, interceptors, Pool, request, RetryAgent } from 'undici'
import { describe, expect } from 'vitest'
import { undiciMajor } from '../clients.js'
import { byName, failure, keysAt, test } from '../harness.js'

const post = { method: 'POST', body: 'charge' } as const
const to = (location: string, status = 307) => ({ status, headers: { location } })
const redirect = () => interceptors.redirect({ maxRedirections: 3 })

describe.concurrent.for(['inside', 'outside'] as const)('%s ours', (side) => {
  function beside(theirs, options?: object) {
    const ours = undiciInterceptor(createPolicy(options))
    const dispatcher = new Agent().compose(side === 'inside' ? [theirs, ours] : [ours, theirs])
    return async (url: string, call?: object) => {
      const response = await request(url, { ...call, dispatcher })
      return { status: response.statusCode, body: await response.body.text(), context: response.context as any }
    }
  }

  test('redirect reaches a target that is retried, and keeps its history', async ({ serve }) => {
    const target = await serve([503, { body: 'ok' }])
    const { body, context } = await beside(redirect())((await serve([to(target.url)])).url)
    expect([body, target.requests.length]).toEqual(['ok', 2])
    expect(String(context.history.at(-1))).toBe(`${target.url}/`)
  })

  test('redirect to a closed port repeats no write', async ({ serve, refusing }) => {
    const server = await serve([to(refusing, 303)])
    await failure(beside(redirect())(server.url, post))
    expect(server.requests).toHaveLength(1)
  })

  test.runIf(side === 'outside')('redirect does not take our key to another origin', async ({ serve }) => {
    const target = await serve([201])
    const home = await serve([to(target.url)])
    await beside(redirect(), { routes: [{ match: { origin: home.url }, idempotencyKey: true }] })(home.url, post)
    expect([keysAt(home), keysAt(target)]).toEqual([[expect.any(String)], [undefined]])
  })

  test('a redirect hop inherits nothing from the call that opened its socket', async ({ serve }) => {
    const target = await serve([500])
    const home = await serve([200, to(target.url)])
    const send = beside(redirect())
    await withOverrides({ idempotent: true }, () => send(home.url))
    await nextTurn()
    await send(home.url, post)
    expect([home.connections, target.requests.length]).toEqual([1, 1])
  })

  test('after a redirect to another origin, our key no longer makes a write safe', async ({ serve }) => {
    const target = await serve([500])
    const home = await serve([to(target.url)])
    await beside(redirect(), { routes: [{ match: { origin: home.url }, idempotencyKey: true }] })(home.url, post)
    expect(target.requests).toHaveLength(1)
  })

  test('dns resolves the name for every attempt', async ({ serve }) => {
    const server = await serve([503, { fault: 'reset' }, { body: 'ok' }])
    const lookup = (_origin, _options, done) => done(null, [{ address: '127.0.0.1', family: 4, ttl: 1_000 }])
    expect(await beside(interceptors.dns({ lookup }))(byName(server))).toMatchObject({ body: 'ok' })
    expect(server.requests.map(({ headers }) => headers.host?.split(':')[0])).toEqual(Array(3).fill('service.test'))
  })

  test('dump discards the body of the last attempt', async ({ serve }) => {
    const server = await serve([{ status: 503, body: 'busy' }, { body: 'unwanted' }])
    expect(await beside(interceptors.dump({ maxSize: 1024 }))(server.url)).toMatchObject({ status: 200, body: '' })
  })

  describe.runIf(undiciMajor >= 7)('from undici 7', () => {
    test('dump ends a body that is too large without waiting for the rest', async ({ serve }) => {
      const server = await serve([{ body: 'x'.repeat(4_000), fault: 'stall' }])
      const error = await failure(beside(interceptors.dump({ maxSize: 1024 }))(server.url))
      expect(error).toMatchObject({ code: 'UND_ERR_ABORTED' })
    })

    test('responseError throws the last response only', async ({ serve }) => {
      const server = await serve([{ status: 503, headers: { 'content-type': 'text/plain' }, body: 'busy' }])
      const error = await failure(beside(interceptors.responseError())(server.url))
      expect(error).toMatchObject({ code: 'UND_ERR_RESPONSE', statusCode: 503, body: 'busy' })
      expect(server.requests).toHaveLength(3)
      expect(outcomeOf(error)).toMatchObject({ attempts: 3 })
    })

    test('cache keeps the response that a retry won', async ({ serve }) => {
      const server = await serve([503, { headers: { 'cache-control': 'max-age=600' }, body: 'ok' }])
      const send = beside(interceptors.cache())
      expect([await send(server.url), await send(server.url)]).toMatchObject([{ body: 'ok' }, { body: 'ok' }])
      expect(server.requests).toHaveLength(2)
    })

    test('decompress decodes the response that a retry won', async ({ serve }) => {
      const gzipped = (status: number) => ({
        status,
        headers: { 'content-encoding': 'gzip' },
        body: gzipSync(`is ${status}`),
      })
      const server = await serve([gzipped(503), gzipped(200)])
      expect(await beside(interceptors.decompress())(server.url)).toMatchObject({ body: 'is 200' })
    })

    test('deduplicate gives each caller the response that a retry won', async ({ serve }) => {
      const server = await serve([{ status: 503, delayMs: 50 }, { body: 'ok' }])
      const send = beside(interceptors.deduplicate())
      expect(await Promise.all([send(server.url), send(server.url)])).toMatchObject([{ body: 'ok' }, { body: 'ok' }])
    })
  })

  test('retry is not multiplied on a status', async ({ serve }) => {
    const server = await serve([503])
    const send = beside(interceptors.retry({ maxRetries: 1, minTimeout: 1 }))
    expect(await failure(send(server.url))).toMatchObject({ code: 'UND_ERR_REQ_RETRY' })
    expect(server.requests).toHaveLength(2)
  })

  test('retry is not multiplied on an error, even with an interceptor between', async ({ serve }) => {
    const server = await serve([{ fault: 'reset' }])
    const retry = interceptors.retry({ maxRetries: 1, minTimeout: 1 })
    const copying = (dispatch) => (options, handler) => dispatch({ ...options }, handler)
    const send = beside((dispatch) => copying(retry(dispatch)))
    await failure(send(server.url))
    await failure(send(server.url, { retryOptions: { maxRetries: 2 } }))
    expect(server.requests).toHaveLength(2 + 3)
  })

  test.runIf(side === 'inside')('retry resends a write under our key, on every call', async ({ serve }) => {
    const server = await serve([503, 201, 503, 201])
    const send = beside(interceptors.retry({ methods: ['POST'], minTimeout: 1 }), { idempotencyKey: true })
    await send(server.url, post)
    await send(server.url, post)
    const [first, , second] = keysAt(server)
    expect([keysAt(server), typeof second]).toEqual([[first, first, second, second], 'string'])
  })

  test.for([1_000, 1])('retry never resends a stream empty, with maxReplayBytes at %i', async (limit, { serve }) => {
    const server = await serve([503, 200])
    const send = beside(interceptors.retry({ minTimeout: 1 }), { retry: { maxReplayBytes: limit } })
    await send(server.url, { method: 'PUT', body: Readable.from(['all ', 'of it']) }).catch(() => {})
    expect([...new Set(server.requests.map(({ body }) => String(body)))]).toEqual(['all of it'])
  })
})

test.for([
  { side: 'inside', attach: (policy, options) => undiciDispatcher(new RetryAgent(new Agent(), options), policy) },
  { side: 'outside', attach: (policy, options) => new RetryAgent(undiciDispatcher(new Agent(), policy), options) },
])('with a RetryAgent $side ours, only its retries are made', async ({ attach }, { serve }) => {
  const server = await serve([{ fault: 'reset' }])
  const dispatcher = attach(createPolicy(), { maxRetries: 1, minTimeout: 1 })
  await failure(request(server.url, { dispatcher }))
  expect(server.requests).toHaveLength(2)
})

test.runIf(undiciMajor >= 7)('a RetryAgent beneath our interceptor is noticed once it connects', async ({ serve }) => {
  const server = await serve([{ fault: 'reset' }])
  const agent = new RetryAgent(new Agent(), { maxRetries: 1, minTimeout: 1 })
  await failure(request(server.url, { dispatcher: agent.compose(undiciInterceptor(createPolicy())) }))
  expect(server.requests).toHaveLength(2)
})

test.runIf(undiciMajor >= 7)('a RetryAgent around us that does not throw gets the body of a 404', async ({ serve }) => {
  const dispatcher = new RetryAgent(undiciDispatcher(new Agent(), createPolicy()), { throwOnError: false })
  const response = await request((await serve([{ status: 404, body: 'gone' }])).url, { dispatcher })
  expect(await response.body.text()).toBe('gone')
})

test('a retry interceptor on one origin’s pool leaves the other origins to us', async ({ serve }) => {
  const [theirs, ours] = [await serve([200]), await serve([503, 200])]
  const factory = (origin, options) => {
    const pool = new Pool(origin, options)
    return String(origin) === theirs.url ? pool.compose(interceptors.retry()) : pool
  }
  const dispatcher = undiciDispatcher(new Agent({ factory }), createPolicy())
  await request(theirs.url, { dispatcher })
  expect((await request(ours.url, { dispatcher })).statusCode).toBe(200)
})
