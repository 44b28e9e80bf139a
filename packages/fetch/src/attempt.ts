import {
  type AttemptReporter,
  type CallHandle,
  type ClientAttempt,
  type FetchDispatcher,
  fetchErrorCode,
  FetchWatcher,
  handleWithin,
  isObject,
  isOurError,
  linkOutcome,
  type Outgoing,
  PromiseAttempt,
  WebBody,
  type WebResumer,
} from '@forbear/core/internal'
import { fetchWithinOrigin } from './redirects.js'
import { isWebStream, type RequestBody } from './request-body.js'
import { type Fetch, type FetchRequest, inBrowser, type Init } from './request.js'
import { abortWhileArriving } from './node-body.js'
import { knownLengthOf, withBody } from './response.js'

/** What an attempt needs of its call. */
export interface FetchAttemptOwner {
  readonly call: CallHandle
  readonly origin: string
  readonly fetch: Fetch
  /** It is Node's own `fetch`, and can be given a dispatcher that sees its connections. */
  readonly watched: boolean
  /** Still within the caller's own call of `fetch`. */
  readonly starting: boolean
  readonly request: FetchRequest
  readonly body: RequestBody
  /** `fetch` is about to take the body. */
  handOver(): void
  settle(rejected: boolean, result: unknown): void
}

/** One run of `fetch`, and the ways to end it. */
export class FetchAttempt extends PromiseAttempt implements ClientAttempt {
  private watcher: FetchWatcher | undefined
  private controller: AbortController | undefined
  /** Stands between the response's body and the caller, if it must. */
  private body: WebBody | undefined

  constructor(
    private readonly sender: FetchAttemptOwner,
    private readonly outgoing: Outgoing,
    private readonly report: AttemptReporter,
    /** It carries on a body that the caller is already reading. */
    private readonly continues = false,
  ) {
    super(sender)
  }

  override send(): void {
    const { watched, starting, request } = this.sender
    // It may be node-fetch.
    NODE: if (!watched && !starting && request.method !== 'GET') return this.sendFromMicrotask(this.report)
    super.send()
  }

  protected perform(): Response | Promise<Response> {
    this.sender.handOver()
    const { outgoing, report } = this
    const { call, fetch, origin, request: given, body } = this.sender
    if (outgoing.fakeStatus) return new Response(null, { status: outgoing.fakeStatus })
    const request = outgoing.origin === origin ? given : given.at(outgoing.origin)
    const init: Init = { ...request.init }
    if (init.forbear !== undefined) init.forbear = undefined
    if (outgoing.headers) init.headers = request.headers(outgoing.headers)
    const content = body.open(report)
    if (content !== undefined) init.body = content
    // The copy of a stream is a Blob. Before Node 26, `fetch` adds its length to the caller's, and undici 7 refuses the two.
    NODE: if (body.streams && content instanceof Blob && request.header('content-length') === String(content.size))
      init.headers = request.headers({ ...outgoing.headers, 'content-length': undefined })
    NODE: if (this.sender.watched) {
      const own = init.dispatcher as FetchDispatcher | undefined
      init.dispatcher = this.watcher = new FetchWatcher(report, outgoing, own, body.streams)
      return fetch(body.spare?.() ?? request.input, init)
    }
    init.signal = (this.controller = new AbortController()).signal
    const send = (): Promise<Response> => fetchWithinOrigin({ fetch, request, body }, init, outgoing, report)
    return unseen(call, outgoing.origin, report, send)
  }

  protected onSettled(): void {
    const { report } = this
    if (this.rejected) return report.failed(this.result, fetchErrorCode(this.result, report.sent))
    if (!isObject(this.result)) return report.failed(new TypeError('The wrapped fetch did not resolve with a response'))
    const response = this.result as unknown as Response
    const { body } = response
    if (report.state !== 'live') return void (isWebStream(body) && body.cancel().catch(() => {}))
    if (!this.outgoing.fakeStatus) reportRedirect(report, this.outgoing.origin, response)
    if (!isWebStream(body)) report.completed()
    if (!report.seesConnections && report.redirects > 0) report.offer({ finalUrl: () => response.url || undefined })
    reportResponse(report, response)
    if (this.report.state === 'held' || this.report.state === 'live') this.interpose()?.hold()
  }

