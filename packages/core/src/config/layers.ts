// Options lie in layers: a policy's own, then each update; or one `withOverrides` inside another.

import { invalidOption, isObject } from '../base/errors.js'
import { routeKeyOf } from './routes.js'
import type { PolicyOptions, Route } from './types.js'
import { copyOfOptions } from './validate.js'

const MAX_ADDED_ROUTES = 1_000

/** Options that have been validated. */
export type Layer = PolicyOptions

/** `layers` with a copy of `options` on top, and without what that leaves with no effect. */
export function addLayer(layers: readonly Layer[], options: Layer): Layer[] {
  const { routes: upperRoutes, ...upper } = copyOfOptions(options)
  const shadowing = new Set(upperRoutes?.filter(({ fallThrough }) => !fallThrough).map(shadowKeyOf))
  const kept = layers.flatMap(({ routes: lowerRoutes = [], ...lower }): Layer[] => {
    const routes = lowerRoutes.filter(
      (route) => !shadowing.has(shadowKeyOf(route)) && !upperRoutes?.some((each) => replaces(each, route)),
    )
    if (!hides(upper, lower)) return [{ ...lower, routes }]
    return routes.length > 0 ? [{ routes }] : []
  })
  return [...kept, { ...upper, routes: upperRoutes }]
}

/** The same for a policy's updates. Routes that match in ever new ways cannot replace each other, so they have a limit. */
export function addUpdate(updates: readonly Layer[], options: Layer): Layer[] {
  const layers = addLayer(updates, options)
  if (routesOf(layers).length <= Math.max(MAX_ADDED_ROUTES, routesOf(updates).length)) return layers
  throw invalidOption(
    `Invalid routes: updates can add ${MAX_ADDED_ROUTES} in all; to change a route, give the same match again`,
  )
}

/** The upper layers' come first. */
export function routesOf(layers: readonly Layer[]): Route[] {
  return layers.toReversed().flatMap(({ routes = [] }) => routes)
}

/** The same for two routes that match the same calls. */
function shadowKeyOf(route: Route): unknown {
  return typeof route.match === 'function' ? route.match : routeKeyOf({ match: route.match })
}

function replaces(upper: Route, lower: Route): boolean {
  return shadowKeyOf(upper) === shadowKeyOf(lower) && lower.fallThrough === true && hides(upper, lower)
}

/** Whether `upper` sets everything that `lower` does, so that `lower` can be dropped. That keeps endless layers few. */
export function hides(upper: unknown, lower: unknown): boolean {
  if (lower === undefined) return true
  // A switch keeps the number beneath it: `concurrency: true` does not hide `concurrency: 5`.
  if (!isGroup(lower)) return typeof upper === typeof lower && !isGroup(upper)
  return isGroup(upper) && Object.keys(lower).every((key) => hides(upper[key], lower[key]))
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return isObject(value) && !Array.isArray(value)
}
