// The simulator's adapter. Like those for real clients, it reports facts to the core and decides nothing.

import type { Outcome } from '@forbear/core'
import {
  type AttemptReporter,
  type CallHandle,
  type ClientAttempt,
  type ClientCall,
  type Outgoing,
  Timer,
} from '@forbear/core/internal'
import type { World } from './world.js'

type Headers = Readonly<Record<string, string | undefined>>

const NO_HEADERS: Headers = Object.freeze({})

/** An attempt as its server sees it. The server is never told that the client has given up. */
export interface Request {
  /** Where it was sent, which under failover may not be the call's own origin. */
  readonly origin: string
  readonly headers: Headers
  /** The answer reaches the client `afterMs` from now. */
  respond(status: number, afterMs: number, headers?: Headers): void
  /** Nothing is listening. Only a server that decides at once can say so. */
  refuse(afterMs: number): void
}

export type Server = (request: Request) => void

/** The request that every call makes, which is what a policy's routes are matched against. */
export interface Target {
  readonly method: string
  readonly origin: string
  readonly path: string
  readonly url: string
}

/** How a call ended. `status` is that of the response that its caller got, if any. */
export interface Ending extends Outcome {
  readonly status: number | undefined
  readonly retried: boolean
  readonly error: unknown
}

/** One call, over connections that take no time to open and with bodies that are always empty. */
export class SimulatedCall implements ClientCall {
  readonly transport = 'node:http' as const
  readonly method: string
  readonly origin: string
  /** Set by whoever begins the call, before starting it. */
  call!: CallHandle
  /** Set by the attempt that is delivered. */
  status: number | undefined
  private retried = false
  private error: unknown

  constructor(
    private readonly world: World,
    private readonly target: Target,
    readonly server: Server,
    private readonly onEnd: (ending: Ending) => void,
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

  createAttempt(outgoing: Outgoing, report: AttemptReporter): ClientAttempt {
    this.retried ||= outgoing.number > 1 && !outgoing.hedge
    return new SimulatedAttempt(this.world, this, outgoing, report)
  }

  fail(error: unknown): void {
    this.error = error
  }

  close(): void {
    const { status, retried, error } = this
    this.onEnd({ ...this.call.link.outcome(), status, retried, error })
  }
}

/** One attempt on the simulated wire. */
class SimulatedAttempt implements ClientAttempt, Request {
  readonly origin: string
  readonly headers: Headers
  private readonly timer: Timer
  private status = 0
  private responseHeaders = NO_HEADERS
  private refused = false
  private closed = false

  constructor(
    private readonly world: World,
    private readonly call: SimulatedCall,
    private readonly outgoing: Outgoing,
    private readonly report: AttemptReporter,
  ) {
    this.origin = outgoing.origin
    this.headers = outgoing.headers ?? NO_HEADERS
    this.timer = new Timer(world, this, 'wait')
  }

  send(): void {
    const { fakeStatus } = this.outgoing
    if (fakeStatus) return this.respond(fakeStatus, 0)
    this.report.queued()
    this.call.server(this)
    if (!this.refused) this.report.connected()
  }

  refuse(afterMs: number): void {
    this.refused = true
    this.respond(0, afterMs)
  }

  respond(status: number, afterMs: number, headers: Headers = NO_HEADERS): void {
    if (this.closed) return
    this.status = status
    this.responseHeaders = headers
    this.timer.set(this.world.now() + afterMs)
  }

  onTimer(): void {
    const { report, status, responseHeaders } = this
    if (this.refused) return report.failed(Object.assign(new Error('Connection refused'), { code: 'ECONNREFUSED' }))
    report.headersReceived(status, responseHeaders)
    report.completed()
    report.responded(status, responseHeaders)
  }

  peek(): Promise<string> {
    return Promise.resolve('')
  }

  deliver(): void {
    this.call.status = this.status
  }

  cancel(): void {
    this.closed = true
    this.timer.clear()
  }
}
