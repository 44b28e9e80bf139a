// Measures how long each origin and route takes to answer, for hedging and the adaptive timeout. It acts on nothing.

import type { Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks, MeasuredLatency, PerOrigin } from '../../contracts/feature.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { OriginView } from '../../contracts/views.js'
import { Histogram } from './histogram.js'

/** Bounds the histograms of an origin whose routes are made anew for each call. */
const MAX_ROUTES = 256

export class LatencyFeature implements Feature, MeasuredLatency {
  private readonly byRoute: PerOrigin<Map<string | undefined, Histogram>>

  constructor(private readonly host: FeatureHost) {
    this.byRoute = host.perOrigin(() => new Map())
  }

  hooksFor(settings: Settings): Hooks | undefined {
    if (!settings.hedge.on && !settings.adaptiveTimeout.on) return undefined
    return { onLatency: ({ target }, ms, timedOut) => this.histogram(target, settings).record(ms, settings, timedOut) }
  }

  describe(origin: OriginView): Partial<OriginSnapshot> {
    return { latency: [...(this.byRoute.peek(origin)?.values() ?? [])].map((histogram) => histogram.snapshot()) }
  }

  percentile(origin: OriginView, settings: Settings, share: number): number | undefined {
    return this.histogram(origin, settings).percentile(share)
  }

  suggestedTimeoutMs(origin: OriginView, settings: Settings): number | undefined {
    return this.histogram(origin, settings).timeoutMs(settings.adaptiveTimeout)
  }

  private histogram(origin: OriginView, { route }: Settings): Histogram {
    const histograms = this.byRoute.of(origin)
    const known = histograms.get(route?.key)
    if (known && histograms.size < MAX_ROUTES) return known
    // Once it is full, the map is kept in order of use.
    if (histograms.size >= MAX_ROUTES) histograms.delete(known ? route?.key : histograms.keys().next().value)
    const histogram = known ?? this.create(origin.name, route?.name)
    histograms.set(route?.key, histogram)
    return histogram
  }

  private create(origin: string, route: string | undefined): Histogram {
    return new Histogram(route, (timeoutMs) => this.host.emit({ type: 'timeout:change', origin, route, timeoutMs }))
  }
}
