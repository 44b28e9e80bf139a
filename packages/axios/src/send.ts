// Sends one attempt through whichever adapter axios uses, seeing as much of it as that adapter allows.

import type { ClientRequest } from 'node:http'
import type { Readable } from 'node:stream'
import {
  type AttemptReporter,
  type CallHandle,
  type CreateRest,
  handleWithin,
  type Outgoing,
  watchRequest,
} from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import { canLend, type Given, newConfigFor, withLentConfig } from './attempt-config.js'
import { followProgress, followSource } from './follow-progress.js'
import { catchStream } from './http2-session.js'
import type { RequestBody } from './request-body.js'
import { offerToResume } from './resume.js'
import type { AdapterKind, Config } from './transport.js'
import { usesBuiltInFetch, watchFetch } from './watch-fetch.js'
import { watchHttp } from './watch-http.js'
import { Http2Watch } from './watch-http2.js'
import { watchRedirects } from './watch-redirects.js'

/** What all attempts of a call send, and how. */
export interface Request extends Given {
  readonly call: CallHandle
  readonly kind: AdapterKind
}

export interface Sending {
  readonly outgoing: Outgoing
  readonly report: AttemptReporter
  readonly cancellation: { readonly signal: object }
  /** Set here, if the http adapter opens an HTTP/2 stream. */
  http2: Http2Watch | undefined
  /** Set here, to the latest request that it makes otherwise. */
  http1: ClientRequest | undefined
  /** Set if its body may be resumed. */
  readonly createRest: CreateRest | undefined
}

export function sendAttempt(attempt: Sending, request: Request): Promise<AxiosResponse> {
  const { call, body, kind, axios, snapshot } = request
  const { outgoing, report } = attempt
  const { signal } = attempt.cancellation
  report.uploaded(body.size)
  NODE: if (kind === 'http' && canLend(outgoing, request)) {
    const { config, adapter } = request
    const run = axios.adapterFor(config, adapter)
    if (run) return withLentConfig(config, signal, () => sendOverHttp1(attempt, config, body, () => run(config)))
  }
  const config = newConfigFor(outgoing, request, signal)
  const send = (): Promise<AxiosResponse> => axios.send(config)
  const sendUnseen = (): Promise<AxiosResponse> => handleWithin(call, report, outgoing.origin, send)
  NODE: if (kind === 'http')
    return sendOverHttp(attempt, config, body, config.transport || isMeasuredFirst(body) ? sendUnseen : send)
  const redirect = config.maxRedirects === 0 ? 'manual' : (config.fetchOptions as RequestInit | undefined)?.redirect
  report.dispatched(kind === 'fetch' && (redirect === 'manual' || redirect === 'error') ? 'redirects' : 'nothing')
  NODE: if (kind === 'fetch' && usesBuiltInFetch(config)) {
    watchFetch(attempt, config, body.oneShot, Boolean(snapshot.config.signal ?? snapshot.config.cancelToken))
    return send()
  }
  NODE: if (kind === 'custom') watchRedirects(attempt, config)
  // Asking for upload progress changes the request itself: it forces a CORS preflight, or a streamed body.
  const download = kind !== 'fetch' || config.onDownloadProgress !== undefined || tracksEmptyBodies(config)
  followProgress(report, config, config.onUploadProgress !== undefined, download)
  return sendUnseen()
}

function sendOverHttp<Result>(attempt: Sending, config: Config, body: RequestBody, send: () => Result): Result {
  const { report } = attempt
  if (config.transport) {
    // It may follow redirects unseen, so its first request says too little.
    report.dispatched('nothing')
    watchRedirects(attempt, config)
    followProgress(report, config, body.oneShot, true)
    if (body.oneShot) followSource(report, body.data as Partial<Readable>)
    return send()
  }
  if (isMeasuredFirst(body)) {
    followProgress(report, config, true, true)
    followSource(report, body.data as Readable)
  } else if (Number(config.httpVersion) === 2) {
    // Old versions ignore the option, so both protocols are looked for.
    const trickles = mayTrickle(body, config)
    return watchHttp(attempt, config, trickles, () =>
      catchStream(config, send, (stream, session) => {
        attempt.http2 = new Http2Watch(report, stream, session)
        attempt.http2.start(trickles, config.responseType !== 'stream')
      }),
    )
  }
  return sendOverHttp1(attempt, config, body, send)
}

function sendOverHttp1<Result>(attempt: Sending, config: Config, body: RequestBody, send: () => Result): Result {
  return watchHttp(attempt, config, mayTrickle(body, config), send, (report, request, streams) => {
    watchRequest(report, (attempt.http1 = request), streams)
    if (attempt.createRest) offerToResume(report, request, attempt.createRest)
  })
}

function mayTrickle(body: RequestBody, config: Config): boolean {
  return body.oneShot || body.fields !== undefined || body.data instanceof Blob || config.maxRate !== undefined
}

/** axios measures such a form first, and makes its request in a later tick than we can watch. */
function isMeasuredFirst(body: RequestBody): boolean {
  return body.oneShot && 'getLength' in (body.data as object)
}

/**
 * Asked for download progress, the fetch adapter of axios 1.13 and older fails on a response without a body, such as a
 * 204. An instance does not know its version, so this looks for a default that came after the fix.
 */
function tracksEmptyBodies({ transitional }: Config): boolean {
  return 'advertiseZstdAcceptEncoding' in (transitional ?? {})
}
