import assert from 'node:assert/strict'
import { Readable } from 'node:stream'
import { test } from 'node:test'
import {
  createPolicy,
  ForbearError,
  type ForbearErrorCode,
  isForbearError,
  type Outcome,
  outcomeOf,
  type PolicyOptions,
  type StopReason,
  type TimeoutPhase,
  withDeadline,
} from 'forbear'
import { recordEvents } from 'forbear/testing'
import { undiciInterceptor } from 'forbear/undici'
import { Agent, request } from 'undici'
import { assertHas, failWith, hang, inVirtualTime, serve } from './scene.js'

const busy = failWith(503)

void test('a call says why it stopped', async () => {
  const endings: [StopReason, PolicyOptions, () => unknown][] = [
    ['success', {}, () => 'done'],
    ['permanent', {}, failWith(404)],
    ['unsafe', { idempotent: false }, busy],
    ['attempts', {}, busy],
    ['elapsed', { retry: { maxElapsedMs: 10 }, backoff: { jitter: 'none' } }, busy],
    ['hint-too-long', {}, failWith(503, { 'retry-after': '86400' })],
    ['server-declined', {}, failWith(503, { 'x-should-retry': 'false' })],
    ['quota', { quota: { capacity: 1, perSecond: 0, maxWaitMs: 0 } }, busy],
    ['circuit-open', { breaker: { minAttempts: 1 } }, busy],
    ['rate-limited', { rateLimit: { perSecond: 0.0001 } }, busy],
    ['deadline', { timeout: { totalMs: 10 } }, hang],
    ['hook-error', { beforeAttempt: () => Promise.reject(new Error('no token')) }, busy],
    ['disabled', { retry: false }, busy],
  ]
  for (const [stopReason, options, operation] of endings) {
    const { policy, finish, events } = inVirtualTime({ idempotent: true, ...options })
    await finish(policy.execute(operation))
    assertHas(events.of('call:end')[0], { stopReason })
  }
})

void test('a call that is aborted, or is one too many to wait, says so', async () => {
  const { policy, finish, events } = inVirtualTime({ rateLimit: { perSecond: 1_000 } })
  await finish(policy.execute(hang, { signal: AbortSignal.abort() }))
  assertHas(events.of('call:end')[0], { stopReason: 'aborted' })
  await finish(Promise.allSettled(Array.from({ length: 5_010 }, () => policy.execute(() => 'done'))))
  assertHas(
    events.of('call:end').find(({ stopReason }) => !['aborted', 'success'].includes(stopReason)),
    { stopReason: 'overflow' },
  )
})

void test('an HTTP call has an outcome', async (context) => {
  const { url } = await serve(context, [{ status: 503, headers: { 'retry-after-ms': '1' } }])
  const policy = createPolicy({ idempotencyKey: { generate: () => 'key' }, retry: { maxReplayBytes: 1 } })
  const events = recordEvents(policy)
  const dispatcher = new Agent().compose(undiciInterceptor(policy))
  context.after(() => dispatcher.destroy())

  const response = await request(url, { dispatcher, method: 'POST', body: Readable.from(['too long']) })
  await response.body.dump()
  const outcome: Outcome | undefined = outcomeOf(response)
  assertHas(outcome, {
    attempts: 1,
    stopReason: 'unreplayable',
    outcomeUnknown: true,
    idempotencyKey: 'key',
    hintMs: 1,
  })

  for (const [index, name] of ['x-stainless-retry-count', 'amz-sdk-request'].entries()) {
    await (await request(url, { dispatcher, headers: { [name]: '0' } })).body.dump()
    assertHas(await events.waitFor('call:end', index + 2), { attempts: 1, stopReason: 'outer-layer' })
  }
})

function assertOurs(error: unknown, code: ForbearErrorCode, phase?: TimeoutPhase): void {
  assert.ok(error instanceof ForbearError)
  assertHas(error, { name: 'ForbearError', code, phase })
  assert.ok(isForbearError(new Error('wrapped', { cause: error }), code))
}

void test("forbear's own errors have their codes", async () => {
  const { policy, finish } = inVirtualTime({ retry: false })
  assertOurs(
    await finish(policy.execute(hang, { timeout: { attemptMs: 10 }, breaker: { minAttempts: 1 } })),
    'FORBEAR_TIMEOUT',
    'attempt',
  )
  assertOurs(await policy.execute(hang, { breaker: true }).catch((error: unknown) => error), 'FORBEAR_CIRCUIT_OPEN')
  const limited = () => finish(policy.execute(() => 'done', { rateLimit: { perSecond: 0.001, maxWaitMs: 0 } }))
  await limited()
  assertOurs(await limited(), 'FORBEAR_RATE_LIMITED')
  assertOurs(await finish(policy.execute(hang, { retry: { maxAttempts: 0 } })), 'FORBEAR_INVALID_OPTION')
  assertOurs(
    await withDeadline(5, () => createPolicy().execute(hang)).catch((error: unknown) => error),
    'FORBEAR_TIMEOUT',
    'total',
  )

  const made = new ForbearError('slow', { code: 'FORBEAR_TIMEOUT', phase: 'idle', cause: 'why' })
  assertHas(made, { message: 'slow', phase: 'idle', cause: 'why' })
  assert.equal(isForbearError(new Error('other')), false)
})

void test('a timeout names its phase on the network', async (context) => {
  const { url } = await serve(context, [{ fault: 'stall', body: 'half of it', afterBytes: 4 }])
  const policy = createPolicy({ retry: false })
  const dispatcher = new Agent({ connect: { lookup() {} } }).compose(undiciInterceptor(policy))
  context.after(() => dispatcher.destroy())

  const connecting = request('http://service.test', { dispatcher, forbear: { timeout: { connectMs: 10 } } })
  assertOurs(await connecting.catch((error: unknown) => error), 'FORBEAR_TIMEOUT', 'connect')
  const stalled = request(url, { dispatcher, forbear: { timeout: { idleMs: 10 } } }).then(({ body }) => body.text())
  assertOurs(await stalled.catch((error: unknown) => error), 'FORBEAR_TIMEOUT', 'idle')
})
