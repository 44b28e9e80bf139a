// How an adapter keeps `interceptHttp` away from the requests beneath it, so that attempts never multiply.

import { HANDLED } from '../base/slots.js'
import { currentAmbient, withAmbient } from '../context/ambient.js'
import type { CallHandle } from '../contracts/client.js'

/** For a `ClientRequest`, before the next tick. */
export function markHandled(request: object): void {
  ;(request as { [HANDLED]?: true })[HANDLED] = true
}

/** For an adapter that cannot get at its requests. It costs more, since it needs an async context. */
export function handleWithin<Result>(call: CallHandle, origin: string, send: () => Result): Result {
  const outer = {
    coversOrigin: origin,
    get ended() {
      return call.ended
    },
  }
  return withAmbient({ outer }, send)
}

/** The origin is not compared: the hop after a redirect is part of the outer attempt too. */
export function isHandled(request: object): boolean {
  if (HANDLED in request) return true
  const outer = currentAmbient()?.outer
  return outer?.coversOrigin !== undefined && !outer.ended
}
