import { headerRecord, type HeaderSource } from '../base/headers.js'
import { type AttemptResult, failedResponseResult } from '../rules/attempt-result.js'
import type { Delivery } from '../rules/write-safety.js'
import type { CallFacts } from './call-facts.js'

/** What a status from 400 up means for this call, before any classifier has spoken. */
export function assessFailure(call: CallFacts, delivery: Delivery, status: number, given: HeaderSource): AttemptResult {
  const { key, retries, shared, plan } = call
  const keyInUse = key?.protects === true && (retries > 0 || !key.fresh)
  const response = { status, headers: headerRecord(given), receivedOn: shared.clock.date(), keyInUse }
  return failedResponseResult(delivery, response, plan.settings.retry)
}
