import type { Overrides, Policy } from '@forbear/core'
import { callStarterOf } from '@forbear/core/internal'
import { wrapFetchWith } from './wrap.js'

declare global {
  interface RequestInit {
    /** Overrides for this call, or `false` to bypass forbear. Only a `fetch` from `wrapFetch` reads it. */
    forbear?: Overrides | false | undefined
  }
}

/** Returns a function like `fetch`, whose calls run under a policy, or under the default one. */
export function wrapFetch<Fetch extends (input: never, init?: never) => Promise<unknown>>(
  fetch: Fetch,
  policy?: Policy,
): Fetch {
  return wrapFetchWith(fetch, callStarterOf(policy))
}
