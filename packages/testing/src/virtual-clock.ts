import type { Clock as PublicClock } from '@forbear/core'
import { check, Clock, required, Rule, Timer } from '@forbear/core/internal'
import * as real from './real-time.js'

/** Time that passes only when told to. Give it to `createPolicy({ clock })`. */
export interface VirtualClock extends PublicClock {
  /** Milliseconds since the clock was made. */
  now(): number
  /** The next number from its seeded sequence, from 0 up to 1. The policy draws its jitter from the same one. */
  random(): number
  /** Resolves after `ms` of this clock's time. */
  sleep(ms: number): Promise<void>
  /** Moves time on by `ms`, firing timers in order and letting promises settle after each. */
  advance(ms: number): Promise<void>
  /** Moves time on until no timer is left. */
  runAll(): Promise<void>
  /** How many timers are set. */
  readonly pendingTimers: number
}

/** What `createVirtualClock` takes. */
export interface VirtualClockOptions {
  /** The same seed gives the same jitter. Default 1. */
  seed?: number | undefined
  /** The date at which it starts, in epoch milliseconds. Default 0. */
  startDate?: number | undefined
}

const shape = {
  seed: new Rule('a whole number', Number.isSafeInteger),
  startDate: new Rule('milliseconds since the epoch, as from Date.now()', Number.isFinite),
}
const aStep = required(new Rule('milliseconds from 0 up', (ms) => Number.isFinite(ms) && (ms as number) >= 0))
const aSleep = required(new Rule(aStep.allowed, (ms) => ms === Infinity || aStep.accepts(ms)))

/** Makes a clock that stands still until `advance` or `runAll` moves it, and whose randomness is seeded. */
export function createVirtualClock(options: VirtualClockOptions = {}): VirtualClock {
  check(options, shape, '')
  return new SteppedClock(options.seed ?? 1, options.startDate ?? 0)
}

const settlePromises = (): Promise<void> => new Promise((resolve) => real.setImmediate(resolve))

const MAX_STEPS = 1_000_000

export class SteppedClock extends Clock implements VirtualClock {
  private time = 0

  constructor(
    private seed: number,
    private readonly startDate: number,
  ) {
    super()
  }

  get pendingTimers(): number {
    return this.timers.length
  }

  now(): number {
    return this.time
  }

  override date(): number {
    return this.startDate + this.time
  }

  /** A Weyl sequence through an integer mixer, so that neighbouring seeds share nothing. */
  override random(): number {
    let bits = (this.seed = (this.seed + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      check(ms, aSleep, 'sleep(ms)')
      new Timer(this, { onTimer: () => resolve() }, 'wait').set(this.time + ms)
    })
  }

  async advance(ms: number): Promise<void> {
    check(ms, aStep, 'advance(ms)')
    const until = this.time + ms
    do await settlePromises()
    while (this.step(until))
    // Another `advance` may have gone further meanwhile.
    this.time = Math.max(this.time, until)
  }

  async runAll(): Promise<void> {
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      await settlePromises()
      if (!this.step(Infinity)) return
    }
    throw new Error(`runAll() fired ${MAX_STEPS} timers and more keep coming; use advance(ms) for periodic work`)
  }

  /** Fires the next timer if it is due by `until`. */
  step(until: number): boolean {
    const next = this.timers[0]
    if (!next || next.at > until) return false
    this.time = Math.max(this.time, next.at)
    return this.fireNext(this.time)
  }

  protected changed(): void {}
}
