import { isObject } from '../base/errors.js'
import { randomUuid } from '../base/uuid.js'
import { blobInMemory, tagOf } from './bodies.js'

export function isFormData(body: unknown): body is FormData {
  return tagOf(body) === 'FormData' && Symbol.iterator in (body as object)
}

/**
 * Encodes a form once, so that every attempt sends the same bytes: clients pick a new boundary each time, and a server
 * may fingerprint the body under an idempotency key. The Blob's `type` is the content type. Files are not copied.
 * `undefined` if a part only imitates a file, to stream its content: a Blob made of it would hold something else.
 * Also if a file has no name, which each client writes in its own way.
 */
export function encodeForm(form: FormData): Blob | undefined {
  // Bun leaves a file on disk out of a Blob that is made of several parts.
  const isWhole = (value: unknown): boolean =>
    value instanceof Blob && value.stream === Blob.prototype.stream && new Blob([value, '.']).size > value.size
  const isEncodable = (value: string | File): boolean => typeof value === 'string' || (isWhole(value) && !!value.name)
  if (![...form.values()].every(isEncodable)) return undefined
  const boundary = `----formdata-${randomUuid()}`
  const crlf = (text: string): string => text.replace(/\r\n|\r|\n/g, '\r\n')
  const quoted = (text: string): string => `"${text.replace(/[\r\n"]/g, encodeURIComponent)}"`
  const parts = [...form].flatMap(([name, value]) => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(crlf(name))}`
    if (typeof value === 'string') return [`${head}\r\n\r\n${crlf(value)}\r\n`]
    const type = value.type || 'application/octet-stream'
    return [`${head}; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`, value, '\r\n']
  })
  parts.push(`--${boundary}--\r\n`)
  const type = `multipart/form-data; boundary=${boundary}`
  return parts.every((part) => typeof part === 'string') ? blobInMemory(parts, type) : new Blob(parts, { type })
}

interface NpmForm {
  /** For each part: its head, its value, and a function that gives the line break after it. */
  _streams?: unknown[]
  getBoundary(): string
  getLengthSync(): number
}

/** The bytes of a form from npm's form-data, which as a stream can be read only once. `undefined` if it has none yet. */
export function encodeNpmForm(body: unknown): { bytes: Uint8Array; contentType: string } | undefined {
  if (!isObject(body) || typeof body.getBuffer !== 'function' || typeof body.getBoundary !== 'function')
    return undefined
  const form = body as unknown as NpmForm
  try {
    // Not `getBuffer`, which copies all that came before for each part, and so blocks for seconds on a few dozen files.
    const pieces = form._streams?.map((piece, index) => (index % 3 === 2 ? '\r\n' : piece))
    if (!pieces?.every((piece) => typeof piece === 'string' || Buffer.isBuffer(piece))) return undefined
    // With no parts it sends nothing, not even a closing boundary.
    if (pieces.length > 0) pieces.push(`--${form.getBoundary()}--\r\n`)
    const bytes = Buffer.concat(pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)))
    // It has been read from, or was told a wrong length.
    if (bytes.length !== form.getLengthSync()) return undefined
    return { bytes, contentType: `multipart/form-data; boundary=${form.getBoundary()}` }
  } catch {
    // It is too large for one buffer, or cannot tell its length.
    return undefined
  }
}
