// Bare axios reads a config once, as the call is made. A retry, or a first attempt that had to wait, reads it later,
// when the caller may have reused its parts. axios's own merge is no protection: it shares every instance of a class and
// every object in a list, and interceptors run after it.

import { isObject } from '@forbear/core/internal'
import { copyOf, isPlain } from './copy.js'
import { copyOfHeaders } from './headers.js'
import { pinToPage } from './target.js'
import type { AdapterKind, Config, Transport } from './transport.js'

const DATA = ['url', 'baseURL', 'proxy', 'maxRate', 'sensitiveHeaders', 'allowedSocketPaths'] as const

/** These may hold a dispatcher or a TLS context, whose identity matters. */
const OPTION_BAGS = ['fetchOptions', 'http2Options'] as const

/**
 * A shallow copy with the same prototype. A config of axios 1.23 has none, which guards it against a polluted one.
 * V8 keeps such an object as a hash table, on which a spread or `Object.assign` takes four times as long as this loop.
 */
export function cloneOf(config: Config): Config {
  const from = config as unknown as Record<PropertyKey, unknown>
  const clone = Object.create(Object.getPrototypeOf(config) as object | null) as typeof from
  for (const name of Object.keys(from)) clone[name] = from[name]
  for (const symbol of Object.getOwnPropertySymbols(from)) clone[symbol] = from[symbol]
  return clone as unknown as Config
}

/** The config as it is now. Its `data` is left to `requestBodyOf`. */
export function snapshotOf(config: Config, kind: AdapterKind, transport: Transport): Config {
  const snapshot = cloneOf(config)
  const fields = snapshot as unknown as Record<string, unknown>
  snapshot.headers = copyOfHeaders(config.headers)
  for (const name of DATA) if (isObject(fields[name])) fields[name] = copyOf(fields[name])
  for (const name of OPTION_BAGS) if (isPlain(fields[name])) fields[name] = { ...fields[name] }
  const { auth } = config
  if (auth) snapshot.auth = isPlain(auth) ? { ...auth } : { username: auth.username, password: auth.password }
  if (config.params) pinParams(snapshot, kind, transport)
  if (kind === 'xhr' || kind === 'fetch') pinToPage(snapshot)
  return snapshot
}

function pinParams(snapshot: Config, kind: AdapterKind, transport: Transport): void {
  const params: unknown = snapshot.params
  // A custom adapter may match on the params, or add to them. Flat ones cost less to copy than to serialize.
  if (kind === 'custom' || (!snapshot.paramsSerializer && isPlain(params) && !Object.values(params).some(isObject))) {
    snapshot.params = copyOf(params)
    return
  }
  try {
    const query = transport.queryOf(snapshot)
    snapshot.paramsSerializer = { serialize: () => query }
  } catch (error) {
    // Each adapter has its own way to report this.
    snapshot.paramsSerializer = {
      serialize() {
        throw error
      },
    }
  }
}
