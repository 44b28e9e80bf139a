import type { RequestView } from '../call/request-view.js'
import { invalidOption } from '../errors.js'
import { normalizeOrigin } from '../rules/origin.js'
import { type Settings, withNarrowerOptions } from './settings.js'
import type { Route, RouteMatch } from './types.js'

/** A route made ready for the hot path. */
export interface CompiledRoute {
  readonly matches: (request: RequestView) => boolean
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
  const prefix = match.pathPrefix?.replace(/\/$/, '')
  return (request) =>
    (!origin || request.origin === origin) &&
    (!methods || methods.includes(request.method)) &&
    (prefix === undefined || startsWithSegments(request.path, prefix))
}

function startsWithSegments(path: string, prefix: string): boolean {
  return path.startsWith(prefix) && (path.length === prefix.length ? path !== '' : path[prefix.length] === '/')
}
