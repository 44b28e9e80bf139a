import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createPolicy, type PolicyEvent, type PolicyEvents, type PolicySnapshot, type QuotaStore } from 'forbear'
import { redisQuotaStore, type RedisQuotaStore, type RedisQuotaStoreOptions } from 'forbear/redis'
import { recordEvents } from 'forbear/testing'
import { Redis } from 'ioredis'
import { createClient } from 'redis'
import { assertHas, failWith, hang, inVirtualTime, serve } from './scene.js'

const read = { name: 'api', idempotent: true }

void test('a retried call tells of each step', async () => {
  const { policy, finish, events } = inVirtualTime({
    backoff: { jitter: 'none', baseMs: 100 },
    routes: [{ name: 'all', match: () => true }],
  })
  const heard: PolicyEvent<'retry'>[] = []
  const stop = policy.on('retry', (event) => heard.push(event))
  await finish(policy.execute(({ attempt }) => (attempt === 1 ? failWith(503)() : 'done'), read))
  stop()

  const [first, second] = events.of('attempt:start')
  const call = { origin: 'api', callId: first!.callId, method: 'EXECUTE', path: '', route: 'all' }
  assertHas(second, { ...call, type: 'attempt:start', attempt: 2, hedge: false, chaos: undefined, waitedMs: 100 })
  assertHas(events.of('attempt:end')[0], {
    ...call,
    attempt: 1,
    result: 'transient',
    status: 503,
    errorCode: undefined,
    durationMs: 0,
  })
  assertHas(heard[0], { ...call, attempt: 2, kind: 'transient', delayMs: 100, hintMs: undefined, status: 503 })
  const end: PolicyEvents['call:end'] = await events.waitFor('call:end')
  assertHas(end, { ...call, attempts: 2, stopReason: 'success', outcomeUnknown: false, durationMs: 100 })
})

void test('a hedge wins, loses or is refused', async () => {
  const { policy, clock, finish, events } = inVirtualTime({ hedge: { delayMs: 10 } })
  await finish(policy.execute(({ attempt }) => (attempt === 1 ? hang() : 'done'), read))
  assertHas(events.of('hedge')[0], { result: 'won' })
  assert.ok(events.of('attempt:end').some(({ result }) => result === 'cancelled'))
  for (let call = 0; call < 15; call++) await finish(policy.execute(() => clock.sleep(20), read))
  assertHas(events.of('hedge')[1], { result: 'lost' })
  assertHas(events.of('hedge').at(-1), { result: 'refused' })
  assert.ok(policy.snapshot().origins[0]!.hedgeTokens! < 2)
})

void test('an outage makes a shortage of quota', async () => {
  const { policy, finish, events } = inVirtualTime({ quota: { capacity: 1, perSecond: 0 } })
  for (let call = 0; call < 5; call++) await finish(policy.execute(failWith(503), read))
  assertHas(events.of('quota:shortage')[0], { origin: 'api', active: true })
  const snapshot: PolicySnapshot = policy.snapshot()
  assertHas(snapshot, { retriesEnabled: true, waiting: 0, retainedBytes: 0 })
  assertHas(snapshot.origins[0], { origin: 'api', partition: undefined })
  assertHas(snapshot.origins[0]?.quota, { tokens: 0, capacity: 1, waiting: 0, shortage: true })

  policy.extend({}).setRetriesEnabled(false)
  assertHas(policy.snapshot(), { retriesEnabled: false })
  policy.reset()
  assertHas(policy.snapshot(), { retriesEnabled: true, origins: [] })
})

void test('a store that is away is reported, and retries go on without it', async (context) => {
  // Neither client ever connects.
  const address = { host: '127.0.0.1', port: Number(new URL((await serve(context, [500])).url).port) }
  const closed = new Redis({ ...address, lazyConnect: true })
  closed.disconnect()
  for (const client of [createClient({ socket: address }), closed]) {
    const options: RedisQuotaStoreOptions = { prefix: 'shop', timeoutMs: 20 }
    const store: RedisQuotaStore = redisQuotaStore(client, options)
    assertHas<QuotaStore>(store, { kind: 'forbear.store' })
    const policy = createPolicy({ quota: { store }, backoff: { baseMs: 0 }, idempotent: true })
    const events = recordEvents(policy)
    assert.equal(await policy.execute(({ attempt }) => (attempt === 1 ? failWith(503)() : attempt)), 2)
    assertHas(await events.waitFor('quota:store'), { origin: 'execute', available: false })
    await store.flush()
  }
})

void test('a throttle pauses the pacer', async () => {
  const { policy, clock, finish, events } = inVirtualTime({ random: () => 0 })
  const call = policy.execute(({ attempt }) => (attempt === 1 ? failWith(429, { 'retry-after': '2' })() : 'done'), read)
  await clock.advance(0)
  assertHas(events.of('retry')[0], { kind: 'throttle', hintMs: 2_000 })
  assertHas(events.of('pacer:pause')[0], { origin: 'api', pauseMs: 2_000, perSecond: 0.5 })
  assertHas(policy.snapshot().origins[0]?.pacers[0], { perSecond: 0.5, nextInMs: 2_000, waiting: 0 })
  assert.equal(await finish(call), 'done')
})

void test('a circuit opens, is probed and closes', async () => {
  const { policy, clock, finish, events } = inVirtualTime({ breaker: { minAttempts: 1, openMs: 100 }, retry: false })
  await finish(policy.execute(failWith(503), read))
  assertHas(policy.snapshot().origins[0]?.breaker, { state: 'open', probing: 0 })
  await clock.advance(200)
  await finish(policy.execute(() => 'done', read))
  assert.deepEqual(
    events.of('breaker:change').map(({ state }) => state),
    ['open', 'half-open', 'closed'],
  )
})

void test('a timeout is learned from latency', async () => {
  const { policy, clock, finish, events } = inVirtualTime({ adaptiveTimeout: { falseTimeoutRate: 0.1, minMs: 500 } })
  for (let call = 0; call < 100; call++) await finish(policy.execute(() => clock.sleep(100), read))
  assertHas(events.of('timeout:change')[0], { origin: 'api', route: undefined, timeoutMs: 500 })
  const latency = policy.snapshot().origins[0]!.latency[0]!
  assertHas(latency, { route: undefined, suggestedTimeoutMs: 500 })
  assert.ok(latency.samples >= 10)
  for (const ms of [latency.p50Ms, latency.p95Ms, latency.p99Ms]) assert.ok(ms >= 90 && ms <= 120)
})

void test('chaos names the fault that it injects', async () => {
  for (const fault of ['delay', 'refuse', 'status'] as const) {
    const { policy, finish, events } = inVirtualTime({ chaos: { rate: 1, faults: [fault] } })
    await finish(policy.execute(() => 'done', read))
    assertHas(events.of('attempt:end')[0], { chaos: fault })
  }
})
