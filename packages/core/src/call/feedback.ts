// Where the controls learn how attempts went. A new control adds its line here and in the admission, and nowhere else.

import type { Attempt } from './attempt.js'

const HEDGE_TOKENS_PER_SUCCESS = 0.05

/** Called once for every attempt, however it ended. */
export function learnFrom(attempt: Attempt): void {
  const { call, admission, health } = attempt
  const { origin, settings } = call
  const now = health === 'ok' ? attempt.progressAt : call.engine.clock.now()
  if (admission?.permit !== undefined) origin.breaker.report(admission.permit, health, settings.breaker, now)
  if (settings.rateLimit.on !== false)
    origin.pacer(settings).observe(health, admission?.epoch, attempt.hintMs, settings.backoff.capMs, now)
  if (health === 'ok' && settings.hedge.on) origin.hedgeBudget.deposit(HEDGE_TOKENS_PER_SUCCESS, now)
  if (health === 'ok' && settings.quota.on) origin.quota.earn(admission?.cost ?? 0, now)
}

/** The body of a response that counted as healthy has stalled or broken. */
export function learnBrokenBody({ call, admission, headedAt }: Attempt): void {
  if (admission?.permit === undefined) return
  call.origin.breaker.amend(headedAt, call.settings.breaker, call.engine.clock.now())
}

/** Only healthy answers count: a server that fails fast would otherwise look fast. */
export function learnLatency(attempt: Attempt): void {
  if (attempt.health === 'ok') record(attempt, attempt.headedAt, false)
}

export function learnTimeout(attempt: Attempt, now: number): void {
  record(attempt, now, true)
}

/** An attempt that lost to its hedge was at least this slow. Leaving it out would hide the tail. */
export function learnCancellation(attempt: Attempt, now: number): void {
  if (attempt.phase === 'awaiting') record(attempt, now, false)
}

function record({ call, phaseAt, chaos }: Attempt, now: number, timedOut: boolean): void {
  const { settings } = call
  if ((settings.hedge.on || settings.adaptiveTimeout.on) && !chaos) {
    call.origin.latency(settings).record(now - phaseAt, settings, timedOut)
  }
}
