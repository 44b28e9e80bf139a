// A request's head, as the text that goes on the wire. Our headers are added only there: superagent copies a request's
// own headers to the target of a redirect, which must not get ours.

import type { Outgoing } from '@forbear/core/internal'
import type { NativeRequest } from './native.js'
import { http } from './node-http.js'

export const END_OF_HEAD = '\r\n\r\n'

/** The start of the whole URL that a request to a forward proxy has for its path. */
export const PROXIED_ORIGIN: RegExp = /^https?:\/\/[^/?]+/i

/** The caller's headers. Those that were given as a list are kept nowhere but in the text. */
export function headersOf(request: NativeRequest): unknown {
  const headers = request.getHeaders()
  if (!request._header || Object.keys(headers).length > 0) return headers
  const lines = request._header.slice(0, -END_OF_HEAD.length).split('\r\n').slice(1)
  return lines.flatMap((line) => [nameOf(line), line.slice(line.indexOf(':') + 2)])
}

/** Throws Node's own error for a header that it would not send. */
export function checkHeaders(changes: Outgoing['headers']): void {
  for (const [name, value] of Object.entries(changes ?? {})) {
    http.validateHeaderName(name)
    if (value !== undefined) http.validateHeaderValue(name, value)
  }
}

/** `text` begins with a head. `origin` is set if the request goes somewhere other than where the caller sent it. */
export function rewriteHead(text: string, headers: Outgoing['headers'], origin: string | undefined): string {
  const end = text.indexOf(END_OF_HEAD)
  const [requestLine = '', ...lines] = text.slice(0, end).split('\r\n')
  const changes = origin ? { host: new URL(origin).host, ...headers } : (headers ?? {})
  const [method, target = '', version] = requestLine.split(' ')
  const first = origin ? `${method} ${target.replace(PROXIED_ORIGIN, origin)} ${version}` : requestLine
  const kept = lines.filter((line) => !Object.hasOwn(changes, nameOf(line)))
  const added = Object.entries(changes).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`))
  return [first, ...kept, ...added].join('\r\n') + text.slice(end)
}

function nameOf(line: string): string {
  return line.slice(0, line.indexOf(':')).toLowerCase()
}
