// The per-call state machine with no client around it: the facts of a success, reported as the undici adapter does.
import { createPolicy } from '@forbear/core'
import {
  type AttemptReporter,
  callStarterOf,
  type ClientAttempt,
  type ClientCall,
  type Outgoing,
} from '@forbear/core/internal'

const HEADERS = { 'content-type': 'application/json' }

/** It is its own only attempt. */
class TrivialCall implements ClientCall, ClientAttempt {
  readonly method = 'GET'
  readonly transport = 'undici'
  private report: AttemptReporter | undefined
  private closed = false

  constructor(readonly origin: string) {}

  succeed(): void {
    const report = this.report!
    report.connected()
    report.responded(200, HEADERS)
    report.downloaded()
    report.completed()
    if (!this.closed) throw new Error('A call did not end with its response')
  }

  path(): string {
    return '/'
  }
  url(): string {
    return this.origin
  }
  header(): undefined {}
  headers(): undefined {}
  replayable(): boolean {
    return true
  }
  createAttempt(_: Outgoing, report: AttemptReporter): ClientAttempt {
    this.report = report
    return this
  }
  send(): void {
    this.report!.queued()
  }
  async peek(): Promise<string> {
    return ''
  }
  deliver(): void {}
  cancel(): void {}
  fail(error: unknown): void {
    throw error
  }
  close(): void {
    this.closed = true
  }
}

/** Returns a function that starts a call under a default policy. */
export function machine(): (origin: string) => { succeed(): void } {
  const policy = callStarterOf(createPolicy())
  return (origin) => {
    const client = new TrivialCall(origin)
    policy.begin(client, undefined)!.start()
    return client
  }
}

/** Returns a function that runs calls, ending the oldest in flight to make room for each. */
export function machineLoop(origins: readonly string[], inFlight: number): (calls: number) => void {
  const start = machine()
  let turn = 0
  return (calls) => {
    const ring = Array.from({ length: inFlight }, () => start(origins[turn++ % origins.length]!))
    for (let index = inFlight; index < calls + inFlight; index++) {
      ring[index % inFlight]!.succeed()
      if (index < calls) ring[index % inFlight] = start(origins[turn++ % origins.length]!)
    }
  }
}
