import type { Readable, Stream } from 'node:stream'
import {
  type Attempt,
  type Call,
  encodeForm,
  encodeNpmForm,
  isFormData,
  Recording,
  sizeOf,
} from '@forbear/core/internal'

/** A request body, in a form that gives each attempt the same bytes where that can be done. */
export interface RequestBody {
  /** Set if wrapping the body has hidden a length that undici would have sent. */
  readonly contentLength?: number | undefined
  replayable(concurrently: boolean): boolean
  open(attempt: Attempt): unknown
  close?(): void
}

export function requestBodyOf(body: unknown, call: Call, hasContentType: () => boolean): RequestBody {
  const fixed = (isFormData(body) && !hasContentType() ? encodeForm(body) : encodeNpmForm(body)?.bytes) ?? body
  const size = Array.isArray(fixed)
    ? fixed.reduce((sum: number, chunk) => sum + (sizeOf(chunk) ?? 0), 0)
    : sizeOf(fixed)
  if (size !== undefined) {
    return {
      replayable: () => true,
      open(attempt) {
        attempt.uploaded(size)
        return fixed
      },
    }
  }
  const source = Object(body) as Partial<Stream> & (AsyncIterable<unknown> | Iterable<unknown>)
  const iterable = (Symbol.asyncIterator in source || Symbol.iterator in source) && !isFormData(body)
  return iterable ? recorded(source, call) : oneShot(body)
}

/** `fetch` hands over every body this way, even a string. */
function recorded(source: Partial<Stream> & (AsyncIterable<unknown> | Iterable<unknown>), call: Call): RequestBody {
  // A stream's error reaches the call when the stream is read. Until then it must not crash the process.
  source.on?.('error', () => {})
  const recording = new Recording(source, call.engine)
  const state = (source as { _readableState?: { ended: boolean; objectMode: boolean; length: number } })._readableState
  // As undici does, give a stream that has all its bytes at hand the chance to show their length.
  if (state) (source as Partial<Readable>).read?.(0)
  return {
    contentLength: state?.ended && !state.objectMode ? state.length : undefined,
    replayable: (concurrently) => recording.replayable(concurrently),
    // Not the generator itself: undici's own retry handler, further in, would read it again and send an empty body.
    open: (attempt) => ({ [Symbol.asyncIterator]: () => recording.play(attempt) }),
    close: () => recording.close(),
  }
}

/** A form with a streamed part, an old-style stream, or something that undici is going to reject. */
function oneShot(body: unknown): RequestBody {
  let used = false
  return {
    replayable: () => !used,
    open(attempt) {
      used = true
      ;(body as Partial<Stream>).on?.('data', (chunk) => attempt.uploaded(sizeOf(chunk) ?? 0))
      return body
    },
  }
}
