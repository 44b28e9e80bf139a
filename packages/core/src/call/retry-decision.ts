// What follows a failed attempt. The checks run in a fixed order: classification, safety, backoff, quota.

import type { StopReason } from '../contracts/events.js'
import type { FailureKind } from '../config/types.js'
import { backoffDelay, hintedDelay } from '../rules/backoff.js'
import { isTimeout } from '../rules/classify.js'
import { isConnectFailure, isMockedReset, isRefusedStream } from '../rules/network-errors.js'
import { MAX_TIMER_MS } from '../base/clock.js'
import type { Attempt } from './attempt.js'
import type { Call } from './call.js'
import { lastRetryOf } from './limits.js'

export interface RetryPlan {
  readonly kind: 'transient' | 'throttle'
  readonly followsTimeout: boolean
  readonly cost: number
  readonly delayMs: number
  /** The retry is of no use after this. */
  readonly latestAt: number
}

export function verdictOn(attempt: Attempt, kind: FailureKind): RetryPlan | StopReason {
  const { call } = attempt
  const { engine, settings, origin } = call
  if (kind === 'permanent') return attempt.advice === false ? 'server-declined' : 'permanent'
  const obstacle = obstacleTo(call, call.repeatable || !mayHaveBeenApplied(attempt))
  if (obstacle) return obstacle

  const now = engine.clock.now()
  const followsTimeout = kind === 'transient' && isTimeout(attempt.status, attempt.errorCode)
  if (followsTimeout) call.slowestTimeoutMs = Math.max(call.slowestTimeoutMs, now - attempt.startedAt)
  const hintMs = Math.max(attempt.hintMs ?? 0, (call.hintedUntil ?? now) - now)
  const latestAt = lastRetryOf(call)
  const leftMs = Math.min(latestAt - now, MAX_TIMER_MS)
  if (hintMs && hintMs >= leftMs) return 'hint-too-long'
  const delayMs = hintMs
    ? hintedDelay(settings.backoff, hintMs, call.retries, leftMs, engine.random)
    : backoffDelay(settings.backoff, kind === 'throttle', call.retries, call.lastDelayMs, engine.random)
  if (delayMs >= leftMs) return outOfTime(call, latestAt)

  const cost = settings.quota.cost[followsTimeout ? 'timeout' : kind]
  if (settings.breaker.on && origin.breaker.openAt(now + delayMs)) return 'circuit-open'
  if (settings.quota.on && origin.quota.turnsAway(cost, settings.quota.maxWaitMs, now)) return 'quota'
  if (engine.memoryIsFull) return 'overflow'
  return { kind, followsTimeout, cost, delayMs, latestAt }
}

/** What rules out another attempt, whatever its timing. `harmless`: repeating the last one cannot repeat an effect. */
export function obstacleTo(call: Call, harmless: boolean): StopReason | undefined {
  const { exchange, settings } = call
  if (call.standsDown) return 'outer-layer'
  if (exchange.veto || !settings.retry.on || !call.engine.retriesEnabled) return 'disabled'
  if (call.id <= call.engine.lastCallBeforeReset) return 'disabled'
  if (!harmless && !call.key?.protects) return 'unsafe'
  if (call.attempts >= settings.retry.maxAttempts) return 'attempts'
  return exchange.replayable(false) ? undefined : 'unreplayable'
}

export function outOfTime(call: Call, latestAt: number): StopReason {
  return latestAt === call.deadlineAt ? 'deadline' : 'elapsed'
}

/** False only on proof: the request never left, or the server said in so many words that it did not act. */
export function mayHaveBeenApplied(attempt: Attempt): boolean {
  const { status, errorCode } = attempt
  if (attempt.sight === undefined && (status === 0 || attempt.chaos)) return false
  if (attempt.hops > 0) return true
  if (status >= 400) return !attempt.call.settings.retry.refusedStatuses.includes(status)
  // Even a refusal proves nothing where it may have come from the target of an unseen redirect.
  if (attempt.sight === 'blind') return true
  if (status === 0 && isRefusedStream(attempt.error, errorCode)) return false
  if (attempt.sent) return true
  if (attempt.sight === 'visible') return isMockedReset(attempt.error, errorCode)
  return !isConnectFailure(errorCode)
}

/** Whether an attempt that was cut now would be retried. */
export function couldRetryNow({ call }: Attempt, cost: number, now: number): boolean {
  const { quota, breaker } = call.settings
  if (obstacleTo(call, call.repeatable) || now >= lastRetryOf(call)) return false
  return (!breaker.on || call.origin.breaker.closed) && (!quota.on || call.origin.quota.canPay(cost, now))
}

/** How much of a one-shot body is worth recording. A write that is not retried once sent needs none of it kept. */
export function replayLimitOf(call: Call): number {
  const { retry } = call.settings
  const repeatable = !call.write || call.key?.protects || retry.refusedStatuses.length > 0
  return repeatable && retry.on && retry.maxAttempts > 1 && !call.standsDown ? retry.maxReplayBytes : 0
}
