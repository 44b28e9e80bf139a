import type { Permit, QueuePlace, Waiter } from '../../contracts/gate.js'
import type { AttemptResult } from '../../rules/attempt-result.js'
import type { Quota, QuotaWaiter } from './quota.js'

/** One retry's dealings with a quota: its place in the queue, and then the receipt for what it paid. */
export class Ticket implements QuotaWaiter, QueuePlace, Permit {
  private paid = false

  constructor(
    private readonly quota: Quota,
    private readonly waiter: Waiter,
    readonly cost: number,
    readonly maxWaitMs: number,
  ) {}

  get latestAt(): number {
    return this.waiter.latestAt
  }

  get followsTimeout(): boolean {
    const failure = this.waiter.retry?.after
    return failure?.kind === 'transient' && failure.timedOut
  }

  go(free = false): void {
    this.paid = !free
    this.waiter.pass(this)
  }

  refuse(): void {
    this.waiter.refuse('quota')
  }

  wait(until: number): boolean {
    return this.waiter.wait(until, this)
  }

  leave(): void {
    this.quota.leave(this, false)
  }

  timeUp(): void {
    this.quota.leave(this, true)
    this.refuse()
  }

  onUnused(): void {
    if (this.paid) this.quota.giveBack(this.cost)
  }

  onResult({ health }: AttemptResult, now: number): void {
    if (health === 'ok') this.quota.earn(this.cost, now)
  }
}
