// axios's http adapter never shows its native request, so we catch it as Node creates it, within the adapter's own tick.

import type { ClientRequest, IncomingMessage } from 'node:http'
import { type AttemptReporter, builtin, type Outgoing, sharedByAllReleases, watchRequest } from '@forbear/core/internal'
import type { Config } from './transport.js'
import { watchRedirects } from './watch-redirects.js'

interface Trap {
  /** Set while we are looking. */
  caught: { request?: ClientRequest } | undefined
}

let trap: Trap | undefined

/** A `lookup` or a tunnelling agent may make a request of its own, from within the constructor of the one that we want. */
function setTrap(): Trap {
  const created: Trap = { caught: undefined }
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major > 23 || (major === 22 && minor >= 13)) {
    // The outermost constructor is the last to finish.
    builtin('node:diagnostics_channel')?.subscribe('http.client.request.created', (message) => {
      const { request } = message as { request: ClientRequest }
      if (created.caught && request.method !== 'CONNECT') created.caught.request = request
    })
    return created
  }
  // Older Nodes lack that channel. There a request's constructor gives it away by setting the headers, before all else.
  const prototype = builtin('node:http')?.ClientRequest.prototype
  if (!prototype) return created
  const inherited = Object.getPrototypeOf(prototype) as ClientRequest
  prototype.setHeader = function (...args) {
    if (created.caught && this.method !== 'CONNECT') created.caught.request ??= this
    return inherited.setHeader.apply(this, args)
  }
  return created
}

/** Calls `send`, and reports what becomes of the request that it makes, and of each redirect. */
export function watchHttp<Result>(
  attempt: { report: AttemptReporter; outgoing: Outgoing },
  config: Config,
  streamsBody: boolean,
  send: () => Result,
  follow: typeof watchRequest = watchRequest,
): Result {
  const { report } = attempt
  const current = (trap ??= sharedByAllReleases('http-trap', setTrap))
  const look = (): (() => void) => {
    const caught: Trap['caught'] = (current.caught = {})
    return () => {
      if (current.caught === caught) current.caught = undefined
      if (caught.request) follow(report, caught.request, streamsBody)
    }
  }
  watchRedirects(attempt, config, () => process.nextTick(look()))
  const watch = look()
  try {
    return send()
  } finally {
    watch()
    // Not caught: a form that axios measures first.
    report.dispatched('redirects')
  }
}

/**
 * Node 26 spares the socket of a destroyed request whose response has all arrived, and frees it once that has been read.
 * If axios was decompressing, it never is.
 */
export function freeSocket(request: ClientRequest): void {
  const { res: response } = request as { res?: IncomingMessage | null }
  if (!response?.complete || response.readableEnded) return
  setImmediate(() => request.destroyed && !response.readableEnded && request.socket?.destroy())
}
