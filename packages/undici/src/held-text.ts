import type { Transform } from 'node:stream'
import { builtin, HELD_BYTES, textOf } from '@forbear/core/internal'

const DECODERS = new Map([
  ['gzip', 'createUnzip'],
  ['x-gzip', 'createUnzip'],
  ['deflate', 'createUnzip'],
  ['br', 'createBrotliDecompress'],
  ['zstd', 'createZstdDecompress'],
])

/** zlib is loaded only when needed, and older Nodes have no zstd. */
function decoderFor(encoding: string | undefined): Transform | undefined {
  const name = DECODERS.get(encoding?.trim().toLowerCase() ?? '')
  return name ? (builtin('node:zlib') as unknown as Record<string, (() => Transform) | undefined>)[name]?.() : undefined
}

/** The start of a held body as text. `fetch` asks for compression and undoes it above us, so here it is still in place. */
export async function heldText(chunks: Uint8Array[] | undefined, encoding: string | undefined): Promise<string> {
  const decoder = chunks && decoderFor(encoding)
  if (!chunks || !decoder) return textOf(chunks)
  const decoded: Uint8Array[] = []
  let bytes = 0
  await new Promise<void>((resolve) => {
    decoder.on('data', (chunk: Uint8Array) => {
      decoded.push(chunk)
      // A few compressed bytes can stand for gigabytes.
      if ((bytes += chunk.length) >= HELD_BYTES) decoder.destroy()
    })
    // Only the start of the body may be held, so an error at its end is expected, and what came before it stands.
    decoder.on('error', () => {}).on('close', resolve)
    decoder.end(Buffer.concat(chunks))
  })
  return textOf(decoded)
}
