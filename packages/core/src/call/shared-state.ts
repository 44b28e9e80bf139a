import type { Clock } from '../base/clock.js'
import type { Memory } from '../contracts/client.js'
import type { Waiter } from '../contracts/gate.js'
import { checkedRandom } from './checked-random.js'
import { QueueProgress } from './queue-progress.js'

/** The first attempts of a batch hold no response, so far more of those can wait. */
const MAX_QUEUED = { batch: 100_000, other: 5_000 }

export type QueueKind = 'batch' | 'other'
const MAX_RETAINED_BYTES = 64 * 1024 * 1024

class RetainedBytes implements Memory {
  bytes = 0

  get isFull(): boolean {
    return this.bytes > MAX_RETAINED_BYTES
  }

  add(bytes: number): void {
    this.bytes += bytes
  }
}

/** What all the calls of one policy have in common, whatever their origin and whichever features are on. */
export class SharedState {
  retriesEnabled = true
  /** How many tracers want to know, through the async context, which attempt a request belongs to. */
  tracers = 0
  lastCallId = 0
  /** Attempts in backoff or in a gate's queue. */
  readonly waiting: Set<Waiter> = new Set()
  /** How many of those are in a queue. */
  readonly queued: Record<QueueKind, number> = { batch: 0, other: 0 }
  readonly memory: RetainedBytes = new RetainedBytes()
  /** All origins share the resolver's queue, and may share an agent's. */
  connections: QueueProgress = new QueueProgress()
  readonly random: () => number
  private lastCallBeforeReset = 0

  constructor(
    public clock: Clock,
    random: (() => number) | undefined,
  ) {
    const own = (): number => this.clock.random()
    this.random = random ? checkedRandom(random, own) : own
  }

  hasRoomToQueue(kind: QueueKind): boolean {
    return this.queued[kind] < MAX_QUEUED[kind]
  }

  /** A retry of a call from before the last reset would reach into the next test. */
  allowsRetriesOf(callId: number): boolean {
    return this.retriesEnabled && callId > this.lastCallBeforeReset
  }

  setRetriesEnabled(enabled: boolean): void {
    this.retriesEnabled = enabled
    if (enabled) return
    for (const waiter of Array.from(this.waiting)) if (waiter.retry) waiter.refuse('disabled')
  }

  reset(): void {
    this.setRetriesEnabled(false)
    // Newest first, so that none takes the place of one ahead. A copy, since a listener may start another call.
    for (const waiter of [...this.waiting].reverse()) waiter.refuse('rate-limited')
    this.connections = new QueueProgress()
    this.lastCallBeforeReset = this.lastCallId
    this.retriesEnabled = true
  }
}
