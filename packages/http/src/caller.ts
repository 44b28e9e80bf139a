import type { Socket } from 'node:net'
import type { ClientLimits } from '@forbear/core/internal'
import { native, type NativeRequest } from './native.js'
import { screenErrorsOf } from './socket-errors.js'
import { holdPipe, seal } from './socket-listeners.js'

/** What the caller does with its request that a later attempt has to allow for. */
export class Caller {
  /** A source has been piped in. */
  pipes = false
  /** The idle time after which it is told of a timeout, if it has set one since making the request. */
  private timeoutMs: number | undefined
  /** Node's own listeners for `socket`, which `setTimeout` adds. */
  private nodeListeners = 0
  private sawSocket = false
  private hadSocket = false
  /** It sent nothing until it had a socket, so it may be that socket's events that make it write. */
  private waitedForSocket = false
  private releasePipe: ReturnType<typeof holdPipe> | undefined

  constructor(private readonly request: NativeRequest) {}

  /** An agent's `timeout`, such as the global agent's 5 s, is about idle sockets and is no limit of the caller's. */
  get limits(): ClientLimits | undefined {
    const attemptMs = this.timeoutMs ?? this.request.timeout
    return attemptMs ? { attemptMs, idle: true, connect: Boolean(this.request.timeout) } : undefined
  }

  /** If so, it may take anything that happens to a socket of this request for news of its own response. */
  get watchesSockets(): boolean {
    return this.hadSocket ? this.sawSocket : this.request.listenerCount('socket') > this.nodeListeners
  }

  /** Whether the rest of the body would still come, once and whole, on another connection. */
  get canChangeSocket(): boolean {
    return this.request.writableEnded || !this.waitedForSocket
  }

  setTimeout(ms: number, callback: (() => void) | undefined): NativeRequest {
    const { request } = this
    const before = request.listenerCount('socket')
    native.setTimeout.call(request, ms, callback)
    this.nodeListeners += request.listenerCount('socket') - before
    this.timeoutMs = ms
    return request
  }

  /** The first attempt has to wait, so `socket` will come later than it would have. */
  awaitLateSocket(): void {
    if (this.pipes && this.watchesSockets && !this.request._header) this.releasePipe = holdPipe(this.request)
  }

  /** Gives an attempt's socket the caller's timeout. */
  applyTimeout(request: NativeRequest, socket: Socket): void {
    if (this.timeoutMs !== undefined) native.setTimeout.call(request, this.timeoutMs)
    if (request.timeoutCb && socket.listenerCount('timeout', request.timeoutCb) > 1)
      socket.off('timeout', request.timeoutCb)
  }

  /** Emits `socket`. That is done for each attempt, since a listener may set the socket up, or check its certificate. */
  showSocket(socket: Socket): void {
    const { request, hadSocket } = this
    if (!hadSocket) {
      this.sawSocket = this.watchesSockets
      this.waitedForSocket = this.sawSocket && !request._header && !this.pipes
      this.hadSocket = true
    }
    if (this.sawSocket) screenErrorsOf(socket)
    const { timeout } = socket
    const emit = (): void => void native.emit.call(request, 'socket', socket)
    if (hadSocket) this.emitAgain(emit)
    else if (this.releasePipe) this.releasePipe(emit)
    else emit()
    // follow-redirects, and so axios, sets its timeout on the socket.
    if (socket.timeout && socket.timeout !== timeout) this.timeoutMs ??= socket.timeout
    if (hadSocket) this.applyTimeout(request, socket)
  }

  /** What a listener added to the request has been replayed, and it must not add that again. */
  private emitAgain(emit: () => void): void {
    const unseal = seal(this.request)
    emit()
    // Such a caller may write from a later event of the socket, and has ended the request.
    if (!this.waitedForSocket) unseal()
  }
}
