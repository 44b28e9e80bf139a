import assert from 'node:assert/strict'
import { test } from 'node:test'
import { type Clock, createPolicy, jitteredInterval, type JitteredIntervalOptions } from 'forbear'
import {
  createVirtualClock,
  type EventRecorder,
  type Fault,
  type FaultyServer,
  type FaultyServerOptions,
  type ReceivedRequest,
  recordEvents,
  type Reply,
  type Script,
  startFaultyServer,
  type Step,
  type VirtualClock,
  type VirtualClockOptions,
} from 'forbear/testing'
import { Agent, request } from 'undici'
import { assertHas } from './scene.js'

void test('the faulty server follows its script and records what came', async (context) => {
  const reply: Reply = {
    status: 201,
    headers: { 'x-a': 'b' },
    body: 'made',
    delayMs: 1,
    early: false,
    readBytesPerSecond: 1e6,
    fault: undefined,
  }
  const faults: Fault[] = [
    { fault: 'drip', body: 'slow', intervalMs: 1, chunkBytes: 2 },
    { fault: 'reset' },
    { fault: 'close' },
    { fault: 'truncate', body: 'cut short', afterBytes: 3 },
    { fault: 'stall', body: 'stalled', afterBytes: 3 },
    { fault: 'hang' },
  ]
  const steps: Step[] = [reply, 204, ...faults]
  const script: Script = ({ number }: ReceivedRequest) => steps[number - 1]!
  const options: FaultyServerOptions = { port: 0, tls: undefined, http2: false, decideAt: 'body', record: true }
  const server: FaultyServer = await startFaultyServer(script, options)
  const dispatcher = new Agent()
  context.after(() => dispatcher.destroy())

  const results: Promise<string>[] = []
  for (let count = 1; count <= steps.length; count++) {
    const response = request(`${server.url}/a?b`, { dispatcher, method: 'PUT', body: 'sent' })
    results.push(response.then(({ body }) => body.text()).catch(() => 'failed'))
    await server.received(count)
    if (count <= 6) await results.at(-1)
  }
  assert.ok(server.openSockets > 0 && server.connections >= server.openSockets)
  await server.close()
  assert.deepEqual(await Promise.all(results), ['made', '', 'slow', ...Array<string>(5).fill('failed')])
  const first = server.requests[0]!
  assertHas(first, { number: 1, method: 'PUT', path: '/a?b', body: Buffer.from('sent'), complete: true, connection: 1 })
  assert.ok(first.arrivedAt > 0 && first.headers.host)
  await (await startFaultyServer([200], { decideAt: 'headers' })).close()
  await assert.rejects(startFaultyServer([200], { tls: { key: 'no key', cert: Buffer.from('no certificate') } }), /PEM/)
})

void test('the virtual clock and the recorder drive a policy', async () => {
  const options: VirtualClockOptions = { seed: 7, startDate: 0 }
  const clock: VirtualClock = createVirtualClock(options)
  assertHas<Clock>(clock, { kind: 'forbear.clock' })
  assert.equal(clock.random(), createVirtualClock(options).random())
  const policy = createPolicy({ clock })
  const events: EventRecorder = recordEvents(policy)
  const startedAt = clock.now()
  const call = policy.execute(() => clock.sleep(100))
  await clock.advance(50)
  assert.ok(clock.pendingTimers > 0)
  await clock.runAll()
  await call
  events.stop()
  assert.equal(clock.now() - startedAt, 100)
  assert.deepEqual(
    events.all().map(({ type }) => type),
    ['attempt:start', 'attempt:end', 'call:end'],
  )
  assert.equal(await events.waitFor('call:end', 1), events.of('call:end')[0])
})

void test('periodic work runs once an interval until it is stopped', async () => {
  const clock = createVirtualClock()
  const errors: unknown[] = []
  const options: JitteredIntervalOptions = {
    intervalMs: 1_000,
    key: 'host-1',
    signal: new AbortController().signal,
    onError: (error) => errors.push(error),
    clock,
  }
  const stop = jitteredInterval(() => Promise.reject(new Error('failed')), options)
  await clock.advance(3_000)
  stop()
  await clock.advance(3_000)
  assert.equal(errors.length, 3)
})
