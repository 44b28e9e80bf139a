import { type Clock, Timer } from '../../base/clock.js'
import type { OriginView } from '../../contracts/views.js'
import type { Limit } from './limit.js'

const STALLED_MS = 10_000

/**
 * Notices a line that waits for slots which only unread responses hold. If their callers are among those waiting, it
 * will never move. A download that is making progress is no stall, however long it takes.
 */
export class StallWatch {
  private readonly timer: Timer
  private full: { readonly limit: Limit; readonly origin: OriginView } | undefined

  constructor(
    private readonly clock: Clock,
    private readonly onStall: (origin: OriginView) => void,
  ) {
    this.timer = new Timer(clock, this, 'limit')
  }

  /** The line has just been turned away by this limit. */
  watch(limit: Limit, origin: OriginView): void {
    this.full = { limit, origin }
    this.timer.set(limit.isHeldByBodies ? this.clock.now() + STALLED_MS : Infinity)
  }

  stop(): void {
    this.full = undefined
    this.timer.clear()
  }

  onTimer(now: number): void {
    if (!this.full?.limit.isHeldByBodies) return
    const { origin } = this.full
    if (now < origin.activeAt + STALLED_MS) this.timer.set(origin.activeAt + STALLED_MS)
    else this.onStall(origin)
  }
}
