// The native requests beneath a got call: watching them, ending them, and making them ourselves where got cannot.

import { ClientRequest, type IncomingMessage, STATUS_CODES } from 'node:http'
import { Readable } from 'node:stream'
import { type Attempt, sizeOf, watchBody, watchRequest } from '@forbear/core/internal'
import { watchHttp2 } from './http2.js'
import type { Options } from './protocol.js'
import { isReplayable } from './request-body.js'

/** Ends an attempt's native request in such a way that got fails it with `error`. */
export type Stop = (error: Error) => void

type NativeOptions = ReturnType<Options['createNativeRequestOptions']>
type Open = (url: URL, options: NativeOptions) => ClientRequest | Promise<ClientRequest>

const ignore = (): void => {}

/** Follows a request that got made. */
export function watch(attempt: Attempt<Stop>, request: ClientRequest, { body, url }: Options): void {
  const size = sizeOf(body)
  attempt.uploaded(size ?? 0)
  watchRequest(attempt, request, !size && !(body === undefined && request.writableEnded))
  withholdErrors(request, 'end')
  if (size === undefined && isReplayable(body)) withholdErrors(request, 'write')
  attempt.leg = (error) => kill(request, error)
  if (request instanceof ClientRequest) return
  // An HTTP/2 request may still open its stream after it has been destroyed, so from here it counts as sent.
  attempt.connected()
  watchHttp2(attempt, request, url as URL)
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
export function inventResponse(attempt: Attempt<Stop>): IncomingMessage {
  const response = emptyResponse(attempt.call.settings.chaos.status).on('error', ignore)
  attempt.leg = (error) => void response.emit('error', error)
  return response
}

function emptyResponse(statusCode: number): IncomingMessage {
  const fields = { statusCode, statusMessage: STATUS_CODES[statusCode], headers: {}, rawHeaders: [], complete: true }
  return Object.assign(Readable.from([], { objectMode: false }), fields) as unknown as IncomingMessage
}

/** Gives `options` a `request` function that calls `make`, which may use got's own function through `open`. */
function makeRequestsWith(options: Options, make: (open: (headers?: object) => ReturnType<Open>) => unknown): void {
  const open = options.getRequestFunction() as Open
  options.request = ((url: URL, given: NativeOptions & { auth?: string }) =>
    make((changes) => {
      const headers = Object.entries({ ...given.headers, ...changes }).filter(([, value]) => value !== undefined)
      // got 16 gives a custom function options that its own no longer understands.
      const native = { ...options.createNativeRequestOptions(), auth: given.auth, headers: Object.fromEntries(headers) }
      return open(url, native as NativeOptions)
    })) as Options['request']
}

/** For what happens before got announces a request: a tracer's span starts there, and HTTP/2 probes the server. */
export function superviseOpening(attempt: Attempt<Stop>, options: Options): void {
  makeRequestsWith(options, (open) => {
    const opening = attempt.traced(open)
    if (!(opening instanceof Promise)) return opening
    attempt.queued()
    return abandonable(attempt, opening)
  })
}

/** The user's own `request` function may be async, and then it may send the request itself, out of our sight. */
export function superviseCustom(attempt: Attempt<Stop>, options: Options): void {
  const custom = options.request as (...args: unknown[]) => unknown
  options.request = ((...args: unknown[]) => {
    const opening = custom(...args)
    if (!(opening instanceof Promise)) return opening
    attempt.dispatched('blind')
    return abandonable(attempt, opening).then((result: unknown) => {
      if (!(result instanceof Readable) || !('statusCode' in result)) return result
      const response = result as IncomingMessage
      watchBody(attempt, response)
      attempt.headed(response.statusCode as number, response.headers)
      attempt.leg = (error) => void response.on('error', ignore).destroy(error)
      return response
    })
  }) as Options['request']
}

/** `opening`, unless the attempt is ended first. What it then opens is ended too. */
function abandonable(attempt: Attempt<Stop>, opening: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    opening.then(resolve, reject)
    attempt.leg = (error) => {
      opening.then((late) => late && kill(late as ClientRequest, error)).catch(ignore)
      reject(error)
    }
  })
}

/** got knows of one request at a time, so a first attempt and its hedge run outside it, and it gets the winner's response. */
export function runRace(
  first: Attempt<Stop>,
  options: Options,
  onStart: (join: (hedge: Attempt<Stop>) => void) => void,
): void {
  const { call } = first
  makeRequestsWith(
    options,
    (open) =>
      new Promise<IncomingMessage>((resolve, reject) => {
        const run = async (attempt: Attempt<Stop>): Promise<void> => {
          let request: ClientRequest | undefined
          let response: IncomingMessage | undefined
          attempt.leg = (error) => {
            if (call.current === attempt) reject(error)
            response?.destroy(error)
            if (request) kill(request, error)
          }
          const offer = (candidate: IncomingMessage): void => {
            response = candidate.on('error', ignore)
            attempt.headed(candidate.statusCode as number, candidate.headers)
            if (attempt.standing === 'live') resolve(candidate)
          }
          if (attempt.chaos === 'status') return offer(emptyResponse(call.settings.chaos.status))
          attempt.queued()
          request = await attempt.traced(() => open(attempt.headers))
          // Once got has the response, it reports that response's errors itself.
          request.on('error', (error) => (response ? undefined : attempt.failed(error)))
          if (attempt.standing !== 'live') return void request.destroy()
          watchRequest(attempt, request, false)
          if (!(request instanceof ClientRequest)) watchHttp2(attempt, request, options.url as URL)
          request.on('response', offer).end(options.body)
        }
        const join = (attempt: Attempt<Stop>): void =>
          void run(attempt).catch((error: unknown) => attempt.failed(error))
        onStart(join)
        join(first)
      }),
  )
}
