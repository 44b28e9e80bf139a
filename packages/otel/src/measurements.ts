// The metrics that come from events: counts and durations.

import type { PolicyEvent } from '@forbear/core'
import type { Attributes, Counter, Histogram, Meter } from '@opentelemetry/api'
import type { HeardEvent } from './heard-event.js'
import { describeAnswer, type Labels } from './labels.js'

export type Measure = (event: HeardEvent) => void

/** Those of `http.client.request.duration`, and on to the longest default limit. */
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10, 20, 30, 60, 120]

/** An event reaches an extension's listeners and then its parent's. If both are instrumented, it still counts once. */
const countedBy = new WeakMap<Meter, WeakSet<HeardEvent>>()

export function measureEvents(meter: Meter, labels: Labels): Measure {
  const counted = countedBy.get(meter) ?? new WeakSet()
  countedBy.set(meter, counted)
  const seconds = (name: string, description: string): Histogram =>
    meter.createHistogram(`forbear.${name}`, { description, unit: 's', advice: { explicitBucketBoundaries: BUCKETS } })
  const count = (name: string, unit: string, description: string): Counter =>
    meter.createCounter(`forbear.${name}`, { description, unit: `{${unit}}` })

  const calls = seconds('call.duration', 'Duration of calls, with all their attempts, waits and the body')
  const attempts = seconds('attempt.duration', 'Duration of attempts, until their result is known')
  const waits = seconds('wait.duration', 'Time spent in backoff, holds and queues before an attempt')
  const pauses = seconds('pacer.pause.duration', 'Pauses of an origin after a throttle')
  const retries = count('retries', 'retry', 'Retries planned')
  const waitsBegun = count('waits', 'wait', 'Holds and waits in a queue that have begun')
  const stops = count('stops', 'call', 'Calls that stopped without success')
  const unknownOutcomes = count('unknown_outcomes', 'call', 'Failed writes that may have been applied')
  const hedges = count('hedges', 'hedge', 'Hedges that won, lost or were refused')
  const resumes = count('resumes', 'break', 'Breaks in a body that were resumed, or could not be')
  const shortages = count('quota.shortages', 'shortage', 'Times that the quota ran short')
  const breakerChanges = count('breaker.changes', 'change', 'Changes of state of circuits')
  const refreshes = count(
    'auth.refreshes',
    'refresh',
    'Credentials that were fetched, could not be, or were rejected at once',
  )

  function measure(event: HeardEvent, attributes: Attributes): void {
    switch (event.type) {
      case 'attempt:start':
        if (event.hedge || (event.attempt === 1 && event.waitedMs < 1)) return
        return waits.record(event.waitedMs / 1000, { ...attributes, 'forbear.attempt.kind': kindOf(event) })
      case 'attempt:end':
        return attempts.record(event.durationMs / 1000, {
          ...attributes,
          ...answerOf(event, event.result !== 'success' && event.result !== 'cancelled'),
          'forbear.attempt.kind': kindOf(event),
          'forbear.attempt.result': event.result,
          ...(event.chaos && { 'forbear.chaos': event.chaos }),
        })
      case 'attempt:wait':
        return waitsBegun.add(1, { ...attributes, 'forbear.wait.reason': event.reason })
      case 'retry':
        return retries.add(1, { ...attributes, 'forbear.retry.kind': event.kind })
      case 'call:end': {
        const { stopReason } = event
        const answer = answerOf(event, stopReason !== 'success' && stopReason !== 'aborted')
        return calls.record(event.durationMs / 1000, { ...attributes, 'forbear.stop_reason': stopReason, ...answer })
      }
      case 'call:stop':
        stops.add(1, { ...attributes, 'forbear.stop_reason': event.stopReason })
        return event.outcomeUnknown ? unknownOutcomes.add(1, attributes) : undefined
      case 'hedge':
        return hedges.add(1, { ...attributes, 'forbear.hedge.result': event.result })
      case 'resume':
        return resumes.add(1, { ...attributes, 'forbear.resume.result': event.result })
      case 'quota:shortage':
        return event.active ? shortages.add(1, attributes) : undefined
      case 'pacer:pause':
        return pauses.record(event.pauseMs / 1000, attributes)
      case 'breaker:change':
        return breakerChanges.add(1, { ...attributes, 'forbear.breaker.state': event.state })
      case 'auth:refresh':
        return refreshes.add(1, { ...attributes, 'forbear.auth.result': event.result })
      case 'concurrency:change':
      case 'quota:store':
      case 'timeout:change':
      // These set levels, which are read at collection.
    }
  }

  return (event) => {
    if (counted.has(event)) return
    counted.add(event)
    measure(event, labels.of(event))
  }
}

function kindOf({ attempt, hedge, resend }: PolicyEvent<'attempt:start' | 'attempt:end'>): string {
  if (resend) return 'resend'
  return hedge ? 'hedge' : attempt > 1 ? 'retry' : 'first'
}

/** The engine gives an `execute` that returned the status 200, which no server sent. */
function answerOf({ method, status, errorCode }: PolicyEvent<'attempt:end' | 'call:end'>, broken: boolean): Attributes {
  return describeAnswer({ status: method === 'EXECUTE' && status === 200 ? undefined : status, errorCode }, broken)
}
