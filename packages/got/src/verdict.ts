// got is done with a request, and waits in a hook of ours while the core decides what is to follow.

import type { GotAttempt } from './attempt.js'
import type { GotCall, Order } from './call.js'
import type { GotError, GotResponse } from './protocol.js'
import { reportFailure } from './report.js'
import { type Running, throwFailure } from './user-hooks.js'

/** Whether got is to send again. It throws if the call ends with an error other than this one. */
export async function shouldRetry(attempt: GotAttempt, running: Running, error: GotError): Promise<boolean> {
  const order = await ask(running.client, () => reportFailure(attempt, error, running))
  if (order && 'fail' in order && order.fail !== error && order.fail !== error.cause) return throwFailure(running)
  return order !== undefined && 'send' in order && !running.call.ended
}

/**
 * For a success that may yet be retried. Resolves if the caller is to have the response. Otherwise it throws, which is
 * how a hook sends got round its loop.
 */
export async function holdSuccess(attempt: GotAttempt, running: Running, response: GotResponse): Promise<void> {
  const order = await ask(running.client, () => attempt.respondedWhole(response))
  if (order && 'fail' in order) return throwFailure(running)
  if (order && 'send' in order) throw new Error(`Response code ${response.statusCode} was classified as a failure`)
}

async function ask(client: GotCall, report: () => void): Promise<Order | undefined> {
  client.asking = true
  report()
  if (!client.order) await client.nextOrder()
  client.asking = false
  return client.order
}
