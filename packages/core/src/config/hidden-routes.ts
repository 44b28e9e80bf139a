// An update's routes are tried first. A wide one that is given again thus undoes the exceptions that stood before it.

import { normalizeOrigin } from '../base/origin.js'
import { compilePathPrefix } from './path-prefix.js'
import { warnOfRoute } from './route-warnings.js'
import type { Route, RouteMatch } from './types.js'

/** The calls that a route's fields match. */
class Scope {
  private readonly origin: string | undefined
  private readonly methods: readonly string[] | undefined
  private readonly matchesPath: (path: string) => boolean

  constructor(readonly match: RouteMatch) {
    this.origin = match.origin && normalizeOrigin(match.origin)
    this.methods = match.method === undefined ? undefined : [match.method].flat().map((each) => each.toUpperCase())
    this.matchesPath = compilePathPrefix(match.pathPrefix ?? '/')
  }

  covers(other: Scope): boolean {
    const { origin, methods } = this
    if (origin && origin !== other.origin) return false
    if (methods && !other.methods?.every((method) => methods.includes(method))) return false
    return this.matchesPath(other.match.pathPrefix ?? '/')
  }
}

export function warnOfHiddenRoutes(earlier: readonly Route[], added: readonly Route[] = []): void {
  const hiding = scopesOf(added.filter(({ fallThrough }) => !fallThrough))
  if (hiding.length === 0) return
  const given = scopesOf(added)
  for (const scope of scopesOf(earlier)) {
    if (given.some((each) => each.covers(scope) && scope.covers(each))) continue
    if (!hiding.some((each) => each.covers(scope))) continue
    const match = JSON.stringify(scope.match)
    warnOfRoute(`An update has hidden the route ${match}. To keep it, give it again before the wider one.`)
  }
}

function scopesOf(routes: readonly Route[]): Scope[] {
  return routes.flatMap(({ match }) => (typeof match === 'function' ? [] : [new Scope(match)]))
}
