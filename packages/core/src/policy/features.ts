import type { Feature, FeatureHost } from '../contracts/feature.js'
import { AdaptiveTimeoutFeature } from '../features/adaptive-timeout/index.js'
import { AuthFeature } from '../features/auth/index.js'
import { BeforeAttemptFeature } from '../features/before-attempt/index.js'
import { BreakerFeature } from '../features/breaker/index.js'
import { ChaosFeature } from '../features/chaos/index.js'
import { ConcurrencyFeature } from '../features/concurrency/index.js'
import { CustomClassifierFeature } from '../features/custom-classifier/index.js'
import { FailoverFeature } from '../features/failover/index.js'
import { HedgeFeature } from '../features/hedge/index.js'
import { IdempotencyKeyFeature } from '../features/idempotency-key/index.js'
import { LatencyFeature } from '../features/latency/index.js'
import { PacerFeature } from '../features/pacer/index.js'
import { PropagateFeature } from '../features/propagate/index.js'
import { QuotaFeature } from '../features/quota/index.js'
import { RememberFeature } from '../features/remember/index.js'
import { ResumeFeature } from '../features/resume/index.js'

/** Every feature, in the one order in which their hooks of each kind run. */
export function createFeatures(host: FeatureHost): Feature[] {
  const latency = new LatencyFeature(host)
  const breaker = new BreakerFeature(host)
  return [
    // The gates. An attempt takes a slot only once it is paid for and has its credential, and its turn at the pacer only
    // once it has a slot, or paced calls would pile up in a slow spell. A circuit's probe is never held by a waiter.
    new QuotaFeature(host),
    new AuthFeature(host),
    new ConcurrencyFeature(host),
    new FailoverFeature(host, breaker),
    new PacerFeature(host),
    breaker,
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
    new ResumeFeature(),
  ]
}
