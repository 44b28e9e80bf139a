// Sending a request to another origin than the caller named. Nothing else of it may change.

import type { Outgoing } from '../contracts/client.js'

const AUTHORITY = /^(?:https?:)?\/\/([^/?#]*@)?[^/?#]*/i

/** `url` is absolute, or a path. The rest of it keeps its spelling, which parsing it would not ensure. */
export function urlAt(origin: string, url: string): string {
  const [authority = '', credentials = ''] = AUTHORITY.exec(url) ?? []
  return origin.replace('//', () => `//${credentials}`) + url.slice(authority.length)
}

/** The attempt's changes to the headers, and the removal of a `Host` that the caller set for its own origin. */
export function headersElsewhere({ headers }: Outgoing): NonNullable<Outgoing['headers']> {
  return { host: undefined, ...headers }
}
