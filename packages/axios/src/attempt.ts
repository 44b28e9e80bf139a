import type { ClientRequest } from 'node:http'
import {
  type AttemptReporter,
  type ClientAttempt,
  cutUpload,
  decodedText,
  findHeader,
  isObject,
  linkOutcome,
  type Outgoing,
  PromiseAttempt,
  sizeOf,
  tagOf,
  textOf,
  type WebResumer,
} from '@forbear/core/internal'
import type { AxiosError, AxiosResponse } from 'axios'
import { type Cancellation, cancellationFor } from './cancellation.js'
import { codeOf, hideSentHeaders, pointAt } from './failure.js'
import { inventResponse } from './injected-faults.js'
import { passOnAborts } from './late-abort.js'
import { NodeStream } from './node-stream.js'
import { type ResponseStream, responseStreamOf } from './response-stream.js'
import { mayResume, ownerOfRest } from './resume.js'
import { type Request, sendAttempt, type Sending } from './send.js'
import { freeSocket } from './watch-http.js'
import type { Http2Watch } from './watch-http2.js'

/** The `response.request` of axios's fetch and xhr adapters. */
const HIDES_REDIRECTS: readonly unknown[] = ['Request', 'XMLHttpRequest']

/** What an attempt needs of its call. */
export interface AxiosAttemptOwner extends Request {
  /** The caller's signal or token has fired. */
  readonly cancelled: boolean
  /** Still within the caller's own call of the adapter. */
  readonly starting: boolean
  /** axios is about to take the body. */
  handOver(): void
  prepareForResend(): void
  settle(rejected: boolean, result: unknown): void
}

/** One run of axios's adapter, and the ways to end it. */
export class AxiosAttempt extends PromiseAttempt implements ClientAttempt, Sending {
  readonly cancellation: Cancellation
  http2: Http2Watch | undefined
  http1: ClientRequest | undefined
  readonly createRest:
    | ((outgoing: Outgoing, report: AttemptReporter, join: (body: never) => void) => ClientAttempt)
    | undefined
  /** Set until axios has settled the attempt. */
  private sending: Promise<AxiosResponse> | undefined
  private response: AxiosResponse<unknown> | undefined
  private stream: ResponseStream | undefined
  private delivered = false

  constructor(
    private readonly request: AxiosAttemptOwner,
    readonly outgoing: Outgoing,
    readonly report: AttemptReporter,
  ) {
    super(request)
    this.cancellation = cancellationFor(request.kind)
    if (!mayResume(outgoing, request.snapshot)) return
    this.createRest = (next, rest, join) => new AxiosAttempt(ownerOfRest(request, join), next, rest)
  }

  override send(): void {
    const { kind, starting, body } = this.request
    NODE: if (kind === 'http' && !starting && body.data != null) return this.sendFromMicrotask(this.report)
    super.send()
  }

  protected perform(): Promise<AxiosResponse> {
    this.request.handOver()
    const { fakeStatus } = this.outgoing
    return fakeStatus ? inventResponse(fakeStatus, this.request) : (this.sending = sendAttempt(this, this.request))
  }

  protected onSettled(): void {
    const { report, rejected } = this
    const { snapshot, kind } = this.request
    this.sending = undefined
    const result = this.forCaller(this.result)
    const error = rejected ? (result as AxiosError | undefined) : undefined
    const response = (rejected ? error?.response : result) as AxiosResponse<unknown> | undefined
    // An error in the body comes with the response's head, but no data.
    if (rejected && (!response || (response.data === undefined && kind !== 'custom'))) {
      if (response) report.headersReceived(response.status, response.headers)
      return report.failed(error, codeOf(error, snapshot.config, kind, report.sent))
    }
    this.response = response
    // A custom adapter's status is taken as its word on the whole request, unless it wraps one that hides redirects.
    if (kind === 'custom' && !HIDES_REDIRECTS.includes(tagOf(response?.request))) report.dispatched('redirects')
    this.stream = response && responseStreamOf(report, response, report.seesConnections, this.resumer())
    this.stream?.beforeError((thrown) => this.forCaller(thrown))
    if (report.state !== 'live') return this.stream?.destroy(undefined)
    if (!this.stream) report.completed()
    const status = response?.status || 200
    if (status >= 400) report.retain(sizeOf(response?.data) ?? 0)
    report.responded(status, response?.headers, error)
    if (this.report.state === 'held' || this.report.state === 'live') this.stream?.hold()
  }

