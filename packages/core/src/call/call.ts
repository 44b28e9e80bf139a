// The per-call state machine. Every transition of a call is in this file, and all of them are synchronous.
//
//   start ─> admission ─> attempt ─┬─ success ─────────────────> stop ─> body ─> end
//               ^                  └─ failure ─> classify ─> verdict ─┘
//               └──────────────────── retry ────────────────────┘         any state ─> fail ─> end
//
// Invariants:
// - A failed attempt stays `current`, its response held, until the next one really starts. So whenever retrying
//   stops, there is a last result to give.
// - The caller gets one of `deliver` or `fail`; after `deliver`, only a `fail` that breaks the body can follow.
// - A listener or an adapter may abort the call from inside any callback, so each step checks `ended` after making one.

import { type Ambient, captureContext, type CapturedContext } from '../context/ambient.js'
import type { Origin } from '../policy/origin-state.js'
import type { Engine } from '../policy/policy-state.js'
import type { Emitter } from '../policy/emitter.js'
import type { Outcome, StopReason } from '../contracts/events.js'
import type { Settings } from '../config/settings.js'
import type { FailureKind } from '../config/types.js'
import { healthOfKind } from '../rules/classify.js'
import { changesState, isWrite } from '../base/methods.js'
import { Admission } from './admission.js'
import { Attempt } from './attempt.js'
import { Consultation } from './classification.js'
import type { Exchange } from '../contracts/client.js'
import { CallKey } from './key.js'
import { deadlineError, deadlineOf } from './limits.js'
import { OutcomeLink } from '../adapter-kit/outcome.js'
import { prepare } from './preparation.js'
import { Race } from './race.js'
import { markIfSpent, reportCall, reportRetry } from './events.js'
import type { RequestView } from '../policy/request-view.js'
import { verdictOn } from './retry-decision.js'

/** What a policy has worked out about a call before it starts. */
export interface CallSetup {
  readonly engine: Engine
  readonly events: Emitter
  readonly settings: Settings
  readonly origin: Origin
  readonly request: RequestView
  readonly ambient: Ambient | undefined
  /** Another layer retries this call: one attempt, no default timeout, no key of ours. */
  readonly standsDown: boolean
}

export class Call {
  readonly engine: Engine
  readonly events: Emitter
  readonly settings: Settings
  readonly origin: Origin
  readonly request: RequestView
  readonly ambient: Ambient | undefined
  standsDown: boolean
  readonly id: number
  readonly startedAt: number
  readonly deadlineAt: number
  write: boolean
  /** Whether a retry is harmless whatever became of the last attempt. */
  repeatable: boolean
  readonly link: OutcomeLink = new OutcomeLink(this)
  /** How long the first attempt was queued. */
  queuedMs = 0
  /** The longest that an attempt took to time out. */
  slowestTimeoutMs = 0
  key: CallKey | undefined
  attempts = 0
  retries = 0
  lastDelayMs = 0
  /** When the hint given to the loser of a race runs out. */
  hintedUntil: number | undefined
  current: Attempt | undefined
  race: Race | undefined
  stopReason: StopReason | undefined
  ended = false
  /** An attempt of this call may have been applied, and the caller has not been told that it succeeded. */
  inDoubt = false
  /** What the call is waiting on between attempts. */
  private pending: { cancel(): void } | undefined
  private readonly context: CapturedContext | undefined = captureContext()

  constructor(
    readonly exchange: Exchange,
    setup: CallSetup,
    /** Set if the call could not even be set up, and must fail with this error. */
    private readonly doom?: { readonly error: unknown },
  ) {
    this.engine = setup.engine
    this.events = setup.events
    this.settings = setup.settings
    this.origin = setup.origin
    this.request = setup.request
    this.ambient = setup.ambient
    this.standsDown = setup.standsDown
    this.id = ++setup.engine.calls
    this.startedAt = setup.engine.clock.now()
    this.deadlineAt = deadlineOf(setup, this.startedAt)
    this.write = isWrite(exchange.method, exchange.idempotent ?? setup.settings.idempotent)
    this.repeatable = !this.write
    this.inDoubt = exchange.earlierKey !== undefined
  }

  start(): void {
    if (this.ended) return
    if (this.doom) return this.fail(this.doom.error, 'hook-error')
    if (this.deadlineAt <= this.startedAt) return this.fail(deadlineError(this), 'deadline')
    try {
      this.key = CallKey.of(this)
    } catch (error) {
      return this.fail(error, 'hook-error')
    }
    if (!this.settings.breaker.on && !this.settings.rateLimit.on) return this.launch(undefined, this.startedAt)
    const admission = (this.pending = new Admission(this, undefined))
    admission.go()
  }

