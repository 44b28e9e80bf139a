import { CallHome, inWorkerd } from './call-home.js'
import { processWide } from './slots.js'
import { Clock, MAX_TIMER_MS } from './clock.js'

/** A wake-up this late means that the event loop was blocked. */
const STALL_MS = 100
/** A wake-up this early means that a test has faked timers but not `performance.now`. */
const FAKED_MS = 5
/** While timers are set the native one wakes at least this often, since only a late wake-up shows a stall. */
const PULSE_MS = 1_000
const MAX_STALLS = 128

const realSetTimeout = globalThis.setTimeout

/** Real time, with one native timer behind the whole timer list. */
export class SystemClock extends Clock {
  /** Time that was skipped rather than lived through. */
  protected skipped = 0
  private handle: ReturnType<typeof setTimeout> | undefined
  private generation = 0
  private armedFor = Infinity
  private armedWith = realSetTimeout
  /** The match of `armedWith`: a fake `clearTimeout` may not stop a real timer. */
  private clear = clearTimeout
  private holdsProcess = false
  private firing = false
  private source = performance
  /** The `setTimeout` that came with `source`. It is the cheaper of the two to look up. */
  private sourceCameWith = realSetTimeout
  private readonly stalls: { from: number; to: number }[] = []

  /** @param speed How many times faster than real time it runs, to test long default limits on real sockets. */
  constructor(private readonly speed: number = 1) {
    super()
  }

  now(): number {
    if (this.sourceCameWith !== setTimeout) this.changeSource()
    return this.source.now() * this.speed + this.skipped
  }

  override stalledMsSince(since: number): number {
    return this.stalls.reduce((ms, { from, to }) => ms + Math.max(0, to - Math.max(from, since)), 0)
  }

  pulse(): number {
    this.fireDue()
    return ((this.timers[0]?.at ?? Infinity) - this.now()) / this.speed
  }

  /** Only in workerd does a call, or other work, need one. A test's clock that skips waits has to keep all the timers itself. */
  static homeOn(clock: Clock, work: { onRequestGone(): void }, leaseMs?: number): CallHome | undefined {
    if (!inWorkerd || clock.constructor !== SystemClock) return undefined
    return new CallHome(clock as SystemClock, (clock as SystemClock).speed, () => work.onRequestGone(), leaseMs)
  }

  /** Fake timers bring a `performance` of their own, which starts from 0. Time goes on from where it was. */
  private changeSource(): void {
    this.skipped += (this.source.now() - performance.now()) * this.speed
    this.source = performance
    this.sourceCameWith = setTimeout
  }

  protected changed(): void {
    if (this.firing) return
    const next = this.timers[0]
    if (next === undefined) this.rest()
    // Fake timers may have come or gone since the native timer was armed, and then it would never fire.
    else if (next.at < this.armedFor || this.armedWith !== setTimeout) this.arm(next.at)
    else if (!this.holdsProcess) this.hold(true)
  }

  /** Between calls the native timer is only unreferenced: arming it anew each time would cost more than the call. */
  private rest(): void {
    if (this.armedWith === realSetTimeout && typeof this.handle === 'object') this.hold(false)
    else this.disarm()
  }

  private hold(holds: boolean): void {
    this.holdsProcess = holds
    if (holds) this.handle?.ref()
    else this.handle?.unref()
  }

  private arm(at: number, afterStall = false): void {
    this.disarm()
    const now = this.now()
    const longestMs = setTimeout === realSetTimeout ? PULSE_MS : MAX_TIMER_MS
    const delay = Math.min(Math.max(Math.ceil((at - now) / this.speed), 0), longestMs)
    this.armedFor = Math.min(Math.max(at, now), now + longestMs * this.speed)
    this.armedWith = setTimeout
    this.clear = clearTimeout
    this.holdsProcess = true
    // In workerd one request cannot clear another's timer, and its early wake-up would pass for a jump in time.
    const { generation } = this
    this.handle = setTimeout(() => generation === this.generation && this.wake(afterStall), delay)
  }

  protected disarm(): void {
    this.clear.call(undefined, this.handle)
    this.handle = undefined
    this.generation++
    this.armedFor = Infinity
  }

  private wake(afterStall: boolean): void {
    const lateMs = (this.now() - this.armedFor) / this.speed
    if (lateMs > STALL_MS && this.stalls.push({ from: this.armedFor, to: this.now() }) > MAX_STALLS) this.stalls.shift()
    // Answers that arrived during a stall are still unread. Let I/O run once before calling them timeouts.
    if (lateMs > STALL_MS && !afterStall && this.timers.length > 0) return this.arm(this.armedFor, true)
    if (lateMs < -FAKED_MS) this.skipped -= lateMs * this.speed
    this.fireDue()
  }

  protected fireDue(): void {
    this.disarm()
    this.firing = true
    try {
      const now = this.now()
      while (this.fireNext(now));
    } finally {
      this.firing = false
      this.changed()
    }
  }
}

export const systemClock: Clock = processWide('clock', () => new SystemClock())
