// The time that a call has: in all, for its retries, and for each attempt or hook.

import { systemClock } from '../base/system-clock.js'
import type { CallFacts, CallSetup } from './call-facts.js'

const ATTEMPT_MS = 10_000
/** A write gets longer, since cutting it only makes its outcome unknown. */
const WRITE_ATTEMPT_MS = 120_000
const ELAPSED_MS = 30_000

export function deadlineOf({ plan, ambient }: CallSetup, now: number): number {
  const inheritedMs =
    ambient?.deadlineAt === undefined ? Infinity : ambient.deadlineAt - (ambient.deadlineClock ?? systemClock).now()
  const servingMs =
    ambient?.serving?.deadlineAt === undefined ? Infinity : ambient.serving.deadlineAt - systemClock.now()
  return now + Math.min(plan.settings.timeout.totalMs ?? Infinity, inheritedMs, servingMs)
}

/** Whether the deadline comes from the code around the call, rather than from `timeout.totalMs`. */
export function inheritsDeadline({ deadlineAt, startedAt, plan }: CallFacts): boolean {
  return deadlineAt < startedAt + (plan.settings.timeout.totalMs ?? Infinity)
}

export function lastStartOf({ deadlineAt, firstAttemptAt, client }: CallFacts): number {
  return Math.min(deadlineAt, firstAttemptAt + (client.limits?.budgetMs ?? Infinity))
}

/** The last moment at which a retry may start. The default `maxElapsedMs` leaves room for one after any time limit. */
export function lastRetryOf(call: CallFacts): number {
  const { timeout, retry } = call.plan.settings
  const ownMs = timeout.attemptMs ?? call.client.limits?.attemptMs ?? 0
  const longestMs = Math.max(ownMs < Infinity ? ownMs : 0, call.slowestTimeoutMs)
  return Math.min(call.firstAttemptAt + (retry.maxElapsedMs ?? Math.max(ELAPSED_MS, 3 * longestMs)), call.lastStartAt)
}

export function attemptLimitOf(call: CallFacts): number {
  const clientMs = call.client.limits?.attemptMs
  return Math.min(call.plan.settings.timeout.attemptMs ?? defaultAttemptMs(call), clientMs ?? Infinity)
}

export function defaultAttemptMs(call: CallFacts): number {
  if (call.outerLayerRetries || call.client.limits?.attemptMs !== undefined) return Infinity
  return call.isWrite ? WRITE_ATTEMPT_MS : ATTEMPT_MS
}

/** How long a hook of the policy's may take. The client's own limit is for its request, so it can only allow more. */
export function hookLimitOf(call: CallFacts): number {
  const { attemptMs: clientMs = 0, budgetMs = Infinity } = call.client.limits ?? {}
  const defaultMs = call.outerLayerRetries ? Infinity : Math.max(clientMs, call.isWrite ? WRITE_ATTEMPT_MS : ATTEMPT_MS)
  return Math.min(call.plan.settings.timeout.attemptMs ?? defaultMs, budgetMs)
}
