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
  type PromiseLeg,
  type Scope,
  type SignalLike,
  sizeOf,
  textOf,
} from '@forbear/core/internal'
import type { AxiosError, AxiosResponse } from 'axios'
import { configFor, sendAttempt } from './attempt.js'
import { type Cancellation, cancellationFor } from './cancellation.js'
import { type RequestBody, requestBodyOf } from './request-body.js'
import { emptyStream, type ResponseStream, responseStreamOf } from './response-stream.js'
import { originOf, pathOf } from './target.js'
import { type AdapterKind, type Config, kindOf, type Transport } from './transport.js'

interface Leg extends PromiseLeg {
  readonly cancellation: Cancellation
  response: AxiosResponse<unknown> | undefined
  stream: ResponseStream | undefined
}

/** axios has the methods at run time, but not in its types. */
interface Token {
  subscribe(listener: (reason: unknown) => void): void
  unsubscribe(listener: (reason: unknown) => void): void
}

/** One axios call, beneath its interceptors and transforms, translated for the core. */
export class AxiosExchange extends Driver<AxiosResponse, Leg> implements Exchange<Leg> {
  readonly method: string
  readonly origin: string
  readonly limits: ClientLimits | undefined
  readonly veto: 'outer-layer' | undefined
  private readonly kind: AdapterKind
  private body!: RequestBody
  private onCancel: ((reason: unknown) => void) | undefined

  constructor(
    private readonly config: Config,
    private readonly adapter: Config['adapter'],
    private readonly transport: Transport,
  ) {
    super()
    const budgetMs = Number(config.timeout)
    this.method = (config.method ?? 'get').toUpperCase()
    this.origin = originOf(config)
    this.limits = budgetMs > 0 ? { connect: true, attemptMs: budgetMs, idle: true, budgetMs } : undefined
    this.veto = 'axios-retry' in config ? 'outer-layer' : undefined
    this.kind = kindOf(adapter)
  }

  start(scope: Scope): Promise<AxiosResponse> {
    const { config } = this
    const call = scope.begin(this, config.forbear)
    if (!call) return this.bypass()
    this.body = requestBodyOf(config, this.kind)
    if (this.body.oneShot) this.guardUpload(this.body.data as Partial<Stream>)
    const promise = this.run(call, config.signal as SignalLike | undefined)
    if (!call.ended)
      (config.cancelToken as Token | undefined)?.subscribe((this.onCancel = (reason) => call.abort(reason)))
    return promise
  }

  path(): string {
    return pathOf(this.config)
  }

  url(): string {
    return this.transport.instance.getUri(this.config)
  }

  header(name: string): string | undefined {
    return findHeader(this.config.headers, name)
  }

  headers(): unknown {
    return this.config.headers
  }

  replayable(): boolean {
    return !this.body.oneShot
  }

  protected perform(attempt: Attempt<Leg>): Promise<AxiosResponse> {
    const cancellation = cancellationFor(this.kind)
    attempt.leg = { cancellation, rejected: false, result: undefined, response: undefined, stream: undefined }
    if (attempt.chaos === 'status') return this.inventResponse(this.call.settings.chaos.status)
    const config = configFor(attempt, this.config, this.body, cancellation.signal)
    config.adapter = this.adapter
    return sendAttempt(attempt, config, this.kind, this.body, this.transport)
  }

  protected report(attempt: Attempt<Leg>, leg: Leg): void {
    const result = pointAt(this.config, leg.result)
    const error = leg.rejected ? (result as AxiosError | undefined) : undefined
    const response = (leg.rejected ? error?.response : result) as AxiosResponse<unknown> | undefined
    // An error in the body comes with the response's head, but no data.
    if (leg.rejected && (!response || (response.data === undefined && this.kind !== 'custom'))) {
      if (response) attempt.headed(response.status, response.headers)
      return attempt.failed(error, error?.message === 'stream has been aborted' ? 'ECONNRESET' : undefined)
    }
    leg.response = response
    leg.stream = response && responseStreamOf(attempt, response)
    if (attempt.standing !== 'live') return leg.stream?.destroy(undefined)
    if (!leg.stream) attempt.completed()
    const status = response?.status || 200
    if (status >= 400) attempt.retain(sizeOf(response?.data) ?? 0)
    attempt.responded(status, response?.headers, error)
  }

