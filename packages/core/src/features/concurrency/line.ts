import { type Clock, Timer } from '../../base/clock.js'
import { Queue } from '../../base/queue.js'
import { warn } from '../../base/warn.js'
import type { Waiter } from '../../contracts/gate.js'
import type { OriginView } from '../../contracts/views.js'
import type { Limit, LimitRules } from './limit.js'

/** A line that has not moved for this long, behind responses that nobody has finished reading, may be a deadlock. */
const STUCK_MS = 10_000

export interface Entrant {
  readonly waiter: Waiter
  readonly rules: LimitRules
  limitOf(origin: OriginView): Limit
}

let hasWarned = false

/** The attempts that are waiting for a slot, in the order in which their calls began. */
export class Line {
  private readonly firsts = new Queue<Entrant>()
  /** Their calls all began before any of the firsts'. Newest call first, so that the next one comes off the end. */
  private readonly laters: Entrant[] = []
  private readonly timer: Timer
  private movedAt = 0
  private draining = false

  constructor(private readonly clock: Clock) {
    this.timer = new Timer(clock, this, 'limit')
  }

  get length(): number {
    return this.firsts.size + this.laters.length
  }

  enter(entrant: Entrant, until: number, now: number): void {
    const { waiter } = entrant
    if (this.length === 0 && this.findsSlot(entrant)) return this.pass(entrant)
    const refuse = (): void => waiter.refuse('concurrency-limited')
    const place = {
      reason: 'concurrency',
      takesBatches: true,
      leave: () => this.leave(entrant),
      timeUp: refuse,
    } as const
    if (!waiter.canWait(place) || until <= now) return refuse()
    if (!waiter.wait(Math.min(until, waiter.retry?.latestAt ?? Infinity), place)) return
    if (this.length === 0) this.timer.set((this.movedAt = now) + STUCK_MS)
    if (waiter.purpose === 'first') this.firsts.add(entrant)
    else
      this.laters.splice(
        this.laters.findLastIndex((other) => other.waiter.call.startedAt > waiter.call.startedAt) + 1,
        0,
        entrant,
      )
    if (this.next === entrant) this.wake()
  }

  /** An attempt that passes may end at once and free its slot, so this loops rather than nests. */
  wake(): void {
    if (this.draining) return
    this.draining = true
    try {
      for (let entrant = this.next; entrant && this.findsSlot(entrant); entrant = this.next) {
        this.remove(entrant)
        this.movedAt = this.clock.now()
        this.pass(entrant)
      }
    } finally {
      this.draining = false
    }
  }

  onTimer(now: number): void {
    const { next } = this
    if (!next || hasWarned) return
    const { inFlight, streaming } = next.limitOf(next.waiter.call.origin)
    if (now < this.movedAt + STUCK_MS) return this.timer.set(this.movedAt + STUCK_MS)
    if (streaming < inFlight) return this.timer.set(now + STUCK_MS)
    hasWarned = true
    const what = `Calls to ${next.waiter.call.request.origin} are waiting for slots that unfinished response bodies hold`
    warn(
      'FORBEAR_CONCURRENCY',
      `${what}. Read or cancel each body before you wait for another call, or raise concurrency.`,
    )
  }

  private get next(): Entrant | undefined {
    return this.laters.at(-1) ?? this.firsts.first
  }

  private findsSlot(entrant: Entrant): boolean {
    return entrant.waiter.chooseOrigin((origin) => {
      const limit = entrant.limitOf(origin)
      if (limit.hasRoom(entrant.rules)) return true
      limit.wakeWhenFree(this)
      return false
    })
  }

  private pass(entrant: Entrant): void {
    const { waiter, rules } = entrant
    waiter.pass(entrant.limitOf(waiter.origin).take(rules))
  }

  /** The next one may be able to use a slot that this one could not. */
  private leave(entrant: Entrant): void {
    const wasNext = this.next === entrant
    this.remove(entrant)
    if (wasNext) this.wake()
  }

  private remove(entrant: Entrant): void {
    const at = this.firsts.delete(entrant) ? -1 : this.laters.lastIndexOf(entrant)
    if (at >= 0) this.laters.splice(at, 1)
    if (this.length === 0) this.timer.clear()
  }
}
