// The native requests beneath a got call: watching them, ending them, and making them ourselves where got cannot.

import { ClientRequest, type IncomingMessage } from 'node:http'
import { Readable } from 'node:stream'
import {
  fakeNodeResponse,
  handleWithin,
  markHandled,
  type CallHandle,
  type Outgoing,
  sizeOf,
  urlAt,
  watchBody,
  watchRequest,
  withHeaders,
} from '@forbear/core/internal'
import type { GotAttempt } from './attempt.js'
import type { GotCall } from './call.js'
import type { DropWatch } from './dropped.js'
import { nativeAt, type NativeOptions } from './elsewhere.js'
import { watchHttp2 } from './http2.js'
import type { Options } from './protocol.js'
import { isReplayable, streamsBody } from './request-body.js'

type Open = (url: URL, options: NativeOptions) => ClientRequest | Promise<ClientRequest>

const ignore = (): void => {}

/** Follows a request that got made. */
export function watch(attempt: GotAttempt, request: ClientRequest, options: Options): void {
  const { body } = options
  const size = sizeOf(body)
  attempt.report.uploaded(size ?? 0)
  watchRequest(attempt.report, request, streamsBody(options, request))
  withholdErrors(request, 'end')
  if (size === undefined && isReplayable(body)) withholdErrors(request, 'write')
  attempt.stop = (error) => kill(request, error)
  if (request instanceof ClientRequest) return
  // An HTTP/2 request may still open its stream after it has been destroyed, so from here it counts as sent.
  attempt.report.connected()
  watchHttp2(attempt.report, request, options.url as URL)
}

/**
 * got ends the whole call on a failed write, even as it waits to retry. From Node 26 the same goes for `end`, and so for
 * every failure to connect. The request's own error says more anyway.
 */
function withholdErrors(request: ClientRequest, method: 'write' | 'end'): void {
  const original = Reflect.get(request, method) as (...args: unknown[]) => never
  request[method] = (...args: unknown[]) => {
    const done = args.at(-1)
    if (typeof done === 'function') args[args.length - 1] = (error: unknown) => void (error || (done as () => void)())
    return original.apply(request, args)
  }
}

export function kill(request: ClientRequest, error: Error): void {
  // Destroying alone tells got nothing while the request is queued behind `maxSockets`.
  request.on('error', ignore).emit('error', error)
  request.destroy()
}

/** Answers an attempt for `chaos`. With no request to end, it is through the response that got learns of a retry. */
export function inventResponse(attempt: GotAttempt, status: number): IncomingMessage {
  const response = fakeNodeResponse(status).on('error', ignore)
  attempt.stop = (error) => void response.emit('error', error)
  return response
}

/**
 * Gives `options` a `request` function that calls `make`, which may use got's own function through `open`.
 * With an `origin`, that makes the request to a fallback.
 */
function makeRequestsWith(
  options: Options,
  make: (open: (origin: string | undefined, changes?: Outgoing['headers']) => ReturnType<Open>) => unknown,
): void {
  const open = options.getRequestFunction() as Open
  options.request = ((url: URL, given: NativeOptions & { auth?: string }) =>
    make((origin, changes) => {
      const moved = origin === undefined ? undefined : nativeAt(origin, options)
      // got 16 gives a custom function options that its own no longer understands.
      const native = {
        ...(moved?.native ?? options.createNativeRequestOptions()),
        auth: given.auth,
        headers: withHeaders(given.headers, moved ? { host: undefined, ...changes } : changes),
      }
      const target = origin === undefined ? url : new URL(urlAt(origin, url.href))
      const opening = ((moved?.open as Open | undefined) ?? open)(target, native as NativeOptions)
      if (opening instanceof ClientRequest) markHandled(opening)
      return opening
    })) as Options['request']
}

/** For what happens before got announces a request: a tracer's span starts there, and HTTP/2 probes the server. */
export function superviseOpening(attempt: GotAttempt, client: GotCall): void {
  makeRequestsWith(client.options, (open) => {
    const opening = attempt.outgoing.trace(() => open(client.fallbackOf(attempt)))
    if (!(opening instanceof Promise)) return opening
    attempt.report.queued()
    return abandonable(attempt, opening)
  })
}

/** The user's own `request` function may be async, and then it may send the request itself, out of our sight. */
export function superviseCustom(
  attempt: GotAttempt,
  options: Options,
  call: CallHandle,
  drops: DropWatch | undefined,
): void {
  const custom = options.request as (...args: unknown[]) => unknown
  options.request = ((...args: unknown[]) => {
    const opening = handleWithin(call, attempt.report, attempt.outgoing.origin, () => custom(...args))
    if (!(opening instanceof Promise)) return opening
    attempt.report.dispatched('nothing')
    return abandonable(attempt, opening).then((result: unknown) => {
      if (!(result instanceof Readable) || !('statusCode' in result)) return result
      const response = result as IncomingMessage
      watchBody(attempt.report, response)
      attempt.report.headersReceived(response.statusCode as number, response.headers)
      attempt.stop = (error) => void response.on('error', ignore).destroy(error)
      drops?.watchResponse(attempt, response)
      return response
    })
  }) as Options['request']
}

/** `opening`, unless the attempt is ended first. What it then opens is ended too. */
function abandonable(attempt: GotAttempt, opening: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    opening.then(resolve, reject)
    attempt.stop = (error) => {
      opening.then((late) => late && kill(late as ClientRequest, error)).catch(ignore)
      reject(error)
    }
  })
}

/** got knows of one request at a time, so a first attempt and its hedge run outside it, and it gets the winner's response. */
export function runRace(first: GotAttempt, client: GotCall, drops: DropWatch | undefined): void {
  const { options } = client
  makeRequestsWith(
    options,
    (open) =>
      new Promise<IncomingMessage>((resolve, reject) => {
        const run = async (attempt: GotAttempt): Promise<void> => {
          let request: ClientRequest | undefined
          let response: IncomingMessage | undefined
          attempt.stop = (error) => {
            // A hedge that is still in its hooks is left to go out through got's own loop.
            if (!attempt.report.isCurrent && !client.hedge) client.joinRace = undefined
            if (attempt.report.isCurrent || !client.hedge) reject(error)
            response?.destroy(error)
            if (request) kill(request, error)
          }
          const offer = (candidate: IncomingMessage): void => {
            response = candidate.on('error', ignore)
            attempt.report.headersReceived(candidate.statusCode as number, candidate.headers)
            if (!attempt.live) return
            drops?.watchResponse(attempt, candidate)
            resolve(candidate)
          }
          const { fakeStatus } = attempt.outgoing
          if (fakeStatus) return offer(fakeNodeResponse(fakeStatus))
          attempt.report.queued()
          request = await attempt.outgoing.trace(() => open(client.fallbackOf(attempt), attempt.outgoing.headers))
          // Once got has the response, it reports that response's errors itself.
          request.on('error', (error) => (response ? undefined : attempt.report.failed(error)))
          if (!attempt.live) return void request.destroy()
          watchRequest(attempt.report, request, false)
          if (!(request instanceof ClientRequest)) watchHttp2(attempt.report, request, options.url as URL)
          request.on('response', offer).end(options.body)
        }
        const join = (attempt: GotAttempt): void =>
          void run(attempt).catch((error: unknown) => attempt.report.failed(error))
        client.joinRace = join
        join(first)
      }),
  )
}