  peek(): Promise<string> {
    const { data, headers } = this.response ?? {}
    const { kind, snapshot } = this.request
    const encoding =
      kind === 'http' && snapshot.config.decompress === false ? findHeader(headers, 'content-encoding') : undefined
    return this.stream?.text(encoding) ?? (data instanceof Uint8Array ? decodedText([data], encoding) : textOf(data))
  }

  override deliver(): void {
    const { request, response } = this
    this.delivered = true
    if (this.rejected) linkOutcome(response, request.call)
    if ((response?.status ?? 0) >= 400) request.prepareForResend()
    super.deliver()
    // Last, since a body that broke while it was held ends the call, and the caller must still get its response.
    this.stream?.deliver()
  }

  cancel(reason: unknown): void {
    const { cancelled, axios, snapshot } = this.request
    const free = (error: unknown): void => this.free(error)
    if (cancelled && this.listening) this.abort(reason)
    else if (cancelled && this.stream) void axios.cancellation(snapshot.newConfig()).then(free, free)
    else free(reason)
    NODE: if (this.http1) freeSocket(this.http1)
  }

  /**
   * The call has ended, but the caller may still have a stream to read or to abort. axios has stopped listening if it
   * rejected the status, and such a stream is seldom read, so a listener for it would stay on a shared signal for good.
   */
  outliveCall(): void {
    const { stream, request } = this
    NODE: if (this.delivered && !this.rejected && stream instanceof NodeStream && !request.cancelled)
      passOnAborts(request.snapshot.config, stream.source, this.cancellation)
  }

  /** A response or an error of axios's names this attempt's config, and may hold a credential of ours. */
  private forCaller(result: unknown): unknown {
    const { config } = this.request
    pointAt(config, result)
    if (this.outgoing.secretHeader) hideSentHeaders(config, result)
    return result
  }

  /** Only Node's own `fetch` shows axios's redirects, and all of a response's headers. */
  private resumer(): WebResumer | undefined {
    const { createRest, report } = this
    if (!createRest || !report.seesConnections) return undefined
    return { createAttempt: createRest as WebResumer['createAttempt'], hangUp: (reason) => this.abort(reason) }
  }

  /** Whether axios itself failed it with this error. */
  failedWith(error: unknown): boolean {
    return error === this.result
  }

  /** Whether an adapter of axios's own is still listening to the signal. It stops once it has rejected a status. */
  private get listening(): boolean {
    return (
      this.request.kind !== 'custom' &&
      (this.sending !== undefined || (this.delivered && !this.rejected && !this.report.suspended))
    )
  }

  /** Passes the caller's cancellation on, so that axios ends the attempt or its stream just as it would without us. */
  private abort(reason: unknown): void {
    if (!this.response) this.http2?.cancel()
    this.cancellation.abort(reason)
  }

  /** Frees all that the attempt holds. Whoever is reading its stream sees `error`. */
  private free(error: unknown): void {
    this.http2?.retireIfSilent(error)
    // A server that answered early may never take the rest of the upload.
    NODE: if (this.response && !this.delivered) {
      this.http2?.cutUpload()
      cutUpload(this.report)
    }
    this.stream?.destroy(error)
    // Cancelling the stream of axios's fetch adapter waits for the next chunk, which a stalled server never sends.
    if (!this.response || (this.request.kind === 'fetch' && !this.report.complete)) this.abort(error)
  }

  /** The adapter's own error after `cancel`, if it gives one promptly. A `fetch` of the user's may ignore its signal. */
  async cancellationError(): Promise<unknown> {
    const { sending } = this
    if (!sending || !this.listening) return undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    const late = new Promise((resolve) => (timer = setTimeout(resolve)))
    const result = await Promise.race([sending.catch((error: unknown) => error), late])
    clearTimeout(timer)
    return isObject(result) && result.__CANCEL__ ? result : undefined
  }
}
