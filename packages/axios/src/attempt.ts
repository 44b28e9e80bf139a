// Sends one attempt through whichever adapter axios uses, seeing as much of it as that adapter allows.

import { type Attempt, withAmbient } from '@forbear/core/internal'
import type { AxiosHeaders, AxiosProgressEvent, AxiosResponse } from 'axios'
import type { RequestBody } from './request-body.js'
import type { AdapterKind, Config, Transport } from './transport.js'
import { usesBuiltInFetch, watchFetch } from './watch-fetch.js'
import { watchHttp } from './watch-http.js'

/** The caller's config is never changed, so nothing of ours is in it if they send it again. */
export function configFor(attempt: Attempt, outer: Config, body: RequestBody, signal: object): Config {
  const { call } = attempt
  const headers = new (outer.headers.constructor as typeof AxiosHeaders)(outer.headers)
  if (body.contentType) headers.set('Content-Type', body.contentType, true)
  for (const name in attempt.headers) {
    const value = attempt.headers[name]
    if (value === undefined) headers.delete(name)
    else headers.set(name, value, true)
  }
  // With the original's prototype, which axios 1.23 leaves out. Given any other, it would copy the config once more.
  const blank = Object.create(Object.getPrototypeOf(outer) as object | null) as object
  const ours = { headers, data: body.data, signal, cancelToken: undefined, forbear: false }
  const config = Object.assign(blank, outer, ours) as Config
  const spentMs = Math.floor(attempt.startedAt - call.startedAt)
  if (outer.timeout && spentMs > 0) config.timeout = Math.max(1, outer.timeout - spentMs)
  return config
}

export function sendAttempt(
  attempt: Attempt,
  config: Config,
  kind: AdapterKind,
  body: RequestBody,
  transport: Transport,
): Promise<AxiosResponse> {
  const send = (): Promise<AxiosResponse> => transport.send(config)
  attempt.uploaded(body.size)
  if (kind === 'http' && config.transport) {
    // It may follow redirects unseen, so its first request says too little.
    attempt.dispatched('blind')
    followProgress(attempt, config, body.oneShot, true)
    return send()
  }
  if (kind === 'http') {
    if (Number(config.httpVersion) === 2 || (body.oneShot && 'getLength' in (body.data as object))) {
      followProgress(attempt, config, body.oneShot, true)
    }
    const trickles = body.oneShot || config.maxRate !== undefined || body.data instanceof Blob
    return watchHttp(attempt, config, trickles, send)
  }
  const redirect = config.maxRedirects === 0 ? 'manual' : (config.fetchOptions as RequestInit | undefined)?.redirect
  attempt.dispatched(kind === 'fetch' && (redirect === 'manual' || redirect === 'error') ? 'direct' : 'blind')
  if (kind === 'fetch' && usesBuiltInFetch(config)) {
    watchFetch(attempt, config, body.oneShot)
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

/**
 * Asked for download progress, the fetch adapter of axios 1.13 and older fails on a response without a body, such as a
 * 204. An instance does not know its version, so this looks for a default that came after the fix.
 */
function tracksEmptyBodies({ transitional }: Config): boolean {
  return 'advertiseZstdAcceptEncoding' in (transitional ?? {})
}

/** The coarse view, for adapters that show neither connection nor headers. */
function followProgress(attempt: Attempt, config: Config, upload: boolean, download: boolean): void {
  const { onUploadProgress, onDownloadProgress } = config
  if (upload) {
    config.onUploadProgress = (event: AxiosProgressEvent) => {
      attempt.uploaded(event.bytes)
      onUploadProgress?.(event)
    }
  }
  if (!download || config.responseType === 'stream') return
  config.onDownloadProgress = (event: AxiosProgressEvent) => {
    attempt.downloaded()
    onDownloadProgress?.(event)
  }
}
