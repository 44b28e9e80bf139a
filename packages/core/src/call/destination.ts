// Which origin an attempt goes to. A feature may offer others than the call's own, but a write stays where it may have
// been applied: another origin would not know its key.

import type { RequestInfo } from '../config/types.js'
import type { OriginView } from '../contracts/views.js'
import type { CallFacts, PooledOrigin } from './call-facts.js'

/** `undefined` if the origin that it must use, or all that it may, have no room. */
export function chooseOrigin(
  call: CallFacts,
  hasRoom: (origin: OriginView) => boolean,
  now: number,
): PooledOrigin | undefined {
  const [origins] = call.plan.origins
  const fixed = origins ? call.pinnedTo : call.origin
  if (fixed) return hasRoom(fixed) ? fixed : undefined
  return origins?.choose(call, hasRoom, now) as PooledOrigin | undefined
}

/** The origin where a call has to stay, if it is offered others. */
export function tieOf(call: CallFacts): OriginView | undefined {
  const [origins] = call.plan.origins
  return origins && (call.pinnedTo ?? origins.homeOf(call))
}

/** Whether the next attempt can go to an origin that the call has not tried, of which the last failure says nothing. */
export function canMoveOn(call: CallFacts, now: number): boolean {
  return call.pinnedTo === undefined && (call.plan.origins[0]?.hasUntried(call, now) ?? false)
}

/** The request as it goes to `origin`, for hooks that sign it. */
export function requestTo({ name: origin }: OriginView, request: RequestInfo): RequestInfo {
  if (origin === request.origin) return request
  const { method, path, headers } = request
  return { method, origin, path, headers, url: origin + request.url.replace(/^\w+:\/\/[^/?#]*|^[^/]*$/, '') }
}
