import type { Socket } from 'node:net'
import {
  type AttemptReporter,
  type ClientAttempt,
  type Outgoing,
  watchAgent,
  watchBody,
  watchSocket,
} from '@forbear/core/internal'
import type { Delivery } from './delivery.js'
import type { Attempt, Exchange } from './exchange.js'
import { checkHeaders } from './head.js'
import { HeldResponse, inventResponse } from './held-response.js'
import { finishListenerOf, native, type NativeRequest, type NativeResponse, standInFor } from './native.js'
import { offerToResume } from './resume.js'

/** One attempt. It runs on the caller's own request, unless it is a hedge, and moves to a stand-in if it fails. */
export class HttpAttempt implements ClientAttempt, Attempt {
  request: NativeRequest
  response: NativeResponse | undefined
  held: HeldResponse | undefined
  lateError: Error | undefined
  /** Node is in the middle of emitting its response or its error, and what follows is decided once the core has spoken. */
  private reporting = false
  private discarded = false
  private finishListener: (() => void) | undefined

  constructor(
    private readonly exchange: Exchange,
    private readonly delivery: Delivery,
    readonly outgoing: Outgoing,
    readonly report: AttemptReporter,
  ) {
    this.request = exchange.request
  }

  send(): void {
    const { exchange, outgoing, report } = this
    if (!outgoing.hedge) exchange.follow(this)
    if (outgoing.fakeStatus) return this.onResponse(inventResponse(outgoing.fakeStatus))
    try {
      checkHeaders(outgoing.headers)
      report.queued()
      if (outgoing.hedge) this.request = standInFor(exchange.request, (name, value) => this.onHedgeEvent(name, value))
      exchange.connect(this)
    } catch (error) {
      return report.failed(error)
    }
    const { request } = this
    watchAgent(report, request)
    report.uploaded(request.outputSize)
    if (!request.writableEnded)
      report.offer({ waitsForSource: () => !request.writableEnded && !request.writableNeedDrain })
  }

  peek(): Promise<string> {
    return this.hold().text()
  }

  deliver(): void {
    if (this.reporting || !this.response) return
    // On a tick of its own, so that what the caller's listener throws does not pass through the core.
    this.exchange.inContext(() => process.nextTick(() => this.discarded || this.delivery.deliver(this)))
  }

  cancel(): void {
    if (!this.reporting) this.discard()
  }

  discard(): void {
    if (this.discarded || this.exchange.isExposed(this)) return
    this.discarded = true
    this.leaveConnection()
    this.held?.drop()
  }

  onSocket(socket: Socket): void {
    const [first] = this.request.outputData
    if (first) first.data = this.headFrom(first.data as string)
    const { exchange, report } = this
    const connected = (): void => {
      report.connected()
      exchange.onConnected(this)
    }
    watchSocket({ connecting: () => report.connecting(), connected }, socket)
  }

  headFrom(text: string): string {
    const { outgoing, exchange } = this
    const elsewhere = outgoing.origin !== exchange.target.origin
    return outgoing.headers || elsewhere ? exchange.target.headFor(text, this.headers(), outgoing.origin) : text
  }

  onResponse(response: NativeResponse): void {
    const { report, exchange } = this
    this.response = response
    watchBody(report, response)
    this.reporting = true
    if (this.outgoing.fakeStatus) report.completed()
    else this.finishListener = finishListenerOf(this.request)
    report.responded(response.statusCode as number, response.headers)
    this.reporting = false
    if (report.cancelled) return this.discard()
    if (this.outgoing.hedge) exchange.adopt(this)
    if (this.outgoing.resumable) offerToResume(exchange, report, response)
    if (report.state === 'delivered' && !this.held && !this.outgoing.fakeStatus) return this.delivery.deliver(this)
    this.hold()
    if (report.state === 'delivered') this.deliver()
  }

  onError(error: unknown): void {
    this.reporting = true
    this.report.failed(error)
    this.reporting = false
    this.discard()
  }

  leaveConnection(): void {
    const { exchange, held } = this
    if (this.request === exchange.request) {
      if (!exchange.detach(this)) return
      // Beside the next attempt's, it would free that one's socket twice.
      if (this.finishListener) exchange.request.off('finish', this.finishListener)
    }
    const { request } = this
    if (request._ended) return
    const reusable = held?.response.complete && request.writableFinished && !request.destroyed
    if (reusable && !exchange.caller.watchesSockets) {
      held.freeConnection()
    } else {
      request.destroyed = request._ended = true
      request.socket?.destroy()
    }
    held?.forgetConnection()
  }

  private hold(): HeldResponse {
    const response = this.response as NativeResponse
    // A failed response that is whole does not need its connection, and other calls may, for as long as a backoff lasts.
    const onComplete = (): void => {
      if ((response.statusCode as number) < 400) return
      setImmediate(() => this.report.state === 'held' && this.leaveConnection())
    }
    return (this.held ??= new HeldResponse(response, this.report, onComplete))
  }

  /** A key that the caller set after the call began is the one to keep. */
  private headers(): Outgoing['headers'] {
    const { outgoing, exchange } = this
    const key = exchange.call?.key
    const theirs = key?.added ? this.request.getHeader(key.header) : undefined
    if (!key || theirs === undefined) return outgoing.headers
    const pinned = this.report.leaving(this.request.method, String(theirs), true)
    return { ...outgoing.headers, [key.header]: pinned ?? String(theirs) }
  }

  private onHedgeEvent(name: string | symbol, value: unknown): void {
    if (this.discarded) return
    if (name === 'socket') {
      this.onSocket(value as Socket)
      this.exchange.caller.applyTimeout(this.request, value as Socket)
    } else if (name === 'response') this.onResponse(value as NativeResponse)
    else if (name === 'error') this.onError(value)
    else if (name === 'timeout' && this.report.isCurrent) native.emit.call(this.exchange.request, name)
  }
}
