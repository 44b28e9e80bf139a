// Bare axios takes an upload in the tick of the call. Our first attempt may wait, for a slot or a credential, and in
// that time the stream must neither run away nor fail unheard.

import type { Readable } from 'node:stream'
import type { CallHandle } from '@forbear/core/internal'
import type { AdapterKind } from './transport.js'

/** A server calls `_dump` on a request that is still unread when it is answered, and drops the rest of its body. */
type Upload = Partial<Readable> & { _dump?: () => void }

/** A Node stream that axios has not been given yet. */
export class WaitingUpload {
  /** Its owner destroyed it, which axios takes as cancelling the call. */
  destroyed = false
  private error: Error | undefined
  private waiting = true
  /** It would be flowing, but for us. */
  private heldBack = false
  /** It would have been dumped, but for us. */
  private spared = false
  private readonly restorers: (() => void)[] = []

  constructor(
    private readonly upload: Upload,
    call: CallHandle,
  ) {
    // A form-data starts only once it is piped, and axios must measure it before that.
    if (!call.ended && upload.pause && upload.resume && !('getLength' in upload)) this.holdBack()
    // Unheard, an error such as a missing file would end the process.
    upload.on?.('error', (error) => this.waiting && call.fail((this.error = error), 'permanent'))
    upload.on?.('close', () => {
      // An empty stream ends and closes even while it is paused.
      this.destroyed = this.waiting && !(upload.readableEnded && !upload.readableDidRead)
      if (this.destroyed) call.abort(undefined)
    })
  }

  failedWith(error: unknown): boolean {
    return error !== undefined && error === this.error
  }

  /** axios's own adapters set it flowing once they are ready for it. A custom one may only listen. */
  handTo(kind: AdapterKind): void {
    const { upload } = this
    const classic = upload.readableFlowing === undefined
    if (classic && this.heldBack) resumeOnceHeard(upload)
    if (classic || kind !== 'custom') this.heldBack = false
    this.spared = false
    this.release()
  }

  release(): void {
    for (const restore of this.restorers.splice(0)) restore()
    if (this.spared) this.upload._dump?.()
    if (this.heldBack) this.upload.resume?.()
    this.waiting = this.heldBack = this.spared = false
  }

  /**
   * It flows once the caller listens to it or pipes it, say to hash it, and what flowed past would be missing from the
   * body. They may do so after the call too, and `pipe` undoes a pause, so `resume` itself has to wait.
   */
  private holdBack(): void {
    const { upload } = this
    this.heldBack = isFlowing(upload)
    if (this.heldBack) upload.pause?.()
    this.replace('resume', () => {
      this.heldBack = true
      return upload
    })
    if (upload._dump) this.replace('_dump', () => (this.spared = true))
  }

  private replace(name: 'resume' | '_dump', method: () => unknown): void {
    const { upload } = this
    const own = Object.getOwnPropertyDescriptor(upload, name)
    this.restorers.push(() => (own ? Object.defineProperty(upload, name, own) : Reflect.deleteProperty(upload, name)))
    Reflect.set(upload, name, method)
  }
}

/** Not every package's streams have `readableFlowing`. A classic one has no `read` either, and flows from the start. */
function isFlowing(upload: Upload): boolean {
  if (upload.readableFlowing !== undefined) return upload.readableFlowing === true
  return !upload.read || (upload.listenerCount?.('data') ?? 0) > 0
}

/** Piping does not resume a classic stream, and resuming makes it emit at once, so that has to follow the adapter. */
function resumeOnceHeard(upload: Upload): void {
  const onListener = (event: string | symbol): void => {
    if (event !== 'data') return
    upload.removeListener?.('newListener', onListener)
    queueMicrotask(() => upload.resume?.())
  }
  if (upload.listenerCount?.('data')) onListener('data')
  else upload.on?.('newListener', onListener)
}
