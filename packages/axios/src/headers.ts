// A config's headers are usually an `AxiosHeaders`, but an adapter that wraps ours may pass a plain object. Both keep
// each header as a property, in the spelling that it was given.

import type { Config } from './transport.js'

type Headers = Config['headers']

export function copyOfHeaders(headers: Headers): Headers {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(headers) as object | null) as Headers, headers)
  for (const name in copy) {
    const value: unknown = copy[name]
    if (Array.isArray(value) && Object.hasOwn(copy, name)) copy[name] = [...(value as string[])]
  }
  return copy
}

/** `undefined` removes the header. */
export function setHeader(headers: Headers, name: string, value: string | undefined): void {
  const spelling = Object.keys(headers).find((each) => each.toLowerCase() === name.toLowerCase()) ?? name
  if (value === undefined) Reflect.deleteProperty(headers, spelling)
  else headers[spelling] = value
}
