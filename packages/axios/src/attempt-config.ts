// The config that an attempt gives to axios's adapter. Nothing of ours may stay in the caller's, which they may send again.

import { HANDLED_CONFIG, headersElsewhere, type Outgoing, urlAt } from '@forbear/core/internal'
import { copyOfHeaders, setHeader } from './headers.js'
import type { RequestBody } from './request-body.js'
import type { Snapshot } from './snapshot.js'
import type { Config, Transport } from './transport.js'

/** What the caller gave. */
export interface Given {
  /** Their own, which responses and errors must name. */
  readonly config: Config
  /** They have yet to get their promise, and so have had no chance to change `config`. */
  readonly starting: boolean
  readonly snapshot: Snapshot
  readonly body: RequestBody
  readonly origin: string
  readonly adapter: Config['adapter']
  readonly axios: Transport
}

export function newConfigFor(outgoing: Outgoing, given: Given, signal: object): Config {
  const { snapshot, body, adapter, origin, axios } = given
  const ours = { adapter, data: body.data, signal, cancelToken: undefined }
  const config = Object.assign(snapshot.newConfig(), ours, HANDLED_CONFIG) as Config
  const { headers, timeout } = config
  if (body.contentType) setHeader(headers, 'Content-Type', body.contentType)
  const moved = outgoing.origin !== origin
  const changes = moved ? headersElsewhere(outgoing) : outgoing.headers
  for (const name in changes) setHeader(headers, name, changes[name])
  if (moved) {
    config.url = urlAt(outgoing.origin, axios.urlOf({ ...snapshot.config, params: undefined }))
    config.baseURL = undefined
  }
  const spentMs = Math.floor(outgoing.elapsedMs)
  if (timeout && spentMs > 0) {
    config.timeout = Math.max(1, timeout - spentMs)
    config.timeoutErrorMessage ||= `timeout of ${timeout}ms exceeded`
  }
  return config
}

/** Whether an attempt of the http adapter differs from the caller's config only by what `withLentConfig` takes back. */
export function canLend(outgoing: Outgoing, { config, starting, snapshot, body, origin }: Given): boolean {
  if (!starting || snapshot.changes || outgoing.headers || outgoing.origin !== origin) return false
  const plainBody = body.data === undefined || typeof body.data === 'string'
  return plainBody && !config.cancelToken && !config.transport && !config.httpVersion
}

/** Spares a copy. The http adapter takes hold of the headers, the signal and our `beforeRedirect` before `send` returns. */
export function withLentConfig<Result>(config: Config, ourSignal: object, send: () => Result): Result {
  const { signal, beforeRedirect, headers } = config
  // The adapter writes to them, and a `Content-Length` left behind would cut short the next body sent with this config.
  config.headers = copyOfHeaders(headers)
  config.signal = ourSignal as AbortSignal
  try {
    return send()
  } finally {
    config.headers = headers
    if (beforeRedirect === undefined) delete config.beforeRedirect
    else config.beforeRedirect = beforeRedirect
    if (signal === undefined) delete config.signal
    else config.signal = signal
  }
}
