// Resumes a response of node:http. The client keeps the very `IncomingMessage` that it was given, and whatever it has
// piped that into, such as a decompressor. The loss of its connection is kept from it, and later bodies are pushed in.

import type { ClientRequest, IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import { captureContext, runIn } from '../context/ambient.js'
import type { AttemptReporter, ClientAttempt, JoinableBody, Outgoing } from '../contracts/client.js'

/** Makes an attempt that delivers its body, still encoded, to `join`, and goes on to report that body's failure. */
export type CreateRest = (outgoing: Outgoing, report: AttemptReporter, join: (body: Readable) => void) => ClientAttempt

const ignore = (): void => {}

export class JoinedMessage implements JoinableBody {
  bytes = 0
  readonly decoded = false
  private readonly socket: Socket
  private readonly push: (chunk: Uint8Array | null) => boolean
  private readonly releaseSocket: () => void
  /** The call may be given up from a timer or from another call, in whose context no listener is to run. */
  private readonly context = captureContext()
  /** Its own connection is gone, and Node will say no more of it. */
  private detached = false
  /** What Node would have emitted on the request, and what it would have destroyed the response with. */
  private withheld: { onRequest: Error | undefined; onResponse: Error } | undefined
  /** The body that is being appended, if any. */
  private rest: Readable | undefined

  /** For a response whose head has only just arrived. */
  static offer(report: AttemptReporter, request: ClientRequest, response: IncomingMessage, create: CreateRest): void {
    if ((response.statusCode as number) < 300 && request.socket)
      report.offer({ body: new JoinedMessage(report, request, response, create) })
  }

  private constructor(
    private readonly report: AttemptReporter,
    private readonly request: ClientRequest,
    private readonly response: IncomingMessage,
    private readonly createRest: CreateRest,
  ) {
    this.socket = request.socket as Socket
    this.push = response.push.bind(response)
    this.releaseSocket = filterEvents(this.socket, (name, value) => this.withholds(name, value))
    response.push = (chunk: Uint8Array | null) => {
      if (this.detached) return false
      if (chunk === null) this.releaseSocket()
      else this.bytes += chunk.length
      return this.push(chunk)
    }
  }

  get isOpen(): boolean {
    return !this.request.destroyed && !this.response.destroyed
  }

  suspend(): void {
    this.rest = undefined
    if (!this.detached) this.detach()
  }

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    return this.createRest(outgoing, report, (body) => this.join(body))
  }

  replayBreak(): void {
    const { context, withheld } = this
    if (withheld) runIn(context, () => this.break(withheld.onRequest, withheld.onResponse))
  }

  /** A socket's error is judged before any listener hears it, since some clients end their call on hearing one. */
  private withholds(name: string | symbol, value: unknown): boolean {
    if (this.detached) return name === 'error'
    // A socket that closes without having ended was closed by this process.
    if (name !== 'error' && (name !== 'close' || !this.socket.readableEnded)) return false
    const withheld = { onRequest: name === 'error' ? (value as Error) : undefined, onResponse: aborted() }
    this.withheld = withheld
    this.report.broke(withheld.onRequest ?? withheld.onResponse)
    if (!this.detached) this.releaseSocket()
    return this.detached && name === 'error'
  }

  private detach(): void {
    const { request, response, socket } = this
    this.detached = true
    // Node tells a socket's fate to this request, so it gets one that nobody listens to.
    const standIn: unknown = Object.assign(Object.create(request), { res: null, emit: ignore })
    Reflect.set(socket, '_httpMessage', standIn)
    socket.destroy()
    request.shouldKeepAlive = false
    request.destroy = (error) => {
      // Node takes a tick too, in which a client reports its own reason.
      if (!request.destroyed) process.nextTick(() => this.break(error, aborted()))
      request.destroyed = true
      return request
    }
    response._read = () => void this.rest?.resume()
    response.once('close', () => {
      this.report.abandoned(response.errored ?? undefined)
      if (!response.readableEnded) this.rest?.destroy()
      Object.assign(request, { destroyed: true, _closed: true }).emit('close')
    })
  }

  /** What is still in a body's buffer when it is suspended is dropped uncounted, and so is asked for again. */
  private join(body: Readable): void {
    this.rest = body.on('error', ignore)
    body.on('data', (chunk: Uint8Array) => {
      if (body !== this.rest) return
      this.bytes += chunk.length
      if (!this.push(chunk)) body.pause()
    })
    body.once('end', () => {
      if (body !== this.rest) return
      this.response.complete = true
      this.push(null)
    })
  }

  private break(onRequest: Error | undefined, onResponse: Error): void {
    const { request, response } = this
    if (response.destroyed) return
    request.destroyed = true
    if (onRequest && request.listenerCount('error') > 0) request.emit('error', onRequest)
    response.destroy(onResponse)
  }
}

/** Returns the way to undo it, since a socket goes on to serve other requests. */
function filterEvents(socket: Socket, withholds: (name: string | symbol, value: unknown) => boolean): () => void {
  const own = Object.getOwnPropertyDescriptor(socket, 'emit')
  const emit = socket.emit.bind(socket) as (name: string | symbol, ...values: unknown[]) => boolean
  socket.emit = (name: string | symbol, ...values: unknown[]) => withholds(name, values[0]) || emit(name, ...values)
  return () => void (own ? Object.defineProperty(socket, 'emit', own) : Reflect.deleteProperty(socket, 'emit'))
}

/** Node's error for a response that is cut short. */
function aborted(): Error {
  return Object.assign(new Error('aborted'), { code: 'ECONNRESET' })
}
