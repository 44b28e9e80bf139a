// What each limit that the user sets covers, and what it leaves alone.
import { setTimeout as sleep } from 'node:timers/promises'
import { isForbearError, outcomeOf } from '@forbear/core'
import axios from 'axios'
import { expect } from 'vitest'
import { followsRedirects, readText } from './clients.js'
import { atLeast, byName, eachClient, failure, LIMIT_MS, ours, scriptedLookup, test, timed, until } from './harness.js'

const timeout = (phase: string) => ({ code: 'FORBEAR_TIMEOUT', phase, message: expect.stringContaining(`${phase}Ms`) })
const hang = { fault: 'hang' } as const
/** A body that takes twice the limit, and is never silent for long. */
const drip = { fault: 'drip', body: 'x'.repeat(40), intervalMs: LIMIT_MS / 20 } as const

eachClient((kind) => {
  test('an attempt that hangs is cut and retried', async ({ scene }) => {
    const options = { timeout: { attemptMs: LIMIT_MS, totalMs: 20_000 } }
    const { server, request, events } = await scene(kind, [hang, { body: 'ok', delayMs: 100 }], options)
    const [ms, answer] = await timed(request)
    expect(answer.body).toBe('ok')
    expect(ms).toBeGreaterThan(LIMIT_MS)
    expect((await events.end()).attempts).toBe(2)
    await until(() => server.openSockets === 1)
  })

  test('the last timeout is the client’s kind of error, names its option, and is no cancel', async ({ scene }) => {
    const { server, request } = await scene(kind, [hang], { timeout: { attemptMs: 300 } })
    const error = await failure(request())
    expect(isForbearError(error)).toBe(true)
    expect(ours(error)).toMatchObject(timeout('attempt'))
    expect(error.name).toBe(
      {
        undici: 'ForbearError',
        'node:http': 'ForbearError',
        fetch: 'TypeError',
        wrapFetch: 'TypeError',
        got: 'RequestError',
      }[kind.name] ?? 'AxiosError',
    )
    expect(axios.isCancel(error)).toBe(false)
    expect(outcomeOf(error)).toMatchObject({ attempts: 3, stopReason: 'attempts' })
    await until(() => server.openSockets === 0)
  })

  test('attemptMs ends at the headers of a streamed response', async ({ scene }) => {
    const { stream } = await scene(kind, [drip], { timeout: { attemptMs: LIMIT_MS } })
    expect(await readText((await stream()).body)).toBe(drip.body)
  })

  test('attemptMs bounds the reading of a failed body', async ({ scene }) => {
    const { request } = await scene(kind, [{ fault: 'stall', status: 503 }, 200], { timeout: { attemptMs: LIMIT_MS } })
    expect((await request()).status).toBe(200)
  })

  test.runIf(followsRedirects(kind))('limits still hold beyond a redirect', async ({ scene }) => {
    const moved = (location: string) => ({ status: 302, headers: { location }, body: 'see there' })
    const steps = { '/a': moved('/hang'), '/hang': hang, '/b': moved('/stall'), '/stall': { fault: 'stall' } }
    const { request } = await scene(kind, ({ path }) => steps[path], { retry: false })
    const errors = await Promise.all([
      failure(request({ forbear: { timeout: { attemptMs: LIMIT_MS } } }, '/a')),
      failure(request({ forbear: { timeout: { idleMs: LIMIT_MS } } }, '/b')),
    ])
    expect(errors.map(ours)).toMatchObject([timeout('attempt'), timeout('idle')])
  })

  test('attemptMs bounds a failed body that drips', async ({ scene }) => {
    const script = [{ ...drip, status: 503, body: 'x'.repeat(10_000) }, 200]
    const { request } = await scene(kind, script, { timeout: { attemptMs: LIMIT_MS } })
    expect((await request()).status).toBe(200)
  })

  test('a limit set for one call does not linger on its socket', async ({ scene }) => {
    const { server, request } = await scene(
      kind,
      [200, { delayMs: 2 * LIMIT_MS }],
      { retry: false },
      { connections: 1 },
    )
    await request({ forbear: { timeout: { attemptMs: LIMIT_MS, idleMs: LIMIT_MS, totalMs: LIMIT_MS } } })
    expect((await request({ forbear: { timeout: false } })).status).toBe(200)
    expect(server.connections).toBe(1)
  })

  test('connectMs does not cover the wait for an answer', async ({ scene }) => {
    const { request } = await scene(kind, [{ delayMs: 2 * LIMIT_MS }], {
      timeout: { connectMs: LIMIT_MS },
      retry: false,
    })
    expect((await request()).status).toBe(200)
  })

  test('a lookup that hangs is cut and retried', async ({ scene }) => {
    const options = { timeout: { connectMs: LIMIT_MS, attemptMs: LIMIT_MS } }
    const { server, client } = await scene(kind, [200], options, { lookup: scriptedLookup('hang', 'ok') })
    expect((await client.request(byName(server))).status).toBe(200)
    expect(server.requests).toHaveLength(1)
  })

  test('silence in a streamed body is the same timeout as before the headers, and frees the socket', async ({
    scene,
  }) => {
    const { server, stream } = await scene(kind, [{ fault: 'stall', body: 'x'.repeat(500) }], {
      timeout: { idleMs: 300 },
    })
    const [ms, error] = await timed(async () => failure(readText((await stream()).body)))
    expect(ours(error)).toMatchObject(timeout('idle'))
    expect(ms).toBeGreaterThan(atLeast(300))
    await until(() => server.openSockets === 0)
    expect(server.requests).toHaveLength(1)
  })

  test('silence in a buffered body is a timeout', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ fault: 'stall' }], { timeout: { idleMs: 300 }, retry: false })
    expect(ours(await failure(request()))).toMatchObject(timeout('idle'))
    await until(() => server.openSockets === 0)
  })

  test('idleMs restarts with every chunk', async ({ scene }) => {
    const { request, stream } = await scene(kind, [drip], { timeout: { idleMs: LIMIT_MS }, retry: false })
    const bodies = [request().then(({ body }) => body), stream().then(({ body }) => readText(body))]
    expect(await Promise.all(bodies)).toEqual([drip.body, drip.body])
  })

  test.for([10, 4_000_000])(
    'idleMs does not count a consumer’s pause, with %i bytes to read',
    async (size, { scene }) => {
      const { stream } = await scene(kind, [{ body: Buffer.alloc(size, 'x') }], { timeout: { idleMs: LIMIT_MS } })
      const { body } = await stream()
      await sleep(2 * LIMIT_MS)
      expect(await readText(body)).toHaveLength(size)
    },
  )

  test('totalMs cuts an attempt, and no other follows', async ({ scene }) => {
    const { request, events } = await scene(kind, [hang], { timeout: { totalMs: LIMIT_MS } })
    const [ms, error] = await timed(() => failure(request()))
    expect(ours(error)).toMatchObject(timeout('total'))
    expect(ms).toBeGreaterThan(atLeast(LIMIT_MS))
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'deadline' })
  })

  test.for(['request', 'stream'] as const)('totalMs runs to the last byte of a %s', async (how, { scene }) => {
    const made = await scene(kind, [{ ...drip, body: 'x'.repeat(10_000) }], { timeout: { totalMs: LIMIT_MS } })
    const reading = how === 'request' ? made.request() : made.stream().then(({ body }) => readText(body))
    expect(ours(await failure(reading))).toMatchObject(timeout('total'))
    await until(() => made.server.openSockets === 0)
  })

  test('no wait is begun that would end past totalMs', async ({ scene }) => {
    const options = {
      timeout: { totalMs: 15_000 },
      retry: { maxAttempts: 7 },
      backoff: { jitter: 'none', baseMs: 16_000 },
    }
    const { request, events } = await scene(kind, [{ status: 503, body: 'busy' }], options)
    expect(await request({ method: 'PUT' })).toMatchObject({ status: 503, body: 'busy' })
    expect(events.retries).toEqual([])
    expect((await events.end()).stopReason).toBe('deadline')
  })

  test('a reset at about the moment of the timeout settles the call once, and nothing follows', async ({ scene }) => {
    const options = { timeout: { attemptMs: 200 }, retry: { maxAttempts: 2 }, quota: false }
    const { server, request, events } = await scene(
      kind,
      ({ number }) => ({ fault: 'reset', delayMs: 190 + number }),
      options,
    )
    await Promise.all(Array.from({ length: 10 }, () => failure(request())))
    await sleep(500)
    expect(events.ends.map(({ attempts }) => attempts)).toEqual(Array(10).fill(2))
    expect([events.attempts.length, events.attemptEnds.length]).toEqual([20, 20])
    expect(server.requests.length).toBeLessThanOrEqual(20)
  })

  test('connectMs covers DNS, and proves that a write never left', async ({ scene }) => {
    const { server, client, events } = await scene(
      kind,
      [200],
      { timeout: { connectMs: 200 } },
      { lookup: scriptedLookup('hang') },
    )
    const error = await failure(client.request(byName(server), { method: 'POST', body: 'x' }))
    expect(ours(error)).toMatchObject(timeout('connect'))
    expect(await events.end()).toMatchObject({ attempts: 3, outcomeUnknown: false })
  })

  test('a write given up while queued for a connection is never sent', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ delayMs: 2 * LIMIT_MS }, 200], {}, { connections: 1 })
    const holder = request({}, '/holder')
    await server.received(1)
    const forbear = { timeout: { connectMs: 100 }, retry: false }
    expect(ours(await failure(request({ method: 'POST', body: 'x', forbear })))).toMatchObject(timeout('connect'))
    await holder
    await request({}, '/after')
    expect(server.requests.map(({ path }) => path)).toEqual(['/holder', '/after'])
  })
})
