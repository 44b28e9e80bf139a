// A streamed response of the fetch adapter. The caller gets a stream of ours, which sees each chunk pass.

import { type Attempt, HELD_BYTES, textOf } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import type { ResponseStream } from './response-stream.js'

type Output = ReadableStreamDefaultController<Uint8Array> & Partial<Pick<ReadableByteStreamController, 'byobRequest'>>

const ignore = (): void => {}

export function webStream(attempt: Attempt, response: AxiosResponse<ReadableStream<Uint8Array>>): ResponseStream {
  const ofBytes = isByteStream(response.data)
  const reader = response.data.getReader()
  let output: Output
  let failure: { error: unknown } | undefined
  let held = false
  let over = false

  /** Passes on one chunk. While the response is held it goes on, for as long as there is room. */
  async function pull(): Promise<void> {
    attempt.resume()
    for (let more = true; more;) {
      const { done, value } = await reader.read()
      if (over) return
      if (done) {
        attempt.completed()
        output.close()
        return output.byobRequest?.respond(0)
      }
      attempt.downloaded()
      more = held && attempt.retain(value.length)
      output.enqueue(value)
    }
    if ((output.desiredSize ?? 0) <= 0) attempt.pause()
  }

  function fail(error: unknown): void {
    failure = { error }
    attempt.failed(error)
    output.error(error)
  }

  function cancel(reason: unknown): Promise<void> {
    over = true
    return reader.cancel(reason).catch(ignore)
  }

  response.data = new ReadableStream<Uint8Array>(
    {
      type: (ofBytes ? 'bytes' : undefined) as undefined,
      start: (controller) => void (output = controller),
      pull: () => pull().catch(fail),
      cancel(reason) {
        attempt.call.abort(reason)
        return cancel(reason)
      },
    },
    { highWaterMark: HELD_BYTES, ...(!ofBytes && { size: (chunk) => chunk.length }) },
  )
  return {
    hold: () => void (held = true),
    text() {
      const [start, whole] = response.data.tee()
      response.data = whole
      return readStart(start)
    },
    deliver() {
      held = false
      if (failure) attempt.failed(failure.error)
    },
    destroy(error) {
      // A cancelled reader reads as a clean end, which must never reach the caller as a whole body.
      output.error(error ?? new DOMException('This operation was aborted', 'AbortError'))
      void cancel(error)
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
