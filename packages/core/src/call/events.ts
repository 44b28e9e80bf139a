// What a call tells the outside. No event is built unless someone listens, and none holds headers, bodies or errors.

import type { AllEvents, PolicyEvent, PolicyEvents } from '../contracts/events.js'
import { errorCodeOf } from '../rules/network-errors.js'
import type { Attempt } from './attempt.js'
import type { Call } from './call.js'
import type { RetryPlan } from './retry-decision.js'

type Common = 'callId' | 'method' | 'origin' | 'path' | 'route'

export function reportAttemptStart({ call, number, hedge, chaos, admission, startedAt }: Attempt): void {
  if (!call.events.hears('attempt:start')) return
  emit(call, 'attempt:start', {
    attempt: number,
    hedge,
    chaos,
    waitedMs: startedAt - (admission?.beganAt ?? startedAt),
  })
}

export function reportAttemptEnd(attempt: Attempt, result: PolicyEvents['attempt:end']['result']): void {
  const { call } = attempt
  if (!call.events.hears('attempt:end')) return
  const { number, hedge, chaos, status, errorCode } = attempt
  const durationMs = call.engine.clock.now() - attempt.startedAt
  emit(call, 'attempt:end', {
    attempt: number,
    hedge,
    chaos,
    result,
    status: status || undefined,
    errorCode,
    durationMs,
  })
}

export function reportRetry({ call, status, errorCode, hintMs }: Attempt, { kind, delayMs }: RetryPlan): void {
  if (!call.events.hears('retry')) return
  emit(call, 'retry', { attempt: call.attempts + 1, kind, status: status || undefined, errorCode, delayMs, hintMs })
}

export function reportHedge(call: Call, result: PolicyEvents['hedge']['result']): void {
  if (call.events.hears('hedge')) emit(call, 'hedge', { result })
}

export function reportCall(call: Call, type: 'call:stop' | 'call:end', error: unknown): void {
  if (!call.events.hears(type)) return
  const durationMs = call.engine.clock.now() - call.startedAt
  emit(call, type, {
    ...call.outcome(),
    status: call.current?.status || undefined,
    errorCode: errorCodeOf(error),
    durationMs,
  })
}

/** Tells the request being served that this failure has had its retries, so that callers further up add none. */
export function markIfSpent({ ambient, retries, stopReason, current }: Call): void {
  if (!ambient?.serving || stopReason === 'aborted') return
  const refused = ['quota', 'overflow', 'circuit-open'].includes(stopReason as string)
  if (retries > 0 || refused || current?.advice === false) ambient.serving.spent = true
}

function emit<Type extends keyof AllEvents>(call: Call, type: Type, fields: Omit<AllEvents[Type], Common>): void {
  const { method, origin, path } = call.request
  const event = { type, callId: call.id, method, origin, path, route: call.settings.route?.name, ...fields }
  call.inContext(() => call.events.emit(event as unknown as PolicyEvent))
}
