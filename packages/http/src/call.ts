import type { RequestOptions } from 'node:http'
import {
  type AttemptReporter,
  type CallHandle,
  type CallStarter,
  type ClientAttempt,
  type ClientCall,
  type ClientLimits,
  findHeader,
  isHandled,
  observeRequest,
  type Outgoing,
  startObserving,
} from '@forbear/core/internal'
import { HttpAttempt } from './attempt.js'
import { Delivery } from './delivery.js'
import { Exchange } from './exchange.js'
import { headersOf } from './head.js'
import type { NativeRequest } from './native.js'
import { RequestFilter } from './request-filter.js'
import { Target } from './target.js'

/** Node's own ticks go on under a test's fake timers, and so must this one. */
const nextTick = process.nextTick.bind(process)

/** One `ClientRequest`, as a call. */
export class HttpCall implements ClientCall {
  readonly transport = 'node:http'
  readonly method: string
  readonly origin: string
  private readonly request: NativeRequest
  private readonly target: Target
  private readonly givenHeaders: unknown

  /**
   * The call begins a tick after the request is made, which is when Node would give it a socket. By then the caller has
   * set its headers and its timeout. It cannot wait for the first write, since some callers wait for the socket.
   */
  static take(starter: CallStarter, request: NativeRequest, options: RequestOptions): void {
    // A tunnel may be opened from inside another request, by code that expects it at once.
    if (request.method === 'CONNECT' || 'socket' in options) return request.agent.addRequest(request, options)
    const exchange = new Exchange(request)
    const delivery = new Delivery(exchange)
    RequestFilter.install(exchange, delivery)
    const begin = (): void => new HttpCall(exchange, delivery, options).begin(starter)
    // Its signal had fired already.
    if (request.destroyed) begin()
    else nextTick(begin)
  }

  private constructor(
    private readonly exchange: Exchange,
    private readonly delivery: Delivery,
    options: RequestOptions,
  ) {
    const request = (this.request = exchange.request)
    this.target = exchange.target = new Target(request, options)
    this.method = request.method
    this.origin = this.target.origin
    this.givenHeaders = headersOf(request)
  }

  get limits(): ClientLimits | undefined {
    return this.exchange.caller.limits
  }

  path(): string {
    return this.target.path.split('?', 1)[0] as string
  }

  url(): string {
    return this.origin + this.target.path
  }

  header(name: string): string | undefined {
    return findHeader(this.givenHeaders, name)
  }

  headers(): unknown {
    return this.givenHeaders
  }

  replayable(concurrently: boolean): boolean {
    const { caller, upload } = this.exchange
    if (!upload.replayable || !caller.canChangeSocket || negotiates(this.request.getHeaders())) return false
    return !concurrently || (this.request.writableEnded && !caller.watchesSockets)
  }

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    return new HttpAttempt(this.exchange, this.delivery, outgoing, report)
  }

  fail(error: unknown): void {
    this.delivery.fail(error)
  }

  close(): void {
    this.exchange.upload.forget()
  }

  private begin(starter: CallStarter): void {
    const { exchange, request } = this
    const call = isHandled(request) || negotiates(this.givenHeaders) ? undefined : starter.begin(this, undefined)
    if (!call) return this.passOn()
    if (call.observeOnly) return this.observe(call)
    exchange.call = call
    if (request.destroyed) return this.delivery.abort(undefined)
    call.start()
    exchange.upload.begin(call)
  }

  private observe(call: CallHandle): void {
    const report = startObserving(call, this)?.report
    if (report) observeRequest(report, this.request, !this.request.writableEnded)
    this.passOn()
  }

  private passOn(): void {
    const { exchange, request, target } = this
    exchange.expose()
    try {
      target.connect(request, target.origin)
    } catch (error) {
      request.onSocket(undefined, error as Error)
    }
  }
}

/** Such a request is a dialogue between the caller and one connection. */
function negotiates(headers: unknown): boolean {
  return findHeader(headers, 'upgrade') !== undefined || findHeader(headers, 'expect') !== undefined
}
