// Runs the user's hooks as got would, but only for as long as the call lasts.

import { type CallHandle, MAX_TIMER_MS } from '@forbear/core/internal'
import type { GotCall } from './call.js'
import type { CalculateDelay, GotError, Hooks, Options, RetryFacts } from './protocol.js'
import { isReplayable } from './request-body.js'

/** A call that has begun. There is none if the policy lets the request pass. */
export interface Running {
  readonly call: CallHandle
  readonly client: GotCall
}

/** Resolves with the response or request that a hook answers with, if any, and takes note of what the hooks changed. */
export async function runBeforeRequest(
  hooks: Readonly<Hooks['beforeRequest']>,
  running: Running | undefined,
  options: Options,
  context: unknown,
): Promise<undefined> {
  const { body } = options
  try {
    for (const hook of hooks) {
      const result = isRetry(running)
        ? running.call.inContext(() => hook(options as never, context as never))
        : hook(options as never, context as never)
      const answer = await whileCallLasts(result, running)
      if (answer !== undefined) return answer as never
    }
    return undefined
  } catch (error) {
    // A hook may make the request itself, so its failure does not prove that a write never left.
    if (running?.call.isWrite) running.call.fail(error, 'hook-error')
    throw error
  } finally {
    if (running && options.body !== body) running.client.bodyRewritten = true
    running?.client.readSettings()
  }
}

export async function runBeforeRetry(
  hooks: Readonly<Hooks['beforeRetry']>,
  running: Running | undefined,
  error: GotError,
  retryCount: number,
): Promise<void> {
  const body = running?.client.options.body
  for (const hook of hooks) {
    const result = isRetry(running) ? running.call.inContext(() => hook(error, retryCount)) : hook(error, retryCount)
    await whileCallLasts(result, running)
  }
  // got refuses a used stream that the hooks have left in place, and rejects with this error.
  if (error.name !== 'RetryError' && running?.client.options.body === body && !isReplayable(body))
    running?.call.fail(error, 'unreplayable')
}

/**
 * A hook that polls has only `calculateDelay` to pace it and to stop it. Waits for as long as that says, and resolves
 * with whether to go on. got could do the waiting, but would sleep through a deadline.
 */
export async function paceResend(
  calculateDelay: CalculateDelay | undefined,
  facts: RetryFacts,
  running: Running,
): Promise<boolean> {
  const delay = calculateDelay ? await whileCallLasts(calculateDelay(facts), running) : 1
  // got 16 takes a delay that no timer can hold for a refusal.
  if (!delay || (delay as number) > MAX_TIMER_MS) return false
  let timer: NodeJS.Timeout | undefined
  await Promise.race([
    new Promise((resolve) => (timer = setTimeout(resolve, delay as number))),
    running.client.nextOrder(),
  ])
  clearTimeout(timer)
  return running.call.ended ? throwFailure(running) : true
}

/** The failure before it may have come from a shared connection, and so in the async context of another call. */
function isRetry(running: Running | undefined): running is Running {
  return (running?.client.latest?.outgoing.number ?? 1) > 1
}

async function whileCallLasts(result: unknown, running: Running | undefined): Promise<unknown> {
  const ended = result instanceof Promise ? running?.client.nextOrder() : undefined
  const answer: unknown = await (ended ? Promise.race([result, ended]) : result)
  return running?.call.ended ? throwFailure(running) : answer
}

/** got wraps what we throw in its own `RequestError`. After an abort it has ended the call itself, and is left waiting. */
export function throwFailure({ call, client: { order } }: Running): Promise<never> {
  if (call.stopReason === 'aborted') return new Promise(() => {})
  throw order && 'fail' in order ? order.fail : new Error('These got options belong to a call that has ended')
}
