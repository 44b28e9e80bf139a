// How an attempt went, as one value. Retries, write safety, events and every feature read this and nothing else.

import {
  classifyStatus,
  type FailureKind,
  type Health,
  healthOf,
  isThrottle,
  isTimeoutStatus,
  serverAdvice,
  type StatusRules,
} from './classify.js'
import { readHint } from './hints.js'
import { isTimeoutCode, isTransientError } from './network-errors.js'
import { answerProvesUnapplied, type Delivery, silenceProvesUnapplied } from './write-safety.js'

/** Whether the server acted. Only `no` is proof. `rejected` is a plain refusal such as a 400: no doubt, but no proof either. */
export type Applied = 'no' | 'maybe' | 'rejected'

export interface AttemptResult {
  readonly kind: 'success' | FailureKind | 'cancelled'
  readonly health: Health
  readonly applied: Applied
  readonly status: number | undefined
  readonly errorCode: string | undefined
  /** It ended in an error, before its response or in the body, so there is no response to give. */
  readonly transportFailed: boolean
  /** A wait ran out, here or at a gateway. */
  readonly timedOut: boolean
  readonly hintMs: number | undefined
  readonly serverSaysRetry: boolean | undefined
}

const SUCCESS: AttemptResult = {
  kind: 'success',
  health: 'ok',
  applied: 'maybe',
  status: 200,
  errorCode: undefined,
  transportFailed: false,
  timedOut: false,
  hintMs: undefined,
  serverSaysRetry: undefined,
}
const UNANSWERED: AttemptResult = { ...SUCCESS, kind: 'cancelled', health: 'unknown', status: undefined }

/** What an attempt would come to if we cut it short. */
export const TIMED_OUT: AttemptResult = {
  ...UNANSWERED,
  kind: 'transient',
  health: 'failed',
  transportFailed: true,
  timedOut: true,
}

/** For a status below 400. */
export function successResult(status: number): AttemptResult {
  return status === 200 ? SUCCESS : { ...SUCCESS, status }
}

export interface FailedResponse {
  readonly status: number
  readonly headers: Readonly<Record<string, string>>
  /** Epoch milliseconds, for a hint that is a date. */
  readonly receivedOn: number
  /** An earlier request with the same idempotency key may still be running. */
  readonly keyInUse: boolean
}

/** For a status from 400 up. */
export function failedResponseResult(delivery: Delivery, response: FailedResponse, rules: StatusRules): AttemptResult {
  const { status, headers, receivedOn, keyInUse } = response
  const hintMs = readHint(status, headers, receivedOn)
  const serverSaysRetry = serverAdvice(headers, hintMs)
  const applied = answerProvesUnapplied(delivery, rules.refusedStatuses.includes(status)) ? 'no' : 'maybe'
  const kind = classifyStatus(rules, status, isThrottle(status, hintMs), serverSaysRetry, keyInUse)
  return withKind(
    { ...SUCCESS, applied, status, timedOut: isTimeoutStatus(status), hintMs, serverSaysRetry },
    kind,
    delivery,
  )
}

export interface TransportError {
  readonly error: unknown
  readonly code: string | undefined
  /** False if the server had no part in it, as when an upload was waiting for the caller's own source. */
  readonly blamesServer: boolean
}

/** `head` is the result of the response's head, if the error came in its body. */
export function errorResult(
  delivery: Delivery,
  failure: TransportError,
  head: AttemptResult | undefined,
): AttemptResult {
  const { error, code: errorCode, blamesServer } = failure
  // With a failed status in hand, what became of the body changes nothing.
  if (head && head.kind !== 'success') return { ...head, errorCode, transportFailed: true }
  const transient = isTransientError(error, errorCode)
  return {
    ...(head ?? UNANSWERED),
    kind: transient ? 'transient' : 'permanent',
    health: transient && blamesServer ? 'failed' : 'unknown',
    applied: !head && silenceProvesUnapplied(delivery, error, errorCode) ? 'no' : 'maybe',
    errorCode,
    transportFailed: true,
    timedOut: isTimeoutCode(errorCode),
  }
}

/** For an attempt that was given up. `known` is what had come of it by then. `tooSlow`: that was the server's fault. */
export function cancelledResult(delivery: Delivery, known: AttemptResult | undefined, tooSlow: boolean): AttemptResult {
  if (known) return known.kind === 'success' ? { ...known, kind: 'cancelled' } : known
  const applied = silenceProvesUnapplied(delivery, undefined, undefined) ? 'no' : 'maybe'
  return { ...UNANSWERED, applied, health: tooSlow ? 'failed' : 'unknown' }
}

/** A classifier's answer. `safe` is the user's word that repeating this request can do no harm. */
export interface Classification {
  readonly kind: FailureKind
  readonly hintMs?: number | undefined
  readonly safe?: boolean | undefined
}

export function classified(result: AttemptResult, answer: Classification, delivery: Delivery): AttemptResult {
  const { kind, hintMs = result.hintMs, safe } = answer
  return { ...withKind(result, kind, delivery), hintMs, ...(safe && { applied: 'no' }) }
}

/** What follows from a failure's kind is worked out anew, but no kind can make a write safe. */
function withKind(result: AttemptResult, kind: FailureKind, { redirects }: Delivery): AttemptResult {
  const { status = 0, hintMs } = result
  if (result.transportFailed && status < 400)
    return { ...result, kind, health: kind === 'throttle' ? 'throttled' : result.health }
  const health = healthOf(kind, status, hintMs)
  const rejected = kind === 'permanent' && health === 'ok' && status >= 400 && redirects === 0
  return { ...result, kind, health, applied: result.applied === 'no' ? 'no' : rejected ? 'rejected' : 'maybe' }
}
