import { isObject } from './errors.js'

/** Headers in any shape that a client uses: a record, a flat list of names and values, a `Headers` or a `Map`. */
export type HeaderSource = unknown

/** Copies headers into a record by lower-case name. Repeated ones are joined by commas. */
export function headerRecord(source: HeaderSource): Record<string, string> {
  const record = Object.create(null) as Record<string, string>
  for (const [key, value] of headerEntries(source)) {
    if (value === undefined || value === null || value === false) continue
    const name = String(key).toLowerCase()
    const text = Array.isArray(value) ? value.join(', ') : String(value as string)
    record[name] = name in record ? `${record[name]}, ${text}` : text
  }
  return record
}

/** Each header as a name and a value, untouched. */
export function headerEntries(source: HeaderSource): (readonly [unknown, unknown])[] {
  if (Array.isArray(source)) {
    const list = source as unknown[]
    return list.flatMap((name, index) => (index % 2 === 0 ? [[name, list[index + 1]] as const] : []))
  }
  if (!isObject(source)) return []
  return Symbol.iterator in source ? [...(source as Iterable<[unknown, unknown]>)] : Object.entries(source)
}

/** Finds one header in a record or a flat list without copying it. `name` is in lower case. */
export function findHeader(source: HeaderSource, name: string): string | undefined {
  if (Array.isArray(source)) return headerRecord(source)[name]
  for (const key in source as Record<string, unknown> | undefined) {
    if (key.length === name.length && key.toLowerCase() === name) return headerRecord(source)[name]
  }
  return undefined
}
