import { isObject, type PromiseLeg } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import { type Cancellation, cancellationFor } from './cancellation.js'
import type { ResponseStream } from './response-stream.js'
import type { AdapterKind } from './transport.js'
import type { Http2Stream } from './undici-http2.js'
import type { Http2Watch } from './watch-http2.js'

/** What is kept for one attempt, and the ways to end it. */
export class Leg implements PromiseLeg {
  readonly cancellation: Cancellation
  rejected = false
  result: unknown
  /** Set until axios has settled the attempt. */
  sending: Promise<AxiosResponse> | undefined
  /** Its HTTP/2 stream, under the http adapter or under Node's `fetch`. */
  http2: Http2Watch | undefined
  undiciStream: Http2Stream | undefined
  response: AxiosResponse<unknown> | undefined
  stream: ResponseStream | undefined
  delivered = false

  constructor(private readonly kind: AdapterKind) {
    this.cancellation = cancellationFor(kind)
  }

  /** Whether an adapter of axios's own is still listening to the signal. It stops once it has rejected a status. */
  get listening(): boolean {
    return this.kind !== 'custom' && (this.sending !== undefined || (this.delivered && !this.rejected))
  }

  /** Passes the caller's cancellation on, so that axios ends the attempt or its stream just as it would without us. */
  cancel(reason: unknown): void {
    if (!this.response) this.http2?.cancel()
    this.cancellation.abort(reason)
  }

  /** Frees all that the attempt holds. Whoever is reading its stream sees `error`. */
  free(error: unknown, complete: boolean): void {
    this.http2?.retireIfSilent(error)
    if (!this.response && isObject(error) && error.code === 'FORBEAR_TIMEOUT') this.undiciStream?.leaveIfSilent()
    this.stream?.destroy(error)
    // Cancelling the stream of axios's fetch adapter waits for the next chunk, which a stalled server never sends.
    if (!this.response || (this.kind === 'fetch' && !complete)) this.cancel(error)
  }

  /** The adapter's own error after `cancel`, if it gives one promptly. A `fetch` of the user's may ignore its signal. */
  async cancellationError(): Promise<unknown> {
    const { sending } = this
    if (!sending || !this.listening) return undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    const late = new Promise((resolve) => (timer = setTimeout(resolve)))
    const result = await Promise.race([sending.catch((error: unknown) => error), late])
    clearTimeout(timer)
    return isObject(result) && result.__CANCEL__ ? result : undefined
  }
}
