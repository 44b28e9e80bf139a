import { findHeader, isObject, type Outgoing, withHeaders } from '@forbear/core/internal'

export type Input = string | URL | Request
export type Init = Omit<RequestInit, 'body' | 'dispatcher'> & {
  body?: unknown
  dispatcher?: unknown
  forbear?: unknown
}
export type Fetch = (input: Input, init?: Init) => Promise<Response>

/** What `fetch` reads of an `init` that is no plain object, such as a `Request`. */
const MEMBERS = `body cache cf credentials dispatcher duplex forbear headers integrity keepalive method mode priority
  redirect referrer referrerPolicy signal`.split(/\s+/)

export const inBrowser: boolean = 'XMLHttpRequest' in globalThis || 'importScripts' in globalThis

const page = globalThis as { document?: { baseURI?: string }; location?: { href?: string } }

/** What `fetch(request)` keeps of its referrer. That is asked of a copy, since Node 24 keeps none of it. */
function referrerSentFor({ url, referrer, referrerPolicy }: Request): Init {
  if (referrer === 'about:client' && !referrerPolicy) return {}
  const kept = new Request(new Request(url, { referrer, referrerPolicy }))
  return { referrer: kept.referrer, referrerPolicy: kept.referrerPolicy }
}

/** The arguments of one call, as they were at that moment. The caller is free to change its own objects afterwards. */
export class FetchRequest {
  readonly method: string
  private readonly ownHeaders: unknown

  private constructor(
    readonly input: string | Request,
    readonly url: URL,
    readonly init: Init,
  ) {
    this.method = String(this.option('method') ?? 'GET').toUpperCase()
    this.ownHeaders = init.headers = copyOfHeaders(this.option('headers'))
    if (init.headers === undefined) delete init.headers
  }

  /** `undefined` for what is no HTTP request, such as a `data:` URL, or is malformed, which is for `fetch` to say. */
  static of(input: Input, init: Init | undefined): FetchRequest | undefined {
    if (init != null && !isObject(init)) return undefined
    try {
      const request = isObject(input) && 'url' in input && 'clone' in input ? (input as Request) : undefined
      const text = request?.url ?? String(input as string)
      const absolute = text.startsWith('http://') || text.startsWith('https://')
      const url = new URL(text, absolute ? undefined : (page.document?.baseURI ?? page.location?.href))
      if (url.protocol !== 'http:' && url.protocol !== 'https:') return undefined
      const copy = copyOfInit(init ?? {})
      // Any `init` at all resets a request's referrer, and every attempt has one.
      if (request?.referrer && Object.values(copy).every((value) => value === undefined)) {
        Object.assign(copy, referrerSentFor(request))
      }
      return new FetchRequest(request ?? (absolute ? text : url.href), url, copy)
    } catch {
      return undefined
    }
  }

  /** The same request to a fallback origin. */
  at(origin: string): FetchRequest {
    const url = new URL(origin + this.url.pathname + this.url.search)
    return new FetchRequest(url.href, url, { ...this.init, headers: this.headers({ host: undefined }) })
  }

  /** As `fetch` would read it: from `init`, or else from the `Request`. */
  option<Name extends keyof Init & keyof Request>(name: Name): Init[Name] {
    const { init, input } = this
    return init[name] !== undefined || typeof input === 'string' ? init[name] : (input[name] as Init[Name])
  }

  header(name: string): string | undefined {
    const headers = this.ownHeaders
    return isRecord(headers) ? findHeader(headers, name) : (new Headers(headers as Headers).get(name) ?? undefined)
  }

  /** With `changes` made. A record stays one, since a `fetch` of the user's own may expect the shape that it was given. */
  headers(changes?: Outgoing['headers']): Init['headers'] {
    if (isRecord(this.ownHeaders)) return withHeaders(this.ownHeaders, changes) as Init['headers']
    const headers = new Headers(this.ownHeaders as Headers)
    for (const [name, value] of Object.entries(changes ?? {})) {
      if (value === undefined) headers.delete(name)
      else headers.set(name, value)
    }
    return headers
  }
}

function copyOfInit(init: Init): Init {
  const copy: Record<string, unknown> = { ...init }
  if (Object.getPrototypeOf(init) === Object.prototype) return copy
  for (const name of MEMBERS) if (name in init) copy[name] = init[name as keyof Init]
  return copy
}

function isRecord(headers: unknown): boolean {
  return headers === undefined || (isObject(headers) && !(Symbol.iterator in headers))
}

function copyOfHeaders(headers: Init['headers']): Init['headers'] {
  if (isRecord(headers)) return headers && ({ ...(headers as object) } as Init['headers'])
  return new Headers(headers)
}
