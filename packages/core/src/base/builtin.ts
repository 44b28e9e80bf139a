interface Builtins {
  'node:async_hooks': typeof import('node:async_hooks')
  'node:diagnostics_channel': typeof import('node:diagnostics_channel')
  'node:events': typeof import('node:events')
  'node:fs': typeof import('node:fs')
  'node:http': typeof import('node:http')
  'node:http2': typeof import('node:http2')
  'node:module': typeof import('node:module')
  'node:path': typeof import('node:path')
  'node:stream': typeof import('node:stream')
  'node:util': typeof import('node:util')
  'node:zlib': typeof import('node:zlib')
}

/** A Node module, or `undefined` in a browser. A static import would keep the core out of browser bundles. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined {
  return globalThis.process?.getBuiltinModule?.(name) as Builtins[Name] | undefined
}
