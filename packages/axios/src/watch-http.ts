// axios's http adapter never shows its native request, so we catch it as Node creates it, within the adapter's own tick.

import type { ClientRequest } from 'node:http'
import { type Attempt, builtin, normalizeOrigin, processWide, watchRequest } from '@forbear/core/internal'
import type { Config } from './transport.js'

interface Trap {
  catcher: ((request: ClientRequest) => void) | undefined
}

let trap: Trap | undefined

function setTrap(): Trap {
  const created: Trap = { catcher: undefined }
  const offer = (request: ClientRequest): void => {
    const { catcher } = created
    // A tunnelling agent makes a request of its own along the way.
    if (!catcher || request.method === 'CONNECT') return
    created.catcher = undefined
    catcher(request)
  }
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major > 23 || (major === 22 && minor >= 13)) {
    builtin('node:diagnostics_channel')?.subscribe('http.client.request.created', (message) =>
      offer((message as { request: ClientRequest }).request),
    )
    return created
  }
  // Older Nodes lack that channel. There a request's constructor gives it away by setting the headers.
  const prototype = builtin('node:http')?.ClientRequest.prototype
  if (!prototype) return created
  const inherited = Object.getPrototypeOf(prototype) as ClientRequest
  prototype.setHeader = function (...args) {
    offer(this)
    return inherited.setHeader.apply(this, args)
  }
  return created
}

/** Calls `send`, and reports what becomes of the request that it makes, and of each redirect. */
export function watchHttp<Result>(attempt: Attempt, config: Config, streamsBody: boolean, send: () => Result): Result {
  const current = (trap ??= processWide('http-trap', setTrap))
  const catcher = (request: ClientRequest): void => watchRequest(attempt, request, streamsBody)
  const { beforeRedirect } = config
  config.beforeRedirect = (options, ...rest) => {
    const leaves = normalizeOrigin(String(options.href)) !== attempt.call.request.origin
    if (leaves) dropOurHeaders(attempt, options.headers as Record<string, unknown>)
    attempt.redirected(leaves)
    beforeRedirect?.(options, ...rest)
    // The next hop is made as soon as this returns.
    current.catcher = catcher
    process.nextTick(() => (current.catcher = undefined))
  }
  current.catcher = catcher
  try {
    return send()
  } finally {
    current.catcher = undefined
    // Not caught: HTTP/2, or a form that axios measures first. A custom transport may also hide its redirects.
    attempt.dispatched(config.transport ? 'blind' : 'direct')
  }
}

export function dropOurHeaders(attempt: Attempt, headers: Record<string, unknown>): void {
  for (const name of Object.keys(headers)) if (attempt.headers?.[name.toLowerCase()] !== undefined) delete headers[name]
}
