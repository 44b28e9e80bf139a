// Every retry is paid for from a token bucket, which successes refill. In an outage it empties, and retries stop.
//
//   bucket.ts    the tokens, here or in a store          health.ts    how the origin has been doing lately
//   quota.ts     the queue of retries that cannot pay    patience.ts  how long one call waits, held or queued
//   ticket.ts    one retry's way through it all          holds.ts     last attempts, kept back for a sign of life
//   shortage.ts  a spell of not paying at once           outflow.ts   paid retries, leaving one at a time

import type { Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks, PerOrigin } from '../../contracts/feature.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { AttemptView, CallView, OriginView, PlannedRetry } from '../../contracts/views.js'
import type { AttemptResult } from '../../rules/attempt-result.js'
import { type BucketStore, LocalBucket } from './bucket.js'
import { Patience } from './patience.js'
import { Quota } from './quota.js'
import { Ticket } from './ticket.js'

/** Stands for the origin when one quota serves the whole policy. */
const WHOLE_POLICY = '*'

export class QuotaFeature implements Feature {
  private readonly quotas: PerOrigin<Quota>
  /** Of calls that have had a failure. */
  private readonly patiences = new WeakMap<CallView, Patience>()
  /** One object for every bucket, so that an update reaches them all. */
  private readonly bucketSettings: Settings['quota']
  private wholePolicy: Quota | undefined

  constructor(private readonly host: FeatureHost) {
    this.bucketSettings = { ...host.settings.quota }
    this.quotas = host.perOrigin(({ name, partition }) =>
      host.settings.quota.scope === 'policy'
        ? (this.wholePolicy ??= this.open(WHOLE_POLICY, undefined))
        : this.open(name, partition),
    )
  }

  hooksFor(settings: Settings): Hooks | undefined {
    if (!settings.quota.on) return undefined
    const { quotas, host } = this
    const costOf = ({ kind, timedOut }: AttemptResult): number =>
      settings.quota.cost[kind === 'throttle' ? 'throttle' : timedOut ? 'timeout' : 'transient']
    return {
      gate: {
        guards: ['retry'],
        enter: (waiter, now) => {
          const { after, movesOn } = waiter.retry as PlannedRetry
          const patience = this.patienceOf(waiter.call, settings)
          patience.countBrokenBody(after, now)
          const ticket = new Ticket(
            quotas.of(waiter.call.origin),
            waiter,
            patience,
            costOf(after),
            settings.retry.resume,
          )
          ticket.begin(movesOn ? now : patience.holdUntil(after, host.random, now), now)
        },
        wouldRefuse: (call, after) => {
          const [failure, now] = [after as AttemptResult, host.clock.now()]
          const waits = (shortSince: number): boolean =>
            this.patienceOf(call, settings).wouldWait(failure, shortSince, now)
          return quotas.of(call.origin).wouldRefuse(costOf(failure), waits, now) ? 'quota' : undefined
        },
        hasRoomForRetry: (call, after, now) => quotas.of(call.origin).canPay(costOf(after), now),
      },
      onStart: ({ call }) => void quotas.of(call.origin).health.inFlight++,
      onResult: (attempt, result, now) => this.learn(attempt, result, settings, now),
    }
  }

  private learn(attempt: AttemptView, result: AttemptResult, settings: Settings, now: number): void {
    const { call, purpose, startedAt } = attempt
    const quota = this.quotas.of(call.origin)
    const { health } = quota
    health.inFlight--
    if (result.health === 'ok') {
      health.succeeded(startedAt, attempt.answeredAt - startedAt, quota.length > 0, now)
      quota.holds.releaseBefore(startedAt, now)
      if (purpose === 'first') quota.ramp()
      // If this one's body breaks, that is new trouble, for which the call has all its patience again.
      else if (result.kind === 'success') this.patiences.delete(call)
      // A retry earns through its ticket, which knows what it paid.
      if (purpose !== 'retry') quota.earn(0, now)
      return
    }
    if (result.health === 'failed') health.failed(startedAt, attempt.number, result.timedOut, now)
    if (result.kind === 'transient' || result.kind === 'throttle')
      this.patienceOf(call, settings).failed(startedAt, result, now)
  }

  private patienceOf(call: CallView, settings: Settings): Patience {
    const patience = this.patiences.get(call) ?? new Patience(call, settings, this.quotas.of(call.origin).health)
    this.patiences.set(call, patience)
    return patience
  }

  describe(origin: OriginView, now: number): Partial<OriginSnapshot> {
    return { quota: this.quotas.peek(origin)?.snapshot(now) }
  }

  onUpdate(): void {
    Object.assign(this.bucketSettings, this.host.settings.quota)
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
    const settings = this.bucketSettings
    const fallback = new LocalBucket(settings)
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
