import {
  type AttemptReporter,
  type CallHandle,
  type ClientAttempt,
  type ClientCall,
  type ClientLimits,
  isObject,
  isPlainAgent,
  normalizeOrigin,
  type Outgoing,
  WaitingUpload,
} from '@forbear/core/internal'
import { type GotAttemptOwner, GotAttempt } from './attempt.js'
import { earlierKeyOf } from './earlier-call.js'
import type { Options } from './protocol.js'
import { copyOfBody, isRenewable, isReplayable, textOfBody } from './request-body.js'
import { forbidsRetries, gotRetriesMethod, limitsOf } from './settings.js'

/** What got's loop is to do next. */
export type Order = { send: GotAttempt } | { deliver: true } | { fail: unknown }

/** What a call needs of the stream that its caller was given. */
export interface CallerStream {
  readonly replayable: boolean
  readonly destroyed: boolean
  /** Gives the consumer the current attempt's response. */
  open(): void
  heldText(): Promise<string>
}

/** A got call as the core sees it. got runs its own loop, so each order is left here for the loop to pick up. */
export class GotCall implements ClientCall, GotAttemptOwner {
  readonly transport = 'got' as const
  readonly method: string
  readonly origin: string
  readonly earlierKey: string | undefined
  /** A cache, or a `request` function of the user's, makes the native request out of our reach. */
  readonly boundToOrigin: boolean
  limits: ClientLimits | undefined
  retryBlockedBy: 'disabled' | undefined
  /** A hook has replaced the body. On a retry it would be given its own output, and might encode it twice. */
  bodyRewritten = false
  /** A hook has asked got to send the request again. */
  resentByHook = false
  order: Order | undefined
  /** Sends a hedge, while a race is on. */
  joinRace: ((hedge: GotAttempt) => void) | undefined
  /** got has given the attempt up by itself, and is asking what to do. */
  asking = false
  /** A stream is reporting its response, so a delivery now comes from got itself. */
  announcing = false
  /** Set once the call has begun. */
  handle: CallHandle | undefined
  /** The caller has ended the call through got, which closes the request in its own way. */
  cancelled = false
  /** A fallback origin has redirected the call to a URL in full, which is to be taken at its word. */
  sentOnward = false
  /** The latest attempt that got's loop was told to send, and the hedge that joined the first. */
  latest: GotAttempt | undefined
  hedge: GotAttempt | undefined
  private readonly target: URL
  private body: { theirs: Options['body']; copy: Options['body'] } | undefined
  private upload: WaitingUpload | undefined
  private wake: (() => void) | undefined

  constructor(
    /** The latest copy: got makes a new one for each retry and redirect. */
    public options: Options,
    public stream: CallerStream | undefined,
  ) {
    this.target = options.url as URL
    this.method = options.method
    this.origin = originOf(options)
    this.boundToOrigin = Boolean(options.cache || options.request)
    this.earlierKey = earlierKeyOf(options)
    this.readSettings()
  }

  /** The copy is kept aside, so that a first attempt which starts at once is just what got would send. */
  copyBody(call: CallHandle): void {
    const theirs = this.options.body
    const copy = copyOfBody(theirs, call)
    if (copy !== theirs) this.body = { theirs, copy }
  }

  /** Puts the copy in the place of the caller's body, unless a hook or a redirect has replaced that. */
  useCopiedBody(): void {
    const { body, options } = this
    if (!body || options.body !== body.theirs) return
    const length = options.headers['content-length']
    this.body = undefined
    options.body = body.copy
    // Or got 16 would work the length out again, and drop one that the caller gave.
    if (length !== undefined) options.headers['content-length'] = length
  }

  readSettings(): void {
    this.limits = limitsOf(this.options)
    this.retryBlockedBy = forbidsRetries(this.options) ? 'disabled' : undefined
  }

  /** Resolves when the next order is given. */
  nextOrder(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve))
  }

  /** The same, for a request that bare got would have sent at once. Its body must be no different for the wait. */
  async keepBodyUntilOrder(call: CallHandle): Promise<void> {
    const { body } = this.options
    if (!isObject(body) || !('pipe' in body)) {
      await this.nextOrder()
      return this.useCopiedBody()
    }
    const upload = (this.upload = new WaitingUpload(body, call))
    await this.nextOrder()
    // Before 16.3, got would wait for ever for the end of a stream that was destroyed without an error.
    upload.checkIfDestroyed()
    if (upload.failure) call.fail(upload.failure, 'permanent')
    else upload.handOver()
  }

  /** The origin that this attempt's next native request goes to, if that is not the one in got's options. */
  fallbackOf({ outgoing: { origin } }: GotAttempt): string | undefined {
    return origin !== this.origin && !this.sentOnward && originOf(this.options) === this.origin ? origin : undefined
  }

  get boundToProtocol(): boolean {
    const { http, https } = this.options.agent
    return isObject(http) && !https && !isPlainAgent(http)
  }

  path(): string {
    return this.target.pathname
  }

  url(): string {
    return this.target.origin + this.target.pathname + this.target.search
  }

  header(name: string): string | undefined {
    return this.options.headers[name]?.toString()
  }

  headers(): unknown {
    return this.options.headers
  }

  replayable(concurrently: boolean): boolean {
    if (concurrently) return this.joinRace !== undefined
    const { options, stream } = this
    if (this.bodyRewritten && options.body !== undefined) return false
    if (isReplayable(options.body)) return stream?.replayable ?? true
    return !stream && options.hooks.beforeRetry.length > 0 && isRenewable(options.body) && gotRetriesMethod(options)
  }

  requestText(): Promise<string> {
    const { body, options } = this
    return textOfBody(body && options.body === body.theirs ? body.copy : options.body)
  }

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    return new GotAttempt(this, outgoing, report)
  }

  get leftToGot(): boolean {
    return (this.asking || this.cancelled) && !this.joinRace
  }

  send(attempt: GotAttempt): void {
    if (attempt.outgoing.hedge && this.joinRace) this.joinRace((this.hedge = attempt))
    else this.give({ send: (this.latest = attempt) })
  }

  async heldText(): Promise<string> {
    return this.stream?.heldText() ?? ''
  }

  deliver(): void {
    if (this.announcing) this.stream?.open()
    else if (this.stream && !this.asking) this.inContext(() => this.stream?.open())
    this.give({ deliver: true })
  }

  /** The core may be calling from the timer that all calls share, or from another call. */
  inContext(step: () => void): void {
    ;(this.handle as CallHandle).inContext(step)
  }

  fail(error: unknown): void {
    this.give({ fail: error })
  }

  close(): void {
    this.upload?.release()
    this.body = undefined
  }

  private give(order: Order): void {
    this.order = order
    this.wake?.()
  }
}

export function originOf({ url }: Options): string {
  const target = url as URL
  return target.hostname === 'unix' ? `unix:${target.pathname.split(':')[0]}` : normalizeOrigin(target.origin)
}
