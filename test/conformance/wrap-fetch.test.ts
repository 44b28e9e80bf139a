// What is particular to wrapFetch. It sees the connections of Node's own fetch and nothing of any other, so most of this
// runs both ways. test/runtimes has the other runtimes.
import { createHash } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createPolicy, outcomeOf, type Policy } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import { undiciDispatcher } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { agentForFetch, undiciMajor } from './clients.js'
import { failure, fastClock, keysAt, ours, test as base, until, watch } from './harness.js'

/** Another test file may have left a stand-in for the global one by the time that a test runs. */
const nodeFetch = fetch
const hidden: typeof fetch = (input, init) => nodeFetch(input, init)
const quick = { backoff: { baseMs: 1 } }
const redirect = (status: number, location: string) => ({ status, headers: { location } })

const test = base.extend<{ dispatcherWith: (options?: object) => any }>({
  dispatcherWith: ({ onTestFinished }, use) =>
    use((options) => {
      const { agent, dispatcher } = agentForFetch(options)
      onTestFinished(() => agent.destroy())
      return dispatcher
    }),
})

describe.concurrent.for([
  ["Node's fetch", nodeFetch],
  ['any other fetch', hidden],
] as const)('wrapFetch over %s', ([, bare]) => {
  const under = (options: object = {}) => wrapFetch(bare, createPolicy({ ...quick, ...options }))

  test('a retry sends what the caller gave at the call, whatever it has changed since', async ({ serve }) => {
    for (const headers of [{ note: 'old' }, [['note', 'old']], new Headers({ note: 'old' })] as any[]) {
      const server = await serve([503, 200])
      const [url, body] = [new URL(`${server.url}/old`), new URLSearchParams({ q: 'old' })]
      const init = { method: 'PUT', headers, body }
      const pending = under()(url, init)
      url.pathname = '/new'
      init.method = 'POST'
      body.set('q', 'new')
      if (headers instanceof Headers) headers.set('note', 'new')
      else if (Array.isArray(headers)) headers[0][1] = 'new'
      else headers.note = 'new'
      await pending
      const sent = server.requests.map(({ method, path, headers, body }) =>
        [method, path, headers.note, body].join(' '),
      )
      expect(sent).toEqual(['PUT /old old q=old', 'PUT /old old q=old'])
    }
  })

  test('a Request is resent as the bare fetch sends it, and is used up as by that', async ({ serve }) => {
    const server = await serve([503, 200])
    const referrer = 'http://page.test/from'
    const init = { method: 'PUT', body: 'x', headers: { note: 'a' }, referrer, referrerPolicy: 'unsafe-url' } as const
    const request = new Request(server.url, init)
    await under()(request)
    await bare(new Request(server.url, init))
    const [first, second, expected] = server.requests.map(({ headers, body }) => ({ headers, body }))
    expect([first, second]).toEqual([expected, expected])
    expect((await failure(under()(request))).message).toBe((await failure(bare(request))).message)
  })

  test('a Request can stand as init, and its signal is heard', async ({ serve }) => {
    const server = await serve([{ fault: 'hang' }])
    const controller = new AbortController()
    const request = new Request(server.url, { method: 'DELETE', signal: controller.signal })
    const calls = [under()(request), under()(server.url, request)].map(failure)
    await server.received(2)
    controller.abort(new RangeError('enough'))
    expect(await Promise.all(calls)).toEqual([request.signal.reason, request.signal.reason])
    expect(server.requests.map(({ method }) => method)).toEqual(['DELETE', 'DELETE'])
  })

  test('a Request keeps its own dispatcher', async ({ serve, dispatcherWith }) => {
    const lookup = (_name, _options, callback) => callback(new Error('asked the Request’s dispatcher'))
    const url = (await serve([200])).url.replace('127.0.0.1', 'localhost')
    const request = new Request(url, { dispatcher: dispatcherWith({ lookup }) })
    expect((await failure(under()(request))).cause.message).toBe('asked the Request’s dispatcher')
  })

  // In Node 20.19.0, collecting a clone cancels the body of the Request that it was made from.
  test('the clone of a Request is kept while the first attempt waits', async ({ serve }) => {
    const request = new Request((await serve([200])).url, { method: 'POST', body: 'x' })
    let clone: WeakRef<Request>
    request.clone = () => (clone = new WeakRef(Request.prototype.clone.call(request))).deref()!
    let kept = false
    const beforeAttempt = () => nextTurn().then(() => void (gc!(), (kept = clone.deref() !== undefined)))
    await under({ beforeAttempt })(request)
    expect(kept).toBe(true)
  })

  test('an empty chunk does not stall a web stream', async ({ serve }) => {
    const server = await serve([503, 200])
    const body = ReadableStream.from(['', 'one ', '', '', 'two', ''].map((text) => Buffer.from(text)))
    await under()(server.url, { method: 'PUT', body, duplex: 'half' })
    expect(server.requests.map(({ body }) => String(body))).toEqual(['one two', 'one two'])
  })

  test('a Request is redirected with its own method, and without a referrer that init has reset', async ({ serve }) => {
    const server = await serve([redirect(307, '/moved'), 200])
    const request = new Request(server.url, { method: 'DELETE', referrer: `${server.url}/from` })
    await under({ propagate: true })(request, { method: undefined, cache: 'no-store' } as object)
    expect(server.requests.map(({ method, headers }) => [method, headers.referer])).toEqual([
      ['DELETE', undefined],
      ['DELETE', undefined],
    ])
  })

  test('a form that only fetch can encode follows a redirect', async ({ serve }) => {
    const server = await serve([redirect(307, '/moved'), 200])
    const body = new FormData()
    body.append('file', new Blob(['content']), '')
    await under({ propagate: true })(server.url, { method: 'POST', body })
    expect(String(server.requests[1].body)).toContain('content')
  })

  test('a redirect to a path in raw UTF-8 leads where the bare fetch goes', async ({ serve }) => {
    const location = Buffer.from('/café').toString('latin1')
    const { url } = await serve(({ path }) =>
      path === '/' ? { ...redirect(302, location), body: Buffer.alloc(1) } : 200,
    )
    expect((await under({ propagate: true })(url)).url).toBe((await bare(url)).url)
  })

  test.for<[string, RequestInit]>([
    ['is too long to copy', { method: 'POST', body: 'x'.repeat(11) }],
    ['has an integrity', { integrity: `sha256-${createHash('sha256').digest('base64')}` }],
  ])('a credential stays at its origin even if the Request %s', async ([, init], { serve }) => {
    const other = await serve([{ body: '' }])
    const home = await serve([redirect(303, other.url)])
    const routes = [{ match: { origin: home.url }, auth: { header: 'x-key', credential: () => 'secret' } }]
    await Promise.allSettled([under({ routes, retry: { maxReplayBytes: 10 } })(new Request(home.url, init))])
    expect(keysAt(home, 'x-key')).toEqual(['secret'])
    expect(keysAt(other, 'x-key')).not.toContain('secret')
  })

  test('a Request with a credential and no copy of its body is never redirected without that body', async ({
    serve,
  }) => {
    const server = await serve([redirect(307, '/moved'), 200])
    const routes = [{ match: { origin: server.url }, auth: { header: 'x-key', credential: () => 'secret' } }]
    const request = new Request(server.url, { method: 'POST', body: 'x'.repeat(11) })
    const error = await failure(under({ routes, retry: { maxReplayBytes: 10 } })(request))
    expect([error.message, server.requests.length]).toEqual([expect.stringContaining('cannot follow a redirect'), 1])
  })

  test('a keyed write is not repeated once it has left the origin that its key protects', async ({ serve }) => {
    const other = await serve([503])
    const home = await serve([redirect(307, other.url)])
    const response = await under({ idempotencyKey: true })(home.url, { method: 'POST', body: 'x' })
    expect(outcomeOf(response)).toMatchObject({ attempts: 1, stopReason: 'unsafe' })
  })

  test('a loop of redirects fails once, after as many as the bare fetch follows', async ({ serve }) => {
    const [wrapped, expected] = await Promise.all([serve([redirect(307, '/')]), serve([redirect(307, '/')])])
    expect(await failure(under({ propagate: true })(wrapped.url))).toBeInstanceOf(TypeError)
    await failure(bare(expected.url))
    expect(wrapped.requests).toHaveLength(expected.requests.length)
  })

  test('a refusing status proves a write unapplied only if no redirect came before it', async ({ serve }) => {
    const wrapped = under({ retry: { refusedStatuses: [503] } })
    const [direct, moved] = await Promise.all([serve([503, 200]), serve([redirect(307, '/moved'), 503])])
    expect((await wrapped(direct.url, { method: 'POST' })).status).toBe(200)
    expect(outcomeOf(await wrapped(moved.url, { method: 'POST' }))).toMatchObject({ attempts: 1, stopReason: 'unsafe' })
  })

  test('a dispatcher with a policy passes the request through, and is bypassed with it', async ({
    serve,
    dispatcherWith,
  }) => {
    const server = await serve([503])
    const inner: Policy = createPolicy(quick)
    const events = watch(inner)
    const dispatcher = undiciDispatcher(dispatcherWith(), inner)
    await under()(server.url, { dispatcher })
    await under()(server.url, { dispatcher, forbear: false })
    expect([server.requests.length, events.all]).toEqual([4, []])
  })

  test.for([false, true].flatMap((resume) => [false, true].map((cloned) => ({ resume, cloned }))))(
    'an unread response frees its connection and its slot once it is collected: %j',
    async ({ resume, cloned }, { serve }) => {
      const server = await serve([{ fault: 'stall', body: Buffer.alloc(8 << 20) }])
      const policy = createPolicy({ retry: { resume }, concurrency: 1 })
      const events = watch(policy)
      await wrapFetch(bare, policy)(server.url).then((response) => void (cloned && response.clone()))
      await until(() => (gc!(), server.openSockets === 0))
      expect(await events.end()).toMatchObject({ stopReason: 'aborted' })
      expect(policy.snapshot().origins[0].concurrency).toMatchObject([{ inFlight: 0 }])
    },
  )

  // Any other fetch runs in an async context of ours, which a pooled socket keeps until it closes.
  test.runIf(bare === nodeFetch).for(['read', 'cancelled', 'broken'] as const)(
    'a response whose body leads back to it is collected once that is %s',
    async (end, { serve }) => {
      const { url } = await serve([{ body: 'whole', ...(end === 'broken' && { fault: 'truncate' }) }])
      const kept = await under({ retry: { resume: true } })(url).then(async (response) => {
        const body = Object.assign(response.body!, { response })
        await (end === 'cancelled' ? body.cancel() : response.text().catch(() => {}))
        return new WeakRef(response)
      })
      await until(() => (gc!(), kept.deref() === undefined))
    },
  )

  test('bufferBytes retries a body that is cut short', async ({ serve }) => {
    const { url } = await serve([{ fault: 'truncate', body: 'first body' }, { body: 'second' }])
    expect(await (await under({ retry: { bufferBytes: 1_000 } })(url)).text()).toBe('second')
  })

  test('classifySuccess reads the request and the response, and the caller still gets the body', async ({ serve }) => {
    const { url } = await serve([{ body: 'busy' }, { body: 'done' }])
    const classifySuccess = async ({ response, requestText }) =>
      (await requestText()) === 'query' && (await response.text()) === 'busy' ? 'transient' : undefined
    const response = await under({ retry: { classifySuccess } })(url, { method: 'PUT', body: 'query' })
    expect(await response.text()).toBe('done')
  })

  test('a call fails over with its path and query', async ({ serve }) => {
    const [home, fallback] = await Promise.all([serve([503]), serve([200])])
    const routes = [{ match: { origin: home.url }, failover: { origins: [fallback.url] } }]
    expect((await under({ routes })(`${home.url}/a?b=c`)).status).toBe(200)
    expect(fallback.requests).toMatchObject([{ path: '/a?b=c', headers: { host: new URL(fallback.url).host } }])
  })
})

