// axios's fetch adapter over Node's own `fetch`, whose connections and redirects can be seen.

import {
  type AttemptReporter,
  type FetchDispatcher,
  FetchWatcher,
  isNodeFetch,
  type Outgoing,
} from '@forbear/core/internal'
import type { Config } from './transport.js'

export function usesBuiltInFetch(config: Config): boolean {
  return !config.env?.fetch && isNodeFetch(fetch)
}

/** `cancellable`: the caller gave a signal or a token, so bare axios would have one too. */
export function watchFetch(
  { report, outgoing }: { report: AttemptReporter; outgoing: Outgoing },
  config: Config,
  streamsBody: boolean,
  cancellable: boolean,
): void {
  const fetchOptions = config.fetchOptions as { dispatcher?: FetchDispatcher } | undefined
  const dispatcher = new FetchWatcher(report, outgoing, fetchOptions?.dispatcher, streamsBody)
  config.fetchOptions = { ...fetchOptions, dispatcher } as Config['fetchOptions']
  if (config.responseType !== 'stream') return
  // A streamed attempt is ended from here. axios stops listening to a signal once it has rejected a status, and old
  // versions that are given one fail on a response without a body.
  const signal = config.signal as AbortSignal
  if (!cancellable) config.signal = undefined
  // Where axios is listening it goes first, so that the error is its own.
  signal.addEventListener('abort', () => queueMicrotask(() => dispatcher.hangUp(signal.reason)))
}
