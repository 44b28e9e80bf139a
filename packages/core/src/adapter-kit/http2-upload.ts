// undici, got and axios give up an HTTP/2 stream with `close()`, which first ends whatever is still being written. The
// server then takes half an upload for the whole. If the stream is in a pipeline, Node instead drops it with no reset,
// and can loop for ever on the data that it still had to send.

import type { ClientHttp2Stream } from 'node:http2'
import { builtin } from '../base/builtin.js'

/** Makes `close()` reset the stream, and do nothing else, for as long as its upload is unfinished. */
export function resetUploadOnClose(stream: ClientHttp2Stream): void {
  const close = stream.close.bind(stream)
  stream.close = (...args) => {
    if (stream.writableFinished || stream.closed) return close(...args)
    stream.on('error', () => {})
    // Only Node's own `AbortError` makes the reset a CANCEL.
    builtin('node:stream')?.addAbortSignal(AbortSignal.abort(), stream)
  }
}
