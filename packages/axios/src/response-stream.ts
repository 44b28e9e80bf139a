// With `responseType: 'stream'` the attempt outlives axios's promise: its body can still stall, break or be abandoned.

import type { Readable } from 'node:stream'
import { type Attempt, builtin, HELD_BYTES, isObject, textOf, watchBody } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import type { AdapterKind } from './transport.js'

export interface ResponseStream {
  /** Reads the start of the body, and leaves the response with a stream that still holds all of it. */
  text(): Promise<string>
  /** The caller has the response now. */
  deliver(): void
  /** With an `error`, whoever is reading it sees that. */
  destroy(error: unknown): void
}

export function responseStreamOf(attempt: Attempt, response: AxiosResponse<unknown>): ResponseStream | undefined {
  const { data } = response
  if (!isObject(data)) return undefined
  if (typeof data.getReader === 'function')
    return webStream(attempt, response as AxiosResponse<ReadableStream<Uint8Array>>)
  return typeof data._read === 'function' ? nodeStream(attempt, response as AxiosResponse<Readable>) : undefined
}

export function emptyStream(kind: AdapterKind): unknown {
  return kind === 'http' ? asReadable([]) : new Blob([]).stream()
}

function asReadable(chunks: AsyncIterable<unknown> | Iterable<unknown>): Readable {
  return builtin('node:stream')?.Readable.from(chunks, { objectMode: false }) as Readable
}

const ignore = (): void => {}

function nodeStream(attempt: Attempt, response: AxiosResponse<Readable>): ResponseStream {
  const source = response.data
  if (attempt.sight !== 'visible') watchBody(attempt, source)
  source.on('error', ignore)
  const closed = (): void => {
    if (source.readableEnded) attempt.completed()
    else if (source.errored && source.errored.name !== 'AbortError') attempt.failed(source.errored)
    else attempt.call.abort(undefined)
  }
  return {
    text() {
      const [start, whole] = ReadableStream.from<Uint8Array>(source).tee()
      response.data = asReadable(whole)
        .on('error', ignore)
        .once('close', () => source.destroy())
      return readStart(start)
    },
    deliver() {
      // An error from while it was held has been emitted already. A fresh stream gives it to the caller too.
      if (source.errored && response.data === source) response.data = asReadable(source)
      source.off('error', ignore)
      if (source.closed) closed()
      else source.once('close', closed)
    },
    destroy(error) {
      // Reading a complete body to its end keeps the connection for the retry.
      if (attempt.phase === 'complete' && response.data === source) return void source.resume()
      source.destroy(error as Error | undefined)
      ;(response.request as { destroy?: () => void } | undefined)?.destroy?.()
    },
  }
}

function webStream(attempt: Attempt, response: AxiosResponse<ReadableStream<Uint8Array>>): ResponseStream {
  const ofBytes = isByteStream(response.data)
  const reader = response.data.getReader()
  let output: ReadableStreamDefaultController<Uint8Array> & Partial<Pick<ReadableByteStreamController, 'byobRequest'>>
  let failure: { error: unknown } | undefined
  response.data = new ReadableStream<Uint8Array>(
    {
      type: (ofBytes ? 'bytes' : undefined) as undefined,
      start: (controller) => void (output = controller),
      async pull() {
        attempt.resume()
        const { done, value } = await reader.read().catch((error: unknown) => {
          failure = { error }
          attempt.failed(error)
          throw error
        })
        if (done) {
          attempt.completed()
          output.close()
          return output.byobRequest?.respond(0)
        }
        attempt.downloaded()
        output.enqueue(value)
        if ((output.desiredSize ?? 0) <= 0) attempt.pause()
      },
      cancel(reason) {
        attempt.call.abort(reason)
        return reader.cancel(reason).catch(ignore)
      },
    },
    { highWaterMark: HELD_BYTES, ...(!ofBytes && { size: (chunk) => chunk.length }) },
  )
  return {
    text() {
      const [start, whole] = response.data.tee()
      response.data = whole
      return readStart(start)
    },
    deliver() {
      if (failure) attempt.failed(failure.error)
    },
    destroy(error) {
      // A cancelled reader reads as a clean end, which must never reach the caller as a whole body.
      output.error(error ?? new DOMException('This operation was aborted', 'AbortError'))
      reader.cancel(error).catch(ignore)
    },
  }
}

/** Whether the caller could have read it into buffers of their own. */
function isByteStream(stream: ReadableStream): boolean {
  try {
    stream.getReader({ mode: 'byob' }).releaseLock()
    return true
  } catch {
    return false
  }
}

async function readStart(stream: ReadableStream<Uint8Array>): Promise<string> {
  const reader = stream.getReader()
  const chunks: Uint8Array[] = []
  try {
    for (let size = 0; size < HELD_BYTES;) {
      const { done, value } = await reader.read()
      if (done) break
      chunks.push(value)
      size += value.length
    }
  } catch {
    // What arrived is all there is to go by. The caller's copy carries the error.
  }
  reader.cancel().catch(ignore)
  return textOf(chunks)
}
