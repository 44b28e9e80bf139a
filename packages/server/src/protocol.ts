// The little that the middleware needs of a server, so that its types depend on no framework.

export interface Emitter {
  emit(event: string, ...args: unknown[]): boolean
}

/** A request from node:http, node:http2 or Express. */
export interface NodeRequest extends Emitter {
  readonly headers: Readonly<Record<string, string | string[] | undefined>>
}

/** A response from node:http, node:http2 or Express. */
export interface NodeResponse extends Emitter {
  statusCode: number
  readonly headersSent: boolean
  readonly writableEnded: boolean
  setHeader(name: string, value: string): unknown
  writeHead(status: number, ...rest: never[]): unknown
  end(body: string): unknown
  once(event: 'close', listener: () => void): unknown
}

export interface FastifyRequest {
  readonly raw: NodeRequest
}

export interface FastifyReply {
  readonly raw: NodeResponse
  code(status: number): unknown
  header(name: string, value: string): unknown
  send(body: string): unknown
}
