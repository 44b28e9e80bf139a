// Release 27f7b01 accepted every value here. A later one may warn of a value that misleads, but must still load it.
import { createPolicy, jitteredInterval, withDeadline, withOverrides } from '@forbear/core'
import { instrument } from '@forbear/otel'
import { redisQuotaStore } from '@forbear/redis'
import { middleware } from '@forbear/server'
import { createVirtualClock } from '@forbear/testing'
import { createClient } from 'redis'
import { beforeEach, expect, test, vi } from 'vitest'

const { MIN_VALUE, MAX_VALUE, EPSILON } = Number
const positiveMs = [MIN_VALUE, 0.5, 2 ** 31 - 1]
const anyMs = [0, -0, ...positiveMs]
const limitMs = [false, ...positiveMs]
const count = [1, MAX_VALUE]
const positive = [MIN_VALUE, 0.5, MAX_VALUE]
const amount = [0, ...positive]
const fraction = [MIN_VALUE, 1 - EPSILON]
const statuses = [[], [400, 599], [503, 503], [401, 404, 409]]
const feature = [true, false, {}, Object.create(null), new Map()]
const hook = [false, () => {}, async () => {}]

const overrides = {
  timeout: feature,
  'timeout.connectMs': limitMs,
  'timeout.attemptMs': limitMs,
  'timeout.idleMs': limitMs,
  'timeout.totalMs': limitMs,
  retry: feature,
  'retry.maxAttempts': count,
  'retry.maxElapsedMs': limitMs,
  'retry.statuses': statuses,
  'retry.refusedStatuses': statuses,
  'retry.maxReplayBytes': amount,
  'retry.classify': hook,
  backoff: [{}, { baseMs: 100, capMs: 1 }],
  'backoff.baseMs': anyMs,
  'backoff.throttleBaseMs': anyMs,
  'backoff.capMs': anyMs,
  quota: feature,
  'quota.maxWaitMs': anyMs,
  'quota.cost.transient': amount,
  'quota.cost.timeout': amount,
  'quota.cost.throttle': amount,
  idempotencyKey: feature,
  'idempotencyKey.header': ["!#$%&'*+.^`|~-_", 'Authorization', '__proto__'],
  'idempotencyKey.generate': [true, ...hook],
  hedge: [...feature, { delayMs: 1, percentile: 0.5 }],
  'hedge.delayMs': limitMs,
  'hedge.percentile': fraction,
  breaker: feature,
  'breaker.failureRate': [MIN_VALUE, 1],
  'breaker.minAttempts': count,
  'breaker.windowMs': positiveMs,
  'breaker.openMs': positiveMs,
  'breaker.probes': count,
  rateLimit: feature,
  'rateLimit.perSecond': [false, ...positive],
  'rateLimit.maxWaitMs': anyMs,
  adaptiveTimeout: feature,
  'adaptiveTimeout.falseTimeoutRate': fraction,
  'adaptiveTimeout.minMs': positiveMs,
  propagate: feature,
  'propagate.marginMs': anyMs,
  chaos: feature,
  'chaos.rate': [0, 1],
  'chaos.faults': [[], ['delay', 'delay']],
  'chaos.delayMs': positiveMs,
  'chaos.status': [400, 599],
  partition: hook,
  beforeAttempt: hook,
}

const origins = [
  'HTTP://API.example/',
  'https://[::1]:8443',
  'https://bücher.example',
  'http://api.example:80',
  'http://1',
]
const paths = ['/', '//', '/api/*', '/api/**', '/*.json', '/users/:id', '/:', '/a b', '/%', '/(', '/a/../b', '/ü\n']
const matches = [
  {},
  async () => true,
  ...origins.map((origin) => ({ origin })),
  ...['get', 'M-SEARCH', '_', [], ['get', 'GET']].map((method) => ({ method })),
  ...paths.map((pathPrefix) => ({ pathPrefix })),
]

const policyOnly = {
  'quota.capacity': positive,
  'quota.perSuccess': amount,
  'quota.perSecond': amount,
  random: [() => 0],
  routes: [
    [],
    ...matches.map((match) => [{ match }]),
    ...[' a ', 'line\nbreak\u001b', 'x'.repeat(10_000)].map((name) => [
      { name, match: {} },
      { name, match: {} },
    ]),
  ],
}

const nested = (path: string, value: unknown): any =>
  path.split('.').reduceRight((inner, key) => ({ [key]: inner }), value)

beforeEach(() => {
  const warnings = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  return () => warnings.mockRestore()
})

test.for(Object.entries(overrides))('%s takes its edge values in every place', async ([path, values]) => {
  for (const value of [undefined, ...values]) {
    const options = nested(path, value)
    const clock = createVirtualClock()
    const policy = createPolicy({ ...options, routes: [{ match: {}, ...options }], clock }).extend(options)
    const call = withOverrides(options, () => policy.execute(() => 'done', options)).catch((error) => error)
    await clock.runAll()
    // A tiny limit may run out, and chaos may strike.
    expect(String(await call), `with ${JSON.stringify(options)}`).toMatch(/^done$|injected by chaos|timeout\.\w+Ms/)
  }
})

test.for(Object.entries(policyOnly))('%s takes its edge values in a policy', ([path, values]) => {
  for (const value of [undefined, ...values]) expect(() => createPolicy(nested(path, value))).not.toThrow()
})

test('the other entries take their edge values', () => {
  const policy = createPolicy()
  const clock = createVirtualClock()
  const uses = [
    () => policy.extend(undefined as never),
    ...anyMs.map((ms) => () => withDeadline(ms, () => {})),
    ...positiveMs.map((intervalMs) => () => jitteredInterval(() => {}, { intervalMs, key: ' .', clock })()),
    ...limitMs.map((maxMs) => () => middleware({ maxMs: maxMs as number | false })),
    ...count.map((maxOrigins) => () => instrument(policy, { name: ' .', maxOrigins })()),
    ...positiveMs.map((timeoutMs) => () => redisQuotaStore(createClient(), { prefix: '{a}: *', timeoutMs })),
  ]
  for (const use of uses) expect(use).not.toThrow()
})
