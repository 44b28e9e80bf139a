import type { Policy, PolicyEvent } from '@forbear/core'
import { processWide, scopeOf } from '@forbear/core/internal'
import { SkippingClock } from './skipping-clock.js'

/**
 * Resets a policy, or the default one, and makes its waits instant: backoff, hints and queues. Timeouts still take
 * real time. Returns a function that resets the policy again and gives it back its own clock.
 */
export function skipWaits(policy?: Policy): () => void {
  const { engine } = scopeOf(policy)
  const restorers = processWide('skipped-waits', () => new WeakMap<object, () => void>())
  restorers.get(engine)?.()

  const original = engine.clock
  const clock = new SkippingClock(original)
  const stops = [
    engine.events.on('attempt:start', (event) => clock.holdFor(keyOf(event))),
    engine.events.on('attempt:end', (event) => clock.release(keyOf(event))),
  ]
  // Quotas, pacers and breakers keep times from the clock that they were made under.
  engine.reset()
  engine.clock = clock
  restorers.set(engine, restore)
  return restore

  function restore(): void {
    if (restorers.get(engine) !== restore) return
    restorers.delete(engine)
    for (const stop of stops) stop()
    engine.reset()
    clock.retire()
    engine.clock = original
  }
}

function keyOf(event: PolicyEvent): string {
  const { callId, attempt } = event as PolicyEvent<'attempt:start'>
  return `${callId}.${attempt}`
}
