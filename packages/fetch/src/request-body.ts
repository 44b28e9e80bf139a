import {
  type AttemptReporter,
  type CallHandle,
  closeUpload,
  copyOfBytes,
  encodeForm,
  isFormData,
  isObject,
  sizeOf,
  tagOf,
} from '@forbear/core/internal'
import { CopiedStream } from './copied-stream.js'
import { RecordedStream } from './recorded-stream.js'
import { type FetchRequest, inBrowser } from './request.js'

/** A request body, in a form that gives each attempt the same bytes where that can be done. */
export interface RequestBody {
  /** Its length is not known beforehand. */
  readonly streams: boolean
  /** A Node stream that goes to node-fetch as it is. */
  readonly nodeStream?: object
  replayable(concurrently: boolean): boolean
  /** What to put in `init`. `undefined` leaves a `Request` to send its own. */
  open(report: AttemptReporter): unknown
  /** As much of it as is at hand, for a classifier. */
  content?(): unknown
  /** Whether the body of a `Request` has been copied, or is about to be. */
  isCopiedAtOnce?(): Promise<boolean>
  /** What to give `fetch` in place of the caller's `Request`, once that is used up. */
  spare?(): Request | undefined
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
    // Bun sends the stream of a file with its length, which it forgets if the stream is split.
    if ('Bun' in globalThis) return oneShot(body)
    NODE: if (watched) return new RecordedStream(body, call, watched)
    return new CopiedStream(...body.tee(), call)
  }
  // Node's `fetch` refuses a Node stream that has been read from, but node-fetch sends the rest of it.
  NODE: if (Symbol.asyncIterator in body && !body.readableDidRead && !body.readableAborted) {
    return new RecordedStream(body as AsyncIterable<unknown>, call, watched)
  }
  NODE: if (!watched && 'pipe' in body) return unrecordedStream(body)
  return oneShot(body)
}

function bodyOfRequest(request: Request, call: CallHandle): RequestBody | undefined {
  // node-fetch's own. Its `clone` would set the stream flowing, with nothing there yet to send it.
  NODE: if ('buffer' in request) {
    const { body } = request
    return body === null ? inMemory(undefined, 0) : { ...oneShot(undefined), nodeStream: body }
  }
  let copy: Request
  try {
    copy = request.clone()
  } catch {
    return undefined
  }
  if (inBrowser && !holdsStream(copy)) return cloned(copy)
  // Not the original's: in Deno, merely looking at a body turns it into a stream, which is sent without its length.
  const body: unknown = copy.body
  if (body === null) return inMemory(undefined, 0)
  if (isWebStream(body)) return new CopiedStream(undefined, body, call, copy)
  return oneShot(undefined)
}

/** A browser refuses a stream in this mode, and shows in no other way what a request was made from. */
function holdsStream(request: Request): boolean {
  try {
    return new Request(request.clone(), { method: 'POST', mode: 'no-cors' }).bodyUsed
  } catch {
    return true
  }
}

/** A browser may keep the bytes in another process, from where a copy can take longer to come than the response. */
function cloned(copy: Request): RequestBody {
  let attempts = 0
  let size: Promise<number> | undefined
  return {
    streams: false,
    replayable: () => true,
    content: () => copy.clone().blob(),
    open(report) {
      attempts++
      // A default limit allows time for an upload, and only a copy tells how large this one is.
      size ??= copy
        .clone()
        .blob()
        .then(
          (blob) => blob.size,
          () => 0,
        )
      void size.then((bytes) => report.uploaded(bytes))
    },
    spare: () => (attempts > 1 ? copy.clone() : undefined),
  }
}

function inMemory(body: unknown, size: number): RequestBody {
  return {
    streams: false,
    replayable: () => true,
    content: () => (tagOf(body) === 'URLSearchParams' ? String(body) : body),
    open(report) {
      report.uploaded(size)
      return body
    },
  }
}

/** A form with a streamed part, or something that only this `fetch` knows how to send. */
function oneShot(body: unknown): RequestBody {
  let used = false
  return {
    streams: true,
    replayable: () => !used,
    open(report) {
      used = true
      // Its progress cannot be seen, so a slow upload is not to be taken for a silent server.
      report.offer({ waitsForSource: () => true })
      return body
    },
  }
}

/** A classic stream, or one whose start has been read. */
function unrecordedStream(nodeStream: object): RequestBody {
  const body = oneShot(nodeStream)
  return { ...body, nodeStream, close: () => void (body.replayable(false) && closeUpload(nodeStream)) }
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
