import { inspect } from 'node:util'

/**
 * Where this is running, in words, if that is a place whose `fetch` does not use the global dispatcher that we can see.
 * `undefined` on plain Node.
 */
export function foreignRuntime(): string | undefined {
  if ('Bun' in globalThis) return 'on Bun'
  if ('Deno' in globalThis) return 'on Deno'
  // A sandbox has globals of its own, but borrows Node's modules and its `fetch`.
  return inspect instanceof Function ? undefined : "inside a sandbox such as jest's"
}
