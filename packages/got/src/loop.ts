// got keeps its own retry loop, and with it its hooks, cookies, cache and errors. We take over the two points at which
// that loop can wait: `beforeRequest`, ahead of each request, and `calculateDelay`, after each failure.

import type { ClientRequest } from 'node:http'
import { type Attempt, type Call, linkOutcome, type Scope, sizeOf } from '@forbear/core/internal'
import { forgetSettledCall, rememberCall } from './earlier-call.js'
import { GotExchange, originOf } from './exchange.js'
import type { GotError, GotResponse, Options } from './protocol.js'
import { reportFailure, reportOutgoing } from './report.js'
import { isReplayable } from './request-body.js'
import type { RetryingStream } from './stream.js'
import { Takeover } from './takeover.js'
import { repeatUnheardReset } from './unheard-reset.js'
import { inventResponse, kill, runRace, type Stop, superviseCustom, superviseOpening, watch } from './wire.js'

/** got reads a delay of 0 as "stop". All the real waiting is done before we answer. */
const RETRY_NOW = 1
const STOP = 0

/** What a loop waits on once its caller has aborted. */
const never = (): Promise<never> => new Promise(() => {})

/** Steers one got call. */
export class Loop {
  stream: RetryingStream | undefined
  /** Fails the caller's promise or stream without got's help. */
  abandon: ((error: Error) => void) | undefined
  private readonly takeover: Takeover<Loop>
  private running: { call: Call; exchange: GotExchange } | undefined
  /** The next `beforeRequest` continues the current attempt: it follows a redirect, or a hook's own re-send. */
  private continuing = false
  private redirected = false
  private taken: Attempt<Stop> | undefined
  /** Where the first request went, if hooks had a say in that. */
  private home: string | undefined

  constructor(
    public scope: Scope,
    readonly options: Options,
  ) {
    this.takeover = new Takeover<Loop>(this, options, {
      beforeRequest: (current, context) => this.beforeRequest(current as Options, context),
      beforeRedirect: (next) => this.beforeRedirect(next as Options),
      beforeRetry: (error, count) => this.beforeRetry(error, count),
      calculateDelay: ({ error }) => this.afterFailure(error),
    })
  }

  /** The attempt that got is working on. The core may have moved on to the next, unless a hedge has taken its place. */
  private get attempt(): Attempt<Stop> | undefined {
    const current = this.running?.call.current as Attempt<Stop> | undefined
    return current?.hedge ? current : this.taken
  }

  /** got has made a native request. */
  requested(request: ClientRequest): void {
    const { attempt, running } = this
    if (!attempt || !running) return
    const { exchange } = running
    if (attempt.standing !== 'live')
      return kill(request, attempt.error instanceof Error ? attempt.error : new Error('The attempt was abandoned'))
    if (exchange.options.cache) repeatUnheardReset(request, () => attempt.standing === 'live')
    watch(attempt, request, exchange.options)
  }

  /** A stream has a response that got sees no reason to fail. */
  responded({ statusCode, headers }: GotResponse, restartable: boolean): void {
    // If the caller can start again, the body may flow while the attempt is still undecided.
    if (!this.attempt || (restartable && statusCode < 400)) this.stream?.open()
    else this.attempt.responded(statusCode, headers)
  }

  /** A stream is holding this much more of a response. Returns false once there is no room. */
  retain(bytes: number): boolean {
    return this.attempt?.retain(bytes) ?? false
  }

  /** The caller's `retry` listener has made the stream that carries the call on. */
  continueOn(stream: RetryingStream): void {
    this.stream = stream
    if (this.running) this.running.exchange.stream = stream
  }

  /** A loop for a new call with the options of this one, which has ended. */
  successor(): Loop {
    const options = this.running?.exchange.options ?? this.options
    this.takeover.undo(options)
    return new Loop(this.scope, options)
  }

  /** got has given the caller all of a response. */
  succeeded<Result>(result: Result): Result {
    this.attempt?.accepted()
    this.attempt?.completed()
    return this.finish(result)
  }

  /** got has given the caller an error, or the caller has lost interest. */
  failed(error: unknown, cancelled: boolean): unknown {
    const { running } = this
    if (cancelled || running?.exchange.options.signal?.aborted) running?.call.abort(error)
    else running?.call.fail(error, running.call.current?.phase === 'preparing' ? 'hook-error' : 'permanent')
    return this.finish(error)
  }

  private finish<Result>(result: Result): Result {
    // A stream's options stay ours: got would retry a late failure by its own rules, and splice two bodies.
    const options = this.running?.exchange.options ?? this.options
    if (!this.stream) this.takeover.undo(options)
    forgetSettledCall(options)
    return this.running ? linkOutcome(result, this.running.call) : result
  }

  /** The call begins here rather than in the handler, because later handlers may still change it, or answer it. */
  private begin(options: Options): void {
    const exchange = new GotExchange(options, this.stream)
    const call = this.scope.begin(exchange, options.context.forbear)
    this.running = call && { call, exchange }
    if (call) exchange.copyBody(call)
    call?.start()
  }

