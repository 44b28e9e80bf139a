// Bare axios reads a config once, as the call is made. A retry, or a first attempt that had to wait, reads it later,
// when the caller may have reused its parts. axios's own merge is no protection: it shares every instance of a class and
// every object in a list, and interceptors run after it.

import { isObject } from '@forbear/core/internal'
import { copyOf, isPlain } from './copy.js'
import { copyOfHeaders } from './headers.js'
import { pinnedToPage } from './target.js'
import type { AdapterKind, Config, Transport } from './transport.js'

type Options = Record<PropertyKey, unknown>

/**
 * A config as it was at one moment. Its `data` is left to `requestBodyOf`.
 * It is kept as two lists, since building a config costs more than all else in a call, and most calls need no second.
 */
export class Snapshot {
  readonly headers: Config['headers']
  private readonly names: PropertyKey[]
  private readonly values: unknown[]
  private shared: Config | undefined

  /** @param changes What an attempt must be given in place of the config's own. */
  constructor(
    private readonly source: Config,
    kind: AdapterKind,
    readonly changes?: Partial<Config>,
  ) {
    this.headers = copyOfHeaders(source.headers)
    this.names = Object.keys(source)
    if (kind === 'custom') this.names.push(...Object.getOwnPropertySymbols(source))
    this.values = this.names.map((name) => copyOfOption(name, (source as unknown as Options)[name]))
  }

  /** Only to be read. */
  get config(): Config {
    return (this.shared ??= this.newConfig())
  }

  newConfig(): Config {
    const config = withOnlyHidden(this.source)
    for (const [index, name] of this.names.entries()) config[name] = this.values[index]
    config.headers = copyOfHeaders(this.headers)
    return Object.assign(config, this.changes) as unknown as Config
  }
}

export function snapshotOf(config: Config, kind: AdapterKind, transport: Transport): Snapshot {
  const query = config.params ? pinnedQuery(config, kind, transport) : undefined
  return new Snapshot(config, kind, kind === 'xhr' || kind === 'fetch' ? { ...query, ...pinnedToPage(config) } : query)
}

/** The caller's own options, with another adapter. A spread would lose the prototype and what is hidden. */
export function withAdapter(config: Config, adapter: Config['adapter']): Config {
  return Object.assign(withOnlyHidden(config), config, { adapter })
}

/**
 * The start of a copy: the prototype, which in axios 1.23 is none, and the options that are not enumerable. Those are
 * that version's `hasOwnProperty`, or an agent or password that is kept out of logs. Listing them is dear, so a
 * snapshot leaves it until a copy is needed.
 */
function withOnlyHidden(config: Config): Options {
  const copy = Object.create(Object.getPrototypeOf(config) as object | null) as Options
  for (const name of Reflect.ownKeys(config)) {
    if (Object.prototype.propertyIsEnumerable.call(config, name)) continue
    Object.defineProperty(copy, name, { value: Reflect.get(config, name), writable: true, configurable: true })
  }
  return copy
}

function copyOfOption(name: PropertyKey, value: unknown): unknown {
  if (!isObject(value)) return value
  switch (name) {
    case 'url':
    case 'baseURL':
    case 'params':
    case 'proxy':
    case 'maxRate':
    case 'sensitiveHeaders':
    case 'allowedSocketPaths':
      return copyOf(value)
    // These may hold a dispatcher or a TLS context, whose identity matters.
    case 'fetchOptions':
    case 'http2Options':
      return isPlain(value) ? { ...value } : value
    case 'auth': {
      const { username, password } = value
      return isPlain(value) ? { ...value } : { username, password }
    }
    default:
      return value
  }
}

/** A serializer that gives today's query, unless a copy of the params will do. */
function pinnedQuery(config: Config, kind: AdapterKind, transport: Transport): Partial<Config> | undefined {
  const params: unknown = config.params
  // A custom adapter may match on the params, or add to them. Flat ones cost less to copy than to serialize.
  if (kind === 'custom' || (!config.paramsSerializer && isPlain(params) && !Object.values(params).some(isObject)))
    return undefined
  try {
    const query = transport.queryOf(config)
    return { paramsSerializer: { serialize: () => query } }
  } catch (error) {
    // Each adapter has its own way to report this.
    const serialize = (): never => {
      throw error
    }
    return { paramsSerializer: { serialize } }
  }
}
