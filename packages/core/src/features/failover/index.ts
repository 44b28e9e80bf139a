// Lets a call's attempts go to other origins that serve the same API. The state machine keeps a write where it may have
// been applied, and the attempt limit and the quota stay those of the call's own origin, so this cannot multiply load.

import { normalizeOrigin } from '../../base/origin.js'
import { warn } from '../../base/warn.js'
import type { Settings } from '../../config/settings.js'
import type { Circuits, Feature, FeatureHost, Hooks, PerOrigin } from '../../contracts/feature.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { CallView, OriginView } from '../../contracts/views.js'
import { Standing } from './standing.js'
import { balanced, type Candidate, ordered } from './strategies.js'

export class FailoverFeature implements Feature {
  private readonly standings: PerOrigin<Standing>
  private readonly tried = new WeakMap<CallView, Set<string>>()
  private hasWarned = false

  constructor(
    private readonly host: FeatureHost,
    private readonly circuits: Circuits,
  ) {
    this.standings = host.perOrigin(() => new Standing())
  }

  hooksFor(settings: Settings): Hooks | undefined {
    const { on, origins, strategy } = settings.failover
    if (!on || origins.length === 0) return undefined
    const others = origins.map(normalizeOrigin)
    const { standings, host } = this
    const isUsable = ({ origin, standing }: Candidate, now: number): boolean =>
      now >= standing.hintedUntil && this.circuits.admits(origin, settings, now)
    const isUntried = (call: CallView, { origin }: Candidate): boolean => !this.tried.get(call)?.has(origin.name)
    return {
      origins: {
        choose: (call, hasRoom, now) => {
          const all = this.candidates(call, others)
          const usable = narrowed(all, (each) => isUsable(each, now))
          const candidates = narrowed(usable, (each) => isUntried(call, each))
          return strategy === 'balanced'
            ? balanced(candidates, hasRoom, host.random, now)
            : ordered(candidates, hasRoom, now)
        },
        hasUntried: (call, now) =>
          this.candidates(call, others).some((each) => isUntried(call, each) && isUsable(each, now)),
      },
      // Without a concurrency limit nothing has asked for the choice yet.
      gate: {
        guards: ['first', 'retry', 'resend', 'hedge'],
        enter(waiter) {
          waiter.chooseOrigin(() => true)
          waiter.pass()
        },
      },
      onStart: ({ call, target }) => {
        standings.of(target).inFlight++
        this.tried.set(call, (this.tried.get(call) ?? new Set<string>()).add(target.name))
      },
      onResult: ({ target }, result, now) => standings.of(target).learn(result, now),
    }
  }

  describe(origin: OriginView, now: number): Partial<OriginSnapshot> {
    return { failureScore: this.standings.peek(origin)?.score(now) }
  }

  /** The call's own origin comes first. */
  private candidates({ origin: own, boundToOrigin }: CallView, others: readonly string[]): Candidate[] {
    if (boundToOrigin && !this.hasWarned) {
      this.hasWarned = true
      const what = `Calls to ${own.name} cannot fail over, because their client is bound to that origin`
      warn('FORBEAR_FAILOVER', `${what}. Use one that can reach any, such as an undici Agent in place of a Pool.`)
    }
    const isSafe = (name: string): boolean =>
      name !== own.name && !(own.name.startsWith('https:') && name.startsWith('http:'))
    const reachable = boundToOrigin ? [] : others.filter(isSafe).map((name) => this.host.origin(name, own.partition))
    return [own, ...reachable].map((origin) => ({ origin, standing: this.standings.of(origin) }))
  }
}

/** Those that pass, or all of them if none does. */
function narrowed(candidates: Candidate[], passes: (candidate: Candidate) => boolean): Candidate[] {
  const passing = candidates.filter(passes)
  return passing.length > 0 ? passing : candidates
}
