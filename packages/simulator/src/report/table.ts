import type { Result } from '../experiment.js'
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
export function conditionsOf({ size: { rate, duration, processes }, seed, runs }: Result): string {
  return [
    rate !== undefined && duration !== undefined && `${rate.toLocaleString('en-US')} calls/s for ${duration} s`,
    processes !== undefined && (processes === 1 ? '1 process' : `${whole(processes)} processes`),
    runs === 1 ? `seed ${seed}` : `mean of ${whole(runs)} runs from seed ${seed}`,
  ]
    .filter(Boolean)
    .join(', ')
}

export function resultAsText(result: Result): string {
  return `${result.scenario} (${conditionsOf(result)})\n${wrap(result.description)}\n\n${tableAsText(tableOf(result))}`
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
