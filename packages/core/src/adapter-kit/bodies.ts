import type { Call } from '../call/call.js'
import { isObject } from '../base/errors.js'
import { randomUuid } from '../base/uuid.js'

/** How much of a failed response `classify` can read. */
export const HELD_BYTES: number = 64 * 1024

/** The size of a body that sits in memory or in a Blob, and so can be sent again. `undefined` for any other. */
export function sizeOf(body: unknown): number | undefined {
  if (body === undefined || body === null) return 0
  if (typeof body === 'string') return body.length
  if (ArrayBuffer.isView(body)) return body.byteLength
  const tag = tagOf(body)
  if (tag === 'ArrayBuffer') return (body as ArrayBuffer).byteLength
  return tag === 'Blob' || tag === 'File' ? (body as Blob).size : undefined
}

/** The caller may refill its bytes before a later attempt reads them. Anything else, or too large, comes back as it is. */
export function copyOfBytes<Body>(body: Body, { settings }: Call): Body {
  const isView = ArrayBuffer.isView(body)
  if (!isView && tagOf(body) !== 'ArrayBuffer') return body
  if ((sizeOf(body) as number) > settings.retry.maxReplayBytes) return body
  if (!isView) return (body as ArrayBuffer).slice(0) as Body
  const bytes = new Uint8Array(body.buffer, body.byteOffset, body.byteLength)
  return (globalThis.Buffer?.isBuffer(body) ? Buffer.from(bytes) : bytes.slice()) as Body
}

/** The start of a body that a client has already read, as text. */
export async function textOf(body: unknown): Promise<string> {
  if (body === undefined || body === null) return ''
  if (Array.isArray(body) && body.every((chunk) => sizeOf(chunk) !== undefined)) return textOfParts(body)
  return textOfParts([sizeOf(body) === undefined ? JSON.stringify(body) : body])
}

function textOfParts(parts: unknown[]): Promise<string> {
  return new Blob(parts as string[]).slice(0, HELD_BYTES).text()
}

export function isFormData(body: unknown): body is FormData {
  return tagOf(body) === 'FormData' && Symbol.iterator in (body as object)
}

/**
 * Encodes a form once, so that every attempt sends the same bytes: clients pick a new boundary each time, and a server
 * may fingerprint the body under an idempotency key. The Blob's `type` is the content type. Files are not copied.
 * `undefined` if a part only imitates a file, to stream its content: a Blob made of it would hold something else.
 */
export function encodeForm(form: FormData): Blob | undefined {
  const isWhole = (value: unknown): boolean => value instanceof Blob && value.stream === Blob.prototype.stream
  if (![...form.values()].every((value) => typeof value === 'string' || isWhole(value))) return undefined
  const boundary = `----formdata-${randomUuid()}`
  const crlf = (text: string): string => text.replace(/\r\n|\r|\n/g, '\r\n')
  const quoted = (text: string): string => `"${text.replace(/[\r\n"]/g, encodeURIComponent)}"`
  const parts = [...form].flatMap(([name, value]) => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(crlf(name))}`
    if (typeof value === 'string') return [`${head}\r\n\r\n${crlf(value)}\r\n`]
    const type = value.type || 'application/octet-stream'
    return [`${head}; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`, value, '\r\n']
  })
  return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` })
}

/** The bytes of a form from npm's form-data, which as a stream can be read only once. `undefined` if it has none yet. */
export function encodeNpmForm(body: unknown): { bytes: Uint8Array; contentType: string } | undefined {
  if (!isObject(body) || typeof body.getBuffer !== 'function' || typeof body.getBoundary !== 'function')
    return undefined
  const form = body as { getBuffer(): Uint8Array; getBoundary(): string; getLengthSync?(): number }
  try {
    const buffer = form.getBuffer()
    // With no parts it sends nothing, though its buffer holds a closing boundary.
    const bytes = form.getLengthSync?.() === 0 ? buffer.subarray(0, 0) : buffer
    return { bytes, contentType: `multipart/form-data; boundary=${form.getBoundary()}` }
  } catch {
    // One of its parts is a stream.
    return undefined
  }
}

/** Closes an upload that will not be read to its end. A server's own request is spared: its socket still has to answer. */
export function closeUpload(body: unknown): void {
  if (!isObject(body) || (typeof body.method === 'string' && 'httpVersion' in body)) return
  ;(body as { destroy?: () => void }).destroy?.()
}

function tagOf(value: unknown): unknown {
  return isObject(value) ? (value as Record<symbol, unknown>)[Symbol.toStringTag] : undefined
}
