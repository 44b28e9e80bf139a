/** The verdicts so far. */
export const tally = { met: 0, missed: 0 }

/** The cell that says whether a target was met. */
export function verdict(met: boolean, target: string): string {
  tally[met ? 'met' : 'missed']++
  return `${met ? 'met   ' : 'MISSED'} ${target}`
}

/** The first column and the one named `target` are text; the others are figures. */
export function printTable(title: string, columns: string[], rows: (string | number)[][]): void {
  const lines = [columns, ...rows].map((row) => columns.map((_, index) => String(row[index] ?? '')))
  const widths = columns.map((_, index) => Math.max(...lines.map((line) => line[index]!.length)))
  const pad = (cell: string, index: number) =>
    index === 0 || columns[index] === 'target' ? cell.padEnd(widths[index]!) : cell.padStart(widths[index]!)
  console.log(`\n${title}`)
  for (const line of lines) console.log(`  ${line.map(pad).join('  ')}`.trimEnd())
}

export function percent(share: number, digits = 1): string {
  return `${(share * 100).toFixed(digits)}%`
}

export function count(value: number): string {
  return Math.round(value).toLocaleString('en')
}

/** Shows what is running, on a terminal only, until the next line of output overwrites it. */
export async function withProgress<Result>(text: string, work: Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work
  process.stderr.write(`${text}...`)
  return work.finally(() => process.stderr.write('\r\x1b[K'))
}
