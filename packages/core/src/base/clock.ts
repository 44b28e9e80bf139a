import type { Clock as PublicClock } from './public-clock.js'

/** The longest delay that a native timer can hold. */
export const MAX_TIMER_MS: number = 2 ** 31 - 1

export interface TimerOwner {
  onTimer(now: number): void
  /** Moves the times that it keeps, when a test's clock jumps over a wait that its work in flight is not to feel. */
  postpone?(ms: number): void
}

/** One entry in a clock's timer list. It is reused, so moving a deadline allocates nothing. */
export class Timer {
  at: number = Infinity
  /** Its place in the heap, or -1 when it is not set. */
  slot = -1
  /** Breaks ties, so that timers due together fire in the order they were set. */
  order = 0

  constructor(
    private readonly clock: Clock,
    readonly owner: TimerOwner,
    /** A `limit` bounds work in flight. A `wait` only passes time, so a test clock may skip it. */
    readonly purpose: 'limit' | 'wait',
  ) {}

  /** `Infinity` clears it. */
  set(at: number): void {
    this.clock.move(this, at)
  }

  clear(): void {
    this.clock.move(this, Infinity)
  }
}

/**
 * Time, timers and randomness: the engine gets them nowhere else, so tests and the simulator run it in virtual time.
 * All of a clock's timers sit in one binary heap, which is far cheaper than a native timer for each call.
 */
export abstract class Clock implements PublicClock {
  readonly kind = 'forbear.clock' as const
  protected readonly timers: Timer[] = []
  private setCount = 0

  /** Milliseconds that never run backwards. */
  abstract now(): number

  /** Milliseconds since the epoch. */
  date(): number {
    return Date.now()
  }

  random(): number {
    return Math.random()
  }

  /** For how long after `since` the process could not run, because its event loop was blocked. */
  stalledMsSince(_since: number): number {
    return 0
  }

  /** Called after the timer list has changed. */
  protected abstract changed(): void

  move(timer: Timer, at: number): void {
    if (at === timer.at) return
    const { timers } = this
    timer.at = at
    if (at === Infinity) {
      const last = timers.pop() as Timer
      if (last !== timer) this.place(last, timer.slot)
      timer.slot = -1
    } else {
      timer.order = this.setCount++
      this.place(timer, timer.slot < 0 ? timers.push(timer) - 1 : timer.slot)
    }
    this.changed()
  }

  /** Fires the earliest timer if it is due by `now`. */
  protected fireNext(now: number): boolean {
    const timer = this.timers[0]
    if (timer === undefined || timer.at > now) return false
    timer.clear()
    timer.owner.onTimer(now)
    return true
  }

  /** Sifts `timer` up or down from `slot` to where it belongs. */
  private place(timer: Timer, slot: number): void {
    const { timers } = this
    let target = slot
    while (target > 0 && precedes(timer, timers[(target - 1) >> 1] as Timer))
      target = this.fill(target, (target - 1) >> 1)
    for (let child = 2 * target + 1; target >= slot && child < timers.length; child = 2 * target + 1) {
      if (child + 1 < timers.length && precedes(timers[child + 1] as Timer, timers[child] as Timer)) child++
      if (!precedes(timers[child] as Timer, timer)) break
      target = this.fill(target, child)
    }
    timers[target] = timer
    timer.slot = target
  }

  /** Moves a timer into an empty slot, and returns the one that it has left. */
  private fill(empty: number, from: number): number {
    const timer = (this.timers[empty] = this.timers[from] as Timer)
    timer.slot = empty
    return from
  }
}

function precedes(a: Timer, b: Timer): boolean {
  return a.at < b.at || (a.at === b.at && a.order < b.order)
}
