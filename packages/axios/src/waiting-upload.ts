// Bare axios takes an upload in the tick of the call. Our first attempt may wait, for a slot or a credential, and in
// that time the stream must neither run away nor fail unheard.

import type { Readable } from 'node:stream'
import type { CallHandle } from '@forbear/core/internal'
import type { AdapterKind } from './transport.js'

/** A Node stream that axios has not been given yet. */
export class WaitingUpload {
  /** Its owner destroyed it, which axios takes as cancelling the call. */
  destroyed = false
  private waiting = true
  /** It would be flowing, but for us. */
  private heldBack = false
  private restoreResume: (() => void) | undefined

  constructor(
    private readonly upload: Partial<Readable>,
    call: CallHandle,
  ) {
    if (!call.ended && upload.readableFlowing !== undefined) this.holdBack()
    // Unheard, an error such as a missing file would end the process.
    upload.on?.('error', (error) => this.waiting && call.fail(error, 'permanent'))
    upload.on?.('close', () => {
      // An empty stream ends and closes even while it is paused.
      this.destroyed = this.waiting && !(upload.readableEnded && !upload.readableDidRead)
      if (this.destroyed) call.abort(undefined)
    })
  }

  /** axios's own adapters set it flowing once they are ready for it. A custom one may only listen. */
  handTo(kind: AdapterKind): void {
    if (kind !== 'custom') this.heldBack = false
    this.release()
  }

  release(): void {
    this.restoreResume?.()
    this.restoreResume = undefined
    if (this.heldBack) this.upload.resume?.()
    this.waiting = this.heldBack = false
  }

  /**
   * It flows once the caller listens to it or pipes it, say to hash it, and what flowed past would be missing from the
   * body. They may do so after the call too, and `pipe` undoes a pause, so `resume` itself has to wait.
   */
  private holdBack(): void {
    const { upload } = this
    this.heldBack = upload.readableFlowing === true
    if (this.heldBack) upload.pause?.()
    const own = Object.getOwnPropertyDescriptor(upload, 'resume')
    this.restoreResume = () => (own ? Object.defineProperty(upload, 'resume', own) : delete upload.resume)
    upload.resume = () => {
      this.heldBack = true
      return upload as Readable
    }
  }
}
