// Asks for a second attempt beside a first one that is slower than most, and pays for it. Hedges have their own budget:
// paid from the retry quota, they would overload a server that is merely busy.

import type { Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks, MeasuredLatency, PerOrigin } from '../../contracts/feature.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { OriginView } from '../../contracts/views.js'

const CAPACITY = 10
const COST = 1
const PER_SUCCESS = 0.05
/** Sums of 0.05 fall just short of whole tokens. */
const ROUNDING = 1e-9

export class HedgeFeature implements Feature {
  private readonly budgets: PerOrigin<{ tokens: number }>

  constructor(
    host: FeatureHost,
    private readonly latency: MeasuredLatency,
  ) {
    this.budgets = host.perOrigin(() => ({ tokens: CAPACITY }))
  }

  hooksFor(settings: Settings): Hooks | undefined {
    const { on, delayMs, percentile } = settings.hedge
    if (!on) return undefined
    return {
      hedgeAfterMs: ({ target }) =>
        delayMs < Infinity ? delayMs : this.latency.percentile(target, settings, percentile),
      gate: {
        guards: ['hedge'],
        enter: (waiter) => {
          const { origin } = waiter.call
          if (this.budgets.of(origin).tokens + ROUNDING < COST) return waiter.refuse('quota')
          this.add(origin, -COST)
          const refund = (): void => this.add(origin, COST)
          waiter.pass({ onUnused: refund, onResult: ({ kind }) => (kind === 'success' ? refund() : undefined) })
        },
      },
      onResult: ({ call }, { health }) => (health === 'ok' ? this.add(call.origin, PER_SUCCESS) : undefined),
    }
  }

  describe(origin: OriginView): Partial<OriginSnapshot> {
    return { hedgeTokens: this.budgets.peek(origin)?.tokens }
  }

  private add(origin: OriginView, tokens: number): void {
    const budget = this.budgets.of(origin)
    budget.tokens = Math.max(0, Math.min(CAPACITY, budget.tokens + tokens))
  }
}
