// got's own features keep working beneath the policy.
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { PassThrough, Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { HTTPError } from 'got'
import { describe, expect, vi } from 'vitest'
import { isGot14, isGot16, readText } from './clients.js'
import { test } from './got-scene.js'
import { failure, keysAt, until } from './harness.js'

describe.concurrent('got', () => {
  test('json(), timings and retryCount survive a retry, as does the base path', async ({ setUp }) => {
    const { server, got } = await setUp([503, { body: '{"a":1}' }])
    const pending = got('items', { prefixUrl: `${server.url}/v1`, searchParams: { page: 2 } })
    expect(await pending.json()).toEqual({ a: 1 })
    expect(await pending).toMatchObject({ retryCount: 1, timings: { end: expect.any(Number) } })
    expect(server.requests.map(({ path }) => path)).toEqual(['/v1/items?page=2', '/v1/items?page=2'])
  })

  test('on() chains, and a handled failure is not also an unhandled one', async ({ setUp }) => {
    const { got } = await setUp([503])
    const onRequest = vi.fn()
    expect(await failure(got('').on('request', onRequest).text())).toBeInstanceOf(HTTPError)
    expect(onRequest).toHaveBeenCalledTimes(3)
  })

  test('throwHttpErrors: false still retries, and resolves with the last response', async ({ setUp }) => {
    const { got, events } = await setUp([503])
    expect((await got('', { throwHttpErrors: false })).statusCode).toBe(503)
    expect(await events.end()).toMatchObject({ attempts: 3, stopReason: 'attempts' })
  })

  test('resolveBodyOnly resolves with the body', async ({ setUp }) => {
    const { got, events } = await setUp([503, { body: 'ok' }])
    expect(await got('', { resolveBodyOnly: true })).toBe('ok')
    expect((await events.end()).stopReason).toBe('success')
  })

  test('a body that does not parse is not retried', async ({ setUp }) => {
    const { server, got, events } = await setUp([{ body: 'not json' }])
    expect((await failure(got('', { responseType: 'json' }))).name).toBe('ParseError')
    expect(server.requests).toHaveLength(1)
    await events.end()
  })

  test('invalid input is rejected in got’s own words', async ({ setUp }) => {
    const { got } = await setUp([200])
    expect((await failure(got('', { nonsense: true }))).message).toMatch(/Unexpected option: nonsense/)
  })

  test('a cookie set by a failed response goes out on the retry', async ({ setUp }) => {
    const { server, got } = await setUp([{ status: 503, headers: { 'set-cookie': 'node=2' } }, 200])
    let cookie = ''
    await got('', { cookieJar: { setCookie: async (value) => (cookie = value), getCookieString: async () => cookie } })
    expect(keysAt(server, 'cookie')).toEqual([undefined, 'node=2'])
  })

  test('a hook that answers the request itself ends the call', async ({ setUp }) => {
    const { server, got, events } = await setUp([503])
    const answer = () =>
      Object.assign(Readable.from([Buffer.from('cached')]), { statusCode: 200, headers: {}, complete: true })
    expect(await got('', { hooks: { beforeRequest: [answer] } }).text()).toBe('cached')
    expect([(await events.end()).stopReason, server.requests]).toEqual(['success', []])
  })

  test('limit: 0 turns retries off', async ({ setUp }) => {
    const { got, events } = await setUp([503])
    await failure(got('', { retry: { limit: 0 } }))
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'disabled' })
  })

  test('narrowed methods are honoured, and widened ones make no write safe', async ({ setUp }) => {
    const { server, got } = await setUp([503])
    for (const method of ['GET', 'PUT', 'POST']) await failure(got('', { method, retry: { methods: ['GET', 'POST'] } }))
    expect(server.requests.map(({ method }) => method)).toEqual(['GET', 'GET', 'GET', 'PUT', 'POST'])
  })

  test('its other retry options are ignored', async ({ setUp }) => {
    const { server, got } = await setUp([503])
    await failure(got('', { retry: { limit: 9, statusCodes: [], calculateDelay: () => 0 } }))
    expect(server.requests).toHaveLength(3)
  })

  test('the user’s hooks run per attempt, and see the key', async ({ setUp }) => {
    const { server, got } = await setUp([503], { idempotencyKey: true })
    const seen: unknown[] = []
    const [beforeRetry, beforeError] = [vi.fn(), vi.fn((error) => error)]
    const beforeRequest = [({ headers }) => void seen.push(headers['idempotency-key'])]
    await failure(got.post('', { hooks: { beforeRequest, beforeRetry: [beforeRetry], beforeError: [beforeError] } }))
    expect(seen).toEqual(Array(3).fill(expect.any(String)))
    expect(seen).toEqual(keysAt(server))
    expect([beforeRetry.mock.calls.length, beforeError.mock.calls.length]).toEqual([2, 1])
  })

  test.for([{}, { idempotencyKey: true }])(
    'a hook that mints a key each time sends one key, with %j',
    async (options, { setUp }) => {
      const { server, got } = await setUp([{ fault: 'reset' }, 200], options)
      let minted = 0
      await got.post('', {
        hooks: { beforeRequest: [({ headers }) => void (headers['idempotency-key'] = `key-${++minted}`)] },
      })
      expect(keysAt(server)).toEqual(['key-1', 'key-1'])
    },
  )

  test('an error from the user’s hook is not retried', async ({ setUp }) => {
    const { got, events } = await setUp([200])
    const hook = vi.fn(() => Promise.reject(new Error('no token')))
    expect((await failure(got('', { hooks: { beforeRequest: [hook] } }))).message).toBe('no token')
    expect(hook).toHaveBeenCalledOnce()
    await events.end()
  })

  test('a token refresh works for a write, and multiplies nothing', async ({ setUp }) => {
    const { server, got, events } = await setUp([401, 503])
    const afterResponse = [
      (response, retry) => (response.statusCode === 401 ? retry({ headers: { authorization: 'fresh' } }) : response),
    ]
    await failure(got.post('', { body: 'x', hooks: { afterResponse } }))
    expect(server.requests.map(({ headers, body }) => [headers.authorization, String(body)])).toEqual([
      [undefined, 'x'],
      ['fresh', 'x'],
    ])
    await events.end()
  })

  test('a call that waits in a hook for another call does not share its state', async ({ setUp }) => {
    const { got } = await setUp([503, { body: 'token' }, 503, { body: 'ok' }])
    let token
    const beforeRequest = [async () => void (token ??= await got('token').text())]
    expect([await got('', { hooks: { beforeRequest } }).text(), token]).toEqual(['ok', 'token'])
  })

  test.for([
    { name: 'new options', next: () => ({}) },
    { name: 'the last page’s options', next: (response) => response.request.options },
  ])('each page of a paginated POST has its own key, given $name', async ({ next }, { setUp }) => {
    const page = { body: '[1]' }
    const { server, got } = await setUp([page, 503, page], { idempotencyKey: true })
    const pagination = { countLimit: 3, paginate: ({ response }) => next(response) }
    expect(await got.paginate.all('', { method: 'POST', pagination })).toEqual([1, 1, 1])
    const keys = keysAt(server)
    expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 1, 3])
  })

  test.runIf(isGot14).for(['the call', 'its json()'])('cancel() on %s ends the wait', async (target, { setUp }) => {
    const { got, events } = await setUp([{ status: 503, headers: { 'retry-after': '25' } }])
    const call = got('')
    const pending = target === 'the call' ? call : call.json()
    await until(() => events.retries.length === 1)
    expect(call.isCanceled).toBe(false)
    pending.cancel()
    expect(call.isCanceled).toBe(true)
    expect((await failure(pending)).name).toBe('CancelError')
    expect((await events.end()).stopReason).toBe('aborted')
  })
})

