// With `observeOnly` no timer runs. Each time that an attempt moves, this looks at whether a limit had run out by then.

import type { TimeoutPhase } from '../base/errors.js'
import type { Would } from '../contracts/events.js'
import { type AttemptResult, TIMED_OUT } from '../rules/attempt-result.js'
import { expiryOf } from './attempt-limits.js'
import { lastRetryOf } from './call-limits.js'
import { whyNoRetry } from './retry-decision.js'
import { attemptTimeoutError } from './errors.js'
import type { WatchedAttempt } from './watchdog.js'

/** What forbear would have done to the one attempt of a call that it only watches. */
export class Observation {
  private timeout: TimeoutPhase | undefined
  /** Whether a retry would have followed that timeout, or else the attempt's own failure. */
  private retry = false

  constructor(private readonly attempt: WatchedAttempt) {}

  get would(): Would {
    return { retry: this.retry, timeout: this.timeout }
  }

  checkLimits(now: number): void {
    const { attempt } = this
    if (this.timeout || expiryOf(attempt, now) > now) return
    const cutAt = expiryOf(attempt, attempt.wire.progressAt)
    this.timeout = cutAt === attempt.call.deadlineAt ? 'total' : attemptTimeoutError(attempt, now).phase
    if (this.timeout === 'total' || attempt.state === 'delivered') return
    this.retry = this.wouldRetry({ ...TIMED_OUT, applied: attempt.wire.sent ? 'maybe' : 'no' })
  }

  onResult(result: AttemptResult, now: number): void {
    this.checkLimits(now)
    if (this.timeout || now + (result.hintMs ?? 0) >= lastRetryOf(this.attempt.call)) return
    this.retry = (result.kind === 'transient' || result.kind === 'throttle') && this.wouldRetry(result)
  }

  private wouldRetry({ applied }: AttemptResult): boolean {
    const { call } = this.attempt
    const { on, generate } = call.plan.settings.idempotencyKey
    const wouldHaveKey = on && generate !== false && call.key !== undefined
    return whyNoRetry(call, applied === 'no' || wouldHaveKey) === undefined
  }
}
