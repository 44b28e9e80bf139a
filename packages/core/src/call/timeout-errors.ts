// Each says what was waited for, for how long, and which option to look at.

import { ForbearError, type TimeoutPhase } from '../base/errors.js'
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

export function hookTimeoutError({ call, wire }: TimedAttempt, now: number): ForbearError {
  return waited(call, 'attempt', 'a hook before calling', now - wire.phaseAt)
}

/** For an attempt whose time has run out by `now`. */
export function attemptTimeoutError(attempt: TimedAttempt, now: number): ForbearError {
  const { call, wire, earlyTimeout } = attempt
  if (wire.phase === 'connecting') return waited(call, 'connect', 'a connection to', now - wire.phaseAt)
  if (wire.phase === 'receiving' && idleExpiry(attempt, now) <= now) {
    return waited(call, 'idle', 'more of the body from', now - wire.progressAt)
  }
  const early = wire.phase === 'awaiting' && answerExpiry(attempt, now) > now
  return waited(call, 'attempt', 'a response from', now - wire.phaseAt, early ? earlyTimeout?.option : undefined)
}

function waited(
  call: CallFacts,
  phase: TimeoutPhase,
  what: string,
  ms: number,
  option = `timeout.${phase}Ms`,
): ForbearError {
  const message = `Timed out after ${Math.round(ms)} ms waiting for ${what} ${call.request.origin}; see ${option}`
  return timeoutError(phase, message)
}

function timeoutError(phase: TimeoutPhase, message: string): ForbearError {
  return new ForbearError(message, { code: 'FORBEAR_TIMEOUT', phase })
}
