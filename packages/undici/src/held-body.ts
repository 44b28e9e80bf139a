import type { Transform } from 'node:stream'
import { builtin, HELD_BYTES, textOf } from '@forbear/core/internal'

const DECODERS = new Map([
  ['gzip', 'createUnzip'],
  ['x-gzip', 'createUnzip'],
  ['deflate', 'createUnzip'],
  ['br', 'createBrotliDecompress'],
  ['zstd', 'createZstdDecompress'],
])

/** The chunks of a response that the caller has not been given yet. */
export class HeldBody {
  private readonly chunks: Uint8Array[] = []
  private bytes = 0
  private stopped = false
  private onReadable: (() => void) | undefined

  add(chunk: Uint8Array): void {
    this.chunks.push(chunk)
    if ((this.bytes += chunk.length) >= HELD_BYTES) this.onReadable?.()
  }

  /** No more is coming for now. */
  stop(): void {
    this.stopped = true
    this.onReadable?.()
  }

  take(): Uint8Array | undefined {
    return this.chunks.shift()
  }

  /** Its start, once that has arrived. */
  async text(encoding: string | undefined): Promise<string> {
    if (!this.stopped && this.bytes < HELD_BYTES) await new Promise<void>((resolve) => (this.onReadable = resolve))
    return decodedText(this.chunks, encoding)
  }
}

/** zlib is loaded only when needed, and older Nodes have no zstd. */
function decoderFor(encoding: string | undefined): Transform | undefined {
  const name = DECODERS.get(encoding?.trim().toLowerCase() ?? '')
  return name ? (builtin('node:zlib') as unknown as Record<string, (() => Transform) | undefined>)[name]?.() : undefined
}

/** `fetch` asks for compression and undoes it above us, so here it is still in place. */
async function decodedText(chunks: Uint8Array[], encoding: string | undefined): Promise<string> {
  const decoder = decoderFor(encoding)
  if (!decoder) return textOf(chunks)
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
