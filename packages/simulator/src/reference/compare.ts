import { DEFAULT_TARGET, type Experiment, type Result } from '../experiment.js'
import { format, LABELS, type Metric } from '../metrics.js'
import { preset } from '../policies.js'
import { tableAsText, wrap } from '../report/table.js'
import type { Reference, Row } from './figures.js'

/** Simulated figures beside those of a reference. */
export interface Comparison {
  readonly name: string
  readonly source: string
  readonly rows: readonly {
    readonly label: string
    readonly metric: Metric
    readonly runs: number
    readonly policies: readonly { name: string; simulated: number | undefined; reference: number | undefined }[]
  }[]
}

/** One for each row. `runs` replaces the rows' own. */
export function experimentsOf({ rows, policies }: Reference, seed: number, runs?: number): Experiment[] {
  return rows.map((row) => ({
    scenario: row.scenario,
    size: row.size,
    policies: policies.map(preset),
    target: DEFAULT_TARGET,
    seed,
    runs: runs ?? row.runs,
  }))
}

/** `results` are those of `experimentsOf`, in order. */
export function compare({ name, source, rows }: Reference, results: readonly Result[]): Comparison {
  const compareRow = ({ label, figures }: Row, { runs, policies }: Result): Comparison['rows'] =>
    (Object.keys(figures) as Metric[]).map((metric) => ({
      label,
      metric,
      runs,
      policies: policies.map((policy, index) => ({
        name: policy.name,
        simulated: policy.measures[metric],
        reference: figures[metric]?.[index],
      })),
    }))
  return { name, source, rows: rows.flatMap((row, index) => compareRow(row, results[index] as Result)) }
}

export function comparisonAsText({ name, source, rows }: Comparison): string {
  const headings = ['', 'runs', ...(rows[0]?.policies.map((policy) => policy.name) ?? [])]
  const lines = rows.map(({ label, metric, runs, policies }) => [
    `${label}: ${LABELS[metric]}`,
    String(runs),
    ...policies.map(
      ({ simulated, reference }) =>
        format(metric, simulated) + (reference === undefined ? '' : ` (${format(metric, reference)})`),
    ),
  ])
  const note = wrap(`Means from the real engine. In brackets: ${source}.`)
  return `${name}\n${note}\n\n${tableAsText([headings, ...lines])}`
}
