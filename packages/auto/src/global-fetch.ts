import { type CallStarter, hasPolicy, markAsHavingPolicy, warn } from '@forbear/core/internal'
import { wrapFetchWith } from '@forbear/fetch/internal'

/** Replaces the global `fetch`, unless the application has given it a policy already. `where` names the runtime. */
export function coverGlobalFetch(starter: CallStarter, where: string): void {
  const bare = globalThis.fetch
  if (typeof bare !== 'function')
    return warn('FORBEAR_BYPASSED', `forbear/auto covers nothing ${where}, since there is no global fetch.`)
  if (hasPolicy(bare)) return
  const covered = wrapFetchWith(bare, starter)
  // As on plain Node, a call with a dispatcher of its own is left to that dispatcher, which may have a policy.
  const fetch: typeof bare = (...args) => (args[1]?.dispatcher ? bare : covered)(...args)
  globalThis.fetch = markAsHavingPolicy(Object.assign(fetch, covered))
}
