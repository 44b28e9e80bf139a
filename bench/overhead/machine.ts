// The per-call state machine with no client around it: the facts of a success, reported as the undici adapter does.
import { createPolicy } from '@forbear/core'
import { type Attempt, type Exchange, scopeOf } from '@forbear/core/internal'

const HEADERS = { 'content-type': 'application/json' }

class TrivialExchange implements Exchange {
  readonly method = 'GET'
  private attempt: Attempt | undefined
  private closed = false

  constructor(readonly origin: string) {}

  succeed(): void {
    const attempt = this.attempt!
    attempt.connected()
    attempt.responded(200, HEADERS)
    attempt.downloaded()
    attempt.completed()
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
  send(attempt: Attempt): void {
    this.attempt = attempt
    attempt.queued()
  }
  async readText(): Promise<string> {
    return ''
  }
  deliver(): void {}
  discard(): void {}
  fail(error: unknown): void {
    throw error
  }
  close(): void {
    this.closed = true
  }
}

/** Returns a function that starts a call under a default policy. */
export function machine(): (origin: string) => { succeed(): void } {
  const scope = scopeOf(createPolicy())
  return (origin) => {
    const exchange = new TrivialExchange(origin)
    scope.begin(exchange, undefined)!.start()
    return exchange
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