  peek(): Promise<string> {
    return this.interpose()?.text() ?? Promise.resolve('')
  }

  override deliver(): void {
    const body =
      this.report.seesConnections && !this.outgoing.resumable && !this.continues ? this.body : this.interpose()
    if (body) this.result = withBody(this.result as Response, body)
    NODE: if (!body) abortWhileArriving(this.result as Response, this.sender.request.option('signal'), this.controller)
    this.sender.body.release?.()
    super.deliver()
    this.result = undefined
    // Last, since a body that broke while it was held ends the call, and the caller must still get its response.
    if (body) body.deliver()
    else this.watcher?.reportBody()
  }

  cancel(reason: unknown): void {
    const { request, call } = this.sender
    // Only an error of ours is given the type with which `fetch` breaks a body.
    this.body?.destroy(isOurError(reason) ? new TypeError('terminated', { cause: linkOutcome(reason, call) }) : reason)
    if (!this.body || !this.report.complete) this.controller?.abort(reason)
    // Node's `fetch` has the caller's own signal, and ends the request as it would without us.
    if (!request.option('signal')?.aborted) this.watcher?.hangUp(reason)
  }

  private interpose(): WebBody | undefined {
    if (this.body) return this.body
    const response = this.result as Response
    const { body } = response
    if (!isWebStream(body) || body.locked) return undefined
    return (this.body = new WebBody(this.report, body, this.resumer(), knownLengthOf(response)))
  }

  /** A browser hides the `Content-Encoding` of another origin's response, and with it what the bytes are. */
  private resumer(): WebResumer | undefined {
    const { sender, outgoing, report } = this
    const hidesEncoding = inBrowser && (this.result as Response).type !== 'basic'
    if (!outgoing.resumable || hidesEncoding) return undefined
    return {
      hangUp: (reason) => (report.seesConnections ? this.watcher?.hangUp(reason) : this.controller?.abort(reason)),
      createAttempt(next, rest, join) {
        const settle = (_: boolean, response: unknown): void => join((response as Response).body as ReadableStream)
        return new FetchAttempt(Object.assign(Object.create(sender) as FetchAttemptOwner, { settle }), next, rest, true)
      },
    }
  }
}

/** An attempt that changes nothing: the caller's own arguments go in, and the very response comes out. */
export class ObservedAttempt extends PromiseAttempt implements ClientAttempt {
  constructor(
    private readonly sender: FetchAttemptOwner,
    private readonly report: AttemptReporter,
    private readonly args: Parameters<Fetch>,
  ) {
    super(sender)
  }

  protected perform(): Promise<Response> {
    const { call, fetch, origin } = this.sender
    return unseen(call, origin, this.report, () => fetch(...this.args))
  }

  protected onSettled(): void {
    const { report, result } = this
    if (this.rejected) return report.failed(result, fetchErrorCode(result, false))
    reportRedirect(report, this.sender.origin, result as Response)
    reportResponse(report, result as Response)
    report.completed()
  }

  /** Reading the body would change it. */
  peek(): Promise<string> {
    return Promise.resolve('')
  }

  cancel(): void {}
}

/** Sends through a `fetch` that shows nothing of its work. A layer of ours beneath it is told to pass the request on. */
function unseen<Result>(call: CallHandle, origin: string, report: AttemptReporter, send: () => Result): Result {
  // Even a refused connection proves nothing here: it may follow a redirect, or a resend of the runtime's own.
  report.dispatched('nothing')
  return handleWithin(call, report, origin, send)
}

function reportRedirect(report: AttemptReporter, origin: string, response: Response): void {
  if (report.redirects > 0) return
  // An opaque response hides it, and a stand-in for `fetch` may not say.
  if (response.redirected === false && response.type !== 'opaque') report.dispatched('redirects')
  else if (response.redirected) report.redirected(!response.url.startsWith(`${origin}/`))
}

function reportResponse(report: AttemptReporter, response: Response): void {
  // An opaque response has the status 0.
  report.responded(response.status || 200, response.headers)
}
