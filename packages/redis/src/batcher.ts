import { withoutContext } from '@forbear/core/internal'

/** How often a busy bucket meets the store. Much past 100 ms, tokens reach the fleet's waiters too late in a blip. */
export const SYNC_INTERVAL_MS = 80
/** More at once would hold up the event loop, and the commands that retries are waiting on. */
const BATCH_SIZE = 200
/** Past this a bucket keeps its news until it is next used, so that ever new origins cannot pile up here. */
const MAX_BACKLOG = 10_000

interface Syncable {
  sync(): void
}

/** Gives buckets with news their turn at the store. It has one timer, which never holds the process open. */
export class Batcher {
  private readonly backlog = new Set<Syncable>()
  private running = false

  /** How many batches it would take to clear the backlog. */
  get batches(): number {
    return Math.ceil(this.backlog.size / BATCH_SIZE)
  }

  add(bucket: Syncable): void {
    if (this.backlog.size < MAX_BACKLOG) this.backlog.add(bucket)
    if (this.running) return
    this.running = true
    // The first news after a lull goes at once: a process that makes one call may not live to see a timer.
    // Under steady traffic the timers never stop, and would keep that call's context for good.
    withoutContext(() => queueMicrotask(() => this.tick()))
  }

  sendBatch(): void {
    let room = BATCH_SIZE
    for (const bucket of this.backlog) {
      if (room-- === 0) break
      this.backlog.delete(bucket)
      bucket.sync()
    }
  }

  private tick(): void {
    this.running = this.backlog.size > 0
    if (!this.running) return
    setTimeout(() => this.tick(), SYNC_INTERVAL_MS).unref()
    this.sendBatch()
  }
}
