import type { Policy, PolicyEvent } from '@forbear/core'
import { processWide, configOf } from '@forbear/core/internal'
import { SkippingClock } from './skipping-clock.js'

/**
 * Resets a policy, or the default one, and makes its waits instant: backoff, hints and queues. Timeouts still take
 * real time. Returns a function that resets the policy again and gives it back its own clock.
 */
export function skipWaits(policy?: Policy): () => void {
  const { state } = configOf(policy)
  const restorers = processWide('skipped-waits', () => new WeakMap<object, () => void>())
  restorers.get(state)?.()

  const original = state.clock
  const clock = new SkippingClock(original)
  const stops = [
    state.events.on('attempt:start', (event) => clock.holdFor(keyOf(event))),
    state.events.on('attempt:end', (event) => clock.release(keyOf(event))),
  ]
  // Quotas, pacers and breakers keep times from the clock that they were made under.
  state.reset()
  state.shared.clock = clock
  restorers.set(state, restore)
  return restore

  function restore(): void {
    if (restorers.get(state) !== restore) return
    restorers.delete(state)
    for (const stop of stops) stop()
    state.reset()
    clock.retire()
    state.shared.clock = original
  }
}

function keyOf(event: PolicyEvent): string {
  const { callId, attempt } = event as PolicyEvent<'attempt:start'>
  return `${callId}.${attempt}`
}
