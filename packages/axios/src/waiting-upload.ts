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
  private paused: boolean

  constructor(
    private readonly upload: Partial<Readable>,
    call: CallHandle,
  ) {
    // It flows if the caller listens to it, say to count its bytes, and what flowed past would be missing from the body.
    this.paused = upload.readableFlowing === true && !call.ended
    if (this.paused) upload.pause?.()
    // Unheard, an error such as a missing file would end the process.
    upload.on?.('error', (error) => this.waiting && call.fail(error, 'permanent'))
    upload.on?.('close', () => {
      this.destroyed = this.waiting
      if (this.destroyed) call.abort(undefined)
    })
  }

  /** axios's own adapters set it flowing once they are ready for it. A custom one may only listen. */
  handTo(kind: AdapterKind): void {
    if (kind !== 'custom') this.paused = false
    this.release()
  }

  release(): void {
    if (this.paused) this.upload.resume?.()
    this.waiting = this.paused = false
  }
}
