// Cuts an attempt that has waited far longer than this origin's answers take, so that its retry goes sooner.

import type { Settings } from '../../config/settings.js'
import type { Feature, Hooks, MeasuredLatency } from '../../contracts/feature.js'

/** After this long without an answer, a keep-alive connection has probably closed. */
const COLD_AFTER_MS = 4_000

export class AdaptiveTimeoutFeature implements Feature {
  constructor(private readonly latency: MeasuredLatency) {}

  hooksFor(settings: Settings): Hooks | undefined {
    const { on, observeOnly } = settings.adaptiveTimeout
    if (!on || observeOnly) return undefined
    return {
      earlyTimeout: {
        option: 'adaptiveTimeout',
        ms: ({ target: origin, seesConnections, startedAt }) => {
          // Where connection set-up cannot be seen, it cannot be told from a slow server either.
          const mayBeConnecting = !seesConnections && startedAt - origin.activeAt > COLD_AFTER_MS
          return mayBeConnecting ? undefined : this.latency.suggestedTimeoutMs(origin, settings)
        },
      },
    }
  }
}
