import { type CallHandle, linkOutcome, linkSharedOutcome } from '@forbear/core/internal'
import type { Attempt, Exchange } from './exchange.js'
import { native, type NativeRequest, type NativeResponse } from './native.js'

/** Gives the caller its response or its error. Where Node is about to do that itself, it is left to. */
export class Delivery {
  /** An error is about to be emitted, and `close` after it. */
  isFailing = false
  private readonly request: NativeRequest
  private ending: { readonly error: unknown } | undefined
  /** The caller's response, if its connection had gone by the time it was delivered. */
  private unconnected: NativeResponse | undefined
  private closed = false

  constructor(private readonly exchange: Exchange) {
    this.request = exchange.request
  }

  deliver(attempt: Attempt): void {
    const { request } = this
    const response = linkOutcome(attempt.response as NativeResponse, this.exchange.call as CallHandle)
    const connected = attempt === this.exchange.attached
    this.exchange.delivered = attempt
    this.exchange.expose()
    attempt.held?.release()
    if (!connected) this.exchange.upload.dropRest()
    else if (attempt.outgoing.hedge) this.exchange.upload.answerAll()
    if (!connected) this.replayEnding(attempt, response)
    if (!native.emit.call(request, 'response', response)) response._dump()
  }

  /** The caller asked for it after the call began. The connection is now the caller's, and the call is over. */
  upgrade({ report }: Attempt, response: NativeResponse): void {
    this.exchange.expose()
    report.headersReceived(response.statusCode as number, response.headers)
    report.accepted()
  }

  fail(error: unknown): void {
    const { request, ending } = this
    const { delivered } = this.exchange
    linkSharedOutcome(error, this.exchange.call as CallHandle)
    if (ending && ending.error === error) return this.exchange.expose()
    if (delivered) return this.breakBody(delivered.response as NativeResponse, error as Error)
    const last = this.exchange.current
    last?.discard()
    this.exchange.expose()
    request.destroyed = true
    request.reusedSocket = last?.request.reusedSocket ?? false
    this.isFailing = true
    process.nextTick(() => {
      this.isFailing = false
      request.emit('error', error)
      this.exchange.upload.answerAll(error as Error)
      this.close()
    })
  }

  /** The caller has given up, or did so before the call began. */
  abort(error: Error | undefined): void {
    const { request, attached, exposed } = this.exchange
    if (!exposed && (!attached || attached.response)) {
      this.exchange.current?.discard()
      // Node emits a destroyed request's error, and closes it, once an agent has answered.
      native.onSocket.call(request)
    }
    this.exchange.expose()
    this.whileEnding(error, () => this.exchange.call?.abort(error))
    const response = this.unconnected
    if (!error || !response || response.destroyed || response.readableEnded) return
    // Node passes the reason on by way of the connection. Without it, the body that is thrown away would seem whole.
    process.nextTick(() => request.listenerCount('error') > 0 && request.emit('error', error))
  }

  private breakBody(response: NativeResponse, error: Error): void {
    if (response.destroyed) return
    // A connection that is reset tells both, and some clients listen to only one.
    if (this.request.listenerCount('error') > 0) native.emit.call(this.request, 'error', error)
    this.request.socket?.destroy()
    response.destroy(error)
  }

  /** The response's connection has gone while it was held, so Node will say no more of it. */
  private replayEnding(attempt: Attempt, response: NativeResponse): void {
    const { request } = this
    const { held, lateError, report } = attempt
    this.unconnected = response
    Object.assign(request, { res: response, socket: response.socket }).res.req = request
    response.once('close', () => this.close())
    const cutBy = held?.cutBy
    // A request closes with a connection that is not kept alive, whether or not its response has been read.
    const closesUnread = response.complete && request.writableEnded && !attempt.request.shouldKeepAlive
    if (closesUnread && !cutBy) setImmediate(() => this.close())
    if (!cutBy) return
    // By then the caller has read what there is.
    setImmediate(() => {
      if (response.destroyed) return
      this.whileEnding(cutBy, () => report.failed(cutBy))
      if (lateError) request.emit('error', lateError)
      response.destroy(cutBy)
    })
  }

  private close(): void {
    if (this.closed) return
    this.closed = true
    Object.assign(this.request, { destroyed: true, _closed: true }).emit('close')
  }

  /** For an ending that Node is itself passing on to the caller, so that `fail` is not to repeat it. */
  whileEnding(error: unknown, tellCore: () => void): void {
    this.ending = { error }
    tellCore()
    this.ending = undefined
  }
}
