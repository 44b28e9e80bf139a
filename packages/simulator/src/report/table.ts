import type { Result } from '../experiment.js'
import type { Grid } from '../grid.js'
import { format, LABELS, type Metric, whole } from '../metrics.js'

/** Rows of cells, the headings first. */
export type Table = readonly (readonly string[])[]

const WIDTH = 100

export function tableOf({ policies }: Result): Table {
  const metrics = Object.keys(policies[0]?.measures ?? {}) as Metric[]
  return [
    ['policy', ...metrics.map((metric) => LABELS[metric])],
    ...policies.map(({ name, measures }) => [name, ...metrics.map((metric) => format(metric, measures[metric]))]),
  ]
}

/** What it takes to get the same result again. */
export function conditionsOf({
  size: { rate, duration, latency, processes },
  seed,
  runs,
}: Pick<Result, 'size' | 'seed' | 'runs'>): string {
  return [
    rate !== undefined && duration !== undefined && `${rateLabel(rate)} calls/s for ${duration} s`,
    latency !== undefined && `answers in ${latencyLabel(latency)}`,
    processes !== undefined && (processes === 1 ? '1 process' : `${whole(processes)} processes`),
    runs === 1 ? `seed ${seed}` : `mean of ${whole(runs)} runs from seed ${seed}`,
  ]
    .filter(Boolean)
    .join(', ')
}

export function resultAsText(result: Result): string {
  return `${result.scenario} (${conditionsOf(result)})\n${wrap(result.description)}\n\n${tableAsText(tableOf(result))}`
}

export function gridConditionsOf({ processes, seed }: Grid): string {
  return conditionsOf({ size: { processes }, seed, runs: 1 })
}

/** For each measure, a row for each rate and latency, and a column for each policy. */
export function gridAsText(grid: Grid): string {
  const tables = grid.maps.map(({ title, metric, cells }) => {
    const rowAt = (rate: number, latency: number): string[] => [
      `${rateLabel(rate)} calls/s, ${latencyLabel(latency)}`,
      ...cells
        .filter((cell) => cell.rate === rate && cell.latency === latency)
        .map(({ value }) => format(metric, value)),
    ]
    const rows = grid.rates.flatMap((rate) => grid.latencies.map((latency) => rowAt(rate, latency)))
    return tableAsText([[title, ...grid.policies], ...rows])
  })
  return `grid (${gridConditionsOf(grid)})\n${wrap(grid.description)}\n\n${tables.join('\n')}`
}

export function rateLabel(perSecond: number): string {
  return perSecond.toLocaleString('en-US')
}

export function latencyLabel(ms: number): string {
  return `${whole(ms)} ms`
}

/** The first column is set to the left and the others to the right. */
export function tableAsText(table: Table): string {
  const widths = (table[0] ?? []).map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0)))
  const line = (row: readonly string[]): string =>
    `  ${widths.map((width, at) => (row[at] ?? '')[at === 0 ? 'padEnd' : 'padStart'](width)).join('   ')}\n`
  const [headings = [], ...rows] = table
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('')
}

export function wrap(text: string): string {
  return text.replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g'), '$1\n').trimEnd()
}
