import type { Readable } from 'node:stream'
import { builtin } from '@forbear/core/internal'

/**
 * A response of node-fetch has a Node stream for a body, and its call ends at the headers. `fetch` was given the
 * attempt's signal in place of the caller's, so the caller's is passed on for as long as the body is arriving.
 */
export function abortWhileArriving(
  response: Response,
  signal: AbortSignal | null | undefined,
  attempt: AbortController | undefined,
): void {
  if (!signal || !attempt) return
  const body = response.body as unknown as Readable | null | undefined
  if (typeof body?.pipe !== 'function') return
  const abort = (): void => attempt.abort(signal.reason)
  signal.addEventListener('abort', abort)
  builtin('node:stream')?.finished(body, { readable: false }, () => signal.removeEventListener('abort', abort))
}
