// The simulator's adapter. Like those for real clients, it reports facts to the core and decides nothing.

import { type Attempt, type Call, type Exchange, Timer } from '@forbear/core/internal'
import type { World } from './world.js'

type Headers = Readonly<Record<string, string | undefined>>

const NO_HEADERS: Headers = Object.freeze({})

/** An attempt as its server sees it. The server is never told that the client has given up. */
export interface Request {
  readonly headers: Headers
  /** The answer reaches the client `afterMs` from now. */
  respond(status: number, afterMs: number, headers?: Headers): void
}

export type Server = (request: Request) => void

/** The request that every call makes, which is what a policy's routes are matched against. */
export interface Target {
  readonly method: string
  readonly origin: string
  readonly path: string
  readonly url: string
}

/** One call, over connections that are always open and with bodies that are always empty. */
export class SimulatedExchange implements Exchange<Leg> {
  readonly method: string
  readonly origin: string
  /** Set by whoever begins the call, before starting it. */
  call!: Call
  private error: unknown

  constructor(
    private readonly world: World,
    private readonly target: Target,
    private readonly server: Server,
    private readonly onEnd: (call: Call, error: unknown) => void,
  ) {
    this.method = target.method
    this.origin = target.origin
  }

  path(): string {
    return this.target.path
  }

  url(): string {
    return this.target.url
  }

  header(): undefined {
    return undefined
  }

  headers(): Headers {
    return NO_HEADERS
  }

  replayable(): boolean {
    return true
  }

  send(attempt: Attempt<Leg>): void {
    const leg = (attempt.leg = new Leg(this.world, attempt))
    if (attempt.chaos === 'status') return leg.respond(this.call.settings.chaos.status, 0)
    attempt.queued()
    attempt.connected()
    this.server(leg)
  }

  readText(): Promise<string> {
    return Promise.resolve('')
  }

  deliver(): void {}

  discard(attempt: Attempt<Leg>): void {
    attempt.leg?.close()
  }

  fail(error: unknown): void {
    this.error = error
  }

  close(): void {
    this.onEnd(this.call, this.error)
  }
}

/** One attempt on the simulated wire. */
class Leg implements Request {
  readonly headers: Headers
  private readonly timer: Timer
  private status = 0
  private responseHeaders = NO_HEADERS
  private closed = false

  constructor(
    private readonly world: World,
    private readonly attempt: Attempt<Leg>,
  ) {
    this.headers = attempt.headers ?? NO_HEADERS
    this.timer = new Timer(world, this, 'wait')
  }

  respond(status: number, afterMs: number, headers: Headers = NO_HEADERS): void {
    if (this.closed) return
    this.status = status
    this.responseHeaders = headers
    this.timer.set(this.world.now() + afterMs)
  }

  onTimer(): void {
    const { attempt, status, responseHeaders } = this
    attempt.headed(status, responseHeaders)
    attempt.completed()
    attempt.responded(status, responseHeaders)
  }

  close(): void {
    this.closed = true
    this.timer.clear()
  }
}
