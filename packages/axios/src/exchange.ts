import type { Stream } from 'node:stream'
import { withOverrides } from '@forbear/core'
import {
  type Attempt,
  type ClientLimits,
  closeUpload,
  Driver,
  type Exchange,
  findHeader,
  isObject,
  linkOutcome,
  linkSharedOutcome,
  type Scope,
  type SignalLike,
  sizeOf,
  textOf,
  WRAPPED,
} from '@forbear/core/internal'
import type { AxiosError, AxiosResponse } from 'axios'
import { type Outgoing, sendAttempt } from './attempt.js'
import { codeOf, nameWholeTimeout, pointAt } from './failure.js'
import { Leg } from './leg.js'
import { type RequestBody, requestBodyOf } from './request-body.js'
import { inventResponse, isInjected } from './injected-faults.js'
import { EarlierCall } from './resend.js'
import { responseStreamOf } from './response-stream.js'
import { snapshotOf } from './snapshot.js'
import { originOf, pathOf } from './target.js'
import { type AdapterKind, type Config, kindOf, type Transport } from './transport.js'

/** axios has the methods at run time, but not in its types. */
interface Token {
  subscribe(listener: (reason: unknown) => void): void
  unsubscribe(listener: (reason: unknown) => void): void
}

/** One axios call, beneath its interceptors and transforms, translated for the core. */
export class AxiosExchange extends Driver<AxiosResponse, Leg> implements Exchange<Leg>, Outgoing {
  readonly method: string
  readonly origin: string
  readonly limits: ClientLimits | undefined
  readonly veto: 'outer-layer' | undefined
  readonly earlierKey: string | undefined
  readonly kind: AdapterKind
  snapshot: Config
  body!: RequestBody
  private onCancel: ((reason: unknown) => void) | undefined

  constructor(
    private readonly config: Config,
    readonly adapter: Config['adapter'],
    readonly transport: Transport,
    private readonly scope: Scope,
    private readonly earlier: EarlierCall | undefined = EarlierCall.takeFrom(config),
  ) {
    super()
    const budgetMs = Number(config.timeout)
    this.method = (config.method ?? 'get').toUpperCase()
    this.origin = originOf(config)
    this.limits = budgetMs > 0 ? { connect: true, attemptMs: budgetMs, idle: true, budgetMs } : undefined
    this.veto = 'axios-retry' in config ? 'outer-layer' : undefined
    this.earlierKey = earlier?.key
    this.kind = kindOf(adapter)
    this.snapshot = config
  }

  start(): Promise<AxiosResponse> {
    const { config } = this
    const call = this.scope.begin(this, config.forbear)
    if (!call) return this.bypass()
    this.snapshot = snapshotOf(config, this.kind, this.transport)
    this.body = this.earlier?.encodedForm ?? requestBodyOf(config, this.kind, call)
    if (this.body.oneShot) this.guardUpload(this.body.data as Partial<Stream>)
    const promise = this.run(call, config.signal as SignalLike | undefined)
    if (!call.ended)
      (config.cancelToken as Token | undefined)?.subscribe((this.onCancel = (reason) => call.abort(reason)))
    return promise
  }

  path(): string {
    return pathOf(this.snapshot)
  }

  url(): string {
    return this.transport.urlOf(this.snapshot)
  }

  header(name: string): string | undefined {
    return findHeader(this.snapshot.headers, name)
  }

  headers(): unknown {
    return this.snapshot.headers
  }

  replayable(): boolean {
    return !this.body.oneShot
  }

  protected perform(attempt: Attempt<Leg>): Promise<AxiosResponse> {
    const leg = (attempt.leg = new Leg(this.kind))
    if (attempt.chaos === 'status') return inventResponse(this.call.settings.chaos.status, this)
    return (leg.sending = sendAttempt(attempt, leg, this))
  }

  protected report(attempt: Attempt<Leg>, leg: Leg): void {
    leg.sending = undefined
    const result = pointAt(this.config, leg.result)
    const error = leg.rejected ? (result as AxiosError | undefined) : undefined
    const response = (leg.rejected ? error?.response : result) as AxiosResponse<unknown> | undefined
    // An error in the body comes with the response's head, but no data.
    if (leg.rejected && (!response || (response.data === undefined && this.kind !== 'custom'))) {
      if (response) attempt.headed(response.status, response.headers)
      return attempt.failed(error, codeOf(error, this.snapshot, this.kind, attempt.sent))
    }
    leg.response = response
    leg.stream = response && responseStreamOf(attempt, response)
    if (attempt.standing !== 'live') return leg.stream?.destroy(undefined)
    if (!leg.stream) attempt.completed()
    const status = response?.status || 200
    if (status >= 400) attempt.retain(sizeOf(response?.data) ?? 0)
    attempt.responded(status, response?.headers, error)
    if ((attempt as Attempt).standing === 'held') leg.stream?.hold()
  }

