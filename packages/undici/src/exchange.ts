import { stringify } from 'node:querystring'
import { outcomeOf } from '@forbear/core'
import {
  type Attempt,
  type Call,
  type ClientLimits,
  type Exchange,
  findHeader,
  HANDLED,
  isObject,
  linkOutcome,
  linkSharedOutcome,
  normalizeOrigin,
} from '@forbear/core/internal'
import { Caller } from './caller.js'
import type { InnerRetries } from './inner-retries.js'
import type { Layer } from './layer.js'
import { FromLegacy, ToLegacy } from './legacy-dialect.js'
import { Leg, type LegOwner } from './leg.js'
import { explainMismatch } from './pairing.js'
import { type Controller, type DispatchOptions, type Handler, isLegacy, type LegacyHandler } from './protocol.js'
import { type RequestBody, requestBodyOf } from './request-body.js'
import { copyOfOptions, withChanges } from './request-copy.js'

const inert: Controller = { rawHeaders: [], rawTrailers: [], abort() {}, pause() {}, resume() {} }

/** One dispatched request, translated for the core. */
export class UndiciExchange implements Exchange<Leg>, LegOwner {
  readonly method: string
  readonly origin: string
  readonly limits: ClientLimits | undefined
  readonly idempotent: false | undefined
  caller!: Caller
  private call!: Call
  private readonly innerRetries: InnerRetries
  private legacy = false
  body: RequestBody | undefined
  private waitsToStart = true
  /** What the dispatcher answered. After `false` it emits `drain`, which it would not for a call that we keep back. */
  private accepted: unknown = true

  constructor(
    private readonly layer: Layer,
    private readonly options: DispatchOptions,
    private readonly retriedByUndici: boolean,
  ) {
    this.method = options.method.toUpperCase()
    this.origin = options.origin ? normalizeOrigin(String(options.origin)) : layer.origin
    this.limits = layer.limitsOf(options)
    this.innerRetries = layer.innerRetriesFor(this.origin)
    this.idempotent = options.idempotent === false ? false : undefined
  }

  /** A closed dispatcher would refuse a retry, and the caller would get that error in place of the last response. */
  get veto(): Exchange['veto'] {
    if (this.retriedByUndici) return 'outer-layer'
    return this.layer.waiting.closed ? 'disabled' : undefined
  }

  /** Returns what `dispatch` should. */
  start(call: Call, handler: Handler | LegacyHandler): unknown {
    const { body } = this.options
    this.call = call
    this.legacy = isLegacy(handler)
    this.caller = new Caller(isLegacy(handler) ? new FromLegacy(handler) : handler, call)
    if (body != null) this.body = requestBodyOf(body, call, this)
    this.caller.start()
    call.start()
    if (this.waitsToStart && !call.ended) this.layer.waiting.add(call)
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

  send(attempt: Attempt<Leg>): void {
    const leg = (attempt.leg = new Leg(attempt, this, this.options.path))
    this.waitsToStart = false
    if (attempt.chaos !== 'status') {
      this.dispatch(attempt, leg)
      if (attempt.standing === 'live') this.layer.waiting.delete(this.call)
      return
    }
    leg.onResponseStart(inert, this.call.settings.chaos.status, this.legacy ? [] : {}, '')
    leg.onResponseEnd(inert, this.legacy ? [] : {})
  }

  readText(attempt: Attempt<Leg>): Promise<string> {
    return (attempt.leg as Leg).text()
  }

  deliver(attempt: Attempt<Leg>): void {
    this.layer.waiting.delete(this.call)
    this.body?.release?.()
    attempt.leg?.deliver()
  }

  discard(attempt: Attempt<Leg>, reason: unknown): void {
    if (!this.call.ended) this.layer.waiting.add(this.call)
    attempt.leg?.discard(reason, attempt.status === 0 && attempt.errorCode === 'FORBEAR_TIMEOUT')
  }

  fail(error: unknown): void {
    const { call, caller } = this
    caller.error(caller.aborted ? linkSharedOutcome(error, call) : linkOutcome(unshared(error), call))
  }

  close(): void {
    this.layer.waiting.delete(this.call)
    this.body?.close?.()
  }

  onHeld(): void {
    this.layer.waiting.add(this.call)
  }

  /** A `RetryAgent` beneath an interceptor shows itself only by its controller or, to a legacy handler, by retrying. */
  onStarted(controller: Controller, again: boolean): void {
    const retrying = this.legacy ? again : controller?.constructor?.name === 'RetryController'
    if (retrying || this.innerRetries.noticed) this.call.standsDown = true
  }

  private dispatch(attempt: Attempt<Leg>, leg: Leg): void {
    const { layer } = this
    attempt.queued()
    try {
      this.accepted = layer.inner(this.optionsFor(attempt, leg), this.legacy ? new ToLegacy(leg) : leg)
    } catch (error) {
      leg.onResponseError(undefined, explainMismatch(error))
    }
    // The call keeps its key, which protects the retries beneath as it would ours.
    if (this.innerRetries.noticed) this.call.standsDown = true
  }

  private optionsFor(attempt: Attempt, leg: Leg): DispatchOptions {
    const { body, layer } = this
    // An interceptor further in may change what it is given.
    const options = copyOfOptions(this.options)
    options[HANDLED] = layer.markFor(this.call)
    let changes = attempt.headers
    if (body) options.body = body.open(attempt)
    if (body?.contentType) changes = { 'content-type': body.contentType, ...changes }
    if (changes) options.headers = withChanges(options.headers, changes)
    this.innerRetries.watch(options)
    if (!this.legacy) layer.queueHook.install(options, (withdraw) => (leg.withdraw = withdraw))
    return options
  }
}

/** undici fails every request on a broken connection with one error, but each call's outcome and key are its own. */
function unshared(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof DOMException || !outcomeOf(error)) return error
  const copy: unknown = Object.setPrototypeOf(new Error(), Object.getPrototypeOf(error) as object)
  const stack = { value: error.stack, writable: true, configurable: true }
  return isObject(copy) && Object.defineProperties(copy, { ...Object.getOwnPropertyDescriptors(error), stack })
}
