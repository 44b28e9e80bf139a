import { ServerResponse } from 'node:http'
import type { GotResponse, GotStream } from './protocol.js'

/** These describe the upstream connection, not the response. Only got 16 leaves them out. */
const HOP_BY_HOP = [
  'connection',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]

const HTTP2_INTERNAL_ERROR = 2

/** A server's response. One of HTTP/2 has a `stream`. */
type Destination = ServerResponse & { stream?: { close(code: number): void } }

/** Does what got does for the server responses that its stream is piped to. */
export class Destinations {
  private readonly all = new Set<Destination>()
  /** got 16 also serves those of HTTP/2 and those that come late, and ends them if the stream breaks. */
  private readonly owned: boolean
  private copyHead: ((destination: Destination) => void) | undefined

  constructor(stream: GotStream) {
    this.owned = '_closePipedServerResponses' in stream
  }

  add(destination: object): void {
    const ofHttp2 = this.owned && 'setHeader' in destination && 'createPushResponse' in destination
    if (!(destination instanceof ServerResponse) && !ofHttp2) return
    this.all.add(destination as Destination)
    if (this.owned) this.copyHead?.(destination as Destination)
  }

  /** Without an argument, all of them. */
  delete(destination: object | undefined): void {
    if (destination) this.all.delete(destination as Destination)
    else this.all.clear()
  }

  open({ statusCode, headers }: GotResponse): void {
    const named = [headers.connection, headers['proxy-connection']]
      .join()
      .toLowerCase()
      .split(/\s*,\s*/)
    const skipped = this.owned ? [...HOP_BY_HOP, ...named] : []
    this.copyHead = (destination) => {
      if (destination.headersSent) return
      for (const [name, value] of Object.entries(headers)) {
        if (value !== undefined && !skipped.includes(name)) destination.setHeader(name, value)
      }
      destination.statusCode = statusCode
    }
    this.all.forEach(this.copyHead)
  }

  close(): void {
    for (const destination of this.owned ? this.all : []) {
      if (destination.writableEnded) continue
      // Merely destroyed, an HTTP/2 stream would look complete to its client.
      if (destination.stream) destination.stream.close(HTTP2_INTERNAL_ERROR)
      else destination.destroy()
    }
  }
}
