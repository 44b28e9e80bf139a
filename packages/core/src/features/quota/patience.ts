// How long one call is willing to wait for its origin. A quiet client never runs out of tokens, so without this it would
// spend all its attempts in the first 150 ms of a blip.

import type { Settings } from '../../config/settings.js'
import type { CallView } from '../../contracts/views.js'
import type { AttemptResult } from '../../rules/attempt-result.js'
import type { Health } from './health.js'

const DEFAULT_WAIT_MS = 3_000
/** How often a waiter that has outstayed its patience looks again, and how fresh a sign of life must be. */
export const RECHECK_MS = 500
/** A 500 is often one bad URL, which must fail fast. This many failed second attempts in a row say that it is not. */
const FAILURES_TO_HOLD_A_500 = 3

export class Patience {
  /** When the attempt that failed last was sent. */
  lastSentAt = 0
  private readonly maxWaitMs: number
  private firstFailedAt: number | undefined
  private transientFailures = 0
  private waitedMs = 0

  constructor(
    private readonly call: CallView,
    private readonly settings: Settings,
    private readonly health: Health,
  ) {
    this.maxWaitMs = settings.quota.maxWaitMs ?? DEFAULT_WAIT_MS
  }

  failed(sentAt: number, { kind }: AttemptResult, now: number): void {
    this.firstFailedAt ??= now
    this.lastSentAt = Math.max(this.lastSentAt, sentAt)
    if (kind === 'transient') this.transientFailures++
  }

  /** A retry that follows no failed attempt resumes a body, whose attempt had already counted as a success. */
  countBrokenBody(failure: AttemptResult, now: number): void {
    if (this.firstFailedAt === undefined) this.failed(this.lastSentAt, failure, now)
  }

  waited(ms: number): void {
    this.waitedMs += ms
  }

  /** Until when the call's last attempt is kept back, rather than spent on an origin that shows no sign of life. */
  holdUntil(failure: AttemptResult, random: () => number, now: number): number {
    const { call, settings, health, maxWaitMs } = this
    const isLast = call.attemptsLeft === 1
    if (!isLast || this.transientFailures < 2 || settings.backoffIsSet || failure.hintMs) return now
    if (failure.kind !== 'transient' || health.hasSucceededSince(this.lastSentAt)) return now
    if (failure.status === 500 && health.failedSecondAttempts < FAILURES_TO_HOLD_A_500) return now
    // Many quiet processes hold at once. Half the time limit keeps their backlog within what a restarted server can clear.
    const holdMs = (0.8 + 0.2 * random()) * Math.min(maxWaitMs, call.attemptLimitMs / 2)
    return Math.min((this.firstFailedAt ?? now) + holdMs, health.troubleSince + 2 * maxWaitMs)
  }

  /** Whether a retry that could not pay now would wait at all. */
  wouldWait({ kind, timedOut }: AttemptResult, shortSince: number, now: number): boolean {
    const endsAt = this.endsAt(shortSince, now)
    return endsAt > now || this.outstays(endsAt, kind === 'transient' && timedOut, now)
  }

  /** When it stops waiting for tokens, if it began at `now`. Late in a long shortage that is at once. */
  endsAt(shortSince: number, now: number): number {
    return Math.min(now + this.maxWaitMs - this.waitedMs, shortSince + 2 * this.maxWaitMs)
  }

  /** Whether it waits on although its patience ended at `endedAt`, because the origin seems to be coming back. */
  outstays(endedAt: number, followsTimeout: boolean, now: number): boolean {
    const { call, settings, health, maxWaitMs } = this
    // One that the user set is a hard bound.
    if (settings.quota.maxWaitMs !== undefined) return false
    const limitMs = call.attemptLimitMs
    const sinceSuccess = now - health.succeededAt
    if (health.isWell(limitMs) && sinceSuccess <= maxWaitMs && (health.inFlight > 0 || sinceSuccess <= RECHECK_MS))
      return true
    // The failures have stopped, and the first answer of a slow origin may be on its way.
    const hopeful = health.inFlight > 0 && now - health.failedAt >= RECHECK_MS && !health.isSlow(limitMs)
    return hopeful && !followsTimeout && now < endedAt + maxWaitMs
  }
}
