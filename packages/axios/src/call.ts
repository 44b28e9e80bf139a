import { withOverrides } from '@forbear/core'
import {
  type AttemptReporter,
  type CallStarter,
  type ClientAttempt,
  type ClientCall,
  type ClientLimits,
  closeUpload,
  findHeader,
  isFormData,
  isBoundToOrigin,
  isObject,
  isOurError,
  isPlainAgent,
  linkOutcome,
  linkSharedOutcome,
  type Outgoing,
  PromiseCall,
  type SignalLike,
  startObserving,
  textOf,
  WaitingUpload,
  WRAPPED,
} from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import { nameWholeTimeout, pointAt } from './failure.js'
import { type AxiosAttemptOwner, AxiosAttempt } from './attempt.js'
import { sendObserved } from './observing.js'
import { isOneShot, type RequestBody, requestBodyOf } from './request-body.js'
import { EarlierCall } from './resend.js'
import { type Snapshot, snapshotOf, withAdapter } from './snapshot.js'
import { originOf, pathOf } from './target.js'
import { type AdapterKind, type Config, kindOf, type Token, type Transport } from './transport.js'

/** One axios call, beneath its interceptors and transforms, translated for the core. */
export class AxiosCall extends PromiseCall<AxiosResponse> implements ClientCall, AxiosAttemptOwner {
  readonly transport = 'axios' as const
  readonly method: string
  readonly origin: string
  readonly limits: ClientLimits | undefined
  readonly retryBlockedBy: 'outer-layer' | undefined
  readonly earlierKey: string | undefined
  readonly kind: AdapterKind
  /** An observed call has neither of these. */
  snapshot!: Snapshot
  body!: RequestBody
  starting = true
  /** The latest, and its hedge. */
  private attempts: AxiosAttempt[] = []
  private upload: WaitingUpload | undefined
  private onCancel: ((reason: unknown) => void) | undefined

  constructor(
    readonly config: Config,
    readonly adapter: Config['adapter'],
    readonly axios: Transport,
    private readonly policy: CallStarter,
    private readonly earlier: EarlierCall | undefined = EarlierCall.takeFrom(config),
  ) {
    super()
    const budgetMs = Number(config.timeout)
    this.method = (config.method ?? 'get').toUpperCase()
    this.kind = kindOf(adapter)
    this.origin = originOf(config, this.kind, axios)
    this.limits = budgetMs > 0 ? { connect: true, attemptMs: budgetMs, idle: true, budgetMs } : undefined
    this.retryBlockedBy = 'axios-retry' in config ? 'outer-layer' : undefined
    this.earlierKey = earlier?.key
  }

  start(): Promise<AxiosResponse> {
    const { config } = this
    const call = this.policy.begin(this, config.forbear)
    if (!call) return this.bypass()
    if (call.observeOnly) {
      const attempt = startObserving(call, this)
      return attempt ? sendObserved(call, attempt, this) : this.bypass()
    }
    this.snapshot = snapshotOf(config, this.kind, this.axios)
    this.body = this.earlier?.encodedForm ?? requestBodyOf(config, this.kind, call)
    const promise = this.run(call, config.signal as SignalLike | undefined)
    this.starting = false
    NODE: if (this.body.oneShot && !this.attempt) {
      // axios takes the destruction of an upload as cancelling the call.
      this.upload = new WaitingUpload(this.body.data as object, call, (failure) =>
        this.upload?.destroyed ? call.abort(undefined) : call.fail(failure, 'permanent'),
      )
    }
    if (!call.ended)
      (config.cancelToken as Token | undefined)?.subscribe((this.onCancel = (reason) => call.abort(reason)))
    return promise
  }

  get boundToOrigin(): boolean {
    const fetchOptions = this.given.fetchOptions as { dispatcher?: unknown } | undefined
    NODE: if (isBoundToOrigin(fetchOptions?.dispatcher)) return true
    return false
  }

