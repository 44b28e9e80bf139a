// A policy that does well at one call rate can do badly at another, so the grid repeats two scenarios across many.

import { type Experiment, runExperiment } from './experiment.js'
import type { Metric } from './metrics.js'
import type { PresetName } from './policies.js'
import type { ScenarioName } from './scenarios/catalogue.js'

export const GRID_SUMMARY = 'blip and outage, across call rates and latencies'
export const GRID_PEERS: readonly PresetName[] = ['forbear', 'aws', 'no-quota']
/** The parts of a size that apply. A rate or a latency narrows the grid to that row or column. */
export const GRID_KNOBS: readonly string[] = ['rate', 'latency', 'processes']

const RATES = [0.2, 2, 10, 100, 1_000]
const LATENCIES = [20, 300, 3_000]

interface Question {
  readonly title: string
  readonly scenario: ScenarioName
  readonly metric: Metric
  readonly duration: number
  /** A cell is repeated until its runs add up to this rate, so that a quiet one has enough calls in its fault. */
  readonly sampleRate: number
}

const QUESTIONS: readonly Question[] = [
  {
    title: 'Down for a second: calls that succeed',
    scenario: 'blip',
    metric: 'successInFault',
    duration: 20,
    sampleRate: 300,
  },
  {
    title: 'Down for a minute: attempts a call',
    scenario: 'outage',
    metric: 'attemptsPerCallInFault',
    duration: 70,
    sampleRate: 20,
  },
]

/** In seconds. */
export const LONGEST_GRID_RUN: number = Math.max(...QUESTIONS.map(({ duration }) => duration))

export interface Cell {
  readonly policy: string
  readonly rate: number
  readonly latency: number
  readonly value: number
}

export interface Grid {
  readonly scenario: 'grid'
  readonly description: string
  readonly processes: number
  readonly seed: number
  readonly policies: readonly string[]
  readonly rates: readonly number[]
  readonly latencies: readonly number[]
  readonly maps: readonly { readonly title: string; readonly metric: Metric; readonly cells: readonly Cell[] }[]
}

/** `runs` multiplies the runs of each cell. */
export async function runGrid(
  { size, ...common }: Omit<Experiment, 'scenario'>,
  onProgress: (share: number) => void = () => {},
): Promise<Grid> {
  const { processes = 1 } = size
  const rates = size.rate === undefined ? RATES : [size.rate]
  const latencies = size.latency === undefined ? LATENCIES : [size.latency]
  const points = rates.flatMap((rate) => latencies.map((latency) => ({ rate, latency })))
  const maps: Grid['maps'][number][] = []
  for (const { title, scenario, metric, duration, sampleRate } of QUESTIONS) {
    const cells: Cell[] = []
    for (const [index, point] of points.entries()) {
      const runs = common.runs * Math.ceil(sampleRate / point.rate)
      const { policies } = await runExperiment(
        { ...common, scenario, size: { ...point, duration, processes }, runs },
        (share) => onProgress((maps.length + (index + share) / points.length) / QUESTIONS.length),
      )
      for (const { name, measures } of policies) cells.push({ policy: name, ...point, value: measures[metric] ?? NaN })
    }
    maps.push({ title, metric, cells })
  }
  const description =
    'The blip and the outage, at each call rate and each latency of the server. ' +
    'A good policy saves the calls in the first and adds no load to the second.'
  const policies = common.policies.map(({ name }) => name)
  return { scenario: 'grid', description, processes, seed: common.seed, policies, rates, latencies, maps }
}
