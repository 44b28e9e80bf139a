import { EventEmitter } from 'node:events'
import type { Readable } from 'node:stream'
import {
  type AttemptReporter,
  type CallHandle,
  copyOfBytes,
  copyOfChunks,
  encodeForm,
  encodeNpmForm,
  type ClientCall,
  isFormData,
  Recording,
  sizeOf,
  textOf,
} from '@forbear/core/internal'
import { StreamedBody } from './streamed-body.js'

type Source = AsyncIterable<unknown> | Iterable<unknown>

/** A request body, in a form that gives each attempt the same bytes where that can be done. */
export interface RequestBody {
  /** Set if encoding the body has hidden a type that undici would have sent. */
  readonly contentType?: string
  /** undici would have sent it as a stream, and so only once. */
  readonly isEncodedForm?: boolean
  /** The error of the caller's own stream. */
  readonly failure?: unknown
  /** A Node stream that goes to undici as it is. */
  readonly nodeStream?: object | undefined
  replayable(concurrently: boolean): boolean
  open(report: AttemptReporter): unknown
  /** Its start, if that is at hand. */
  text?(): Promise<string>
  /** The caller has a response, so no attempt follows. */
  release?(): void
  close?(): void
}

export function requestBodyOf(body: unknown, call: CallHandle, request: Pick<ClientCall, 'header'>): RequestBody {
  const size = sizeOf(body)
  if (size !== undefined) return inMemory(copyOfBytes(body, call), size)
  if (Array.isArray(body)) return chunksInMemory(body, call)
  if (isFormData(body)) {
    // A type or a length of the caller's own can only describe undici's encoding.
    const described = (request.header('content-type') ?? request.header('content-length')) !== undefined
    const encoded = described ? undefined : encodeForm(body)
    return encoded
      ? { ...inMemory(encoded, encoded.size), contentType: encoded.type, isEncodedForm: true }
      : oneShot(body)
  }
  const bytes = encodeNpmForm(body)?.bytes
  if (bytes) return { ...inMemory(bytes, bytes.length), isEncodedForm: true }
  const source = Object(body) as Source & Partial<Readable>
  if (!(Symbol.asyncIterator in source || Symbol.iterator in source)) return oneShot(body)
  const isStream = typeof source.pipe === 'function' && typeof source.read === 'function'
  return isStream ? new StreamedBody(source as Readable, call) : iterated(source, call)
}

/** `fetch` hands over every body this way, even a string. */
function iterated(source: Source & Partial<Readable>, call: CallHandle): RequestBody {
  // An emitter's error reaches the call when it is read. Until then it must not crash the process.
  source.on?.('error', () => {})
  const recording = new Recording(source, call)
  return {
    replayable: (concurrently) => recording.replayable(concurrently),
    // Not the generator itself: undici's own retry handler, further in, would read it again and send an empty body.
    open: (report) => ({ [Symbol.asyncIterator]: () => recording.play(report) }),
    text: () => recording.text(),
    release: () => recording.release(),
    close: () => recording.close(),
  }
}

function inMemory(body: unknown, size: number): RequestBody {
  return {
    replayable: () => true,
    text: () => textOf(body),
    open(report) {
      report.uploaded(size)
      return body
    },
  }
}

function chunksInMemory(chunks: unknown[], call: CallHandle): RequestBody {
  const size = chunks.reduce((sum: number, chunk) => sum + (sizeOf(chunk) ?? 0), 0)
  return inMemory(copyOfChunks(chunks, call), size)
}

/** A form with a streamed part, an old-style stream, or something that undici is going to reject. */
function oneShot(body: unknown): RequestBody {
  let used = false
  return {
    nodeStream: body instanceof EventEmitter ? body : undefined,
    replayable: () => !used,
    open(report) {
      used = true
      // A stream's own `on` may set it flowing before undici is there to listen.
      if (body instanceof EventEmitter)
        EventEmitter.prototype.on.call(body, 'data', (chunk) => report.uploaded(sizeOf(chunk) ?? 0))
      return body
    },
  }
}
