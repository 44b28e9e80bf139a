import { isForbearError } from '@forbear/core'
import {
  type AttemptReporter,
  type ClientAttempt,
  commonCodeOf,
  type Controller,
  expectHeaders,
  findHeader,
  forgetRequest,
  type Handler,
  HeldBody,
  isObject,
  type JoinableBody,
  type Outgoing,
} from '@forbear/core/internal'
import type { Caller } from './caller.js'
import type { RequestBody } from './request-body.js'

const inert: Controller = { rawHeaders: [], rawTrailers: [], abort() {}, pause() {}, resume() {} }

/** What an attempt needs of its call. */
export interface AttemptOwner {
  /** An attempt timed out waiting for a connection, and could not be withdrawn. */
  stuckInQueue: boolean
  readonly caller: Caller
  readonly method: string
  readonly body: RequestBody | undefined
  /** Whether the caller's handler speaks the legacy dialect. */
  readonly legacy: boolean
  dispatch(attempt: UndiciAttempt): void
  /** The attempt has failed, and the call is waiting for a decision or a retry. */
  onWaiting(): void
  onDelivering(): void
  joinBodies(): JoinableBody
  /** `again`: the dispatcher has started this attempt before. */
  onStarted(controller: Controller, again: boolean): void
}

/** The handler of one attempt. It reports to the core, and keeps the response back until the core says `deliver`. */
export class UndiciAttempt implements ClientAttempt, Required<Handler> {
  /** Takes the request out of the dispatcher's queue, where that can be done. */
  withdraw: ((reason: unknown) => void) | undefined
  private controller: Controller | undefined
  private started = false
  private status = 0
  private headers: unknown
  private statusText: string | undefined
  /** What has arrived and not yet been passed on, the end included. Without it, a delivered response flows. */
  private held: HeldBody | undefined
  private ended = false
  private trailers: unknown
  private failure: { error: unknown } | undefined
  private delivered = false
  private replaying = false
  private cancelled = false
  private cancelReason: unknown

  constructor(
    private readonly owner: AttemptOwner,
    readonly outgoing: Outgoing,
    readonly report: AttemptReporter,
    private readonly path: string,
    /** It carries on a body whose head the caller already has. */
    private readonly continues = false,
  ) {}

  get isRetry(): boolean {
    return this.outgoing.number > 1
  }

  send(): void {
    const { fakeStatus } = this.outgoing
    if (fakeStatus === undefined) {
      this.report.queued()
      return this.owner.dispatch(this)
    }
    this.onResponseStart(inert, fakeStatus, this.owner.legacy ? [] : {}, '')
    this.onResponseEnd(inert, this.owner.legacy ? [] : {})
  }

  onRequestStart(controller: Controller, context: unknown): void {
    this.controller = controller
    // A request that could not be withdrawn is stopped here, before its first byte.
    if (this.cancelled) return this.abort()
    // The history does not say where this hop goes, so it may be to a server that ignores our key.
    const redirected = isObject(context) && Array.isArray(context.history) && context.history.length > 0
    this.owner.onStarted(controller, this.started && !redirected)
    this.started = true
    this.report.connected()
    if (isObject(context)) Object.assign(this.owner.caller.context, context)
    if (redirected) this.report.redirected(true)
    expectHeaders(this.report, this.path)
  }

  onResponseStart(controller: Controller, status: number, headers: unknown, statusText: string | undefined): void {
    if (this.cancelled) return
    this.controller = controller
    if (this.status !== 0) return controller.abort(answeredTwice())
    forgetRequest(this.report)
    if (status < 200) {
      this.report.informed()
      if (this.continues) return
      return this.owner.caller.head(this, status, headers, statusText, controller.rawHeaders)
    }
    this.status = status
    this.headers = headers
    this.statusText = statusText
    this.report.responded(status, headers)
    if (this.delivered || this.cancelled) return
    this.held ??= new HeldBody(this.report)
    this.owner.onWaiting()
  }

  onResponseData(controller: Controller, chunk: Uint8Array): void {
    if (this.cancelled) return
    if (this.delivered) this.report.downloaded()
    if (!this.held) return this.owner.caller.data(chunk)
    if (!this.held.add(chunk)) controller.pause()
  }

