import { withOverrides } from '@forbear/core'
import {
  type AttemptReporter,
  bypasses,
  type CallStarter,
  type ClientAttempt,
  type ClientCall,
  type ClientLimits,
  isOurError,
  isBoundToOrigin,
  limitsOfFetch,
  linkOutcome,
  linkSharedOutcome,
  type Outgoing,
  PromiseCall,
  textOf,
  WaitingUpload,
} from '@forbear/core/internal'
import { type FetchAttemptOwner, FetchAttempt, ObservedAttempt } from './attempt.js'
import { type RequestBody, requestBodyOf } from './request-body.js'
import type { Fetch, FetchRequest } from './request.js'

/** One call of `fetch`, translated for the core. */
export class FetchCall extends PromiseCall<Response> implements ClientCall, FetchAttemptOwner {
  readonly transport = 'fetch' as const
  readonly method: string
  readonly origin: string
  readonly headerless: boolean
  readonly limits: ClientLimits | undefined
  readonly watched: boolean
  body!: RequestBody
  starting = true
  /** Set if the caller's arguments are to be sent as they are. */
  private untouched: Parameters<Fetch> | undefined
  private attempted = false
  private upload: WaitingUpload | undefined

  constructor(
    readonly fetch: Fetch,
    ofNode: boolean,
    readonly request: FetchRequest,
  ) {
    super()
    this.method = request.method
    this.origin = request.url.origin
    // A browser silently drops our headers from such a request.
    this.headerless = request.option('mode') === 'no-cors'
    NODE: if (ofNode || request.init.dispatcher) this.limits = limitsOfFetch(request.init.dispatcher)
    // A `Request` may hold a dispatcher that we cannot read, and ours would replace it.
    this.watched = ofNode && (typeof request.input === 'string' || request.init.dispatcher != null)
  }

  start(starter: CallStarter, args: Parameters<Fetch>): Promise<Response> {
    const { fetch, request } = this
    const overrides = request.init.forbear
    const call = starter.begin(this, overrides)
    // A dispatcher beneath `fetch` may have a policy too, and cannot see `init`.
    if (!call) return bypasses(overrides) ? withOverrides(false, () => fetch(...args)) : fetch(...args)
    const body = call.observeOnly ? undefined : requestBodyOf(request, call, this.watched)
    if (body) this.body = body
    else this.untouched = args
    const promise = this.run(call, request.option('signal') ?? undefined)
    this.starting = false
    NODE: if (body?.nodeStream && !this.attempted)
      this.upload = new WaitingUpload(body.nodeStream, call, (failure) => call.fail(failure, 'permanent'))
    return promise
  }

  /** A `Request` cannot be given another URL without losing what only its runtime can read. `unix` is Bun's. */
  get boundToOrigin(): boolean {
    const { input, init } = this.request
    NODE: if (isBoundToOrigin(init.dispatcher)) return true
    return typeof input !== 'string' || 'unix' in init
  }

  path(): string {
    return this.request.url.pathname
  }

  url(): string {
    return this.origin + this.path() + this.request.url.search
  }

  header(name: string): string | undefined {
    return this.request.header(name)
  }

  headers(): unknown {
    return this.request.headers()
  }

  replayable(concurrently: boolean): boolean {
    return this.untouched ? !hasOneShotBody(this.request) : this.body.replayable(concurrently)
  }

  async requestText(): Promise<string> {
    return this.untouched ? '' : textOf(await this.body.content?.())
  }

  handOver(): void {
    this.upload?.handOver()
  }

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    const { untouched } = this
    this.attempted = true
    return untouched ? new ObservedAttempt(this, report, untouched) : new FetchAttempt(this, outgoing, report)
  }

  fail(error: unknown): void {
    const { call } = this
    if (call.stopReason === 'aborted') return this.reject(linkSharedOutcome(error, call))
    linkOutcome(error, call)
    // Callers of `fetch` tell a failed request by this type.
    this.reject(isOurError(error) ? new TypeError('fetch failed', { cause: error }) : error)
  }

  override close(): void {
    this.upload?.release()
    if (!this.untouched) this.body.close?.()
    super.close()
  }
}

function hasOneShotBody({ init: { body } }: FetchRequest): boolean {
  return Symbol.asyncIterator in Object(body)
}
