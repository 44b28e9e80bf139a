// A shared pause after a throttle is not enough, because everyone stampedes when it ends. So the gate reopens at a
// rate, cuts that rate whenever an attempt that it released is throttled again, and raises it with each success.

import type { AttemptResult } from '../../rules/attempt-result.js'
import type { PacerSnapshot } from '../../contracts/snapshot.js'
import { type Clock, Timer } from '../../base/clock.js'
import { Queue } from '../../base/queue.js'
import { Arrivals } from './arrivals.js'

const DEFAULT_PAUSE_MS = 500
const MIN_RATE = 0.5
const CUT = 0.7
const GROWTH = 0.1
/** Until the limiter has met the server's limit once, it only has a guess, and looks for the limit faster. */
const FIRST_GROWTH = 0.5
const LATE_MS = 5
const IDLE_MS = 10_000
/** First attempts are paced once this many of the last `RECENT` answers were throttles. */
const ENGAGE_AT = 10
const RECENT = 20

export interface PacerWaiter {
  readonly goesAhead: boolean
  readonly latestAt: number
  /** It is in no hurry, so it also allows for the time that earlier attempts took to arrive. */
  readonly isPatient: boolean
  /** `epoch` is to come back through `observeReleased`. */
  go(epoch: number, arrival: ReturnType<Arrivals['add']> | undefined): void
  refuse(): void
  /** Asks to be queued. If the policy has no room, it refuses itself and returns false. */
  wait(): boolean
}

export interface PacerHost {
  readonly clock: Clock
  readonly random: () => number
}

/** Paces one origin's attempts after it has throttled them, or always if its limit is known. */
export class Pacer {
  private line: { ahead: Queue<PacerWaiter>; firsts: Queue<PacerWaiter>; timer: Timer } | undefined
  private arrivals: Arrivals | undefined
  private rate: number
  private nextAt = -Infinity
  private busyAt = 0
  /** Each pause starts an epoch. `epochs` counts those since the gate was last at rest. */
  private epoch = 0
  private epochs = 0
  private epochAt = 0
  private epochSuccesses = 0
  /** One bit for each recent answer, set for a throttle. */
  private recent = 0
  private recentThrottles = 0
  private engaged = false
  private secondAt = 0
  private thisSecond = 0
  private lastSecond = 0

  constructor(
    private readonly host: PacerHost,
    /** The known limit in attempts a second, or `Infinity`. */
    readonly limit: number,
    private readonly onPause: (pauseMs: number, perSecond: number) => void,
  ) {
    this.rate = limit
  }

  /** Whether an attempt has to pass the gate. `limited`: its settings let first attempts be delayed too. */
  holds(followsThrottle: boolean, limited: boolean, now: number): boolean {
    this.restIfIdle(now)
    return this.limit < Infinity || (this.epochs > 0 && (followsThrottle || (limited && this.engaged)))
  }

  /** Learns from any attempt's result. */
  observe({ health, hintMs }: AttemptResult, capMs: number, now: number): void {
    if (health === 'unknown') return
    const throttled = health === 'throttled'
    if (throttled) this.restIfIdle(now)
    this.recentThrottles += Number(throttled) - ((this.recent >> (RECENT - 1)) & 1)
    this.recent = (this.recent << 1) | Number(throttled)
    if (health === 'ok') this.succeeded(now)
    if (!throttled) return
    this.busyAt = now
    if (this.recentThrottles >= ENGAGE_AT) this.engaged = true
    if (this.epochs === 0) this.pause(hintMs, capMs, now)
  }

  /** Then learns more, if the gate had released that attempt. Only one from the current epoch tests the current rate. */
  observeReleased({ health, hintMs }: AttemptResult, epoch: number, capMs: number, now: number): void {
    if (health === 'ok' && this.length > 0) this.rate = Math.min(this.limit, this.rate + this.growth)
    if (health === 'throttled' && epoch === this.epoch) this.pause(hintMs, capMs, now)
  }

