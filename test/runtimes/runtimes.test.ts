// wrapFetch, the axios adapter and execute, for real in each runtime. All tests of one runtime overlap in one process.
import { gzipSync } from 'node:zlib'
import type { FaultyServer, Script, Step } from '@forbear/testing'
import { afterAll, beforeAll, describe, expect } from 'vitest'
import { fileOf } from '../conformance/file-server.js'
import { atLeast, test as base, gaps, keysAt, LIMIT_MS, until } from '../conformance/harness.js'
import { type Host, runtimes } from './hosts.js'
import type { Order } from './program.js'

const CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': '*',
  'access-control-allow-headers': '*',
  'access-control-expose-headers': '*',
  'cache-control': 'no-store',
}

/** A server that a page may call. It answers preflights by itself, and leaves them out of its record. */
const test = base.extend<{ api: (script: Script) => Promise<FaultyServer> }>({
  api: ({ serve }, use) =>
    use(async (script) => {
      let count = 0
      const server = await serve(async (request): Promise<Step> => {
        if (request.method === 'OPTIONS') return { status: 204, headers: { ...CORS, connection: 'close' } }
        const step = typeof script === 'function' ? await script(request) : script[Math.min(count++, script.length - 1)]
        const reply: any = typeof step === 'number' ? { status: step } : step
        return { ...reply, headers: { ...CORS, ...reply.headers } }
      })
      const requests = { get: () => server.requests.filter(({ method }) => method !== 'OPTIONS') }
      return Object.create(server, { requests })
    }),
})

const hang = { fault: 'hang' } as const
const post = { init: { method: 'POST' }, body: 'string' } as const
const keyed = { options: { idempotencyKey: true } }
const redirect = (status: number, location: string) => ({ status, headers: { location } })

