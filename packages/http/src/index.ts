import type { Policy } from '@forbear/core'
import { callStarterOf, invalidOption } from '@forbear/core/internal'
import { interceptHttpWith } from './trap.js'

/**
 * Puts every request of `node:http` and `node:https` under a policy, or under the default one. Returns a function that
 * undoes it. If it is called more than once, the latest call that has not been undone applies.
 */
export function interceptHttp(policy?: Policy): () => void {
  if (process.versions.bun ?? process.versions.deno) {
    throw invalidOption(
      'interceptHttp needs the node:http of Node itself; on Bun and Deno, use wrapFetch from forbear/fetch',
    )
  }
  return interceptHttpWith(callStarterOf(policy))
}
