import type { CallHandle } from '../contracts/client.js'
import { isObject } from '../base/errors.js'

/** How much of a failed response `classify` can read. */
export const PEEK_BYTES: number = 64 * 1024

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
export function copyOfBytes<Body>(body: Body, { maxCopyBytes }: CallHandle): Body {
  const isView = ArrayBuffer.isView(body)
  if (!isView && tagOf(body) !== 'ArrayBuffer') return body
  if ((sizeOf(body) as number) > maxCopyBytes) return body
  if (!isView) return (body as ArrayBuffer).slice(0) as Body
  const bytes = new Uint8Array(body.buffer, body.byteOffset, body.byteLength)
  NODE: if (globalThis.Buffer?.isBuffer(body)) return Buffer.from(bytes) as Body
  return bytes.slice() as Body
}

/** The same for a body in chunks, as far as they fit together. */
export function copyOfChunks<Chunk>(chunks: readonly Chunk[], call: CallHandle): Chunk[] {
  let room = call.maxCopyBytes
  return chunks.map((chunk) => ((room -= sizeOf(chunk) ?? 0) < 0 ? chunk : copyOfBytes(chunk, call)))
}

/** For a body that the bare client would have sent without a Blob. On Node 24.16, a Blob's own `stream` leaks it. */
export function blobInMemory(parts: readonly (string | Uint8Array)[], type = ''): Blob {
  const blob = new Blob(parts as string[], { type })
  NODE: blob.stream = () =>
    new ReadableStream({
      async start(controller) {
        if (blob.size > 0) controller.enqueue(new Uint8Array(await blob.arrayBuffer()))
        controller.close()
      },
    })
  return blob
}

/** The start of a body that a client has already read, as text. */
export async function textOf(body: unknown): Promise<string> {
  if (body === undefined || body === null) return ''
  if (Array.isArray(body) && body.every((chunk) => sizeOf(chunk) !== undefined)) return textOfParts(body)
  return textOfParts([sizeOf(body) === undefined ? JSON.stringify(body) : body])
}

function textOfParts(parts: unknown[]): Promise<string> {
  return new Blob(parts as string[]).slice(0, PEEK_BYTES).text()
}

/** Closes an upload that will not be read to its end. A server's own request is spared: its socket still has to answer. */
export function closeUpload(body: unknown): void {
  if (!isObject(body) || (typeof body.method === 'string' && 'httpVersion' in body)) return
  ;(body as { destroy?: () => void }).destroy?.()
}

/** Unlike `instanceof`, this also knows the objects of another realm, or of a polyfill. */
export function tagOf(value: unknown): unknown {
  return isObject(value) ? (value as Record<symbol, unknown>)[Symbol.toStringTag] : undefined
}
