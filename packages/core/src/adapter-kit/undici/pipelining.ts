// To give up on a pipelined request, undici drops its socket. It then sends again every other request that was running
// there, even a write, and even one whose response has begun. Our timeouts and hedges must not set that off.

import { isSafeMethod } from '../../base/methods.js'

interface PipelinedOptions {
  method: string
  idempotent?: boolean | null
  blocking?: boolean
}

/** Keeps other requests from following a write until it is answered. From version 7, undici does that by default. */
export function keepOthersBehindWrite(options: PipelinedOptions): void {
  if (options.idempotent !== true && !isSafeMethod(options.method)) options.blocking = true
}

/** What stops a request that undici starts again after it was answered. */
export function lostDuringResponse(): Error {
  return Object.assign(new Error('The connection was lost during the response'), { code: 'UND_ERR_SOCKET' })
}
