import { withAmbient } from '../context/ambient.js'
import { QueueProgress } from './queue-progress.js'
import type { PolicyEvents } from '../contracts/events.js'
import type { ChaosFault, FailureKind } from '../config/types.js'
import * as classify from '../rules/classify.js'
import { headerRecord, type HeaderSource } from '../base/headers.js'
import { changesState } from '../base/methods.js'
import { errorCodeOf, isTransientError } from '../rules/network-errors.js'
import { readHint } from '../rules/hints.js'
import { Timer } from '../base/clock.js'
import type { Admission } from './admission.js'
import type { Call } from './call.js'
import { learnBrokenBody, learnFrom, learnLatency } from './feedback.js'
import { adaptiveLimitOf, expiryOf, MAX_UNSENT_BYTES, timeOut } from './limits.js'
import { reportAttemptEnd, reportHedge } from './events.js'
import { mayHaveBeenApplied } from './retry-decision.js'

/** How much of a failed response is buffered while it is held. */
const MAX_HELD_BYTES = 1 << 20
/** How long a held response may keep a connection from attempts that are waiting for one. */
const MAX_BLOCKING_MS = 1_000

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
  /** It is a hedge whose first attempt has failed. */
  inheritsRace = false

  phase: Phase = 'preparing'
  standing: Standing = 'live'
  phaseAt: number
  progressAt: number
  headedAt = 0
  /** Bytes handed to the socket that may still be on their way. */
  unsentBytes = 0
  /** Set for a streamed upload: whether it is waiting for the caller's own source, which is no fault of the server's. */
  awaitsSource: (() => boolean) | undefined
  /** Set by an adapter that can tell: whether it is queued in the client, behind work that has moved since last asked. */
  waitsItsTurn: (() => boolean) | undefined
  /** Set by an adapter whose client would give a retry another connection that has been idle as long as this one was. */
  dropIdleConnections: (() => void) | undefined
  wasQueued = false
  /** Something came between its start and the client's first report. */
  delayed = false
  /** The client has it, though it may still be running hooks of its own. */
  handedOver = false
  /** No default limit runs out before this, which makes up for time in which the process could not run. */
  graceUntil: number = -Infinity
  private graceGivenAt = -Infinity
  adaptiveMs: number = Infinity
  paused = false
  /** `visible`: the adapter sees the connection. `direct`: it does not, but would see a redirect. */
  sight: 'visible' | 'direct' | 'blind' | undefined
  /** Set once the attempt is no longer queued behind a pool's limit. */
  dialledAt: number | undefined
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
  private waitsForConnection = false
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
    const { pool } = this.call.origin
    if (!this.waitsForConnection && this.dialledAt === undefined && pool.waiting++ === 0) pool.stuckSince = this.phaseAt
    this.waitsForConnection = this.dialledAt === undefined
  }

  /** The client has the request, but hides its connections. */
  dispatched(sight: 'direct' | 'blind'): void {
    if (this.sight || this.standing !== 'live') return
    this.sight = sight
    this.awaitResponse()
  }

  /** A connection is being opened for this very attempt, so it is not waiting on a busy pool. */
  dialled(): void {
    this.leavePoolQueue()
    this.dialledAt = this.now()
    if (this.phase === 'connecting') this.progressAt = this.dialledAt
  }

  /** A connection is in hand. From here the server may have the request. */
  connected(): void {
    if (this.sent || this.standing !== 'live') return
    this.sent = this.holdsConnection = true
    const { origin, engine } = this.call
    const joinedAt = this.phase === 'connecting' ? (this.dialledAt ?? this.phaseAt) : Infinity
    origin.pool.connections++
    this.leavePoolQueue()
    this.awaitResponse()
    origin.pool.stuckSince = this.phaseAt
    engine.connections.left(joinedAt, this.phaseAt)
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

  /** An interim response, such as 102, says that the server is still at work. */
  informed(): void {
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
    if (this.sight !== 'visible' && !call.exchange.headerless)
      (call.origin.pool.answers ??= new QueueProgress()).left(this.phaseAt, this.headedAt)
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
  failed(error: unknown, code: string | undefined = errorCodeOf(error)): void {
    const { call } = this
    if (this.standing === 'delivered') {
      if (!call.ended && this.health === 'ok' && isTransientError(error, code)) learnBrokenBody(this)
      return call.fail(error, 'permanent')
    }
    if (this.standing !== 'live') return
    this.standing = 'held'
    this.broken = true
    this.error = error
    this.errorCode = code
    // With a failed status in hand, what became of the body changes nothing.
    if (this.status < 400) {
      this.kind = isTransientError(error, code) ? 'transient' : 'permanent'
      const blamesServer = (this.sight ?? this.chaos) && !(this.sent && this.awaitsSource?.())
      this.health = this.kind === 'transient' && blamesServer ? 'failed' : 'unknown'
      if (this.health === 'failed' && this.status === 0) this.dropIdleConnections?.()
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

  /** Counts bytes of a held response against its own bound and the policy's. Returns false once there is no room for more. */
  retain(bytes: number): boolean {
    const { engine } = this.call
    if (this.discarded) return false
    this.heldBytes += bytes
    engine.retainedBytes += bytes
    return this.heldBytes < MAX_HELD_BYTES && !engine.memoryIsFull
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
    const { call } = this
    if (changesState(call.request.method, call.write) && !rejected && mayHaveBeenApplied(this)) call.inDoubt = true
    learnFrom(this)
    reportAttemptEnd(this, result)
    if (this.inheritsRace) reportHedge(call, result === 'success' ? 'won' : 'lost')
  }

  /** A held response whose body is too large or too slow to buffer keeps its connection, which others may need. */
  watchPool(): void {
    if (this.holdsConnection && this.standing === 'held') this.timer.set(this.now() + MAX_BLOCKING_MS / 4)
  }

  deliver(): void {
    this.standing = 'delivered'
    this.freeBytes()
    if (this.kind !== undefined) {
      this.timer.clear()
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
    if (this.standing === 'held') return this.yieldIfBlocking(now)
    let at = expiryOf(this, now)
    if (at <= now) {
      this.allowForDelays(now)
      at = expiryOf(this, now)
    }
    if (at > now) this.timer.set(at)
    else timeOut(this, now)
  }

  /** A limit that moved later is left to be found when the timer fires, which on success it never does. */
  retime(): void {
    if (this.standing !== 'live' && this.standing !== 'delivered') return
    if (this.phase === 'preparing') this.delayed = true
    const at = expiryOf(this, this.progressAt)
    if (at < this.timer.at) this.timer.set(at)
  }

  /** Time spent behind other work in the client, or in a blocked event loop, is not the server's. */
  private allowForDelays(now: number): void {
    if (this.status === 0 && this.waitsItsTurn?.()) {
      this.wasQueued = true
      this.progressAt = now
    }
    this.graceUntil = now + this.call.engine.clock.stalledMsSince(Math.max(this.progressAt, this.graceGivenAt))
    this.graceGivenAt = now
  }

  /** The caller gets the response, as it would have without us, and frees the connection by reading it. */
  private yieldIfBlocking(now: number): void {
    const { waiting, stuckSince } = this.call.origin.pool
    if (this.holdsConnection && waiting > 0 && now - stuckSince >= MAX_BLOCKING_MS) this.call.stopWaiting('overflow')
    else this.watchPool()
  }

  private leavePoolQueue(): void {
    if (this.waitsForConnection) this.call.origin.pool.waiting--
    this.waitsForConnection = false
  }

  private assess(headers: Record<string, string>): void {
    const { call, status } = this
    this.responseHeaders = headers
    this.hintMs = readHint(status, headers, call.engine.clock.date())
    this.advice = classify.serverAdvice(headers, this.hintMs)
    const throttle = classify.isThrottle(status, this.hintMs)
    const keyInUse = call.key?.protects === true && (call.retries > 0 || !call.key.fresh)
    this.kind = classify.classifyStatus(call.settings.retry, status, throttle, this.advice, keyInUse)
    this.health = classify.healthOfStatus(status, throttle)
  }

  private awaitResponse(): void {
    if (this.call.settings.adaptiveTimeout.on) this.adaptiveMs = adaptiveLimitOf(this)
    this.enter('awaiting')
  }

  private enter(phase: Phase): void {
    // The first phase of an attempt that nothing delayed begins when the attempt did, which saves reading the clock.
    if (this.phase !== 'preparing' || this.delayed) this.phaseAt = this.progressAt = this.now()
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
    this.leavePoolQueue()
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
