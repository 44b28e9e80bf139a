import type { PolicyOptions } from '@forbear/core'
import type { Measures, Metric } from './metrics.js'
import type { Target } from './model/client.js'
import { Fleet } from './model/fleet.js'
import { type Endings, Tally } from './model/tally.js'
import { World } from './model/world.js'
import type { NamedPolicy } from './policies.js'
import { type ScenarioName, scenarios, sizeOf } from './scenarios/catalogue.js'
import type { Fault, Size } from './scenarios/scenario.js'
import { type Point, timelineOf } from './timeline.js'

/** One scenario at one size, met by each policy in turn. */
export interface Experiment {
  readonly scenario: ScenarioName
  readonly policies: readonly NamedPolicy[]
  readonly size: Partial<Size>
  readonly target: Target
  /** Of the first run. Each further run takes the next. */
  readonly seed: number
  readonly runs: number
}

export interface Result {
  readonly scenario: ScenarioName
  readonly description: string
  readonly size: Partial<Size>
  readonly seed: number
  readonly runs: number
  readonly faults: readonly Fault[]
  readonly policies: readonly PolicyResult[]
}

export interface PolicyResult {
  readonly name: string
  /** Means over the runs. */
  readonly measures: Measures
  /** These two are of the first run. */
  readonly endings: Endings
  readonly timeline: readonly Point[]
}

export const DEFAULT_TARGET: Target = {
  method: 'GET',
  origin: 'https://api.example',
  path: '/',
  url: 'https://api.example/',
}

/** The same experiment always gives the same result. `onProgress` hears what share of it is done. */
export async function runExperiment(
  experiment: Experiment,
  onProgress: (share: number) => void = () => {},
): Promise<Result> {
  const { scenario: name, seed, runs, target } = experiment
  const scenario = scenarios[name]
  const size = sizeOf(name, experiment.size)
  const policies: PolicyResult[] = []
  for (const policy of experiment.policies) {
    const options = scenario.adapt?.(policy.options) ?? policy.options
    const measured: Measures[] = []
    let first: Tally | undefined
    for (let run = 0; run < runs; run++) {
      const report = (share: number): void =>
        onProgress((policies.length + (run + share) / runs) / experiment.policies.length)
      const world = new World(seed + run)
      const tally = new Tally(world)
      const createFleet = (): Fleet => new Fleet(world, options, size.processes ?? 1, target)
      const measure = scenario.start({ world, tally, size, createFleet })
      await world.run(hasHooks(options), report)
      measured.push(measure())
      first ??= tally
      report(1)
    }
    const tally = first as Tally
    const timeline = timelineOf(tally, size.duration === undefined ? tally.endedAt : size.duration * 1000)
    policies.push({ name: policy.name, measures: meanOf(measured), endings: tally.endings(), timeline })
  }
  const faults = scenario.faults ?? []
  return { scenario: name, description: scenario.describe(size), size, seed, runs, faults, policies }
}

/** Whether the policy has a function that may answer with a promise. */
function hasHooks(options: PolicyOptions): boolean {
  return [options, ...(options.routes ?? [])].some(
    ({ retry, beforeAttempt }) =>
      beforeAttempt || (typeof retry === 'object' && (retry.classify || retry.classifySuccess)),
  )
}

/** A run with nothing to measure is left out, while one "never" makes the mean never. */
function meanOf(runs: Measures[]): Measures {
  const mean = (metric: Metric): number => {
    const values = runs.map((run) => run[metric] ?? NaN).filter((value) => !Number.isNaN(value))
    return values.reduce((sum, value) => sum + value, 0) / values.length
  }
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((metric) => [metric, mean(metric as Metric)]))
}
