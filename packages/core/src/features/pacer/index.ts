// Spaces out the attempts to an origin that has throttled them, or whose rate limit is known.

import { ForbearError } from '../../base/errors.js'
import { latestOf } from '../../config/limit-updates.js'
import type { Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks, PerOrigin } from '../../contracts/feature.js'
import type { Waiter } from '../../contracts/gate.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { OriginView } from '../../contracts/views.js'
import { Pacer, type PacerWaiter } from './pacer.js'

/** Bounds the pacers of an origin whose known limit is set anew by each call. */
const MAX_LIMITS = 16

export class PacerFeature implements Feature {
  /** Calls that state no limit share one pacer, which learns it. */
  private readonly learning: PerOrigin<Pacer>
  /** So do calls that state the same one. */
  private readonly limited: PerOrigin<Map<number, Pacer>>
  /** Of attempts that have been in line. One that was sent back to an earlier gate keeps its place, and gets no more time. */
  private readonly waitsUntil = new WeakMap<Waiter, number>()

  constructor(private readonly host: FeatureHost) {
    this.learning = host.perOrigin((origin) => this.create(origin, Infinity))
    this.limited = host.perOrigin(() => new Map())
  }

  hooksFor(settings: Settings): Hooks | undefined {
    const { rateLimit, backoff } = settings
    if (rateLimit.on === false) return undefined
    const { waitsUntil } = this
    const pacesAll = rateLimit.on === true
    const limitNow = (): number => (pacesAll ? latestOf(rateLimit).perSecond : Infinity)
    const pacerOf = (origin: OriginView): Pacer => this.pacerOf(origin, limitNow())
    const joinLine = (waiter: Waiter, pacer: Pacer, now: number): void => {
      const latestAt = waitsUntil.get(waiter) ?? endOfWait(waiter, rateLimit.maxWaitMs, now)
      // If the limit has been updated meanwhile, a turn at the old one's pacer leads only to the new one's.
      const movesOn = (): boolean => {
        if (limitNow() === pacer.limit) return false
        joinLine(waiter, pacerOf(waiter.origin), this.host.clock.now())
        return true
      }
      pacer.enter(inLine(waiter, pacer, latestAt, settings, waitsUntil, movesOn), now)
    }
    return {
      gate: {
        guards: pacesAll ? ['first', 'retry', 'resend', 'hedge'] : ['retry', 'hedge'],
        enter(waiter, now) {
          const pacer = pacerOf(waiter.origin)
          // An origin that is being paced needs less load, not more.
          if (waiter.purpose === 'hedge')
            return pacer.holds(true, true, now) ? waiter.refuse('rate-limited') : waiter.pass()
          if (!pacer.holds(waiter.retry?.after.kind === 'throttle', pacesAll, now)) return waiter.pass()
          joinLine(waiter, pacer, now)
        },
        refusalError: ({ request }) =>
          new ForbearError(`Not sent: too many calls are waiting for ${request.origin}; see rateLimit.maxWaitMs`, {
            code: 'FORBEAR_RATE_LIMITED',
          }),
      },
      onResult: ({ target }, result, now) => pacerOf(target).observe(result, backoff.capMs, now),
    }
  }

  describe(origin: OriginView, now: number): Partial<OriginSnapshot> {
    return { pacers: this.pacersOf(origin).flatMap((pacer) => pacer?.snapshot(now) ?? []) }
  }

  isBusy(origin: OriginView): boolean {
    return this.pacersOf(origin).some((pacer) => pacer?.length)
  }

  private pacersOf(origin: OriginView): (Pacer | undefined)[] {
    return [this.learning.peek(origin), ...(this.limited.peek(origin)?.values() ?? [])]
  }

  private pacerOf(origin: OriginView, limit: number): Pacer {
    if (limit === Infinity) return this.learning.of(origin)
    const pacers = this.limited.of(origin)
    if (!pacers.has(limit)) {
      if (pacers.size >= MAX_LIMITS) pacers.delete(pacers.keys().next().value as number)
      pacers.set(limit, this.create(origin, limit))
    }
    return pacers.get(limit) as Pacer
  }

  private create({ name: origin }: OriginView, limit: number): Pacer {
    const { host } = this
    return new Pacer(host, limit, (pauseMs, perSecond) =>
      host.emit({ type: 'pacer:pause', origin, pauseMs, perSecond }),
    )
  }
}

/** A first attempt that may wait for as long as it takes is not bound by its client's time limit, which starts with it. */
function endOfWait({ purpose, retry, latestAt }: Waiter, maxWaitMs: number, now: number): number {
  if (purpose === 'first' && maxWaitMs === Infinity) return Infinity
  return retry ? latestAt : Math.min(latestAt, now + maxWaitMs)
}

function inLine(
  waiter: Waiter,
  pacer: Pacer,
  latestAt: number,
  { rateLimit, backoff: { capMs } }: Settings,
  waitsUntil: WeakMap<Waiter, number>,
  movesOn: () => boolean,
): PacerWaiter {
  const takesBatches = rateLimit.maxWaitMs === Infinity
  const refuse = (): void => waiter.refuse('rate-limited')
  const entry: PacerWaiter = {
    // Retries do, whoever has had a turn and could not use it, and a call that others are waiting for, such as a request for a credential.
    goesAhead: waiter.purpose !== 'first' || waitsUntil.has(waiter) || waiter.call.madeBy.length > 0,
    isPatient: takesBatches,
    latestAt,
    refuse,
    wait() {
      waitsUntil.set(waiter, latestAt)
      return waiter.wait(latestAt, {
        reason: 'rate-limit',
        takesBatches,
        leave: () => pacer.leave(entry),
        timeUp: refuse,
      })
    },
    go(epoch, arrival) {
      if (movesOn()) return
      waiter.pass({
        ...arrival,
        onResult(result, now) {
          arrival?.onResult(result, now)
          pacer.observeReleased(result, epoch, capMs, now)
        },
      })
    },
  }
  return entry
}
