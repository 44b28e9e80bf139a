// The empty responses that stand in for a server when `Outgoing.fakeStatus` is set.

import type { IncomingMessage } from 'node:http'
import type { Readable } from 'node:stream'
import { builtin } from '../base/builtin.js'

/** A Node stream of bytes. */
export function readableOf(chunks: AsyncIterable<unknown> | Iterable<unknown>): Readable {
  return builtin('node:stream')?.Readable.from(chunks, { objectMode: false }) as Readable
}

/** As much of an `IncomingMessage` as clients read. */
export function fakeNodeResponse(statusCode: number): IncomingMessage {
  const statusMessage = builtin('node:http')?.STATUS_CODES[statusCode]
  const fields = { statusCode, statusMessage, headers: {}, rawHeaders: [], complete: true }
  return Object.assign(readableOf([]), fields) as unknown as IncomingMessage
}
