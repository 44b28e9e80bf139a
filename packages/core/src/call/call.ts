// The state machine of one call. This file alone writes a call's state, and every transition is synchronous.
//
//   new ──> admitting ──> sending ──> classifying ──> streaming ──> ended
//            │     ^                       │              ^   │
//            │     ├─── retry or resend ───┘              │   │
//            └─────┼─ refused, with a response to give ───┘   │
//                  └─── resume ───────────────────────────────┘           any state ──> ended, with an error
//
//   admitting    the next attempt is in backoff or at the gates (admission.ts)
//   sending      it is in its hooks or on the wire (attempt.ts), perhaps beside a hedge (race.ts)
//   classifying  it has a result, which classifiers may overrule (classifying.ts) before a retry is decided
//   streaming    the caller has the response, and its body is arriving, or has broken and is resumed (resumption.ts)
//
// Invariants:
// - A failed attempt stays `current`, its response held, until the next one really starts. So whenever retrying
//   stops, there is a last result to give.
// - The caller gets one of `deliver` or `fail`. After `deliver`, only a `fail` that breaks the body can follow.
// - An attempt that resumes is a retry, whose `deliver` only appends to that body. If none does, the caller gets the
//   error of the first break.
// - Every attempt's result is recorded once, and its permits are then released once (accounts.ts).
// - A listener, a feature or an adapter may end the call from inside any callback, so the state is read again after each.

import type { CallHome } from '../base/call-home.js'
import type { Clock } from '../base/clock.js'
import { changesState, isWrite } from '../base/methods.js'
import { SystemClock } from '../base/system-clock.js'
import type { RequestInfo } from '../config/types.js'
import { type Ambient, captureContext, type CapturedContext, runIn } from '../context/ambient.js'
import type { CallHandle, ClientCall, Memory } from '../contracts/client.js'
import type { EventSink, Outcome, StopReason } from '../contracts/events.js'
import type { Gate } from '../contracts/gate.js'
import type { Purpose } from '../contracts/views.js'
import {
  type AttemptResult,
  cancelledResult,
  type Classification,
  classified,
  errorResult,
} from '../rules/attempt-result.js'
import { recordResult, releasePermits } from './accounts.js'
import { Admission, type AdmissionOwner, type Admitted } from './admission.js'
import type { AttemptOwner } from './attempt-owner.js'
import { Attempt } from './attempt.js'
import type { CallSetup, PooledOrigin } from './call-facts.js'
import { attemptLimitOf, deadlineOf, inheritsDeadline, lastStartOf } from './call-limits.js'
import { Classifying, type ClassifyingOwner } from './classifying.js'
import { reportEnd, reportStop } from './ending.js'
import { deadlineError, notSentError } from './errors.js'
import { emitHedge, emitRetry } from './events.js'
import { CallKey } from './key.js'
import { SettlingLink } from './outcome-link.js'
import type { Plan } from './plan.js'
import { prepareAndSend } from './preparation.js'
import { Race } from './race.js'
import { Resumption } from './resumption.js'
import { decideResend, decideRetry, recordLimitOf } from './retry-decision.js'
import type { SharedState } from './shared-state.js'

export type CallState = 'new' | 'admitting' | 'sending' | 'classifying' | 'streaming' | 'ended'

/** Adapters see it as a `CallHandle`, features as a `CallView`, and the files beside this one as `CallFacts`. */
export class Call implements CallHandle, AttemptOwner<Attempt>, AdmissionOwner, ClassifyingOwner {
  readonly shared: SharedState
  readonly events: EventSink
  readonly plan: Plan
  readonly origin: PooledOrigin
  readonly request: RequestInfo
  readonly ambient: Ambient | undefined
  readonly id: number
  readonly home: CallHome | undefined
  readonly link: SettlingLink = new SettlingLink(this)
  outerLayerRetries: boolean
  startedAt: number
  firstAttemptAt: number
  deadlineAt: number
  isWrite: boolean
  safeWithoutKey: boolean
  key: CallKey | undefined
  pinnedTo: PooledOrigin | undefined
  attempts = 0
  retries = 0
  resends = 0
  lastDelayMs = 0
  slowestTimeoutMs = 0
  hintedUntil: number = -Infinity
  stopReason: StopReason | undefined
  resumption: Resumption | undefined
  private state: CallState = 'new'
  /** The attempt whose result the caller would get. */
  private current: Attempt | undefined
  private race: Race | undefined
  /** What the call is waiting on while it is admitting or classifying. */
  private pending: Admission | Classifying | undefined
  private outcomeUnknown: boolean
  /** Attempts that no longer count, because the body has grown since. */
  private forgiven = 0
  private readonly context: CapturedContext | undefined

