import { isForbearError } from '@forbear/core'
import {
  abandonedError,
  type AttemptReporter,
  type ClientAttempt,
  commonCodeOf,
  type Controller,
  cutUpload,
  expectHeaders,
  forgetRequest,
  type Handler,
  isObject,
  lostDuringResponse,
  type Outgoing,
  wasUploadAccepted,
} from '@forbear/core/internal'
import type { Caller } from './caller.js'
import { closedWithoutResponse } from './errors.js'
import { isRetryController } from './inner-retries.js'
import type { RequestBody } from './request-body.js'
import { UndiciResponse } from './response.js'

const inert: Controller = { rawHeaders: [], rawTrailers: [], abort() {}, pause() {}, resume() {} }

/** What an attempt needs of its call. */
export interface UndiciAttemptOwner {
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
  onDelivering(attempt: UndiciAttempt): void
  /** `again`: the dispatcher has started this attempt before. */
  onStarted(controller: Controller, again: boolean): void
}

/** The handler of one attempt. It tells the core what becomes of the request, and hands the rest to its response. */
export class UndiciAttempt implements ClientAttempt, Required<Handler> {
  /** Takes the request out of the dispatcher's queue, where that can be done. */
  withdraw: ((reason: unknown) => void) | undefined
  private controller: Controller | undefined
  private started = false
  private response: UndiciResponse | undefined
  private ended = false
  private cancelled = false
  private cancelReason: unknown

  constructor(
    private readonly owner: UndiciAttemptOwner,
    readonly outgoing: Outgoing,
    readonly report: AttemptReporter,
    private readonly path: string,
    /** It carries on a body whose head the caller already has. */
    private readonly continues = false,
  ) {}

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
    if (this.response) return controller.abort(lostDuringResponse())
    // The history does not say where this hop goes, so it may be to a server that ignores our key.
    const redirected = isObject(context) && Array.isArray(context.history) && context.history.length > 0
    const again = this.started && !redirected
    if (again && this.repeatsForm(controller)) return controller.abort(lostDuringResponse())
    this.owner.onStarted(controller, again)
    this.started = true
    this.report.connected()
    if (isObject(context)) Object.assign(this.owner.caller.context, context)
    if (redirected) this.report.redirected(true)
    expectHeaders(this.report, this.outgoing.origin, this.path)
  }

  /** undici 8 may take one session's GOAWAY for another's. It can resend a form only because we have encoded it. */
  private repeatsForm(controller: Controller): boolean {
    return this.owner.body?.isEncodedForm === true && !isRetryController(controller) && wasUploadAccepted(this.report)
  }

  onResponseStart(controller: Controller, status: number, headers: unknown, statusText: string | undefined): void {
    if (this.cancelled) return
    this.controller = controller
    forgetRequest(this.report)
    const head = { status, headers, statusText }
    if (status < 200) {
      this.report.informed()
      if (!this.continues) this.owner.caller.head(head, controller.rawHeaders)
      return
    }
    this.response = new UndiciResponse(head, controller, this.report, this.owner, this.outgoing.number > 1)
    if (this.response.arrive()) this.owner.onWaiting()
  }

  onResponseData(_controller: Controller, chunk: Uint8Array): void {
    if (!this.cancelled) this.response?.data(chunk)
  }

  onResponseEnd(controller: Controller, trailers: unknown): void {
    // undici 6 reports a stream that the server has reset as complete.
    if (!this.response) return this.onResponseError(controller, closedWithoutResponse())
    // undici 7 may do the same in the middle of a body, which would hide the break that this attempt is mending.
    if (this.continues && this.response.isShort) return this.onResponseError(controller, lostDuringResponse())
    this.ended = true
    if (!this.cancelled) this.response.end(trailers)
  }

  onResponseError(_controller: Controller | undefined, error: unknown): void {
    if (this.ended) return
    this.ended = true
    forgetRequest(this.report)
    this.response?.break(error)
    // A failure may lead straight to another request, such as the one that gets this one's slot. undici may be emptying
    // its queue, and throws an uncaught assertion if that has grown meanwhile.
    if (!this.cancelled) queueMicrotask(() => this.reportFailure(error))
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
    this.owner.onDelivering(this)
    this.response?.deliver(this.continues)
  }

  cancel(reason: unknown): void {
    if (this.cancelled) return
    this.owner.onWaiting()
    this.cancelled = true
    this.cancelReason = reason
    this.response?.discard()
    this.abort()
    cutUpload(this.report)
  }

  async peek(): Promise<string> {
    return this.response?.peek() ?? ''
  }

  private reportFailure(error: unknown): void {
    if (this.cancelled) return
    // The failure of the caller's own stream says nothing of the server, whatever its code.
    if (error && error === this.owner.body?.failure) return this.report.failed(error, 'UND_ERR_ABORTED')
    if (!isObject(error)) return this.report.failed(error)
    // The `responseError` interceptor has turned a response into this.
    if (error.code === 'UND_ERR_RESPONSE') this.report.headersReceived(error.statusCode as number, error.headers)
    this.report.failed(error, commonCodeOf(error, this.started))
  }

  private abort(): void {
    if (this.ended) return
    const reason = this.cancelReason ?? abandonedError()
    if (this.controller) this.controller.abort(reason)
    else if (this.withdraw) this.withdraw(reason)
    else if (isForbearError(reason, 'FORBEAR_TIMEOUT')) this.owner.stuckInQueue = true
  }
}