  private async beforeRequest(options: Options, context: unknown): Promise<undefined> {
    const { takeover } = this
    takeover.adoptHooks(options)
    if (!this.running) this.begin(options)
    if (!this.running) return this.runHooks(takeover.beforeRequest, [options, context])
    const { call, exchange } = this.running
    // A merge of options can unseat our `calculateDelay`, and then got sends again without asking.
    if (!this.continuing && this.taken?.standing === 'live') this.resend(this.taken)
    const { continuing } = this
    exchange.options = options
    this.continuing = false
    if (!continuing && !exchange.order) {
      await exchange.nextOrder()
      exchange.useCopiedBody()
    }
    if (call.ended) return this.throwFailure()
    const attempt = (this.taken = call.current as Attempt<Stop>)
    exchange.order = exchange.joinRace = undefined
    // got 14 forgets a Unix socket when it retries, and would call a host named "unix". Setting the URL reminds it.
    if (attempt.number > 1 && (options.url as URL).hostname === 'unix') options.url = new URL(options.url as URL)
    const first = attempt.number === 1 && !continuing
    // got retries at the end of a redirect, which may be an origin that must not see our headers.
    const atHome = first || this.isHome(options)
    if (!atHome) takeover.dropHeaders(options)
    else if (!continuing) takeover.setHeaders(options, attempt.headers)
    takeover.restoreRequest(options)
    const answer = takeover.beforeRequest.length > 0 ? await this.consultHooks(exchange, call, context) : undefined
    if (first && takeover.beforeRequest.length > 0) this.home = originOf(options)
    takeover.steer(options)
    attempt.waitsItsTurn = undefined
    if (answer !== undefined) return answer
    reportOutgoing(attempt, options, atHome)
    if (atHome && call.key?.protects) rememberCall(options, call)
    // Only now does got hold the redirect's options. A failure any earlier would repeat the request before it.
    if (this.redirected) {
      call.retriesResumeWith(options.method)
      exchange.readSettings()
    }
    if (attempt.chaos === 'status') return inventResponse(attempt) as never
    this.chooseTransport(attempt, exchange, options)
    return undefined
  }

  /** Runs the user's `beforeRequest` hooks, and takes note of what they changed. */
  private async consultHooks(exchange: GotExchange, call: Call, context: unknown): Promise<undefined> {
    const { options } = exchange
    const { body } = options
    try {
      return await this.runHooks(this.takeover.beforeRequest, [options, context])
    } catch (error) {
      // A hook may make the request itself, so its failure does not prove that a write never left.
      if (call.write) call.fail(error, 'hook-error')
      throw error
    } finally {
      exchange.bodyRewritten ||= options.body !== body
      exchange.readSettings()
    }
  }

  private chooseTransport(attempt: Attempt<Stop>, exchange: GotExchange, options: Options): void {
    const { call } = attempt
    const { request } = options
    if (options.cache) {
      // While got waits for its cache there is no request through which to end the attempt, so the call ends with it.
      attempt.dispatched('direct')
      attempt.leg = (error) => {
        call.fail(error, 'hook-error')
        this.abandon?.(linkOutcome(error, call))
      }
    } else if (request) {
      superviseCustom(attempt, options)
    } else if (call.race && !this.stream && !exchange.limits && sizeOf(options.body) !== undefined) {
      // A race runs outside got, where got's own timeouts would not reach it.
      exchange.useCopiedBody()
      runRace(attempt, options, (join) => (exchange.joinRace = join))
    } else if (options.http2 || (call.engine.traced > 0 && attempt.number > 1)) {
      superviseOpening(attempt, options)
    }
    this.takeover.tookRequest(options, request)
  }

  private isHome(options: Options): boolean {
    return originOf(options) === (this.home ?? this.running?.exchange.origin)
  }

  private beforeRedirect(next: Options): void {
    const leaves = !this.isHome(next)
    if (leaves) this.takeover.dropHeaders(next)
    this.redirected = true
    this.resend(this.attempt, leaves)
  }

  /** A redirect or an `afterResponse` hook is sending another request, say with a fresh token. That is no retry of ours. */
  private resend(attempt: Attempt<Stop> | undefined, leavesOrigin = false): void {
    this.continuing = true
    if (!attempt) return
    attempt.redirected(leavesOrigin)
    // The user's hooks come first, and their time is not the server's.
    attempt.waitsItsTurn = () => true
  }

  private async beforeRetry(error: GotError, retryCount: number): Promise<void> {
    const options = this.running?.exchange.options
    const body = options?.body
    await this.runHooks(this.takeover.beforeRetry, [error, retryCount])
    // The hooks have left a used stream in place. got refuses it next, and rejects with this error.
    if (!this.continuing && options?.body === body && !isReplayable(body))
      this.running?.call.fail(error, 'unreplayable')
  }

  private async afterFailure(error: GotError): Promise<number> {
    const { attempt, running } = this
    if (!attempt || !running) return STOP
    const { call, exchange } = running
    exchange.useCopiedBody()
    if (error.name === 'RetryError' && attempt.standing === 'live') {
      this.resend(attempt)
      return RETRY_NOW
    }
    this.continuing = false
    exchange.asking = true
    reportFailure(attempt, error)
    if (!exchange.order) await exchange.nextOrder()
    exchange.asking = false
    const { order } = exchange
    if (order && 'fail' in order && order.fail !== error && order.fail !== error.cause) return this.throwFailure()
    return order && 'send' in order && !call.ended ? RETRY_NOW : STOP
  }

  /** Runs the user's hooks as got would, but only for as long as the call lasts. */
  private async runHooks(hooks: readonly ((...args: never[]) => unknown)[], args: unknown[]): Promise<undefined> {
    for (const hook of hooks) {
      const running = hook(...(args as never[]))
      const ended = running instanceof Promise ? this.running?.exchange.nextOrder() : undefined
      const answer = await (ended ? Promise.race([running, ended]) : running)
      if (this.running?.call.ended) return this.throwFailure()
      if (answer !== undefined && hooks === this.takeover.beforeRequest) return answer as never
    }
    return undefined
  }

  /** got wraps what we throw in its own `RequestError`. */
  private throwFailure(): Promise<never> {
    const { call, exchange } = this.running as NonNullable<Loop['running']>
    if (call.stopReason === 'aborted') return never()
    throw exchange.order && 'fail' in exchange.order
      ? exchange.order.fail
      : new Error('These got options belong to a call that has ended')
  }
}
