// The metrics that are read from a policy's state at each collection, so that calls pay nothing for them.

import type { PolicySnapshot } from '@forbear/core'
import type { PolicyState } from '@forbear/core/internal'
import type { Attributes, BatchObservableResult, Meter } from '@opentelemetry/api'
import { type Labels, WHOLE_POLICY } from './labels.js'

interface Level {
  readonly unit: string
  readonly description: string
  /** How partitions, and origins past the limit, add up to one series. A level shows the worst of them. */
  readonly merge: (a: number, b: number) => number
}

const sum = (a: number, b: number): number => a + b
const level = (unit: string, merge: Level['merge'], description: string): Level => ({ unit, merge, description })

const LEVELS = {
  'retries.enabled': level('1', Math.min, '0 while retries are switched off'),
  'calls.waiting': level('{call}', sum, 'Calls in backoff, held or in a queue'),
  'retained.size': level('By', sum, 'Bodies kept for retries'),
  'quota.tokens': level('{token}', Math.min, 'Tokens left in the quota'),
  'quota.capacity': level('{token}', Math.min, 'Tokens in a full quota'),
  'quota.waiting': level('{retry}', sum, 'Retries queued for tokens'),
  'quota.held': level('{retry}', sum, 'Last attempts held for a sign that the origin is back'),
  'quota.shortage.active': level('1', Math.max, '1 during a shortage'),
  'quota.store.available': level('1', Math.min, '0 while the store of the quota does not answer'),
  'breaker.circuits': level('{circuit}', sum, 'Circuits in each state'),
  'pacer.active': level('{pacer}', sum, 'Pacers that are limiting attempts'),
  'pacer.rate': level('{attempt}/s', Math.min, 'The rate at which a pacer releases attempts'),
  'pacer.waiting': level('{attempt}', sum, 'Attempts queued at a pacer'),
  'concurrency.limit': level('{attempt}', Math.min, 'How many attempts may be in flight'),
  'concurrency.active': level('{attempt}', sum, 'Attempts that hold a slot'),
  'concurrency.waiting': level('{attempt}', sum, 'Attempts queued for a slot'),
  'failover.score': level('1', Math.max, 'How badly an origin has failed of late'),
  'auth.waiting': level('{attempt}', sum, 'Attempts waiting for a credential'),
  'adaptive_timeout.duration': level('s', Math.max, 'The attempt timeout that latency suggests'),
}

type Name = keyof typeof LEVELS
type Report = (name: Name, value: number, attributes: Attributes) => void

/** Returns a function that stops observing. */
export function observeLevels(meter: Meter, labels: Labels, policy: PolicyState): () => void {
  const gauges = new Map(
    Object.entries(LEVELS).map(([name, { unit, description }]) => [
      name,
      meter.createObservableGauge(`forbear.${name}`, { unit, description }),
    ]),
  )

  function collect(result: BatchObservableResult): void {
    const series = new Map<string, Parameters<Report>>()
    const report: Report = (name, value, attributes) => {
      const key = name + JSON.stringify(attributes)
      const before = series.get(key)
      series.set(key, [name, before ? LEVELS[name].merge(before[1], value) : value, attributes])
    }
    const snapshot = policy.snapshot()
    report('retries.enabled', Number(snapshot.retriesEnabled), labels.policy)
    report('calls.waiting', snapshot.waiting, labels.policy)
    report('retained.size', snapshot.retainedBytes, labels.policy)
    for (const origin of snapshot.origins) reportControls(origin, labels.origin(origin.origin), report)
    for (const { origin, credentials } of snapshot.origins) {
      for (const { waiting } of credentials) report('auth.waiting', waiting, labels.origin(origin))
    }
    const paying = snapshot.origins.filter(({ quota }) => quota)
    const shared = paying[0] &&
      policy.settings.quota.scope === 'policy' && [{ origin: WHOLE_POLICY, quota: paying[0].quota }]
    for (const { origin, quota } of shared || paying) if (quota) reportQuota(quota, labels.origin(origin), report)
    for (const { origin, available } of policy.storeAvailability()) {
      report('quota.store.available', Number(available), labels.origin(origin))
    }

    for (const [name, value, attributes] of series.values()) result.observe(gauges.get(name)!, value, attributes)
  }

  const observed = [...gauges.values()]
  meter.addBatchObservableCallback(collect, observed)
  return () => meter.removeBatchObservableCallback(collect, observed)
}

type OriginSnapshot = PolicySnapshot['origins'][number]

function reportQuota(quota: NonNullable<OriginSnapshot['quota']>, attributes: Attributes, report: Report): void {
  report('quota.tokens', quota.tokens, attributes)
  report('quota.capacity', quota.capacity, attributes)
  report('quota.waiting', quota.waiting, attributes)
  report('quota.held', quota.held, attributes)
  report('quota.shortage.active', Number(quota.shortage), attributes)
}

/** An exporter may repeat the last value of a series that has gone quiet, so what has ended is reported as 0. */
function reportControls(origin: OriginSnapshot, attributes: Attributes, report: Report): void {
  const { breaker, pacers, concurrency, failureScore, latency } = origin
  const routed = (route: string | undefined): Attributes =>
    route === undefined ? attributes : { ...attributes, 'forbear.route': route }
  for (const state of breaker ? ['closed', 'open', 'half-open'] : []) {
    report('breaker.circuits', Number(breaker?.state === state), { ...attributes, 'forbear.breaker.state': state })
  }
  report('pacer.active', pacers.length, attributes)
  report('pacer.waiting', pacers.map(({ waiting }) => waiting).reduce(sum, 0), attributes)
  for (const { perSecond } of pacers) report('pacer.rate', perSecond, attributes)
  for (const { route, limit, inFlight, waiting } of concurrency) {
    report('concurrency.limit', limit, routed(route))
    report('concurrency.active', inFlight, routed(route))
    report('concurrency.waiting', waiting, routed(route))
  }
  if (failureScore !== undefined) report('failover.score', failureScore, attributes)
  for (const { route, suggestedTimeoutMs } of latency) {
    if (suggestedTimeoutMs !== undefined) report('adaptive_timeout.duration', suggestedTimeoutMs / 1000, routed(route))
  }
}
