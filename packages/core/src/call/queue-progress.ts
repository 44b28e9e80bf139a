/** Shorter waits are of no interest: no default limit runs out this soon after them. */
const MIN_WAIT_MS = 250
/** Longer than any default limit. */
const MEMORY_MS = 180_000

/**
 * Evidence about a queue that we cannot see, such as the resolver's or an HTTP/2 session's. While attempts that joined
 * it earlier keep leaving it, a later one is waiting its turn. There are only so many of those, so no wait is endless.
 */
export class QueueProgress {
  /** Both times rise from each entry to the next. Departures close together share an entry. */
  private readonly departures: { joinedAt: number; firstLeftAt: number; leftAt: number }[] = []

  left(joinedAt: number, now: number): void {
    if (now - joinedAt < MIN_WAIT_MS) return
    const { departures } = this
    while ((departures.at(-1)?.joinedAt ?? -Infinity) > joinedAt) departures.pop()
    const last = departures.at(-1)
    if (last && now - last.firstLeftAt < MIN_WAIT_MS) last.leftAt = now
    else departures.push({ joinedAt, firstLeftAt: now, leftAt: now })
    while (now - (departures[0]?.leftAt ?? now) > MEMORY_MS) departures.shift()
  }

  /** When an attempt that had joined by `joinedAt` last left. */
  movedAt(joinedAt: number): number {
    return this.departures.findLast((each) => each.joinedAt <= joinedAt)?.leftAt ?? -Infinity
  }
}
