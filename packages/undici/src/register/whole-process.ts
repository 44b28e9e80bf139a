// What `forbear/register` and `forbear/auto` share. A process may load both, in either order, and each step is taken once.

import { type CallStarter, processWide, sharedByAllReleases } from '@forbear/core/internal'
import { configureFromEnvironment } from './environment.js'
import { coverGlobalDispatcher } from './global-dispatcher.js'

/** `register` was asked for the usual defaults, so it outranks `auto`. */
type Entry = 'register' | 'auto'

const starters = processWide<Partial<Record<Entry, CallStarter>>>('global-dispatcher-starters', () => ({}))

/** Whether this release came before any other's `register`. One that comes later does nothing, and reads no config. */
export function claimProcess(): boolean {
  return processWide('claimed-process', () => {
    let isFirst = false
    sharedByAllReleases('registered', () => (isFirst = true))
    return isFirst
  })
}

export function configureOnce(): void {
  processWide('configured', () => (configureFromEnvironment(), true))
}

/** Has `starter` begin the calls of undici's global dispatcher, and so those of Node's `fetch`. */
export function coverUndici(entry: Entry, starter: CallStarter): void {
  const isFirst = !starters.register && !starters.auto
  starters[entry] = starter
  if (!isFirst) return
  const current = (): CallStarter => starters.register ?? starter
  coverGlobalDispatcher({
    begin: (client, overrides) => current().begin(client, overrides),
    observes: (describe, overrides) => current().observes(describe, overrides),
  })
}
