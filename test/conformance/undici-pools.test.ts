// Calls that wait for a dispatcher's connections, and a dispatcher that closes while calls wait.
import http from 'node:http'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { createPolicy, outcomeOf } from '@forbear/core'
import { undiciDispatcher } from '@forbear/undici'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { undiciMajor } from './clients.js'
import { clientNamed, failure, fastClock, LIMIT_MS, until, watch } from './harness.js'
import { makeCertificate } from './transport/certificate.js'
import { test } from './transport/listeners.js'

const kind = clientNamed('undici')
const busy = (body: string | Buffer = 'busy') => ({ status: 503, headers: { 'retry-after': '600' }, body })
const patient = { retry: { maxElapsedMs: 3_600_000 } }

test.concurrent('a redirect whose body fetch leaves unread gives back its slot', async ({ scene }) => {
  const moved = { status: 302, headers: { location: '/there' }, body: 'x'.repeat(300_000) }
  const { request, events } = await scene(clientNamed('fetch'), [moved, 200], { concurrency: 1 })
  const answer = request()
  await until(() => events.ends.length === 2)
  expect((await answer).status).toBe(200)
})

test.concurrent('a call that gets the slot of a refused one is not dispatched while undici empties its queue', async ({
  refusing,
  onTestFinished,
}) => {
  const client = new undici.Client(refusing)
  onTestFinished(() => client.destroy())
  // undici says this last. It never gets there if it finds a new request in the queue: it throws, past every handler.
  let refusals = 0
  client.on('connectionError', () => refusals++)
  const dispatcher = undiciDispatcher(client, createPolicy({ concurrency: 1, retry: { maxAttempts: 1 } }))
  const errors = await Promise.all([1, 2, 3].map(() => failure(undici.request(refusing, { dispatcher }))))
  expect(errors.map(({ code }) => code)).toEqual(Array(3).fill('ECONNREFUSED'))
  expect(refusals).toBe(3)
})

describe.concurrent('a pool', () => {
  test('is not blocked by the bodies of responses that wait for a retry', async ({ scene }) => {
    const script = ({ path }) => (path === '/busy' ? busy(Buffer.alloc(200_000)) : 200)
    const { request, events } = await scene(kind, script, patient, { connections: 2 })
    const outcomes: unknown[] = []
    const controller = new AbortController()
    const waiting = [1, 2].map(() => request({ signal: controller.signal }, '/busy').catch((e) => outcomes.push(e)))
    await until(() => events.retries.length === 2)
    await Promise.all(Array.from({ length: 20 }, () => request()))
    controller.abort()
    await Promise.all(waiting)
    expect(outcomes).toMatchObject([{ name: 'AbortError' }, { name: 'AbortError' }])
  })

  test('keeps to its one connection when a call times out waiting for it', async ({ scene }) => {
    const { request, server, events } = await scene(kind, [{ fault: 'hang' }, 200], {}, { connections: 1 })
    void request().catch(() => {})
    await until(() => server.requests.length === 1)
    await failure(request({ forbear: { timeout: { connectMs: LIMIT_MS / 4 } } }))
    expect([events.retries.length, server.connections]).toEqual([2, 1])
  })

  test.runIf(undiciMajor >= 8).for([undefined, new AbortController().signal])(
    'gives the retry of a stalled handshake a new connection, with %o for a signal',
    async (signal, { serve, relay, connect }) => {
      const tls = makeCertificate()
      const gate = await relay((await serve([200], { tls })).url, 'stall', 'pass')
      const policy = createPolicy({ timeout: { connectMs: 2 * LIMIT_MS }, retry: { maxAttempts: 2 } })
      const client = connect(kind, policy, { ca: tls.cert, connections: 1 })
      expect((await client.request(gate.url, { signal })).status).toBe(200)
    },
  )
})

test.concurrent('interim responses show that the server is at work', async ({ listen, connect }) => {
  let requests = 0
  const server = http.createServer((_request, response) => {
    let left = 75
    requests++
    const timer = setInterval(() => (left-- > 0 ? response.writeProcessing() : response.end()), 20)
    response.on('close', () => clearInterval(timer))
  })
  const client = connect(kind, createPolicy({ clock: fastClock(10), timeout: { connectMs: false } }))
  expect([(await client.request(`http://127.0.0.1:${await listen(server)}`)).status, requests]).toEqual([200, 1])
})

describe.concurrent('a dispatcher', () => {
  function attach(options: object) {
    const agent = new undici.Agent()
    const policy = createPolicy(options)
    return { agent, dispatcher: undiciDispatcher(agent, policy), events: watch(policy) }
  }

  test.for<[string, (attached: ReturnType<typeof attach>) => unknown]>([
    ['closed', ({ dispatcher }) => dispatcher.close()],
    ['closed with a callback', ({ dispatcher }) => new Promise<void>((done) => dispatcher.close(done))],
    ['destroyed', ({ dispatcher }) => dispatcher.destroy()],
    ['closed behind its wrapper', ({ agent }) => agent.close()],
  ])('that is %s gives a waiting call its last response', async ([, close], { serve }) => {
    const attached = attach(patient)
    const pending = undici.request((await serve([busy('')])).url, { dispatcher: attached.dispatcher })
    await until(() => attached.events.retries.length > 0)
    await close(attached)
    expect(outcomeOf(await pending)).toMatchObject({ attempts: 1, stopReason: 'disabled' })
  })

  test('that is closed gives a waiting call its last error', async ({ refusing }) => {
    const { dispatcher, events } = attach({ ...patient, backoff: { baseMs: 3_000_000, capMs: 3_000_000 } })
    const failed = failure(undici.request(refusing, { dispatcher }))
    await until(() => events.retries.length > 0)
    await dispatcher.close()
    expect((await failed).code).toBe('ECONNREFUSED')
  })

  test('that is closed still serves a call that was made before', async ({ serve }) => {
    const { dispatcher, agent } = attach({ beforeAttempt: () => nextTurn() })
    const pending = undici.request((await serve([201])).url, { dispatcher })
    await dispatcher.close()
    expect([(await pending).statusCode, agent.closed]).toEqual([201, true])
  })

  test('that is destroyed while it closes does not wait for such a call', async ({ serve }) => {
    let proceed!: () => void
    const { dispatcher } = attach({ beforeAttempt: () => new Promise<void>((resolve) => (proceed = resolve)) })
    const failed = failure(undici.request((await serve([201])).url, { dispatcher }))
    await Promise.all([dispatcher.close(), dispatcher.destroy()])
    proceed()
    expect((await failed).code).toBe('UND_ERR_DESTROYED')
  })
})
