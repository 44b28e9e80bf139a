// A streamed response of the http adapter. The caller gets axios's own stream, unless it ran out while it was held.

import type { Readable } from 'node:stream'
import { type AttemptReporter, HeldBody, overhearErrors, readableOf, watchBody } from '@forbear/core/internal'
import type { AxiosResponse } from 'axios'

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

export class NodeStream {
  readonly source: Readable
  /** What was read ahead. `undefined` unless the response is being held. */
  private held: HeldBody | undefined

  constructor(
    private readonly report: AttemptReporter,
    private readonly response: AxiosResponse<Readable>,
    watched: boolean,
  ) {
    this.source = response.data
    if (!watched) watchBody(report, this.source)
    this.source.on('error', ignore)
  }

  hold(): HeldBody {
    if (!this.held) this.source.on('readable', this.readAhead).on('close', this.readAhead)
    return (this.held ??= new HeldBody(this.report))
  }

  text(encoding?: string): Promise<string> {
    if (this.source.destroyed) this.hold().stop()
    return this.hold().text(encoding)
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

  beforeError(listener: (error: unknown) => void): void {
    overhearErrors(this.source, listener)
  }

  destroy(error: unknown): void {
    const { source, response } = this
    this.release()
    // Reading a complete body to its end keeps the connection for the retry.
    if (this.report.complete) return void source.on('data', ignore).resume()
    // Nobody may be listening, as to the body of a rejected status, and an error of ours must not end the process.
    source.on('error', ignore).destroy(error as Error | undefined)
    ;(response.request as { destroy?: () => void } | undefined)?.destroy?.()
  }

  private readonly readAhead = (): void => {
    const { held, source } = this
    for (let chunk; held && !held.stopped && (chunk = source.read() as Uint8Array | null) !== null;) held.add(chunk)
    if (source.destroyed) held?.stop()
    if (held && source.errored) this.report.failed(source.errored)
  }

  private release(): Uint8Array[] {
    const { held } = this
    if (!held) return []
    this.held = undefined
    this.source.off('readable', this.readAhead).off('close', this.readAhead)
    held.stop()
    return held.takeAll()
  }

  private replay(chunks: Uint8Array[]): Readable {
    const { source } = this
    const copy = readableOf(
      (function* () {
        yield* chunks
        if (source.errored) throw source.errored
      })(),
    )
    for (const name of MESSAGE_FIELDS) if (name in source) Reflect.set(copy, name, Reflect.get(source, name))
    // It is hidden from loggers if it holds a credential.
    if (Object.getOwnPropertyDescriptor(source, 'req')?.enumerable === false)
      Reflect.defineProperty(copy, 'req', { enumerable: false })
    // Like the `IncomingMessage` that it stands for, it does not throw an error that nobody listens for.
    return copy.on('error', ignore)
  }

  private closed(): void {
    const { source, report } = this
    if (source.readableEnded && !source.errored) report.completed()
    else if (source.errored && source.errored.name !== 'AbortError') report.failed(source.errored)
    else report.abandoned(undefined)
  }
}
