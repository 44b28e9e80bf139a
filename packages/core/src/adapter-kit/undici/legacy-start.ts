// Over HTTP/2, undici 6 loses count of its queue when a request is aborted from inside its `onConnect`, and later throws
// where nobody can catch it. That is just where we stop a request that timed out in the queue. undici takes an error
// thrown from there as the same refusal, and counts right.

import { hasSeenHttp2 } from './http2.js'

type Abort = (reason: unknown) => void

/** Runs `start`, the work of a legacy `onConnect`, with an abort that it may call at once. */
export function startLegacyRequest<Result>(abort: Abort, start: (abort: Abort) => Result): Result {
  // Only a `Client` is sure to catch, and this is its name for the function. Mocks and interceptors give their own.
  if (!hasSeenHttp2() || abort.name !== 'abort') return start(abort)
  let starting = true
  let refusal: { reason: unknown } | undefined
  const result = start((reason) => (starting ? void (refusal ??= { reason }) : abort(reason)))
  starting = false
  if (refusal) throw refusal.reason
  return result
}
