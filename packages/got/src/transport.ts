import { type Attempt, linkOutcome, sizeOf } from '@forbear/core/internal'
import type { GotExchange } from './exchange.js'
import { runRace, type Stop, superviseCustom, superviseOpening } from './wire.js'

/** Arranges how an attempt's request is made, and how it can be ended before got has announced it. */
export function chooseTransport(attempt: Attempt<Stop>, exchange: GotExchange, abandon: Stop): void {
  const { call } = attempt
  const { options } = exchange
  if (options.cache) {
    // While got waits for its cache there is no request through which to end the attempt, so the call ends with it.
    attempt.dispatched('direct')
    attempt.leg = (error) => {
      call.fail(error, 'hook-error')
      abandon(linkOutcome(error, call))
    }
  } else if (options.request) {
    superviseCustom(attempt, options)
  } else if (call.race && !exchange.stream && !exchange.limits && sizeOf(options.body) !== undefined) {
    // A race runs outside got, where got's own timeouts would not reach it.
    exchange.useCopiedBody()
    runRace(attempt, options, (join) => (exchange.joinRace = join))
  } else if (options.http2 || (call.engine.traced > 0 && attempt.number > 1)) {
    superviseOpening(attempt, options)
  }
}
