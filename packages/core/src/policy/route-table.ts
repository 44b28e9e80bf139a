import type { Plan } from '../call/plan.js'
import { LIMIT_OPTIONS, type SharedLimit } from '../config/limit-updates.js'
import { compileMatch, routeKeyOf, withRoute } from '../config/routes.js'
import type { Settings } from '../config/settings.js'
import type { RequestInfo, Route } from '../config/types.js'

/** Bounds the plans for combinations of routes that fall through. Past it, each call compiles its own. */
const MAX_STACKS = 1_000

/** One policy's or extension's settings and routes, compiled. An update makes a new table, so a call keeps its own. */
export class RouteTable {
  readonly plan: Plan
  private readonly entries: readonly { route: Route; matches(request: RequestInfo): boolean; plan: Plan }[]
  private readonly stacks = new Map<string, Plan>()

  constructor(
    readonly settings: Settings,
    /** Its parent's settings, or the defaults. */
    private readonly inherited: Settings,
    readonly routes: readonly Route[],
    private readonly compile: (settings: Settings) => Plan,
  ) {
    this.plan = compile(settings)
    this.entries = routes.map((route) => ({
      route,
      matches: compileMatch(route),
      plan: compile(withRoute(settings, route)),
    }))
  }

  planFor(request: RequestInfo): Plan {
    for (let index = 0; index < this.entries.length; index++) {
      const entry = this.entries[index] as RouteTable['entries'][number]
      if (entry.matches(request)) return entry.route.fallThrough ? this.stackFrom(index, request) : entry.plan
    }
    return this.plan
  }

  /** The limits that are set here rather than inherited, by option and route. */
  ownLimits(): Map<string, SharedLimit> {
    const limits = new Map<string, SharedLimit>()
    for (const option of LIMIT_OPTIONS) {
      if (this.settings[option] !== this.inherited[option]) limits.set(option, this.settings[option])
      // Of two with the same match, the first gets the calls. One that falls through has no settings by itself.
      for (const { route, plan } of this.entries.toReversed()) {
        if (route[option] && !route.fallThrough) limits.set(option + routeKeyOf(route), plan.settings[option])
      }
    }
    return limits
  }

  /** The route at `first` lies on top of the later ones that match, as far as they fall through. */
  private stackFrom(first: number, request: RequestInfo): Plan {
    const matched = [first]
    for (let index = first + 1; index < this.entries.length; index++) {
      if (!this.entries[index]?.matches(request)) continue
      matched.push(index)
      if (!this.routes[index]?.fallThrough) break
    }
    const key = matched.join()
    const plan =
      this.stacks.get(key) ??
      this.compile(
        matched.reduceRight((settings, index) => withRoute(settings, this.routes[index] as Route), this.settings),
      )
    if (this.stacks.size < MAX_STACKS) this.stacks.set(key, plan)
    return plan
  }
}
