import { withAmbient } from '../context/ambient.js'
import type { PolicyEvents } from '../events/types.js'
import type { ChaosFault, FailureKind } from '../options/types.js'
import * as classify from '../rules/classify.js'
import { headerRecord, type HeaderSource } from '../rules/headers.js'
import { readHint } from '../rules/hints.js'
import { Timer } from '../time/clock.js'
import type { Admission } from './admission.js'
import type { Call } from './call.js'
import { learnFrom, learnLatency } from './feedback.js'
import { adaptiveLimitOf, expiryOf, MAX_UNSENT_BYTES, timeOut } from './limits.js'
import { reportAttemptEnd } from './report.js'
import { mayHaveBeenApplied } from './verdict.js'

/** How far the attempt has come on the wire. */
type Phase = 'preparing' | 'connecting' | 'awaiting' | 'receiving' | 'complete'

/** What the core has made of it. Only a `live` attempt can still change the call's course. */
type Standing = 'live' | 'held' | 'delivered' | 'dropped'

/** One try on the wire. Adapters report to it what they see, in any order and however late; it tells the call. */
export class Attempt<Leg = unknown> {
  readonly number: number
  /** The adapter's own state for this attempt. */
  leg: Leg | undefined
  /** Headers for the adapter to set, or to remove where `undefined`. None may follow a redirect to another origin. */
  headers: Record<string, string | undefined> | undefined
  /** If it is `status`, the adapter answers with `settings.chaos.status` instead of sending. */
  chaos: ChaosFault | undefined
  hedge = false

  phase: Phase = 'preparing'
  standing: Standing = 'live'
  phaseAt: number
  progressAt: number
  headedAt = 0
  /** Bytes handed to the socket that may still be on their way. */
  unsentBytes = 0
  /** Set for a streamed upload: whether it is waiting for the caller's own source, which is no fault of the server's. */
  awaitsSource: (() => boolean) | undefined
  adaptiveMs: number = Infinity
  paused = false
  /** `visible`: the adapter sees the connection. `direct`: it does not, but would see a redirect. */
  sight: 'visible' | 'direct' | 'blind' | undefined
  /** Set once the attempt is no longer queued behind a pool's limit. */
  dialling = false
  sent = false
  /** Redirects followed. The server has had the request, whatever becomes of a later hop. */
  hops = 0

  /** 0 until there is a response. */
  status = 0
  responseHeaders: HeaderSource
  hintMs: number | undefined
  advice: boolean | undefined
  /** It ended in an error rather than a response. `error` may also accompany a response, if the client threw on it. */
  broken = false
  error: unknown
  errorCode: string | undefined
  /** Our classification; `undefined` while nothing has failed. */
  kind: FailureKind | undefined
  health: classify.Health = 'unknown'

  readonly timer: Timer
  /** A `chaos` delay in progress. */
  delay: Timer | undefined
  private concluded = false
  private discarded = false
  private holdsConnection = false
  private heldBytes = 0

  constructor(
    readonly call: Call,
    readonly admission: Admission | undefined,
    readonly startedAt: number,
  ) {
    this.number = ++call.attempts
    this.phaseAt = this.progressAt = startedAt
    this.timer = new Timer(call.engine.clock, this, 'limit')
  }

  // Facts, from the adapter.

  /** The client has the request, and the adapter will report when it gets a connection. */
  queued(): void {
    if (this.sent || this.standing !== 'live') return
    this.sight = 'visible'
    this.enter('connecting')
  }

  /** The client has the request, but hides its connections. */
  dispatched(sight: 'direct' | 'blind'): void {
    if (this.sight || this.standing !== 'live') return
    this.sight = sight
    this.awaitResponse()
  }

  /** A connection is being opened for this very attempt, so it is not waiting on a busy pool. */
  dialled(): void {
    this.dialling = true
    if (this.phase === 'connecting') this.progressAt = this.now()
  }

  /** A connection is in hand. From here the server may have the request. */
  connected(): void {
    if (this.sent || this.standing !== 'live') return
    this.sent = this.holdsConnection = true
    this.call.origin.pool.connections++
    this.awaitResponse()
  }

  /** The client has set a response aside and is asking again. At another origin, our key protects nothing. */
  redirected(leavesOrigin: boolean): void {
    if (this.standing !== 'live') return
    if (leavesOrigin) this.call.key?.leaveOrigin()
    this.connected()
    this.hops++
    this.status = 0
    this.kind = this.hintMs = this.advice = undefined
    this.paused = false
    this.phase = 'awaiting'
    this.progressAt = this.now()
    this.retime()
  }

  uploaded(bytes: number): void {
    if (this.status !== 0) return
    this.unsentBytes = Math.min(this.unsentBytes + bytes, Math.max(bytes, MAX_UNSENT_BYTES))
    if (this.phase === 'awaiting') this.call.origin.pool.activeAt = this.progressAt = this.now()
  }

  /** The response's head has arrived. A client that reads the body before it tells the caller reports it early. */
  headed(status: number, headers: HeaderSource): void {
    if (this.standing !== 'live' || status === this.status) return
    const { call } = this
    const first = this.status === 0 && this.hops === 0
    this.sent = true
    this.status = status
    this.responseHeaders = headers
    this.health = 'ok'
    this.kind = undefined
    if (status >= 400) this.assess(headerRecord(headers))
    this.headedAt = this.now()
    this.downloaded(this.headedAt)
    if (first) learnLatency(this)
    call.race?.decide(this)
  }

  downloaded(now: number = this.now()): void {
    this.call.origin.pool.activeAt = this.progressAt = now
    if (this.phase === 'receiving' || this.phase === 'complete') return
    this.phase = 'receiving'
    this.retime()
  }

