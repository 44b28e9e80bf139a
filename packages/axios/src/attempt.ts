// Sends one attempt through whichever adapter axios uses, seeing as much of it as that adapter allows.

import type { Readable } from 'node:stream'
import { type Attempt, withAmbient } from '@forbear/core/internal'
import type { AxiosHeaders, AxiosResponse } from 'axios'
import { followProgress, followSource } from './follow-progress.js'
import { catchStream } from './http2-session.js'
import type { Leg } from './leg.js'
import type { RequestBody } from './request-body.js'
import { cloneOf } from './snapshot.js'
import type { AdapterKind, Config, Transport } from './transport.js'
import { usesBuiltInFetch, watchFetch } from './watch-fetch.js'
import { watchHttp } from './watch-http.js'
import { Http2Watch } from './watch-http2.js'

/** What all attempts of a call send, and how. */
export interface Outgoing {
  readonly snapshot: Config
  readonly body: RequestBody
  readonly adapter: Config['adapter']
  readonly kind: AdapterKind
  readonly transport: Transport
}

export function sendAttempt(attempt: Attempt, leg: Leg, outgoing: Outgoing): Promise<AxiosResponse> {
  const { body, kind, transport, snapshot } = outgoing
  const config = configFor(attempt, outgoing, leg.cancellation.signal)
  const send = (): Promise<AxiosResponse> => transport.send(config)
  attempt.uploaded(body.size)
  if (kind === 'http') return sendOverHttp(attempt, leg, config, body, send)
  const redirect = config.maxRedirects === 0 ? 'manual' : (config.fetchOptions as RequestInit | undefined)?.redirect
  attempt.dispatched(kind === 'fetch' && (redirect === 'manual' || redirect === 'error') ? 'direct' : 'blind')
  if (kind === 'fetch' && usesBuiltInFetch(config)) {
    watchFetch(attempt, leg, config, body.oneShot, Boolean(snapshot.signal ?? snapshot.cancelToken))
    return send()
  }
  // Asking for upload progress changes the request itself: it forces a CORS preflight, or a streamed body.
  const download = kind !== 'fetch' || config.onDownloadProgress !== undefined || tracksEmptyBodies(config)
  followProgress(attempt, config, config.onUploadProgress !== undefined, download)
  const { call } = attempt
  const outer = {
    coversOrigin: call.request.origin,
    get ended() {
      return call.ended
    },
  }
  return withAmbient({ outer }, send)
}

/** Each attempt has a config of its own, so nothing of it is in the caller's if they send that again. */
function configFor(attempt: Attempt, { snapshot, body, adapter }: Outgoing, signal: object): Config {
  const headers = new (snapshot.headers.constructor as typeof AxiosHeaders)(snapshot.headers)
  if (body.contentType) headers.set('Content-Type', body.contentType, true)
  for (const name in attempt.headers) {
    const value = attempt.headers[name]
    if (value === undefined) headers.delete(name)
    else headers.set(name, value, true)
  }
  const ours = { adapter, headers, data: body.data, signal, cancelToken: undefined, forbear: false }
  const config = cloneOf(snapshot, ours)
  const spentMs = Math.floor(attempt.startedAt - attempt.call.startedAt)
  if (snapshot.timeout && spentMs > 0) {
    config.timeout = Math.max(1, snapshot.timeout - spentMs)
    config.timeoutErrorMessage ||= `timeout of ${snapshot.timeout}ms exceeded`
  }
  return config
}

function sendOverHttp<Result>(
  attempt: Attempt,
  leg: Leg,
  config: Config,
  body: RequestBody,
  send: () => Result,
): Result {
  if (config.transport) {
    // It may follow redirects unseen, so its first request says too little.
    attempt.dispatched('blind')
    followProgress(attempt, config, body.oneShot, true)
    if (body.oneShot) followSource(attempt, body.data as Partial<Readable>)
    return send()
  }
  const trickles =
    body.oneShot || body.fields !== undefined || config.maxRate !== undefined || body.data instanceof Blob
  if (body.oneShot && 'getLength' in (body.data as object)) {
    // axios measures such a form first, and makes its request in a later tick than we can watch.
    followProgress(attempt, config, true, true)
    followSource(attempt, body.data as Readable)
  } else if (Number(config.httpVersion) === 2) {
    // Old versions ignore the option, so both protocols are looked for.
    return watchHttp(attempt, config, trickles, () =>
      catchStream(config, send, (stream, session) => {
        leg.http2 = new Http2Watch(attempt, stream, session)
        leg.http2.start(trickles, config.responseType !== 'stream')
      }),
    )
  }
  return watchHttp(attempt, config, trickles, send)
}

/**
 * Asked for download progress, the fetch adapter of axios 1.13 and older fails on a response without a body, such as a
 * 204. An instance does not know its version, so this looks for a default that came after the fix.
 */
function tracksEmptyBodies({ transitional }: Config): boolean {
  return 'advertiseZstdAcceptEncoding' in (transitional ?? {})
}
