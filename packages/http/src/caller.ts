import type { Socket } from 'node:net'
import type { ClientLimits } from '@forbear/core/internal'
import { native, type NativeRequest } from './native.js'
import { screenErrorsOf } from './socket-errors.js'
import { holdPipe, seal } from './socket-listeners.js'
import { SocketTimers } from './socket-timers.js'

/** What `once` adds is a wrapper, which leads to the listener. */
type RawListener = { readonly listener?: (socket: Socket) => void }

/** What the caller does with its request that a later attempt has to allow for. */
export class Caller {
  /** A source has been piped in. */
  pipes = false
  /** The idle time after which it is told of a timeout, if it has set one since making the request. */
  private timeoutMs: number | undefined
  /** Node's own listeners for `socket`, which `setTimeout` adds. */
  private readonly nodeListeners: RawListener[] = []
  /** Its own `once` listeners for `socket`. One may check a certificate, which no later connection is to escape. */
  private onceListeners: RawListener[] = []
  private sawSocket = false
  private hadSocket = false
  /** It may be the events of its first socket that make it write. */
  private waitedForSocket = false
  private releasePipe: ReturnType<typeof holdPipe> | undefined
  private timers: SocketTimers | undefined

  constructor(private readonly request: NativeRequest) {}

  /** An agent's `timeout`, such as the global agent's 5 s, is about idle sockets and is no limit of the caller's. */
  get limits(): ClientLimits | undefined {
    const attemptMs = this.timeoutMs ?? this.request.timeout
    return attemptMs ? { attemptMs, idle: true, connect: Boolean(this.request.timeout) } : undefined
  }

  /** If so, it may take anything that happens to a socket of this request for news of its own response. */
  get watchesSockets(): boolean {
    return this.hadSocket ? this.sawSocket : this.request.listenerCount('socket') > this.nodeListeners.length
  }

  /** Whether the rest of the body would still come, once and whole, on another connection. */
  get canChangeSocket(): boolean {
    return this.request.writableEnded || !this.waitedForSocket
  }

  setTimeout(ms: number, callback: (() => void) | undefined): NativeRequest {
    const { request } = this
    const before = request.listenerCount('socket')
    native.setTimeout.call(request, ms, callback)
    this.nodeListeners.push(...this.listeners().slice(before))
    this.timeoutMs = ms
    return request
  }

  /** To be called before any agent has the request, since an agent's listeners are about one connection only. */
  noteListeners(): void {
    this.onceListeners = this.listeners().filter((raw) => raw.listener && !this.nodeListeners.includes(raw))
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
      this.onceListeners = this.onceListeners.filter((raw) => this.listeners().includes(raw))
      this.waitedForSocket = this.sawSocket && !this.pipes && (!request._header || this.onceListeners.length > 0)
      this.hadSocket = true
    }
    if (this.sawSocket) {
      screenErrorsOf(socket)
      this.timers ??= new SocketTimers()
    }
    const { timeout } = socket
    const callListeners = (): void => void native.emit.call(request, 'socket', socket)
    const emit = (): void => (this.timers ? this.timers.watch(callListeners) : callListeners())
    if (hadSocket) this.emitAgain(emit)
    else if (this.releasePipe) this.releasePipe(emit)
    else emit()
    // follow-redirects, and so axios, sets its timeout on the socket.
    if (socket.timeout && socket.timeout !== timeout) this.timeoutMs ??= socket.timeout
    if (hadSocket) this.applyTimeout(request, socket)
  }

  /** It is about to have its response or its error. */
  onAnswered(): void {
    this.timers?.onAnswered()
  }

  /** What a listener added to the request has been replayed, and it must not add that again. */
  private emitAgain(emit: () => void): void {
    const { request } = this
    if (!this.sawSocket) return emit()
    for (const { listener } of this.onceListeners) if (listener) request.once('socket', listener)
    const { path } = request
    const unseal = seal(request)
    emit()
    request.path = path
    // A listener may also write from a later event of the socket.
    if (!request.writableEnded) unseal()
  }

  private listeners(): RawListener[] {
    return this.request.rawListeners('socket') as RawListener[]
  }
}
