// undici's global slots can be written but not watched, and every copy of undici writes them: on `setGlobalDispatcher`,
// and undici 8 merely on being imported. So they are covered again at each point where one may have changed.

import { subscribe } from 'node:diagnostics_channel'
import Module from 'node:module'
import { isObject, type CallStarter, WRAPPED } from '@forbear/core/internal'
import { wrapDispatcher } from '../dispatcher.js'
import { GLOBAL_SLOTS, globals } from '../pairing.js'
import { hasPolicy, markAsHavingPolicy, watchCompose } from './own-policy.js'

export function coverGlobalDispatcher(policy: CallStarter): void {
  const cover = (): void => {
    for (const slot of GLOBAL_SLOTS) {
      const dispatcher = globals[slot]
      if (!dispatcher || hasPolicy(dispatcher)) continue
      watchCompose(dispatcher)
      globals[slot] = wrapDispatcher(dispatcher, policy, true)
    }
  }
  // Touching this loads Node's own undici, which fills the slots, with a proxy agent if Node was told to use one.
  const before = readSlots()
  void globalThis.Response
  restoreSlots(before)
  cover()
  afterUndiciWrites(cover)
  beforeFetch(cover)
  // An undici that is bundled, or was loaded before us, is never seen loading. Its first request gives it away.
  subscribe('undici:request:create', cover)
}

const readSlots = (): (object | undefined)[] => GLOBAL_SLOTS.map((slot) => globals[slot])

/** undici 8, Node's own included, overwrites the legacy slot as it loads. What was there may be a proxy agent. */
function restoreSlots(before: (object | undefined)[]): void {
  for (const [index, slot] of GLOBAL_SLOTS.entries()) if (before[index]) globals[slot] = before[index]
}

function afterUndiciWrites(cover: () => void): void {
  const loader = Module as unknown as { _load: (this: unknown, name: string, ...rest: unknown[]) => unknown }
  const load = loader._load
  loader._load = function (name, ...rest) {
    const before = name.endsWith('/global') ? readSlots() : undefined
    const loaded = load.call(this, name, ...rest)
    if (name === './lib/dispatcher/dispatcher' && typeof loaded === 'function') watchCompose(loaded.prototype)
    if (!before || !isObject(loaded)) return loaded
    const set = loaded.setGlobalDispatcher
    if (typeof set !== 'function' || WRAPPED in set) return loaded

    restoreSlots(before)
    const setAndCover = (dispatcher: object): void => {
      const previous = readSlots()
      set(dispatcher)
      // undici 8 fills the legacy slot with a bridge, which hides what the dispatcher is.
      const written = readSlots().filter((each, index) => each !== previous[index])
      if (hasPolicy(dispatcher)) written.forEach(markAsHavingPolicy)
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
  const fetch: typeof original = (input, ...rest) => {
    cover()
    return original(input, ...rest)
  }
  globalThis.fetch = Object.assign(fetch, { [WRAPPED]: original })
}
