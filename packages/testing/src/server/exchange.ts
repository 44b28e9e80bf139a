import type { Socket } from 'node:net'
import type { Readable, Writable } from 'node:stream'
import type { Fault, Reply } from './script.js'

/** What HTTP/1.1 and HTTP/2 responses have in common. */
export interface Outgoing extends Writable {
  writeHead(status: number, headers: Record<string, string | string[]>): unknown
  flushHeaders?(): void
}

/** One request and its response: reads the one and acts out a step on the other. */
export class Exchange {
  readonly #incoming: Readable
  readonly #outgoing: Outgoing
  readonly #socket: Socket
  readonly #chunks: Buffer[] = []
  readonly #timers = new Set<NodeJS.Timeout>()
  #reading: Promise<void> | undefined
  #complete = false
  #over = false

  /** `socket` is the TCP socket beneath any TLS, since only that can be reset. */
  constructor(incoming: Readable, outgoing: Outgoing, socket: Socket) {
    this.#incoming = incoming
    this.#outgoing = outgoing
    this.#socket = socket
    // Clients that go away are this server's daily business.
    incoming.on('error', () => {})
    outgoing.on('error', () => {})
    outgoing.on('close', () => {
      this.#over = true
      for (const timer of this.#timers) clearTimeout(timer)
      incoming.resume()
    })
  }

  get body(): Buffer {
    return Buffer.concat(this.#chunks)
  }

  get complete(): boolean {
    return this.#complete
  }

  /** Resolves once the whole body is in, and never if the client gives up first. */
  read(bytesPerSecond?: number): Promise<void> {
    return (this.#reading ??= new Promise((resolve) => {
      this.#incoming.on('data', (chunk: Buffer) => {
        this.#chunks.push(chunk)
        if (bytesPerSecond === undefined || this.#over) return
        this.#incoming.pause()
        void this.#sleep((chunk.length / bytesPerSecond) * 1000).then(() => this.#incoming.resume())
      })
      this.#incoming.on('end', () => {
        // HTTP/2 also ends the body of a request that was cancelled.
        if ('aborted' in this.#incoming && this.#incoming.aborted === true) return
        this.#complete = true
        resolve()
      })
    }))
  }

  async perform(step: Reply | Fault): Promise<void> {
    const read = this.read(step.readBytesPerSecond)
    if (!step.early) await read
    if (step.delayMs) await this.#sleep(step.delayMs)
    if (this.#over) return

    switch (step.fault) {
      case 'hang':
        return
      case 'reset':
        this.#socket.resetAndDestroy()
        return
      case 'close':
        this.#socket.end()
        return
      case 'stall':
      case 'truncate': {
        const body = this.#announce(step)
        this.#outgoing.flushHeaders?.()
        this.#outgoing.write(body.subarray(0, step.afterBytes ?? body.length >> 1), () => {
          if (step.fault === 'truncate') this.#socket.end()
        })
        return
      }
      case 'drip': {
        const body = Buffer.from(step.body ?? '')
        const size = step.chunkBytes ?? 1
        this.#outgoing.writeHead(step.status ?? 200, step.headers ?? {})
        this.#outgoing.flushHeaders?.()
        for (let sent = 0; sent < body.length; sent += size) {
          await this.#sleep(step.intervalMs)
          this.#outgoing.write(body.subarray(sent, sent + size))
        }
        this.#outgoing.end()
        return
      }
      case undefined:
        this.#outgoing.end(this.#announce(step))
    }
  }

  #announce(step: Omit<Reply, 'fault'> & { fault?: string }): Buffer {
    // A body cannot be cut short unless there is one.
    const body = Buffer.from(step.body ?? (step.fault === undefined ? '' : 'cut short'))
    this.#outgoing.writeHead(step.status ?? 200, { 'content-length': String(body.length), ...step.headers })
    return body
  }

  /** Never resolves if the exchange ends first, which abandons the step and leaves no timer behind. */
  #sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.#over) return
      const timer = setTimeout(() => {
        this.#timers.delete(timer)
        resolve()
      }, ms)
      this.#timers.add(timer)
    })
  }
}
