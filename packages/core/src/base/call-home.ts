// In workerd, the runtime of Cloudflare Workers, a timer and a promise's I/O die with the incoming request that made
// them, and one request may not touch another's streams or signals. Calls share a policy across requests, so each call
// gets a home: timers of its own, and a way back into its request for when another's work sets it going.

import { Clock, Timer } from './clock.js'

export const inWorkerd: boolean =
  (globalThis as { navigator?: { userAgent?: string } }).navigator?.userAgent === 'Cloudflare-Workers'

/** How long a timer that calls share can be late, when the request that armed it has ended. */
const PULSE_MS = 100
/** A request that ends takes its calls with it, unannounced. A live one can be kept from running for up to 30 s. */
const LEASE_MS = 35_000

/** The clock of what belongs to no one call, such as a queue. */
export interface SharedClock extends Clock {
  /** Fires what is due and arms the rest in the present request. Returns the real time to the next, in milliseconds. */
  pulse(): number
}

/** The timers of one call, which fire only in the request that made it. */
export class CallHome extends Clock {
  /** Its request has ended, so nothing that the call made there may be touched. */
  gone = false
  private readonly jobs: (() => void)[] = []
  private readonly lease: Timer
  private handle: ReturnType<typeof setTimeout> | undefined
  private wake: (() => void) | undefined
  private wakesAt = 0
  private ended = false

  /** @param speed How many times faster than real time `shared` runs. */
  constructor(
    private readonly shared: SharedClock,
    private readonly speed: number,
    onGone: () => void,
    private readonly leaseMs: number = LEASE_MS,
  ) {
    super()
    const onTimer = (): void => {
      this.gone = true
      onGone()
    }
    this.lease = new Timer(shared, { onTimer }, 'limit')
    this.sleep(PULSE_MS)
  }

  now(): number {
    return this.shared.now()
  }

  /** Runs `job` in the call's own request, in a moment, unless the call has ended by then. */
  run(job: () => void): void {
    this.jobs.push(job)
    this.wakeEarly()
  }

  end(): void {
    this.ended = true
    this.lease.clear()
    if (!this.gone) clearTimeout(this.handle)
  }

  protected changed(): void {
    if ((this.timers[0]?.at ?? Infinity) < this.wakesAt) this.wakeEarly()
  }

  /** One that is overdue is about to wake by itself, or its request has ended and workerd would log a warning. */
  private wakeEarly(): void {
    if (this.now() < this.wakesAt) this.wake?.()
  }

  /** The timer also tells workerd that a request which is only waiting in a queue has not hung. */
  private sleep(longestMs: number): void {
    const now = this.now()
    this.lease.set(now + this.leaseMs)
    this.wakesAt = Math.min(this.timers[0]?.at ?? Infinity, now + longestMs * this.speed)
    // Whoever resolves a promise, workerd runs what follows it in the request that made it.
    void new Promise<void>((resolve) => {
      this.wake = resolve
      this.handle = setTimeout(resolve, Math.ceil((this.wakesAt - now) / this.speed))
    }).then(() => this.work())
  }

  private work(): void {
    if (this.ended) return
    clearTimeout(this.handle)
    let longestMs = PULSE_MS
    try {
      this.lease.clear()
      longestMs = Math.min(PULSE_MS, this.shared.pulse())
      while (!this.ended && this.fireNext(this.now()));
      while (!this.ended && this.jobs.length > 0) this.jobs.shift()?.()
    } finally {
      if (!this.ended) this.sleep(longestMs)
    }
  }
}