  enter(waiter: PacerWaiter, now: number): void {
    const line = (this.line ??= {
      ahead: new Queue(),
      firsts: new Queue(),
      timer: new Timer(this.host.clock, this, 'wait'),
    })
    if (waiter.isPatient && this.limit < Infinity) this.arrivals ??= new Arrivals(this.limit)
    if (this.length === 0 && now >= this.opensAt) return this.release(waiter, now)
    const before = waiter.goesAhead ? line.ahead.size : this.length
    if (Math.max(now, this.nextAt) + this.soonestMs(before) >= waiter.latestAt) return waiter.refuse()
    if (!waiter.wait()) return
    ;(waiter.goesAhead ? line.ahead : line.firsts).add(waiter)
    this.schedule()
  }

  leave(waiter: PacerWaiter): void {
    this.line?.ahead.delete(waiter)
    this.line?.firsts.delete(waiter)
    this.schedule()
  }

  onTimer(now: number): void {
    const waiter = this.line && (this.line.ahead.first ?? this.line.firsts.first)
    if (now < this.opensAt) this.schedule()
    else if (waiter) this.release(waiter, now)
  }

  snapshot(now: number): PacerSnapshot | undefined {
    this.restIfIdle(now)
    if (this.rate === Infinity) return undefined
    return { perSecond: this.rate, nextInMs: Math.max(0, this.nextAt - now), waiting: this.length }
  }

  private release(waiter: PacerWaiter, now: number): void {
    // Timers run a little late. Counting from the planned moment keeps that from lowering the rate.
    // Where arrivals are counted, more can be made up for without breaking the limit.
    const { opensAt } = this
    const gapMs = 1000 / this.rate
    const lateMs = this.arrivals ? Math.max(LATE_MS, gapMs / 2) : LATE_MS
    this.nextAt = (now - opensAt < lateMs ? opensAt : now) + gapMs
    this.busyAt = now
    const arrival = this.arrivals?.add(now)
    this.leave(waiter)
    waiter.go(this.epoch, arrival)
  }

  private succeeded(now: number): void {
    this.rollSecond(now)
    this.thisSecond++
    this.epochSuccesses++
  }

  private pause(hintMs: number | undefined, capMs: number, now: number): void {
    this.rollSecond(now)
    const lastSecond = this.thisSecond + this.lastSecond * (1 - (now - this.secondAt) / 1000)
    const sinceEpoch = this.epochSuccesses / Math.max(0.001, (now - this.epochAt) / 1000)
    const learned = this.epochs === 0 ? lastSecond : sinceEpoch
    const floor = this.rate === Infinity ? MIN_RATE : Math.max(MIN_RATE, CUT * this.rate)
    const pauseMs = Math.min(capMs, (hintMs || DEFAULT_PAUSE_MS) * (1 + 0.1 * this.host.random()))
    this.rate = Math.min(this.limit, Math.max(floor, Math.min(this.rate, learned)))
    this.epoch++
    this.epochs++
    this.epochAt = now
    this.epochSuccesses = 0
    // A known limit holds through a pause that is shorter than its gap.
    this.nextAt = Math.max(now + pauseMs, this.limit < Infinity ? this.nextAt : now)
    this.schedule()
    this.onPause(pauseMs, this.rate)
  }

  /** The least time that releasing `count` attempts can take: each of them may succeed and raise the rate. */
  private soonestMs(count: number): number {
    return 1000 * Math.max(count / this.limit, Math.log1p((this.growth * count) / this.rate) / this.growth)
  }

  private rollSecond(now: number): void {
    const age = now - this.secondAt
    if (age < 1000) return
    this.lastSecond = age < 2000 ? this.thisSecond : 0
    this.thisSecond = 0
    this.secondAt = age < 2000 ? this.secondAt + 1000 : now
  }

  private restIfIdle(now: number): void {
    if (this.epochs === 0 || this.length > 0 || now - Math.max(this.busyAt, this.nextAt) < IDLE_MS) return
    this.epochs = 0
    this.engaged = false
    this.rate = this.limit
  }

  private schedule(): void {
    this.line?.timer.set(this.length > 0 ? this.opensAt : Infinity)
  }

  private get opensAt(): number {
    return Math.max(this.nextAt, this.arrivals?.roomAt ?? -Infinity)
  }

  private get growth(): number {
    return this.engaged && this.epochs === 1 ? FIRST_GROWTH : GROWTH
  }

  get length(): number {
    return this.line ? this.line.ahead.size + this.line.firsts.size : 0
  }
}