  readText({ leg }: Attempt<Leg>): Promise<string> {
    return leg?.stream?.text() ?? textOf(leg?.response?.data)
  }

  override deliver(attempt: Attempt<Leg>): void {
    linkOutcome(attempt.leg?.response, this.call)
    attempt.leg?.stream?.deliver()
    super.deliver(attempt)
  }

  discard({ leg, phase }: Attempt<Leg>, reason: unknown): void {
    if (!leg) return
    const { cancellation, response, stream } = leg
    const free = (error: unknown): void => {
      stream?.destroy(error)
      // Cancelling the stream of axios's fetch adapter waits for the next chunk, which a stalled server never sends.
      if (!response || (this.kind === 'fetch' && phase !== 'complete')) cancellation.abort(error)
    }
    // A stream that the caller is reading breaks with axios's own cancellation, as it would without us.
    if (stream && this.cancelled) void this.transport.cancellation({ ...this.config }).then(free, free)
    else free(reason)
  }

  fail(error: unknown): void {
    const { call, config, transport, reject } = this
    if (this.body.oneShot) closeUpload(this.body.data)
    if (call.stopReason === 'aborted' && this.cancelled) {
      void transport
        .cancellation({ ...config })
        .then((cancel) => reject(linkSharedOutcome(pointAt(config, cancel), call)), reject)
    } else if (isObject(error) && (error.name === 'ForbearError' || isInjected(error, call.current))) {
      void transport
        .error(error as unknown as Error, config)
        .then((wrapped) => reject(linkOutcome(wrapped, call)), reject)
    } else {
      reject(linkOutcome(error, call))
    }
  }

  override close(): void {
    if (this.onCancel) (this.config.cancelToken as unknown as Token).unsubscribe(this.onCancel)
    super.close()
  }

  private get cancelled(): boolean {
    return Boolean(this.config.signal?.aborted || this.config.cancelToken?.reason)
  }

  /** Until axios has the stream nobody listens to it, and an error such as a missing file would end the process. */
  private guardUpload(upload: Partial<Stream>): void {
    upload.on?.('error', (error) => {
      if (!this.call.current?.leg) this.call.fail(error, 'permanent')
    })
  }

  private async bypass(): Promise<AxiosResponse> {
    const { config, adapter } = this
    const send = (): Promise<AxiosResponse> => this.transport.send({ ...config, adapter })
    try {
      // A dispatcher beneath `fetch` may have a policy too, and cannot see the config.
      return pointAt(config, await (this.kind === 'http' ? send() : withOverrides(false, send)))
    } catch (error) {
      throw pointAt(config, error)
    }
  }

  private async inventResponse(status: number): Promise<AxiosResponse> {
    const { config } = this
    const data = config.responseType === 'stream' ? emptyStream(this.kind) : ''
    const response: AxiosResponse = { status, statusText: '', headers: {}, data, config }
    if (config.validateStatus?.(status) ?? true) return response
    const cause = Object.assign(new Error(`Request failed with status code ${status}`), {
      code: status < 500 ? 'ERR_BAD_REQUEST' : 'ERR_BAD_RESPONSE',
    })
    throw Object.assign(await this.transport.error(cause, config), { response, status })
  }
}

/** A refusal by `chaos` never passed through axios, which would have wrapped a real one. */
function isInjected(error: unknown, attempt: Attempt | undefined): boolean {
  return attempt?.chaos === 'refuse' && attempt.error === error
}

/** A response or an error names the config to send again, which must be the caller's rather than one attempt's. */
function pointAt<Result>(config: Config, result: Result): Result {
  if (!isObject(result) || !result.config) return result
  ;(result as Record<string, unknown>).config = config
  if (isObject(result.response) && result.response.config) result.response.config = config
  return result
}
