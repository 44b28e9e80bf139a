import { type Clock, Timer } from '../../base/clock.js'
import type { OriginView } from '../../contracts/views.js'
import type { Limit } from './limit.js'

const STALLED_MS = 10_000
/** As long as a retry may wait by default anywhere else. */
const DEADLOCKED_MS = 30_000

/**
 * Notices a line that waits for slots which only unread responses hold. If their callers are among those waiting, it
 * will never move. A download that is making progress is no stall, however long it takes.
 */
export class StallWatch {
  private readonly timer: Timer
  private full: { readonly limit: Limit; readonly origin: OriginView; readonly since: number } | undefined

  constructor(
    private readonly clock: Clock,
    private readonly onStall: (origin: OriginView) => void,
    private readonly onDeadlock: () => void,
  ) {
    this.timer = new Timer(clock, this, 'limit')
  }

  /** The line has just been turned away by this limit. */
  watch(limit: Limit, origin: OriginView): void {
    const since = this.clock.now()
    this.full = { limit, origin, since }
    this.timer.set(limit.isHeldByBodies ? since + STALLED_MS : Infinity)
  }

  stop(): void {
    this.full = undefined
    this.timer.clear()
  }

  onTimer(now: number): void {
    if (!this.full?.limit.isHeldByBodies) return
    const { limit, origin, since } = this.full
    const movedAt = Math.max(since, limit.movedAt)
    if (now < movedAt + STALLED_MS) return this.timer.set(movedAt + STALLED_MS)
    if (now >= movedAt + DEADLOCKED_MS) return this.onDeadlock()
    this.timer.set(movedAt + DEADLOCKED_MS)
    this.onStall(origin)
  }
}
