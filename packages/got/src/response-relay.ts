import type { Duplex } from 'node:stream'
import type { HeldBody } from '@forbear/core/internal'
import { encodingLeftIn } from './attempt.js'
import type { GotResponse, GotStream } from './protocol.js'

/** Carries a response's body from got's stream to the caller's, and holds it back for as long as it may be retried. */
export class ResponseRelay {
  /** The caller has been given a response, so no other can follow. */
  isOpen = false
  private source: { readonly stream: GotStream; readonly held: HeldBody | undefined } | undefined
  /** The caller has asked for more of the response than it has been given. */
  private wanted = false

  constructor(
    private readonly target: Duplex,
    private readonly onEnd: () => void,
  ) {}

  /** `stream` has a response. `announce` may open the relay at once. */
  receive(stream: GotStream, held: HeldBody | undefined, announce: () => void): void {
    const source = (this.source = { stream, held })
    announce()
    stream.on('data', (chunk: Uint8Array) => {
      if (this.source !== source) return
      if (!(this.isOpen ? this.pass(chunk) : held?.add(chunk))) stream.pause()
    })
    stream.once('end', () => {
      if (this.source !== source) return
      if (this.isOpen) return this.onEnd()
      held?.stop()
      // got 16 stops listening to the caller's signal here, but the caller has had nothing yet.
      ;(stream as unknown as { _attachAbortListener?: () => void })._attachAbortListener?.()
    })
  }

  /** A retry has taken the place of the response. */
  discard(): void {
    this.source = undefined
  }

  async heldText(): Promise<string> {
    const { source } = this
    return source?.held?.text(encodingLeftIn(source.stream.response as GotResponse)) ?? ''
  }

  /** Passes on what was held, and from then on follows the caller's pace. */
  flush(stream: GotStream): void {
    for (const chunk of this.source?.held?.takeAll() ?? []) this.pass(chunk)
    if (stream.readableEnded) this.onEnd()
    else if (this.wanted) stream.resume()
    else stream.pause()
  }

  read(stream: GotStream): void {
    this.wanted = true
    if (this.isOpen) stream.resume()
  }

  /** Returns whether the caller wants more. It may ask for that while it is being given this chunk. */
  private pass(chunk: Uint8Array): boolean {
    this.wanted = false
    return this.target.push(chunk) || this.wanted
  }
}
