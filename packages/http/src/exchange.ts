// The caller's request, and which attempt's connection it has.
//
// Invariants:
// - At most one attempt is `attached`: its connection is the request's own, and Node drives the request as usual.
// - Until the request is `exposed`, the caller hears of no response, no failed connection and no `close`.
// - Once it is exposed, no attempt follows, and every event passes.

import type { Socket } from 'node:net'
import type { AttemptReporter, CallHandle, Outgoing } from '@forbear/core/internal'
import { Caller } from './caller.js'
import { Handover } from './handover.js'
import type { HeldResponse } from './held-response.js'
import { LateListeners } from './late-listeners.js'
import { moveConnection, native, type NativeRequest, type NativeResponse, standInFor, takeSocket } from './native.js'
import type { Target } from './target.js'
import { ticketFor } from './ticket.js'
import { Upload } from './upload.js'

export interface Attempt {
  readonly outgoing: Outgoing
  readonly report: AttemptReporter
  /** The request that has its connection: the caller's, or a stand-in. */
  request: NativeRequest
  readonly response: NativeResponse | undefined
  readonly held: HeldResponse | undefined
  /** What Node emitted on the request while the response was held. */
  lateError: Error | undefined
  /** `text`, which begins with the caller's head, as this attempt is to send it. */
  headFrom(text: string): string
  /** Node is about to flush what was written to this socket, and no agent will touch the head again. */
  onSocket(socket: Socket): void
  onResponse(response: NativeResponse): void
  /** The connection failed before any response. */
  onError(error: unknown): void
  /** Lets go of the connection, and keeps it for other requests if that is safe. A held response stays as it is. */
  leaveConnection(): void
  /** Ends it out of the caller's sight. */
  discard(): void
}

export class Exchange {
  readonly caller: Caller
  readonly upload: Upload
  readonly handover: Handover
  call: CallHandle | undefined
  target!: Target
  /** The latest attempt that is not a hedge, or the hedge that has won. */
  current: Attempt | undefined
  attached: Attempt | undefined
  delivered: Attempt | undefined
  exposed = false
  /** The agent has had the request itself, so any later attempt needs a ticket. */
  usedAgent = false
  /** The agent has yet to answer a retry, so an error on the request itself is not that retry's. */
  awaitsTicket = false
  /** The stand-in of a first attempt that was given up before the agent answered, which it may yet do, even with an error. */
  abandoned: NativeRequest | undefined
  /** What `shouldKeepAlive` was before any response had its say. */
  keepAlive: boolean | undefined
  /** Set once an attempt has been given up before the agent answered. */
  private lateListeners: LateListeners | undefined
  /** Set during `catchUp`. */
  private overdue: (() => void)[] | undefined

  constructor(readonly request: NativeRequest) {
    this.caller = new Caller(request)
    this.upload = new Upload(request)
    this.handover = new Handover(request)
  }

  /** Runs `begin`, in the tick in which a bare request gets its socket. If the agent has one at once, so does this request. */
  catchUp(begin: () => void): void {
    const overdue: (() => void)[] = (this.overdue = [])
    begin()
    this.overdue = undefined
    for (const step of overdue) step()
  }

  /** The agent's answer to the request itself. */
  onSocket(socket: Socket | undefined, error: Error | undefined): void {
    if (this.abandoned) this.onLateSocket(this.abandoned, socket, error)
    else if (this.overdue) this.overdue.push(...takeSocket(this.request, socket, error))
    else native.onSocket.call(this.request, socket, error)
  }

  /** For an order of the core's that reaches the caller. It may come from the shared timer, or from another call. */
  inContext(step: () => void): void {
    ;(this.call as CallHandle).inContext(step)
  }

  /** Leaves the request to Node for good. */
  expose(): void {
    this.exposed = true
    this.caller.onAnswered()
    this.upload.finish()
  }

  isExposed(attempt: Attempt): boolean {
    return this.exposed && (attempt === this.attached || attempt === this.delivered)
  }

  follow(attempt: Attempt): void {
    this.current?.discard()
    this.current = attempt
  }

  connect(attempt: Attempt): void {
    const { request, target, upload } = this
    const { origin, hedge, number } = attempt.outgoing
    if (hedge) {
      upload.replayInto(attempt.request)
      return target.connect(attempt.request, origin)
    }
    this.attached = attempt
    if (number > 1) upload.replayInto(request)
    request._hadError &&= false
    this.awaitsTicket = this.usedAgent
    this.usedAgent = true
    target.connect(this.awaitsTicket ? this.ticket(attempt) : request, origin)
  }

  /** Moves an attempt's connection to a stand-in. Returns false if it has none. */
  detach(attempt: Attempt): boolean {
    const { request } = this
    if (attempt !== this.attached) return false
    const standIn = (attempt.request = standInFor(request))
    if (!request.socket && !this.awaitsTicket) this.abandoned ??= standIn
    if (!request.socket) this.lateListeners ??= new LateListeners(request)
    moveConnection(request, standIn)
    request.shouldKeepAlive = this.keepAlive ?? request.shouldKeepAlive
    this.attached = undefined
    this.upload.onDisconnected()
    return true
  }

  /** The hedge has won, so its connection becomes the request's own. */
  adopt(hedge: Attempt): void {
    this.follow(hedge)
    if (hedge.request === this.request) return
    moveConnection(hedge.request, this.request)
    hedge.request = this.request
    this.attached = hedge
    this.awaitsTicket = false
  }

  onConnected(attempt: Attempt): void {
    if (attempt === this.attached) this.upload.onConnected()
  }

  private onLateSocket(standIn: NativeRequest, socket: Socket | undefined, error: Error | undefined): void {
    if (socket) this.lateListeners?.drop()
    standIn.onSocket(socket, error)
  }

  private ticket(attempt: Attempt): NativeRequest {
    const { request } = this
    return ticketFor(request, {
      onSocket: (socket, error) => {
        if (attempt !== this.attached) return this.onLateSocket(attempt.request, socket, error)
        this.awaitsTicket = false
        native.onSocket.call(request, socket, error)
      },
      onError: (error) => {
        if (attempt !== this.attached) return
        this.awaitsTicket = false
        request.emit('error', error)
      },
    })
  }
}
