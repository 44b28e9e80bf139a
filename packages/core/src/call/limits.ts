// When an attempt runs out of time. A limit that the user set is fixed. A default one must not break a call that
// works without us, so it gives way to progress, to event streams and to a busy pool.

import { ForbearError, type TimeoutPhase } from '../base/errors.js'
import { headerRecord } from '../base/headers.js'
import { systemClock } from '../base/system-clock.js'
import type { Attempt } from './attempt.js'
import type { Call, CallSetup } from './call.js'
import { learnTimeout } from './feedback.js'
import { abandonPreparation } from './preparation.js'
import { couldRetryNow } from './retry-decision.js'

const CONNECT_MS = 5_000
const ATTEMPT_MS = 10_000
/** A write gets longer, since cutting it only makes its outcome unknown. */
const WRITE_ATTEMPT_MS = 120_000
const IDLE_MS = 60_000
const ELAPSED_MS = 30_000
/** Socket buffers hide the end of an upload, so a default limit allows it time at this slow rate, 64 KiB a second. */
const SLOW_BYTES_PER_MS = 65.536
export const MAX_UNSENT_BYTES: number = 1 << 20
/** After this long without an answer, a keep-alive connection has probably closed. */
const COLD_AFTER_MS = 4_000

export function deadlineOf({ settings, ambient }: CallSetup, now: number): number {
  const inheritedMs =
    ambient?.deadlineAt === undefined ? Infinity : ambient.deadlineAt - (ambient.deadlineClock ?? systemClock).now()
  const servingMs =
    ambient?.serving?.deadlineAt === undefined ? Infinity : ambient.serving.deadlineAt - systemClock.now()
  return now + Math.min(settings.timeout.totalMs ?? Infinity, inheritedMs, servingMs)
}

/** The last moment at which the client's own budget and the call's deadline let an attempt start. */
export function lastStartOf(call: Call): number {
  return Math.min(call.deadlineAt, call.startedAt + (call.exchange.limits?.budgetMs ?? Infinity))
}

/** The same for a retry, which `maxElapsedMs` bounds as well. */
export function lastRetryOf(call: Call): number {
  const { timeout, retry } = call.settings
  const ownMs = timeout.attemptMs ?? call.exchange.limits?.attemptMs ?? 0
  const elapsedMs =
    retry.maxElapsedMs ?? Math.max(ELAPSED_MS, ownMs < Infinity ? 3 * ownMs : 0, 3 * call.slowestTimeoutMs)
  return Math.min(call.startedAt + call.queuedMs + elapsedMs, lastStartOf(call))
}

/** How long an attempt may take, whoever keeps the timer. */
export function attemptLimitOf(call: Call): number {
  const clientMs = call.exchange.limits?.attemptMs
  return Math.min(call.settings.timeout.attemptMs ?? defaultAttemptMs(call), clientMs ?? Infinity)
}

/** How long a hook of the policy's may take. The client's own limit is for its request, so it can only allow more. */
export function hookLimitOf(call: Call): number {
  const { attemptMs: clientMs = 0, budgetMs = Infinity } = call.exchange.limits ?? {}
  const defaultMs = call.standsDown ? Infinity : Math.max(clientMs, call.write ? WRITE_ATTEMPT_MS : ATTEMPT_MS)
  return Math.min(call.settings.timeout.attemptMs ?? defaultMs, budgetMs)
}

export function adaptiveLimitOf({ call, sight, startedAt }: Attempt): number {
  const { adaptiveTimeout } = call.settings
  // Where connection set-up cannot be seen, it cannot be told from a slow server either.
  const mayBeConnecting = sight !== 'visible' && startedAt - call.origin.pool.activeAt > COLD_AFTER_MS
  if (adaptiveTimeout.observeOnly || mayBeConnecting) return Infinity
  return call.origin.latency(call.settings).timeoutMs(adaptiveTimeout) ?? Infinity
}

/** When the attempt times out if nothing more happens. Grounds for more time are looked for only once `now` is past it. */
export function expiryOf(attempt: Attempt, now: number): number {
  return Math.min(attempt.call.deadlineAt, phaseExpiry(attempt, now))
}

function phaseExpiry(attempt: Attempt, now: number): number {
  switch (attempt.phase) {
    case 'preparing':
      return hookExpiry(attempt)
    case 'connecting':
      return connectExpiry(attempt, now)
    case 'awaiting':
      return Math.min(answerExpiry(attempt, now), adaptiveExpiry(attempt, now))
    case 'receiving':
      return Math.min(idleExpiry(attempt, now), readsFailedBody(attempt) ? failedBodyExpiry(attempt, now) : Infinity)
    case 'complete':
      return Infinity
  }
}

/** The client's own hooks may wait for as long as they like without us, say for a rate limiter, so no default applies. */
function hookExpiry({ call, phaseAt, handedOver }: Attempt): number {
  return phaseAt + (handedOver ? (call.settings.timeout.attemptMs ?? Infinity) : hookLimitOf(call))
}

function connectExpiry(attempt: Attempt, now: number): number {
  const { call, phaseAt, dialledAt } = attempt
  const { origin, settings } = call
  if (settings.timeout.connectMs !== undefined) return phaseAt + settings.timeout.connectMs
  if (call.standsDown || call.exchange.limits?.connect) return Infinity
  if (attempt.progressAt + CONNECT_MS > now) return attempt.progressAt + CONNECT_MS
  const progressAt = Math.max(attempt.progressAt, call.engine.connections.movedAt(dialledAt ?? phaseAt))
  if (dialledAt !== undefined) return Math.max(progressAt + CONNECT_MS, attempt.graceUntil)
  // It may only be queued behind a pool's limit. That is no failure while the pool's connections are at work.
  const patienceMs =
    origin.pool.connections > 0 || attempt.wasQueued ? Math.max(CONNECT_MS, attemptLimitOf(call)) : CONNECT_MS
  const at = Math.min(Math.max(progressAt, origin.pool.activeAt) + patienceMs, now + CONNECT_MS)
  return Math.max(at, attempt.graceUntil)
}

