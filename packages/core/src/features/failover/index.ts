// Lets a call's attempts go to other origins that serve the same API. The state machine keeps a write where it may have
// been applied, and the attempt limit and the quota stay those of the call's own origin, so this cannot multiply load.

import { normalizeOrigin } from '../../base/origin.js'
import { warn } from '../../base/warn.js'
import type { Settings } from '../../config/settings.js'
import type { Circuits, Feature, FeatureHost, Hooks, PerOrigin } from '../../contracts/feature.js'
import type { OriginSnapshot } from '../../contracts/snapshot.js'
import type { CallView, OriginView } from '../../contracts/views.js'
import { KeyHomes } from './key-homes.js'
import { Standing } from './standing.js'
import { balanced, type Candidate, ordered } from './strategies.js'

const OBSTACLES = {
  bound:
    'their client is bound to one origin, as an undici Pool or a Unix socket is. See docs/reference/client-limits.md.',
  downgrade: 'https never falls back to http.',
  agent: 'they have an agent of their own, which serves only http.',
}

export class FailoverFeature implements Feature {
  private readonly standings: PerOrigin<Standing>
  /** The origins that each call has been to, and until when each of them told that call to stay away. */
  private readonly tried = new WeakMap<CallView, Map<string, number>>()
  /** Choosing again costs a call its place in line, so it is done only once for the sake of a better origin. */
  private readonly movedOn = new WeakSet<CallView>()
  private readonly warned = new Set<keyof typeof OBSTACLES>()
  private keyHomes = new KeyHomes()

  constructor(
    private readonly host: FeatureHost,
    private readonly circuits: Circuits,
  ) {
    this.standings = host.perOrigin(() => new Standing())
  }

  hooksFor(settings: Settings): Hooks | undefined {
    const { on, origins, strategy, sharedKeys } = settings.failover
    if (!on || origins.length === 0) return undefined
    const others = [...new Set(origins.map(normalizeOrigin))]
    const { standings, host } = this
    const admits = ({ origin }: Candidate, now: number): boolean => this.circuits.admits(origin, settings, now)
    const isUsable = (each: Candidate, now: number): boolean => now >= each.standing.hintedUntil && admits(each, now)
    const isGood = (each: Candidate, now: number): boolean =>
      isUsable(each, now) && (strategy === 'balanced' || each.standing.isWell(now))
    const isUntried = (call: CallView, { origin }: Candidate): boolean => !this.tried.get(call)?.has(origin.name)
    return {
      origins: {
        choose: (call, hasRoom, now) => {
          // The call left without waiting out such a hint, so that origin is not even its last resort.
          const all = narrowed(
            this.candidates(call, others, sharedKeys),
            ({ origin }) => now >= (this.tried.get(call)?.get(origin.name) ?? -Infinity),
          )
          const usable = narrowed(all, (each) => isUsable(each, now))
          const untried = narrowed(usable, (each) => isUntried(call, each))
          // If none is usable, one that has asked for a pause may still answer, and an open circuit cannot.
          const candidates = narrowed(untried, (each) => admits(each, now))
          return strategy === 'balanced'
            ? balanced(candidates, hasRoom, host.random, now)
            : ordered(candidates, hasRoom, now)
        },
        hasUntried: (call, now) =>
          this.candidates(call, others, sharedKeys).some((each) => isUntried(call, each) && isUsable(each, now)),
        homeOf: (call) => {
          if (sharedKeys || this.keyHomes.of(call) === undefined) return undefined
          const [first, second] = this.candidates(call, others, sharedKeys)
          return second ? undefined : first?.origin
        },
      },
      // Without a concurrency limit nothing has asked for the choice yet.
      gate: {
        guards: ['first', 'retry', 'resend', 'hedge'],
        enter(waiter) {
          waiter.chooseOrigin(() => true)
          waiter.pass()
        },
        hasLapsed: ({ call, origin, purpose, retry }, now) => {
          if (purpose !== 'first' && !retry?.movesOn) return false
          const all = this.candidates(call, others, sharedKeys)
          const chosen = all.find((each) => each.origin.name === origin.name)
          // Its key has found a home elsewhere.
          if (!chosen) return true
          if (this.movedOn.has(call) || isGood(chosen, now) || !all.some((each) => isGood(each, now))) return false
          this.movedOn.add(call)
          return true
        },
      },
      onStart: (attempt) => {
        const { call, target } = attempt
        standings.of(target).inFlight++
        if (!sharedKeys) this.keyHomes.started(attempt)
        this.tried.set(call, (this.tried.get(call) ?? new Map<string, number>()).set(target.name, -Infinity))
      },
      onResult: (attempt, result, now) => {
        const { call, target } = attempt
        standings.of(target).learn(result, strategy === 'balanced', now)
        if (!sharedKeys) this.keyHomes.ended(attempt, result)
        if (result.hintMs) this.tried.get(call)?.set(target.name, now + result.hintMs)
        // All that can follow a plain rejection is a resend, which has no reason to go elsewhere.
        if (result.applied === 'rejected') this.tried.get(call)?.delete(target.name)
      },
    }
  }

  describe(origin: OriginView, now: number): Partial<OriginSnapshot> {
    return { failureScore: this.standings.peek(origin)?.score(now) }
  }

  reset(): void {
    this.keyHomes = new KeyHomes()
  }

  /** The call's own origin comes first. */
  private candidates(call: CallView, others: readonly string[], sharedKeys: boolean): Candidate[] {
    const { origin: own } = call
    const names = [own.name, ...others.filter((name) => name !== own.name && this.mayReach(call, name))]
    const home = sharedKeys ? undefined : this.keyHomes.of(call)
    return (home !== undefined && names.includes(home) ? [home] : names)
      .map((name) => (name === own.name ? own : this.host.origin(name, own.partition)))
      .map((origin) => ({ origin, standing: this.standings.of(origin) }))
  }

  private mayReach(call: CallView, other: string): boolean {
    const own = call.origin.name
    const kind = obstacleBetween(call, other)
    if (!kind) return true
    if (!this.warned.has(kind))
      warn('FORBEAR_FAILOVER', `Calls to ${own} cannot fail over to ${other}: ${OBSTACLES[kind]}`)
    this.warned.add(kind)
    return false
  }
}

function obstacleBetween(call: CallView, other: string): keyof typeof OBSTACLES | undefined {
  const own = call.origin.name
  if (call.boundToOrigin) return 'bound'
  if (own.startsWith('https:') && other.startsWith('http:')) return 'downgrade'
  return own.startsWith('http:') && other.startsWith('https:') && call.boundToProtocol ? 'agent' : undefined
}

/** Those that pass, or all of them if none does. */
function narrowed(candidates: Candidate[], passes: (candidate: Candidate) => boolean): Candidate[] {
  const passing = candidates.filter(passes)
  return passing.length > 0 ? passing : candidates
}
