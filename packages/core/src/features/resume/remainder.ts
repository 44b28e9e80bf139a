// When two bodies are provably parts of one file. Every doubt is a refusal: a wrong splice corrupts data in silence,
// where a refusal only gives the error that the caller would have had anyway.

import type { ResumeRefusal } from '../../contracts/events.js'
import type { BrokenBody, Remainder, Source } from '../../contracts/resume.js'
import { type ByteRange, rangeOf } from './ranges.js'

/** A weak tag, or a date, can stay the same while the bytes change. */
const STRONG_ETAG = /^"[!#-~]*"$/

export function remainderOf(body: BrokenBody): Remainder | ResumeRefusal {
  const { etag = '' } = body.headers
  if (!STRONG_ETAG.test(etag)) return 'no-validator'
  if (body.decoded && encodingOf(body) !== 'identity') return 'decompressed'
  if (body.url === undefined) return 'redirected'
  const whole = rangeOf(body)
  if (!whole || whole.first + body.bytes > whole.last + 1) return 'unknown-length'
  const rest = { ...whole, first: whole.first + body.bytes }
  return {
    isEmpty: rest.first > rest.last,
    headers: { range: `bytes=${rest.first}-${rest.last}`, 'if-range': etag },
    mismatch: (answer) => mismatch(body, rest, answer),
  }
}

function mismatch(body: Source, wanted: ByteRange, answer: Source): ResumeRefusal | undefined {
  // A tag is unique only among the versions of one URL.
  if (answer.url !== body.url) return 'redirected'
  // Some servers give the plain and the compressed file the same tag.
  if (answer.headers.etag !== body.headers.etag || encodingOf(answer) !== encodingOf(body)) return 'changed'
  if (answer.status !== 206) return 'range-ignored'
  const given = rangeOf(answer)
  const agrees = given?.first === wanted.first && given.last === wanted.last && given.total === wanted.total
  return agrees ? undefined : 'wrong-range'
}

function encodingOf({ headers }: Source): string {
  return headers['content-encoding']?.trim().toLowerCase() || 'identity'
}