describe.concurrent('got.stream()', () => {
  test('retries, then fails with an HTTPError, as it would on one attempt', async ({ setUp }) => {
    const { server, got } = await setUp([{ status: 503, body: 'busy' }])
    const error = await failure(readText(got.stream('')))
    expect(error).toBeInstanceOf(HTTPError)
    expect(error.response.statusCode).toBe(503)
    expect(server.requests).toHaveLength(3)
  })

  test('emits one response, and keeps its getters', async ({ setUp }) => {
    const { got } = await setUp([503, { body: 'payload' }])
    const onResponse = vi.fn()
    const stream = got.stream('').on('response', onResponse)
    expect(await readText(stream)).toBe('payload')
    expect(onResponse.mock.calls).toMatchObject([[{ statusCode: 200 }]])
    expect(stream.response.statusCode).toBe(200)
    expect(stream.downloadProgress).toMatchObject({ transferred: 7 })
    expect(stream.timings.start).toEqual(expect.any(Number))
  })

  test('piped to a server response, copies the status and headers', async ({ setUp, onTestFinished }) => {
    const { got } = await setUp([503, { status: 201, headers: { 'x-tag': 'a' }, body: 'payload' }])
    const proxy = http.createServer((_, outgoing) => got.stream('').pipe(outgoing))
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => proxy.close().closeAllConnections())
    const response = await fetch(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`)
    expect([response.status, response.headers.get('x-tag'), await response.text()]).toEqual([201, 'a', 'payload'])
  })

  test('sends an upload that is written later, when its first attempt is already under way', async ({ setUp }) => {
    const { server, got, events } = await setUp([{ body: 'stored' }])
    const stream = got.stream.put('')
    await until(() => events.attempts.length === 1)
    expect(await readText(stream.end('late'))).toBe('stored')
    expect(String(server.requests[0].body)).toBe('late')
  })

  test('follows a redirect, and retries beyond it', async ({ setUp }) => {
    const { got } = await setUp([
      { status: 302, headers: { location: '/moved' }, body: 'see there' },
      503,
      { body: 'payload' },
    ])
    expect(await readText(got.stream(''))).toBe('payload')
  })

  test('does not finish an empty upload that was never sent', async ({ setUp, refusing }) => {
    const { got } = await setUp([200])
    const upload = got.stream.post('', { prefixUrl: refusing })
    expect((await failure(pipeline(Readable.from([]), upload))).code).toBe('ECONNREFUSED')
  })

  test.runIf(isGot16)(
    'serves a server response that comes late, and ends it if the body breaks',
    async ({ setUp, onTestFinished }) => {
      const { got, server } = await setUp([{ status: 404, fault: 'stall', body: 'half', afterBytes: 2 }])
      const proxy = http.createServer((_request, response) => {
        const stream = got.stream('', { throwHttpErrors: false }).on('error', () => {})
        stream.on('response', () => setImmediate(() => stream.pipe(response)))
      })
      await once(proxy.listen(0, '127.0.0.1'), 'listening')
      onTestFinished(() => void proxy.close())
      const [answer] = await once(
        http.get({ host: '127.0.0.1', port: (proxy.address() as AddressInfo).port }),
        'response',
      )
      expect(answer.statusCode).toBe(404)
      const reading = failure(readText(answer))
      await server.close()
      expect((await reading).code).toBe('ECONNRESET')
    },
  )

  test('sends a piped upload once, whole', async ({ setUp }) => {
    const { server, got, events } = await setUp([503, 200])
    const error = await failure(pipeline(Readable.from(['a', 'b']), got.stream.put(''), new PassThrough().resume()))
    expect(error.response.statusCode).toBe(503)
    expect(server.requests.map(({ body }) => String(body))).toEqual(['ab'])
    expect((await events.end()).stopReason).toBe('unreplayable')
  })

  test('does not multiply a retry listener of the user’s own', async ({ setUp }) => {
    const { server, got } = await setUp([503])
    await new Promise((resolve) => {
      const read = (stream) =>
        stream
          .once('retry', (_count, _error, again) => read(again()))
          .once('error', resolve)
          .resume()
      read(got.stream(''))
    })
    expect(server.requests).toHaveLength(3)
  })

  test('destroyed during the wait, ends the call', async ({ setUp }) => {
    const { got, events } = await setUp([{ status: 503, headers: { 'retry-after': '25' } }])
    const stream = got.stream('').resume()
    await until(() => events.retries.length === 1)
    stream.destroy()
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'aborted' })
  })
})