  /** Every control has let the next attempt through. */
  launch(admission: Admission | undefined, now: number): void {
    const held = this.current
    const attempt = (this.current = new Attempt(this, admission, now))
    this.pending = undefined
    held?.drop(undefined)
    if (held) this.retries++
    else this.queuedMs = now - this.startedAt
    if (!held && this.settings.hedge.on) this.race = Race.open(attempt)
    prepare(attempt)
  }

  /** The current attempt has its result: a response that could be delivered, or an error. */
  judge(attempt: Attempt): void {
    const { classify } = this.settings.retry
    if (attempt.kind === undefined) {
      attempt.conclude('success')
      this.stop('success')
    } else if (classify) {
      const consultation = (this.pending = new Consultation(attempt))
      consultation.ask(classify)
    } else {
      this.decide(attempt, attempt.kind)
    }
  }

  /** The current attempt's failure has been classified. */
  decide(attempt: Attempt, kind: FailureKind): void {
    this.pending = undefined
    attempt.health = healthOfKind(kind, attempt.status, attempt.health)
    attempt.conclude(kind)
    const verdict = this.ended ? 'aborted' : verdictOn(attempt, kind)
    if (typeof verdict === 'string') return this.stop(verdict)
    if (this.ended) return
    this.lastDelayMs = verdict.delayMs
    const admission = (this.pending = new Admission(this, verdict))
    admission.backOff()
    attempt.watchPool()
    reportRetry(attempt, verdict)
  }

  /** There will be no further attempt: the caller gets the last one's result. */
  stop(reason: StopReason): void {
    if (this.ended) return
    const attempt = this.current as Attempt
    if (attempt.broken) return this.fail(attempt.error, reason)
    this.pending = undefined
    this.stopReason = reason
    if (reason === 'success') {
      this.inDoubt = false
    } else {
      markIfSpent(this)
      reportCall(this, 'call:stop', undefined)
    }
    attempt.deliver()
  }

  /** No retry can go out any more, so a call that is waiting for one gets its last result now. */
  stopWaiting(reason: StopReason = 'disabled'): void {
    if (this.pending instanceof Admission && this.pending.isRetry) this.pending.refuse(reason)
  }

  /** Ends the call with an error, from any state. */
  fail(error: unknown, reason: StopReason): void {
    if (this.ended) return
    this.ended = true
    // Why a failed response was not retried matters more than what then became of its body.
    const stoppedEarlier = this.stopReason !== undefined && this.stopReason !== 'success'
    // The server said that it succeeded, but an error is what the caller ends up with.
    if (this.stopReason === 'success') this.inDoubt = changesState(this.request.method, this.write)
    if (!stoppedEarlier) this.stopReason = reason
    this.pending?.cancel()
    this.race?.cancel(error)
    this.current?.drop(error)
    markIfSpent(this)
    this.link.settle(this.outcome())
    const reported = reason === 'aborted' ? undefined : error
    if (!stoppedEarlier) reportCall(this, 'call:stop', reported)
    reportCall(this, 'call:end', reported)
    try {
      this.exchange.fail(error)
    } finally {
      this.exchange.close()
    }
  }

  /** A hook of the client's may have changed the method. What has once been a write stays one. */
  methodChanged(method: string): void {
    if (!isWrite(method, this.settings.idempotent)) return
    this.repeatable = false
    if (this.write) return
    this.write = true
    this.race?.cancel(undefined)
  }

  /** The client has followed a redirect, and would retry only that hop, with this method. */
  retriesResumeWith(method: string): void {
    this.repeatable = !isWrite(method, this.settings.idempotent)
  }

  /** The caller gave up. */
  abort(reason: unknown): void {
    this.fail(reason, 'aborted')
  }

  /** The delivered response's body has arrived whole. */
  finish(): void {
    if (this.ended) return
    this.ended = true
    this.link.settle(this.outcome())
    reportCall(this, 'call:end', undefined)
    this.exchange.close()
  }

  outcome(): Outcome {
    return {
      attempts: this.attempts,
      stopReason: this.stopReason ?? 'aborted',
      outcomeUnknown: this.inDoubt,
      idempotencyKey: this.key?.value,
      hintMs: this.current?.hintMs,
    }
  }

  /** Runs `fn` in the async context in which the call was made. */
  inContext<Result>(fn: () => Result): Result {
    return this.context ? this.context.runInAsyncScope(fn) : fn()
  }
}
