// What a feature may see of a call. All of it is read-only, except the few methods of a draft.

import type { ChaosFault, RequestInfo } from '../config/types.js'
import type { AttemptResult } from '../rules/attempt-result.js'
import type { StopReason } from './events.js'

/** One origin, or one partition of it. Features keep their state on it through `FeatureHost.perOrigin`. */
export interface OriginView {
  readonly name: string
  /** Raw, so possibly a secret. */
  readonly partition: string | undefined
  /** When bytes last moved on any of its connections. */
  readonly activeAt: number
}

export interface CallView {
  /** A later call has a higher one. */
  readonly id: number
  readonly request: RequestInfo
  /** The one that the caller named. Its attempts may go to others. */
  readonly origin: OriginView
  /** Its client can reach no other. */
  readonly boundToOrigin: boolean
  /** Its client can reach only origins with the same protocol. */
  readonly boundToProtocol: boolean
  readonly startedAt: number
  /** Whether repeating it could repeat its effect. */
  readonly isWrite: boolean
  /** Its idempotency key. */
  readonly key: { readonly value: string | undefined } | undefined
  /** Set once there will be no further attempt. */
  readonly stopReason: StopReason | undefined
  /** Retries that have started since a resumed body last grew. A hedge is none. */
  readonly retries: number
  /** The last moment at which its deadline and the client's own budget let an attempt start. */
  readonly lastStartAt: number
  /** How long an attempt may wait for its answer, whoever keeps the timer. */
  readonly attemptLimitMs: number
  /** Under `retry.maxAttempts`. */
  readonly attemptsLeft: number
  /** The `work` of each `FeatureHost.runForAll` that it was made inside. */
  readonly madeBy: readonly object[]
  /** Runs `fn` in its caller's async context. A gate may be entered in another's, so the user's callbacks need this. */
  inContext<Result>(fn: () => Result): Result
}

export interface PlannedRetry {
  /** The failure that it follows. */
  readonly after: AttemptResult
  readonly delayMs: number
  /** It can go to an origin that the call has not tried, of which that failure says nothing. */
  readonly movesOn: boolean
  /** It is of no use after this. */
  readonly latestAt: number
}

export interface AttemptView {
  readonly call: CallView
  /** Counts from 1. */
  readonly number: number
  readonly purpose: Purpose
  /** The origin that it goes to. */
  readonly target: OriginView
  /** The call's request, as it goes there. */
  readonly request: RequestInfo
  readonly startedAt: number
  /** When it was given its connection, as far as its adapter can tell. Read it once the attempt has a result. */
  readonly sentAt: number
  /** When its response's head arrived, once it has. */
  readonly answeredAt: number
  /** When it last made progress, as by a piece of its body. */
  readonly movedAt: number
  /** Whether its time to connect can be told from the server's time to answer. */
  readonly seesConnections: boolean
}

/** Why an attempt is made. A `resend` follows a rejection that a feature has mended, and is no retry. */
export type Purpose = 'first' | 'retry' | 'resend' | 'hedge'

/** An attempt with a response or an error, while it is being classified. */
export interface AnsweredAttempt {
  readonly request: RequestInfo
  readonly number: number
  readonly result: AttemptResult
  /** What the client threw, with or without a response. */
  readonly error: unknown
  /** By lower-case name. Empty if there was no response. */
  readonly headers: Readonly<Record<string, string>>
  /** The start of the response's body. The caller still gets all of it. */
  text(): Promise<string>
  requestText(): Promise<string>
}

/** Something made to go wrong in place of, or ahead of, an attempt. */
export interface InjectedFault {
  readonly name: ChaosFault
  readonly delayMs?: number
  readonly status?: number
  readonly error?: Error
}

/** An attempt that has been admitted, and is not yet sent. */
export interface AttemptDraft {
  readonly attempt: AttemptView
  /** A copy of what it would send now, by lower-case name. */
  headers(): Record<string, string>
  /** `name` is in lower case. */
  setHeader(name: string, value: string): void
  /** The same for a credential, which the adapter then keeps out of errors. */
  setSecretHeader(name: string, value: string): void
  /** Sends these and no others, except that the idempotency key stays that of the first attempt. */
  replaceHeaders(headers: Record<string, string>): void
  inject(fault: InjectedFault): void
}
