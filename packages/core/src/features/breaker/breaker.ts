import type { Settings } from '../../config/settings.js'
import type { Health } from '../../rules/classify.js'
import type { BreakerSnapshot } from '../../contracts/snapshot.js'

type State = BreakerSnapshot['state']

/** The window slides in this many steps. */
const SLICES = 10

/**
 * One origin's circuit. It moves only when an attempt asks or reports, so it needs no timer.
 *
 *     closed --too many failures--> open --time--> half-open --every probe succeeds--> closed
 *                                    ^------------- a probe fails ----'
 */
export class Breaker {
  private state: State = 'closed'
  /** Changes with the state. An attempt admitted under an earlier one says nothing about this one. */
  private generation = 0
  private slices: { at: number; attempts: number; failures: number }[] = []
  private openUntil = 0
  private closedAt = -Infinity
  private probesOut = 0
  private probesPassed = 0

  constructor(
    private readonly random: () => number,
    private readonly onChange: (state: State) => void,
  ) {}

  get closed(): boolean {
    return this.state === 'closed'
  }

  /** Whether an attempt at `at` would certainly be refused. */
  openAt(at: number): boolean {
    return this.state === 'open' && at < this.openUntil
  }

  wouldAdmit({ probes }: Settings['breaker'], now: number): boolean {
    return this.state === 'half-open' ? this.probesOut + this.probesPassed < probes : !this.openAt(now)
  }

  /** Returns the generation, which must come back through `report`, or `undefined` to refuse. */
  admit({ probes }: Settings['breaker'], now: number): number | undefined {
    if (this.openAt(now)) return undefined
    if (this.state === 'open') this.become('half-open')
    if (this.state === 'half-open') {
      if (this.probesOut + this.probesPassed >= probes) return undefined
      this.probesOut++
    }
    return this.generation
  }

  report(generation: number, health: Health, settings: Settings['breaker'], now: number): void {
    if (generation !== this.generation) return
    // A probe that was aborted or throttled settles nothing, but must free its place.
    if (this.state === 'half-open') this.probesOut--
    if (health !== 'ok' && health !== 'failed') return
    const failed = health === 'failed'
    if (this.state === 'closed' ? this.trips(failed, settings, now) : failed) {
      // Jitter keeps a fleet that tripped together from probing together.
      this.openUntil = now + settings.openMs * (1 + this.random() / 2)
      this.become('open')
    } else if (this.state === 'half-open' && ++this.probesPassed >= settings.probes) {
      this.closedAt = now
      this.become('closed')
    }
  }

  /** An attempt that was reported as a success at `reportedAt` has failed after all. */
  amend(reportedAt: number, settings: Settings['breaker'], now: number): void {
    if (this.state !== 'closed' || reportedAt < this.closedAt) return
    const slice = this.slices.findLast(({ at }) => at <= reportedAt)
    if (slice && slice.attempts > slice.failures) slice.attempts--
    this.report(this.generation, 'failed', settings, now)
  }

  snapshot(now: number): BreakerSnapshot {
    return { state: this.state === 'open' && !this.openAt(now) ? 'half-open' : this.state, probing: this.probesOut }
  }

  /** Counts an attempt into the window, and says whether the failure rate is now too high. */
  private trips(failed: boolean, { windowMs, minAttempts, failureRate }: Settings['breaker'], now: number): boolean {
    let slice = this.slices.at(-1)
    if (!slice || now - slice.at >= windowMs / SLICES) {
      slice = { at: now, attempts: 0, failures: 0 }
      this.slices = [...this.slices.filter(({ at }) => now - at < windowMs), slice]
    }
    slice.attempts++
    if (!failed) return false
    slice.failures++
    let attempts = 0
    let failures = 0
    for (const each of this.slices) {
      attempts += each.attempts
      failures += each.failures
    }
    return attempts >= minAttempts && failures >= failureRate * attempts
  }

  private become(state: State): void {
    this.state = state
    this.generation++
    this.slices = []
    this.probesOut = 0
    this.probesPassed = 0
    this.onChange(state)
  }
}
