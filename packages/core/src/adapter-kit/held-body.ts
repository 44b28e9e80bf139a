import type { Transform } from 'node:stream'
import { builtin } from '../base/builtin.js'
import type { AttemptReporter } from '../contracts/client.js'
import { PEEK_BYTES, textOf } from './bodies.js'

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
  /** The oldest chunks once `take` has begun, last first. To `shift` a long array is to copy all of it. */
  private leaving: Uint8Array[] = []
  private bytes = 0
  stopped = false
  private onReadable: (() => void) | undefined

  constructor(private readonly report: Pick<AttemptReporter, 'state' | 'retain'>) {}

  /** Returns false if the adapter is to stop reading. Someone who is waiting for `text` gets its start even so. */
  add(chunk: Uint8Array): boolean {
    this.chunks.push(chunk)
    this.bytes += chunk.length
    const hasRoom = this.report.state !== 'delivered' && this.report.retain(chunk.length)
    if (this.bytes >= PEEK_BYTES) this.onReadable?.()
    else if (this.onReadable) return true
    if (!hasRoom) this.stop()
    return hasRoom
  }

  /** No more is coming for now. */
  stop(): void {
    this.stopped = true
    this.onReadable?.()
  }

  /** An adapter uses either this or `takeAll`. */
  take(): Uint8Array | undefined {
    if (this.leaving.length === 0) this.leaving = this.takeAll().toReversed()
    return this.leaving.pop()
  }

  takeAll(): Uint8Array[] {
    return this.chunks.splice(0)
  }

  /** Its start, once that has arrived. `encoding` is for a client that has not yet undone any compression. */
  async text(encoding?: string): Promise<string> {
    if (!this.stopped && this.bytes < PEEK_BYTES) await new Promise<void>((resolve) => (this.onReadable = resolve))
    return decodedText(this.chunks, encoding)
  }
}

/** zlib is loaded only when needed, and older Nodes have no zstd. */
function decoderFor(encoding: string | undefined): Transform | undefined {
  const name = DECODERS.get(encoding?.trim().toLowerCase() ?? '')
  return name ? (builtin('node:zlib') as unknown as Record<string, (() => Transform) | undefined>)[name]?.() : undefined
}

/** The start of a body as text, with its compression undone. */
export async function decodedText(chunks: Uint8Array[], encoding: string | undefined): Promise<string> {
  NODE: {
    const decoder = decoderFor(encoding)
    if (decoder) return textThrough(decoder, chunks)
  }
  return textOf(chunks)
}

async function textThrough(decoder: Transform, chunks: Uint8Array[]): Promise<string> {
  const decoded: Uint8Array[] = []
  let bytes = 0
  await new Promise<void>((resolve) => {
    decoder.on('data', (chunk: Uint8Array) => {
      decoded.push(chunk)
      // A few compressed bytes can stand for gigabytes.
      if ((bytes += chunk.length) >= PEEK_BYTES) decoder.destroy()
    })
    // Only the start of the body may be held, so an error at its end is expected, and what came before it stands.
    decoder.on('error', () => {}).on('close', resolve)
    decoder.end(Buffer.concat(chunks))
  })
  return textOf(decoded)
}
