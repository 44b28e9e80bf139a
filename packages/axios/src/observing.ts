// Under `observeOnly` axios's adapter gets the caller's own body, headers and signal, and the caller gets its own result.

import type { Readable } from 'node:stream'
import {
  type AttemptReporter,
  type CallHandle,
  claimRequest,
  type FetchDispatcher,
  FetchWatcher,
  handleWithin,
  isAbort,
  isObject,
  type ObservedAttempt,
  overhearErrors,
  sizeOf,
  watchBody,
  watchRequest,
} from '@forbear/core/internal'
import type { AxiosError, AxiosResponse } from 'axios'
import { codeOf, pointAt } from './failure.js'
import { withAdapter } from './snapshot.js'
import type { AdapterKind, Config, Transport } from './transport.js'
import { usesBuiltInFetch } from './watch-fetch.js'
import { watchHttp } from './watch-http.js'

/** What observing needs of a call. */
export interface Observed {
  readonly origin: string
  readonly config: Config
  readonly adapter: Config['adapter']
  readonly kind: AdapterKind
  readonly axios: Transport
}

/** Returns the adapter's own promise. We listen to it first, and the caller is not a tick later for that. */
export function sendObserved(call: CallHandle, attempt: ObservedAttempt, request: Observed): Promise<AxiosResponse> {
  const { report } = attempt
  const { config, kind } = request
  const onError = (thrown: unknown): void => {
    const error = pointAt(config, thrown as AxiosError | undefined)
    const response = error?.response
    if (isAbort(error)) report.abandoned(error)
    // An error in the body comes with the response's head, but no data.
    else if (response && (response.data !== undefined || kind === 'custom')) reportResponse(report, response)
    else report.failed(error, codeOf(error, config, kind, report.sent))
  }
  try {
    const sending = Promise.resolve(send(call, attempt, request))
    sending.then((response) => reportResponse(report, pointAt(config, response)), onError)
    return sending
  } catch (error) {
    onError(error)
    throw error
  }
}

function send(call: CallHandle, attempt: ObservedAttempt, request: Observed): Promise<AxiosResponse> {
  const { origin, kind, axios, adapter } = request
  const config = withAdapter(request.config, adapter)
  const { report, outgoing } = attempt
  const size = sizeOf(config.data)
  report.uploaded(size ?? 0)
  NODE: if (kind === 'http') {
    return watchHttp(attempt, config, size === undefined && config.data != null, () => axios.send(config), watchOwn)
  }
  report.dispatched('nothing')
  NODE: if (kind === 'fetch' && usesBuiltInFetch(config)) {
    const options = config.fetchOptions as { dispatcher?: FetchDispatcher } | undefined
    const dispatcher = new FetchWatcher(report, outgoing, options?.dispatcher, false)
    config.fetchOptions = { ...options, dispatcher } as Config['fetchOptions']
  }
  return handleWithin(call, report, origin, () => axios.send(config))
}

const watchOwn: typeof watchRequest = (report, request, streamsBody) => {
  claimRequest(request)
  watchRequest(report, request, streamsBody)
}

/** A web stream cannot be followed without being replaced, so its call ends here. */
function reportResponse(report: AttemptReporter, response: AxiosResponse<unknown> | undefined): void {
  const data = response?.data
  const stream = isObject(data) && typeof data._read === 'function' ? (data as unknown as Readable) : undefined
  report.responded(response?.status || 200, response?.headers)
  if (!stream || report.complete) return report.completed()
  if (!report.seesConnections) watchBody(report, stream)
  overhearErrors(stream, (error) => (isAbort(error) ? report.abandoned(error) : report.failed(error)))
  stream.on('end', () => report.completed()).on('close', () => report.abandoned(undefined))
}
