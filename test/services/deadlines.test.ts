import { AsyncLocalStorage } from 'node:async_hooks'
import http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy, outcomeOf, withDeadline, withOverrides } from '@forbear/core'
import { systemClock } from '@forbear/core/internal'
import { type Middleware, middleware } from '@forbear/server'
import Fastify from 'fastify'
import { describe, expect, vi } from 'vitest'
import { clientNamed, failure, until } from '../conformance/harness.js'
import { frameworks, test as base } from './frameworks.js'

const MINUTE = 60_000
const within = (ms: number | string) => ({ 'x-request-timeout-ms': String(ms) })
/** Times are whole minutes apart, so that no delay on a busy machine can pass one off as another. */
const minutes = (ms: number) => Math.ceil(ms / MINUTE)

/** A JSON body whose end comes well after its request's headers. */
async function* slowBody(value: object) {
  const text = JSON.stringify(value)
  yield text.slice(0, 1)
  await sleep(50)
  yield text.slice(1)
}

describe.concurrent.for(frameworks)('$name', (framework) => {
  const test = base.extend<{ start: (...layers: Middleware[]) => Promise<any> }>({
    // `seen` has the minutes that each run of the handler had left.
    start: async ({ listen, timeLeft }, use) => {
      await use(async (...layers) => {
        const seen: number[] = []
        const handler = async () => (seen.push(minutes(await timeLeft())), 200)
        return { seen, service: await listen(framework.create(layers, handler)) }
      })
    },
  })

  test('each of the three headers sets the deadline of the handler’s calls', async ({ start }) => {
    const { service, seen } = await start(middleware())
    await service.send(within(MINUTE))
    await service.send({ 'grpc-timeout': '2M' })
    await service.send({ 'x-envoy-expected-rq-timeout-ms': String(3 * MINUTE) })
    await service.send({ 'x-request-timeout-ms': [String(5 * MINUTE), String(4 * MINUTE)] })
    expect(seen).toEqual([1, 2, 3, 4])
  })

  test('a header can shorten maxMs, but a longer, huge or malformed one changes nothing', async ({ start }) => {
    const { service, seen } = await start(middleware({ maxMs: 5 * MINUTE }))
    for (const value of [2 * MINUTE, 9 * MINUTE, '9'.repeat(400), '-1', 'soon', '']) await service.send(within(value))
    await service.send({ 'grpc-timeout': '99999999H' })
    await service.send()
    expect(seen).toEqual([2, 5, 5, 5, 5, 5, 5, 5])
  })

  test('without maxMs, a huge or malformed header leaves no deadline', async ({ start }) => {
    const { service, seen } = await start(middleware({ maxMs: false }))
    for (const value of [2 ** 31, 'soon']) await service.send(within(value))
    expect(seen).toEqual([Infinity, Infinity])
  })

  test('with acceptDeadline off, only maxMs counts', async ({ start }) => {
    const { service, seen } = await start(middleware({ maxMs: 5 * MINUTE, acceptDeadline: false }))
    for (const value of [MINUTE, 0]) await service.send(within(value))
    expect(seen).toEqual([5, 5])
  })

  test('a request with no time left gets a marked 504, and the handler does not run', async ({ start }) => {
    const { service, seen } = await start(middleware())
    const expired = { status: 504, headers: { 'x-should-retry': 'false' } }
    expect(await service.send(within(0))).toMatchObject(expired)
    expect(await service.send({ 'grpc-timeout': '1n' })).toMatchObject(expired)
    expect(seen).toEqual([])
    expect((await service.send()).status).toBe(200)
  })

  test('an unread body on an expired request does not block the connection', async ({ start }) => {
    const { service, seen } = await start(middleware())
    expect((await service.send(within(0), slowBody({ id: 1 }))).status).toBe(504)
    expect((await service.send(within(MINUTE))).status).toBe(200)
    expect(seen).toEqual([1])
  })

  test('mounted twice, the shorter limit wins in either order', async ({ start }) => {
    const [short, long] = [middleware({ maxMs: MINUTE }), middleware({ maxMs: 5 * MINUTE })]
    for (const { service, seen } of [await start(short, long), await start(long, short)]) {
      await service.send()
      expect(seen).toEqual([1])
    }
  })

  test('mounted again behind a queue, it drops a request that expired there', async ({ start }) => {
    const queue: Middleware = (_request, _response, next) => void setTimeout(next, 300)
    const { service, seen } = await start(middleware(), queue, middleware())
    expect((await service.send(within(200))).status).toBe(504)
    expect(seen).toEqual([])
  })

  test('a withDeadline around it is not lengthened', async ({ start }) => {
    const { service, seen } = await start((_request, _response, next) => void withDeadline(MINUTE, next), middleware())
    await service.send(within(5 * MINUTE))
    expect(seen).toEqual([1])
  })

  test('a withDeadline in the handler can only shorten the request’s', async ({ listen, timeLeft }) => {
    const seen: number[] = []
    const handler = async () => {
      for (const ms of [MINUTE, 9 * MINUTE]) seen.push(minutes(await withDeadline(ms, timeLeft)))
      return 200
    }
    const service = await listen(framework.create([middleware()], handler))
    await service.send(within(5 * MINUTE))
    expect(seen).toEqual([1, 5])
  })

  test('the deadline survives body parsing, and stays off the connection’s next request', async ({
    listen,
    timeLeft,
  }) => {
    const seen: unknown[] = []
    const handler = async ({ body }) => (seen.push([body.id, minutes(await timeLeft())]), 200)
    const service = await listen(framework.create([middleware()], handler))
    await service.send(within(MINUTE), slowBody({ id: 'short' }))
    await service.send({}, slowBody({ id: 'none' }))
    await service.send(within(3 * MINUTE), slowBody({ id: 'long' }))
    expect(seen).toEqual([
      ['short', 1],
      ['none', Infinity],
      ['long', 3],
    ])
    expect(service.connections).toBe(1)
  })

  test('requests in flight together each keep their own deadline', async ({ listen, timeLeft }) => {
    const seen: number[] = []
    const handler = async ({ body }) => ((seen[body.index] = minutes(await timeLeft())), 200)
    const service = await listen(framework.create([middleware()], handler))
    const given = [1, 2, 3, 4, 5, 6, 7, 8]
    await Promise.all(given.map((each, index) => service.send(within(each * MINUTE), slowBody({ index }))))
    expect(seen).toEqual(given)
  })

  test('the deadline ends a call that hangs, and the next is never sent', async ({ listen, scene }) => {
    const { server, request } = await scene(clientNamed('got'), [{ fault: 'hang' }], { timeout: false })
    const outcomes: unknown[] = []
    const handler = async () => {
      for (let count = 0; count < 2; count++) outcomes.push(outcomeOf(await failure(request())))
      return 504
    }
    const service = await listen(framework.create([middleware()], handler))
    await service.send(within(2_000))
    expect(outcomes).toMatchObject([
      { stopReason: 'deadline', attempts: 1 },
      { stopReason: 'deadline', attempts: 0 },
    ])
    expect(server.requests).toHaveLength(1)
  })

  test.for([
    [202, 'lifts', Infinity],
    [503, 'keeps', 1],
  ] as const)(
    'an answer of %i %s the deadline for work that follows it',
    async ([status, , left], { listen, timeLeft }) => {
      let answered = false
      let later: Promise<number> | undefined
      const handler = () => {
        later = withOverrides({}, () => until(() => answered).then(timeLeft))
        return status
      }
      const service = await listen(framework.create([middleware()], handler))
      await service.send(within(MINUTE))
      answered = true
      expect(minutes(await later!)).toBe(left)
    },
  )
})

