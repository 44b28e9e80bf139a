// A bare client takes a Node stream as the call is made. Our first attempt may wait, for a slot, a rate or a credential,
// and in that time the stream must neither run away nor fail unheard. Use this only under a `NODE:` label.

import type { Readable } from 'node:stream'
import type { CallHandle } from '../contracts/client.js'

/** A server calls `_dump` on a request that is still unread when it is answered, and drops the rest of its body. */
type Upload = Partial<Readable> & { _dump?: () => void }
type Method = (...args: unknown[]) => unknown

/** A Node stream, of any package or age, that the client has not begun to read. */
export class WaitingUpload {
  /** Why it can no longer be sent whole. */
  failure: Error | undefined
  /** The failure is that its owner destroyed it, and gave no error. */
  destroyed = false
  private readonly upload: Upload
  private waiting = true
  private ended: boolean
  /** It would be flowing, but for us. */
  private heldBack = false
  /** It would have been dumped, but for us. */
  private spared = false
  private readonly restorers: (() => void)[] = []

  constructor(
    stream: object,
    call: Pick<CallHandle, 'ended'>,
    private readonly onFailure?: (failure: Error) => void,
  ) {
    const upload = (this.upload = stream as Upload)
    this.ended = upload.readableEnded === true
    if (!upload.on || !upload.emit) return
    // Unheard, an error such as a missing file would end the process, even after the call has ended.
    upload.on('error', (error) => this.fail(error))
    if (call.ended) return
    this.holdBack()
    // A listener for `data` would set it flowing.
    this.replace('emit', (emit, ...args) => {
      this.notice(args[0])
      return emit(...args)
    })
  }

  /** A stream says that it was destroyed only a tick later. This is for a client that would not hear it then. */
  checkIfDestroyed(): void {
    if (this.upload.readableAborted && !this.upload.errored) this.notice('close')
  }

  /** The client is about to pipe it, listen to it or iterate over it. */
  handOver(): void {
    if (!this.waiting) return
    this.stopWaiting()
    if (this.heldBack) this.upload.on?.('newListener', this.resumeOnceHeard)
  }

  /** We are about to read it ourselves, at our own pace. */
  take(): void {
    this.stopWaiting()
    this.heldBack = false
  }

  /** Once it is taken. `undefined` for a stream of another design, which may not announce what is read from it. */
  chunks(): AsyncIterator<unknown> | undefined {
    const { upload } = this
    return upload.readableFlowing !== undefined && iteratesByReading(upload)
      ? everyChunkOf(upload as Readable)
      : undefined
  }

  /** The call is over. If nothing came to read the stream, it does what we kept it from doing. */
  release(): void {
    const { upload, heldBack, spared } = this
    this.take()
    if (spared) upload._dump?.()
    if (!heldBack) return
    upload.removeListener?.('newListener', this.resumeOnceHeard)
    upload.resume?.()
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
    this.replace('_dump', () => (this.spared = true))
  }

  private notice(event: unknown): void {
    // An empty stream ends and closes even while it is paused. Only a classic one keeps no trace of that for the client.
    if (event === 'data' || (event === 'end' && !this.upload.read)) {
      this.fail(new Error('The request body was read by something else while the call waited to send it'))
    } else if (event === 'end') {
      this.ended = true
    } else if (event === 'close' && !this.ended && !this.failure) {
      // Some say this when their own source closes, and can still be read to their end.
      if (this.upload.read && this.upload.destroyed === false) return
      this.destroyed = true
      this.fail(Object.assign(new Error('Premature close'), { code: 'ERR_STREAM_PREMATURE_CLOSE' }))
    }
  }

  private fail(error: Error): void {
    if (!this.waiting || this.failure) return
    this.failure = error
    this.onFailure?.(error)
  }

  private stopWaiting(): void {
    this.waiting = this.spared = false
    for (const restore of this.restorers.splice(0)) restore()
  }

  /** A paused stream does not start for a new listener. A classic one emits as it is resumed, so that has to come after. */
  private readonly resumeOnceHeard = (event: unknown): void => {
    if (event !== 'data') return
    this.heldBack = false
    this.upload.removeListener?.('newListener', this.resumeOnceHeard)
    queueMicrotask(() => this.upload.resume?.())
  }

  /** Other code may wrap the method in its turn. Its wrapper is then left in place, and ours passes calls on. */
  private replace(name: 'emit' | 'resume' | '_dump', method: (original: Method, ...args: unknown[]) => unknown): void {
    const { upload } = this
    const original = (upload[name] as Method | undefined)?.bind(upload)
    if (!original) return
    const own = Object.getOwnPropertyDescriptor(upload, name)
    const ours: Method = (...args) => (this.waiting ? method(original, ...args) : original(...args))
    Reflect.set(upload, name, ours)
    this.restorers.push(() => {
      if (upload[name] !== ours) return
      if (own) Object.defineProperty(upload, name, own)
      else Reflect.deleteProperty(upload, name)
    })
  }
}

/** Two iterators of one stream each get only some of it, as when two calls send it. A listener hears what either reads. */
async function* everyChunkOf(stream: Readable): AsyncGenerator<unknown, void> {
  const heard: unknown[] = []
  const hear = (chunk: unknown): void => void heard.push(chunk)
  // Unlike `on`, this does not set it flowing.
  stream.prependListener('data', hear)
  try {
    for await (const chunk of stream) {
      // A server removes the listeners of a request that it has answered.
      if (heard.length === 0) yield chunk
      else yield* heard.splice(0)
    }
    yield* heard
  } finally {
    stream.removeListener('data', hear)
  }
}

/** Only the iterator of `Readable` itself, from Node or a package, is sure to give each chunk just as it is announced. */
function iteratesByReading(holder: object | null): boolean {
  if (!holder) return false
  if (Object.hasOwn(holder, Symbol.asyncIterator)) return Object.hasOwn(holder, 'unshift')
  return iteratesByReading(Object.getPrototypeOf(holder) as object | null)
}

/** Not every package's streams have `readableFlowing`. A classic one has no `read` either, and flows from the start. */
function isFlowing(upload: Upload): boolean {
  if (upload.readableFlowing !== undefined) return upload.readableFlowing === true
  // A form-data starts only once it is piped or resumed, and the client must measure it before that.
  if ('getLength' in upload) return false
  return !upload.read || (upload.listenerCount?.('data') ?? 0) > 0
}
