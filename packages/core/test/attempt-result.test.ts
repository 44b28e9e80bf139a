// What an attempt comes to when it ends in an error or is given up. The quota and the breaker read only this.
import { expect, test } from 'vitest'
import {
  cancelledResult,
  classified,
  errorResult,
  failedResponseResult,
  successResult,
} from '../src/rules/attempt-result.js'

const sent = { sees: 'connections', sent: true, redirects: 0, injected: false } as const
const unsent = { ...sent, sent: false }
const failure = (code: string, blamesServer = true) => ({ error: new Error(), code, blamesServer })
const unavailable = failedResponseResult(
  sent,
  { status: 503, headers: {}, receivedOn: 0, keyInUse: false },
  { statuses: [503], refusedStatuses: [] },
)

test.each([
  ['ECONNRESET', true, 'transient', 'failed'],
  ['ECONNRESET', false, 'transient', 'unknown'],
  ['ERR_INVALID_URL', true, 'permanent', 'unknown'],
])('%s, where the server had a part (%s), is %s and its health %s', (code, blamesServer, kind, health) => {
  const result = errorResult(sent, failure(code, blamesServer), undefined)
  expect(result).toMatchObject({ kind, health, applied: 'maybe', transportFailed: true, status: undefined })
})

test('a break in the body of a success keeps its status', () => {
  const result = errorResult(sent, failure('ECONNRESET'), successResult(201))
  expect(result).toMatchObject({ kind: 'transient', status: 201, transportFailed: true })
})

test('a break in the body of a failure leaves it that failure, with no response to give', () => {
  const result = errorResult(sent, failure('ERR_INVALID_URL'), unavailable)
  expect(result).toEqual({ ...unavailable, errorCode: 'ERR_INVALID_URL', transportFailed: true })
})

test.each([
  ['before it was sent', unsent, undefined, false, { kind: 'cancelled', applied: 'no', health: 'unknown' }],
  ['once it was sent', sent, undefined, false, { kind: 'cancelled', applied: 'maybe', health: 'unknown' }],
  ['for being too slow', sent, undefined, true, { kind: 'cancelled', applied: 'maybe', health: 'failed' }],
  ['after a success', sent, successResult(201), false, { kind: 'cancelled', applied: 'maybe', health: 'ok' }],
  ['after a failure', sent, unavailable, false, unavailable],
])('an attempt that is given up %s', (_, delivery, known, tooSlow, expected) => {
  expect(cancelledResult(delivery, known, tooSlow)).toMatchObject(expected)
})

test.each([
  ['transient', 'failed'],
  ['permanent', 'failed'],
  ['throttle', 'throttled'],
] as const)('a reset that is classified as %s has the health %s', (kind, health) => {
  const reset = errorResult(sent, failure('ECONNRESET'), undefined)
  expect(classified(reset, { kind }, sent)).toMatchObject({ kind, health, applied: 'maybe' })
})

test('a 400 with a broken body is classified by its status', () => {
  const broken = errorResult(sent, failure('ECONNRESET'), { ...unavailable, status: 400 })
  expect(classified(broken, { kind: 'permanent' }, sent)).toMatchObject({ health: 'ok', applied: 'rejected' })
})
