// The steps between an attempt's admission and the wire: our headers, the user's hook, then any injected fault.

import type { Settings } from '../config/settings.js'
import { headerRecord } from '../base/headers.js'
import { Timer } from '../base/clock.js'
import type { Attempt } from './attempt.js'
import { attemptLimitOf, lastStartOf } from './limits.js'
import { reportAttemptStart } from './events.js'

export const TIMEOUT_HEADER = 'x-request-timeout-ms'
const ATTEMPT_HEADER = 'x-retry-attempt'

export function prepare(attempt: Attempt): void {
  const { key, settings, engine } = attempt.call
  const { chaos, beforeAttempt } = settings
  if (chaos.on && engine.random() < chaos.rate)
    attempt.chaos = chaos.faults[Math.floor(engine.random() * chaos.faults.length)]
  if (key?.added) attempt.headers = { [key.header]: key.value }
  if (settings.propagate.on) propagate(attempt)
  reportAttemptStart(attempt)
  if (attempt.standing !== 'live') return
  if (beforeAttempt) runHook(attempt, beforeAttempt)
  else proceed(attempt)
}

/** A hook failed or stalled. That ends the call, unless the attempt is only a hedge. */
export function abandonPreparation(attempt: Attempt, error: unknown): void {
  if (attempt.standing !== 'live') return
  if (attempt.call.current === attempt) attempt.call.fail(error, 'hook-error')
  else attempt.failed(error)
}

/** The server is told the attempt's time, not the call's: work that outlives the attempt is wasted. */
function propagate(attempt: Attempt): void {
  const { call } = attempt
  const leftMs = Math.min(attemptLimitOf(call), lastStartOf(call) - attempt.startedAt)
  const headers = (attempt.headers ??= {})
  headers[ATTEMPT_HEADER] = String(attempt.number)
  if (leftMs === Infinity) return
  headers[TIMEOUT_HEADER] = String(
    Math.max(0, Math.floor(leftMs - Math.min(call.settings.propagate.marginMs, leftMs / 4))),
  )
}

function runHook(attempt: Attempt, hook: Exclude<Settings['beforeAttempt'], false | undefined>): void {
  const { request, key } = attempt.call
  const headers = { ...request.headers, ...attempt.headers } as Record<string, string>
  const fail = (error: unknown): void => abandonPreparation(attempt, error)
  const done = (): void => {
    if (attempt.standing !== 'live') return
    const wanted: Record<string, string | undefined> = headerRecord(lastSpellingOf(headers))
    if (key) wanted[key.header] = key.pin(attempt, wanted[key.header])
    const changed = Object.keys({ ...request.headers, ...wanted }).filter(
      (name) => wanted[name] !== request.headers[name],
    )
    attempt.headers = Object.fromEntries(changed.map((name) => [name, wanted[name]]))
    if (key) key.added = changed.includes(key.header)
    proceed(attempt)
  }
  attempt.retime()
  let result: void | Promise<void>
  try {
    result = hook({ request, attempt: attempt.number, headers })
  } catch (error) {
    return fail(error)
  }
  if (result) Promise.resolve(result).then(done).catch(fail)
  else done()
}

/** A hook that sets `Authorization` means to replace `authorization`, not to add to it. */
function lastSpellingOf(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]))
}

/** Faults strike before anything is sent, so none can be the cause of a repeated write. */
function proceed(attempt: Attempt): void {
  const { engine, settings } = attempt.call
  if (attempt.chaos === 'refuse') {
    attempt.failed(Object.assign(new Error('connect ECONNREFUSED (injected by chaos)'), { code: 'ECONNREFUSED' }))
  } else if (attempt.chaos === 'delay') {
    attempt.delay = new Timer(engine.clock, { onTimer: () => attempt.call.inContext(() => send(attempt)) }, 'limit')
    attempt.delay.set(engine.clock.now() + settings.chaos.delayMs)
    attempt.retime()
  } else {
    send(attempt)
  }
}

function send(attempt: Attempt): void {
  const { exchange, engine } = attempt.call
  attempt.handedOver = true
  if (engine.traced > 0) attempt.traced(() => exchange.send(attempt))
  else exchange.send(attempt)
  // The client may have hooks of its own to run first.
  if (attempt.phase === 'preparing') attempt.retime()
}
