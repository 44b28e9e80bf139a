// Without us an agent has a request before its caller does, and some use that to set a header or the path. We hand it over
// later, and again for each attempt, so it is first made to look as it did then.

import type { OutgoingHttpHeader, RequestOptions } from 'node:http'
import { END_OF_HEAD } from './head.js'
import { native, type NativeAgent, type NativeRequest } from './native.js'
import { http } from './node-http.js'
import { override } from './override.js'

/** It changes nothing, so the head need not be written again after it. */
const nodesAddRequest: unknown = Reflect.get(http.Agent.prototype, 'addRequest')

export class Handover {
  /** An agent takes the TLS name from it. */
  private readonly host: OutgoingHttpHeader | undefined
  /** Node writes the head before any agent sees it if the headers are a list. */
  private readonly headWasOpen: boolean
  private path: { readonly given: string; readonly changed: string } | undefined

  /** For a request that is still in its constructor. */
  constructor(request: NativeRequest) {
    this.host = request.getHeader('host')
    this.headWasOpen = !request._header
  }

  give(agent: NativeAgent, asker: NativeRequest, options: RequestOptions): void {
    const restoreHost = asker.getHeader('host') === this.host ? undefined : this.showFirstHost(asker)
    try {
      if (agent.addRequest === nodesAddRequest) agent.addRequest(asker, options)
      else this.giveOpen(agent, asker, options)
    } finally {
      restoreHost?.()
    }
  }

  private giveOpen(agent: NativeAgent, asker: NativeRequest, options: RequestOptions): void {
    const head = asker._header
    if (asker.path === this.path?.changed) asker.path = this.path.given
    const given = asker.path
    if (this.headWasOpen) asker._header = null
    try {
      agent.addRequest(asker, options)
    } finally {
      this.path = { given, changed: asker.path }
      if (head && asker._header !== head) closeHead(asker)
    }
  }

  private showFirstHost(asker: NativeRequest): () => void {
    const getHeader = (name: string) => (name.toLowerCase() === 'host' ? this.host : native.getHeader.call(asker, name))
    return override(asker, { getHeader })
  }
}

/** Writes the head from the request as it now is, in place of the one that is waiting for a socket. */
function closeHead(request: NativeRequest): void {
  if (!request._header) request._implicitHeader()
  const [first] = request.outputData
  if (!first) return
  const waiting = first.data as string
  first.data = (request._header as string) + waiting.slice(waiting.indexOf(END_OF_HEAD) + END_OF_HEAD.length)
  request.outputSize += first.data.length - waiting.length
}
