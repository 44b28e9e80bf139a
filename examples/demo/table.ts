// A table that is printed a row at a time, as the results come in.
import { styleText } from 'node:util'

const LABEL_WIDTH = 41
const CELL_WIDTH = 13

export function header(names: string[]): void {
  console.log(`\n${bold(line('', names))}\n${'─'.repeat(LABEL_WIDTH + names.length * CELL_WIDTH)}`)
}

export function heading(text: string): void {
  console.log(bold(text))
}

export function row<Result>(label: string, results: Result[], cell: (result: Result) => string | number): void {
  console.log(line(`  ${label}`, results.map(cell)))
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`
}

function line(label: string, cells: (string | number)[]): string {
  return label.padEnd(LABEL_WIDTH) + cells.map((cell) => String(cell).padStart(CELL_WIDTH)).join('')
}

function bold(text: string): string {
  return process.stdout.isTTY ? styleText('bold', text) : text
}
