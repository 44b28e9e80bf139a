import { EventEmitter, once } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import * as http2 from 'node:http2'
import * as https from 'node:https'
import type { AddressInfo, Server, Socket } from 'node:net'
import { Exchange } from './exchange.js'
import { expandStep, type ReceivedRequest, type Script } from './script.js'

export type { Fault, ReceivedRequest, Reply, Script, Step } from './script.js'

// An `import` would load Node's own undici, whose agent would become the global dispatcher of the code under test.
const http = process.getBuiltinModule('node:http')

/** Settings for `startFaultyServer`. */
export interface FaultyServerOptions {
  /** The port on 127.0.0.1. Default: any free one. */
  port?: number
  /** Serve HTTPS with this key and certificate, in PEM. Default: plain HTTP. */
  tls?: { key: string | Buffer; cert: string | Buffer }
  /** Speak HTTP/2: with `tls`, to clients that offer it; without, to every client. Default: false. */
  http2?: boolean
  /**
   * When a script that is a function is called. At `'body'` it can read the request's body; at `'headers'` its steps
   * can use `early` and `readBytesPerSecond`. Default: `'body'`.
   */
  decideAt?: 'body' | 'headers'
  /** Keep each request in `requests`. Turn it off for long runs. Default: true. */
  record?: boolean
}

/** A running scripted server. */
export interface FaultyServer {
  /** Its origin, such as `http://127.0.0.1:49152`. */
  readonly url: string
  /** Every request so far, in order of arrival. */
  readonly requests: readonly ReceivedRequest[]
  /** How many connections it has accepted. */
  readonly connections: number
  /** How many of them are still open. */
  readonly openSockets: number
  /** Resolves once the headers of `count` requests have arrived. */
  received(count: number): Promise<void>
  /** Stops listening and destroys every connection. Rejects with the first error that the script threw, if any. */
  close(): Promise<void>
}

type Incoming = IncomingMessage | http2.Http2ServerRequest
type Listener = (incoming: Incoming, outgoing: ServerResponse | http2.Http2ServerResponse) => void

/**
 * Starts a loopback HTTP server that answers, or fails, as `script` says.
 *
 * @example
 * const server = await startFaultyServer([503, { fault: 'reset' }, { body: 'ok' }])
 */
export async function startFaultyServer(script: Script, options: FaultyServerOptions = {}): Promise<FaultyServer> {
  checkScript(script)
  const requests: ReceivedRequest[] = []
  // Keyed by the client's port: TLS and HTTP/2 hide the TCP socket behind objects of their own.
  const open = new Map<number | undefined, { socket: Socket; number: number }>()
  const arrivals = new EventEmitter().setMaxListeners(0)
  let arrived = 0
  let connections = 0
  let failure: { error: unknown } | undefined
  let closing: Promise<void> | undefined

  async function serve(request: ReceivedRequest, exchange: Exchange): Promise<void> {
    if (typeof script !== 'function') {
      return exchange.perform(expandStep(script[Math.min(request.number, script.length) - 1]!))
    }
    if (options.decideAt !== 'headers') await exchange.read()
    return exchange.perform(expandStep(await script(request)))
  }

  const server = createServer(options, (incoming, outgoing) => {
    const connection = open.get(incoming.socket.remotePort)
    if (connection === undefined) return void incoming.destroy()
    const exchange = new Exchange(incoming, outgoing, connection.socket)
    const request = describeRequest(incoming, exchange, ++arrived, connection.number)
    if (options.record !== false) requests.push(request)
    serve(request, exchange).catch((error: unknown) => {
      failure ??= { error }
      connection.socket.destroy()
    })
    arrivals.emit('request')
  })

  server.prependListener('connection', (socket) => {
    const port = socket.remotePort
    // A socket with no peer was reset before it could be accepted.
    if (port === undefined) socket.destroy()
    open.set(port, { socket, number: ++connections })
    socket.on('close', () => {
      if (open.get(port)?.socket === socket) open.delete(port)
    })
  })

  // The default backlog of 511 would turn a burst of connections into one-second stalls.
  server.listen({ host: '127.0.0.1', port: options.port ?? 0, backlog: 4096 })
  await once(server, 'listening')

  async function received(count: number): Promise<void> {
    if (arrived >= count) return
    await once(arrivals, 'request')
    return received(count)
  }

  async function close(): Promise<void> {
    const closed = [server, ...Array.from(open.values(), ({ socket }) => socket)].map(
      (emitter: EventEmitter) => new Promise((resolve) => emitter.once('close', resolve)),
    )
    server.close()
    for (const { socket } of open.values()) socket.destroy()
    await Promise.all(closed)
    if (failure) throw failure.error
  }

  return {
    url: `${options.tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    get connections() {
      return connections
    },
    get openSockets() {
      return open.size
    },
    received,
    close: () => (closing ??= close()),
  }
}

function checkScript(script: Script): void {
  if (typeof script === 'function') return
  if (!Array.isArray(script) || script.length === 0) {
    throw new TypeError(`A script must be a function or a list of at least one step; got ${JSON.stringify(script)}`)
  }
  script.forEach(expandStep)
}

function createServer({ tls, http2: h2 }: FaultyServerOptions, listener: Listener): Server {
  if (h2) return tls ? http2.createSecureServer({ ...tls, allowHTTP1: true }, listener) : http2.createServer(listener)
  // Node's own timeouts would add faults that the script did not ask for.
  const patient = { keepAliveTimeout: 0, requestTimeout: 0, headersTimeout: 0 }
  return tls ? https.createServer({ ...tls, ...patient }, listener) : http.createServer(patient, listener)
}

function describeRequest(incoming: Incoming, exchange: Exchange, number: number, connection: number): ReceivedRequest {
  return {
    number,
    method: incoming.method ?? '',
    path: incoming.url ?? '',
    headers: incoming.headers,
    get body() {
      return exchange.body
    },
    get complete() {
      return exchange.complete
    },
    arrivedAt: performance.now(),
    connection,
  }
}
