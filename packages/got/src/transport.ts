import { linkOutcome, sizeOf } from '@forbear/core/internal'
import type { GotAttempt, Stop } from './attempt.js'
import type { Running } from './user-hooks.js'
import { runRace, superviseCustom, superviseOpening } from './wire.js'

/** Arranges how an attempt's request is made, and how it can be ended before got has announced it. */
export function chooseTransport(attempt: GotAttempt, { call, client }: Running, abandon: Stop): void {
  const { options } = client
  attempt.resumable = attempt.outgoing.resumable && client.stream !== undefined && !options.cache && !options.request
  if (options.cache) {
    // While got waits for its cache there is no request through which to end the attempt, so the call ends with it.
    attempt.report.dispatched('redirects')
    attempt.stop = (error) => {
      call.fail(error, 'hook-error')
      abandon(linkOutcome(error, call))
    }
  } else if (options.request) {
    superviseCustom(attempt, options, call)
  } else if (call.mayHedge && !client.stream && !client.limits && sizeOf(options.body) !== undefined) {
    // A race runs outside got, where got's own timeouts would not reach it.
    client.useCopiedBody()
    runRace(attempt, client)
  } else if (options.http2 || attempt.outgoing.traced || client.fallbackOf(attempt)) {
    superviseOpening(attempt, client)
  }
}
