import type { RequestOptions } from 'node:http'
import {
  type AttemptReporter,
  bypasses,
  type CallHandle,
  type CallStarter,
  type ClientAttempt,
  type ClientCall,
  type ClientLimits,
  findHeader,
  observeRequest,
  type Outgoing,
  type OwnerMark,
  ownerMarkOn,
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
  private observed = false

  /**
   * The call begins a tick after the request is made, which is when Node would give it a socket. By then the caller has
   * set its headers and its timeout. It cannot wait for the first write, since some callers wait for the socket.
   */
  static take(starter: CallStarter, request: NativeRequest, options: RequestOptions): void {
    const ownsSocket = request.method === 'CONNECT' || 'socket' in options
    if (ownsSocket || bypasses(undefined)) return request.agent.addRequest(request, options)
    const exchange = new Exchange(request)
    const delivery = new Delivery(exchange)
    const describe = (): HttpCall => new HttpCall(exchange, delivery, options)
    RequestFilter.install(exchange, delivery)
    if (starter.observes(describe, undefined)) {
      // Watching needs no delay, so the agent has the request at once.
      nextTick(() => describe().observe(starter))
      exchange.expose()
      request.agent.addRequest(request, options)
    } else if (request.destroyed) describe().begin(starter)
    else nextTick(() => exchange.catchUp(() => describe().begin(starter)))
  }

  private constructor(
    private readonly exchange: Exchange,
    private readonly delivery: Delivery,
    options: RequestOptions,
  ) {
    const request = (this.request = exchange.request)
    this.target = exchange.target = new Target(request, options, exchange.handover)
    this.method = request.method
    this.origin = this.target.origin
    this.givenHeaders = headersOf(request)
  }

  get ownerMark(): OwnerMark | undefined {
    return ownerMarkOn(this.request)
  }

  get boundToProtocol(): boolean {
    return this.target.boundToProtocol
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
    const recorded = upload.replayable || this.observed
    if (!recorded || !caller.canChangeSocket || negotiates(this.request.getHeaders())) return false
    return !concurrently || (this.request.writableEnded && !caller.watchesSockets)
  }

  requestText(): Promise<string> {
    return this.exchange.upload.text()
  }

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    return new HttpAttempt(this.exchange, this.delivery, outgoing, report)
  }

  fail(error: unknown): void {
    this.exchange.inContext(() => this.delivery.fail(error))
  }

  close(): void {
    this.exchange.upload.forget()
  }

  begin(starter: CallStarter): void {
    const { exchange, request } = this
    const call = this.open(starter)
    if (!call || call.observeOnly) {
      if (call) this.watch(call)
      return this.passOn()
    }
    exchange.call = call
    if (request.destroyed) return this.delivery.abort(undefined)
    exchange.caller.noteListeners()
    call.start()
    exchange.upload.begin(call)
    if (!exchange.usedAgent) exchange.caller.awaitLateSocket()
  }

  observe(starter: CallStarter): void {
    const call = this.open(starter)
    if (call?.observeOnly) this.watch(call)
  }

  private open(starter: CallStarter): CallHandle | undefined {
    return negotiates(this.givenHeaders) ? undefined : starter.begin(this, undefined)
  }

  private watch(call: CallHandle): void {
    this.observed = true
    const report = startObserving(call, this)?.report
    if (report) observeRequest(report, this.request, !this.request.writableEnded)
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
