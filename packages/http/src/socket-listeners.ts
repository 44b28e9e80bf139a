// A listener for `socket` may do more than set the socket up. http-proxy has its users set headers and write the body from
// one, which counts on its being called once, and before a source that was piped in has begun to flow.

import type { NativeRequest } from './native.js'
import { override } from './override.js'

/** Makes the request ignore whatever would add to it. Returns the way to undo that. */
export function seal(request: NativeRequest): () => void {
  const ignore = (): NativeRequest => request
  return override(request, {
    setHeader: ignore,
    setHeaders: ignore,
    appendHeader: ignore,
    removeHeader: ignore,
    write: () => true,
    end: ignore,
  })
}

/** Keeps back what a pipe writes. Returns a function that gives the listeners their turn, and then lets the pipe go on. */
export function holdPipe(request: NativeRequest): (callListeners: () => void) => void {
  const held: ['write' | 'end', unknown[]][] = []
  const restore = override(request, {
    write: (...values: unknown[]) => {
      held.push(['write', values])
      return false
    },
    end: (...values: unknown[]) => {
      held.push(['end', values])
      return request
    },
  })
  return (callListeners) => {
    restore()
    callListeners()
    for (const [method, values] of held) (request[method] as (...values: unknown[]) => unknown)(...values)
    if (held.length > 0 && !request.writableEnded && !request.writableNeedDrain) request.emit('drain')
  }
}
