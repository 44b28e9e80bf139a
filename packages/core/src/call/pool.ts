import type { QueueProgress } from './queue-progress.js'

/** What an attempt has of a pool. */
export type Seat = 'none' | 'waiting' | 'connected'

/** What we can tell of the client's connections to one origin. It shows whether a silent attempt is only queued. */
export class Pool {
  /** When bytes last moved, either way. */
  activeAt: number = -Infinity
  /** How many attempts hold a connection. */
  connections = 0
  /** How many are waiting for one. */
  waiting = 0
  /** Of attempts whose connections are hidden, and which may be queued for one. */
  answers: QueueProgress | undefined
  /** Since when no waiting attempt has got a connection. */
  private stuckSince = 0

  move(from: Seat, to: Seat, now: number): void {
    if (to === 'connected' || (to === 'waiting' && this.waiting === 0)) this.stuckSince = now
    this.count(from, -1)
    this.count(to, 1)
  }

  stuckForMs(now: number): number {
    return this.waiting > 0 ? now - this.stuckSince : 0
  }

  private count(seat: Seat, change: number): void {
    if (seat === 'waiting') this.waiting += change
    else if (seat === 'connected') this.connections += change
  }
}