  constructor(
    readonly client: ClientCall,
    setup: CallSetup,
    /** Set if the call could not even be set up, and must fail with this error. */
    private readonly setupError?: { readonly error: unknown },
  ) {
    this.shared = setup.shared
    this.events = setup.events
    this.plan = setup.plan
    this.origin = setup.origin
    this.request = setup.request
    this.ambient = setup.ambient
    this.outerLayerRetries = setup.outerLayerRetries
    this.home = SystemClock.homeOn(setup.shared.clock, this)
    // A home keeps the context by itself, and workerd would refuse to enter it from another request.
    this.context = this.home ? undefined : captureContext()
    this.id = ++setup.shared.lastCallId
    this.startedAt = this.firstAttemptAt = setup.shared.clock.now()
    this.deadlineAt = deadlineOf(setup, this.startedAt)
    this.isWrite = isWrite(client.method, client.idempotent ?? setup.plan.settings.idempotent)
    this.safeWithoutKey = !this.isWrite
    this.outcomeUnknown = client.earlierKey !== undefined
  }

  // new ──> admitting

  start(): void {
    if (this.state !== 'new') return
    if (this.setupError) return this.fail(this.setupError.error, 'hook-error')
    if (this.deadlineAt <= this.startedAt && !this.observeOnly) return this.fail(deadlineError(this), 'deadline')
    this.moveTo('admitting')
    try {
      this.key = CallKey.of(this)
    } catch (error) {
      return this.fail(error, 'hook-error')
    }
    if (this.ended) return
    if (this.plan.gates.first.length === 0) this.launch(undefined, this.startedAt)
    else this.waitFor(new Admission(this, 'first', this.startedAt, undefined))
  }

  // admitting ──> sending, or ──> streaming if a retry is refused

  onAdmitted(admitted: Admitted, now: number): void {
    if (admitted.purpose !== 'hedge') return this.launch(admitted, now)
    const { race } = this
    if (race) prepareAndSend((race.hedge = new Attempt(this, ++this.attempts, admitted, now)))
    else for (const permit of admitted.permits) permit.onUnused?.()
  }

  onRefused(purpose: Purpose, reason: StopReason, gate: Gate | undefined): void {
    if (purpose === 'hedge') emitHedge(this, 'refused')
    else if (purpose !== 'first') this.giveLastResult(reason)
    else this.fail(notSentError(this, reason, gate), reason)
  }

  stopWaiting(reason: StopReason = 'disabled'): void {
    if (this.pending instanceof Admission && this.pending.purpose !== 'first') this.pending.refuse(reason)
  }

  /** The caller gets the response, as it would have without us, and frees the connection by reading it. */
  onBlocksPool(): void {
    this.stopWaiting('overflow')
  }

  private launch(admitted: Admitted | undefined, now: number): void {
    const held = this.current
    const attempt = (this.current = new Attempt(this, ++this.attempts, admitted, now))
    this.moveTo('sending')
    if (held) {
      if (attempt.purpose === 'retry') this.retries++
      else this.resends++
      this.drop(held, undefined)
    } else {
      this.firstAttemptAt = now
      this.race = Race.open(this, attempt)
    }
    prepareAndSend(attempt)
  }

  // sending ──> classifying

  onAnswer(attempt: Attempt): void {
    const decision = this.race?.decide(attempt)
    this.race = undefined
    if (!decision || this.ended) return
    const { winner, loser } = decision
    this.current = winner
    if (loser.result?.hintMs) this.hintedUntil = loser.wire.headersAt + loser.result.hintMs
    this.drop(loser, loser.error)
  }

  onSettled(attempt: Attempt, final: boolean): void {
    if (attempt !== this.current || attempt.recorded || this.ended) return
    const result = attempt.result as AttemptResult
    // The body of a success may break while its classifiers are reading it.
    this.pending?.cancel()
    this.moveTo('classifying')
    if (final) {
      this.record(attempt, result)
      return this.giveLastResult(result.kind === 'success' ? 'success' : 'permanent')
    }
    const classifiers = result.kind === 'success' ? this.plan.classifySuccess : this.plan.classify
    const exempt = classifiers.length === 0 || (result.kind === 'success' && (this.resumption || attempt.isEventStream))
    if (exempt) this.onClassified(undefined)
    else this.waitFor(new Classifying(this, attempt, result, classifiers))
  }

  /** That ends the call, unless the attempt is only a hedge. */
  onHookFailure(attempt: Attempt, error: unknown): void {
    if (attempt.state !== 'live') return
    if (attempt === this.current) this.fail(error, 'hook-error')
    else attempt.failed(error)
  }

  /** What has once been a write stays one. */
  onMethod(method: string): void {
    if (!isWrite(method, this.plan.settings.idempotent)) return
    this.isWrite = true
    this.safeWithoutKey = false
    this.cancelRace(undefined)
  }

