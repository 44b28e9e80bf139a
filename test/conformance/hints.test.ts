// What servers say about when, and whether, to come back.
import { expect } from 'vitest'
import { eachClient, gaps, test } from './harness.js'

const date = 'Sun, 06 Nov 2044 08:49:30 GMT'
const epoch = Date.UTC(2044, 10, 6, 8, 49, 30) / 1_000

const spellings: [Record<string, string | string[]>, number][] = [
  [{ 'retry-after': '70' }, 70_000],
  [{ 'retry-after': '1m30s' }, 90_000],
  [{ 'retry-after': 'Sun, 06 Nov 2044 08:50:40 GMT' }, 70_000],
  [{ 'retry-after': 'Sunday, 06-Nov-44 08:50:40 GMT' }, 70_000],
  [{ 'retry-after': 'Sun Nov  6 08:50:40 2044' }, 70_000],
  [{ 'retry-after': ['70', '90'] }, 70_000],
  [{ 'retry-after': ['Sun, 06 Nov 2044 08:50:40 GMT', '90'] }, 70_000],
  [{ 'Retry-After-Ms': '70500', 'retry-after': '90' }, 70_500],
  [{ 'x-ms-retry-after-ms': '70500' }, 70_500],
  [{ 'x-amz-retry-after': '70500' }, 70_500],
  [{ ratelimit: '"default";r=0;t=70' }, 70_000],
  [{ ratelimit: ['"burst";r=5;t=1', '"daily";r=0;t=70'] }, 70_000],
  [{ ratelimit: 'limit=100, remaining=0, reset=70' }, 70_000],
  [{ 'ratelimit-reset': '70' }, 70_000],
  [{ 'x-ratelimit-reset-after': '70.5' }, 70_500],
  [{ 'x-ratelimit-reset': `${epoch + 70}`, 'x-ratelimit-remaining': '0' }, 71_000],
]

eachClient((kind) => {
  test.for(spellings)('%j is a hint of %i ms', async ([headers, hintMs], { scene }) => {
    const { request, events } = await scene(kind, [{ status: 429, headers: { date, ...headers } }, 200])
    expect((await request()).status).toBe(429)
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'hint-too-long', hintMs })
  })

  test.for([
    ['2', 2_000],
    ['0.5', 500],
  ] as const)('Retry-After: %s is a minimum', async ([value, hintMs], { scene }) => {
    const { server, request, events } = await scene(kind, [{ status: 429, headers: { 'retry-after': value } }, 200])
    expect((await request()).status).toBe(200)
    expect(events.retries).toMatchObject([{ hintMs }])
    expect(gaps(server)[0]).toBeGreaterThanOrEqual(hintMs)
  })

  test('no retry arrives before the date that the server named', async ({ scene }) => {
    let allowedAt = 0
    const { request } = await scene(kind, ({ number }) => {
      if (number > 1) return Date.now() >= allowedAt ? 200 : 400
      allowedAt = Math.floor(Date.now() / 1_000) * 1_000 + 2_000
      return { status: 429, headers: { 'retry-after': new Date(allowedAt).toUTCString() } }
    })
    expect((await request()).status).toBe(200)
  })

  test('a reset time is measured by the server’s clock, with a margin', async ({ scene }) => {
    const behind = Math.floor(Date.now() / 1_000) - 5
    const headers = {
      date: new Date(behind * 1_000).toUTCString(),
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': `${behind + 2}`,
    }
    const { server, request } = await scene(kind, [{ status: 403, headers }, 200])
    expect((await request()).status).toBe(200)
    expect(gaps(server)[0]).toBeGreaterThanOrEqual(3_000)
  })

  test.for([
    [{ 'retry-after': '0' }, 0],
    [{ 'retry-after': '-3' }, undefined],
    [{ 'retry-after': 'soon' }, undefined],
    [{ 'x-ratelimit-reset': '70', 'x-ratelimit-remaining': '5' }, undefined],
    [{ 'x-ratelimit-reset': '70' }, undefined],
  ] as const)('%j on a 503 means ordinary backoff', async ([headers, hintMs], { scene }) => {
    const { request, events } = await scene(kind, [{ status: 503, headers }, 200], { backoff: { jitter: 'none' } })
    expect((await request()).status).toBe(200)
    expect(events.retries.map((retry) => [retry.delayMs, retry.hintMs])).toEqual([[50, hintMs]])
  })

  test.for([
    ['9999999999', {}],
    ['9999999999', { retry: { maxElapsedMs: false } }],
    ['3600', {}],
    ['61', { retry: { maxElapsedMs: 60_000 } }],
  ] as const)(
    'Retry-After: %s does not fit %j, so the response is returned now',
    async ([value, options], { scene }) => {
      const { server, request, events } = await scene(
        kind,
        [{ status: 503, headers: { 'retry-after': value }, body: 'later' }],
        options,
      )
      expect(await request()).toMatchObject({ status: 503, headers: { 'retry-after': value }, body: 'later' })
      expect(server.requests).toHaveLength(1)
      expect(events.retries).toEqual([])
      expect((await events.end()).stopReason).toBe('hint-too-long')
    },
  )

  test.for([200, 400, 413])('a hint does not make %i retryable', async (status, { scene }) => {
    const { server, request } = await scene(kind, [{ status, headers: { 'retry-after': '0.01' } }])
    await request()
    expect(server.requests).toHaveLength(1)
  })

  test.for(['x-should-retry', 'Stripe-Should-Retry'])(
    '%s: true makes an error retryable, within the limit',
    async (name, { scene }) => {
      const { server, request } = await scene(kind, [{ status: 400, headers: { [name]: 'true' } }])
      expect((await request()).status).toBe(400)
      expect(server.requests).toHaveLength(3)
    },
  )

  test.for([
    ['a success', 200, 'GET'],
    ['a write without a key', 503, 'POST'],
  ] as const)('x-should-retry: true does not repeat %s', async ([, status, method], { scene }) => {
    const { server, request } = await scene(kind, [{ status, headers: { 'x-should-retry': 'true' } }])
    await request({ method })
    expect(server.requests).toHaveLength(1)
  })

  test.for([
    { 'x-should-retry': 'false' },
    { 'Stripe-Should-Retry': 'false' },
    { 'x-envoy-overloaded': 'true' },
    { 'x-envoy-ratelimited': 'true' },
  ])('%j stops a retry', async (headers: any, { scene }) => {
    const { request, events } = await scene(kind, [{ status: 503, headers }, 200])
    expect((await request()).status).toBe(503)
    expect((await events.end()).stopReason).toBe('server-declined')
  })
})
