// `fetch` hides connections and redirects. In Node they can be seen from a dispatcher that stands before the real one.

import { type Attempt, HANDLED, WRAPPED } from '@forbear/core/internal'
import type { Leg } from './leg.js'
import { type Config, inNode } from './transport.js'
import { expectHeaders, forgetRequest, type Http2Stream, watchForHttp2 } from './undici-http2.js'
import { dropOurHeaders } from './watch-http.js'

interface DispatchOptions {
  origin: string
  path: string
  headers: Record<string, unknown>
  body: unknown
}

type Handler = Record<string, ((...args: unknown[]) => unknown) | undefined>

interface Dispatcher {
  readonly isMockActive?: boolean | undefined
  dispatch(options: DispatchOptions, handler: Handler): unknown
}

const globalDispatcher = (version: 1 | 2): Dispatcher | undefined =>
  (globalThis as Record<symbol, Dispatcher | undefined>)[Symbol.for(`undici.globalDispatcher.${version}`)]

/** Someone else's `fetch` may pick a dispatcher of its own, say a proxy, only if it is given none. */
export function usesBuiltInFetch(config: Config): boolean {
  const own = (fetch as { [WRAPPED]?: unknown })[WRAPPED] ?? fetch
  return inNode && !config.env?.fetch && /internal\/deps\/undici|lazyUndici/.test(String(own as string))
}

/** `cancellable`: the caller gave a signal or a token, so bare axios would have one too. */
export function watchFetch(
  attempt: Attempt,
  leg: Leg,
  config: Config,
  streamsBody: boolean,
  cancellable: boolean,
): void {
  const fetchOptions = config.fetchOptions as { dispatcher?: Dispatcher } | undefined
  const own = fetchOptions?.dispatcher
  watchForHttp2()
  let hops = 0
  let hangUp: ((reason: unknown) => void) | undefined
  // A streamed attempt is ended from here. axios stops listening to a signal once it has rejected a status, and old
  // versions that are given one fail on a response without a body.
  const signal = config.responseType === 'stream' ? (config.signal as AbortSignal) : undefined
  if (signal) {
    if (!cancellable) config.signal = undefined
    // Where axios is listening it goes first, so that the error is its own.
    signal.addEventListener('abort', () => queueMicrotask(() => hangUp?.(signal.reason)))
  }
  const overHttp2 = (stream: Http2Stream): void => {
    leg.undiciStream = stream
    attempt.waitsItsTurn = () => stream.waitsItsTurn()
  }
  const dispatcher: Dispatcher = {
    get isMockActive() {
      return (own ?? globalDispatcher(1))?.isMockActive
    },
    dispatch(given, handler) {
      // The mark comes first: on Node 20, a key that follows a spread gives the copy a shape of its own, which is slow.
      const options = { [HANDLED]: true, ...given }
      const leaves = given.origin !== attempt.call.request.origin
      if (leaves) dropOurHeaders(attempt, (options.headers = { ...given.headers }))
      if (hops++ === 0) attempt.queued()
      else attempt.redirected(leaves)
      if (streamsBody && given.body && !this.isMockActive)
        options.body = counted(attempt, given.body as AsyncIterable<Uint8Array>)
      const current = 'onRequestStart' in handler
      const starting = { path: given.path, overHttp2 }
      const head = (status: unknown, headers: unknown): void => {
        forgetRequest(starting)
        if ((status as number) >= 200) attempt.headed(status as number, headers)
        else attempt.informed()
      }
      tap(handler, current ? 'onRequestStart' : 'onConnect', (control) => {
        hangUp = current ? (reason) => (control as AbortController).abort(reason) : (control as typeof hangUp)
        if (signal?.aborted) hangUp?.(signal.reason)
        else attempt.connected()
        expectHeaders(starting)
      })
      tap(
        handler,
        current ? 'onResponseStart' : 'onHeaders',
        current ? (_, status, headers) => head(status, headers) : head,
      )
      // When the source fails, `fetch` ends the body as if it were whole, but only after this.
      tap(handler, current ? 'onResponseError' : 'onError', () => {
        forgetRequest(starting)
        if (attempt.awaitsSource?.()) attempt.awaitsSource = () => true
      })
      tap(handler, current ? 'onResponseData' : 'onData', () => attempt.status !== 0 && attempt.downloaded())
      return (own ?? globalDispatcher(current ? 2 : 1) ?? globalDispatcher(1))?.dispatch(options, handler)
    },
  }
  config.fetchOptions = { ...fetchOptions, dispatcher } as Config['fetchOptions']
}

function tap(handler: Handler, method: string, listener: (...args: unknown[]) => unknown): void {
  const original = handler[method]
  handler[method] = function (this: unknown, ...args) {
    listener(...args)
    return original?.apply(this, args)
  }
}

async function* counted(attempt: Attempt, body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let waiting = true
  attempt.awaitsSource = () => waiting
  for await (const chunk of body) {
    waiting = false
    attempt.uploaded(chunk.length)
    yield chunk
    waiting = true
  }
  waiting = false
  attempt.uploaded(0)
}
