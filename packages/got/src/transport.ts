import type { ClientRequest } from 'node:http'
import { linkOutcome, sizeOf } from '@forbear/core/internal'
import type { GotAttempt, Stop } from './attempt.js'
import { type GotCall, originOf } from './call.js'
import type { DropWatch } from './dropped.js'
import { offerToResume } from './resume.js'
import { repeatUnheardReset } from './unheard-reset.js'
import type { Running } from './user-hooks.js'
import { kill, runRace, superviseCustom, superviseOpening, watch } from './wire.js'

/** What the caller's promise or stream offers, for a request that got does not announce. */
interface Caller {
  readonly abandon: Stop | undefined
  readonly dropWatch: DropWatch | undefined
}

/** Arranges how an attempt's request is made, and how it can be ended before got has announced it. */
export function chooseTransport(attempt: GotAttempt, { call, client }: Running, caller: Caller): void {
  const { options } = client
  attempt.resumable = attempt.outgoing.resumable && client.stream !== undefined && !options.cache && !options.request
  if (options.cache) {
    // While got waits for its cache there is no request through which to end the attempt, so the call ends with it.
    attempt.report.dispatched('redirects')
    attempt.stop = (error) => {
      call.fail(error, 'hook-error')
      caller.abandon?.(linkOutcome(error, call))
    }
  } else if (options.request) {
    superviseCustom(attempt, options, call, caller.dropWatch)
  } else if (call.mayHedge && canRace(client)) {
    client.useCopiedBody()
    runRace(attempt, client, caller.dropWatch)
  } else if (options.http2 || attempt.outgoing.traced || client.fallbackOf(attempt)) {
    superviseOpening(attempt, client)
  }
}

/** got has announced an attempt's request. */
export function followRequest(attempt: GotAttempt, client: GotCall, request: ClientRequest): void {
  if (!attempt.live) return kill(request, attempt.stopError)
  if (client.options.cache) repeatUnheardReset(request, () => attempt.live)
  watch(attempt, request, client.options)
  if (attempt.resumable) offerToResume(attempt, client, request)
}

/** A race runs outside got, beyond the reach of its timeouts, and sets headers that are meant for the call's own origin. */
function canRace({ options, stream, limits, origin }: GotCall): boolean {
  return !stream && !limits && sizeOf(options.body) !== undefined && originOf(options) === origin
}
