import { inspect } from 'node:util'

declare const WebAssembly: { Memory: new (pages: { initial: number }) => object }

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

/**
 * False under `--jitless`, or a `ulimit -v` that leaves no room. The undici of Node 20 and 22 then crashes the process
 * as it loads, though the application may use nothing but node:http.
 */
export function canRunWebAssembly(): boolean {
  try {
    return Boolean(new WebAssembly.Memory({ initial: 1 }))
  } catch {
    return false
  }
}
