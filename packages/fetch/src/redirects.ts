// `fetch` sends a request's headers on to wherever it is redirected, and ours must not reach another origin. So an
// attempt that carries any follows its redirects here, by the rules of the Fetch Standard.

import { type AttemptReporter, isFormData, type Outgoing, sizeOf, staysAtOrigin, tagOf } from '@forbear/core/internal'
import { isWebStream, type RequestBody } from './request-body.js'
import { type Fetch, type FetchRequest, inBrowser, type Init } from './request.js'
import { markRedirected } from './response.js'

const STATUSES = [301, 302, 303, 307, 308]
const MAX_REDIRECTS = 20
const BODY_HEADERS = ['content-encoding', 'content-language', 'content-length', 'content-location', 'content-type']
const ORIGIN_HEADERS = ['authorization', 'cookie', 'host', 'proxy-authorization']
/** What later hops inherit from a `Request`. Its referrer is in `init` already, if it is to be sent. */
const KEPT = ['cache', 'credentials', 'integrity', 'keepalive', 'method', 'mode', 'cf']

interface Sender {
  readonly fetch: Fetch
  readonly request: FetchRequest
  readonly body: RequestBody
}

export function fetchWithinOrigin(
  sender: Sender,
  init: Init,
  outgoing: Outgoing,
  report: AttemptReporter,
): Promise<Response> {
  const { fetch, request, body } = sender
  const added = Object.keys(outgoing.headers ?? {}).filter((name) => staysAtOrigin(name, outgoing.headers))
  // A browser does not show where a redirect leads. There, the other origin has to allow our headers through CORS.
  if (added.length === 0 || inBrowser || (request.option('redirect') ?? 'follow') !== 'follow') {
    return fetch(body.spare?.() ?? request.input, init)
  }
  // `fetch` itself keeps only this credential from other origins. For any other, a failed redirect is the lesser harm.
  if ((outgoing.secretHeader ?? 'authorization') !== 'authorization') return follow(sender, init, added, report)
  // It would check the integrity of the redirect's own body.
  if (request.option('integrity')) return fetch(request.input, init)
  if (!hasBodyInRequest(sender, init)) return follow(sender, init, added, report)
  // Only `fetch` knows whether a body that we have no copy of could be sent to the next hop.
  return Promise.resolve(body.isCopiedAtOnce?.()).then((copied) =>
    copied ? follow(sender, init, added, report) : fetch(request.input, init),
  )
}

function hasBodyInRequest({ body }: Sender, init: Init): boolean {
  return body.streams && init.body == null
}

async function follow(sender: Sender, first: Init, added: string[], report: AttemptReporter): Promise<Response> {
  const { fetch, request } = sender
  let init: Init = { ...first, redirect: 'manual' }
  let response = await fetch(request.input, init)
  for (let url = request.url, hops = 0; ; hops++) {
    const location = STATUSES.includes(response.status) ? response.headers.get('location') : null
    if (location === null) return hops === 0 ? response : markRedirected(response)
    discard(response.body)
    if (hops === 0) init = { ...init, ...inheritedFrom(request, init), body: bodyToSendOn(sender, init, report) }
    const next = new URL(asUtf8(location), url)
    if (hops === MAX_REDIRECTS) throw new TypeError('fetch failed: too many redirects')
    if (!/^https?:$/.test(next.protocol)) throw new TypeError('fetch failed: a redirect must lead to an HTTP URL')
    const leaves = next.origin !== url.origin
    init = redirected(init, response.status, leaves ? [...ORIGIN_HEADERS, ...added] : [])
    report.redirected(leaves)
    response = await fetch((url = next).href, init)
  }
}

/** A body of node-fetch is a Node stream. */
function discard(body: unknown): void {
  if (isWebStream(body)) body.cancel().catch(() => {})
  else (body as { destroy?(): void } | null | undefined)?.destroy?.()
}

/** With no copy it is the `Request`'s used stream, which `redirected` refuses unless the redirect drops the body. */
function bodyToSendOn(sender: Sender, init: Init, report: AttemptReporter): unknown {
  const { request, body } = sender
  if (!hasBodyInRequest(sender, init)) return init.body
  return body.replayable(false) ? body.open(report) : (request.input as Request).body
}

/** Most runtimes give a header one character for each byte, yet read a `Location` as UTF-8. */
function asUtf8(location: string): string {
  try {
    return location.replace(/[\x80-\xff]+/g, (bytes) => decodeURIComponent(escape(bytes)))
  } catch {
    return location
  }
}

function inheritedFrom({ input }: FetchRequest, init: Init): Init {
  if (typeof input === 'string') return {}
  const fields = input as unknown as Record<string, unknown>
  return Object.fromEntries(KEPT.map((name) => [name, init[name as keyof Init] ?? fields[name]]))
}

function redirected(init: Init, status: number, dropped: string[]): Init {
  const method = init.method?.toUpperCase() ?? 'GET'
  const becomesGet = status === 303 ? method !== 'GET' && method !== 'HEAD' : status < 303 && method === 'POST'
  if (
    !becomesGet &&
    sizeOf(init.body) === undefined &&
    tagOf(init.body) !== 'URLSearchParams' &&
    !isFormData(init.body)
  ) {
    throw new TypeError('fetch failed: a streamed body cannot follow a redirect')
  }
  const headers = new Headers(init.headers)
  for (const name of becomesGet ? [...dropped, ...BODY_HEADERS] : dropped) headers.delete(name)
  return { ...init, headers, ...(becomesGet && { method: 'GET', body: undefined }) }
}
