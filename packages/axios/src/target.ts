// Where a config points. axios's own `getUri` would say too, but costs more than all the rest of a call's overhead.

import { normalizeOrigin } from '@forbear/core/internal'
import type { AdapterKind, Config, Transport } from './transport.js'

const ABSOLUTE = /^(?:[a-z][a-z\d+.-]*:)?\/\//i
const ORIGIN = /^https?:\/\/[^/?#]*/i

/** Most calls start with the same `baseURL` as the one before. */
let latest: { start: string; origin: string } | undefined

export function originOf(config: Config, kind: AdapterKind, transport: Transport): string {
  if (config.socketPath && kind !== 'fetch' && kind !== 'xhr') return `unix:${config.socketPath}`
  // axios 1.23's config is a dictionary, and slow to read.
  const { baseURL, url, allowAbsoluteUrls } = config
  const target = { baseURL, url, allowAbsoluteUrls } as Config
  let start = String(usesBase(target) ? baseURL : url)
  // Only axios can say which of two origins wins, since 1.7 ignores the option.
  if (allowAbsoluteUrls === false && ABSOLUTE.test(String(url))) start = transport.urlOf(target)
  if (start === latest?.start) return latest.origin
  const written = ORIGIN.exec(start)?.[0]
  if (!written) return normalizeOrigin(resolve(start)?.href ?? 'invalid:')
  latest = { start, origin: normalizeOrigin(written) }
  return latest.origin
}

export function pathOf(config: Config): string {
  const url = String(config.url ?? '')
  const base = usesBase(config) ? (config.baseURL as string) : ''
  const path = resolve(base && url ? `${base.replace(/\/$/, '')}/${url.replace(/^\/+/, '')}` : base || url)?.pathname
  // Any other holds the body of a `data:` URL, or the password of a URL whose scheme was forgotten.
  return path?.startsWith('/') ? path : ''
}

/** A page's address can change between attempts, as in a single-page application, and a relative URL with it. */
export function pinnedToPage(config: Config): Partial<Config> | undefined {
  const field = usesBase(config) ? 'baseURL' : 'url'
  const start: unknown = config[field]
  if (typeof start !== 'string' || start.startsWith('/') || ABSOLUTE.test(start)) return undefined
  const pinned = pageUrl() === undefined ? undefined : resolve(start)
  if (!pinned) return undefined
  // Params alone replace the page's query.
  if (start === '' && config.params) pinned.search = ''
  return { [field]: pinned.href }
}

function pageUrl(): string | undefined {
  const scope = globalThis as { document?: { baseURI?: string }; location?: { href: string } }
  return scope.document?.baseURI ?? scope.location?.href
}

function usesBase({ baseURL, url, allowAbsoluteUrls }: Config): boolean {
  return Boolean(baseURL) && (allowAbsoluteUrls === false || !ABSOLUTE.test(String(url)))
}

function resolve(url: string): URL | undefined {
  try {
    return new URL(url, pageUrl() ?? 'http://localhost')
  } catch {
    return undefined
  }
}
