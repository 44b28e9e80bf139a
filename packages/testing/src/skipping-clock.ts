// Time jumps to the next wait instead of firing it early, so that every rule that reads the time (the elapsed limit,
// the quota's refill, a pacer's rate) decides as it would have after really waiting.

import { type Clock, SystemClock, type Timer } from '@forbear/core/internal'
import * as real from './real-time.js'

/** Work that has not finished after this much real time is taken to hang, and no longer holds up a jump. */
const PATIENCE_MS = 500

/** Real time, except that it jumps over waits. Work in flight does not feel the jump. */
export class SkippingClock extends SystemClock {
  /** Work whose result a waiting call may depend on, as a success refills the quota, and when it really began. */
  private readonly work = new Map<string | Timer, number>()
  private heldSince: number | undefined
  private looking = false
  private patience: ReturnType<typeof real.setTimeout> | undefined
  /** Set once its test is over: how far it is ahead of real time. */
  private retiredAhead: number | undefined
  private alarm: ReturnType<typeof real.setTimeout> | undefined

  constructor(private readonly original: Clock) {
    super()
    this.skipped = original.now() - this.now()
  }

  override now(): number {
    return this.retiredAhead === undefined ? super.now() : real.now() + this.retiredAhead
  }

  /** Calls that are still in flight keep their limits, on real timers, out of reach of the next test's fake ones. */
  retire(): void {
    this.retiredAhead = this.now() - real.now()
    this.disarm()
    this.changed()
  }

  override random(): number {
    return this.original.random()
  }

  holdFor(work: string | Timer): void {
    this.work.set(work, real.now())
  }

  release(work: string | Timer): void {
    if (this.work.delete(work)) this.lookSoon()
  }

  override move(timer: Timer, at: number): void {
    // An attempt's timer runs on through its body, which no other call waits for. Any other limit marks work.
    if (timer.purpose === 'limit' && !timer.owner.postpone) {
      if (at === Infinity) this.release(timer)
      else if (timer.slot < 0) this.holdFor(timer)
    }
    super.move(timer, at)
  }

  protected override changed(): void {
    if (this.retiredAhead === undefined) {
      super.changed()
      return this.lookSoon()
    }
    const next = this.timers[0]
    real.clearTimeout(this.alarm)
    if (next) this.alarm = real.setTimeout(() => this.fireDue(), Math.max(0, next.at - this.now()))
  }

  /** A turn of the event loop later, when whatever else is about to start has started. */
  private lookSoon(): void {
    if (this.looking) return
    this.looking = true
    real.setImmediate(() => {
      this.looking = false
      this.look()
    })
  }

  private look(): void {
    real.clearTimeout(this.patience)
    const at = this.timers.reduce((at, timer) => (timer.purpose === 'wait' ? Math.min(at, timer.at) : at), Infinity)
    const holdMs = at === Infinity ? 0 : this.holdMs()
    if (holdMs > 0) {
      this.patience = real.setTimeout(() => this.look(), holdMs)
      return
    }
    this.heldSince = undefined
    if (at < Infinity) this.jump(Math.max(0, at - this.now()))
  }

  /** Counted from the newest work, but bounded in all, or steady traffic would hold a jump for ever. */
  private holdMs(): number {
    const now = real.now()
    let newest = -Infinity
    for (const since of this.work.values()) newest = Math.max(newest, since)
    return Math.min(newest, (this.heldSince ??= now)) + PATIENCE_MS - now
  }

  private jump(ms: number): void {
    const limits = this.timers.filter(({ purpose }) => purpose === 'limit')
    for (const timer of limits) {
      super.move(timer, timer.at + ms)
      timer.owner.postpone?.(ms)
    }
    this.skipped += ms
    this.fireDue()
  }
}
