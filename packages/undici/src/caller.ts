import { type CallHandle, type Controller, type Handler, linkedObject, linkOutcome } from '@forbear/core/internal'
import { RequestAbortedError } from './errors.js'

export interface ResponseHead {
  readonly status: number
  readonly headers: unknown
  readonly statusText: string | undefined
}

/** The response that the caller is reading. */
interface ResponseSource {
  readonly isRetry: boolean
  pause(): void
  resume(): void
}

/**
 * The caller's end of a call. To its handler, all the attempts look like one request with this as its controller.
 * It is started at dispatch, not at the first connection, or an abort during backoff would have nothing to reach.
 */
export class Caller implements Controller {
  aborted = false
  reason: unknown = null
  paused = false
  rawHeaders: unknown = null
  rawTrailers: unknown = null
  /** The handler gets it at the start. Inner interceptors' contexts, such as the redirect history, are added later. */
  readonly context: object
  /** How much of the body the handler has been given. */
  bytes = 0
  private source: ResponseSource | undefined
  private status = 0
  /** The handler has been given its end or its error, or is about to be. */
  private settled = false

  constructor(
    readonly handler: Handler,
    private readonly call: CallHandle,
  ) {
    this.context = linkedObject(call)
  }

  abort(reason: unknown): void {
    this.stop(reason)
  }

  /** Apart from `abort`, which undici's dump interceptor replaces with a method that stops nothing. */
  private stop(reason: unknown): void {
    if (this.aborted) return
    this.aborted = true
    this.reason = reason
    const error = reason || new RequestAbortedError()
    this.call.abort(error)
    // The call ends when a held response has arrived whole, which may be before a paused handler has taken it all.
    if (!this.settled) this.error(error)
  }

  pause(): void {
    this.paused = true
    this.source?.pause()
  }

  resume(): void {
    if (!this.paused) return
    this.paused = false
    this.source?.resume()
  }

  // As in undici itself, whatever the handler throws aborts the request.
  // A handler may answer a redirect or a failure with another request. That must inherit this call's overrides and
  // deadline, and not those of whichever call opened the socket.

  start(): void {
    try {
      this.handler.onRequestStart?.(this, this.context)
    } catch (error) {
      this.stop(error)
    }
  }

  /** An interim response has no `source`. */
  head({ status, headers, statusText }: ResponseHead, rawHeaders: unknown, source?: ResponseSource): void {
    this.rawHeaders = rawHeaders
    if (source) {
      this.source = source
      this.status = status
      // Interceptors further out replace the context, but pass the headers on.
      if (status >= 300 || source.isRetry) linkOutcome(headers, this.call)
    }
    try {
      if (status < 300) this.handler.onResponseStart?.(this, status, headers, statusText)
      else this.call.inContext(() => this.handler.onResponseStart?.(this, status, headers, statusText))
    } catch (error) {
      this.stop(error)
    }
  }

  /** The body goes on in another attempt's response. */
  readFrom(source: ResponseSource): void {
    this.source = source
  }

  data(chunk: Uint8Array): void {
    this.bytes += chunk.length
    try {
      this.handler.onResponseData?.(this, chunk)
    } catch (error) {
      this.stop(error)
    }
  }

  end(trailers: unknown, rawTrailers: unknown): void {
    this.settled = true
    this.rawTrailers = rawTrailers
    try {
      if (this.status < 300) this.handler.onResponseEnd?.(this, trailers)
      else this.call.inContext(() => this.handler.onResponseEnd?.(this, trailers))
    } catch (error) {
      // undici's retry handler throws here on purpose, and hangs unless the error comes back to it.
      this.error(error)
    }
  }

  error(error: unknown): void {
    this.settled = true
    const report = (): void => this.call.inContext(() => this.handler.onResponseError?.(this, error))
    if (!this.source || this.aborted) return report()
    // `fetch` takes a few microtasks to set up a response's body, and hangs if that body breaks before then.
    queueMicrotask(() => process.nextTick(report))
  }
}
