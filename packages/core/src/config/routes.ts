import { invalidOption } from '../base/errors.js'
import { normalizeOrigin } from '../base/origin.js'
import { compilePathPrefix } from './path-prefix.js'
import { warnOfRoute } from './route-warnings.js'
import { type Settings, withNarrowerOptions } from './settings.js'
import type { RequestInfo, Route, RouteMatch } from './types.js'

/** A route made ready for the hot path. */
export interface CompiledRoute {
  readonly matches: (request: RequestInfo) => boolean
  readonly settings: Settings
}

export function compileRoute(route: Route, base: Settings): CompiledRoute {
  const { match } = route
  return {
    matches: typeof match === 'function' ? (request) => settled(match({ request })) : compileMatch(match),
    settings: { ...withNarrowerOptions(base, route), route },
  }
}

/** A promise is truthy, and would match every call. */
function settled(matches: unknown): boolean {
  if (matches instanceof Promise)
    throw invalidOption("Invalid result of a route's match: got a promise, expected true or false")
  return Boolean(matches)
}

function compileMatch(match: RouteMatch): CompiledRoute['matches'] {
  const origin = match.origin && normalizeOrigin(match.origin)
  const methods = match.method && [match.method].flat().map((method) => method.toUpperCase())
  if (methods?.length === 0) warnOfRoute('A route whose list of methods is empty matches no call.')
  const matchesPath = match.pathPrefix && compilePathPrefix(match.pathPrefix)
  return (request) =>
    (!origin || request.origin === origin) &&
    (!methods || methods.includes(request.method)) &&
    (!matchesPath || matchesPath(request.path))
}