  /** The fetch adapter ignores agents. A custom one may wrap the http adapter. */
  get boundToProtocol(): boolean {
    NODE: if (this.kind !== 'fetch' && this.kind !== 'xhr') {
      const { httpAgent, httpsAgent } = this.given as { httpAgent?: unknown; httpsAgent?: unknown }
      return isObject(httpAgent) && !httpsAgent && !isPlainAgent(httpAgent)
    }
    return false
  }

  path(): string {
    return pathOf(this.given)
  }

  url(): string {
    return this.axios.urlOf(this.given)
  }

  header(name: string): string | undefined {
    return findHeader(this.headers(), name)
  }

  headers(): Config['headers'] {
    return (this.snapshot ?? this.config).headers
  }

  replayable(): boolean {
    return !(this.body?.oneShot ?? isOneShot(this.config.data))
  }

  /** Nothing of a stream, which only axios reads. */
  async requestText(): Promise<string> {
    const { data, oneShot } = this.body
    return oneShot || isFormData(data) ? '' : textOf(data)
  }

  handOver(): void {
    this.upload?.handOver()
  }

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    const attempt = new AxiosAttempt(this, outgoing, report)
    this.attempts = outgoing.hedge ? [...this.attempts, attempt] : [attempt]
    return attempt
  }

  fail(error: unknown): void {
    const { call, config, axios, reject } = this
    this.prepareForResend()
    if (call.stopReason === 'aborted' && this.cancelled) {
      void this.cancellation().then((cancel) => reject(linkSharedOutcome(pointAt(config, cancel), call)), reject)
      return
    }
    // After an error of its own, axios leaves the upload to the caller.
    if (this.body.oneShot && !this.attempt?.failedWith(error)) closeUpload(this.body.data)
    if (this.kind === 'fetch' && this.given.timeout) nameWholeTimeout(error, this.given.timeout)
    if (isOurError(error) || (error && error === this.upload?.failure)) {
      void axios.error(error as Error, config).then((wrapped) => reject(linkOutcome(wrapped, call)), reject)
    } else {
      reject(linkOutcome(error, call))
    }
  }

  override close(): void {
    if (this.onCancel) (this.given.cancelToken as unknown as Token).unsubscribe(this.onCancel)
    this.upload?.release()
    super.close()
    NODE: for (const attempt of this.attempts) attempt.outliveCall()
  }

  /** The config as the caller gave it. */
  private get given(): Config {
    return this.snapshot?.config ?? this.config
  }

  private get attempt(): AxiosAttempt | undefined {
    return this.attempts.find(({ report }) => report.isCurrent)
  }

  get cancelled(): boolean {
    return Boolean(this.given.signal?.aborted || this.given.cancelToken?.reason || this.upload?.destroyed)
  }

  private async cancellation(): Promise<unknown> {
    if (this.upload?.destroyed) return this.axios.uploadCancellation()
    return (await this.attempt?.cancellationError()) ?? this.axios.cancellation(this.snapshot.newConfig())
  }

  /** The config may be sent again through any instance, so it also gets an adapter for those that have no policy. */
  prepareForResend(): void {
    const { config, axios, policy, body } = this
    const { outcomeUnknown, idempotencyKey } = this.call.link.outcome()
    if (!outcomeUnknown || idempotencyKey === undefined || body.oneShot || !this.call.key?.added) return
    new EarlierCall(idempotencyKey, this.given, body, axios).leaveIn(config)
    const { adapter } = config
    const resend = (again: Config): Promise<AxiosResponse> => {
      if (again.adapter === resend) again.adapter = adapter
      const earlier = EarlierCall.takeFrom(again)
      const client = new AxiosCall(again, adapter, axios, policy, earlier)
      return earlier ? client.start() : client.sendBare()
    }
    config.adapter = Object.assign(resend, { [WRAPPED]: { adapter, rank: 0 } })
  }

  private bypass(): Promise<AxiosResponse> {
    // What lies beneath may have a policy too, and cannot see the config.
    return withOverrides(false, () => this.sendBare())
  }

  private async sendBare(): Promise<AxiosResponse> {
    const { config, adapter } = this
    try {
      return pointAt(config, await this.axios.send(withAdapter(config, adapter)))
    } catch (error) {
      throw pointAt(config, error)
    }
  }
}
