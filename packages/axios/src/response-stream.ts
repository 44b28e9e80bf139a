// With `responseType: 'stream'` the attempt outlives axios's promise: its body can still stall, break or be abandoned.

import type { Readable } from 'node:stream'
import { type AttemptReporter, isObject, WebBody, type WebResumer } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import { NodeStream } from './node-stream.js'

export interface ResponseStream {
  /** A retry may follow. Reads ahead while there is room, so that the connection is free for others meanwhile. */
  hold(): unknown
  /** Reads the start of the body, and leaves the response with a stream that still holds all of it. */
  text(encoding?: string): Promise<string>
  /** The caller has the response now. */
  deliver(): void
  /** Hears an error in the body before its reader does. */
  beforeError(listener: (error: unknown) => void): void
  /** With an `error`, whoever is reading it sees that. */
  destroy(error: unknown): void
}

/** `watched`: its chunks are already being reported, from the request that it answers. */
export function responseStreamOf(
  report: AttemptReporter,
  response: AxiosResponse<unknown>,
  watched: boolean,
  resumer: WebResumer | undefined,
): ResponseStream | undefined {
  const { data } = response
  if (!isObject(data)) return undefined
  NODE: if (typeof data._read === 'function')
    return new NodeStream(report, response as AxiosResponse<Readable>, watched)
  if (typeof data.getReader !== 'function') return undefined
  const body = new WebBody(report, data as unknown as ReadableStream<Uint8Array>, resumer)
  response.data = body.stream
  return body
}
