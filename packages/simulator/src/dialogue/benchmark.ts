import type { PolicyOptions } from '@forbear/core'
import { format, LABELS } from '../metrics.js'
import { Fleet } from '../model/fleet.js'
import { Tally } from '../model/tally.js'
import { World } from '../model/world.js'
import { tableAsText, wrap } from '../report/table.js'
import type { Case, Figures } from './cases.js'
import { Cluster } from './nodes.js'

/** Dialogue's rules: nothing times out, and a 429 or 503 is retried for any method. Our quota and backoff stay on. */
const LIKE_DIALOGUE: PolicyOptions = {
  concurrency: { maxWaitMs: false },
  timeout: false,
  retry: { maxAttempts: 5, maxElapsedMs: false, refusedStatuses: [429, 503] },
}

const FIGURES = ['success', 'meanMs', 'responses'] as const

export interface CaseResult {
  readonly name: string
  readonly runs: number
  /** Means over the runs. */
  readonly simulated: Figures
  readonly published: Figures
}

/** Each run after the first takes the next seed. */
export async function runCase(scenario: Case, seed: number, runs: number): Promise<CaseResult> {
  const all: Figures[] = []
  for (let run = 0; run < runs; run++) all.push(await runOnce(scenario, seed + run))
  const mean = (figure: keyof Figures): number => all.reduce((sum, each) => sum + each[figure], 0) / runs
  const simulated = { success: mean('success'), meanMs: mean('meanMs'), responses: mean('responses') }
  return { name: scenario.name, runs, simulated, published: scenario.published }
}

async function runOnce(scenario: Case, seed: number): Promise<Figures> {
  const { nodes, calls, perSecond, processes, method = 'POST', endsAtMs = 600_000, options = LIKE_DIALOGUE } = scenario
  const world = new World(seed)
  const tally = new Tally(world)
  const cluster = new Cluster(world, nodes)
  const [origin = '', ...origins] = cluster.origins
  const routes = [{ match: { origin }, failover: { origins, strategy: 'balanced' } }] as const
  const fleet = new Fleet(world, { ...options, routes }, processes, { method, origin, path: '/', url: `${origin}/` })
  world.evenTraffic(perSecond, calls, () => tally.call(fleet, cluster.serve))
  await world.run(false, () => {}, endsAtMs)
  return { success: tally.success(), meanMs: tally.meanLatencyMs(), responses: cluster.responses }
}

export function benchmarkAsText(results: readonly CaseResult[]): string {
  const rows = results.map(({ name, runs, simulated, published }) => [
    name,
    String(runs),
    ...FIGURES.map((figure) => `${format(figure, simulated[figure])} (${format(figure, published[figure])})`),
  ])
  const note = wrap(
    'Means from the real engine, with an adaptive concurrency limit and balanced failover. In brackets: ' +
      "Palantir's Dialogue, from its simulation report of October 2024.",
  )
  return `dialogue\n${note}\n\n${tableAsText([['', 'runs', ...FIGURES.map((figure) => LABELS[figure])], ...rows])}`
}
