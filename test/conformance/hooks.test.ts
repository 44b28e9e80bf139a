// retry.classify and beforeAttempt.
import { setTimeout as sleep } from 'node:timers/promises'
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib'
import { expect, vi } from 'vitest'
import { followsRedirects, readText } from './clients.js'
import { causes, eachClient, failure, keysAt, ours, test } from './harness.js'

const never = () => new Promise<never>(() => {})
const failing = {
  throws: (error: Error) => {
    throw error
  },
  rejects: (error: Error) => Promise.reject(error),
}

eachClient((kind) => {
  test('classify sees the request, the attempt, and each error or status from 400 up', async ({ scene }) => {
    const classify = vi.fn()
    const { server, request } = await scene(
      kind,
      [{ status: 503, headers: { 'X-Why': 'deploy' } }, { fault: 'reset' }, 200],
      { retry: { classify } },
    )
    await request({ method: 'PUT', headers: { 'X-Mine': '1' } }, '/a')
    const described = {
      method: 'PUT',
      origin: server.url,
      path: '/a',
      url: `${server.url}/a`,
      headers: { 'x-mine': '1' },
    }
    expect(classify.mock.calls).toMatchObject([
      [{ request: described, attempt: 1, response: { status: 503, headers: { 'x-why': 'deploy' } } }],
      [{ request: described, attempt: 2, error: expect.any(Error) }],
    ])
  })

  test('classify can read the body and stop a retry, and the caller still gets the body', async ({ scene }) => {
    const classify = async ({ response }) => ((await response.text()).includes('spent') ? 'permanent' : undefined)
    const { request, events } = await scene(
      kind,
      [{ status: 503, body: 'busy' }, { status: 429, body: 'spent' }, 200],
      { retry: { classify } },
    )
    expect(await request()).toMatchObject({ status: 429, body: 'spent' })
    expect(await events.end()).toMatchObject({ attempts: 2, stopReason: 'permanent' })
  })

  test.for(['request', 'stream'] as const)(
    'classify reads 64 KiB of a large %s, and the caller all of it',
    async (how, { scene }) => {
      const body = 'abcdefghij'.repeat(100_000)
      let seen = ''
      const classify = async ({ response }) => void (seen = await response.text())
      const answer = await (await scene(kind, [{ status: 400, body }], { retry: { classify } }))[how]()
      expect(typeof answer.body === 'string' ? answer.body : await readText(answer.body)).toBe(body)
      expect(seen).toBe(body.slice(0, 65_536))
    },
  )

  test.for([
    ['gzip', gzipSync, 9],
    ['deflate', deflateSync, 9],
    ['br', brotliCompressSync, 9],
    ['gzip', gzipSync, 5_000_000],
  ] as const)('classify reads a body compressed by %s as text (%$)', async ([encoding, compress, size], { scene }) => {
    const body = 'try again'.padEnd(size)
    const classify = async ({ response }) =>
      (await response.text()) === body.slice(0, 65_536) ? 'transient' : undefined
    const step = { status: 400, headers: { 'content-encoding': encoding }, body: compress(body) }
    const { request } = await scene(kind, [step, 200], { retry: { classify } })
    expect((await request()).status).toBe(200)
  })

  test('classify can make any status retryable, but cannot lift the attempt limit', async ({ scene }) => {
    const { server, request } = await scene(kind, [404], { retry: { classify: () => 'transient' } })
    expect((await request()).status).toBe(404)
    expect(server.requests).toHaveLength(3)
  })

  test('a kind from classify cannot make a write safe', async ({ scene }) => {
    const { request, events } = await scene(kind, [503, 200], { retry: { classify: () => 'transient' } })
    expect((await request({ method: 'POST' })).status).toBe(503)
    expect((await events.end()).stopReason).toBe('unsafe')
  })

  test('classify never sees an abort', async ({ scene }) => {
    const classify = vi.fn(() => 'transient')
    const { server, request } = await scene(kind, [{ fault: 'hang' }], { retry: { classify } })
    const controller = new AbortController()
    const failed = failure(request({ signal: controller.signal }))
    await server.received(1)
    controller.abort()
    await failed
    expect(classify).not.toHaveBeenCalled()
  })

  test('beforeAttempt gives each attempt its own headers, and sees the key', async ({ scene }) => {
    const beforeAttempt = async ({ attempt, headers }) => {
      await sleep(10)
      headers.authorization = `token-${attempt} for ${headers['idempotency-key']}`
      if (attempt === 2) delete headers['x-mine']
    }
    const { server, request } = await scene(kind, [503, 200], { beforeAttempt, idempotencyKey: true })
    const headers = { Authorization: 'stale', 'X-Mine': '1' }
    await request({ method: 'POST', headers, body: 'x' })
    const [key] = keysAt(server)
    expect(server.requests.map((sent) => [sent.headers.authorization, sent.headers['x-mine']])).toEqual([
      [`token-1 for ${String(key)}`, '1'],
      [`token-2 for ${String(key)}`, undefined],
    ])
    expect(headers).toEqual({ Authorization: 'stale', 'X-Mine': '1' })
  })

  test.runIf(followsRedirects(kind))(
    'what beforeAttempt sets does not follow a redirect elsewhere',
    async ({ scene, serve }) => {
      const other = await serve([503, 200])
      const beforeAttempt = ({ headers }) => void (headers['x-signature'] = 'signed')
      const routes = [{ match: { pathPrefix: '/signed' }, beforeAttempt }]
      const { server, request } = await scene(kind, [{ status: 302, headers: { location: other.url } }], { routes })
      expect((await request({}, '/signed')).status).toBe(200)
      expect([keysAt(server, 'x-signature')[0], keysAt(other, 'x-signature')]).toEqual([
        'signed',
        [undefined, undefined],
      ])
    },
  )

  // axios drops such a header, whoever sets it.
  test.skipIf(kind.adapter === 'axios')('a header that cannot be sent fails the call once', async ({ scene }) => {
    const beforeAttempt = ({ attempt, headers }) => void (attempt === 2 && (headers['bad name'] = 'x'))
    const { server, request, events } = await scene(kind, [503, 200], { beforeAttempt })
    await failure(request())
    expect((await events.end()).attempts).toBe(2)
    expect(server.requests).toHaveLength(1)
  })

  for (const [how, fail] of Object.entries(failing)) {
    // The code is one that we would retry, had it come from the network.
    const error = () => Object.assign(new Error('the token service is down'), { code: 'ECONNRESET' })

    test.for([
      { hook: 'classify', requests: 1, options: (thrown) => ({ retry: { classify: () => fail(thrown) } }) },
      { hook: 'the first beforeAttempt', requests: 0, options: (thrown) => ({ beforeAttempt: () => fail(thrown) }) },
      {
        hook: 'a later beforeAttempt',
        requests: 1,
        options: (thrown) => ({ beforeAttempt: ({ attempt }) => (attempt > 1 ? fail(thrown) : undefined) }),
      },
    ])(`when $hook ${how}, the call ends with that error`, async ({ options, requests }, { scene }) => {
      const thrown = error()
      const { server, request, events } = await scene(kind, [503, 200], options(thrown))
      expect(causes(await failure(request()))).toContain(thrown)
      expect((await events.end()).stopReason).toBe('hook-error')
      expect(server.requests).toHaveLength(requests)
    })
  }

  test('attemptMs bounds a beforeAttempt that hangs', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], { beforeAttempt: never, timeout: { attemptMs: 200 } })
    expect(ours(await failure(request()))).toMatchObject({ code: 'FORBEAR_TIMEOUT' })
    expect(server.requests).toEqual([])
  })

  test('if classify hangs past attemptMs, our own answer stands', async ({ scene }) => {
    const { request } = await scene(kind, [503, 200], { retry: { classify: never }, timeout: { attemptMs: 1_000 } })
    expect((await request()).status).toBe(200)
  })
})
