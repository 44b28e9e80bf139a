// Turns what was seen into plain data that is equal whenever nobody could tell the two apart.
import { createHash } from 'node:crypto'

/** Short bodies stay readable in a failure's report. */
export function describeBytes(bytes: Uint8Array | string): string {
  const buffer = Buffer.from(bytes)
  if (buffer.length <= 60) return buffer.toString()
  return `${buffer.length} bytes, sha1 ${createHash('sha1').update(buffer).digest('hex').slice(0, 10)}`
}

/** Ports and multipart boundaries are new in every play. */
export const withoutChance = (text: string) =>
  text.replaceAll(/127\.0\.0\.1:\d+/g, '127.0.0.1:PORT').replaceAll(/boundary=[\w.-]+/g, 'boundary=BOUNDARY')

/** What a caller can tell an error and its causes by. It can tell `own`, its own error, by identity too. */
export function describeError(error: any, own?: Error): string {
  if (!(error instanceof Object)) return String(error)
  if (error === own) return "the caller's own error"
  const { constructor, name, code, message, cause, response } = error as any
  const facts = [name, code, response?.statusCode ?? response?.status].filter(Boolean).join(', ')
  const causes = cause ? `, caused by ${describeError(cause, own)}` : ''
  return withoutChance(`${constructor.name} (${facts}) "${message}"`) + causes
}

/** As `Name: value`, in the wire's spelling. Order matters only among headers of one name. */
export function describeHeaders(raw: string[]): string[] {
  const nameOf = (line: string) => line.slice(0, line.indexOf(': ')).toLowerCase()
  return raw
    .flatMap((name, index) => (index % 2 ? [] : withoutChance(`${name}: ${raw[index + 1]}`)))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)))
    .map((line) => (/^content-(type|length):/i.test(line) ? line.replace(/^[^:]+/, nameOf(line)) : line))
}

/** Encoders choose their own boundary, and whether a line break follows the last one. */
export const describeForm = (body: Buffer, boundary: string) =>
  describeBytes(
    body
      .toString()
      .replaceAll(boundary, 'BOUNDARY')
      .replace(/(\r\n)+$/, ''),
  )
