import { Queue } from '../../base/queue.js'

export interface Held {
  /** When the attempt that it follows was sent. */
  readonly sentAt: number
  release(now: number): void
}

/** Last attempts that are waiting for a sign of life from their origin. Each ends its own hold if none comes. */
export class Holds extends Queue<Held> {
  /**
   * An attempt sent at `sentAt` has succeeded. Holds begin in nearly the order of their `sentAt`, so none is searched
   * for. One that is behind a newer hold leaves with that, since the origin has failed again after this success was sent.
   */
  releaseBefore(sentAt: number, now: number): void {
    for (let held = this.first; held && held.sentAt < sentAt; held = this.first) {
      this.delete(held)
      held.release(now)
    }
  }
}
