import { invalidOption } from '../base/errors.js'
import { normalizeOrigin } from '../base/origin.js'
import { compilePathPrefix } from './path-prefix.js'
import { warnOfRoute } from './route-warnings.js'
import { type Settings, withNarrowerOptions } from './settings.js'
import type { RequestInfo, Route, RouteMatch } from './types.js'

type Matches = (request: RequestInfo) => boolean

/** A route's settings, over those beneath it. */
export function withRoute(base: Settings, route: Route): Settings {
  const settings = withNarrowerOptions(base, route)
  const self = { name: route.name, key: routeKeyOf(route) }
  return {
    ...settings,
    route: { ...self, name: route.name ?? base.route?.name },
    ...(setsOwnLimit(route, base) && { concurrency: { ...settings.concurrency, setBy: self } }),
    // Another function may stand for another account, as when each tenant has an extension of its own.
    ...(route.auth && { auth: { ...settings.auth, setBy: { ...self, key: self.key + idOf(route.auth.credential) } } }),
  }
}

/** A route that says only how long to wait for the limit beneath it does not get as many slots again. */
function setsOwnLimit({ concurrency }: Route, base: Settings): boolean {
  if (typeof concurrency !== 'object') return Boolean(concurrency)
  return !base.concurrency.on || (concurrency.max ?? concurrency.adaptive) !== undefined
}

const functionIds = new WeakMap<object, number>()
let lastFunctionId = 0

/** Says which route's state is whose. It stays the same when a config file is read again. */
export function routeKeyOf({ name, match }: Pick<Route, 'name' | 'match'>): string {
  if (typeof match !== 'function') return JSON.stringify([name, match.origin, match.method, match.pathPrefix])
  return JSON.stringify([name, idOf(match)])
}

function idOf(fn: object): number {
  if (!functionIds.has(fn)) functionIds.set(fn, ++lastFunctionId)
  return functionIds.get(fn) as number
}

export function compileMatch({ match }: Route): Matches {
  return typeof match === 'function' ? (request) => settled(match({ request })) : compileFields(match)
}

/** A promise is truthy, and would match every call. */
function settled(matches: unknown): boolean {
  if (matches instanceof Promise)
    throw invalidOption("Invalid result of a route's match: got a promise, expected true or false")
  return Boolean(matches)
}

function compileFields(match: RouteMatch): Matches {
  const origin = match.origin && normalizeOrigin(match.origin)
  const methods = match.method && [match.method].flat().map((method) => method.toUpperCase())
  if (methods?.length === 0) warnOfRoute('A route whose list of methods is empty matches no call.')
  const matchesPath = match.pathPrefix && compilePathPrefix(match.pathPrefix)
  return (request) =>
    (!origin || request.origin === origin) &&
    (!methods || methods.includes(request.method)) &&
    (!matchesPath || matchesPath(request.path))
}
