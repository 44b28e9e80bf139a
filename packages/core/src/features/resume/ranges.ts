// Which bytes of a file a response carries, going by its head alone.

import type { Source } from '../../contracts/resume.js'

/** `first` and `last` are both included. All three count encoded bytes. */
export interface ByteRange {
  readonly first: number
  readonly last: number
  readonly total: number
}

/** With fifteen digits a number is still exact. */
const LENGTH = /^\d{1,15}$/
const CONTENT_RANGE = /^bytes (\d{1,15})-(\d{1,15})\/(\d{1,15})$/i

/** `undefined` without a `Content-Length` to match, since only that makes the client notice a body of another length. */
export function rangeOf({ status, headers }: Source): ByteRange | undefined {
  const declared = headers['content-length'] ?? ''
  if (!LENGTH.test(declared) || 'transfer-encoding' in headers) return undefined
  const length = Number(declared)
  if (status === 200) return { first: 0, last: length - 1, total: length }
  const match = status === 206 ? CONTENT_RANGE.exec(headers['content-range'] ?? '') : null
  if (!match) return undefined
  const [first, last, total] = match.slice(1).map(Number) as [number, number, number]
  return last < total && last - first + 1 === length ? { first, last, total } : undefined
}