base('a call made straight after a 202 has no deadline', async ({ listen, timeLeft }) => {
  const layer = middleware()
  let later: Promise<number> | undefined
  const accept = (response) => {
    response.writeHead(202).end()
    later = timeLeft()
  }
  const service = await listen(http.createServer((req, res) => layer(req, res, () => accept(res))))
  await service.send(within(MINUTE))
  expect(await later).toBe(Infinity)
})

base('the deadline holds after the caller has hung up, and in the response’s events', async ({ listen, timeLeft }) => {
  const layer = middleware()
  let later: Promise<number> | undefined
  const wait = (response) => response.on('close', () => (later = timeLeft())).flushHeaders()
  const { url } = await listen(http.createServer((req, res) => layer(req, res, () => wait(res))))
  http.get(url, { headers: within(MINUTE) }, (response) => response.on('error', () => {}).destroy())
  await until(() => later !== undefined)
  expect(minutes(await later!)).toBe(1)
})

base(
  'a timer that a failed request started has its deadline lifted a minute after it',
  async ({ listen, onTestFinished }) => {
    const layer = middleware()
    let inRequest: (<Result>(fn: () => Result) => Result) | undefined
    const fail = (response) => {
      response
        .on('close', () => (inRequest = AsyncLocalStorage.snapshot()))
        .writeHead(503)
        .end()
    }
    const service = await listen(http.createServer((req, res) => layer(req, res, () => fail(res))))
    await service.send(within(MINUTE))
    await until(() => inRequest)
    const now = systemClock.now.bind(systemClock)
    const later = vi.spyOn(systemClock, 'now').mockImplementation(() => now() + 1.5 * MINUTE)
    onTestFinished(() => later.mockRestore())
    const call = () => createPolicy().execute(() => 'sent')
    expect(await failure(inRequest!(call))).toMatchObject({ phase: 'total' })
    later.mockImplementation(() => now() + 2.5 * MINUTE)
    expect(await inRequest!(call)).toBe('sent')
  },
)

