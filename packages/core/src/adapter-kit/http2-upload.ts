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
 * @param leaveSession Keeps later requests off the stream's session, once cut uploads have begun to spoil it. `byClose`
 *   is false if this one was cut in another way, as by the server.
 */
export function guardUpload(stream: ClientHttp2Stream, leaveSession: (byClose: boolean) => void): void {
  const { session } = stream
  const close = stream.close.bind(stream)
  const destroy = stream.destroy.bind(stream)
  let byClose = false
  stream.close = (...args) => {
    // Node calls this too, when the connection is lost, and that must not look like an abort.
    if (stream.writableFinished || stream.closed || session?.socket?.destroyed) return close(...args)
    byClose = true
    stream.on('error', () => {})
    // Only Node's own `AbortError` makes the reset a CANCEL.
    builtin('node:stream')?.addAbortSignal(AbortSignal.abort(), stream)
  }
  stream.destroy = (...args) => {
    const bytes = stream.destroyed ? 0 : stream.writableLength
    destroy(...args)
    if (bytes > 0 && session && !session.destroyed && spoils(session, bytes)) leaveSession(byClose)
    return stream
  }
}

function spoils(session: object, bytes: number): boolean {
  const unsent = (unsentBytes.get(session) ?? 0) + bytes
  unsentBytes.set(session, unsent)
  return unsent > MAX_UNSENT_BYTES
}
