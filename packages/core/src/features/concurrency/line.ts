import { type Clock, Timer } from '../../base/clock.js'
import { Queue } from '../../base/queue.js'
import type { QueuePlace, Waiter } from '../../contracts/gate.js'
import type { OriginView } from '../../contracts/views.js'
import type { Limit, LimitRules, Sleeper } from './limit.js'
import { StallWatch } from './stall.js'

export interface Entrant {
  readonly waiter: Waiter
  readonly rules: LimitRules
  limitOf(origin: OriginView): Limit
}

/** The attempts that are waiting for a slot, in the order in which their calls began, after any that others wait for. */
export class Line implements Sleeper {
  /** Calls that others are waiting for, such as a request for a credential. */
  private readonly urgent = new Queue<Entrant>()
  private readonly firsts = new Queue<Entrant>()
  /** Their calls all began before any of the firsts'. Newest call first, so that the next one comes off the end. */
  private readonly laters: Entrant[] = []
  /** A waiter that was sent back to an earlier gate gets no more time for coming again. */
  private readonly waitsUntil = new WeakMap<Waiter, number>()
  private readonly timer: Timer
  private readonly stall: StallWatch
  private draining = false

  constructor(
    private readonly clock: Clock,
    onStall: (origin: OriginView) => void,
  ) {
    this.stall = new StallWatch(clock, onStall, () => this.refuseLaters())
    this.timer = new Timer(clock, { onTimer: () => this.wake() }, 'wait')
  }

  get length(): number {
    return this.urgent.size + this.firsts.size + this.laters.length
  }

  enter(entrant: Entrant, latestAt: number, now: number): void {
    const { waiter } = entrant
    if (
      this.length === 0 &&
      waiter.chooseOrigin((origin) => entrant.limitOf(origin).hasRoom(entrant.rules, waiter.call))
    )
      return this.pass(entrant)
    const until = this.waitsUntil.get(waiter) ?? latestAt
    this.waitsUntil.set(waiter, until)
    const refuse = (): void => waiter.refuse('concurrency-limited')
    const leave = (): void => this.leave(entrant)
    const place: QueuePlace = { reason: 'concurrency', takesBatches: true, leave, timeUp: refuse }
    if (!waiter.canWait(place) || until <= now) return refuse()
    if (!waiter.wait(until, place)) return
    if (waiter.call.madeBy.length > 0) this.urgent.add(entrant)
    else if (waiter.purpose === 'first') this.firsts.add(entrant)
    else this.addLater(entrant)
    if (this.next === entrant) this.wake()
  }

  /** An attempt that passes may end at once and free its slot, so this loops rather than nests. */
  wake(): void {
    if (this.draining) return
    this.draining = true
    try {
      for (let entrant = this.next; entrant && this.findsSlot(entrant); entrant = this.next) {
        this.remove(entrant)
        this.pass(entrant)
      }
    } finally {
      this.draining = false
    }
  }

  wakeSoon(): void {
    if (this.length > 0) this.timer.set(Math.min(this.timer.at, this.clock.now()))
  }

  /**
   * A caller who reads a batch in order needs the oldest call first. That one gave up its slot to a newer call, whose
   * body will not be read until it has ended. So it gets the result that it has, unless its wait has an end of its own.
   */
  private refuseLaters(): void {
    for (const { waiter } of this.laters.toReversed()) {
      if (this.waitsUntil.get(waiter) === Infinity) waiter.refuse('concurrency-limited')
    }
  }

  private get next(): Entrant | undefined {
    return this.urgent.first ?? this.laters.at(-1) ?? this.firsts.first
  }

  private findsSlot(entrant: Entrant): boolean {
    return entrant.waiter.chooseOrigin((origin) => {
      const limit = entrant.limitOf(origin)
      if (limit.hasRoom(entrant.rules, entrant.waiter.call)) return true
      limit.wakeWhenFree(this)
      this.stall.watch(limit, origin)
      return false
    })
  }

  private pass(entrant: Entrant): void {
    const { waiter, rules } = entrant
    waiter.pass(entrant.limitOf(waiter.origin).take(waiter.call, rules))
  }

  private addLater(entrant: Entrant): void {
    const { startedAt } = entrant.waiter.call
    const newer = this.laters.findLastIndex(({ waiter }) => waiter.call.startedAt > startedAt)
    this.laters.splice(newer + 1, 0, entrant)
  }

  /** The next one may be able to use a slot that this one could not. */
  private leave(entrant: Entrant): void {
    const wasNext = this.next === entrant
    this.remove(entrant)
    if (wasNext) this.wakeSoon()
  }

  private remove(entrant: Entrant): void {
    const at = this.firsts.delete(entrant) || this.urgent.delete(entrant) ? -1 : this.laters.lastIndexOf(entrant)
    if (at >= 0) this.laters.splice(at, 1)
    if (this.length > 0) return
    this.timer.clear()
    this.stall.stop()
  }
}
