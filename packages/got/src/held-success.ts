// got settles its promise as soon as it has read a success. Where one may yet be retried, a hook of ours comes first.

import type { GotAttempt } from './attempt.js'
import type { GotResponse } from './protocol.js'
import { type Running, throwFailure } from './user-hooks.js'

/** Resolves if the caller is to have the response. Otherwise it throws, which is how a hook sends got round its loop. */
export async function holdSuccess(attempt: GotAttempt, running: Running, response: GotResponse): Promise<void> {
  const { client } = running
  client.asking = true
  attempt.respondedWhole(response)
  if (!client.order) await client.nextOrder()
  client.asking = false
  const { order } = client
  if (order && 'fail' in order) return throwFailure(running)
  if (order && 'send' in order) throw new Error(`Response code ${response.statusCode} was classified as a failure`)
}
