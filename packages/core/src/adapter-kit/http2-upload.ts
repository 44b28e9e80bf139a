// undici, got and axios give up an HTTP/2 stream with `close()`, which first ends whatever is still being written. The
// server then takes half an upload for the whole. If the stream is in a pipeline, Node instead drops it with no reset,
// and can loop for ever on the data that it still had to send.

import type { ClientHttp2Stream } from 'node:http2'
import { builtin } from '../base/builtin.js'

/** Node counts a reset stream's unsent bytes against its session for good, and at 10 MB refuses every response. */
const MAX_UNSENT_BYTES = 2_500_000
const unsentBytes = /* @__PURE__ */ new WeakMap<object, number>()

/**
 * Makes `close()` reset the stream, and do nothing else, for as long as its upload is unfinished.
 * @param leaveSession Keeps later requests off the stream's session.
 */
export function resetUploadOnClose(stream: ClientHttp2Stream, leaveSession: () => void): void {
  const close = stream.close.bind(stream)
  stream.close = (...args) => {
    if (stream.writableFinished || stream.closed) return close(...args)
    const { session, writableLength } = stream
    stream.on('error', () => {})
    // Only Node's own `AbortError` makes the reset a CANCEL.
    builtin('node:stream')?.addAbortSignal(AbortSignal.abort(), stream)
    if (!session) return
    const unsent = (unsentBytes.get(session) ?? 0) + writableLength
    unsentBytes.set(session, unsent)
    if (unsent > MAX_UNSENT_BYTES) leaveSession()
  }
}
