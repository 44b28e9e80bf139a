// Requests that no observed call accounts for, such as those of an SDK with an undici pool of its own.

import type { ClientRequest } from 'node:http'
import { claimRequest, claims } from '../adapter-kit/claims.js'
import { isInsideAttempt } from '../adapter-kit/ownership.js'
import { builtin } from '../base/builtin.js'
import { normalizeOrigin } from '../base/origin.js'

interface UndiciRequest {
  readonly origin: unknown
  readonly method: string
  readonly path: string
  readonly upgrade: unknown
}

type Listener = (origin: string, method: string, transport: 'undici' | 'node:http') => void

/** Returns a function that stops watching. Tunnels and upgrades are no calls, and are left out. */
export function watchUncovered(listener: Listener): () => void {
  // A claim that was made while nobody watched was never taken up.
  claims().nextFromUndici = false
  const subscribers = {
    // An adapter over `fetch` never meets undici's handler, and is known by the context of its call.
    'undici:request:create': (request: UndiciRequest): void => {
      if (isInsideAttempt()) claimRequest(request)
    },
    'undici:client:sendHeaders': (request: UndiciRequest): void => {
      const all = claims()
      const claimed = all.nextFromUndici || all.requests.has(request)
      all.nextFromUndici = false
      if (claimed || request.upgrade || request.method === 'CONNECT') return
      listener(proxiedOriginOf(request) ?? normalizeOrigin(String(request.origin)), request.method, 'undici')
    },
    'http.client.request.start': (request: ClientRequest): void => {
      if (claims().requests.has(request) || request.method === 'CONNECT' || request.hasHeader('upgrade')) return
      listener(proxiedOriginOf(request) ?? originOf(request), request.method, 'node:http')
    },
  }
  const channels = builtin('node:diagnostics_channel')
  const stops = Object.entries(subscribers).map(([name, hear]) => {
    const subscriber = (message: unknown): void => {
      // Anyone may publish here, and Node makes a subscriber's error an uncaught exception.
      try {
        hear((message as { request: never }).request)
      } catch {}
    }
    channels?.subscribe(name, subscriber)
    return () => channels?.unsubscribe(name, subscriber)
  })
  return () => stops.forEach((stop) => stop())
}

/** A request to a forward proxy has its target's whole URL for a path. */
function proxiedOriginOf({ path }: { readonly path: string }): string | undefined {
  return /^https?:\/\//i.test(path) ? normalizeOrigin(path) : undefined
}

/** A request keeps its port nowhere but in `Host`, which is believed only if it names the host that was dialled. */
function originOf(request: ClientRequest): string {
  const { socketPath } = request as { socketPath?: string }
  if (socketPath) return `unix:${socketPath}`
  const host = request.host.includes(':') ? `[${request.host}]` : request.host
  const named = String(request.getHeader('host'))
  return normalizeOrigin(`${request.protocol}//${named.replace(/:\d+$/, '') === host ? named : host}`)
}
