// Every attribute of a metric is drawn from a bounded set. Paths, keys and partitions never become one.

import type { Attributes } from '@opentelemetry/api'
import type { HeardEvent } from './heard-event.js'

const OTHER = '_OTHER'
const KNOWN_METHODS = new Set(['CONNECT', 'DELETE', 'GET', 'HEAD', 'OPTIONS', 'PATCH', 'POST', 'PUT', 'QUERY', 'TRACE'])

/** The origin under which a quota of the whole policy is reported. */
export const WHOLE_POLICY = '*'

/** One instrumented policy's attributes, by the semantic conventions where they have a name. */
export class Labels {
  readonly policy: Attributes
  private readonly overflow: Attributes
  private readonly origins = new Map<string, Attributes>()

  constructor(
    name: string | undefined,
    private readonly maxOrigins: number,
  ) {
    this.policy = name === undefined ? {} : { 'forbear.policy': name }
    this.overflow = { ...this.policy, 'server.address': OTHER }
  }

  /** The origin itself while there is room for it. The first to come keep their places, so no series changes meaning. */
  private admit(origin: string): string {
    if (origin === WHOLE_POLICY || this.origins.has(origin)) return origin
    if (this.origins.size >= this.maxOrigins) return OTHER
    this.origins.set(origin, { ...this.policy, ...describeOrigin(origin) })
    return origin
  }

  /** Always the same object for the same series. */
  origin(origin: string): Attributes {
    return origin === WHOLE_POLICY ? this.policy : (this.origins.get(this.admit(origin)) ?? this.overflow)
  }

  /** A fresh object, for the caller to add to. */
  of(event: HeardEvent): Attributes {
    const attributes = { ...this.origin(event.origin) }
    if ('route' in event && event.route !== undefined) attributes['forbear.route'] = event.route
    if ('method' in event && event.method !== 'EXECUTE') {
      attributes['http.request.method'] = KNOWN_METHODS.has(event.method) ? event.method : OTHER
    }
    return attributes
  }
}

/** What has no URL is an `execute`, known by its name. */
export function describeOrigin(origin: string): Attributes {
  if (!/^https?:\/\//.test(origin) || !URL.canParse(origin)) return { 'forbear.operation': origin }
  const { hostname, port, protocol } = new URL(origin)
  return {
    'server.address': hostname.replace(/^\[|\]$/g, ''),
    'server.port': Number(port || (protocol === 'https:' ? 443 : 80)),
  }
}

/** `broken` marks a failure that may have neither a status nor a code. */
export function describeAnswer(
  { status, errorCode }: { status: number | undefined; errorCode: string | undefined },
  broken: boolean,
): Attributes {
  const attributes: Attributes = {}
  if (status !== undefined) attributes['http.response.status_code'] = status
  const errorType = errorCode ?? (status !== undefined && status >= 400 ? String(status) : broken ? OTHER : undefined)
  if (errorType !== undefined) attributes['error.type'] = errorType
  return attributes
}
