// Every retry is paid for from a token bucket, which successes refill. In an outage it empties, and retries stop.

import type { Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks, PerOrigin } from '../../contracts/feature.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { OriginView } from '../../contracts/views.js'
import type { AttemptResult } from '../../rules/attempt-result.js'
import { type BucketStore, LocalBucket } from './bucket.js'
import { Quota } from './quota.js'
import { Ticket } from './ticket.js'

/** Stands for the origin when one quota serves the whole policy. */
const WHOLE_POLICY = '*'

export class QuotaFeature implements Feature {
  private readonly quotas: PerOrigin<Quota>
  private wholePolicy: Quota | undefined

  constructor(private readonly host: FeatureHost) {
    this.quotas = host.perOrigin(({ name, partition }) =>
      host.settings.quota.scope === 'policy'
        ? (this.wholePolicy ??= this.open(WHOLE_POLICY, undefined))
        : this.open(name, partition),
    )
  }

  hooksFor({ quota: settings }: Settings): Hooks | undefined {
    if (!settings.on) return undefined
    const { quotas, host } = this
    const costOf = ({ kind, timedOut }: AttemptResult): number =>
      settings.cost[kind === 'throttle' ? 'throttle' : timedOut ? 'timeout' : 'transient']
    return {
      gate: {
        guards: ['retry'],
        enter(waiter, now) {
          const { after } = waiter.retry as NonNullable<typeof waiter.retry>
          const quota = quotas.of(waiter.call.origin)
          const ticket = new Ticket(quota, waiter, costOf(after), settings.maxWaitMs)
          if (ticket.cost > 0) quota.enter(ticket, now)
          else ticket.go(true)
        },
        wouldRefuse: (call, after) =>
          after && quotas.of(call.origin).wouldRefuse(costOf(after), settings.maxWaitMs, host.clock.now())
            ? 'quota'
            : undefined,
        hasRoomForRetry: (call, after, now) => quotas.of(call.origin).canPay(costOf(after), now),
      },
      onResult({ call, purpose }, { health }, now) {
        // A retry earns through its ticket, which knows what it paid.
        if (health === 'ok' && purpose !== 'retry') quotas.of(call.origin).earn(0, now)
      },
    }
  }

  describe(origin: OriginView, now: number): Partial<OriginSnapshot> {
    return { quota: this.quotas.peek(origin)?.snapshot(now) }
  }

  reset(): void {
    this.wholePolicy = undefined
  }

  /** One entry for each quota in use that has a store. */
  storeAvailability(origins: readonly OriginView[]): { origin: string; available: boolean }[] {
    const quotas = this.wholePolicy
      ? [{ origin: WHOLE_POLICY, quota: this.wholePolicy }]
      : origins.map((origin) => ({ origin: origin.name, quota: this.quotas.peek(origin) }))
    return quotas.flatMap(({ origin, quota }) =>
      quota?.storeAvailable === undefined ? [] : { origin, available: quota.storeAvailable },
    )
  }

  private open(origin: string, partition: string | undefined): Quota {
    const { host } = this
    const { clock } = host
    const settings = host.settings.quota
    const fallback = new LocalBucket(settings.capacity, settings.perSecond)
    const onAvailability = (available: boolean): void => {
      quota.storeAvailable = available
      host.emit({ type: 'quota:store', origin, available })
    }
    const stored = (settings.store as BucketStore | undefined)?.open({
      origin,
      partition,
      settings,
      clock,
      fallback,
      onAvailability,
    })
    const quota = new Quota(settings, stored ?? fallback, clock, (active) =>
      host.emit({ type: 'quota:shortage', origin, active }),
    )
    if (stored) quota.storeAvailable = true
    return quota
  }
}
