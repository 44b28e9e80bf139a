// got lets hooks, handlers and a custom `request` change a call at any point. None may make a retry unsafe, or hang it.
import { once } from 'node:events'
import http from 'node:http'
import { PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import { inspect } from 'node:util'
import { createPolicy, outcomeOf } from '@forbear/core'
import { gotHooks } from '@forbear/got'
import bareGot from 'got'
import { describe, expect, vi } from 'vitest'
import { isGot16 } from './clients.js'
import { test } from './got-scene.js'
import { failure, keysAt, LIMIT_MS, ours } from './harness.js'

const post = { method: 'POST', body: 'charge' }

function minter() {
  let minted = 0
  return ({ headers }) => void (headers['idempotency-key'] = `key-${++minted}`)
}

/** A handler that runs after ours. */
const handling = (change: (options: any) => unknown) => ({
  handlers: [(options, next) => (change(options), next(options))],
})

const sendItself = (url: URL, { method }) =>
  new Promise((resolve, reject) => http.request(url, { method }, resolve).on('error', reject).end())

describe.concurrent('a write through got', () => {
  test('is not repeated when a custom request function has sent it', async ({ setUp }) => {
    const { server, got } = await setUp([{ fault: 'reset' }])
    const error = await failure(got('', { method: 'POST', request: sendItself }))
    expect([server.requests.length, outcomeOf(error)?.outcomeUnknown]).toEqual([1, true])
  })

  test('is not repeated when a hook has sent it', async ({ setUp }) => {
    const { server, got } = await setUp([{ fault: 'reset' }])
    await failure(
      got('', { method: 'POST', hooks: { beforeRequest: [(options) => sendItself(options.url, options)] } }),
    )
    expect(server.requests).toHaveLength(1)
  })

  test.for([
    { name: 'HTTPError', answer: 429 },
    { name: 'ParseError', answer: { body: 'not json' } },
  ])('is not repeated on the $name of a call that a hook makes', async ({ name, answer }, { setUp, serve }) => {
    const { server, got } = await setUp([201], { retry: { refusedStatuses: [429] } })
    const audit = await serve([answer])
    const afterResponse = [async (response) => (await bareGot(audit.url, { retry: { limit: 0 } }).json(), response)]
    const error = await failure(got('', { ...post, hooks: { afterResponse } }))
    expect([error.name, server.requests.length, outcomeOf(error)?.outcomeUnknown]).toEqual([name, 1, true])
  })

  test('is not repeated when a hook has made it out of a read', async ({ setUp }) => {
    const { server, got } = await setUp([404, 503])
    await failure(got('', { hooks: { afterResponse: [(_response, retry) => retry(post)] } }))
    expect(server.requests.map(({ method }) => method)).toEqual(['GET', 'POST'])
  })

  test('keeps its key whatever beforeRetry does', async ({ setUp }) => {
    const { server, got } = await setUp([503])
    const mint = minter()
    const beforeRetry = [({ options }) => mint(options)]
    await failure(got('', { ...post, headers: { 'idempotency-key': 'own' }, hooks: { beforeRetry } }))
    expect(keysAt(server)).toEqual(['own', 'own', 'own'])
  })

  test('keeps its key when a hook also points it at another origin', async ({ setUp, serve }) => {
    const { got } = await setUp([200])
    const other = await serve([503])
    const point = ({ url }) => void (url.port = new URL(other.url).port)
    await failure(got('', { ...post, hooks: { beforeRequest: [point, minter()] } }))
    expect(keysAt(other)).toEqual(['key-1', 'key-1', 'key-1'])
  })

  test.for(['beforeRetry', 'beforeRequest'])(
    'is not repeated at another origin that a %s hook chooses for the retry',
    async (name, { setUp, serve }) => {
      const { got, server } = await setUp([502], { idempotencyKey: true })
      const other = await serve([200])
      const move = (given) => {
        const options = given.options ?? given
        if (server.requests.length > 0) options.url = new URL(other.url)
      }
      const error = await failure(got(server.url, { ...post, prefixUrl: '', hooks: { [name]: [move] } }))
      expect([error.response.statusCode, outcomeOf(error)?.outcomeUnknown, other.requests]).toEqual([502, true, []])
    },
  )

  test('keeps its key when a later handler adds the hook', async ({ setUp }) => {
    const { server, got } = await setUp([503])
    await failure(got.extend(handling(({ hooks }) => hooks.beforeRequest.push(minter())))('', post))
    expect(keysAt(server)).toEqual(['key-1', 'key-1', 'key-1'])
  })

  test('is not repeated beyond a redirect where a hook has changed its key', async ({ setUp, serve }) => {
    const other = await serve([503])
    const { got } = await setUp([{ status: 307, headers: { location: other.url } }])
    await failure(got('', { ...post, hooks: { beforeRequest: [minter()] } }))
    expect(other.requests).toHaveLength(1)
  })

  test('is not retried once a hook has rewritten its body', async ({ setUp }) => {
    const { server, got, events } = await setUp([503, 200], { idempotencyKey: true })
    const reverse = (options) => void (options.body = Buffer.from(options.body).reverse())
    await failure(got('', { ...post, hooks: { beforeRequest: [reverse] } }))
    expect(server.requests.map(({ body }) => String(body))).toEqual(['egrahc'])
    expect((await events.end()).stopReason).toBe('unreplayable')
  })

  test('does not take our headers along when a hook sends it to another origin', async ({ setUp, serve }) => {
    const other = await serve([200])
    const { got, server } = await setUp([404], { idempotencyKey: true })
    const afterResponse = [(_response, retry) => retry({ url: other.url, prefixUrl: '' })]
    await got('', { ...post, hooks: { afterResponse } })
    expect([keysAt(server), keysAt(other)]).toEqual([[expect.any(String)], [undefined]])
  })
})

describe.concurrent('a call through got', () => {
  const calculateDelay = ({ computedValue }) => (computedValue ? 1 : 0)

  test('is retried by us although a later handler sets calculateDelay', async ({ setUp }) => {
    const { got, events } = await setUp([503, 200])
    await got.extend(handling(({ retry }) => (retry.calculateDelay = calculateDelay)))('')
    expect(await events.end()).toMatchObject({ attempts: 2, stopReason: 'success' })
  })

  test('goes on when a hook merges in the options that it began with', async ({ setUp }) => {
    const { got } = await setUp([401, 200])
    const afterResponse = [(response, retry) => (response.ok ? response : retry(response.request.options))]
    expect((await got('', { retry: { calculateDelay }, hooks: { afterResponse } })).statusCode).toBe(200)
  })

  test.for([{}, { hedge: { delayMs: 60_000 } }])(
    'does not take its credential to an origin that a hook points it at, with %j',
    async (options, { serve }) => {
      const [home, other] = [await serve([200]), await serve([503, 200])]
      const auth = { credential: () => 'secret', header: 'x-api-key' }
      const policy = createPolicy({ ...options, routes: [{ match: { origin: home.url }, auth }] })
      const point = ({ url }) => void (url.port = new URL(other.url).port)
      await bareGot.extend(gotHooks(policy))(home.url, { hooks: { beforeRequest: [point] } })
      expect(keysAt(other, 'x-api-key')).toEqual([undefined, undefined])
    },
  )

  const hiders = [{ name: 'another stream', handler: (options, next) => next(options).pipe(new PassThrough()) }]
  // got 16 destroys a stream that a handler wraps in a promise.
  if (!isGot16) hiders.push({ name: 'a promise of it', handler: async (options, next) => next(options) })

  test.for(hiders)('is a stream still, when a later handler returns $name', async ({ handler }, { setUp }) => {
    const { got, events } = await setUp([{ body: 'ok' }])
    expect(await text(await got.extend({ handlers: [handler] }).stream(''))).toBe('ok')
    expect(events.all).toEqual([])
  })

  test('honours a limit of 0 that a hook sets', async ({ setUp }) => {
    const { server, got } = await setUp([503])
    await failure(got('', { hooks: { beforeRequest: [({ retry }) => void (retry.limit = 0)] } }))
    expect(server.requests).toHaveLength(1)
  })

  test('uses a request function that a hook sets, on every attempt', async ({ setUp }) => {
    const { got } = await setUp([503, 200])
    const request = vi.fn(http.request)
    await got('', { hooks: { beforeRequest: [(options) => void (options.request ??= request)] } })
    expect(request).toHaveBeenCalledTimes(2)
  })

  test('is retried through a custom request function', async ({ setUp }) => {
    const { got } = await setUp([503, { fault: 'hang' }, { body: 'ok' }], { timeout: { attemptMs: LIMIT_MS } })
    expect(await got('', { request: sendItself }).text()).toBe('ok')
  })

  test.for([
    { name: 'a custom request function', options: { request: sendItself } },
    { name: 'its cache', options: { cache: Object.assign(new Map(), { get: () => new Promise(() => {}) }) } },
  ])('times out while it waits for $name', async ({ options }, { setUp }) => {
    const { got } = await setUp([{ fault: 'hang' }], { timeout: { totalMs: 300 } })
    expect(ours(await failure(got('', options)))).toMatchObject({ phase: 'total' })
    expect(ours(await failure(got.stream('', options).toArray()))).toMatchObject({ phase: 'total' })
  })
})

describe.concurrent('when a hook polls by sending its request again', () => {
  const afterResponse = [(response, retry) => (response.statusCode === 202 ? retry({ preserveHooks: true }) : response)]
  const poll = (got, calculateDelay) => got('', { hooks: { afterResponse }, retry: { calculateDelay } })

  test('calculateDelay can stop it', async ({ setUp }) => {
    const { got, server, events } = await setUp([202, 202, 202, 202, 200])
    const answers = [1, 1, 0]
    const error = await failure(poll(got, () => answers.shift()))
    expect([error.name, server.requests.length]).toEqual(['RetryError', 3])
    await events.end()
  })

  test('calculateDelay cannot refuse the first, which may bring a fresh token', async ({ setUp }) => {
    const { got } = await setUp([202, 200])
    expect((await poll(got, () => 0)).statusCode).toBe(200)
  })

  test('it waits as calculateDelay says, but not past a deadline', async ({ setUp }) => {
    const { got, server } = await setUp([202, 200], { timeout: { totalMs: 200 } })
    expect(ours(await failure(poll(got, async () => 600_000)))).toMatchObject({ phase: 'total' })
    expect(server.requests.length).toBeLessThan(2)
  })

  test('a read is retried if attemptMs runs out between two of its requests', async ({ setUp }) => {
    const { got, server, events } = await setUp([202, 200], { timeout: { attemptMs: LIMIT_MS } })
    expect((await poll(got, () => 600_000)).statusCode).toBe(200)
    expect([server.requests.length, events.retries.length]).toEqual([2, 1])
  })
})

// got prints its options with a fresh depth and no memory of what it has seen, so a way back to them would never end.
test('a deep dump of the options shows nothing of forbear’s, in a hook or in a stream’s error', async ({ setUp }) => {
  const { got, server, policy } = await setUp([404], { idempotencyKey: true })
  policy.update({ routes: [{ match: { origin: server.url }, auth: { credential: () => 'hunter2' } }] })
  const shallow: string[] = []
  const note = ({ retry, context }) => void shallow.push(inspect(retry, { depth: 2 }), inspect(context, { depth: 2 }))
  const options = {
    body: 'order',
    agent: { http: undefined, https: undefined },
    hooks: { afterResponse: [(response) => (note(response.request.options), response)] },
  }
  await failure(got.post(options))
  const [error] = await once(got.stream.post(options), 'error')
  note(error.options)
  expect(shallow.join()).not.toMatch(/Loop|Call/)
  expect(inspect(error, { depth: null })).not.toContain('hunter2')
})

test('nor does a dump of a stream', async ({ setUp }) => {
  const { got } = await setUp([{ fault: 'stall' }])
  const stream = got.stream({ agent: { http: undefined, https: undefined } })
  await once(stream, 'response')
  expect(inspect(stream, { depth: 2 })).not.toMatch(/Loop|Call\b/)
  stream.destroy()
})
