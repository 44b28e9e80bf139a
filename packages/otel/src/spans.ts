// We start no span: the caller has one, and the official instrumentations make one for each attempt.

import { currentAmbient } from '@forbear/core/internal'
import { type Attributes, trace } from '@opentelemetry/api'
import type { HeardEvent } from './heard-event.js'
import { describeAnswer, describeOrigin } from './labels.js'

type CallEvent = Extract<HeardEvent, { type: 'retry' | 'hedge' | 'call:stop' }>

/** Keeps an event that several instrumented policies hear from being added twice. */
const annotated = new WeakSet<HeardEvent>()

/**
 * Sets `http.request.resend_count` on the spans of retries and hedges. Give it to the undici instrumentation as
 * `startSpanHook` and to the http one as `startOutgoingSpanHook`. It needs `instrument` on the policy.
 */
export function startSpanHook(): Attributes {
  const count = currentAmbient()?.resend?.deref()?.resendCount
  return count === undefined ? {} : { 'http.request.resend_count': count }
}

/** Events of a call are emitted in its caller's async context, so the active span is the caller's. */
export function annotateSpan(event: HeardEvent): void {
  if (!isNoteworthy(event) || annotated.has(event)) return
  const span = trace.getActiveSpan()
  if (!span?.isRecording()) return
  annotated.add(event)
  span.addEvent(event.type === 'call:stop' ? 'forbear.stop' : `forbear.${event.type}`, {
    ...describeOrigin(event.origin),
    ...(event.method !== 'EXECUTE' && { 'http.request.method': event.method }),
    ...(event.route !== undefined && { 'forbear.route': event.route }),
    ...detailsOf(event),
  })
}

function isNoteworthy(event: HeardEvent): event is CallEvent {
  if (event.type !== 'call:stop') return event.type === 'retry' || event.type === 'hedge'
  // A plain 404 is all in the attempt's own span.
  return event.stopReason !== 'permanent' || event.attempts !== 1 || event.outcomeUnknown
}

function detailsOf(event: CallEvent): Attributes {
  if (event.type === 'hedge') return { 'forbear.hedge.result': event.result }
  const answer = describeAnswer(event, false)
  if (event.hintMs !== undefined) answer['forbear.hint'] = event.hintMs / 1000
  if (event.type === 'retry') {
    const { attempt, kind, delayMs } = event
    return { ...answer, 'forbear.attempt': attempt, 'forbear.retry.kind': kind, 'forbear.retry.delay': delayMs / 1000 }
  }
  return {
    ...answer,
    'forbear.stop_reason': event.stopReason,
    'forbear.attempts': event.attempts,
    'forbear.outcome_unknown': event.outcomeUnknown,
  }
}
