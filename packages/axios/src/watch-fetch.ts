// `fetch` hides connections and redirects. In Node they can be seen from a dispatcher that stands before the real one.

import {
  type AttemptReporter,
  dropAddedHeaders,
  expectHeaders,
  forgetRequest,
  HANDLED,
  type Outgoing,
  tapHandler,
  watchForHttp2,
  WRAPPED,
} from '@forbear/core/internal'
import { type Config, inNode } from './transport.js'

interface DispatchOptions {
  origin: string
  path: string
  headers: Record<string, unknown>
  body: unknown
}

interface Dispatcher {
  readonly isMockActive?: boolean | undefined
  dispatch(options: DispatchOptions, handler: object): unknown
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
  { report, outgoing }: { report: AttemptReporter; outgoing: Outgoing },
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
  const dispatcher: Dispatcher = {
    get isMockActive() {
      return (own ?? globalDispatcher(1))?.isMockActive
    },
    dispatch(given, handler) {
      // The mark comes first: on Node 20, a key that follows a spread gives the copy a shape of its own, which is slow.
      const options = { [HANDLED]: true, ...given }
      const leaves = given.origin !== outgoing.origin
      if (leaves) dropAddedHeaders((options.headers = { ...given.headers }), outgoing.headers)
      if (hops++ === 0) report.queued()
      else report.redirected(leaves)
      const upload = { waitsForSource: false }
      if (streamsBody && given.body && !this.isMockActive) {
        options.body = counted(report, given.body as AsyncIterable<Uint8Array>, upload)
      }
      tapHandler(handler, {
        started(abort) {
          hangUp = abort
          if (signal?.aborted) hangUp(signal.reason)
          else report.connected()
          expectHeaders(report, given.path)
        },
        head(status, headers) {
          forgetRequest(report)
          if (status >= 200) report.headersReceived(status, headers)
          else report.informed()
        },
        data: () => report.downloaded(),
        error() {
          forgetRequest(report)
          // When the source fails, `fetch` ends the body as if it were whole, but only after this.
          if (upload.waitsForSource) report.offer({ waitsForSource: () => true })
        },
      })
      return (own ?? globalDispatcher('onRequestStart' in handler ? 2 : 1) ?? globalDispatcher(1))?.dispatch(
        options,
        handler,
      )
    },
  }
  config.fetchOptions = { ...fetchOptions, dispatcher } as Config['fetchOptions']
}

async function* counted(
  report: AttemptReporter,
  body: AsyncIterable<Uint8Array>,
  upload: { waitsForSource: boolean },
): AsyncGenerator<Uint8Array> {
  upload.waitsForSource = true
  report.offer({ waitsForSource: () => upload.waitsForSource })
  for await (const chunk of body) {
    upload.waitsForSource = false
    report.uploaded(chunk.length)
    yield chunk
    upload.waitsForSource = true
  }
  upload.waitsForSource = false
  report.uploaded(0)
}
