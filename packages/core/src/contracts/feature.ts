// A feature is one optional behaviour: the quota, the breaker, hedging. The state machine knows it only by its hooks.
// Write safety, the attempt limit and deadlines are checked after every hook has spoken, so no feature can lift them.

import type { Clock } from '../base/clock.js'
import type { Settings } from '../config/settings.js'
import type { AttemptResult, Classification } from '../rules/attempt-result.js'
import type { PolicyEvent, ResumeRefusal, StopReason } from './events.js'
import type { Gate } from './gate.js'
import type { BrokenBody, Remainder } from './resume.js'
import type { OriginSnapshot } from './snapshot.js'
import type { AnsweredAttempt, AttemptDraft, AttemptView, CallView, OriginView } from './views.js'

/** One for each policy, shared by its routes and extensions. */
export interface Feature {
  /** `undefined` if these settings turn it off. Asked once for each route, and for each call that has overrides. */
  hooksFor(settings: Settings): Hooks | undefined
  /** Its part of `policy.snapshot()`. */
  describe?(origin: OriginView, now: number): Partial<OriginSnapshot>
  /** Whether forgetting this origin now would let new calls past a limit that earlier ones are still under. */
  isBusy?(origin: OriginView): boolean
  /** `FeatureHost.settings` has changed. */
  onUpdate?(): void
  /** Forgets any state that it keeps outside `perOrigin`. */
  reset?(): void
}

/** In the order in which a call meets them. */
export interface Hooks {
  /** The idempotency key for a write that came without one. `fresh`: no server can have seen it before. */
  readonly generateKey?: (call: CallView) => { readonly value: string; readonly fresh: boolean }
  readonly gate?: Gate
  /** Offers other origins than the call's own. It is not asked about a write that has to stay where it is. */
  readonly origins?: {
    choose(call: CallView, hasRoom: (origin: OriginView) => boolean, now: number): OriginView | undefined
    hasUntried(call: CallView, now: number): boolean
    /** The only one that it would choose for this call, if there is such a one. */
    homeOf(call: CallView): OriginView | undefined
  }
  /** Runs once for every attempt, as it starts. `onResult` always follows. */
  readonly onStart?: (attempt: AttemptView) => void
  /** Runs next, before its `attempt:start` event. */
  readonly prepare?: (draft: AttemptDraft) => void
  /** Runs after that event, and may take time. What it throws, or its running out of time, ends the call. */
  readonly beforeSend?: (draft: AttemptDraft) => void | Promise<void>
  /** How long a first attempt that is safe to duplicate runs alone, before a hedge goes to the gates. */
  readonly hedgeAfterMs?: (first: AttemptView) => number | undefined
  /** Cuts the wait for an answer short, as long as a retry can follow. `option` is named in the error. */
  readonly earlyTimeout?: { readonly option: string; ms(attempt: AttemptView): number | undefined }
  /** An attempt waited this long: for a healthy answer, until its hedge had one, or until it timed out. */
  readonly onLatency?: (attempt: AttemptView, ms: number, timedOut: boolean) => void
  /** Overrules the kind of a failure. The first to answer wins. One that takes too long is taken to have no answer. */
  readonly classify?: Classifier
  /** The same for a response below 400, other than an event stream. It is held until they have answered. */
  readonly classifySuccess?: Classifier
  /** Runs once for every attempt, however it ended, and before its permits hear of it. */
  readonly onResult?: (attempt: AttemptView, result: AttemptResult, now: number) => void
  /** Says that the server rejected this attempt without acting, for a cause that is being mended. It is resent once. */
  readonly recover?: (attempt: AttemptView, result: AttemptResult, now: number) => boolean
  /** Runs once for every call, when the caller gets its response or its error. */
  readonly onStop?: (call: CallView, reason: StopReason) => void
  /** Says how to ask for the rest of a GET's body, which broke while the caller was reading it. */
  readonly remainderOf?: (body: BrokenBody) => Remainder | ResumeRefusal
}

export type Classifier = (attempt: AnsweredAttempt) => Classification | undefined | Promise<Classification | undefined>

/** What a policy lends its features. */
export interface FeatureHost {
  /** The policy's own, beneath any route or extension. */
  readonly settings: Settings
  /** Read it at each use: a test may swap it, with a reset. */
  readonly clock: Clock
  readonly random: () => number
  emit(event: PolicyEvent): void
  origin(name: string, partition: string | undefined): OriginView
  /** Runs work that many calls wait for, free of the deadline of the one that started it. */
  runForAll<Result>(work: object, fn: () => Result): Result
  /** State that is made on first use, and forgotten with its origin. Call this once, when the feature is made. */
  perOrigin<State>(create: (origin: OriginView) => State): PerOrigin<State>
}

export interface PerOrigin<State> {
  of(origin: OriginView): State
  /** `undefined` if nothing has used it yet. */
  peek(origin: OriginView): State | undefined
}

/** What the latency feature has measured, for the features that act on it. Each is `undefined` until enough is known. */
export interface MeasuredLatency {
  percentile(origin: OriginView, settings: Settings, share: number): number | undefined
  suggestedTimeoutMs(origin: OriginView, settings: Settings): number | undefined
}

/** What the breaker knows, for the feature that chooses among origins. */
export interface Circuits {
  /** Whether an attempt would be let through now. */
  admits(origin: OriginView, settings: Settings, now: number): boolean
}
