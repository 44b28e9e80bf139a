import { stringify } from 'node:querystring'
import {
  type AttemptReporter,
  type CallHandle,
  type ClientAttempt,
  type ClientCall,
  type ClientLimits,
  type Dispatch,
  type DispatcherFacts,
  type DispatchOptions,
  type Controller,
  findHeader,
  FromLegacy,
  type Handler,
  isLegacy,
  type JoinableBody,
  type LegacyHandler,
  linkOutcome,
  linkSharedOutcome,
  normalizeOrigin,
  markHandled,
  type Outgoing,
  type OwnerMark,
  ownerMarkOn,
  ToLegacy,
  WaitingUpload,
} from '@forbear/core/internal'
import { Caller } from './caller.js'
import { optionsFor } from './attempt-options.js'
import { unshared } from './errors.js'
import { type InnerRetries, isRetryController } from './inner-retries.js'
import { type UndiciAttemptOwner, UndiciAttempt } from './attempt.js'
import { explainMismatch } from './pairing.js'
import { type RequestBody, requestBodyOf } from './request-body.js'
import type { QueueHook } from './queue-hook.js'
import type { WaitingCalls } from './waiting-calls.js'

/** What a call needs of the layer that took it. */
export interface CallLayer {
  /** For requests that name none, as a `Client`'s may not. */
  readonly origin: string
  readonly facts: DispatcherFacts
  readonly inner: Dispatch
  readonly isFallback: boolean
  readonly waiting: WaitingCalls
  readonly queueHook: QueueHook
  limitsOf(options: DispatchOptions): ClientLimits | undefined
  /** An agent's factory may give one origin a retry interceptor and another none. */
  innerRetriesFor(origin: string): InnerRetries
  /** What tells layers further in that this request is taken. */
  markFor(call: CallHandle, origin: string): OwnerMark
}

/** One dispatched request, translated for the core. */
export class UndiciCall implements ClientCall, UndiciAttemptOwner {
  readonly transport = 'undici' as const
  readonly method: string
  readonly origin: string
  readonly limits: ClientLimits | undefined
  readonly idempotent: false | undefined
  caller!: Caller
  private call!: CallHandle
  private readonly innerRetries: InnerRetries
  legacy = false
  stuckInQueue = false
  body: RequestBody | undefined
  /** The attempt whose body the caller is reading. */
  private delivered: UndiciAttempt | undefined
  private upload: WaitingUpload | undefined
  private waitsToStart = true
  /** What the dispatcher answered. After `false` it emits `drain`, which it would not for a call that we keep back. */
  private accepted: unknown = true

  constructor(
    private readonly layer: CallLayer,
    private readonly options: DispatchOptions,
    private readonly retriedByUndici: boolean,
  ) {
    this.method = options.method === 'GET' ? 'GET' : options.method.toUpperCase()
    this.origin = options.origin ? normalizeOrigin(String(options.origin)) : layer.origin
    this.limits = layer.limitsOf(options)
    this.innerRetries = layer.innerRetriesFor(this.origin)
    this.idempotent = options.idempotent === false ? false : undefined
  }

  get ownerMark(): OwnerMark | undefined {
    return ownerMarkOn(this.options)
  }

  get isFallback(): boolean {
    return this.layer.isFallback
  }

  /** A closed dispatcher would refuse a retry, and the caller would get that error in place of the last response. */
  get retryBlockedBy(): ClientCall['retryBlockedBy'] {
    if (this.retriedByUndici) return 'outer-layer'
    return this.layer.waiting.closed ? 'disabled' : undefined
  }

  /** Only a dispatcher that has an origin of its own takes a request that names none. */
  get boundToOrigin(): boolean {
    return this.layer.facts.bound === true || !this.options.origin
  }

