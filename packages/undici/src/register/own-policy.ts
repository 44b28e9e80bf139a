// A global dispatcher that already has a policy is left alone. `compose()` hides its interceptors, so it is watched.
// Where that fails, a layer further in still takes over, but only once a first call has passed through ours.

import { hasPolicy, isObject, markAsHavingPolicy, WRAPPED } from '@forbear/core/internal'

type Compose = (this: object, ...interceptors: unknown[]) => unknown

/** Whether a dispatcher or an interceptor is known to put its requests under a policy. */
export function isCovered(value: unknown): boolean {
  if (!isObject(value) && typeof value !== 'function') return false
  return hasPolicy(value) || Reflect.get(value, WRAPPED) !== undefined
}

/** Watches the `compose` that `dispatcher` shares with every other dispatcher from its copy of undici. */
export function watchCompose(dispatcher: unknown): void {
  let owner = dispatcher
  while (isObject(owner) && !Object.hasOwn(owner, 'compose')) owner = Object.getPrototypeOf(owner)
  if (!isObject(owner) || typeof owner.compose !== 'function' || WRAPPED in owner.compose) return
  const original = owner.compose as Compose
  const compose: Compose = function (...interceptors) {
    const composed = original.apply(this, interceptors)
    if (isObject(composed) && (isCovered(this) || interceptors.flat().some(isCovered))) markAsHavingPolicy(composed)
    return composed
  }
  Reflect.set(owner, 'compose', Object.assign(compose, { [WRAPPED]: original }))
}