base('a request that a queue resumes in another’s context gets its own deadline', async ({ listen, timeLeft }) => {
  const layer = middleware()
  const seen: number[] = []
  let resume: (() => void) | undefined
  const server = http.createServer((request, response) => {
    const handle = async () => {
      const next = resume
      resume = undefined
      next?.()
      seen[Number(request.headers.index)] = minutes(await timeLeft())
      response.end()
    }
    if (request.headers.index !== '0') return layer(request, response, handle)
    resume = () => ((resume = undefined), layer(request, response, handle))
  })
  const service = await listen(server)
  const queued = service.send({ index: 0, ...within(5 * MINUTE) })
  await until(() => resume)
  await Promise.all([queued, service.send({ index: 1, ...within(MINUTE) })])
  expect(seen).toEqual([5, 1])
})

base('policy.execute is under the deadline too', async ({ listen }) => {
  let error: unknown
  const handler = async () => ((error = await failure(createPolicy().execute(() => new Promise(() => {})))), 504)
  const service = await listen(frameworks[0]!.create([middleware()], handler))
  await service.send(within(1_000))
  expect(error).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'total' })
})

base('Fastify’s other hooks still run around the 504, also under inject()', async ({ timeLeft }) => {
  const app = Fastify()
  app.addHook('onRequest', async (_request, reply) => void reply.header('access-control-allow-origin', '*'))
  app.addHook('onRequest', middleware())
  app.addHook('onSend', async (_request, reply) => void reply.header('x-on-send', 'ran'))
  app.get('/', async () => String(minutes(await timeLeft())))
  expect(await app.inject({ url: '/', headers: within(0) })).toMatchObject({
    statusCode: 504,
    headers: { 'access-control-allow-origin': '*', 'x-on-send': 'ran', 'x-should-retry': 'false' },
  })
  expect((await app.inject({ url: '/', headers: within(MINUTE) })).body).toBe('1')
})

base('a context that outlives its request does not keep the request in memory', async ({ listen, onTestFinished }) => {
  const layer = middleware()
  let kept: WeakRef<object>[] = []
  // Not a closure inside the listener, which would itself hold the request.
  const startTimer = () => {
    const timer = setInterval(() => {}, MINUTE)
    onTestFinished(() => clearInterval(timer))
  }
  const server = http.createServer((request, response) => {
    kept = [new WeakRef(request), new WeakRef(response)]
    layer(request, response, startTimer)
    response.end()
  })
  await (await listen(server)).send({ connection: 'close' })
  const collected = () => (globalThis.gc!(), kept.every((each) => each.deref() === undefined))
  expect(await until(collected)).toBe(true)
})
