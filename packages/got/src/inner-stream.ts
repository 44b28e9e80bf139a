// got's own stream, as seen from the one that stands in for it.

import type { GotStream } from './protocol.js'

/** What it emits besides a Duplex's events, and a stand-in only has to pass on. */
export const EVENTS: readonly string[] = [
  'request',
  'redirect',
  'uploadProgress',
  'downloadProgress',
  'socket',
  'connect',
  'continue',
  'information',
  'upgrade',
]

const PROPERTIES: readonly (keyof GotStream)[] = [
  'options',
  'response',
  'requestUrl',
  'redirectUrls',
  'ip',
  'isAborted',
  'socket',
  'downloadProgress',
  'uploadProgress',
  'timings',
  'isFromCache',
  'reusedSocket',
  'isReadonly',
]

export function forwardProperties<StandIn>(prototype: StandIn, innerOf: (standIn: StandIn) => GotStream): void {
  for (const name of PROPERTIES) {
    Object.defineProperty(prototype, name, {
      get(this: StandIn) {
        return innerOf(this)[name]
      },
    })
  }
}

/** Its events come a tick late, and by then a caller may have seen the stand-in in the wrong state. */
export function onDestroyed(inner: GotStream, listener: (error?: Error | null) => void): void {
  const destroy = inner._destroy.bind(inner)
  inner._destroy = (cause, done) =>
    destroy(cause, (error) => {
      done(error)
      listener(error)
    })
}

/** got stops listening to the caller's signal only when its stream is destroyed. An upload may still be under way. */
export function release(inner: GotStream): void {
  // An HTTP/2 stream that is reset ends first, and reports its error a moment later.
  const destroy = (): unknown => (inner.options.http2 ? setImmediate(() => inner.destroy()) : inner.destroy())
  if (inner.writableFinished) destroy()
  else inner.once('finish', destroy)
}