for (const { name, binary, start } of runtimes) {
  describe.concurrent.skipIf(!binary)(name, { timeout: 90_000 }, () => {
    const inBrowser = name === 'Chromium'
    let host: Host
    const call = (order: Order) => host.call(order)
    beforeAll(async () => void (host = await start(binary!)), 120_000)
    afterAll(() => host?.close(), 120_000)

    describe.concurrent.for(['wrapFetch', 'axios', 'execute'] as const)('%s', (via) => {
      test('a read is retried until it succeeds', async ({ api }) => {
        const { url } = await api([503, 503, { body: 'ok' }])
        expect(await call({ url, via })).toMatchObject({ status: 200, body: 'ok', attempts: 3 })
      })

      test('a refused connection is retried', async ({ refusing }) => {
        expect(await call({ url: refusing, via })).toMatchObject({ attempts: 3, stopReason: 'attempts' })
      })

      test.for(['reset', 'close'] as const)('a connection that ends with a %s is retried', async (fault, { api }) => {
        const { url } = await api([{ fault }, { body: 'ok' }])
        expect(await call({ url, via })).toMatchObject({ body: 'ok', attempts: 2 })
      })

      test('a limit still fires after the call that set an earlier one has ended', async ({ api }) => {
        const slow = await api([hang])
        const quick = await api(() => until(() => slow.requests.length > 0).then(() => 200))
        const shared = { via, policy: `overlap ${via}` }
        const options = { timeout: { attemptMs: 2 * LIMIT_MS }, retry: false }
        const first = call({ ...shared, url: quick.url, options })
        await until(() => quick.requests.length > 0)
        expect(await call({ ...shared, url: slow.url })).toMatchObject({ error: { ours: true } })
        await first
      })

      test('calls that wait in one queue each go on in their own request', async ({ api }) => {
        const tokens = await api([{ body: 'a token' }])
        let failing = true
        const server = await api(({ path }) => (failing ? 503 : { body: path }))
        const shared = { via, policy: `queue ${via}`, url: server.url }
        const options = {
          retry: { maxAttempts: 99, maxElapsedMs: false },
          // A backoff that grew would let the quota refill faster than it is spent, and then nothing would queue.
          backoff: { baseMs: 1, capMs: 1 },
          quota: { capacity: 20, perSecond: 10, maxWaitMs: 60_000 },
        }
        const tokenUrl = via === 'execute' ? undefined : tokens.url
        const paths = ['/a', '/b', '/c', '/d', '/e', '/f']
        const calls = paths.map((path) => call({ ...shared, url: server.url + path, options, tokenUrl }))
        const queued = async () => new Set((await call({ ...shared, events: true })).map(({ callId }) => callId))
        await until(async () => (await queued()).size >= 3)
        failing = false
        expect((await Promise.all(calls)).map(({ body, error }) => body ?? error)).toEqual(paths)
      })
    })

    test('one refresh serves all the calls whose credential was rejected', async ({ api }) => {
      const paths = ['/a', '/b', '/c']
      const server: FaultyServer = await api(async ({ path, headers }) => {
        await until(() => server.requests.length >= paths.length)
        return headers.token === 'new' ? { body: path } : 401
      })
      const issuer = await api([{ body: 'old' }, { body: 'new' }])
      const shared = { policy: 'auth', credentialUrl: issuer.url }
      const results = await Promise.all(paths.map((path) => call({ ...shared, url: server.url + path })))
      expect(results.map(({ body, error }) => body ?? error)).toEqual(paths)
      expect(issuer.requests).toHaveLength(2)
    })

    describe.concurrent.runIf(name.startsWith('workerd'))('calls in overlapping requests', () => {
      test('take turns for a slot', async ({ api }) => {
        const paths = ['/a', '/b', '/c', '/d']
        const shared = { policy: 'slots', options: { concurrency: 1 } }
        const waits = async () => (await call({ ...shared, url: '', events: true })).length
        const server = await api(({ path }) => until(async () => (await waits()) >= 3).then(() => ({ body: path })))
        const results = await Promise.all(paths.map((path) => call({ ...shared, url: server.url + path })))
        expect(results.map(({ body, error }) => body ?? error)).toEqual(paths)
      })

      test('get the slot of a call whose request has ended', async ({ api }) => {
        const server = await api(({ path }) => (path === '/lost' ? hang : 200))
        const shared = { policy: 'lost slot', speed: 24, options: { concurrency: 1, timeout: { attemptMs: 999_000 } } }
        await call({ ...shared, url: `${server.url}/lost`, detach: true })
        expect(await call({ ...shared, url: server.url })).toMatchObject({ status: 200, attempts: 1 })
      })

      test('ask again for a credential if the request that was asking has ended', async ({ api }) => {
        const [server, issuer] = await Promise.all([api([200]), api([{ delayMs: 50, body: 'a token' }])])
        const shared = { policy: 'lost refresh', speed: 3, url: server.url, credentialUrl: issuer.url }
        await call({ ...shared, detach: true })
        const results = await Promise.all([call(shared), call(shared)])
        expect(results.map(({ status, error }) => status ?? error)).toEqual([200, 200])
        expect(keysAt(server, 'token')).toEqual(['a token', 'a token'])
      })
    })

    // Node's modules change how workerd keeps context and timers, but not its fetch.
    describe.concurrent.skipIf(name.endsWith('nodejs_compat'))('wrapFetch alone', () => {
      test('a retry waits for as long as the server asks', async ({ api }) => {
        const server = await api([{ status: 429, headers: { 'retry-after': '1' } }, 200])
        expect(await call({ url: server.url })).toMatchObject({ status: 200, attempts: 2 })
        expect(gaps(server)[0]).toBeGreaterThan(atLeast(1_000))
      })

      test('the last response and the last error are those of the bare fetch', async ({ api, refusing }) => {
        const { url } = await api([{ status: 503, body: 'busy' }])
        expect(await call({ url })).toMatchObject({ status: 503, body: 'busy', stopReason: 'attempts' })
        const [wrapped, bare] = await Promise.all([call({ url: refusing }), call({ url: refusing, via: 'bare' })])
        const withoutPort = ({ error }) => ({ ...error, message: error.message.replace(/\d+/g, '') })
        expect(withoutPort(wrapped)).toEqual(withoutPort(bare))
      })

      test.for<RequestInit>([{ headers: { 'bad name': '1' } }, { redirect: 'sideways' as never }])(
        'a mistake such as %j fails once, as it does bare',
        async (init, { api }) => {
          const { url } = await api([200])
          const [wrapped, bare] = await Promise.all([call({ url, init }), call({ url, init, via: 'bare' })])
          expect(wrapped).toMatchObject({ error: bare.error, attempts: 1, stopReason: 'permanent' })
        },
      )

      test('a write is not repeated, even when the connection that is refused follows a redirect', async ({
        api,
        refusing,
      }) => {
        for (const step of [503, { fault: 'reset' } as const, redirect(307, refusing)]) {
          const server = await api([step])
          expect(await call({ url: server.url, ...post })).toMatchObject({ stopReason: 'unsafe', outcomeUnknown: true })
          expect(keysAt(server)).toEqual([undefined])
        }
      })

      // Chromium streams an upload only over HTTP/2, and in Bun a bare stream is sent once.
      const kinds = ['string', 'bytes', 'blob', 'params', 'form', 'stream'] as const
      const uploads = kinds
        .filter((body) => body !== 'stream' || !inBrowser)
        .flatMap((body) => [false, true].map((asRequest) => ({ body, asRequest })))
        .filter(({ body, asRequest }) => body !== 'stream' || asRequest || name !== 'Bun')

      test.runIf(name === 'Bun')('the stream of a file keeps its length, and is sent once', async ({ api }) => {
        const server = await api([503])
        const result = await call({ url: server.url, ...post, ...keyed, body: 'stream' })
        expect(result).toMatchObject({ status: 503, stopReason: 'unreplayable' })
        expect(keysAt(server, 'content-length')).toEqual(['11'])
      })

      test.runIf(name === 'Bun')('a form keeps the content of a file on disk', async ({ api }) => {
        const server = await api([200])
        await call({ url: server.url, ...post, body: 'formWithFile' })
        expect(String(server.requests[0].body)).toContain('paid in full')
      })

      test.runIf(inBrowser)('the default limit allows time for the upload of a large Request', async ({ api }) => {
        // On this clock the default limit is over after 0.5 s, and the time for the upload 13 s later.
        const { url } = await api([{ delayMs: 1_000 }])
        const order = { init: { method: 'PUT' }, body: 'large', asRequest: true, speed: 20 } as const
        expect(await call({ url, ...order })).toMatchObject({ status: 200, attempts: 1 })
      })

      // Bun and Deno have no way to tell a script's stream its length.
      test.runIf(name === 'workerd')(
        'a body that is sent on keeps its length, as the bare one does',
        async ({ api }) => {
          const [{ url }, store] = await Promise.all([api([{ body: 'x'.repeat(200_000) }]), api([200])])
          for (const via of ['wrapFetch', 'bare'] as const) await call({ url, via, forwardTo: store.url })
          const [wrapped, bare] = store.requests.map(({ headers, body }) => [headers['content-length'], body.length])
          expect(wrapped).toEqual(bare)
        },
      )

      // A page cannot resume what comes from another origin.
      test.skipIf(inBrowser)('a download that is cut is resumed', async ({ api }) => {
        const file = fileOf(100_000).toString('hex')
        const server = await api(({ headers }) => {
          const first = Number(/\d+/.exec(String(headers.range))?.[0] ?? 0)
          const own = { etag: '"1"', 'content-range': `bytes ${first}-${file.length - 1}/${file.length}` }
          const fault = server.requests.length < 3 ? { fault: 'truncate' } : {}
          return { ...fault, status: headers.range ? 206 : 200, headers: own, body: file.slice(first) } as Step
        })
        const result = await call({ url: server.url, options: { retry: { resume: true } } })
        expect([result.error, result.attempts, result.body === file]).toEqual([undefined, 3, true])
      })

      test.for(uploads)('a keyed write of %j is sent twice as the bare fetch sends it', async (upload, { api }) => {
        const [server, bare] = await Promise.all([api([503, 201]), api([201])])
        const order = { ...post, ...upload }
        const result = await call({ url: server.url, ...order, ...keyed })
        await call({ url: bare.url, ...order, via: 'bare' })
        expect(result).toMatchObject({ stopReason: 'success', status: 201, idempotencyKey: expect.any(String) })
        expect(keysAt(server)).toEqual([result.idempotencyKey, result.idempotencyKey])
        const [first, second] = server.requests
        expect([second.body, second.headers['content-type']]).toEqual([first.body, first.headers['content-type']])
        const sent = ({ body, headers }) => {
          // We encode a form ourselves, and runtimes disagree on whether one ends with a line break.
          const boundary = /boundary="?([^";]+)/.exec(headers['content-type'])?.[1] ?? 'none'
          const framing = upload.body === 'form' ? 'content-length' in headers : headers['content-length']
          return `${headers['content-type']} ${framing} ${body}`.replaceAll(boundary, 'BOUNDARY').trimEnd()
        }
        expect(sent(first)).toBe(sent(bare.requests[0]))
      })

      test.skipIf(inBrowser).for([false, true])(
        'our key follows a redirect only within the origin (as a Request: %s)',
        async (asRequest, { api }) => {
          const other = await api([{ body: 'done' }])
          const home = await api([redirect(308, '/moved'), redirect(307, `${other.url}/end`)])
          const result = await call({ url: home.url, ...post, ...keyed, asRequest })
          expect(result).toMatchObject({ body: 'done', redirected: true, url: `${other.url}/end` })
          expect([...keysAt(home), ...keysAt(other)]).toEqual([result.idempotencyKey, result.idempotencyKey, undefined])
          expect(other.requests).toMatchObject([{ method: 'POST', body: home.requests[0].body }])
        },
      )

      const headers = { 'content-type': 'text/plain', 'set-cookie': ['a=1', 'b=2'] }
      test.for<[string, Step]>([
        ['a body', { headers, body: 'hello' }],
        ['a compressed body', { headers: { ...headers, 'content-encoding': 'gzip' }, body: gzipSync('hello') }],
        ['a failed status', { status: 404, headers, body: 'gone' }],
        ['no body', 204],
      ])('a redirected response with %s looks like the bare one', async ([, step], { api }) => {
        const { url } = await api(({ path }) => (path === '/' ? redirect(302, '/moved') : step))
        const bare = await call({ url, read: 'inspect', via: 'bare' })
        expect(bare.before.redirected).toBe(true)
        expect(await call({ url, read: 'inspect' })).toEqual(bare)
      })

      test.for([
        ['HEAD', 200],
        ['GET', 304],
      ] as const)('a response to a %s, a %i, may give a length and no content', async ([method, status], { api }) => {
        const { url } = await api([{ status, headers: { etag: '"1"', 'content-length': '9' } }])
        const order = { url, init: { method }, options: { retry: { resume: true } } }
        const { body, error } = await call({ ...order, via: 'bare' })
        const wrapped = await call(order)
        expect([wrapped.body, wrapped.error]).toEqual([body, error])
      })

      test('a classifier reads a failed body, and the caller still gets all of it', async ({ api }) => {
        const { url } = await api([
          { status: 400, body: 'try again' },
          { status: 400, body: 'no such user' },
        ])
        expect(await call({ url, retryOnText: 'try again' })).toMatchObject({ body: 'no such user', attempts: 2 })
      })

      test('a timeout is a TypeError, and frees the connection', async ({ api }) => {
        const server = await api([hang])
        const result = await call({ url: server.url, options: { timeout: { attemptMs: LIMIT_MS }, retry: false } })
        expect(result).toMatchObject({ error: { name: 'TypeError', ours: true }, attempts: 1 })
        await until(() => server.openSockets === 0)
      })

      test('idleMs breaks a body that stalls, and spares one that keeps coming', async ({ api }) => {
        const drip = { fault: 'drip', body: 'x'.repeat(15_000), chunkBytes: 1_000, intervalMs: 200 } as const
        const [stalling, dripping] = await Promise.all([api([{ fault: 'stall', body: drip.body }]), api([drip])])
        const options = { timeout: { idleMs: 2 * LIMIT_MS } }
        const [cut, whole] = await Promise.all([stalling, dripping].map(({ url }) => call({ url, options })))
        expect(cut).toMatchObject({ error: { name: 'TypeError', ours: true }, attempts: 1 })
        expect(whole.error ?? whole.body).toBe(drip.body)
        await until(() => stalling.openSockets === 0)
      })

      test('a body that is cut short is an error', async ({ api }) => {
        const { url } = await api([{ fault: 'truncate', body: 'x'.repeat(15_000) }])
        expect(await call({ url })).toMatchObject({ error: { ours: false } })
      })

      test.for([
        { abortOn: 'retry', step: { status: 503, headers: { 'retry-after': '20' } } },
        { abortOn: 'response', step: { fault: 'stall', body: 'x'.repeat(15_000) } },
      ] as const)('an abort at the $abortOn ends the call with its reason', async ({ abortOn, step }, { api }) => {
        const { url } = await api([step])
        expect(await call({ url, abortOn })).toMatchObject({ error: { name: 'RangeError' }, stopReason: 'aborted' })
      })

      test('cancelling the body frees the connection', async ({ api }) => {
        const server = await api([{ fault: 'stall', body: 'x'.repeat(15_000) }])
        expect(await call({ url: server.url, read: 'cancel' })).toMatchObject({ status: 200, stopReason: 'aborted' })
        await until(() => server.openSockets === 0)
      })

      test.runIf(name.startsWith('workerd'))(
        'a call whose request has ended is given up, and not held against the server',
        async ({ api }) => {
          const [silent, healthy] = await Promise.all([api([hang]), api([{ delayMs: 150 }])])
          const shared = { policy: 'orphan', speed: 12, options: { timeout: { attemptMs: 20_000 } } }
          await call({ ...shared, url: silent.url, detach: true })
          const end = await until(async () => {
            await call({ ...shared, url: healthy.url })
            return (await call({ ...shared, url: '', events: true })).find(({ origin }) => origin === silent.url)
          })
          expect(end).toMatchObject({ type: 'call:end', stopReason: 'aborted', attempts: 1 })
        },
      )
    })
  })
}
