// A gate is a feature's chance to delay or refuse an attempt. Each attempt passes its gates one after the other.

import type { AttemptResult } from '../rules/attempt-result.js'
import type { StopReason, WaitReason } from './events.js'
import type { AttemptView, CallView, OriginView, PlannedRetry, Purpose } from './views.js'

export interface Gate {
  /** The attempts that must pass it. */
  readonly guards: readonly Purpose[]
  /** Answers the waiter with one `pass` or one `refuse`, now or after a `wait`. */
  enter(waiter: Waiter, now: number): void
  /**
   * Why an attempt that reached this gate at `at` would certainly be refused. It is asked before each wait that comes
   * ahead of this gate, so that nobody waits for nothing. `after` is the failure that a retry follows.
   */
  wouldRefuse?(call: CallView, after: AttemptResult | undefined, at: number): StopReason | undefined
  /**
   * Whether what it settled has gone out of date while the attempt waited at a later gate. The attempt then gives back
   * its permits and starts again at the first gate, so this must not be true for ever.
   */
  hasLapsed?(waiter: Waiter, now: number): boolean
  /** Whether a retry after this failure would pass now. An attempt is cut short only if one can follow. Default: yes. */
  hasRoomForRetry?(call: CallView, after: AttemptResult, now: number): boolean
  /** The error for a call whose first attempt it refuses. Any later attempt's refusal gives the caller the last result. */
  refusalError?(call: CallView): Error
}

/** An attempt that is not yet allowed out. It keeps its own timer, so a gate never has to expire anyone. */
export interface Waiter {
  readonly call: CallView
  readonly purpose: Purpose
  readonly retry: PlannedRetry | undefined
  /** The last moment at which going out is of any use. */
  readonly latestAt: number
  /** Where it is to go: the call's own origin, until `chooseOrigin` has picked one. */
  readonly origin: OriginView
  /** The only origin that it may go to, although other calls like it have a choice. */
  readonly tiedTo: OriginView | undefined
  /** False for a hedge, which would be too late to help, and when the policy's queues are full. */
  canWait(place: QueuePlace): boolean
  /** Picks its origin for good, from among those that have room. Returns false if there is none yet. */
  chooseOrigin(hasRoom: (origin: OriginView) => boolean): boolean
  /** `retry.maxElapsedMs` does not count its time at this gate, though its deadline and the client's own budget do. */
  waiveElapsedLimit(): void
  /** The attempt may start, and even end, before this returns. */
  pass(permit?: Permit): void
  refuse(reason: StopReason): void
  /** Ends its call with the error of one of the user's callbacks. */
  fail(error: unknown): void
  /**
   * Queues it, or moves the end of its wait. The call's deadline ends the wait by itself.
   * If it cannot wait, it refuses itself and this returns false.
   */
  wait(until: number, place: QueuePlace): boolean
}

/** A waiter's place in a gate's queue. */
export interface QueuePlace {
  /** For the `attempt:wait` event, which fires again whenever this has changed. */
  readonly reason: WaitReason
  /** The queue is meant to take a whole batch of calls, so far more first attempts may wait in it. */
  readonly takesBatches?: boolean
  /** The waiter has gone, for whatever reason other than a `pass`. */
  leave(): void
  /** Its wait is over. The gate must pass it, refuse it or make it wait again. */
  timeUp(now: number): void
}

/**
 * What an attempt owes a gate. It gets either `onUnused`, or `onLaunch`, `onResult` and then `onEnd`, each once.
 * Each may pass another waiter. If that can lead back here, the gate must loop rather than nest.
 */
export interface Permit {
  /** The attempt was never made: a later gate refused it, or the call ended. */
  onUnused?(): void
  /** It has passed the last gate. This one must not pass a waiter. */
  onLaunch?(attempt: AttemptView): void
  /** Every classifier has spoken. The body may still be arriving. */
  onResult?(result: AttemptResult, now: number): void
  /**
   * Its body has ended, or it has been dropped, or set aside to wait for the next attempt.
   * `broke`: a transient failure ended it, after the caller had the response.
   */
  onEnd?(broke: boolean): void
}
