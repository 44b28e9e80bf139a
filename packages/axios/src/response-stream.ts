// With `responseType: 'stream'` the attempt outlives axios's promise: its body can still stall, break or be abandoned.

import type { Readable } from 'node:stream'
import { type Attempt, isObject } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import { asReadable, NodeStream } from './node-stream.js'
import type { AdapterKind } from './transport.js'
import { webStream } from './web-stream.js'

export interface ResponseStream {
  /** A retry may follow. Reads ahead while there is room, so that the connection is free for others meanwhile. */
  hold(): void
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
  return typeof data._read === 'function' ? new NodeStream(attempt, response as AxiosResponse<Readable>) : undefined
}

export function emptyStream(kind: AdapterKind): unknown {
  return kind === 'http' ? asReadable([]) : new Blob([]).stream()
}
