import { HELD_BYTES, textOf } from '@forbear/core/internal'

/** The start of a stream's response, kept from the caller while a retry is decided. */
export class HeldBody {
  /** No more will be added: the body has ended, or there is no room. */
  closed = false
  private chunks: Uint8Array[] = []
  private bytes = 0
  private onEnough: (() => void) | undefined

  add(chunk: Uint8Array): void {
    this.chunks.push(chunk)
    this.bytes += chunk.length
    if (this.bytes >= HELD_BYTES) this.onEnough?.()
  }

  close(): void {
    this.closed = true
    this.onEnough?.()
  }

  take(): Uint8Array[] {
    return this.chunks.splice(0)
  }

  async text(): Promise<string> {
    if (!this.closed && this.bytes < HELD_BYTES) await new Promise<void>((resolve) => (this.onEnough = resolve))
    return textOf(this.chunks)
  }
}