  /** A response is ready for the caller. `error` is what the client threw on account of its status, if anything. */
  responded(status: number, headers: HeaderSource, error?: unknown): void {
    this.headed(status, headers)
    if (this.standing !== 'live') return
    this.standing = 'held'
    this.error = error
    if (this.kind !== undefined) this.timer.clear()
    this.call.judge(this)
  }

  /** The client has already given the caller a response, say from a cache or a hook, so there is nothing to decide. */
  accepted(): void {
    if (this.status === 0) this.headed(200, undefined)
    if (this.standing !== 'live') return
    this.phase = 'complete'
    this.conclude(this.kind ?? 'success')
    this.call.stop(this.kind ? 'permanent' : 'success')
  }

  /** The transport failed. While a response is held this is not heard, so the adapter repeats it after `deliver`. */
  failed(error: unknown, code: string | undefined = classify.errorCodeOf(error)): void {
    const { call } = this
    if (this.standing === 'delivered') return call.fail(error, 'permanent')
    if (this.standing !== 'live') return
    this.standing = 'held'
    this.broken = true
    this.error = error
    this.errorCode = code
    // With a failed status in hand, what became of the body changes nothing.
    if (this.status < 400) {
      this.kind = classify.classifyError(code)
      const blamesServer = (this.sight ?? this.chaos) && !(this.sent && this.awaitsSource?.())
      this.health = this.kind === 'transient' && blamesServer ? 'failed' : 'unknown'
    }
    call.race?.decide(this)
    this.discard(error)
    if (call.current === this && !call.ended) call.judge(this)
  }

  /** The consumer is not keeping up, so silence is no longer the server's doing. */
  pause(): void {
    this.paused = true
  }

  resume(): void {
    if (!this.paused) return
    this.paused = false
    this.progressAt = this.now()
    this.retime()
  }

  /** The last byte of the body has arrived. */
  completed(): void {
    this.phase = 'complete'
    this.freeConnection()
    if (this.standing !== 'delivered') return
    this.timer.clear()
    this.call.finish()
  }

  /** Counts bytes of a held response against the policy's bound. Returns false once there is no room for more. */
  retain(bytes: number): boolean {
    const { engine } = this.call
    if (this.discarded) return false
    this.heldBytes += bytes
    engine.retainedBytes += bytes
    return !engine.memoryIsFull
  }

  /** Runs `fn`, which makes the request, so that a tracer can tell which attempt it is. */
  traced<Result>(fn: () => Result): Result {
    return this.call.engine.traced > 0 && this.number > 1 ? withAmbient({ attempt: new WeakRef(this) }, fn) : fn()
  }

  // Verdicts, from the call.

  /** Tells the controls and the listeners how it went, once. */
  conclude(result: PolicyEvents['attempt:end']['result']): void {
    if (this.concluded) return
    this.concluded = true
    // A plain rejection such as a 400 settles what happened, though it is no ground for repeating a write.
    const rejected = result === 'permanent' && this.health === 'ok' && this.status >= 400 && this.hops === 0
    if (this.call.write && !rejected && mayHaveBeenApplied(this)) this.call.inDoubt = true
    learnFrom(this)
    reportAttemptEnd(this, result)
  }

  deliver(): void {
    this.standing = 'delivered'
    this.freeBytes()
    if (this.kind !== undefined) {
      this.progressAt = this.now()
      this.retime()
    }
    this.call.exchange.deliver(this)
    if (this.phase === 'complete') this.completed()
  }

  drop(reason: unknown): void {
    this.standing = 'dropped'
    this.discard(reason)
    this.conclude(this.kind ?? 'cancelled')
  }

  onTimer(now: number): void {
    const at = expiryOf(this, now)
    if (at > now) this.timer.set(at)
    else timeOut(this, now)
  }

  /** A limit that moved later is left to be found when the timer fires, which on success it never does. */
  retime(): void {
    if (this.standing !== 'live' && this.standing !== 'delivered') return
    const at = expiryOf(this, this.progressAt)
    if (at < this.timer.at) this.timer.set(at)
  }

  private assess(headers: Record<string, string>): void {
    const { call, status } = this
    this.responseHeaders = headers
    this.hintMs = readHint(status, headers, call.engine.clock.date())
    this.advice = classify.serverAdvice(headers)
    const throttle = classify.isThrottle(status, this.hintMs)
    const keyedRetry = call.retries > 0 && call.key?.protects === true
    this.kind = classify.classifyStatus(call.settings.retry, status, throttle, this.advice, keyedRetry)
    this.health = classify.healthOfStatus(status, throttle)
  }

  private awaitResponse(): void {
    if (this.call.settings.adaptiveTimeout.on) this.adaptiveMs = adaptiveLimitOf(this)
    this.enter('awaiting')
  }

  private enter(phase: Phase): void {
    // The first phase of an attempt that nothing delayed begins when the attempt did, which saves reading the clock.
    if (this.phase !== 'preparing' || this.timer.slot >= 0) this.phaseAt = this.progressAt = this.now()
    this.phase = phase
    this.retime()
  }

  private discard(reason: unknown): void {
    if (this.discarded) return
    this.discarded = true
    this.timer.clear()
    this.delay?.clear()
    this.freeConnection()
    this.freeBytes()
    this.call.exchange.discard(this, reason)
  }

  private freeConnection(): void {
    if (this.holdsConnection) this.call.origin.pool.connections--
    this.holdsConnection = false
  }

  private freeBytes(): void {
    this.call.engine.retainedBytes -= this.heldBytes
    this.heldBytes = 0
  }

  private now(): number {
    return this.call.engine.clock.now()
  }
}
