// How numbers and sentences are written, in the table and on the page alike.

export const NONE = '–'

const grouped = new Intl.NumberFormat('en-US')

export function amount(count: number): string {
  return grouped.format(count)
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${amount(count)} ${count === 1 ? one : many}`
}

export function duration(ms: number | undefined): string {
  if (ms === undefined) return NONE
  const [value, unit] = ms < 999.5 ? [ms, 'ms'] : ms < 119_500 ? [ms / 1_000, 's'] : [ms / 60_000, 'min']
  return `${Number(value.toFixed(value < (unit === 'ms' ? 10 : 100) ? 1 : 0))} ${unit}`
}

/** Never rounds some to none, or nearly all to all. */
export function share(part: number, whole: number): string {
  if (whole === 0) return NONE
  const percent = (100 * part) / whole
  if (part > 0 && percent < 0.1) return '<0.1%'
  if (part < whole && percent >= 99.5) return '>99%'
  return `${Number(percent.toFixed(percent < 10 ? 1 : 0))}%`
}

export function period(from: number, to: number): string {
  const [start, end] = [from, to].map((time) => new Date(time).toISOString().slice(0, 16).split('T')) as [
    string[],
    string[],
  ]
  return `${start.join(' ')} to ${end.slice(start[0] === end[0] ? 1 : 0).join(' ')} UTC`
}

/** Breaks at spaces only, so that an origin can still be copied. */
export function wrap(text: string, width: number, separator: string = ' '): string[] {
  const lines: string[] = []
  for (const word of text.split(separator)) {
    const last = lines.at(-1)
    if (last !== undefined && last.length + separator.length + word.length <= width)
      lines[lines.length - 1] += separator + word
    else lines.push(word)
  }
  return lines
}
