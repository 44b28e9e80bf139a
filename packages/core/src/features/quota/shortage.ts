/** A shortage outlasts its last refusal by this much, or a lasting 50% failure rate would keep reopening the queue. */
const CALM_MS = 5_000

/** A spell in which a quota cannot pay for every retry at once. Patience runs out early in a long one. */
export class Shortage {
  /** `undefined` if there is none. */
  since: number | undefined
  refusedAt: number = -Infinity

  constructor(
    private readonly hasRefilled: (now: number) => boolean,
    private readonly onChange: (active: boolean) => void,
  ) {}

  /** Returns when it began, which may be earlier. */
  begin(now: number): number {
    if (this.since === undefined) {
      this.since = now
      this.onChange(true)
    }
    return this.since
  }

  endIfCalm(now: number): void {
    if (this.since === undefined || now - this.refusedAt < CALM_MS || !this.hasRefilled(now)) return
    this.since = undefined
    this.onChange(false)
  }
}
