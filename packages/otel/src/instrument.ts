import type { Policy } from '@forbear/core'
import { aString, check, eventTypes, isObject, Rule, configOf } from '@forbear/core/internal'
import { type MeterProvider, metrics } from '@opentelemetry/api'
import { Labels } from './labels.js'
import { observeLevels } from './levels.js'
import { type Measure, measureEvents } from './measurements.js'
import { annotateSpan } from './spans.js'

/** What `instrument` takes. */
export interface InstrumentOptions {
  /** Goes on every metric as `forbear.policy`, to tell several policies apart. */
  name?: string | undefined
  /** Default: the global one, even if it is registered later. */
  meterProvider?: MeterProvider | undefined
  /** Origins beyond this many share the `server.address` `_OTHER`. Default 100. */
  maxOrigins?: number | undefined
}

const shape = {
  name: aString,
  meterProvider: new Rule('a MeterProvider', (value) => isObject(value) && typeof value.getMeter === 'function'),
  maxOrigins: new Rule('a whole number from 1 up', (value) => Number.isInteger(value) && (value as number) >= 1),
}

/** Reports a policy, or the default one, as metrics and span events. Returns a function that stops it. */
export function instrument(policy?: Policy, options: InstrumentOptions = {}): () => void {
  const { state, events } = configOf(policy)
  check(options, shape, '')
  const labels = new Labels(options.name, options.maxOrigins ?? 100)
  let bound: { provider: MeterProvider; measure: Measure; unobserve: () => void } | undefined

  // A meter from before the SDK started stays a no-op for good, so the provider is looked up each time.
  function bind(): Measure {
    const provider = options.meterProvider ?? metrics.getMeterProvider()
    if (bound?.provider !== provider) {
      bound?.unobserve()
      const meter = provider.getMeter('forbear')
      const unobserve = observeLevels(meter, labels, state)
      bound = { provider, measure: measureEvents(meter, labels), unobserve }
    }
    return bound.measure
  }

  bind()
  const stops = [...eventTypes, 'call:stop' as const].map((type) =>
    events.on(type, (event) => {
      annotateSpan(event)
      bind()(event)
    }),
  )
  state.shared.tracers++

  let removed = false
  return () => {
    if (removed) return
    removed = true
    state.shared.tracers--
    for (const stop of stops) stop()
    bound?.unobserve()
  }
}