function answerExpiry(attempt: Attempt, now: number): number {
  const { call } = attempt
  const { attemptMs } = call.settings.timeout
  if (attemptMs !== undefined) return attempt.phaseAt + attemptMs
  const limitMs = defaultAttemptMs(call)
  const at = afterUpload(attempt, limitMs, now)
  if (at > now) return at
  if (isEventStream(call.exchange.header('accept'))) return Infinity
  const queueMovedAt = attempt.sight === 'visible' ? undefined : call.origin.pool.answers?.movedAt(attempt.phaseAt)
  return Math.max(at, (queueMovedAt ?? -Infinity) + limitMs, attempt.graceUntil)
}

/** Cutting an attempt early only pays if another can follow, so otherwise it runs on to `attemptMs`. */
function adaptiveExpiry(attempt: Attempt, now: number): number {
  if (attempt.adaptiveMs === Infinity || attempt.hops > 0) return Infinity
  const at = afterUpload(attempt, attempt.adaptiveMs, now)
  return at <= now && !couldRetryNow(attempt, attempt.call.settings.quota.cost.timeout, now) ? Infinity : at
}

function idleExpiry({ call, paused, progressAt, responseHeaders, graceUntil }: Attempt, now: number): number {
  const { idleMs } = call.settings.timeout
  if (paused) return Infinity
  if (idleMs !== undefined) return progressAt + idleMs
  if (call.standsDown || call.exchange.limits?.idle) return Infinity
  if (progressAt + IDLE_MS > now) return progressAt + IDLE_MS
  const type = headerRecord(responseHeaders)['content-type'] ?? call.exchange.header('accept')
  return isEventStream(type) ? Infinity : Math.max(now, graceUntil)
}

/** Some clients read a failed response to its end before we may decide, and a dripping one must not hold up a retry. */
function readsFailedBody(attempt: Attempt): boolean {
  return attempt.standing === 'live' && attempt.status >= 400
}

/** By default it is cut only to make way for a retry. Otherwise it is the caller's answer, and may take its time. */
function failedBodyExpiry(attempt: Attempt, now: number): number {
  const { call, phaseAt, headedAt, kind = 'permanent' } = attempt
  const { timeout, quota } = call.settings
  if (timeout.attemptMs !== undefined) return phaseAt + timeout.attemptMs
  const at = headedAt + defaultAttemptMs(call)
  if (at > now) return at
  const retried = kind !== 'permanent' && now + (attempt.hintMs ?? 0) < lastRetryOf(call)
  return retried && couldRetryNow(attempt, quota.cost[kind], now) ? at : Infinity
}

/** `ms` after the upload's last progress, not counting a wait for the caller's own source. */
function afterUpload({ progressAt, unsentBytes, awaitsSource }: Attempt, ms: number, now: number): number {
  const at = progressAt + unsentBytes / SLOW_BYTES_PER_MS + ms
  return at <= now && awaitsSource?.() ? now + ms : at
}

function defaultAttemptMs(call: Call): number {
  if (call.standsDown || call.exchange.limits?.attemptMs !== undefined) return Infinity
  return call.write ? WRITE_ATTEMPT_MS : ATTEMPT_MS
}

function isEventStream(mediaType: string | undefined): boolean {
  return /text\/event-stream/i.test(mediaType ?? '')
}

/** Ends an attempt whose time has run out. */
export function timeOut(attempt: Attempt, now: number): void {
  const { call, phase } = attempt
  const waited = (phase: TimeoutPhase, what: string, since: number, option = `timeout.${phase}Ms`): ForbearError =>
    timeoutError(
      phase,
      `Timed out after ${Math.round(now - since)} ms waiting for ${what} ${call.request.origin}; see ${option}`,
    )

  if (now >= call.deadlineAt) {
    // An inherited deadline can be any length, so running out of it says nothing of the server.
    if (attempt.status === 0 && attempt.sight && !inherits(call)) attempt.health = 'failed'
    return call.fail(deadlineError(call), 'deadline')
  }
  if (phase === 'connecting') return attempt.failed(waited('connect', 'a connection to', attempt.phaseAt))
  if (phase === 'receiving' && idleExpiry(attempt, now) <= now) {
    return attempt.failed(waited('idle', 'more of the body from', attempt.progressAt))
  }
  if (phase === 'preparing' && !attempt.delay) {
    return abandonPreparation(attempt, waited('attempt', 'a hook before calling', attempt.phaseAt))
  }
  const adaptive = phase === 'awaiting' && answerExpiry(attempt, now) > now
  if (phase === 'awaiting') learnTimeout(attempt, now)
  attempt.failed(waited('attempt', 'a response from', attempt.phaseAt, adaptive ? 'adaptiveTimeout' : undefined))
}

export function deadlineError(call: Call): ForbearError {
  const ms = Math.max(0, Math.round(call.deadlineAt - call.startedAt))
  const source = inherits(call) ? 'withDeadline, or the deadline of the request being served' : 'timeout.totalMs'
  return timeoutError('total', `The call to ${call.request.origin} did not finish within ${ms} ms; see ${source}`)
}

function inherits(call: Call): boolean {
  return call.deadlineAt < call.startedAt + (call.settings.timeout.totalMs ?? Infinity)
}

function timeoutError(phase: TimeoutPhase, message: string): ForbearError {
  return new ForbearError(message, { code: 'FORBEAR_TIMEOUT', phase })
}
