// When an attempt runs out of time. A limit that the user set is fixed. A default one must not break a call that
// works without us, so it gives way to progress, to event streams and to a busy pool.

import { headerRecord, type HeaderSource } from '../base/headers.js'
import type { AttemptState } from '../contracts/client.js'
import type { AttemptView } from '../contracts/views.js'
import { type AttemptResult, TIMED_OUT } from '../rules/attempt-result.js'
import { isEventStream } from '../rules/classify.js'
import type { CallFacts } from './call-facts.js'
import { defaultAttemptMs, hookLimitOf } from './call-limits.js'
import type { Plan } from './plan.js'
import { couldRetryNow } from './retry-decision.js'
import type { Wire } from './wire.js'

const CONNECT_MS = 5_000
const IDLE_MS = 60_000
/** Socket buffers hide the end of an upload, so a default limit allows it time at this slow rate, 64 KiB a second. */
const SLOW_BYTES_PER_MS = 65.536

/** A feature's shorter limit on the wait for an answer, and the option behind it. */
type EarlyTimeout = { readonly ms: number; readonly option: string } | undefined

/** What the limits read of an attempt. */
export interface TimedAttempt {
  readonly call: CallFacts
  readonly origin: string
  readonly wire: Readonly<Wire>
  readonly state: AttemptState
  readonly result: AttemptResult | undefined
  readonly responseHeaders: HeaderSource
  readonly earlyTimeout: EarlyTimeout
}

/** When the attempt times out if nothing more happens. Grounds for more time are looked for only once `now` is past it. */
export function expiryOf(attempt: TimedAttempt, now: number): number {
  return Math.min(attempt.call.deadlineAt, phaseExpiry(attempt, now))
}

/** The shortest of the features' limits on the wait for an answer, and of the one already `known`. */
export function earliestTimeout(plan: Plan, attempt: AttemptView, known: EarlyTimeout): EarlyTimeout {
  let earliest = known
  for (const limit of plan.earlyTimeout) {
    const ms = limit.ms(attempt) ?? Infinity
    if (ms < (earliest?.ms ?? Infinity)) earliest = { ms, option: limit.option }
  }
  return earliest
}

function phaseExpiry(attempt: TimedAttempt, now: number): number {
  const { call, wire } = attempt
  switch (wire.phase) {
    case 'preparing':
      return wire.phaseAt + hookLimitOf(call)
    case 'client-hooks':
      // Without us they may wait for as long as they like, say for a rate limiter, so no default applies.
      return wire.phaseAt + (call.plan.settings.timeout.attemptMs ?? Infinity)
    case 'connecting':
      return connectExpiry(attempt, now)
    case 'awaiting':
      return Math.min(answerExpiry(attempt, now), earlyExpiry(attempt, now))
    case 'receiving':
      return Math.min(idleExpiry(attempt, now), failedBodyExpiry(attempt, now))
    case 'complete':
      return Infinity
  }
}

function connectExpiry({ call, wire }: TimedAttempt, now: number): number {
  const { connectMs } = call.plan.settings.timeout
  if (connectMs !== undefined) return wire.phaseAt + connectMs
  if (call.outerLayerRetries || call.client.limits?.connect) return Infinity
  if (wire.progressAt + CONNECT_MS > now) return wire.progressAt + CONNECT_MS
  const movedAt = Math.max(wire.progressAt, call.shared.connections.movedAt(wire.connectingAt ?? wire.phaseAt))
  if (wire.connectingAt !== undefined) return Math.max(movedAt + CONNECT_MS, wire.graceUntil)
  // It may only be queued behind a pool's limit. That is no failure while the pool's connections are at work.
  const { pool } = wire
  const patienceMs = pool.connections > 0 || wire.wasQueued ? Math.max(CONNECT_MS, call.attemptLimitMs) : CONNECT_MS
  return Math.max(Math.min(Math.max(movedAt, pool.activeAt) + patienceMs, now + CONNECT_MS), wire.graceUntil)
}

export function answerExpiry({ call, wire }: TimedAttempt, now: number): number {
  const { attemptMs } = call.plan.settings.timeout
  if (attemptMs !== undefined) return wire.phaseAt + attemptMs
  const limitMs = defaultAttemptMs(call)
  const at = afterUpload(wire, limitMs, now)
  if (at > now) return at
  if (isEventStream(call.client.header('accept'))) return Infinity
  const queueMovedAt = wire.sees === 'connections' ? undefined : wire.pool.answers?.movedAt(wire.phaseAt)
  return Math.max(at, (queueMovedAt ?? -Infinity) + limitMs, wire.graceUntil)
}

/** Cutting an attempt early only pays if another can follow, so otherwise it runs on to `attemptMs`. */
function earlyExpiry({ call, wire, earlyTimeout }: TimedAttempt, now: number): number {
  if (!earlyTimeout || wire.redirects > 0) return Infinity
  const at = afterUpload(wire, earlyTimeout.ms, now)
  return at <= now && !couldRetryNow(call, TIMED_OUT, now) ? Infinity : at
}

export function idleExpiry({ call, wire, responseHeaders }: TimedAttempt, now: number): number {
  const { idleMs } = call.plan.settings.timeout
  if (wire.paused) return Infinity
  if (idleMs !== undefined) return wire.progressAt + idleMs
  if (call.outerLayerRetries || call.client.limits?.idle) return Infinity
  if (wire.progressAt + IDLE_MS > now) return wire.progressAt + IDLE_MS
  const type = headerRecord(responseHeaders)['content-type'] ?? call.client.header('accept')
  return isEventStream(type) ? Infinity : Math.max(now, wire.graceUntil)
}

/**
 * Some clients read a failed response to its end before we may decide, and a dripping one must not hold up a retry.
 * By default it is cut only to make way for one. Otherwise it is the caller's answer, and may take its time.
 */
function failedBodyExpiry({ call, wire, state, result }: TimedAttempt, now: number): number {
  if (state !== 'live' || !result || result.kind === 'success') return Infinity
  const { attemptMs } = call.plan.settings.timeout
  if (attemptMs !== undefined) return wire.phaseAt + attemptMs
  const at = wire.headersAt + defaultAttemptMs(call)
  return at > now || couldRetryNow(call, result, now) ? at : Infinity
}

/** `ms` after the upload's last progress, not counting a wait for the caller's own source. */
function afterUpload({ progressAt, unsentBytes, probes }: Readonly<Wire>, ms: number, now: number): number {
  const at = progressAt + unsentBytes / SLOW_BYTES_PER_MS + ms
  return at <= now && probes.waitsForSource?.() ? now + ms : at
}
