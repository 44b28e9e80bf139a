import { setImmediate as settlePromises } from 'node:timers/promises'
import { Timer } from '@forbear/core/internal'
import { SteppedClock } from '@forbear/testing/internal'
import { UserError } from '../user-error.js'

/** A policy with no limits can keep a call going for ever, so a run ends this long after its traffic. */
const DRAIN_MS = 3_600_000
const MAX_STEPS = 50_000_000
const STEPS_PER_REPORT = 20_000

/** One run's time and chance. The engine's timers and the model's share its one list. */
export class World extends SteppedClock {
  /** A sequence that no policy draws from, so that every policy meets the same arrivals. */
  private readonly arrivals: SteppedClock
  private trafficEndsAt = 0
  private steps = 0

  constructor(seed: number) {
    super(seed, 0)
    this.arrivals = new SteppedClock(~seed, 0)
  }

  after(ms: number, onTimer: () => void): void {
    new Timer(this, { onTimer }, 'wait').set(this.now() + ms)
  }

  /** Poisson arrivals: independent users, who do not slow down when the server does. */
  traffic(perSecond: number, untilMs: number, arrive: () => void): void {
    const schedule = (): void => {
      const at = this.now() - (Math.log(1 - this.arrivals.random()) * 1000) / perSecond
      if (at < untilMs) timer.set(at)
    }
    const onTimer = (): void => {
      schedule()
      arrive()
    }
    const timer = new Timer(this, { onTimer }, 'wait')
    this.trafficEndsAt = untilMs
    schedule()
  }

  /** So many arrivals, evenly spaced from the start of the run. */
  evenTraffic(perSecond: number, calls: number, arrive: () => void): void {
    let made = 0
    const onTimer = (): void => {
      if (++made < calls) timer.set((made * 1000) / perSecond)
      arrive()
    }
    const timer = new Timer(this, { onTimer }, 'wait')
    this.trafficEndsAt = (calls * 1000) / perSecond
    timer.set(0)
  }

  exponential(mean: number): number {
    return -mean * Math.log(1 - this.random())
  }

  normal(mean: number, deviation: number): number {
    return mean + deviation * Math.sqrt(this.exponential(2)) * Math.cos(2 * Math.PI * this.random())
  }

  /** Fires timers until none is due by `endsAt`. `patient` lets promises settle after each, which only async hooks need. */
  async run(
    patient: boolean,
    onProgress: (share: number) => void,
    endsAt: number = this.trafficEndsAt + DRAIN_MS,
  ): Promise<void> {
    const step = (): boolean => this.stepAndCount(onProgress, endsAt)
    if (!patient) return withoutStackTraces(step)
    do await settlePromises()
    while (step())
  }

  private stepAndCount(onProgress: (share: number) => void, endsAt: number): boolean {
    if (++this.steps > MAX_STEPS) {
      throw new UserError(
        `A run passed ${MAX_STEPS / 1e6} million events; limit the policy's attempts, or make fewer calls`,
      )
    }
    if (this.steps % STEPS_PER_REPORT === 0)
      onProgress(this.trafficEndsAt && Math.min(1, this.now() / this.trafficEndsAt))
    return this.step(endsAt)
  }
}

/** Repeats `step` while it returns true. Nobody reads a simulated timeout's stack, and taking it is a third of the work. */
function withoutStackTraces(step: () => boolean): void {
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 0
  try {
    while (step());
  } finally {
    Error.stackTraceLimit = stackTraceLimit
  }
}