  /** Returns what `dispatch` should. */
  start(call: CallHandle, handler: Handler | LegacyHandler): unknown {
    const { body } = this.options
    this.call = call
    this.legacy = isLegacy(handler)
    this.caller = new Caller(isLegacy(handler) ? new FromLegacy(handler) : handler, call)
    if (body != null) this.body = requestBodyOf(body, call, this)
    this.caller.start()
    call.start()
    if (this.waitsToStart && !call.ended) this.layer.waiting.add(call)
    if (this.waitsToStart && this.body?.nodeStream)
      this.upload = new WaitingUpload(this.body.nodeStream, call, (failure) => call.fail(failure, 'permanent'))
    return this.accepted
  }

  path(): string {
    return this.options.path.replace(/^https?:\/\/[^/]*|\?.*/gs, '')
  }

  url(): string {
    const { path, query } = this.options
    const search = stringify(query)
    return (path.startsWith('/') ? this.origin + path : path) + (search && `?${search}`)
  }

  header(name: string): string | undefined {
    return findHeader(this.options.headers, name)
  }

  headers(): unknown {
    return this.options.headers
  }

  replayable(concurrently: boolean): boolean {
    return this.body?.replayable(concurrently) ?? true
  }

  async requestText(): Promise<string> {
    return this.body?.text?.() ?? ''
  }

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    this.waitsToStart = false
    return new UndiciAttempt(this, outgoing, report, this.options.path)
  }

  fail(error: unknown): void {
    const { call, caller } = this
    caller.error(caller.aborted ? linkSharedOutcome(error, call) : linkOutcome(unshared(error), call))
  }

  close(): void {
    this.layer.waiting.delete(this.call)
    this.upload?.release()
    this.body?.close?.()
  }

  onWaiting(): void {
    if (!this.call.ended) this.layer.waiting.add(this.call)
  }

  onDelivering(attempt: UndiciAttempt): void {
    this.delivered = attempt
    if (attempt.outgoing.resumable && !this.body) attempt.report.offer({ body: this.joinableBody() })
    this.layer.waiting.delete(this.call)
    this.body?.release?.()
  }

  /** A `RetryAgent` beneath an interceptor shows itself only by its controller or, to a legacy handler, by retrying. */
  onStarted(controller: Controller, again: boolean): void {
    const retrying = this.legacy ? again : isRetryController(controller)
    if (retrying || this.innerRetries.noticed) this.call.leaveRetriesToOtherLayer()
  }

  dispatch(attempt: UndiciAttempt): void {
    const { layer } = this
    try {
      this.accepted = layer.inner(this.prepare(attempt), this.legacy ? new ToLegacy(attempt) : attempt)
    } catch (error) {
      attempt.onResponseError(undefined, explainMismatch(error))
    }
    // The call keeps its key, which protects the retries beneath as it would ours.
    if (this.innerRetries.noticed) this.call.leaveRetriesToOtherLayer()
    if (attempt.report.state === 'live') layer.waiting.delete(this.call)
  }

  private prepare(attempt: UndiciAttempt): DispatchOptions {
    const { layer } = this
    const options = optionsFor(attempt, this.options, this)
    // Only now, or the listener that counts its bytes would be taken for undici's.
    this.upload?.handOver()
    markHandled(options, layer.markFor(this.call, this.origin))
    // In undici 8 this picks another pool, which is the only other way round a stalled handshake.
    if (this.stuckInQueue) Object.assign(options, { allowH2: false })
    this.innerRetries.watch(options)
    if (!this.legacy) layer.queueHook.install(options, (withdraw) => (attempt.withdraw = withdraw))
    return options
  }

  private joinableBody(): JoinableBody {
    const { caller } = this
    return {
      get bytes() {
        return caller.bytes
      },
      decoded: false,
      isOpen: true,
      finish: () => caller.end(this.legacy ? [] : {}, []),
      suspend: (reason) => this.delivered?.cancel(reason),
      createAttempt: (outgoing, report) => new UndiciAttempt(this, outgoing, report, this.options.path, true),
    }
  }
}
