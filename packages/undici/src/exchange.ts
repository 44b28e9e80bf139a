import { outcomeOf } from '@forbear/core'
import {
  type Attempt,
  type Call,
  type ClientLimits,
  type Exchange,
  findHeader,
  HANDLED,
  headerEntries,
  isObject,
  linkOutcome,
  linkSharedOutcome,
  normalizeOrigin,
} from '@forbear/core/internal'
import { Caller } from './caller.js'
import type { Layer } from './layer.js'
import { FromLegacy, ToLegacy } from './legacy-dialect.js'
import { Leg } from './leg.js'
import { explainMismatch } from './pairing.js'
import { type Controller, type DispatchOptions, type Handler, isLegacy, type LegacyHandler } from './protocol.js'
import { type RequestBody, requestBodyOf } from './request-body.js'

const inert: Controller = { rawHeaders: [], rawTrailers: [], abort() {}, pause() {}, resume() {} }

/** One dispatched request, translated for the core. */
export class UndiciExchange implements Exchange<Leg> {
  readonly method: string
  readonly origin: string
  readonly limits: ClientLimits | undefined
  private call!: Call
  private caller!: Caller
  private legacy = false
  private body: RequestBody | undefined
  private connectStalled = false

  constructor(
    private readonly layer: Layer,
    private readonly options: DispatchOptions,
    private readonly retriedByUndici: boolean,
  ) {
    this.method = options.method.toUpperCase()
    this.origin = options.origin ? normalizeOrigin(String(options.origin)) : layer.origin
    this.limits = layer.limitsOf(options)
  }

  /** A closed dispatcher would refuse a retry, and the caller would get that error in place of the last response. */
  get veto(): Exchange['veto'] {
    if (this.retriedByUndici) return 'outer-layer'
    return this.layer.facts.isClosed?.() ? 'disabled' : undefined
  }

  start(call: Call, handler: Handler | LegacyHandler): void {
    const { body } = this.options
    this.call = call
    this.legacy = isLegacy(handler)
    this.caller = new Caller(isLegacy(handler) ? new FromLegacy(handler) : handler, call)
    if (body != null) this.body = requestBodyOf(body, call, () => this.header('content-type') !== undefined)
    this.caller.start()
    call.start()
  }

  path(): string {
    return this.options.path.replace(/^https?:\/\/[^/]*|\?.*/gs, '')
  }

  url(): string {
    const { path, query } = this.options
    const search = query ? `?${new URLSearchParams(query).toString()}` : ''
    return (path.startsWith('/') ? this.origin + path : path) + search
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
    const leg = (attempt.leg = new Leg(attempt, this.caller))
    if (attempt.chaos === 'status') {
      leg.onResponseStart(inert, this.call.settings.chaos.status, this.legacy ? [] : {}, '')
      return leg.onResponseEnd(inert, this.legacy ? [] : {})
    }
    attempt.queued()
    try {
      this.layer.inner(this.optionsFor(attempt), this.legacy ? new ToLegacy(leg) : leg)
    } catch (error) {
      leg.onResponseError(undefined, explainMismatch(error))
    }
  }

  readText(attempt: Attempt<Leg>): Promise<string> {
    return (attempt.leg as Leg).text()
  }

  deliver(attempt: Attempt<Leg>): void {
    attempt.leg?.deliver()
  }

  discard(attempt: Attempt<Leg>, reason: unknown): void {
    if (attempt.phase === 'connecting' && attempt.errorCode === 'FORBEAR_TIMEOUT') this.connectStalled = true
    attempt.leg?.discard(reason)
  }

  fail(error: unknown): void {
    const { call, caller } = this
    caller.error(caller.aborted ? linkSharedOutcome(error, call) : linkOutcome(unshared(error), call))
  }

  close(): void {
    this.body?.close?.()
  }

  private optionsFor(attempt: Attempt): DispatchOptions {
    const { body } = this
    // On Node 20, a key added to a bare `{ ...copy }` gives it a shape of its own, which slows all of undici that reads it.
    const options: DispatchOptions = { [HANDLED]: true, ...this.options }
    options[HANDLED] = this.layer.markFor(this.call)
    let changes = attempt.headers
    if (body) options.body = body.open(attempt)
    if (body?.contentLength) changes = { 'content-length': String(body.contentLength), ...changes }
    if (changes) options.headers = withChanges(options.headers, changes)
    // undici 8 queues new connections behind the one that is probing for HTTP/2, even if that one has stalled.
    if (this.connectStalled) options.allowH2 = false
    return options
  }
}

/** A copy of the caller's headers, in the same shape. */
function withChanges(headers: unknown, changes: Record<string, string | undefined>): unknown {
  const kept = headerEntries(headers).filter(([name]) => !Object.hasOwn(changes, String(name).toLowerCase()))
  const entries = [...kept, ...Object.entries(changes).filter(([, value]) => value !== undefined)]
  return Array.isArray(headers) ? entries.flat() : Object.fromEntries(entries as [string, unknown][])
}

/** undici fails every request on a broken connection with one error, but each call's outcome and key are its own. */
function unshared(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof DOMException || !outcomeOf(error)) return error
  const copy: unknown = Object.setPrototypeOf(new Error(), Object.getPrototypeOf(error) as object)
  const stack = { value: error.stack, writable: true, configurable: true }
  return isObject(copy) && Object.defineProperties(copy, { ...Object.getOwnPropertyDescriptors(error), stack })
}
