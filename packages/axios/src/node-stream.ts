// A streamed response of the http adapter. The caller gets axios's own stream, unless it ran out while it was held.

import type { Readable } from 'node:stream'
import { type Attempt, builtin, HELD_BYTES, textOf, watchBody } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'
import type { ResponseStream } from './response-stream.js'

/** What callers read from the `IncomingMessage` that axios usually gives them. */
const MESSAGE_FIELDS = [
  'statusCode',
  'statusMessage',
  'httpVersion',
  'headers',
  'rawHeaders',
  'trailers',
  'rawTrailers',
  'complete',
  'responseUrl',
  'req',
]

const ignore = (): void => {}

export function asReadable(chunks: AsyncIterable<unknown> | Iterable<unknown>): Readable {
  return builtin('node:stream')?.Readable.from(chunks, { objectMode: false }) as Readable
}

export class NodeStream implements ResponseStream {
  private readonly source: Readable
  /** What was read ahead. `undefined` unless the response is being held. */
  private chunks: Uint8Array[] | undefined
  private size = 0
  private hasRoom = true
  private onRead: (() => void) | undefined

  constructor(
    private readonly attempt: Attempt,
    private readonly response: AxiosResponse<Readable>,
  ) {
    this.source = response.data
    if (attempt.sight !== 'visible') watchBody(attempt, this.source)
    this.source.on('error', ignore)
  }

  hold(): void {
    if (this.chunks) return
    this.chunks = []
    this.source.on('readable', this.readAhead).on('close', this.readAhead)
  }

  async text(): Promise<string> {
    const { source } = this
    this.hold()
    while (this.chunks && this.size < HELD_BYTES && !source.destroyed) {
      await new Promise<void>((resolve) => (this.onRead = resolve))
    }
    return textOf(this.chunks)
  }

  deliver(): void {
    const { source } = this
    const chunks = this.release()
    // Its end, or its error, has been emitted already. A fresh stream gives that to the caller too.
    if (source.readableEnded || source.errored) this.response.data = this.replay(chunks)
    else for (const chunk of chunks.toReversed()) source.unshift(chunk)
    if (!source.errored) source.off('error', ignore)
    if (source.closed) this.closed()
    else source.once('close', () => this.closed())
  }

  destroy(error: unknown): void {
    const { source, response } = this
    this.release()
    // Reading a complete body to its end keeps the connection for the retry.
    if (this.attempt.phase === 'complete') return void source.on('data', ignore).resume()
    source.destroy(error as Error | undefined)
    ;(response.request as { destroy?: () => void } | undefined)?.destroy?.()
  }

  /** A classifier is promised the start of the body, so that much is read even if there is no room. */
  private readonly readAhead = (): void => {
    while (this.chunks && (this.hasRoom || (this.onRead && this.size < HELD_BYTES))) {
      const chunk = this.source.read() as Uint8Array | null
      if (chunk === null) break
      this.chunks.push(chunk)
      this.size += chunk.length
      this.hasRoom = this.attempt.retain(chunk.length)
    }
    this.onRead?.()
  }

  private release(): Uint8Array[] {
    const { chunks } = this
    if (!chunks) return []
    this.chunks = undefined
    this.source.off('readable', this.readAhead).off('close', this.readAhead)
    this.onRead?.()
    return chunks
  }

  private replay(chunks: Uint8Array[]): Readable {
    const { source } = this
    const copy = asReadable(
      (function* () {
        yield* chunks
        if (source.errored) throw source.errored
      })(),
    )
    for (const name of MESSAGE_FIELDS) if (name in source) Reflect.set(copy, name, Reflect.get(source, name))
    return copy
  }

  private closed(): void {
    const { source, attempt } = this
    if (source.readableEnded && !source.errored) attempt.completed()
    else if (source.errored && source.errored.name !== 'AbortError') attempt.failed(source.errored)
    else attempt.call.abort(undefined)
  }
}
