// Where a config points. axios's own `getUri` would say too, but costs more than all the rest of a call's overhead.

import { normalizeOrigin } from '@forbear/core/internal'
import type { Config } from './transport.js'

const ABSOLUTE = /^(?:[a-z][a-z\d+.-]*:)?\/\//i
const ORIGIN = /^https?:\/\/[^/?#]*/i

export function originOf(config: Config): string {
  if (config.socketPath) return `unix:${config.socketPath}`
  const start = usesBase(config) ? (config.baseURL as string) : String(config.url)
  return normalizeOrigin(ORIGIN.exec(start)?.[0] ?? resolve(start)?.href ?? 'invalid:')
}

export function pathOf(config: Config): string {
  const url = String(config.url ?? '')
  const base = usesBase(config) ? (config.baseURL as string) : ''
  return resolve(base && url ? `${base.replace(/\/$/, '')}/${url.replace(/^\/+/, '')}` : base || url)?.pathname ?? ''
}

function usesBase({ baseURL, url, allowAbsoluteUrls }: Config): boolean {
  return Boolean(baseURL) && (allowAbsoluteUrls === false || !ABSOLUTE.test(String(url)))
}

function resolve(url: string): URL | undefined {
  try {
    return new URL(url, (globalThis as { location?: { href: string } }).location?.href ?? 'http://localhost')
  } catch {
    return undefined
  }
}
