import { invalidOption, isObject } from '../../base/errors.js'

/** A value is replaced this long before it expires, or a tenth of its life if that is less, so that it does not expire on the way. */
const MARGIN_MS = 10_000
const HEADER_VALUE = /^[\t\x20-\x7e\x80-\xff]+$/

/** One value of a credential. */
export interface Token {
  readonly value: string
  readonly renewAt: number
  /** It replaced a rejected one. If the server's first word on it, before this time, is a rejection, age is not the fault. */
  onTrialUntil: number
  rejected: boolean
  /** An attempt has left with it before `renewAt`, so its issuer's values last long enough to be worth waiting for. */
  wasSentInTime: boolean
}

/** No message shows what `auth.credential` gave, which may be the secret in the wrong shape. */
export function tokenOf(answer: unknown, askedAt: number): Token {
  const { value, expiresInMs = Infinity } = isObject(answer) ? answer : { value: answer }
  if (typeof value !== 'string' || !HEADER_VALUE.test(value)) {
    throw invalidOption(
      "Invalid result of auth.credential: expected the header's value on one line, or { value, expiresInMs }",
    )
  }
  if (typeof expiresInMs !== 'number' || Number.isNaN(expiresInMs)) {
    throw invalidOption('Invalid result of auth.credential: expected expiresInMs to be a number of milliseconds')
  }
  const renewAt = askedAt + expiresInMs - Math.min(MARGIN_MS, expiresInMs / 10)
  return { value, renewAt, onTrialUntil: -Infinity, rejected: false, wasSentInTime: false }
}
