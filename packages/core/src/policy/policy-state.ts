import type { Clock } from '../base/clock.js'
import { SharedState } from '../call/shared-state.js'
import type { Settings } from '../config/settings.js'
import { runForAll, withoutContext } from '../context/ambient.js'
import type { PolicyEvent } from '../contracts/events.js'
import type { Feature, FeatureHost, PerOrigin } from '../contracts/feature.js'
import type { OriginSnapshot, PolicySnapshot } from '../contracts/snapshot.js'
import type { OriginView } from '../contracts/views.js'
import { QuotaFeature } from '../features/quota/index.js'
import type { Emitter } from './emitter.js'
import { createFeatures } from './features.js'
import { OriginRegistry } from './origin-registry.js'
import { OriginSlot, type OriginState } from './origin-state.js'

/** The state that a policy shares with its routes, its extensions and every client on it. */
export class PolicyState implements FeatureHost {
  readonly shared: SharedState
  readonly random: () => number
  readonly features: readonly Feature[]
  origins: OriginRegistry = this.emptyRegistry()
  /** Counts the updates of the policy and its extensions. */
  revision = 0
  private slotCount = 0

  constructor(
    public settings: Settings,
    readonly events: Emitter,
    clock: Clock,
    random: (() => number) | undefined,
  ) {
    this.shared = new SharedState(clock, random)
    this.random = this.shared.random
    this.features = createFeatures(this)
  }

  get clock(): Clock {
    return this.shared.clock
  }

  /** These events are about an origin. A listener must not inherit the tenant or the deadline of a call that is passing by. */
  emit(event: PolicyEvent): void {
    if (this.events.hasListener(event.type)) withoutContext(() => this.events.emit(event))
  }

  perOrigin<State>(create: (origin: OriginView) => State): PerOrigin<State> {
    return new OriginSlot(this.slotCount++, create)
  }

  origin(name: string, partition: string | undefined): OriginView {
    return this.origins.use(name, partition)
  }

  runForAll<Result>(work: object, fn: () => Result): Result {
    return runForAll(work, fn)
  }

  /** The policy's own settings have been updated. */
  adopt(settings: Settings): void {
    this.settings = settings
    for (const feature of this.features) feature.onUpdate?.()
  }

  reset(): void {
    this.shared.reset()
    this.origins = this.emptyRegistry()
    for (const feature of this.features) feature.reset?.()
  }

  snapshot(): PolicySnapshot {
    const { retriesEnabled, waiting, memory } = this.shared
    const now = this.clock.now()
    const origins = this.origins.all().map((origin) => this.describe(origin, now))
    return { retriesEnabled, waiting: waiting.size, retainedBytes: memory.bytes, origins }
  }

  /** For metrics. It is in no snapshot. */
  storeAvailability(): { origin: string; available: boolean }[] {
    return this.features.find((feature) => feature instanceof QuotaFeature)?.storeAvailability(this.origins.all()) ?? []
  }

  private emptyRegistry(): OriginRegistry {
    return new OriginRegistry((origin) => this.features.some((feature) => feature.isBusy?.(origin)))
  }

  private describe(origin: OriginState, now: number): OriginSnapshot {
    const parts = this.features.map((feature) => feature.describe?.(origin, now))
    return Object.assign({ origin: origin.name, partition: origin.partitionNumber }, ...parts) as OriginSnapshot
  }
}
