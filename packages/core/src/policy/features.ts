import type { Feature, FeatureHost } from '../contracts/feature.js'
import { AdaptiveTimeoutFeature } from '../features/adaptive-timeout/index.js'
import { BeforeAttemptFeature } from '../features/before-attempt/index.js'
import { BreakerFeature } from '../features/breaker/index.js'
import { ChaosFeature } from '../features/chaos/index.js'
import { CustomClassifierFeature } from '../features/custom-classifier/index.js'
import { HedgeFeature } from '../features/hedge/index.js'
import { IdempotencyKeyFeature } from '../features/idempotency-key/index.js'
import { LatencyFeature } from '../features/latency/index.js'
import { PacerFeature } from '../features/pacer/index.js'
import { PropagateFeature } from '../features/propagate/index.js'
import { QuotaFeature } from '../features/quota/index.js'
import { RememberFeature } from '../features/remember/index.js'

/** Every feature, in the one order in which their hooks of each kind run. */
export function createFeatures(host: FeatureHost): Feature[] {
  const latency = new LatencyFeature(host)
  return [
    // The gates. A retry is paid for before it takes a turn, and a circuit's probe is never held by a queued attempt.
    new QuotaFeature(host),
    new PacerFeature(host),
    new BreakerFeature(host),
    new HedgeFeature(host, latency),
    // Last, so that it is asked first, and the quota never hears of a retry that it rules out.
    new RememberFeature(host),
    // What goes out. The user's hook comes last, so that it can sign all the rest.
    new IdempotencyKeyFeature(),
    new ChaosFeature(host),
    new PropagateFeature(),
    new BeforeAttemptFeature(),
    // What comes back.
    latency,
    new AdaptiveTimeoutFeature(latency),
    new CustomClassifierFeature(),
  ]
}
