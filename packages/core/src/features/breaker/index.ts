// When too many attempts to an origin fail, refuses further ones for a while without sending them.

import { ForbearError } from '../../base/errors.js'
import type { Settings } from '../../config/settings.js'
import type { Circuits, Feature, FeatureHost, Hooks, PerOrigin } from '../../contracts/feature.js'
import type { Permit } from '../../contracts/gate.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { OriginView } from '../../contracts/views.js'
import { Breaker } from './breaker.js'

export class BreakerFeature implements Feature, Circuits {
  private readonly breakers: PerOrigin<Breaker>

  constructor(private readonly host: FeatureHost) {
    this.breakers = host.perOrigin(
      ({ name: origin }) => new Breaker(host.random, (state) => host.emit({ type: 'breaker:change', origin, state })),
    )
  }

  hooksFor({ breaker: settings, failover }: Settings): Hooks | undefined {
    if (!settings.on) return undefined
    const { breakers } = this
    return {
      gate: {
        guards: ['first', 'retry', 'resend', 'hedge'],
        enter: (waiter, now) => {
          const breaker = breakers.of(waiter.origin)
          // A hedge is never a probe, and does not count: its first attempt does.
          if (waiter.purpose === 'hedge') return breaker.closed ? waiter.pass() : waiter.refuse('circuit-open')
          const generation = breaker.admit(settings, now)
          if (generation === undefined) waiter.refuse('circuit-open')
          else waiter.pass(this.permit(breaker, generation, settings))
        },
        // With failover it is not yet known which origin's circuit will matter.
        wouldRefuse: ({ origin }, _, at) =>
          !failover.on && breakers.of(origin).openAt(at) ? 'circuit-open' : undefined,
        hasRoomForRetry: ({ origin }) => failover.on || breakers.of(origin).closed,
        refusalError: ({ request }) =>
          new ForbearError(`Not sent: the circuit for ${request.origin} is open; see breaker`, {
            code: 'FORBEAR_CIRCUIT_OPEN',
          }),
      },
    }
  }

  admits(origin: OriginView, { breaker }: Settings, now: number): boolean {
    return !breaker.on || this.breakers.of(origin).wouldAdmit(breaker, now)
  }

  describe(origin: OriginView, now: number): Partial<OriginSnapshot> {
    return { breaker: this.breakers.peek(origin)?.snapshot(now) }
  }

  private permit(breaker: Breaker, generation: number, settings: Settings['breaker']): Permit {
    const { clock } = this.host
    let succeededAt: number | undefined
    return {
      onUnused: () => breaker.report(generation, 'unknown', settings, clock.now()),
      onResult({ health }, now) {
        if (health === 'ok') succeededAt = now
        breaker.report(generation, health, settings, now)
      },
      onEnd(broke) {
        if (broke && succeededAt !== undefined) breaker.amend(succeededAt, settings, clock.now())
      },
    }
  }
}
