import type { StopReason } from '../contracts/events.js'

/** An attempt that is not yet allowed out. It keeps its own timer, so a gate never has to expire anyone. */
export interface Waiter {
  /** The last moment at which going out is of any use. */
  readonly latestAt: number
  /** Passes this gate. */
  go(): void
  refuse(reason: StopReason): void
  /** Asks to be queued until `until`. If the policy has no room, it refuses itself and returns false. */
  wait(until: number): boolean
}

/** A control that can make an attempt wait. It answers each waiter with one `go` or one `refuse`, unless it leaves. */
export interface Gate<Entrant extends Waiter> {
  enter(waiter: Entrant, now: number): void
  leave(waiter: Entrant, gaveUp: boolean): void
}

/** The oldest entry. A `Set` serves as a queue that anyone can leave in constant time. */
export function firstOf<Item>(queue: ReadonlySet<Item>): Item | undefined {
  return queue.values().next().value
}
