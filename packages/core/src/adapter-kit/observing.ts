// Under `observeOnly` the client runs its request as it would without us. The adapter listens, and takes no orders.

import type { ClientRequest, IncomingMessage } from 'node:http'
import type { Readable } from 'node:stream'
import { builtin } from '../base/builtin.js'
import { isObject } from '../base/errors.js'
import type { AttemptReporter, CallHandle, ClientAttempt, ClientCall, Outgoing } from '../contracts/client.js'
import { claimRequest } from './claims.js'
import { watchRequest } from './node-request.js'

const ignore = (): void => {}
const DEAF_ATTEMPT: ClientAttempt = { send: ignore, deliver: ignore, cancel: ignore, peek: () => Promise.resolve('') }

export interface ObservedAttempt {
  readonly outgoing: Outgoing
  readonly report: AttemptReporter
}

/**
 * Starts an observed call, with the orders that `client` would carry out disconnected. Returns its one
 * attempt, or `undefined` if the call's options were wrong. The request is to be sent either way.
 */
export function startObserving(call: CallHandle, client: ClientCall): ObservedAttempt | undefined {
  let attempt: ObservedAttempt | undefined
  client.createAttempt = (outgoing, report) => ((attempt = { outgoing, report }), DEAF_ATTEMPT)
  client.fail = client.close = ignore
  call.start()
  return attempt
}

/** Reports a `ClientRequest` as the whole of an observed call, up to its end. */
export function observeRequest(report: AttemptReporter, request: ClientRequest, streamsBody: boolean): void {
  let response: IncomingMessage | undefined
  const end = (error: unknown): void => {
    if (report.complete) return
    if (isAbort(error) || closedByCaller(request)) report.abandoned(error)
    else report.failed(error ?? connectionReset())
  }
  claimRequest(request)
  watchRequest(report, request, streamsBody)
  overhearErrors(request, end)
  request.prependListener('close', () => response ?? end(undefined))
  request.prependListener('response', (given) => {
    response = given
    report.responded(given.statusCode as number, given.headers)
    given.prependListener('close', () => end(undefined))
  })
}

/** Hears a stream's errors without handling them, so one that nobody else listens for is still thrown. */
export function overhearErrors(stream: Readable | ClientRequest, listener: (error: unknown) => void): void {
  NODE: {
    const events = builtin('node:events')
    if (events) stream.on(events.errorMonitor, listener)
  }
}

export function isAbort(error: unknown): boolean {
  return isObject(error) && (error.name === 'AbortError' || error.__CANCEL__ === true)
}

/** Node calls this "socket hang up" too, although the socket has neither failed nor been ended by the server. */
function closedByCaller({ socket }: ClientRequest): boolean {
  return socket?.destroyed === true && socket.readableEnded === false && socket.errored === null
}

function connectionReset(): Error {
  return Object.assign(new Error('The connection closed before the response was complete'), { code: 'ECONNRESET' })
}
