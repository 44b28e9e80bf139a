import type { TimeoutPhase } from '../base/errors.js'
import type { ChaosFault } from '../config/types.js'
import type { FailureKind } from '../rules/classify.js'

/** Why a call made no further attempt. The list may grow. */
export type StopReason =
  | 'success'
  | 'permanent'
  | 'unsafe'
  | 'unreplayable'
  | 'attempts'
  | 'elapsed'
  | 'hint-too-long'
  | 'server-declined'
  | 'quota'
  | 'overflow'
  | 'circuit-open'
  | 'rate-limited'
  | 'concurrency-limited'
  | 'deadline'
  | 'aborted'
  | 'hook-error'
  | 'disabled'
  | 'outer-layer'

/** What an attempt is waiting for, beyond its backoff. The list may grow. */
export type WaitReason = 'hold' | 'quota' | 'credential' | 'concurrency' | 'rate-limit'

/** Why the rest of a broken body could not be asked for, or its answer could not be used. The list may grow. */
export type ResumeRefusal =
  | 'no-validator'
  | 'unknown-length'
  | 'decompressed'
  | 'redirected'
  | 'changed'
  | 'range-ignored'
  | 'wrong-range'

/** How a call ended. */
export interface Outcome {
  /** Attempts made, a hedge included. */
  readonly attempts: number
  readonly stopReason: StopReason
  /** True if a call that changes something has failed, and any of its attempts may have been applied. */
  readonly outcomeUnknown: boolean
  readonly idempotencyKey: string | undefined
  /** The wait that the last response asked for. */
  readonly hintMs: number | undefined
}

/** What forbear would have done to a call that it only observed. */
export interface Would {
  /** A retry would have been planned. The quota might still have refused it. */
  readonly retry: boolean
  /** The limit that would have cut it, if any. */
  readonly timeout: TimeoutPhase | undefined
}

interface OriginEvent {
  readonly origin: string
}

interface CallEvent extends OriginEvent {
  /** The same on every event of one call, and unique within the policy. */
  readonly callId: number
  readonly method: string
  /** Without the query string. */
  readonly path: string
  /** The matching route's `name`. */
  readonly route: string | undefined
}

interface AttemptEvent extends CallEvent {
  /** Counts from 1. */
  readonly attempt: number
  readonly hedge: boolean
  /** It follows the rejection of a credential, and is no retry. */
  readonly resend: boolean
  /** The fault that `chaos` injected, if any. */
  readonly chaos: ChaosFault | undefined
}

interface Answer {
  readonly status: number | undefined
  /** Such as `ECONNRESET` or `FORBEAR_TIMEOUT`. Errors themselves can hold credentials, so events carry none. */
  readonly errorCode: string | undefined
}

/** Every event by its type. A listener also finds the type in the event's `type` field. */
export interface PolicyEvents {
  'attempt:start': AttemptEvent & {
    /** Time spent in backoff and queues before this attempt. */
    readonly waitedMs: number
  }
  'attempt:end': AttemptEvent &
    Answer & { readonly result: 'success' | FailureKind | 'cancelled'; readonly durationMs: number }
  /** A retry is planned. The quota or another control may still refuse it after the delay. */
  retry: CallEvent &
    Answer & {
      /** The attempt to come. */
      readonly attempt: number
      readonly kind: 'transient' | 'throttle'
      readonly delayMs: number
      readonly hintMs: number | undefined
    }
  /** An attempt has to wait: for a sign of life from its origin, the quota, a credential, a slot, or its turn at the pacer. */
  'attempt:wait': CallEvent & {
    /** The attempt to come. */
    readonly attempt: number
    readonly reason: WaitReason
  }
  /** Fires exactly once for each call, when the response body has ended or the call has failed. */
  'call:end': CallEvent &
    Answer &
    Outcome & {
      readonly durationMs: number
      /** Only with `observeOnly`. */
      readonly would?: Would
    }
  /** A race between a first attempt and its hedge is over, or the hedge could not be paid for. */
  hedge: CallEvent & { readonly result: 'won' | 'lost' | 'refused' }
  /** What came of one break in a body, with `retry.resume`. After `stopped`, `call:end` says why retrying did. */
  resume: CallEvent & {
    readonly result: 'resumed' | 'stopped' | ResumeRefusal
    /** How many bytes of the body, as it was sent, the caller already had. */
    readonly offset: number
  }
  /** A shortage began or ended. The origin is `*` for a quota of the whole policy. */
  'quota:shortage': OriginEvent & { readonly active: boolean }
  /** The quota's store stopped answering, so a local bucket took over, or it came back. */
  'quota:store': OriginEvent & { readonly available: boolean }
  /** A throttle paused the origin's paced attempts, which then resume at this rate. */
  'pacer:pause': OriginEvent & { readonly pauseMs: number; readonly perSecond: number }
  'breaker:change': OriginEvent & { readonly state: 'closed' | 'open' | 'half-open' }
  /** An adaptive limit moved. `route` is the one that set it, if any did. */
  'concurrency:change': OriginEvent & { readonly route: string | undefined; readonly limit: number }
  /** `auth.credential` gave a value or failed to, or the server rejected the value that it had just given. */
  'auth:refresh': OriginEvent & { readonly route: string | undefined; readonly result: 'ok' | 'failed' | 'rejected' }
  /** The suggested attempt timeout moved. */
  'timeout:change': OriginEvent & { readonly route: string | undefined; readonly timeoutMs: number }
}

/** The event of a type, or of any type. */
export type PolicyEvent<Type extends keyof PolicyEvents = keyof PolicyEvents> = {
  [Each in Type]: PolicyEvents[Each] & { readonly type: Each }
}[Type]

/** The public events, and those that only forbear's own packages can hear. */
export interface AllEvents extends PolicyEvents {
  /** A call has stopped without success. Unlike `call:end`, it does not wait for the body of a failed response. */
  'call:stop': PolicyEvents['call:end']
  /** Follows `call:end` with `observeOnly`. */
  'call:observed': PolicyEvents['call:end'] & {
    readonly transport: string
    readonly outerLayer: boolean
    readonly kind: PolicyEvents['attempt:end']['result']
    /** From having a connection to the response's head, which is what `attemptMs` bounds. */
    readonly answerMs: number | undefined
  }
}

export interface EventSink {
  /** Lets the hot path skip building an event that nobody would see. */
  hasListener(type: keyof AllEvents): boolean
  emit(event: PolicyEvent): void
}
