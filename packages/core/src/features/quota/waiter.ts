/** A `probe` and a `ramp` both go free. A probe that succeeds earns as if it had paid, which gets the queue moving. */
export type Payment = 'paid' | 'probe' | 'ramp'

export interface QuotaWaiter {
  readonly cost: number
  readonly latestAt: number
  /** What the origin's latency is judged against. */
  readonly attemptLimitMs: number
  /** A retry after a timeout makes a poor probe: it may tie the server up for as long again. */
  readonly followsTimeout: boolean
  /** Set once it is cleared to go. */
  payment: Payment | undefined
  /** Until when it will wait for tokens. Asked again at that time. */
  waitsUntil(shortSince: number, now: number): number
  /** Asks to be queued until `until`. If the policy has no room, it refuses itself and returns false. */
  wait(until: number): boolean
  go(payment: Payment, now: number): void
  refuse(): void
}
