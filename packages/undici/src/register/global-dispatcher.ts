// undici's global slots can be written but not watched, and every copy of undici writes them: on `setGlobalDispatcher`,
// and undici 8 merely on being imported. So they are covered again at each point where one may have changed.

import { subscribe } from 'node:diagnostics_channel'
import { existsSync } from 'node:fs'
import Module from 'node:module'
import { join } from 'node:path'
import { type CallStarter, isObject, markAsHavingPolicy, warn, WRAPPED } from '@forbear/core/internal'
import { wrapDispatcher } from '../dispatcher.js'
import { GLOBAL_SLOTS, globals } from '../pairing.js'
import { isCovered, watchCompose } from './own-policy.js'
import { canRunWebAssembly } from './runtime.js'

export function coverGlobalDispatcher(policy: CallStarter): void {
  let warned = false
  const cover = (): void => {
    for (const slot of GLOBAL_SLOTS) {
      const dispatcher = globals[slot]
      if (!dispatcher || isCovered(dispatcher)) continue
      watchCompose(dispatcher)
      if (writeSlot(slot, wrapDispatcher(dispatcher, policy, true)) || warned) continue
      warned = true
      warn('FORBEAR_BYPASSED', "undici's global dispatcher is read-only, so it is not covered. Use undiciDispatcher.")
    }
  }
  // Touching this loads Node's own undici, which fills the slots, with a proxy agent if Node was told to use one.
  const before = readSlots()
  if (canRunWebAssembly()) void globalThis.Response
  restoreSlots(before)
  cover()
  const filled = readSlots().filter((each, index) => each && !before[index])
  // The last slot tells: undici 8 puts only a bridge to its agent in the legacy one.
  const standIns = new Set(filled.at(-1)?.constructor.name === 'Agent' ? filled : [])
  const onRequest = (): void => {
    standIns.clear()
    cover()
  }
  afterUndiciWrites(cover, standIns)
  beforeFetch(onRequest)
  // An undici that is bundled, or was loaded before us, is never seen loading. Its first request gives it away.
  subscribe('undici:request:create', onRequest)
}

const readSlots = (): (object | undefined)[] => GLOBAL_SLOTS.map((slot) => globals[slot])
/** An assignment would throw, in someone's request or `require`, if the application has made the slot read-only. */
const writeSlot = (slot: symbol, dispatcher: object | undefined): boolean => Reflect.set(globals, slot, dispatcher)

/** undici 8, Node's own included, overwrites the legacy slot as it loads. What was there may be a proxy agent. */
function restoreSlots(before: (object | undefined)[]): void {
  for (const [index, slot] of GLOBAL_SLOTS.entries()) if (before[index]) writeSlot(slot, before[index])
}

/**
 * Without us the slots would still be empty, and the first undici to load would fill them with its own agent. It must
 * still do so: the interceptors of undici 7 cannot be composed with the agent of a Node whose undici is 6.
 */
function withoutStandIns<Result>(standIns: ReadonlySet<unknown>, load: () => Result): Result {
  const before = readSlots()
  for (const slot of GLOBAL_SLOTS) if (globals[slot] && standIns.has(globals[slot])) writeSlot(slot, undefined)
  try {
    return load()
  } finally {
    for (const [index, slot] of GLOBAL_SLOTS.entries())
      if (before[index]) writeSlot(slot, globals[slot] ?? before[index])
  }
}

/** Anyone may name a module `global`, and call `fetch` from it, so undici's is known by its neighbour. */
function isUndicisGlobal(name: string, parent: unknown): boolean {
  if (!name.endsWith('/global') || !isObject(parent) || typeof parent.path !== 'string') return false
  return existsSync(join(parent.path, name, '../core/symbols.js'))
}

/** `standIns` are the plain agents that are in the slots only because we loaded Node's undici, and are as yet unused. */
function afterUndiciWrites(cover: () => void, standIns: ReadonlySet<unknown>): void {
  const loader = Module as unknown as { _load: (this: unknown, name: string, ...rest: unknown[]) => unknown }
  const load = loader._load
  loader._load = function (name, ...rest) {
    const loadIt = (): unknown => load.call(this, name, ...rest)
    const before = isUndicisGlobal(name, rest[0]) ? readSlots() : undefined
    const loaded = before ? withoutStandIns(standIns, loadIt) : loadIt()
    if (name === './lib/dispatcher/dispatcher' && typeof loaded === 'function') watchCompose(loaded.prototype)
    if (!before || !isObject(loaded)) return loaded
    const set = loaded.setGlobalDispatcher
    if (typeof set !== 'function' || WRAPPED in set) return loaded

    restoreSlots(before.map((each) => (standIns.has(each) ? undefined : each)))
    const setAndCover = (dispatcher: object): void => {
      const previous = readSlots()
      set(dispatcher)
      // undici 8 fills the legacy slot with a bridge, which hides what the dispatcher is.
      const written = readSlots().filter((each, index) => each !== previous[index])
      if (isCovered(dispatcher)) written.filter(isObject).forEach(markAsHavingPolicy)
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
