// undici reads a request's options when it is dispatched, so callers reuse and change them. An attempt may come later.

import { type DispatchOptions, isObject } from '@forbear/core/internal'

/** What undici reads from a request by name, and so finds on a prototype too. */
const OPTION_NAMES = [
  'origin',
  'path',
  'method',
  'body',
  'headers',
  'query',
  'idempotent',
  'blocking',
  'headersTimeout',
  'bodyTimeout',
  'reset',
  'expectContinue',
  'servername',
  'throwOnError',
  'maxRedirections',
  'typeOfService',
  'allowH2',
  'forbear',
]

/** The options as they are now. The body is not copied here. What undici would reject stays just as invalid. */
export function copyOfOptions(given: DispatchOptions): DispatchOptions {
  const options = { ...given }
  // undici ignores this key, but a further copy would take its value for a prototype.
  if (Object.hasOwn(options, '__proto__')) Reflect.deleteProperty(options, '__proto__')
  if (Object.getPrototypeOf(given) !== Object.prototype)
    for (const name of OPTION_NAMES) if (name in given) Reflect.set(options, name, Reflect.get(given, name))
  return withOwnParts(options)
}

/** A further copy of such a copy, to which an attempt can add its own. */
export function copyForAttempt(options: DispatchOptions): DispatchOptions {
  // On Node 20, a key added to `{ ...options }` gives it a shape of its own, which slows all of undici that reads it.
  return withOwnParts(Object.assign({}, options))
}

function withOwnParts(options: DispatchOptions): DispatchOptions {
  const { origin, headers, query } = options
  if (origin instanceof URL) options.origin = new URL(origin)
  if (isObject(headers)) options.headers = copyOfHeaders(headers)
  if (isObject(query)) options.query = copyOfRecord(query)
  return options
}

function copyOfHeaders(headers: object): unknown {
  if (Array.isArray(headers)) return headers.map(copyOfValue)
  if (!(Symbol.iterator in headers)) return copyOfRecord(headers)
  // An iterator can be read only once. A record is the one shape that every agent and interceptor reads correctly.
  const pairs = [...(headers as Iterable<unknown>)]
  if (!pairs.every(isPair)) return new Set(pairs)
  const values = new Map<string, unknown>()
  for (const [name, value] of pairs) {
    if (value !== undefined) values.set(name, values.has(name) ? [values.get(name), value].flat() : copyOfValue(value))
  }
  return Object.fromEntries(values)
}

function isPair(entry: unknown): entry is [string, unknown] {
  return Array.isArray(entry) && entry.length === 2
}

function copyOfRecord<Source extends object>(source: Source): Source {
  const copy = { ...source }
  for (const name in copy) if (Array.isArray(copy[name])) copy[name] = copyOfValue(copy[name])
  return copy
}

function copyOfValue<Value>(value: Value): Value {
  return Array.isArray(value) ? (value.slice() as Value) : value
}
