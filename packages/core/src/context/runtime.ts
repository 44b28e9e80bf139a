interface Builtins {
  'node:async_hooks': typeof import('node:async_hooks')
  'node:diagnostics_channel': typeof import('node:diagnostics_channel')
  'node:http': typeof import('node:http')
  'node:stream': typeof import('node:stream')
  'node:util': typeof import('node:util')
  'node:zlib': typeof import('node:zlib')
}

/** A Node module, or `undefined` in a browser. A static import would keep the core out of browser bundles. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined {
  return globalThis.process?.getBuiltinModule?.(name) as Builtins[Name] | undefined
}

/** One value for the whole process, even when several copies of forbear are loaded. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const slots = globalThis as Record<symbol, Value | undefined>
  const key = Symbol.for(`forbear.v1.${name}`)
  if (slots[key] === undefined) Object.defineProperty(slots, key, { value: create(), configurable: true })
  return slots[key] as Value
}

/** On undici's dispatch options: a layer of ours further out is handling this request. */
export const HANDLED: unique symbol = Symbol.for('forbear.v1.handled')

/** On a wrapper of ours, such as the `fetch` of `forbear/register`: what it wraps. */
export const WRAPPED: unique symbol = Symbol.for('forbear.v1.wrapped')