  retriesResumeWith(method: string): void {
    this.safeWithoutKey = !isWrite(method, this.plan.settings.idempotent)
  }

  leaveRetriesToOtherLayer(): void {
    this.outerLayerRetries = true
  }

  // classifying ──> admitting, or ──> streaming

  onClassified(answer: Classification | undefined): void {
    const attempt = this.current as Attempt
    const ours = attempt.result as AttemptResult
    const result = answer ? classified(ours, answer, attempt.wire) : ours
    this.record(attempt, result)
    if (result.kind === 'success') return this.giveLastResult('success')
    if (this.ended) return
    const now = this.shared.clock.now()
    if (decideResend(this, attempt, result, now)) return this.admitNext(new Admission(this, 'resend', now, undefined))
    if (result.timedOut) this.slowestTimeoutMs = Math.max(this.slowestTimeoutMs, now - attempt.startedAt)
    const retry = decideRetry(this, result, now)
    if (typeof retry === 'string') return this.giveLastResult(retry)
    this.lastDelayMs = retry.delayMs
    this.admitNext(new Admission(this, 'retry', now, retry))
  }

  /** The failed attempt is set aside, so that the next does not wait at a gate for a permit that this call holds. */
  private admitNext(admission: Admission): void {
    const attempt = this.current as Attempt
    releasePermits(attempt, false)
    if (this.ended) return
    this.moveTo('admitting')
    attempt.watchdog.watchPool(admission.beganAt)
    this.waitFor(admission)
    if (admission.retry) emitRetry(this, admission.retry)
  }

  /** There will be no further attempt: the caller gets the last one's result. */
  private giveLastResult(reason: StopReason): void {
    if (this.ended) return
    const attempt = this.current as Attempt
    if (this.resumption) return this.joinOrFail(this.resumption, attempt, reason)
    if (attempt.result?.transportFailed) return this.fail(attempt.error, reason)
    this.moveTo('streaming')
    this.stopReason = reason
    if (reason === 'success') this.outcomeUnknown = false
    else reportStop(this, attempt, undefined)
    for (const onStop of this.plan.onStop) onStop(this, reason)
    attempt.deliver()
  }

  private joinOrFail(resumption: Resumption, attempt: Attempt, reason: StopReason): void {
    if (reason !== 'success') return this.fail(resumption.error, reason)
    if (!resumption.accepts(attempt)) return this.fail(resumption.error, 'permanent')
    if (this.ended) return
    this.moveTo('streaming')
    attempt.deliver()
  }

  // streaming ──> admitting

  onBodyBreak(error: unknown, code: string | undefined): void {
    if (this.state !== 'streaming' || this.stopReason !== 'success') return
    const attempt = this.current as Attempt
    const body = this.resumption?.body ?? attempt.wire.probes.body
    if (!body?.isOpen || this.resumption?.stopReason) return
    const failure = errorResult(attempt.wire, { error, code, blamesServer: true }, attempt.result)
    if (failure.kind === 'permanent') return
    const resumption = (this.resumption ??= new Resumption(attempt, body, error))
    const now = this.shared.clock.now()
    if (resumption.hasProgressed) this.restoreAttempts(now)
    if (!resumption.plan(attempt, failure) || this.ended) return
    // Another origin's tags would say nothing of this one's file.
    this.pinnedTo = attempt.target
    const retry = decideRetry(this, failure, now)
    if (typeof retry === 'string') return resumption.stop(retry)
    this.lastDelayMs = retry.delayMs
    resumption.suspend(attempt, error)
    releasePermits(attempt, true)
    this.admitNext(new Admission(this, 'retry', now, retry))
  }

  /** From here the call is limited as if the attempt that broke had been its first, and had just been made. */
  private restoreAttempts(now: number): void {
    this.forgiven = this.attempts - 1
    this.resends = this.retries = this.lastDelayMs = 0
    this.firstAttemptAt = now
  }

  // streaming ──> ended, and any state ──> ended

  onBodyEnd(): void {
    if (this.state !== 'streaming') return
    this.moveTo('ended')
    releasePermits(this.current as Attempt, false)
    reportEnd(this, this.current, undefined)
    this.client.close()
  }

  onBodyError(error: unknown, transient: boolean): void {
    const { resumption } = this
    this.fail(resumption?.hasBegun ? resumption.error : error, resumption?.stopReason ?? 'permanent', transient)
  }

  /** An inherited deadline can be any length, so running out of it says nothing of the server. */
  onDeadline(attempt: Attempt): void {
    if (!attempt.result && attempt.wire.sees && !inheritsDeadline(this)) {
      attempt.result = cancelledResult(attempt.wire, undefined, true)
    }
    this.fail(deadlineError(this), 'deadline')
  }

