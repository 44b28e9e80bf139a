// The errors that the state machine makes. Each says what was waited for, for how long, and which option to look at.

import { ForbearError, type TimeoutPhase } from '../base/errors.js'
import type { StopReason } from '../contracts/events.js'
import type { Gate } from '../contracts/gate.js'
import { answerExpiry, idleExpiry, type TimedAttempt } from './attempt-limits.js'
import type { CallFacts } from './call-facts.js'
import { inheritsDeadline } from './call-limits.js'

export function deadlineError(call: CallFacts): ForbearError {
  const ms = Math.max(0, Math.round(call.deadlineAt - call.startedAt))
  const source = inheritsDeadline(call)
    ? 'withDeadline, or the deadline of the request being served'
    : 'timeout.totalMs'
  return timeoutError('total', `The call to ${call.request.origin} did not finish within ${ms} ms; see ${source}`)
}

/** For a call whose first attempt was refused. `gate` is the one that it had come to, if any. */
export function notSentError(call: CallFacts, reason: StopReason, gate: Gate | undefined): Error {
  if (reason === 'deadline') return deadlineError(call)
  const message = `Not sent to ${call.request.origin}: ${reason}`
  return gate?.refusalError?.(call) ?? new ForbearError(message, { code: 'FORBEAR_RATE_LIMITED' })
}

export function hookTimeoutError({ origin, wire }: TimedAttempt, now: number): ForbearError {
  return waited(origin, 'attempt', 'a hook before calling', now - wire.phaseAt)
}

/** For an attempt whose time has run out by `now`. */
export function attemptTimeoutError(attempt: TimedAttempt, now: number): ForbearError {
  const { origin, wire, earlyTimeout } = attempt
  if (wire.phase === 'connecting') return waited(origin, 'connect', 'a connection to', now - wire.phaseAt)
  if (wire.phase === 'receiving' && idleExpiry(attempt, now) <= now) {
    return waited(origin, 'idle', 'more of the body from', now - wire.progressAt)
  }
  const early = wire.phase === 'awaiting' && answerExpiry(attempt, now) > now
  return waited(origin, 'attempt', 'a response from', now - wire.phaseAt, early ? earlyTimeout?.option : undefined)
}

function waited(
  origin: string,
  phase: TimeoutPhase,
  what: string,
  ms: number,
  option = `timeout.${phase}Ms`,
): ForbearError {
  const message = `Timed out after ${Math.round(ms)} ms waiting for ${what} ${origin}; see ${option}`
  return timeoutError(phase, message)
}

function timeoutError(phase: TimeoutPhase, message: string): ForbearError {
  return new ForbearError(message, { code: 'FORBEAR_TIMEOUT', phase })
}
