// The steps between an attempt's admission and the wire: our key, the features' headers and faults, then the user's hook.

import { Timer } from '../base/clock.js'
import { headerRecord } from '../base/headers.js'
import type { AttemptDraft, InjectedFault } from '../contracts/views.js'
import type { Attempt } from './attempt.js'
import { emitAttemptStart } from './events.js'

export function prepareAndSend(attempt: Attempt): void {
  const { key, plan, resumption } = attempt.call
  if (attempt.admitted) for (const permit of attempt.admitted.permits) permit.onLaunch?.(attempt)
  for (const onStart of plan.onStart) onStart(attempt)
  if (key?.added) attempt.headers = { [key.header]: key.value }
  if (resumption) attempt.headers = { ...attempt.headers, ...resumption.remainder?.headers }
  for (const prepare of plan.prepare) prepare(new Draft(attempt))
  emitAttemptStart(attempt)
  runHooksFrom(0, attempt)
}

function runHooksFrom(index: number, attempt: Attempt): void {
  if (attempt.state !== 'live') return
  const hook = attempt.call.plan.beforeSend[index]
  if (!hook) return attempt.fault ? strike(attempt, attempt.fault) : attempt.send()
  const next = (): void => runHooksFrom(index + 1, attempt)
  const fail = (error: unknown): void => attempt.call.onHookFailure(attempt, error)
  attempt.awaitHooks()
  let running: void | Promise<void>
  try {
    running = hook(new Draft(attempt))
  } catch (error) {
    return fail(error)
  }
  if (running) running.then(next).catch(fail)
  else next()
}

/** A fault strikes before anything is sent, so none can be the cause of a repeated write. */
function strike(attempt: Attempt, { error, delayMs }: InjectedFault): void {
  const { call } = attempt
  attempt.wire.injected = true
  if (error) return attempt.failed(error)
  if (delayMs === undefined) return attempt.send()
  attempt.delay = new Timer(call.clock, { onTimer: () => call.inContext(() => attempt.send()) }, 'limit')
  attempt.delay.set(call.clock.now() + delayMs)
  attempt.awaitHooks()
}

/** Keeps an attempt's headers as their difference from the caller's, which is what an adapter applies and takes back. */
class Draft implements AttemptDraft {
  constructor(readonly attempt: Attempt) {}

  headers(): Record<string, string> {
    return { ...headerRecord({ ...this.attempt.call.request.headers, ...this.attempt.headers }) }
  }

  setHeader(name: string, value: string): void {
    ;(this.attempt.headers ??= {})[name] = value
  }

  setSecretHeader(name: string, value: string): void {
    this.setHeader(name, value)
    this.attempt.secretHeader = name
  }

  replaceHeaders(headers: Record<string, string>): void {
    const { attempt } = this
    if (attempt.state !== 'live') return
    const { request, key } = attempt.call
    const wanted: Record<string, string | undefined> = headerRecord(lastSpellingOf(headers))
    if (key) wanted[key.header] = key.pin(attempt.number, wanted[key.header])
    const changed = Object.keys({ ...request.headers, ...wanted }).filter(
      (name) => wanted[name] !== request.headers[name],
    )
    attempt.headers = Object.fromEntries(changed.map((name) => [name, wanted[name]]))
    if (key) key.added = changed.includes(key.header)
  }

  inject(fault: InjectedFault): void {
    this.attempt.fault = fault
  }
}

/** A hook that sets `Authorization` means to replace `authorization`, not to add to it. */
function lastSpellingOf(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]))
}
