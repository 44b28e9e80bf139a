import { Queue } from '../../base/queue.js'
import type { Payment, QuotaWaiter } from './waiter.js'

const MAX_GAP_MS = 10

/** Waiters that are cleared to go. They leave one at a time, so that the backlog does not hit the server at once. */
export class Outflow extends Queue<QuotaWaiter> {
  private releasedAt = -Infinity
  private peakBacklog = 0

  get nextAt(): number {
    return this.size > 0 ? this.releasedAt + Math.min(MAX_GAP_MS, 1000 / this.peakBacklog) : Infinity
  }

  /** A waiter has joined the quota's queue, which makes `length` in all. The gaps shrink to clear that in a second. */
  onBacklog(length: number): void {
    this.peakBacklog = length === 1 ? 1 : Math.max(this.peakBacklog, length)
  }

  releaseIfDue(now: number): void {
    const { first, nextAt } = this
    if (!first || now < nextAt) return
    // Timers are coarser than the gaps of a long queue, so a late release lets the next ones catch up a little.
    this.releasedAt = Math.max(nextAt, now - 2)
    this.delete(first)
    first.go(first.payment as Payment, now)
  }
}
