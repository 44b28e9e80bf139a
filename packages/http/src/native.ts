// All that this package knows of the inside of Node's `ClientRequest`.
//
// Node ties a request to its connection through a few fields. Moving them to a stand-in lets a failed attempt run its
// course out of the caller's sight, and leaves the caller's request as it was before it had a socket.

import type { ClientRequest, IncomingMessage, RequestOptions } from 'node:http'
import type { Socket } from 'node:net'
import { http } from './node-http.js'

export type WriteCallback = (error?: Error | null) => void
export type Chunk = string | Uint8Array

export interface NativeAgent {
  readonly options?: Readonly<Record<string, unknown>>
  addRequest: (request: NativeRequest, options: RequestOptions) => void
}

export interface NativeSocket extends Socket {
  _httpMessage?: NativeRequest | null
  /** Node sets it just before it emits the connection's failure on the request. */
  _hadError?: boolean
}

export interface NativeResponse extends IncomingMessage {
  req: NativeRequest
  /** Throws the body away, as Node does when nobody listens for the response. */
  _dump(): void
}

export interface NativeRequest extends ClientRequest {
  agent: NativeAgent
  socket: NativeSocket | null
  res: NativeResponse | null
  parser: { outgoing: NativeRequest } | null
  /** The `timeout` option. */
  timeout?: number
  timeoutCb: (() => void) | null
  /** The head as text, once the caller has begun to send. */
  _header: string | null
  _headerSent: boolean
  /** Writes `_header`. */
  _implicitHeader(): void
  _closed: boolean
  /** Set by older proxy agents, which then report no second failure. */
  _hadError?: boolean
  /** The response has been read to its end. */
  _ended: boolean
  /** What is waiting for a socket. The first item begins with the head. */
  outputData: { data: Chunk; readonly callback?: WriteCallback | null }[]
  outputSize: number
  /** Every byte after the head passes here, already framed. The first call also sends the head. */
  _send(data: Chunk, encoding?: BufferEncoding | null, callback?: WriteCallback | null, length?: number): boolean
  /** The agent's answer. With no socket, a destroyed request emits its error and closes. */
  onSocket(socket?: Socket, error?: Error): void
}

/** The methods that a request has when we have not replaced them. */
export const native: NativeRequest = nodesOwn(http.ClientRequest.prototype)

/** nock puts a subclass in the place of `http.ClientRequest`, but requests are still made from Node's own. */
function nodesOwn(prototype: object): NativeRequest {
  const parent = Object.getPrototypeOf(prototype) as object
  return parent instanceof http.OutgoingMessage ? nodesOwn(parent) : (prototype as NativeRequest)
}

const unconnected = () => ({
  socket: null,
  parser: null,
  res: null,
  destroyed: false,
  reusedSocket: false,
  timeoutCb: null,
  _closed: false,
  _ended: false,
  outputData: [],
  outputSize: 0,
})

/** A request that is like `request` in all but its connection and its listeners. Its errors go only to `onEvent`. */
export function standInFor(request: NativeRequest, onEvent?: (name: string | symbol, value: unknown) => void) {
  const standIn = Object.create(request) as NativeRequest
  const emit = (name: string | symbol, ...values: unknown[]): boolean => {
    onEvent?.(name, values[0])
    if (name !== 'error') native.emit.call(standIn, name, ...values)
    return true
  }
  const own = { _events: Object.create(null) as object, _eventsCount: 0, emit }
  // oxlint-disable-next-line typescript/unbound-method -- they become methods of the stand-in
  const { destroy, setTimeout, onSocket, _send, _implicitHeader } = native
  Object.assign(standIn, own, { destroy, setTimeout, onSocket, _send, _implicitHeader })
  return Object.assign(standIn, unconnected()) as NativeRequest
}

/** From here Node tells `to` what becomes of the connection, and `from` has none. */
export function moveConnection(from: NativeRequest, to: NativeRequest): void {
  const { socket, parser, res } = from
  const blank = unconnected()
  for (const field of Object.keys(blank)) Reflect.set(to, field, Reflect.get(from, field))
  to.shouldKeepAlive = from.shouldKeepAlive
  Object.assign(from, blank)
  if (socket?._httpMessage === from) socket._httpMessage = to
  if (parser) parser.outgoing = to
  if (res) res.req = to
}

/**
 * The listener that frees the socket of an upload which outlasts its response. Node adds one just before it emits each
 * response, so it is the latest, even if a tracer's wrapper hides its name.
 */
export function finishListenerOf(request: NativeRequest): (() => void) | undefined {
  const listeners = request.listeners('finish') as (() => void)[]
  return listeners.findLast(({ name }) => name === 'requestOnFinish') ?? listeners.at(-1)
}

/** `onSocket` leaves most of its work to the next tick. This returns that work instead. */
export function takeSocket(request: NativeRequest, socket?: Socket, error?: Error): (() => void)[] {
  const work: (() => void)[] = []
  // oxlint-disable-next-line typescript/unbound-method -- it is only put back
  const { nextTick } = process
  process.nextTick = (step: (...values: unknown[]) => void, ...values: unknown[]) => work.push(() => step(...values))
  try {
    native.onSocket.call(request, socket, error)
  } finally {
    process.nextTick = nextTick
  }
  return work
}

/** Tells a writer that is waiting for room to go on, as the request's socket would. */
export function drain(request: NativeRequest): void {
  if (!request.writableNeedDrain) return
  const flag = Object.getOwnPropertySymbols(request).find(({ description }) => description === 'kNeedDrain')
  if (flag) Reflect.set(request, flag, false)
  request.emit('drain')
}

/** Whether code in this process closed the socket, as `agent.destroy()` does, and not the peer or the network. */
export function wasClosedLocally(socket: Socket | null): boolean {
  return socket !== null && socket.destroyed && !socket.readableEnded && !socket.errored
}