  onResponseEnd(controller: Controller, trailers: unknown): void {
    // undici 6 reports a stream that the server has reset as complete.
    if (this.status === 0) return this.onResponseError(controller, closedWithoutResponse())
    this.ended = true
    this.trailers = trailers
    if (this.cancelled) return
    if (!this.held) return this.end()
    this.held.stop()
    if (!this.delivered) this.report.completed()
  }

  onResponseError(_controller: Controller | undefined, error: unknown): void {
    if (this.ended) return
    this.ended = true
    this.failure = { error }
    forgetRequest(this.report)
    this.held?.stop()
    // undici echoes our own abort at once, while the core is still dealing with its cause.
    if (this.cancelled) return
    // The failure of the caller's own stream says nothing of the server, whatever its code.
    if (error && error === this.owner.body?.failure) return this.report.failed(error, 'UND_ERR_ABORTED')
    if (!isObject(error)) return this.report.failed(error)
    // The `responseError` interceptor has turned a response into this.
    if (error.code === 'UND_ERR_RESPONSE') this.report.headersReceived(error.statusCode as number, error.headers)
    this.report.failed(error, commonCodeOf(error, this.started))
  }

  onBodySent(...args: unknown[]): unknown {
    return this.owner.caller.handler.onBodySent?.(...args)
  }

  onRequestSent(): unknown {
    return this.owner.caller.handler.onRequestSent?.()
  }

  onResponseStarted(): unknown {
    return this.owner.caller.handler.onResponseStarted?.()
  }

  deliver(): void {
    const { caller } = this.owner
    this.owner.onDelivering()
    this.delivered = this.replaying = true
    if (this.outgoing.resumable && !this.owner.body) this.report.offer({ body: this.owner.joinBodies() })
    if (this.continues) caller.readFrom(this)
    else caller.head(this, this.status, this.headers, this.statusText, this.controller?.rawHeaders)
    this.replaying = false
    // It may have paused before there was a response to pause.
    if (caller.paused) this.pause()
    this.replay()
  }

  cancel(reason: unknown): void {
    if (this.cancelled) return
    this.owner.onWaiting()
    this.cancelled = true
    this.cancelReason = reason
    this.held = undefined
    this.abort()
  }

  async peek(): Promise<string> {
    const held = (this.held ??= new HeldBody(this.report))
    if (this.ended) held.stop()
    return held.text(findHeader(this.headers, 'content-encoding'))
  }

  pause(): void {
    this.report.pause()
    this.controller?.pause()
  }

  resume(): void {
    this.report.resume()
    if (this.held) this.replay()
    else this.controller?.resume()
  }

  /** Passes on what was held, for as long as the caller takes it, and then lets the rest flow. */
  private replay(): void {
    const { held } = this
    const { caller, method } = this.owner
    if (!held || this.replaying) return
    this.replaying = true
    for (let chunk; !caller.paused && !caller.aborted && (chunk = held.take());) caller.data(chunk)
    this.replaying = false
    if (caller.aborted || this.cancelled) return
    if (this.failure) return this.report.failed(this.failure.error)
    // undici ends the response to a HEAD whether or not it is paused.
    if (caller.paused && method !== 'HEAD') return
    this.held = undefined
    if (this.ended) this.end()
    else this.controller?.resume()
  }

  private end(): void {
    this.report.completed()
    this.owner.caller.end(this.trailers, this.controller?.rawTrailers)
  }

  private abort(): void {
    if (this.ended) return
    const reason = this.cancelReason ?? new Error('The attempt was abandoned')
    if (this.controller) this.controller.abort(reason)
    else if (this.withdraw) this.withdraw(reason)
    else if (isForbearError(reason, 'FORBEAR_TIMEOUT')) this.owner.stuckInQueue = true
  }
}

/** undici sends a request again if it drops the socket itself. The second body must not be added to a part of the first. */
function answeredTwice(): Error {
  return Object.assign(new Error('The connection was lost during the response'), { code: 'UND_ERR_SOCKET' })
}

function closedWithoutResponse(): Error {
  return Object.assign(new Error('HTTP/2: stream closed before response headers'), { code: 'UND_ERR_INFO' })
}
