// A process can hold several copies of forbear: an ES module and a CommonJS one, or two releases, when a dependency
// brings its own. They meet in the slots here.

/** Raise it in every release that changes an object which copies hand to each other, such as the inside of a policy. */
const INTERNALS_VERSION = 2

/** Finds internal objects, so only copies with the same internals agree on it. */
export function internalKey(name: string): symbol {
  return Symbol.for(`forbear.v${INTERNALS_VERSION}.${name}`)
}

/** One value for all the copies that have the same internals. */
export function processWide<Value>(name: string, create: () => Value): Value {
  return slot(internalKey(name), create)
}

/** One value for all copies of every release. Its shape is fixed for good: it may only gain optional fields. */
export function sharedByAllReleases<Value>(name: string, create: () => Value): Value {
  return slot(Symbol.for(`forbear.v1.${name}`), create)
}

function slot<Value>(key: symbol, create: () => Value): Value {
  const slots = globalThis as Record<symbol, Value | undefined>
  if (slots[key] === undefined) {
    const value = create()
    // After each test file jest takes apart the values of its globals, though our timer may yet fire. It skips a getter.
    Object.defineProperty(slots, key, { get: () => value, configurable: true })
  }
  return slots[key] as Value
}
