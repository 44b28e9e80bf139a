import { Readable } from 'node:stream'
import { createPolicy, outcomeOf } from '@forbear/core'
import { createVirtualClock } from '@forbear/testing'
import { describe, expect } from 'vitest'
import { readText } from './clients.js'
import { atLeast, causes, eachClient, failure, keysAt, ours, test, timed, until, watch } from './harness.js'

const always = (fault: string, more = {}) => ({ rate: 1, faults: [fault], ...more })

/** Options under which only the first attempt meets `fault`: the policy's first draw decides that. */
function once(fault: string, more = {}) {
  let draws = 0
  return { chaos: { rate: 0.01, faults: [fault], ...more }, random: () => (draws++ === 0 ? 0 : 0.5) }
}

async function* chunks(...parts: string[]) {
  for (const part of parts) yield Buffer.from(part)
}

eachClient((kind) => {
  test('it is off by default, whatever the dice say', async ({ scene }) => {
    const { request, events } = await scene(kind, [200], { random: () => 0 })
    expect((await request()).status).toBe(200)
    expect(events.attempts).toMatchObject([{ chaos: undefined }])
  })

  test('an injected status is retried and delivered like a real one, with nothing sent', async ({ scene }) => {
    const { request, server, events } = await scene(kind, [200], { chaos: always('status', { status: 502 }) })
    const answer = await request()
    expect(answer).toMatchObject({ status: 502, body: '' })
    expect(await events.end()).toMatchObject({ attempts: 3, stopReason: 'attempts', status: 502 })
    expect(events.attemptEnds).toMatchObject(Array(3).fill({ chaos: 'status', status: 502, result: 'transient' }))
    expect(server.connections).toBe(0)
  })

  test('the client treats an injected status as it does a real one', async ({ scene }) => {
    const real = await (await scene(kind, [503], { retry: false })).request()
    const injected = await (await scene(kind, [200], { retry: false, chaos: always('status') })).request()
    expect(injected.raw.constructor).toBe(real.raw.constructor)
    expect(injected.raw.code).toBe(real.raw.code)
  })

  test('an injected status that is permanent is not retried', async ({ scene }) => {
    const { request, events } = await scene(kind, [200], { chaos: always('status', { status: 404 }) })
    expect((await request()).status).toBe(404)
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent' })
  })

  test('an injected refusal fails like a real one, and says that it was injected', async ({ scene, refusing }) => {
    const { request, client, server, events } = await scene(kind, [200], { chaos: always('refuse') })
    const error = await failure(request())
    expect(await events.end()).toMatchObject({ attempts: 3, errorCode: 'ECONNREFUSED' })
    expect(causes(error).at(-1)).toMatchObject({ code: 'ECONNREFUSED', message: expect.stringContaining('chaos') })
    expect(outcomeOf(error)).toMatchObject({ attempts: 3 })
    expect(server.connections).toBe(0)
    const real = await failure(client.request(refusing, { forbear: { chaos: false } }))
    expect(error.constructor).toBe(real.constructor)
  })

  test('a delay holds the attempt back and then sends it', async ({ scene }) => {
    const { request, server, events } = await scene(kind, [{ body: 'ok' }], {
      chaos: always('delay', { delayMs: 200 }),
    })
    const began = performance.now()
    expect((await request()).body).toBe('ok')
    expect(server.requests.map(({ arrivedAt }) => arrivedAt - began >= atLeast(200))).toEqual([true])
    expect(events.attempts).toMatchObject([{ chaos: 'delay' }])
  })

  test('a delay past the timeout is a timeout, and nothing is sent late', async ({ scene }) => {
    const options = { chaos: always('delay', { delayMs: 300 }), timeout: { attemptMs: 50 }, retry: { maxAttempts: 2 } }
    const { request, server, events } = await scene(kind, [200], options)
    expect(ours(await failure(request({ method: 'POST', body: 'x' })))).toMatchObject({ phase: 'attempt' })
    expect(await events.end()).toMatchObject({ attempts: 2, outcomeUnknown: false })
    await request({ forbear: { timeout: { attemptMs: 20_000 } } }, '/later')
    expect(server.requests.map(({ path }) => path)).toEqual(['/later'])
  })

  test('an abort ends a delay at once', async ({ scene }) => {
    const options = { chaos: always('delay', { delayMs: 60_000 }), timeout: false }
    const { request, server, events } = await scene(kind, [200], options)
    const controller = new AbortController()
    const pending = failure(request({ signal: controller.signal }))
    await until(() => events.attempts.length > 0)
    controller.abort()
    await pending
    expect(await events.end()).toMatchObject({ stopReason: 'aborted' })
    expect(server.connections).toBe(0)
  })

  test('a route turns it on for its own calls alone', async ({ scene }) => {
    const routes = [{ name: 'search', match: { pathPrefix: '/search' }, chaos: always('status') }]
    const { request, server } = await scene(kind, [200], { routes })
    expect([(await request({}, '/search')).status, (await request({}, '/pay')).status]).toEqual([503, 200])
    expect(server.requests.map(({ path }) => path)).toEqual(['/pay'])
  })

  test('a route or a call can be spared', async ({ scene }) => {
    const routes = [{ match: { pathPrefix: '/pay' }, chaos: false }]
    const { request } = await scene(kind, [200], { chaos: always('status'), routes })
    const answers = [await request({}, '/pay'), await request({ forbear: { chaos: false } }), await request()]
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 503])
  })

  describe.for(['status', 'refuse', 'delay'])('after one %s', (fault) => {
    const options = (more = {}) => ({ ...once(fault, { delayMs: 20 }), ...more })

    test('a read succeeds, and only the struck attempt is marked', async ({ scene }) => {
      const { request, events } = await scene(kind, [{ body: 'ok' }], options())
      expect((await request()).body).toBe('ok')
      const marks = fault === 'delay' ? [fault] : [fault, undefined]
      expect(events.attempts.map(({ chaos }) => chaos)).toEqual(marks)
      expect(events.attemptEnds.map(({ chaos }) => chaos)).toEqual(marks)
    })

    test('a write arrives once and whole, and is not repeated when it then fails', async ({ scene }) => {
      const { request, server, events } = await scene(kind, [503], options())
      expect((await request({ method: 'POST', body: 'charge' })).status).toBe(503)
      expect(server.requests.map(({ body }) => String(body))).toEqual(['charge'])
      expect(await events.end()).toMatchObject({ stopReason: 'unsafe', outcomeUnknown: true })
    })

    test('a keyed write keeps its key', async ({ scene }) => {
      const { request, server, events } = await scene(kind, [503, 201], options({ idempotencyKey: true }))
      expect((await request({ method: 'POST', body: 'charge' })).status).toBe(201)
      const { idempotencyKey } = await events.end()
      expect(keysAt(server)).toEqual([idempotencyKey, idempotencyKey])
    })

    test('a streamed upload arrives whole, or not at all if it cannot be replayed', async ({ scene }) => {
      const { request, server, events } = await scene(kind, [201], options())
      const body = Readable.from(chunks('one ', 'two'), { objectMode: false })
      await request({ method: 'POST', body }).catch(() => {})
      // got and axios use a stream up even on a real refusal, and an injected fault is no kinder.
      const arrives = fault === 'delay' || (kind.adapter !== 'got' && kind.adapter !== 'axios')
      expect(await events.end()).toMatchObject({
        stopReason: arrives ? 'success' : 'unreplayable',
        outcomeUnknown: false,
      })
      expect(server.requests.map(({ body }) => String(body))).toEqual(arrives ? ['one two'] : [])
    })

    test('a streamed response arrives whole', async ({ scene }) => {
      const { stream, server } = await scene(kind, [{ body: 'streamed' }], options())
      expect(await readText((await stream()).body)).toBe('streamed')
      expect(server.requests).toHaveLength(1)
    })
  })

  test('a stream that only meets injected statuses ends with an empty body', async ({ scene }) => {
    const { stream, events } = await scene(kind, [200], { chaos: always('status') })
    const answer = await stream()
    expect([answer.status, await readText(answer.body)]).toEqual([503, ''])
    expect(await events.end()).toMatchObject({ attempts: 3 })
  })

  test('a stream that only meets injected refusals fails', async ({ scene }) => {
    const { stream } = await scene(kind, [200], { chaos: always('refuse') })
    expect(causes(await failure(stream())).at(-1).code).toBe('ECONNREFUSED')
  })

  test.for(['status', 'refuse'])('a write that only meets %s is known not to be applied', async (fault, { scene }) => {
    const { request, events } = await scene(kind, [201], { chaos: always(fault) })
    await request({ method: 'POST', body: 'charge' }).catch(() => {})
    expect(await events.end()).toMatchObject({ attempts: 3, outcomeUnknown: false })
  })

  test('among many writes and every fault, none arrives twice', async ({ scene }) => {
    const dice = createVirtualClock({ seed: 7 })
    const options = { chaos: { rate: 0.5, delayMs: 5 }, quota: false, random: () => dice.random() }
    const script = ({ number }) => ([201, 503, { fault: 'reset' }] as const)[number % 3]!
    const { request, server, events } = await scene(kind, script, options)
    await Promise.allSettled(Array.from({ length: 40 }, (_, id) => request({ method: 'POST', body: `write ${id}` })))
    const bodies = server.requests.map(({ body }) => String(body))
    expect(new Set(bodies).size).toBe(bodies.length)
    expect(bodies.length).toBeGreaterThan(25)
    expect(new Set(events.attempts.map(({ chaos }) => chaos))).toEqual(
      new Set([undefined, 'delay', 'refuse', 'status']),
    )
  })
})

describe('execute', () => {
  test.for(['status', 'refuse', 'delay'])('runs a write once after one %s', async (fault) => {
    let runs = 0
    const policy = createPolicy(once(fault, { delayMs: 20 }) as object)
    const [ms, result] = await timed(() => policy.execute(() => ++runs))
    expect([result, runs]).toEqual([1, 1])
    expect(ms).toBeGreaterThanOrEqual(atLeast(20))
  })

  test('strikes about the share of attempts that the rate asks for', async () => {
    const policy = createPolicy({ chaos: { rate: 0.2, faults: ['status'] }, retry: false, clock: createVirtualClock() })
    const { attempts } = watch(policy)
    await Promise.allSettled(Array.from({ length: 2_000 }, () => policy.execute(() => 'ok')))
    expect(attempts.filter(({ chaos }) => chaos).length / 2_000).toBeCloseTo(0.2, 1)
  })
})
