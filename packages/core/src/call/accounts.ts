// What an attempt owes when it is over: its result to the features, the gates and the listeners, and then its permits.

import type { AttemptResult } from '../rules/attempt-result.js'
import type { Attempt } from './attempt.js'
import { emitAttemptEnd } from './events.js'

/** Makes `result` the attempt's last word. */
export function recordResult(attempt: Attempt, result: AttemptResult): void {
  const { plan, shared } = attempt.call
  attempt.result = result
  attempt.recorded = attempt.isBeingRecorded = true
  // On a success the clock was read a moment ago.
  const now = result.health === 'ok' ? attempt.wire.progressAt : shared.clock.now()
  const permits = attempt.admitted?.permits
  attempt.observation?.onResult(result, now)
  for (const onResult of plan.onResult) onResult(attempt, result, now)
  if (permits) for (const permit of permits) permit.onResult?.(result, now)
  attempt.isBeingRecorded = false
  if (attempt.state === 'dropped') releasePermits(attempt, false)
  emitAttemptEnd(attempt, result)
}

/** If someone who is being told the result ends the call, this is left until all have been told. */
export function releasePermits(attempt: Attempt, bodyBroke: boolean): void {
  if (!attempt.admitted || attempt.permitsReleased || attempt.isBeingRecorded) return
  attempt.permitsReleased = true
  for (const permit of attempt.admitted.permits) permit.onEnd?.(bodyBroke)
}
