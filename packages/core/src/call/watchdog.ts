import { Timer, type TimerOwner } from '../base/clock.js'
import { expiryOf, type TimedAttempt } from './attempt-limits.js'
import type { Wire } from './wire.js'

/** How long a held response may keep a connection from attempts that are waiting for one. */
const MAX_BLOCKING_MS = 1_000

export interface WatchedAttempt extends TimedAttempt {
  readonly wire: Wire
  onTimeout(now: number): void
  /** Its held response keeps a connection that other calls need. */
  onBlocksPool(): void
  /** A test's clock has jumped, and work in flight is not to feel it. */
  onTimeSkipped(ms: number): void
}

/** An attempt's one timer. It watches the time limits, or the pool while the attempt's response is held. */
export class Watchdog implements TimerOwner {
  private readonly timer: Timer

  constructor(private readonly attempt: WatchedAttempt) {
    this.timer = new Timer(attempt.call.clock, this, 'limit')
  }

  /** A limit that moved later is left to be found when the timer fires, which on success it never does. */
  watchLimits(): void {
    const { attempt } = this
    if (attempt.state !== 'live' && attempt.state !== 'delivered') return
    if (attempt.call.plan.settings.observeOnly) return
    const at = expiryOf(attempt, attempt.wire.progressAt)
    if (at < this.timer.at) this.timer.set(at)
  }

  /** A held response whose body is too large or too slow to buffer keeps its connection, which others may need. */
  watchPool(now: number): void {
    const { wire, state } = this.attempt
    if (wire.holdsConnection && state === 'held') this.timer.set(now + MAX_BLOCKING_MS / 4)
  }

  stop(): void {
    this.timer.clear()
  }

  onTimer(now: number): void {
    const { attempt } = this
    if (attempt.state === 'held') {
      const blocks = attempt.wire.holdsConnection && attempt.wire.pool.stuckForMs(now) >= MAX_BLOCKING_MS
      return blocks ? attempt.onBlocksPool() : this.watchPool(now)
    }
    if (expiryOf(attempt, now) <= now) attempt.wire.allowForDelays(now)
    const at = expiryOf(attempt, now)
    if (at > now) this.timer.set(at)
    else attempt.onTimeout(now)
  }

  postpone(ms: number): void {
    if (this.attempt.state !== 'held') this.attempt.onTimeSkipped(ms)
  }
}
