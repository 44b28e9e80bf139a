import { expect, test } from 'vitest'
import { AdaptiveTimeoutFeature } from '../../src/features/adaptive-timeout/index.js'
import { BeforeAttemptFeature } from '../../src/features/before-attempt/index.js'
import { BreakerFeature } from '../../src/features/breaker/index.js'
import { ChaosFeature } from '../../src/features/chaos/index.js'
import { CustomClassifierFeature } from '../../src/features/custom-classifier/index.js'
import { HedgeFeature } from '../../src/features/hedge/index.js'
import { IdempotencyKeyFeature } from '../../src/features/idempotency-key/index.js'
import { LatencyFeature } from '../../src/features/latency/index.js'
import { PacerFeature } from '../../src/features/pacer/index.js'
import { PropagateFeature } from '../../src/features/propagate/index.js'
import { QuotaFeature } from '../../src/features/quota/index.js'
import { createFeatures } from '../../src/policy/features.js'
import { times } from '../world.js'
import { alone, FAILED, OK, THROTTLED } from './host.js'

const measured = { percentile: () => 80, suggestedTimeoutMs: () => 300 }

test('by default only the quota and the pacer have hooks, and neither stands before a first attempt', () => {
  const { host, settings } = alone()
  const on = createFeatures(host).filter((feature) => feature.hooksFor(settings))
  expect(on.map(({ constructor }) => constructor)).toEqual([QuotaFeature, PacerFeature])
  expect(on.flatMap((feature) => feature.hooksFor(settings)!.gate!.guards)).not.toContain('first')
})

test('the quota queues a retry that it cannot pay for, and passes it when an unused permit comes back', async () => {
  const { host, settings, enter, clock } = alone({ quota: { capacity: 1 } })
  const hooks = new QuotaFeature(host).hooksFor(settings)!
  const [first, second] = [enter(hooks, 'retry'), enter(hooks, 'retry')]
  expect([first.answer, second.answer]).toEqual(['pass', 'wait'])
  first.permit!.onUnused!()
  await clock.advance(1)
  expect(second.answer).toBe('pass')
})

test('after a throttle the pacer holds its retries and refuses hedges, but passes other retries', () => {
  const { host, settings, enter, attempt } = alone()
  const hooks = new PacerFeature(host).hooksFor(settings)!
  hooks.onResult!(attempt(), THROTTLED, 0)
  const answers = [enter(hooks, 'retry', THROTTLED), enter(hooks, 'hedge'), enter(hooks, 'retry')]
  expect(answers.map(({ answer }) => answer)).toEqual(['wait', 'rate-limited', 'pass'])
})

test('the breaker learns through its permits', () => {
  const { host, settings, enter, events } = alone({ breaker: { minAttempts: 2 } })
  const hooks = new BreakerFeature(host).hooksFor(settings)!
  times(2, () => enter(hooks, 'first').permit!.onResult!(FAILED, 0))
  expect([enter(hooks, 'first').answer, events]).toMatchObject(['circuit-open', [{ state: 'open' }]])
})

test('hedging takes its delay from the measured latency, and stops when its budget is spent', () => {
  const { host, settings, enter, call } = alone({ hedge: true })
  const hooks = new HedgeFeature(host, measured).hooksFor(settings)!
  const entered = times(11, () => enter(hooks, 'hedge'))
  expect([hooks.hedgeAfterMs!({ target: call.origin } as never), entered[9]!.answer, entered[10]!.answer]).toEqual([
    80,
    'pass',
    'quota',
  ])
  entered[0]!.permit!.onResult!(OK, 0)
  expect(enter(hooks, 'hedge').answer).toBe('pass')
})

test('latency gives a percentile only after 50 samples', () => {
  const { host, settings, attempt, origin } = alone({ hedge: true })
  const latency = new LatencyFeature(host)
  const record = () => latency.hooksFor(settings)!.onLatency!(attempt(), 64, false)
  times(49, record)
  expect(latency.percentile(origin, settings, 0.95)).toBeUndefined()
  record()
  expect(latency.percentile(origin, settings, 0.95)).toBe(64)
})

test('the adaptive timeout spares an attempt that may be connecting unseen', () => {
  const { settings, attempt } = alone({ adaptiveTimeout: true })
  const limit = new AdaptiveTimeoutFeature(measured).hooksFor(settings)!.earlyTimeout!
  const cold = { startedAt: 5_000 }
  expect([limit.ms(attempt(cold)), limit.ms(attempt({ ...cold, seesConnections: false }))]).toEqual([300, undefined])
})

test("only a random key is fresh, since the user's generator may repeat itself", () => {
  const keyOf = (idempotencyKey: object) => {
    const { settings, call } = alone({ idempotencyKey })
    return new IdempotencyKeyFeature().hooksFor(settings)!.generateKey!(call)
  }
  expect(keyOf({ generate: () => 'job', quoted: true })).toEqual({ value: '"job"', fresh: false })
  expect(keyOf({})).toEqual({ value: expect.stringMatching(/^[\da-f-]{36}$/), fresh: true })
})

test('propagate, chaos and beforeAttempt each change only the draft', () => {
  const { host, settings, draft } = alone({
    propagate: true,
    chaos: { rate: 1, faults: ['status'] },
    beforeAttempt: ({ headers }) => void (headers.signature = Object.keys(headers).join()),
  })
  const second = draft({ number: 2 })
  new PropagateFeature().hooksFor(settings)!.prepare!(second)
  new ChaosFeature(host).hooksFor(settings)!.prepare!(second)
  void new BeforeAttemptFeature().hooksFor(settings)!.beforeSend!(second)
  expect(second.sent).toEqual({
    headers: {
      'x-retry-attempt': '2',
      'x-request-timeout-ms': '9900',
      signature: 'x-retry-attempt,x-request-timeout-ms',
    },
    fault: { name: 'status', status: 503 },
  })
})

test("the user's classifier is shown the response, and its answer is checked", async () => {
  const { settings, call } = alone({ retry: { classify: async ({ response }) => (await response!.text()) as never } })
  const { classify } = new CustomClassifierFeature().hooksFor(settings)!
  const ask = (body: string) =>
    classify!({
      request: call.request,
      requestText: async () => '',
      number: 1,
      result: FAILED,
      error: undefined,
      headers: {},
      text: async () => body,
    })
  expect(await ask('throttle')).toEqual({ kind: 'throttle' })
  await expect(ask('later')).rejects.toThrow('result of retry.classify')
})
