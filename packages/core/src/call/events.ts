// What a call tells the outside. No event is built unless someone listens, and none holds headers, bodies or errors.

import type { AllEvents, Outcome, PolicyEvent, PolicyEvents, WaitReason, Would } from '../contracts/events.js'
import type { AttemptView, InjectedFault, PlannedRetry } from '../contracts/views.js'
import type { AttemptResult } from '../rules/attempt-result.js'
import { errorCodeOf } from '../rules/network-errors.js'
import type { CallFacts } from './call-facts.js'

interface ReportedAttempt extends AttemptView {
  readonly call: CallFacts
  readonly hedge: boolean
  readonly result: AttemptResult | undefined
  readonly wire: { readonly phaseAt: number }
  readonly observation: { readonly would: Would } | undefined
  readonly fault: InjectedFault | undefined
  readonly admitted: { readonly beganAt: number } | undefined
}

type Common = 'callId' | 'method' | 'origin' | 'path' | 'route'

export function emitAttemptStart(attempt: ReportedAttempt): void {
  if (!attempt.call.events.hasListener('attempt:start')) return
  const { call, number, hedge, fault, admitted, startedAt, target } = attempt
  const resend = attempt.purpose === 'resend'
  const waitedMs = startedAt - (admitted?.beganAt ?? startedAt)
  emit(call, 'attempt:start', { attempt: number, hedge, resend, chaos: fault?.name, waitedMs }, target.name)
}

export function emitAttemptEnd(attempt: ReportedAttempt, result: AttemptResult): void {
  if (!attempt.call.events.hasListener('attempt:end')) return
  const { call, number, hedge, fault, startedAt } = attempt
  const resend = attempt.purpose === 'resend'
  const { kind, status, errorCode } = result
  const durationMs = call.shared.clock.now() - startedAt
  emit(
    call,
    'attempt:end',
    { attempt: number, hedge, resend, chaos: fault?.name, result: kind, status, errorCode, durationMs },
    attempt.target.name,
  )
}

export function emitRetry(call: CallFacts, { after, delayMs }: PlannedRetry): void {
  if (!call.events.hasListener('retry')) return
  const { status, errorCode, hintMs } = after
  const kind = after.kind === 'throttle' ? 'throttle' : 'transient'
  emit(call, 'retry', { attempt: call.attempts + 1, kind, status, errorCode, delayMs, hintMs })
}

export function emitWait(call: CallFacts, reason: WaitReason): void {
  if (call.events.hasListener('attempt:wait')) emit(call, 'attempt:wait', { attempt: call.attempts + 1, reason })
}

export function emitHedge(call: CallFacts, result: PolicyEvents['hedge']['result']): void {
  if (call.events.hasListener('hedge')) emit(call, 'hedge', { result })
}

export function emitResume(call: CallFacts, result: PolicyEvents['resume']['result'], offset: number): void {
  if (call.events.hasListener('resume')) emit(call, 'resume', { result, offset })
}

type EndedCall = CallFacts & { outcome(): Outcome }

/** `last` is the attempt whose result the caller got, if one was made. */
export function emitOutcome(
  call: EndedCall,
  type: 'call:stop' | 'call:end',
  last: ReportedAttempt | undefined,
  error: unknown,
): void {
  if (call.events.hasListener(type)) emit(call, type, describeEnd(call, last, error))
}

export function emitObserved(call: EndedCall, last: ReportedAttempt | undefined, error: unknown): void {
  if (!call.events.hasListener('call:observed')) return
  const { kind = 'cancelled', status } = last?.result ?? {}
  const answerMs = last && status !== undefined ? last.answeredAt - last.wire.phaseAt : undefined
  const facts = { transport: call.client.transport, outerLayer: call.outerLayerRetries, kind, answerMs }
  emit(call, 'call:observed', { ...describeEnd(call, last, error), ...facts })
}

function describeEnd(
  call: EndedCall,
  last: ReportedAttempt | undefined,
  error: unknown,
): Omit<PolicyEvents['call:end'], Common> {
  const durationMs = call.shared.clock.now() - call.startedAt
  const would = last?.observation?.would ?? { retry: false, timeout: undefined }
  const fields = { ...call.outcome(), status: last?.result?.status, errorCode: errorCodeOf(error), durationMs }
  return call.plan.settings.observeOnly ? { ...fields, would } : fields
}

function emit<Type extends keyof AllEvents>(
  call: CallFacts,
  type: Type,
  fields: Omit<AllEvents[Type], Common>,
  origin = call.request.origin,
): void {
  const { method, path } = call.request
  const event = { type, callId: call.id, method, origin, path, route: call.plan.settings.route?.name, ...fields }
  call.inContext(() => call.events.emit(event as unknown as PolicyEvent))
}
