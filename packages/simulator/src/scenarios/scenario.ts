import type { PolicyOptions } from '@forbear/core'
import type { Measures } from '../metrics.js'
import type { Server } from '../model/client.js'
import type { Fleet } from '../model/fleet.js'
import type { Span, Tally } from '../model/tally.js'
import type { World } from '../model/world.js'
import type { PresetName } from '../policies.js'

/** How much traffic a run has. Each is also a flag. */
export interface Size {
  /** Calls a second. */
  readonly rate: number
  /** Seconds of traffic. */
  readonly duration: number
  /** What an ordinary answer takes, in ms. */
  readonly latency: number
  readonly clients: number
  readonly processes: number
}

/** What a scenario is given to set up one run. */
export interface Stage<Knob extends keyof Size = keyof Size> {
  readonly world: World
  readonly tally: Tally
  readonly size: Pick<Size, Knob>
  /** New processes that run the policy under test. */
  readonly createFleet: () => Fleet
}

/** A stretch in which the server misbehaves. */
export interface Fault extends Span {
  readonly label: string
}

/** A server, its troubles, and what is worth measuring about them. `Knob`: the parts of the size that apply to it. */
export interface Scenario<Knob extends keyof Size = never> {
  /** A few words, for `--help`. */
  readonly summary: string
  readonly defaults: Pick<Size, Knob> & Partial<Size>
  readonly faults?: readonly Fault[]
  /** In seconds, if the measures need more than to reach the end of the last fault. */
  readonly shortestDuration?: number
  /** What is compared when no policy is given, if not the usual peers. */
  readonly peers?: readonly PresetName[]
  describe(size: Pick<Size, Knob>): string
  /** The options as this scenario runs them. */
  adapt?(options: PolicyOptions): PolicyOptions
  /** Starts the traffic, and returns what takes the measures once it is over. */
  start(stage: Stage<Knob>): () => Measures
}

/** Scenarios with a steady stream of calls. */
export type Steady = 'rate' | 'duration'

export function sendSteadily({ world, tally, size, createFleet }: Stage<Steady>, server: Server): void {
  const fleet = createFleet()
  world.traffic(size.rate, size.duration * 1000, () => tally.call(fleet, server))
}

/** Gives attempts 1 s, unless the policy has its own view. A simulated answer takes 20 ms, so 10 s is never reached. */
export function withShortTimeout(options: PolicyOptions): PolicyOptions {
  if (options.timeout === false) return options
  const own = typeof options.timeout === 'object' ? options.timeout : {}
  return { ...options, timeout: { ...own, attemptMs: own.attemptMs ?? 1_000 } }
}
