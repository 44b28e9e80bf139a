// undici's global slots can be written but not watched, and every copy of undici writes them: on `setGlobalDispatcher`,
// and undici 8 merely on being imported. So they are covered again at each point where one may have changed.

import { subscribe } from 'node:diagnostics_channel'
import Module from 'node:module'
import { isObject, type Scope, WRAPPED } from '@forbear/core/internal'
import { wrapDispatcher } from '../dispatcher.js'
import { GLOBAL_SLOTS, globals } from '../pairing.js'

export function coverGlobalDispatcher(scope: Scope): void {
  const cover = (): void => {
    for (const slot of GLOBAL_SLOTS) {
      const dispatcher = globals[slot]
      if (dispatcher && !dispatcher[WRAPPED]) globals[slot] = wrapDispatcher(dispatcher, scope, true)
    }
  }
  // Touching this loads Node's own undici, which fills the slots, with a proxy agent if Node was told to use one.
  void globalThis.Response
  cover()
  afterUndiciWrites(cover)
  beforeFetch(cover)
  // An undici inside a bundle is never loaded as a module. Its first request gets by, but gives it away.
  subscribe('undici:request:create', cover)
}

function afterUndiciWrites(cover: () => void): void {
  const loader = Module as unknown as { _load: (this: unknown, name: string, ...rest: unknown[]) => unknown }
  const load = loader._load
  loader._load = function (name, ...rest) {
    const loaded = load.call(this, name, ...rest)
    if (!name.endsWith('/global') || !isObject(loaded)) return loaded
    const set = loaded.setGlobalDispatcher
    if (typeof set !== 'function' || WRAPPED in set) return loaded
    const setAndCover = (dispatcher: unknown): void => {
      set(dispatcher)
      cover()
    }
    loaded.setGlobalDispatcher = Object.assign(setAndCover, { [WRAPPED]: set })
    cover()
    return loaded
  }
}

function beforeFetch(cover: () => void): void {
  const original = globalThis.fetch
  if (typeof original !== 'function') return
  const fetch: typeof original = (...args) => {
    cover()
    return original(...args)
  }
  globalThis.fetch = Object.assign(fetch, { [WRAPPED]: original })
}
