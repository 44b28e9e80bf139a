// got keeps its own retry loop, and with it its hooks, cookies, cache and errors. We take over the two points at which
// that loop can wait: `beforeRequest`, ahead of each request, and `calculateDelay`, after each failure.

import type { ClientRequest } from 'node:http'
import { type CallStarter, HeldBody, internalKey, linkOutcome } from '@forbear/core/internal'
import type { GotAttempt } from './attempt.js'
import type { DropWatch } from './dropped.js'
import { forgetEarlierCall, forgetSettledCall, rememberCall } from './earlier-call.js'
import { type CallerStream, GotCall } from './call.js'
import { Itinerary } from './itinerary.js'
import type { GotError, GotResponse, Options, RetryFacts } from './protocol.js'
import { isOfAnotherCall, reportOutgoing } from './report.js'
import { Takeover } from './takeover.js'
import { chooseTransport, followRequest } from './transport.js'
import { paceResend, runBeforeRequest, runBeforeRetry, type Running, throwFailure } from './user-hooks.js'
import { holdSuccess, shouldRetry } from './verdict.js'
import { inventResponse } from './wire.js'

/** got reads a delay of 0 as "stop". All the real waiting is done before we answer. */
const RETRY_NOW = 1
const STOP = 0

export const INTERNALS: symbol = internalKey('got')

/** Steers one got call. */
export class Loop {
  /** Tells this loop from one of another release, which must not be given our policy. */
  readonly internals: symbol = INTERNALS
  stream: CallerStream | undefined
  /** Fails the caller's promise or stream without got's help. */
  abandon: ((error: Error) => void) | undefined
  dropWatch: DropWatch | undefined
  readonly takeover: Takeover<Loop>
  private running: (Running & { readonly itinerary: Itinerary }) | undefined
  /** The next `beforeRequest` continues the current attempt: it follows a redirect, or a hook's own re-send. */
  private continuing = false
  private redirected = false
  private taken: GotAttempt | undefined

  constructor(
    public policy: CallStarter,
    readonly options: Options,
  ) {
    this.takeover = new Takeover<Loop>(this, options, {
      beforeRequest: (current, context) => this.beforeRequest(current as Options, context),
      beforeRedirect: (next, { headers }) => this.beforeRedirect(next as Options, headers.location),
      beforeRetry: (error, count) => runBeforeRetry(this.takeover.beforeRetry, this.running, error, count),
      afterResponse: (response) => this.afterResponse(response),
      beforeError: (error) => this.failed(error, false) as GotError,
      calculateDelay: (facts) => this.afterFailure(facts),
    })
  }

  /** The attempt that got is working on. The core may have moved on to the next, unless a hedge has taken its place. */
  private get attempt(): GotAttempt | undefined {
    const hedge = this.running?.client.hedge
    return hedge?.report.isCurrent ? hedge : this.taken
  }

  /** got has made a native request. */
  requested(request: ClientRequest): void {
    const { attempt, running } = this
    if (!attempt || !running) return
    followRequest(attempt, running.client, request)
    this.dropWatch?.watchNative(attempt, request, running.client.options)
  }

  /** A stream has a response that got sees no reason to fail. */
  responded({ statusCode, headers }: GotResponse, restartable: boolean): void {
    const { attempt, running } = this
    // If the caller can start again, the body may flow while the attempt is still undecided.
    if (!attempt || !running || (restartable && statusCode < 400 && !attempt.outgoing.holdsSuccess))
      return this.stream?.open()
    running.client.announcing = true
    attempt.report.responded(statusCode, headers)
    running.client.announcing = false
  }

  /** Where a stream keeps its response while a retry is decided. */
  holdBody(): HeldBody | undefined {
    return this.attempt && new HeldBody(this.attempt.report)
  }

  /** The caller's `retry` listener has made the stream that carries the call on. */
  continueOn(stream: CallerStream): void {
    this.stream = stream
    if (this.running) this.running.client.stream = stream
  }

  /** A loop for a new call with the options of this one, which has ended. */
  successor(): Loop {
    const options = this.running?.client.options ?? this.options
    this.takeover.undo(options)
    return new Loop(this.policy, options)
  }

  /** got has given the caller all of a response. */
  succeeded<Result>(result: Result): Result {
    this.attempt?.report.accepted()
    this.attempt?.report.completed()
    return this.finish(result)
  }

  /** got has given the caller an error, or the caller has lost interest. */
  failed(error: unknown, cancelled: boolean): unknown {
    const { running } = this
    if (!running) return this.finish(error)
    const { call, client } = running
    client.cancelled = cancelled || client.options.signal?.aborted === true
    if (client.cancelled) call.abort(error)
    else call.fail(error)
    return this.finish(error)
  }

