// An abort ends the call at once in every phase, as the bare client reports it, and nothing is sent afterwards.
import { getEventListeners, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import axios from 'axios'
import { expect } from 'vitest'
import { isFetch, readText } from './clients.js'
import { byName, eachClient, failure, scriptedLookup, shapeOf, test, until } from './harness.js'

class Reason extends Error {}
const hang = { fault: 'hang' } as const
/** Every wait here is longer than the test may take, so only the abort can end it. */
const patient = { timeout: false, retry: { maxElapsedMs: false } }
/** Kept reachable, as real work is: fetch follows a signal only weakly, so a call that nothing holds is collected. */
const unfinished = new Promise<never>(() => {})
const never = () => unfinished

const abortable = test.extend<{
  controller: AbortController
  abortedShape: (kind: any, inFlight: boolean) => Promise<unknown>
}>({
  controller: async ({ onTestFinished }, use) => {
    const controller = new AbortController()
    onTestFinished(() => controller.abort())
    await use(controller)
  },
  abortedShape: async ({ serve, connect }, use) =>
    use(async (kind, inFlight) => {
      const server = await serve([hang])
      const controller = new AbortController()
      const failed = failure(connect(kind, null).request(server.url, { signal: controller.signal }))
      await server.received(1)
      controller.abort(new Reason())
      // In flight, and only then, the fetch adapter of axios 1.7 wraps its CanceledError in a copy.
      return shapeOf(await failed).slice(
        !inFlight && kind.name === 'axios fetch' && axios.VERSION.startsWith('1.7.') ? 1 : 0,
      )
    }),
})

const phases = [
  { name: 'in flight', script: [hang], reached: ({ server }) => server.received(1), requests: 1 },
  { name: 'in the second attempt', script: [429, hang], reached: ({ server }) => server.received(2), requests: 2 },
  {
    name: 'in backoff',
    script: [{ fault: 'reset' }],
    options: { backoff: { jitter: 'none', baseMs: 60_000, capMs: 60_000 } },
  },
  { name: 'in a server’s wait', script: [{ status: 503, headers: { 'retry-after': '60' }, body: 'busy' }] },
  {
    name: 'waiting for quota',
    script: [504],
    options: { quota: { capacity: 4, perSecond: 0, maxWaitMs: 60_000 }, backoff: { baseMs: 0 } },
    reached: ({ events }) => until(() => events.retries.length === 2).then(() => sleep(50)),
    requests: 2,
  },
  {
    name: 'in classify',
    script: [503],
    options: { retry: { classify: never } },
    reached: ({ server }) => server.received(1).then(() => sleep(200)),
  },
  {
    name: 'in beforeAttempt',
    script: [200],
    options: { beforeAttempt: never },
    reached: () => sleep(200),
    requests: 0,
  },
]

eachClient((kind) => {
  abortable.for(phases)('$name', async (phase: any, { scene, controller, abortedShape }) => {
    const { reached = ({ events }) => until(() => events.retries.length === 1), requests = 1 } = phase
    const made = await scene(kind, phase.script, { ...patient, ...phase.options })
    const failed = failure(made.request({ signal: controller.signal }))
    await reached(made)
    const retries = made.events.retries.length
    controller.abort(new Reason())

    expect(shapeOf(await failed)).toEqual(await abortedShape(kind, phase.script.includes(hang)))
    expect((await made.events.end()).stopReason).toBe('aborted')
    await sleep(200)
    expect(made.server.requests).toHaveLength(requests)
    expect(made.events.retries).toHaveLength(retries)
    expect(made.events.ends).toHaveLength(1)
  })

  abortable('during DNS', async ({ scene, controller, abortedShape }) => {
    const { server, client, events } = await scene(kind, [200], patient, { lookup: scriptedLookup('hang', 'ok') })
    const failed = failure(client.request(byName(server), { signal: controller.signal }))
    await until(() => events.attempts.length === 1)
    controller.abort(new Reason())
    expect(shapeOf(await failed)).toEqual(await abortedShape(kind, true))
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'aborted' })
  })

  abortable('before the call, nothing is sent', async ({ scene, connect }) => {
    const { server, request } = await scene(kind, [200])
    const call = { signal: AbortSignal.abort(new Reason()) }
    const bare = await failure(connect(kind, null).request(server.url, call))
    expect(shapeOf(await failure(request(call)))).toEqual(shapeOf(bare))
    await request({}, '/after')
    expect(server.requests.map(({ path }) => path)).toEqual(['/after'])
  })

  abortable('from a retry listener, the retry is never sent', async ({ scene, controller }) => {
    const { server, policy, request } = await scene(kind, [503, 200], { backoff: { baseMs: 0 } })
    policy.on('retry', () => controller.abort())
    await failure(request({ signal: controller.signal }))
    await sleep(200)
    expect(server.requests).toHaveLength(1)
  })

  test.for([200, 404])(
    'in the middle of a streamed %i, the read fails and the socket closes',
    async (status, { scene, connect }) => {
      const { server, client } = await scene(kind, [503, { fault: 'stall', status }, { fault: 'stall' }], patient, {
        connections: 1,
      })
      async function interrupt({ stream }) {
        const controller = new AbortController()
        const failed = failure(readText((await stream(server.url, { signal: controller.signal })).body))
        controller.abort()
        return shapeOf(await failed)
      }
      const shape = await interrupt(client)
      await until(() => server.openSockets === 0)
      expect(shape).toEqual(await interrupt(connect(kind, null)))
    },
  )

  test('while a stream waits for a connection, its request is never sent', async ({ scene }) => {
    const controller = new AbortController()
    const released = once(controller.signal, 'abort').then(() => sleep(50))
    const { server, request, stream, events } = await scene(kind, () => released.then(() => 200), patient, {
      connections: 1,
    })
    const holder = request({}, '/holder')
    await server.received(1)
    const failed = failure(stream({ method: 'POST', body: 'x', signal: controller.signal }))
    await until(() => events.attempts.length === 2)
    controller.abort()
    await Promise.all([failed, holder])
    await request({}, '/after')
    expect(server.requests.map(({ path }) => path)).toEqual(['/holder', '/after'])
  })

  abortable('a write aborted in flight has an unknown outcome', async ({ scene, controller }) => {
    const { server, request, events } = await scene(kind, [hang])
    const failed = failure(request({ method: 'POST', body: 'x', signal: controller.signal }))
    await server.received(1)
    controller.abort()
    await failed
    expect(await events.end()).toMatchObject({ stopReason: 'aborted', outcomeUnknown: true })
    await until(() => server.openSockets === 0)
  })

  test('the caller’s timeout signal is an abort, not a timeout to retry', async ({ scene }) => {
    const { request, events } = await scene(kind, [hang])
    await failure(request({ signal: AbortSignal.timeout(1_000) }))
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'aborted' })
    expect(events.retries).toEqual([])
  })

  // fetch leaves its own listener on a signal until the request is garbage collected.
  if (isFetch(kind)) return

  abortable('finished calls leave no listener on a shared signal', async ({ scene, controller: { signal } }) => {
    const { request } = await scene(kind, [503, 200, { fault: 'reset' }, 404, 503])
    for (let i = 0; i < 3; i++) await request({ signal })
    await until(() => getEventListeners(signal, 'abort').length === 0)
  })
})