  abort(reason: unknown): void {
    this.fail(reason, 'aborted')
  }

  onRequestGone(): void {
    try {
      this.abort(new DOMException('The request that made this call has ended', 'AbortError'))
    } catch {
      // All that the call shared with others is freed by now. The adapter's own objects died with their request.
    }
  }

  fail(error: unknown, given?: StopReason, bodyBroke = false): void {
    if (this.ended) return
    const { pending, current, resumption } = this
    const reason = given ?? (current?.wire.hasLeftHooks === false ? 'hook-error' : 'permanent')
    // Why a failed response was not retried matters more than what then became of its body.
    const delivered = this.state === 'streaming' || resumption !== undefined
    const stoppedEarlier = delivered && this.stopReason !== 'success'
    // The server said that it succeeded, but an error is what the caller ends up with.
    if (this.stopReason === 'success') this.outcomeUnknown = changesState(this.request.method, this.isWrite)
    if (!stoppedEarlier) this.stopReason = reason
    this.moveTo('ended')
    pending?.cancel()
    this.cancelRace(error)
    if (current) this.drop(current, error, bodyBroke)
    resumption?.stop(reason)
    resumption?.fail(error)
    const reported = reason === 'aborted' ? undefined : error
    if (!stoppedEarlier) reportStop(this, current, reported)
    if (!delivered) for (const onStop of this.plan.onStop) onStop(this, reason)
    reportEnd(this, current, reported)
    try {
      if (!this.home?.gone) this.client.fail(error)
    } finally {
      this.client.close()
    }
  }

  // What every transition shares.

  private moveTo(state: CallState): void {
    this.state = state
    this.pending = undefined
    if (state === 'ended') this.home?.end()
  }

  private waitFor(step: Admission | Classifying): void {
    this.pending = step
    step.begin()
  }

  private cancelRace(reason: unknown): void {
    const { race } = this
    this.race = undefined
    race?.close()
    if (race?.hedge) this.drop(race.hedge, reason)
  }

  private drop(attempt: Attempt, reason: unknown, bodyBroke = false): void {
    attempt.drop(reason)
    if (!attempt.recorded) this.record(attempt, cancelledResult(attempt.wire, attempt.result, false))
    releasePermits(attempt, bodyBroke)
  }

  private record(attempt: Attempt, result: AttemptResult): void {
    if (result.applied === 'maybe' && changesState(this.request.method, this.isWrite)) {
      this.outcomeUnknown = true
      if (!this.safeWithoutKey && !this.plan.settings.failover.sharedKeys) this.pinnedTo = attempt.target
    }
    recordResult(attempt, result)
    if (attempt.hedge && !this.ended) emitHedge(this, result.kind === 'success' ? 'won' : 'lost')
  }

  onTimeSkipped(attempt: Attempt, ms: number): void {
    if (attempt !== this.current) return
    this.startedAt += ms
    this.firstAttemptAt += ms
    this.deadlineAt += ms
  }

  // What others read.

  get clock(): Clock {
    return this.home ?? this.shared.clock
  }

  get ended(): boolean {
    return this.state === 'ended'
  }

  isCurrent(attempt: Attempt): boolean {
    return attempt === this.current
  }

  get observeOnly(): boolean {
    return this.plan.settings.observeOnly
  }

  /** A body is offered for resuming only if its request had none. */
  get replayable(): boolean {
    return this.resumption !== undefined || this.client.replayable(false)
  }

  get mayHedge(): boolean {
    return this.race !== undefined
  }

  get boundToProtocol(): boolean {
    return this.client.boundToProtocol === true
  }

  get boundToOrigin(): boolean {
    return this.client.boundToOrigin === true
  }

  get attemptsLeft(): number {
    return this.plan.settings.retry.maxAttempts - (this.attempts - this.resends - this.forgiven)
  }

  get madeBy(): readonly object[] {
    return this.ambient?.madeBy ?? []
  }

  get lastStartAt(): number {
    return lastStartOf(this)
  }

  get attemptLimitMs(): number {
    return attemptLimitOf(this)
  }

  get maxCopyBytes(): number {
    return this.observeOnly ? 0 : this.plan.settings.retry.maxReplayBytes
  }

  get maxRecordBytes(): number {
    return this.observeOnly ? 0 : recordLimitOf(this)
  }

  get memory(): Memory {
    return this.shared.memory
  }

  outcome(): Outcome {
    return {
      attempts: this.attempts,
      stopReason: this.stopReason ?? 'aborted',
      outcomeUnknown: this.outcomeUnknown,
      idempotencyKey: this.key?.value,
      hintMs: this.current?.result?.hintMs,
    }
  }

  inContext<Result>(fn: () => Result): Result {
    return runIn(this.context, fn)
  }
}