  private finish<Result>(result: Result): Result {
    // A stream's options stay ours: got would retry a late failure by its own rules, and splice two bodies.
    const options = this.running?.client.options ?? this.options
    this.running?.itinerary.hideSecret(this.taken, result)
    if (!this.stream) this.takeover.undo(options)
    forgetSettledCall(options)
    return this.running ? linkOutcome(result, this.running.call) : result
  }

  /** The call begins here rather than in the handler, because later handlers may still change it, or answer it. */
  private begin(options: Options): void {
    // Before 16, got runs the hooks of a stream that was destroyed while it read the cookie jar.
    if (this.stream?.destroyed) return
    const client = new GotCall(options, this.stream)
    const call = this.policy.begin(client, options.context.forbear)
    forgetEarlierCall(options)
    if (!call) return
    this.running = { call, client, itinerary: new Itinerary(this.takeover, call, client) }
    client.handle = call
    client.copyBody(call)
    call.start()
  }

  private async beforeRequest(options: Options, context: unknown): Promise<undefined> {
    const { takeover } = this
    takeover.adoptHooks(options)
    // A call that was passed through stays so, wherever a redirect leads.
    if (!this.running && !this.continuing) this.begin(options)
    if (!this.running) return runBeforeRequest(takeover.beforeRequest, undefined, options, context)
    const { call, client, itinerary } = this.running
    // A merge of options can unseat our `calculateDelay`, and then got sends again without asking.
    if (!this.continuing && this.taken?.live) this.resend(this.taken)
    const { continuing } = this
    client.options = options
    this.continuing = false
    if (!continuing && !client.order) await client.keepBodyUntilOrder(call)
    if (call.ended) return throwFailure(this.running)
    const attempt = (this.taken = (continuing ? this.attempt : client.latest) as GotAttempt)
    const { number, fakeStatus } = attempt.outgoing
    // An attempt can time out between two of its requests. got will ask for the order once this one has been stopped.
    if (!continuing || attempt.live) client.order = undefined
    client.joinRace = undefined
    const first = number === 1 && !continuing
    const sameOrigin = itinerary.beforeHooks(options, attempt.outgoing, continuing)
    takeover.restoreRequest(options)
    const hooks = takeover.beforeRequest
    const answer = hooks.length > 0 ? await runBeforeRequest(hooks, this.running, options, context) : undefined
    if (hooks.length > 0) itinerary.afterHooks(options, attempt.outgoing, first)
    takeover.steer(options)
    if (attempt.outgoing.holdsSuccess && !this.stream) takeover.awaitResponse(options)
    if (continuing) attempt.report.offer({ waitsItsTurn: undefined })
    if (answer !== undefined) return answer
    itinerary.refuseMovedWrite(options)
    reportOutgoing(attempt, call, options, sameOrigin)
    if (sameOrigin && call.key?.protects) rememberCall(options, call)
    // Only now does got hold the redirect's options. A failure any earlier would repeat the request before it.
    if (this.redirected) {
      call.retriesResumeWith(options.method)
      client.readSettings()
    }
    if (fakeStatus) return inventResponse(attempt, fakeStatus) as never
    this.dropWatch?.expectRequest(attempt, options)
    const { request } = options
    chooseTransport(attempt, this.running, this)
    takeover.tookRequest(options, request)
    return undefined
  }

  private beforeRedirect(next: Options, location = ''): void {
    const { attempt, running } = this
    const leaves = attempt && running?.itinerary.redirected(attempt, next, location)
    this.redirected = true
    this.resend(this.attempt, leaves)
  }

  /** A redirect or an `afterResponse` hook is sending another request, say with a fresh token. That is no retry of ours. */
  private resend(attempt: GotAttempt | undefined, leavesOrigin = false): void {
    this.continuing = true
    if (!attempt) return
    attempt.report.redirected(leavesOrigin)
    // The user's hooks come first, and their time is not the server's.
    attempt.report.offer({ waitsItsTurn: () => true })
  }

  private async afterResponse<Response extends GotResponse>(response: Response): Promise<Response> {
    const { attempt, running } = this
    if (attempt?.live && running && response.statusCode < 400) await holdSuccess(attempt, running, response)
    return response
  }

  private async afterFailure(facts: RetryFacts): Promise<number> {
    const { error } = facts
    const { attempt, running } = this
    if (!attempt || !running) return STOP
    const { client, itinerary } = running
    if (!isOfAnotherCall(error, client.options)) this.dropWatch?.watch(error.request)
    client.useCopiedBody()
    if (error.name === 'RetryError' && attempt.live) {
      this.resend(attempt)
      const isFirst = !client.resentByHook
      client.resentByHook = true
      // The first may bring a fresh token, and our own retries may have used up what `calculateDelay` counts.
      return (await paceResend(this.takeover.calculateDelay, facts, running)) || isFirst ? RETRY_NOW : STOP
    }
    itinerary.hideSecret(this.taken, error)
    itinerary.failed(error)
    this.continuing = false
    return (await shouldRetry(attempt, running, error)) ? RETRY_NOW : STOP
  }
}
