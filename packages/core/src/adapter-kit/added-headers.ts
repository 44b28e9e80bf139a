// `Outgoing.headers` on their way into a request, and out of it again when it is redirected to another origin.

import { isObject } from '../base/errors.js'
import { headerEntries } from '../base/headers.js'
import type { Outgoing } from '../contracts/client.js'

/** A copy of a record or a flat list of headers, in the same shape. A change to `undefined` removes a header. */
export function withHeaders(headers: unknown, changes: Outgoing['headers']): unknown {
  if (!changes || !canBeChanged(headers)) return headers
  const kept = headerEntries(headers).filter(([name]) => !Object.hasOwn(changes, String(name).toLowerCase()))
  const entries = [...kept, ...Object.entries(changes).filter(([, value]) => value !== undefined)]
  return Array.isArray(headers) ? entries.flat() : Object.fromEntries(entries as [string, unknown][])
}

/** Adding to malformed headers would mend them, and send a request that the client refuses to. */
function canBeChanged(headers: unknown): boolean {
  if (Array.isArray(headers)) return headers.length % 2 === 0
  return isObject(headers) ? !(Symbol.iterator in headers) : headers == null
}

/** Takes ours out of a record. What they replaced, perhaps a credential, stays out too. */
export function dropAddedHeaders(headers: Record<string, unknown>, added: Outgoing['headers']): void {
  for (const name of Object.keys(headers)) if (staysAtOrigin(name.toLowerCase(), added)) delete headers[name]
}

/** A range is no secret, and a download is often redirected to the origin that has the file. `name` is in lower case. */
export function staysAtOrigin(name: string, added: Outgoing['headers']): boolean {
  return added?.[name] !== undefined && name !== 'range' && name !== 'if-range'
}
