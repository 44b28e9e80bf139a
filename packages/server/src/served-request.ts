import { currentAmbient, processWide, systemClock, withAmbient } from '@forbear/core/internal'
import { onLastByte } from './last-byte.js'
import { markWhenSpent } from './mark.js'
import type { Emitter, NodeRequest, NodeResponse } from './protocol.js'

const served = processWide('served-requests', () => new WeakMap<NodeRequest, ServedRequest>())

/** Whatever still runs this long after a closed request's deadline, such as a timer that it started, is not its work. */
const LEFTOVER_MS = 60_000

/** One incoming request as the calls made for it see it, however often it passes the middleware. */
export class ServedRequest {
  /** Set by the core: a call made for this request failed, and no caller should retry on top of it. */
  spent = false
  private readonly arrivedAt = systemClock.now()
  private limitMs = Infinity
  /** A limit whose time has not started, as the body is still arriving. */
  private pendingMs = Infinity
  /** Let go when it closes, since a pooled socket or a timer made for this request can keep us for much longer. */
  private response: NodeResponse | undefined

  static of(request: NodeRequest, response: NodeResponse): ServedRequest {
    let found = served.get(request)
    if (!found) served.set(request, (found = new ServedRequest(request, response)))
    return found
  }

  private constructor(request: NodeRequest, response: NodeResponse) {
    this.response = response
    markWhenSpent(response, this)
    this.adoptEvents(request)
    this.adoptEvents(response)
    response.once('close', () => {
      this.startPendingLimit()
      if (this.answered) this.limitMs = Infinity
      this.response = undefined
    })
  }

  /** Work that follows an answer, as after a 202, is not what the caller was waiting for, so it has no deadline. */
  get deadlineAt(): number {
    const at = this.arrivedAt + this.limitMs
    return this.answered || (!this.response && systemClock.now() > at + LEFTOVER_MS) ? Infinity : at
  }

  get expired(): boolean {
    return this.deadlineAt <= systemClock.now()
  }

  /** Brings the deadline forward to `ms` after the request's arrival, unless it is earlier already. */
  limitTo(ms: number): void {
    this.limitMs = Math.min(this.limitMs, ms)
  }

  /** Brings the deadline forward to `ms` after the request's last byte. Until that byte, this sets no deadline. */
  limitAfterUpload(request: NodeRequest, ms: number): void {
    if (ms === Infinity) return
    this.pendingMs = ms
    onLastByte(request, () => this.startPendingLimit())
  }

  run<Result>(fn: () => Result): Result {
    return currentAmbient()?.serving === this ? fn() : withAmbient({ serving: this }, fn)
  }

  private startPendingLimit(): void {
    this.limitTo(systemClock.now() - this.arrivedAt + this.pendingMs)
    this.pendingMs = Infinity
  }

  /** A 5xx does not count: whatever is still running after one is the failed request's leftover work. */
  private get answered(): boolean {
    return this.response !== undefined && this.response.writableEnded && this.response.statusCode < 500
  }

  /** Events such as a body's `end` come in the connection's async context, which is older than the request. */
  private adoptEvents(emitter: Emitter): void {
    const emit = emitter.emit.bind(emitter)
    emitter.emit = (...args) => this.run(() => emit(...args))
  }
}
