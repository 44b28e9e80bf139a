import type { Socket } from 'node:net'
import { type CallHandle, linkSharedOutcome } from '@forbear/core/internal'
import type { Delivery } from './delivery.js'
import type { Attempt, Exchange } from './exchange.js'
import {
  moveConnection,
  native,
  type NativeRequest,
  type NativeResponse,
  standInFor,
  wasClosedLocally,
} from './native.js'
import { SOCKET_ERROR } from './socket-errors.js'

/** Stands between the caller and Node: it hears what the one does to the request, and what the other emits on it. */
export class RequestFilter {
  private prefinishes = 0
  /** Node forgets this when the head is composed anew for an agent, and would then repeat it, or reorder corked writes. */
  private headWritten: boolean
  /** The caller has been given an error. */
  private failed = false
  /** What the caller destroyed the request with. */
  private reason: Error | undefined

  private constructor(
    private readonly exchange: Exchange,
    private readonly delivery: Delivery,
  ) {
    this.headWritten = exchange.request._headerSent
  }

  static install(exchange: Exchange, delivery: Delivery): void {
    const { request, caller } = exchange
    const filter = new RequestFilter(exchange, delivery)
    request.emit = (name: string | symbol, ...values: unknown[]) =>
      filter.withholds(name, values[0]) || native.emit.call(request, name, ...values)
    request._send = (data, encoding, callback, length) => filter.send(data, encoding, callback, length)
    request._implicitHeader = () => filter.composeHead()
    request.onSocket = (socket, error) => exchange.onSocket(socket, error)
    request.destroy = (error) => filter.destroy(error)
    request.setTimeout = (ms, callback) => caller.setTimeout(ms, callback)
  }

  private composeHead(): void {
    const { request } = this.exchange
    native._implicitHeader.call(request)
    request._headerSent ||= this.headWritten
  }

  private send(...[data, encoding, callback, length]: Parameters<NativeRequest['_send']>): boolean {
    const { request, upload, attached } = this.exchange
    const head = request._header
    const { replayable } = upload
    // With `Expect`, this is called while the head is being composed.
    request._headerSent ||= this.headWritten
    this.headWritten = true
    attached?.report.uploaded(data.length)
    if (attached && head && request.socket && !request._headerSent) request._header = attached.headFrom(head)
    const wantsMore = upload.send(data, encoding, callback, length)
    request._header = head
    if (replayable && !upload.replayable) this.exchange.call?.stopWaiting()
    return wantsMore
  }

  private destroy(error: Error | undefined): NativeRequest {
    const { call, request } = this.exchange
    if (!call || request.destroyed) return native.destroy.call(request, error)
    this.reason = error
    this.delivery.abort(error)
    // `abort()` is silent on a request with no socket, but without us this one would have had its socket by now.
    const isSilent = request.aborted && !request.socket && !request.res && request.listenerCount('error') > 0
    return native.destroy.call(request, error ?? (isSilent ? hangUp() : undefined))
  }

  /** Whether the event is kept from the caller's listeners, or has been given to them already. */
  private withholds(name: string | symbol, value: unknown): boolean {
    const { attached, request } = this.exchange
    switch (name) {
      case 'socket':
        this.onSocket(value as Socket)
        return true
      case 'response':
        attached?.onResponse(value as NativeResponse)
        return attached !== undefined
      case 'upgrade':
        if (attached) this.delivery.upgrade(attached, value as NativeResponse)
        return false
      case 'error':
        if (this.isStale(value) || this.withholdsError(value)) return true
        this.failed ||= !isMisuse(value)
        return false
      case SOCKET_ERROR:
        return attached !== undefined && !this.exchange.exposed && this.withholdsFailure(attached, value)
      case 'prefinish':
        // Node emits it for each connection.
        return this.prefinishes++ > 0
      case 'close':
        return this.withholdsClose()
      case 'finish':
        attached?.report.uploaded(0)
        // The write that would have finished it has failed.
        return this.exchange.call !== undefined && request.destroyed && !request.socket
      case 'information':
        attached?.report.informed()
        return false
      case 'pipe':
        this.exchange.caller.pipes = true
        return false
      default:
        return false
    }
  }

  private onSocket(socket: Socket): void {
    const { attached, request } = this.exchange
    if (attached) {
      this.exchange.keepAlive = request.shouldKeepAlive
      attached.onSocket(socket)
      this.exchange.caller.showSocket(socket)
    } else if (this.exchange.usedAgent) {
      // Its attempt failed in the tick between the agent's answer and now.
      moveConnection(request, standInFor(request))
      socket.destroy()
    } else {
      this.exchange.caller.showSocket(socket)
    }
  }

  /** An agent may report the failure of an attempt that was given up long after the caller has stopped listening. */
  private isStale(error: unknown): boolean {
    const { abandoned, request } = this.exchange
    if (!abandoned || !request.destroyed || isMisuse(error)) return false
    return this.failed || (request._closed && error !== this.reason)
  }

  private withholdsError(error: unknown): boolean {
    const { attached, request } = this.exchange
    const misuse = isMisuse(error)
    const { socket } = request
    // A response that is being resumed keeps its lost socket, which has nothing more to report.
    const resuming = socket !== null && socket._httpMessage !== request && this.exchange.exposed && !request.destroyed
    const fromConnection = socket ? socket._hadError && !resuming : !this.exchange.awaitsTicket && !misuse
    if (attached && fromConnection) return this.withholdsFailure(attached, error)
    if (request.destroyed && this.exchange.call) linkSharedOutcome(error, this.exchange.call)
    const { abandoned, delivered } = this.exchange
    return abandoned !== undefined && !misuse && !request.destroyed && !delivered?.lateError
  }

  private withholdsFailure(attempt: Attempt, error: unknown): boolean {
    const { call, request } = this.exchange
    const { response, report } = attempt
    if (response && !this.exchange.exposed) {
      attempt.lateError = error as Error
      attempt.leaveConnection()
      return true
    }
    const hungUp = codeOf(error) === 'ECONNRESET' && wasClosedLocally(request.socket)
    if (hungUp) this.exchange.expose()
    this.delivery.whileEnding(error, () => {
      if (hungUp || response?.destroyed) call?.abort(error)
      else if (this.exchange.exposed) report.failed(error)
      else attempt.onError(error)
    })
    if (!this.exchange.isExposed(attempt)) return true
    linkSharedOutcome(error, call as CallHandle)
    return false
  }

  private withholdsClose(): boolean {
    const { attached, call, delivered, request } = this.exchange
    if (!call) return false
    if (!request.destroyed || this.delivery.isFailing) {
      // It belongs to a connection that was moved away as Node was telling of its loss.
      request._closed = false
      return true
    }
    if (attached?.response && !this.exchange.exposed) {
      attached.leaveConnection()
      return true
    }
    const error = delivered?.response?.errored ?? undefined
    if (!call.ended) {
      const broke = error && attached && request.socket && !wasClosedLocally(request.socket)
      this.delivery.whileEnding(error, () => (broke ? delivered?.report.failed(error) : call.abort(error)))
    }
    if (error) linkSharedOutcome(error, call)
    return false
  }
}

function codeOf(error: unknown): unknown {
  return (error as { code?: unknown } | undefined)?.code
}

function isMisuse(error: unknown): boolean {
  return codeOf(error) === 'ERR_STREAM_WRITE_AFTER_END'
}

function hangUp(): Error {
  return Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' })
}
