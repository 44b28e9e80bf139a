import type { Admission } from '../call/admission.js'
import { type BucketStore, LocalBucket } from '../features/quota/bucket.js'
import { OriginRegistry } from './origin-registry.js'
import { QueueProgress } from '../call/queue-progress.js'
import { Quota } from '../features/quota/quota.js'
import type { Emitter } from './emitter.js'
import type { Settings } from '../config/settings.js'
import type { PolicySnapshot } from '../contracts/snapshot.js'
import type { Clock } from '../base/clock.js'

const MAX_QUEUED = 5_000
const MAX_RETAINED_BYTES = 64 * 1024 * 1024

/** The state that a policy shares with its routes, its extensions and every client on it. */
export class Engine {
  origins: OriginRegistry = new OriginRegistry(this)
  retriesEnabled = true
  /** Whether tracers want to know, through the async context, which attempt a request belongs to. */
  traced = 0
  calls = 0
  /** Calls up to this one were made before the last reset. A retry of theirs would reach into the next test. */
  lastCallBeforeReset = 0
  /** Calls in backoff or in a queue, and how many of them are in a queue. */
  readonly waiting: Set<Admission> = new Set()
  queued = 0
  retainedBytes = 0
  /** All origins share the resolver's queue, and may share an agent's. */
  connections: QueueProgress = new QueueProgress()
  readonly random: () => number
  private policyQuota: Quota | undefined

  constructor(
    private readonly quotaSettings: Settings['quota'],
    readonly events: Emitter,
    public clock: Clock,
    random: (() => number) | undefined,
  ) {
    this.random = random ?? (() => this.clock.random())
  }

  get queuesAreFull(): boolean {
    return this.queued >= MAX_QUEUED
  }

  get memoryIsFull(): boolean {
    return this.retainedBytes > MAX_RETAINED_BYTES
  }

  get sharedQuota(): Quota | undefined {
    return this.quotaSettings.scope === 'policy' ? (this.policyQuota ??= this.createQuota('*', undefined)) : undefined
  }

  createQuota(origin: string, partition: string | undefined): Quota {
    const { quotaSettings: settings, clock, events } = this
    const fallback = new LocalBucket(settings.capacity, settings.perSecond)
    const stored = (settings.store as BucketStore | undefined)?.open({
      origin,
      partition,
      settings,
      clock,
      fallback,
      onAvailability(available) {
        quota.storeAvailable = available
        events.emit({ type: 'quota:store', origin, available })
      },
    })
    const quota = new Quota(settings, stored ?? fallback, clock, (active) =>
      events.emit({ type: 'quota:shortage', origin, active }),
    )
    if (stored) quota.storeAvailable = true
    return quota
  }

  /** One entry for each quota that has a store. */
  storeAvailability(): { origin: string; available: boolean }[] {
    const quotas = this.policyQuota
      ? [{ name: '*', storeAvailable: this.policyQuota.storeAvailable }]
      : this.origins.all()
    return quotas.flatMap(({ name, storeAvailable: available }) =>
      available === undefined ? [] : { origin: name, available },
    )
  }

  setRetriesEnabled(enabled: boolean): void {
    this.retriesEnabled = enabled
    if (enabled) return
    for (const admission of this.waiting) if (admission.isRetry) admission.refuse('disabled')
  }

  reset(): void {
    this.setRetriesEnabled(false)
    for (const admission of this.waiting) admission.refuse('rate-limited')
    this.origins = new OriginRegistry(this)
    this.policyQuota = undefined
    this.connections = new QueueProgress()
    this.lastCallBeforeReset = this.calls
    this.retriesEnabled = true
  }

  snapshot(): PolicySnapshot {
    const now = this.clock.now()
    const { retriesEnabled, retainedBytes } = this
    const origins = this.origins.all().map((origin) => origin.snapshot(now))
    return { retriesEnabled, waiting: this.waiting.size, retainedBytes, origins }
  }
}
