// What follows a failed attempt. The checks run in a fixed order: classification, safety, time, then the gates.

import { MAX_TIMER_MS } from '../base/clock.js'
import type { StopReason } from '../contracts/events.js'
import type { AttemptView, PlannedRetry } from '../contracts/views.js'
import type { AttemptResult } from '../rules/attempt-result.js'
import { backoffDelay, hintedDelay } from '../rules/backoff.js'
import { answerProvesUnapplied } from '../rules/write-safety.js'
import type { CallFacts } from './call-facts.js'
import { lastRetryOf } from './call-limits.js'
import { canMoveOn } from './destination.js'
import type { Wire } from './wire.js'

export function decideRetry(call: CallFacts, failure: AttemptResult, now: number): PlannedRetry | StopReason {
  const { shared, plan } = call
  if (failure.kind === 'permanent') return failure.serverSaysRetry === false ? 'server-declined' : 'permanent'
  const obstacle = plan.settings.observeOnly ? 'disabled' : whyNoRetry(call, failure.applied === 'no')
  if (obstacle) return obstacle

  const movesOn = canMoveOn(call, now)
  const hintMs = movesOn ? 0 : Math.max(failure.hintMs ?? 0, call.hintedUntil - now)
  const latestAt = lastRetryOf(call)
  const leftMs = Math.min(latestAt - now, MAX_TIMER_MS)
  if (hintMs && hintMs >= leftMs) return 'hint-too-long'
  const { backoff } = plan.settings
  const delayMs = hintMs
    ? hintedDelay(backoff, hintMs, call.retries, leftMs, shared.random)
    : backoffDelay(backoff, failure.kind === 'throttle', call.retries, call.lastDelayMs, shared.random)
  if (delayMs >= leftMs) return outOfTime(call, latestAt)

  // The last gate is asked first: if it would refuse, the earlier ones need never hear of this retry.
  for (const gate of plan.gates.retry.toReversed()) {
    const refusal = gate.wouldRefuse?.(call, failure, now + delayMs)
    if (refusal) return refusal
  }
  return shared.memory.isFull ? 'overflow' : { after: failure, delayMs, movesOn, latestAt }
}

/** What rules out another attempt, whatever its timing. `unapplied`: the last one provably had no effect. */
export function whyNoRetry(call: CallFacts, unapplied: boolean): StopReason | undefined {
  const { client } = call
  const { retry } = call.plan.settings
  if (call.outerLayerRetries) return 'outer-layer'
  if (client.retryBlockedBy || !retry.on || !call.shared.allowsRetriesOf(call.id)) return 'disabled'
  if (!unapplied && !call.safeWithoutKey && !call.key?.protects) return 'unsafe'
  if (call.attemptsLeft <= 0) return 'attempts'
  return call.replayable ? undefined : 'unreplayable'
}

/**
 * Whether a feature has mended the reason why this attempt was rejected, and it is safe to send again. Features hear of
 * a rejection even if it is not, so that the next call is spared it. They hear of none from another origin.
 */
export function decideResend(
  call: CallFacts,
  attempt: AttemptView & { wire: Wire },
  failure: AttemptResult,
  now: number,
): boolean {
  const { wire } = attempt
  if (wire.leftOrigin || !call.plan.recover.some((recover) => recover(attempt, failure, now))) return false
  const harmless = call.safeWithoutKey || call.key?.protects || answerProvesUnapplied(wire, true)
  return call.resends === 0 && harmless && call.replayable
}

export function outOfTime(call: CallFacts, latestAt: number): StopReason {
  return latestAt === call.deadlineAt ? 'deadline' : 'elapsed'
}

/** Whether an attempt that was cut now, with this result, would be retried. */
export function couldRetryNow(call: CallFacts, failure: AttemptResult, now: number): boolean {
  if (failure.kind === 'permanent' || whyNoRetry(call, false)) return false
  if (now + (failure.hintMs ?? 0) >= lastRetryOf(call)) return false
  return call.plan.gates.retry.every((gate) => gate.hasRoomForRetry?.(call, failure, now) ?? true)
}

/** How much of a one-shot body is worth recording. A write that is not retried once sent needs none of it kept. */
export function recordLimitOf(call: CallFacts): number {
  const { retry } = call.plan.settings
  const { classify, classifySuccess, recover } = call.plan
  // A classifier may read the body, and then say that the write is safe.
  if (classify.length + classifySuccess.length + recover.length > 0) return retry.maxReplayBytes
  const repeatable = !call.isWrite || call.key?.protects || retry.refusedStatuses.length > 0
  return repeatable && retry.on && retry.maxAttempts > 1 && !call.outerLayerRetries ? retry.maxReplayBytes : 0
}