  readText({ leg }: Attempt<Leg>): Promise<string> {
    return leg?.stream?.text() ?? textOf(leg?.response?.data)
  }

  override deliver(attempt: Attempt<Leg>): void {
    const leg = attempt.leg as Leg
    leg.delivered = true
    linkOutcome(leg.response, this.call)
    if (attempt.status >= 400) this.prepareForResend()
    super.deliver(attempt)
    // Last, since a body that broke while it was held ends the call, and the caller must still get its response.
    leg.stream?.deliver()
  }

  discard({ leg, phase }: Attempt<Leg>, reason: unknown): void {
    if (!leg) return
    const free = (error: unknown): void => leg.free(error, phase === 'complete')
    if (!this.cancelled) free(reason)
    else if (leg.listening) leg.cancel(reason)
    else if (leg.stream) void this.transport.cancellation({ ...this.snapshot }).then(free, free)
    else free(reason)
  }

  fail(error: unknown): void {
    const { call, config, transport, reject } = this
    this.prepareForResend()
    if (call.stopReason === 'aborted' && this.cancelled) {
      void this.cancellation().then((cancel) => reject(linkSharedOutcome(pointAt(config, cancel), call)), reject)
      return
    }
    // After an error of its own, axios leaves the upload to the caller.
    if (this.body.oneShot && error !== this.leg?.result) closeUpload(this.body.data)
    if (this.kind === 'fetch' && this.snapshot.timeout) nameWholeTimeout(error, this.snapshot.timeout)
    if (isObject(error) && (error.name === 'ForbearError' || isInjected(error, call.current))) {
      void transport
        .error(error as unknown as Error, config)
        .then((wrapped) => reject(linkOutcome(wrapped, call)), reject)
    } else {
      reject(linkOutcome(error, call))
    }
  }

  override close(): void {
    if (this.onCancel) (this.snapshot.cancelToken as unknown as Token).unsubscribe(this.onCancel)
    super.close()
  }

  private get leg(): Leg | undefined {
    return this.call.current?.leg as Leg | undefined
  }

  private get cancelled(): boolean {
    return Boolean(this.snapshot.signal?.aborted || this.snapshot.cancelToken?.reason)
  }

  private async cancellation(): Promise<unknown> {
    return (await this.leg?.cancellationError()) ?? this.transport.cancellation({ ...this.snapshot })
  }

  /** The config may be sent again through any instance, so it also gets an adapter for those that have no policy. */
  private prepareForResend(): void {
    const { config, transport, scope, body } = this
    const { outcomeUnknown, idempotencyKey } = this.call.outcome()
    if (!outcomeUnknown || idempotencyKey === undefined || body.oneShot || !this.call.key?.added) return
    new EarlierCall(idempotencyKey, this.snapshot, body, transport).leaveIn(config)
    const { adapter } = config
    const resend = (again: Config): Promise<AxiosResponse> => {
      if (again.adapter === resend) again.adapter = adapter
      const earlier = EarlierCall.takeFrom(again)
      const exchange = new AxiosExchange(again, adapter, transport, scope, earlier)
      return earlier ? exchange.start() : exchange.sendBare()
    }
    config.adapter = Object.assign(resend, { [WRAPPED]: { adapter, rank: 0 } })
  }

  /** Until axios has the stream nobody listens to it, and an error such as a missing file would end the process. */
  private guardUpload(upload: Partial<Stream>): void {
    upload.on?.('error', (error) => {
      if (!this.leg) this.call.fail(error, 'permanent')
    })
  }

  private bypass(): Promise<AxiosResponse> {
    // A dispatcher beneath `fetch` may have a policy too, and cannot see the config.
    return this.kind === 'http' ? this.sendBare() : withOverrides(false, () => this.sendBare())
  }

  private async sendBare(): Promise<AxiosResponse> {
    const { config, adapter } = this
    try {
      return pointAt(config, await this.transport.send({ ...config, adapter }))
    } catch (error) {
      throw pointAt(config, error)
    }
  }
}
