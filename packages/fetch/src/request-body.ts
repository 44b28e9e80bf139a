import {
  type AttemptReporter,
  type CallHandle,
  copyOfBytes,
  encodeForm,
  isFormData,
  isObject,
  Recording,
  sizeOf,
  tagOf,
} from '@forbear/core/internal'
import { CopiedStream } from './copied-stream.js'
import type { FetchRequest } from './request.js'

/** A request body, in a form that gives each attempt the same bytes where that can be done. */
export interface RequestBody {
  /** Its length is not known beforehand. */
  readonly streams: boolean
  replayable(concurrently: boolean): boolean
  /** What to put in `init`. `undefined` leaves a `Request` to send its own. */
  open(report: AttemptReporter): unknown
  /** The caller has a response, so no attempt follows. */
  release?(): void
  close?(): void
}

/** `undefined` if the body is used up or locked, which is for `fetch` to say. */
export function requestBodyOf(
  { init: { body }, input }: FetchRequest,
  call: CallHandle,
  watched: boolean,
): RequestBody | undefined {
  if (body == null && typeof input !== 'string' && input.method !== 'GET' && input.method !== 'HEAD') {
    return bodyOfRequest(input, call)
  }
  const size = sizeOf(body)
  if (size !== undefined || !isObject(body)) return inMemory(copyOfBytes(body, call), size ?? 0)
  if (tagOf(body) === 'URLSearchParams') {
    return inMemory(new URLSearchParams(body as unknown as URLSearchParams), String(body as unknown).length)
  }
  const form = isFormData(body) ? encodeForm(body) : undefined
  if (form) return inMemory(form, form.size)
  if (isWebStream(body)) {
    if (!isUnread(body)) return undefined
    return watched ? recorded(body, call) : CopiedStream.of(body, call)
  }
  // How a Node stream says the same.
  if (body.readableDidRead || body.readableAborted) return undefined
  return Symbol.asyncIterator in body ? recorded(body as AsyncIterable<unknown>, call) : oneShot(body)
}

function bodyOfRequest(request: Request, call: CallHandle): RequestBody | undefined {
  const body: unknown = request.body
  if (body === null) return inMemory(undefined, 0)
  if (!isWebStream(body)) return oneShot(undefined)
  return request.bodyUsed || body.locked ? undefined : CopiedStream.ofRequest(request, call)
}

function inMemory(body: unknown, size: number): RequestBody {
  return {
    streams: false,
    replayable: () => true,
    open(report) {
      report.uploaded(size)
      return body
    },
  }
}

function recorded(source: AsyncIterable<unknown>, call: CallHandle): RequestBody {
  // A Node stream's error reaches the call when it is read. Until then it must not end the process.
  ;(source as { on?(name: string, listener: () => void): void }).on?.('error', () => {})
  const recording = new Recording(source, call)
  return {
    streams: true,
    replayable: (concurrently) => recording.replayable(concurrently),
    open: (report) => recording.play(report),
    release: () => recording.release(),
    close: () => recording.close(),
  }
}

/** A form with a streamed part, or something that only this `fetch` knows how to send. */
function oneShot(body: unknown): RequestBody {
  let used = false
  return {
    streams: true,
    replayable: () => !used,
    open() {
      used = true
      return body
    },
  }
}

export function isWebStream(body: unknown): body is ReadableStream<Uint8Array> {
  return isObject(body) && typeof body.getReader === 'function'
}

/** A stream does not say whether it has been read from, but a `Response` refuses one that has. */
function isUnread(stream: ReadableStream): boolean {
  try {
    return new Response(stream).body !== null
  } catch {
    return false
  }
}