describe.concurrent('wrapFetch', () => {
  test('with observeOnly, the caller’s own arguments go in and the very response comes out', async () => {
    const [input, init, response] = [new URL('http://api.test'), { method: 'PUT' }, new Response('', { status: 503 })]
    const seen: unknown[] = []
    const stub = async (...args: unknown[]) => (seen.push(...args), response)
    expect(await wrapFetch(stub, createPolicy({ observeOnly: true }))(input, init)).toBe(response)
    expect(seen.map((each) => [input, init].indexOf(each as never))).toEqual([0, 1])
  })

  test.for([
    ['Failed to fetch', 3],
    ['NetworkError when attempting to fetch resource.', 3],
    ['Load failed', 3],
    ["Failed to execute 'fetch' on 'Window': Invalid name", 1],
    ['token.trim is not a function', 1],
  ] as const)('the TypeError "%s" gets %i attempts', async ([message, attempts]) => {
    const stub = (_url: string) => Promise.reject(new TypeError(message))
    expect(outcomeOf(await failure(wrapFetch(stub, createPolicy(quick))('http://api.test')))).toMatchObject({
      attempts,
    })
  })

  test('a fetch that ignores its signal still times out', async () => {
    const deaf = (_url: string) => new Promise(() => {})
    const policy = createPolicy({ timeout: { attemptMs: 20 }, retry: false })
    expect(ours(await failure(wrapFetch(deaf, policy)('http://api.test')))).toMatchObject({ phase: 'attempt' })
  })

  test('undici’s own fetch gives a response of its own class', async ({ serve, onTestFinished }) => {
    const { url } = await serve([503, { body: 'ok' }])
    const dispatcher = new undici.Agent()
    onTestFinished(() => dispatcher.destroy())
    const response = await wrapFetch(undici.fetch, createPolicy(quick))(url, { dispatcher })
    expect(response).toBeInstanceOf(undici.Response)
    expect(await response.text()).toBe('ok')
  })

  // undici 8's bridge hides its agent's options, and undici 6 cannot serve a newer fetch.
  test.runIf(undiciMajor === 7).for([
    ['Node', nodeFetch],
    ['undici', undici.fetch as unknown as typeof fetch],
  ] as const)(
    'a dispatcher’s own timeout replaces our default under the fetch of %s',
    async ([, bare], { serve, onTestFinished }) => {
      const { url } = await serve([{ delayMs: 500 }])
      const dispatcher: any = new undici.Agent({ headersTimeout: 3_000_000, connectTimeout: 60_000 })
      onTestFinished(() => dispatcher.destroy())
      const policy = createPolicy({ clock: fastClock(100), retry: false })
      expect((await wrapFetch(bare, policy)(url, { dispatcher })).status).toBe(200)
    },
  )

  test('a resumed body that ends early, as over HTTP/2 it can, is not taken for whole', async () => {
    const stub = async (_url: string, init?: RequestInit) => {
      const from = Number(/\d+/.exec(new Headers(init?.headers).get('range') ?? '0')![0])
      const headers = { etag: '"1"', 'content-length': String(9 - from), 'content-range': `bytes ${from}-8/9` }
      const parts = [Buffer.from('abcdefghi'.slice(from, from + 3))]
      const body = new ReadableStream(
        {
          pull(controller) {
            if (parts.length > 0) controller.enqueue(parts.pop())
            else if (from === 0) controller.error(new TypeError('network error'))
            else controller.close()
          },
        },
        { highWaterMark: 0 },
      )
      return new Response(body, { status: from === 0 ? 200 : 206, headers })
    }
    const response = await wrapFetch(stub, createPolicy({ ...quick, retry: { resume: true } }))('http://api.test')
    expect(await response.text()).toBe('abcdefghi')
  })

  test.for([
    ['HEAD', 200],
    ['GET', 304],
    ['GET', 206],
  ] as const)('the first response to a %s, a %i, may be shorter than its Content-Length', async ([method, status]) => {
    const headers = { etag: '"1"', 'content-length': '9' }
    // In workerd even a response without content has a stream.
    const stub = async (_url: string, _init: RequestInit) =>
      Object.defineProperty(new Response('', { headers }), 'status', { value: status })
    const client = wrapFetch(stub, createPolicy({ retry: { resume: true } }))
    expect(await (await client('http://api.test', { method })).text()).toBe('')
  })

  test('a stand-in that resolves with no response fails at once, and says so', async () => {
    const error = await failure(wrapFetch(async (_url: string) => {}, createPolicy())('http://api.test'))
    expect(error.message).toBe('The wrapped fetch did not resolve with a response')
  })

  test('anything but a function is refused at once', () => {
    expect(() => wrapFetch(createPolicy() as never)).toThrow('Invalid fetch: expected a function')
  })
})

test('a Request with a stream of a stated length is resent with that length', async ({ serve, dispatcherWith }) => {
  const server = await serve([503, 200])
  const body = new Blob(['hello']).stream()
  const request = new Request(server.url, { method: 'PUT', duplex: 'half', headers: { 'content-length': '5' }, body })
  const response = await wrapFetch(nodeFetch, createPolicy(quick))(request, { dispatcher: dispatcherWith() })
  expect([response.status, keysAt(server, 'content-length')]).toEqual([200, ['5', '5']])
})
