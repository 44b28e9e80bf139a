import { isForbearError } from '@forbear/core'
import { expect } from 'vitest'
import { readText } from './clients.js'
import { atLeast, clientNamed, eachClient, failure, LIMIT_MS, ours, test, until } from './harness.js'

const hang = { fault: 'hang' } as const
/** Long enough that the first attempt reaches the server before its hedge does, even on a busy machine. */
const hedge = { delayMs: LIMIT_MS }

eachClient((kind) => {
  test('a hedge wins over a hanging attempt, whose connection is closed', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [hang, { body: 'hedge' }], { hedge })
    expect((await request()).body).toBe('hedge')
    expect(await events.end()).toMatchObject({ attempts: 2, stopReason: 'success' })
    expect(events.attempts.map((event) => event.hedge)).toEqual([false, true])
    await until(() => server.openSockets < 2)
  })

  test("the winner's body arrives whole, however long it takes", async ({ scene }) => {
    const { request } = await scene(kind, [hang, { fault: 'drip', body: 'drip', intervalMs: 50 }], { hedge })
    expect((await request()).body).toBe('drip')
  })

  test.for([503, { fault: 'reset' } as const])(
    'a hedge that meets %j does not fail the call',
    async (step, { scene }) => {
      const slowly = async ({ number }: { number: number }) => {
        if (number > 1) return step
        await until(() => events.attemptEnds.length > 0)
        return { body: 'first' }
      }
      const { request, events } = await scene(kind, slowly, { hedge })
      expect((await request()).body).toBe('first')
      expect((await events.end()).attempts).toBe(2)
    },
  )

  test('when both attempts of a race fail, the call is retried', async ({ scene }) => {
    const script = async ({ number }: { number: number }) => {
      if (number === 1) await server.received(2)
      if (number === 2) await until(() => events.attemptEnds.length > 0)
      return number < 3 ? 503 : { body: 'third' }
    }
    const { server, request, events } = await scene(kind, script, { hedge })
    expect((await request()).body).toBe('third')
  })

  test('a POST marked idempotent is hedged with the same body', async ({ scene }) => {
    const { server, request } = await scene(kind, [hang, 200], { hedge, idempotent: true })
    await request({ method: 'POST', body: 'query' })
    expect(server.requests.map(({ body }) => body.toString())).toEqual(['query', 'query'])
  })

  test('a write is not hedged, even with a key', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ delayMs: 200 }], { hedge: { delayMs: 10 }, idempotencyKey: true })
    await request({ method: 'POST', body: 'pay' })
    expect(server.requests).toHaveLength(1)
  })

  test('an abort or a deadline ends both attempts of a race', async ({ scene }) => {
    const { server, request } = await scene(kind, [hang], { hedge: { delayMs: 50 } })
    const controller = new AbortController()
    const aborted = failure(request({ signal: controller.signal }))
    await server.received(2)
    controller.abort()
    expect(isForbearError(await aborted)).toBe(false)
    expect(ours(await failure(request({ forbear: { timeout: { totalMs: LIMIT_MS } } }))).phase).toBe('total')
    const used = new Set(server.requests.map(({ connection }) => connection)).size
    await until(() => server.openSockets <= server.connections - used)
  })

  test('a hedged call still times out in a stalled body', async ({ scene }) => {
    const options = { hedge, timeout: { idleMs: 100 }, retry: { maxAttempts: 2 } }
    const { request } = await scene(kind, [hang, { fault: 'stall', body: 'half' }], options)
    expect(ours(await failure(request())).phase).toBe('idle')
  })

  test('six failures at once open the circuit, and a probe closes it after the pause', async ({ scene }) => {
    const script = ({ number }: { number: number }) => (number <= 6 ? 503 : 200)
    const { server, request, policy } = await scene(kind, script, {
      retry: false,
      breaker: { minAttempts: 5, openMs: LIMIT_MS },
    })
    const state = () => policy.snapshot().origins[0]!.breaker!.state
    await Promise.all(Array.from({ length: 6 }, () => request()))
    expect(isForbearError(await failure(request()), 'FORBEAR_CIRCUIT_OPEN')).toBe(true)
    expect(server.requests).toHaveLength(6)
    await until(() => state() === 'half-open')
    expect((await request()).status).toBe(200)
    expect(state()).toBe('closed')
  })

  test('only one probe goes out; aborted, it makes way for the next, and a 404 closes the circuit', async ({
    scene,
  }) => {
    const options = { retry: false, breaker: { minAttempts: 1, openMs: 10 } }
    const { server, request, policy, events } = await scene(kind, [503, hang, 404, 200], options)
    await request()
    await until(() => policy.snapshot().origins[0]!.breaker!.state === 'half-open')
    const controller = new AbortController()
    const probe = failure(request({ signal: controller.signal }))
    await server.received(2)
    const others = await Promise.all(Array.from({ length: 20 }, () => failure(request())))
    expect(others.every((error) => isForbearError(error, 'FORBEAR_CIRCUIT_OPEN'))).toBe(true)
    controller.abort()
    await probe
    await until(() => events.ends.length === 22)
    expect([(await request()).status, (await request()).status]).toEqual([404, 200])
  })

  test('a known limit spaces attempts out, also after a throttle', async ({ scene }) => {
    const options = { rateLimit: { perSecond: 50 }, backoff: { throttleBaseMs: 10 }, retry: { maxAttempts: 9 } }
    const { request, policy } = await scene(kind, [429, 429, 200], options)
    const started: number[] = []
    policy.on('attempt:start', () => started.push(performance.now()))
    const answers = await Promise.all(Array.from({ length: 50 }, () => request()))
    expect(answers.every(({ status }) => status === 200)).toBe(true)
    expect(started.at(-1)! - started.at(-41)!).toBeGreaterThanOrEqual(atLeast(40 * 20))
  })

  test('with the learning limiter, 50 calls that were throttled together come back apart', async ({ scene }) => {
    const options = { rateLimit: true, backoff: { throttleBaseMs: 1, capMs: 100 } }
    const seen = new Set<string>()
    const script = ({ path }: { path: string }) => (path === '/' || seen.has(path) ? 200 : (seen.add(path), 429))
    const { request, policy } = await scene(kind, script, options)
    const retried: number[] = []
    let perSecond = 0
    policy.on('attempt:start', ({ attempt }) => attempt > 1 && retried.push(performance.now()))
    policy.on('pacer:pause', (event) => (perSecond ||= event.perSecond))
    await Promise.all(Array.from({ length: 50 }, () => request()))
    await Promise.allSettled(
      Array.from({ length: 50 }, (_, index) => request({ forbear: { timeout: { totalMs: 5_000 } } }, `/${index}`)),
    )
    // Each success may raise the rate by 0.5 a second.
    expect(retried.length).toBeGreaterThan(1)
    expect(retried.at(-1)! - retried[0]!).toBeGreaterThanOrEqual(
      atLeast(((retried.length - 1) * 1000) / (perSecond + 25)),
    )
  })

  test('a call that cannot get its turn fails with our error, and one that is aborted in the queue is never sent', async ({
    scene,
  }) => {
    const { server, request, policy } = await scene(kind, [200], { rateLimit: { perSecond: 0.05 } })
    await request()
    const controller = new AbortController()
    const queued = failure(request({ signal: controller.signal }))
    await until(() => policy.snapshot().waiting === 1)
    expect(isForbearError(await failure(request()), 'FORBEAR_RATE_LIMITED')).toBe(true)
    controller.abort()
    await queued
    await until(() => policy.snapshot().waiting === 0)
    expect(server.requests).toHaveLength(1)
  })

  test('with rateLimit, a 503 after an outage and a run of successes is retried', async ({ scene }) => {
    let failing = Infinity
    const { request } = await scene(kind, () => (failing-- > 0 ? 503 : 200), {
      rateLimit: true,
      quota: { maxWaitMs: 0 },
    })
    await Promise.all(Array.from({ length: 30 }, () => request()))
    failing = 0
    await Promise.all(Array.from({ length: 10 }, () => request()))
    failing = 1
    expect((await request()).status).toBe(200)
  })

  test('a learned timeout cuts a hanging attempt long before attemptMs', async ({ scene }) => {
    const options = { timeout: { attemptMs: 600_000 }, adaptiveTimeout: { falseTimeoutRate: 0.05, minMs: LIMIT_MS } }
    let hangs = 0
    const { request, events } = await scene(kind, () => (hangs-- > 0 ? hang : 200), options)
    for (let warm = 0; warm < 64; warm++) await request()
    hangs = 1
    expect((await request()).status).toBe(200)
    expect(events.retries.at(-1)).toMatchObject({ errorCode: 'FORBEAR_TIMEOUT' })
  })
})

eachClient(
  (kind) => {
    test('a streamed response can be won by a hedge', async ({ scene }) => {
      const { stream } = await scene(kind, [hang, { body: 'hedge' }], { hedge })
      expect(await readText((await stream()).body)).toBe('hedge')
    })
  },
  ({ name }) => name !== 'got',
)

test("got is not hedged where a race would escape got's own timeouts, nor as a stream", async ({ scene }) => {
  const { server, request, stream } = await scene(clientNamed('got'), [{ delayMs: 200 }], { hedge: { delayMs: 10 } })
  await request({ native: { timeout: { request: 20_000 } } })
  await readText((await stream()).body)
  expect(server.requests).toHaveLength(2)
})
