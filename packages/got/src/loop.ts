// got keeps its own retry loop, and with it its hooks, cookies, cache and errors. We take over the two points at which
// that loop can wait: `beforeRequest`, ahead of each request, and `calculateDelay`, after each failure.

import type { ClientRequest } from 'node:http'
import { type Attempt, linkOutcome, type Scope } from '@forbear/core/internal'
import { forgetSettledCall, rememberCall } from './earlier-call.js'
import { GotExchange, originOf } from './exchange.js'
import type { GotError, GotResponse, Options } from './protocol.js'
import { reportFailure, reportOutgoing } from './report.js'
import type { RetryingStream } from './stream.js'
import { Takeover } from './takeover.js'
import { chooseTransport } from './transport.js'
import { repeatUnheardReset } from './unheard-reset.js'
import { runBeforeRequest, runBeforeRetry, type Running, throwFailure } from './user-hooks.js'
import { inventResponse, kill, type Stop, watch } from './wire.js'

/** got reads a delay of 0 as "stop". All the real waiting is done before we answer. */
const RETRY_NOW = 1
const STOP = 0

/** Steers one got call. */
export class Loop {
  stream: RetryingStream | undefined
  /** Fails the caller's promise or stream without got's help. */
  abandon: ((error: Error) => void) | undefined
  private readonly takeover: Takeover<Loop>
  private running: Running | undefined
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
      beforeRetry: (error, count) => runBeforeRetry(this.takeover.beforeRetry, this.running, error, count),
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
    if (!running) return this.finish(error)
    const { call, exchange } = running
    exchange.cancelled = cancelled || exchange.options.signal?.aborted === true
    if (exchange.cancelled) call.abort(error)
    else call.fail(error, call.current?.phase === 'preparing' ? 'hook-error' : 'permanent')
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
    if (!this.running) return runBeforeRequest(takeover.beforeRequest, undefined, options, context)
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
    if (call.ended) return throwFailure(this.running)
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
    const hooks = takeover.beforeRequest
    const answer = hooks.length > 0 ? await runBeforeRequest(hooks, this.running, options, context) : undefined
    if (first && hooks.length > 0) this.home = originOf(options)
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
    const { request } = options
    chooseTransport(attempt, exchange, (error) => this.abandon?.(error))
    takeover.tookRequest(options, request)
    return undefined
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
    if (order && 'fail' in order && order.fail !== error && order.fail !== error.cause) return throwFailure(running)
    return order && 'send' in order && !call.ended ? RETRY_NOW : STOP
  }
}
