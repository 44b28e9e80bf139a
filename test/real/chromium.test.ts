import { fileURLToPath } from 'node:url'
import type { FaultyServer, Step } from '@forbear/testing'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, describe, expect } from 'vitest'
import { atLeast, test as base, gaps, keysAt, LIMIT_MS, until } from '../conformance/harness.js'
import { bundleForPage, HOME, launchChromium } from './browser.js'
import type { call, Order } from './page.js'
import { findProgram } from './programs.js'

const executablePath = findProgram('axios in a browser', 'chromium', 'chromium-browser', 'google-chrome')

let browser: Browser
let bundle: string

interface Tab {
  /** The page's own origin, without the request for the page. */
  server: FaultyServer
  call(order: Partial<Order>): ReturnType<typeof call>
}

const test = base.extend<{ open: (adapter: string, steps: Step[]) => Promise<Tab> }>({
  open: async ({ serve, onTestFinished }, use) => {
    const page = await browser.newPage()
    onTestFinished(() => page.close())
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    await use(async (adapter, steps) => {
      const server = await serve(({ number }) => (number === 1 ? HOME : steps[Math.min(number - 1, steps.length) - 1]))
      await page.goto(server.url)
      await page.addScriptTag({ content: bundle })
      return {
        server: Object.create(server, { requests: { get: () => server.requests.slice(1) } }),
        // As text, since the test runner rewrites functions.
        call: (order) =>
          page.evaluate(`app.call(${JSON.stringify({ ...order, config: { adapter, url: '/api', ...order.config } })})`),
      }
    })
    expect(errors).toEqual([])
  },
})

describe.skipIf(!executablePath)('axios in Chromium', { timeout: 90_000 }, () => {
  beforeAll(async () => {
    bundle = await bundleForPage(fileURLToPath(new URL('page.ts', import.meta.url)))
    browser = await launchChromium(executablePath)
  }, 120_000)
  afterAll(() => browser?.close(), 120_000)

  describe.for(['xhr', 'fetch'])('with the %s adapter', (adapter) => {
    const post = { method: 'POST', data: 'charge' }

    test('a read is retried after the wait that the server asks for', async ({ open }) => {
      const { call, server } = await open(adapter, [{ status: 429, headers: { 'retry-after': '1' } }, { body: 'ok' }])
      expect(await call({ preset: 'browser' })).toMatchObject({ status: 200, body: 'ok', attempts: 2 })
      expect(gaps(server)[0]).toBeGreaterThan(atLeast(1_000))
    })

    test('the last response reaches the caller in axios’s own error', async ({ open }) => {
      const { call, server } = await open(adapter, [{ status: 503, body: 'busy' }])
      const error = { axios: true, ours: false }
      expect(await call({})).toMatchObject({ error, status: 503, body: 'busy', stopReason: 'attempts' })
      expect(server.requests).toHaveLength(3)
    })

    test('a body that is cut short is fetched again, and never handed over in part', async ({ open }) => {
      const { call } = await open(adapter, [{ fault: 'truncate', body: 'whole body' }, { body: 'whole body' }])
      expect(await call({})).toMatchObject({ body: 'whole body', attempts: 2 })
    })

    test('a network error is retried for a read, but not for a write, which may have left', async ({
      open,
      refusing,
    }) => {
      const { call } = await open(adapter, [200])
      expect(await call({ config: { url: refusing } })).toMatchObject({ error: { code: 'ERR_NETWORK' }, attempts: 3 })
      expect(await call({ config: { url: refusing, ...post } })).toMatchObject({ attempts: 1, outcomeUnknown: true })
    })

    test('a write is not repeated without a key', async ({ open }) => {
      const { call, server } = await open(adapter, [503, 200])
      expect(await call({ config: post })).toMatchObject({ status: 503, stopReason: 'unsafe' })
      expect(keysAt(server)).toEqual([undefined])
    })

    test('a keyed form is resent with the same key and the same bytes', async ({ open }) => {
      const { call, server } = await open(adapter, [503, 201])
      const result = await call({
        config: { method: 'POST' },
        form: { receipt: 'paid' },
        options: { idempotencyKey: true },
      })
      expect(result).toMatchObject({ status: 201, idempotencyKey: expect.any(String) })
      expect(keysAt(server)).toEqual([result.idempotencyKey, result.idempotencyKey])
      const [first, second] = server.requests
      expect(second.body).toEqual(first.body)
      const parsed = await new Response(String(second.body), {
        headers: { 'content-type': second.headers['content-type']! },
      }).formData()
      expect(await (parsed.get('receipt') as Blob).text()).toBe('paid')
    })

    test('a timeout is an AxiosError and no cancel, and frees the connection', async ({ open }) => {
      const { call, server } = await open(adapter, [{ fault: 'hang' }])
      const error = { code: 'FORBEAR_TIMEOUT', axios: true, cancel: false, ours: true }
      expect(await call({ options: { timeout: { attemptMs: LIMIT_MS } } })).toMatchObject({ error, attempts: 3 })
      await until(() => server.openSockets === 0)
    })

    test('a download that keeps coming outlasts attemptMs, and one that stalls is retried', async ({ open }) => {
      const drip = { fault: 'drip', body: 'x'.repeat(20_000), chunkBytes: 1_000, intervalMs: 200 } as const
      const { call, server } = await open(adapter, [{ fault: 'stall', body: 'y'.repeat(4_000) }, drip])
      const timeout = { attemptMs: 3 * LIMIT_MS, idleMs: 3 * LIMIT_MS }
      expect(await call({ options: { timeout } })).toMatchObject({ body: drip.body })
      expect(server.requests).toHaveLength(2)
    })

    test('an abort ends the wait with a cancel', async ({ open }) => {
      const { call, server } = await open(adapter, [{ status: 503, headers: { 'retry-after': '20' } }])
      expect(await call({ abortOnRetry: true })).toMatchObject({ error: { cancel: true }, stopReason: 'aborted' })
      expect(server.requests).toHaveLength(1)
    })

    test('a simple request to another origin needs no preflight', async ({ open, serve }) => {
      const other = await serve([{ headers: { 'access-control-allow-origin': '*' }, body: 'ok' }])
      const { call } = await open(adapter, [200])
      expect(await call({ config: { url: other.url, ...post } })).toMatchObject({ body: 'ok' })
      expect(other.requests.map(({ method }) => method)).toEqual(['POST'])
    })
  })

  test('a streamed response is retried before it is handed over', async ({ open }) => {
    const { call } = await open('fetch', [{ status: 503, body: 'busy' }, { body: 'ok' }])
    expect(await call({ config: { responseType: 'stream' } })).toMatchObject({ body: 'ok', attempts: 2 })
  })
})
