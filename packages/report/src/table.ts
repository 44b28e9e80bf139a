import { printable } from '@forbear/core/internal'
import { findingsOf, gapsOf, headlineOf, sourceOf, transportOf } from './findings.js'
import type { Report, Row } from './report.js'
import { LIMIT_RULE } from './suggestion.js'
import { amount, duration, NONE, share, wrap } from './wording.js'

/** A pipe or a file has neither member. */
export interface Terminal {
  readonly columns?: number
  hasColors?(): boolean
}

const STYLES = { plain: undefined, bold: 1, dim: 2, green: 32, yellow: 33 }
type Style = keyof typeof STYLES
type Paint = (style: Style, text: string) => string

interface Column {
  readonly title: string
  readonly isText?: boolean
  readonly style?: Style
  cell(row: Row): string
}

const COLUMNS: readonly Column[] = [
  { title: 'method', isText: true, cell: (row) => printable(row.observed.method) },
  { title: 'via', isText: true, cell: (row) => printable(transportOf(row)) },
  { title: 'calls', cell: (row) => (row.calls > 0 ? amount(row.calls) : NONE) },
  { title: 'failed', cell: (row) => share(row.failed, row.calls) },
  { title: 'p50', cell: (row) => duration(row.p50Ms) },
  { title: 'p99', cell: (row) => duration(row.p99Ms) },
  { title: 'p99.9', cell: (row) => duration(row.p999Ms) },
  { title: 'slowest', cell: (row) => duration(row.slowestMs) },
  { title: 'limit', style: 'green', cell: (row) => duration(row.limitMs) },
]

const GAP = '  '
const PROSE_WIDTH = 80
const NEXT_STEP = 'Add --config for these limits as a FORBEAR_CONFIG file, or --html for a page.'

/** Columns if they fit, and otherwise a few short lines for each row. Colour adds nothing that the text does not say. */
export function tableOf(report: Report, terminal: Terminal): string {
  const colours = terminal.hasColors?.() === true
  const paint: Paint = (style, text) => (colours && STYLES[style] ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text)
  const rows = report.dependencies.flatMap((dependency) => dependency.rows)
  const widths = COLUMNS.map((column) =>
    rows.reduce((most, row) => Math.max(most, column.cell(row).length), column.title.length),
  )
  const tableWidth = widths.reduce((sum, each) => sum + GAP.length + each, 0)
  const available = terminal.columns || Infinity
  const fits = tableWidth <= available
  const width = Math.min(available, Math.max(tableWidth, PROSE_WIDTH))

  const prose = (style: Style, text: string, indent = ''): string[] =>
    wrap(printable(text), width - indent.length).map((line) => indent + paint(style, line))
  const aligned = (cellOf: (column: Column) => [Style, string]): string =>
    COLUMNS.map((column, index) => {
      const [style, text] = cellOf(column)
      return GAP + paint(style, text[column.isText ? 'padEnd' : 'padStart'](widths[index] as number))
    }).join('')
  const figures = (row: Row): string[] => {
    if (!fits) return stacked(row, width)
    return [aligned((column) => [column.cell(row) === NONE ? 'dim' : (column.style ?? 'plain'), column.cell(row)])]
  }
  const findings = (row: Row): string[] =>
    [false, true].flatMap((warns) => {
      const texts = findingsOf(row)
        .filter((finding) => finding.warns === warns)
        .map(({ text }) => text)
      return warns ? texts.flatMap((text) => prose('yellow', `! ${text}`, GAP + GAP)) : sentences(texts)
    })
  // A sentence starts a new line rather than be broken, where it can.
  const sentences = (texts: string[]): string[] =>
    texts.length === 0
      ? []
      : wrap(texts.map(printable).join('\n'), width - 2 * GAP.length, '\n').flatMap((line) =>
          prose('dim', line.replaceAll('\n', ' '), GAP + GAP),
        )

  return [
    ...prose('bold', headlineOf(report)),
    ...prose('dim', sourceOf(report)),
    ...(fits ? ['', aligned(({ title }) => ['bold', title]), paint('dim', '─'.repeat(tableWidth))] : []),
    ...report.dependencies.flatMap(({ origin, rows }, index) => [
      ...(fits && index === 0 ? [] : ['']),
      paint('bold', printable(origin)),
      ...rows.flatMap((row) => [...figures(row), ...findings(row)]),
    ]),
    '',
    ...gapsOf(report).flatMap((gap) => [...prose('yellow', `! ${gap}`), '']),
    ...prose('dim', LIMIT_RULE),
    ...prose('dim', NEXT_STEP),
    '',
  ].join('\n')
}

function stacked(row: Row, width: number): string[] {
  const [method, via, ...rest] = COLUMNS.map((column) => ({ title: column.title, text: column.cell(row) }))
  const pairs = rest.filter(({ text }) => text !== NONE).map(({ title, text }) => `${title} ${text}`)
  const lines = pairs.length > 0 ? wrap(pairs.join(' · '), width - 2 * GAP.length, ' · ') : []
  return [`${GAP}${method?.text} via ${via?.text}`, ...lines.map((line) => GAP + GAP + line)]
}
