import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { BrokenBody, Remainder, Source } from '../../src/contracts/resume.js'
import { remainderOf } from '../../src/features/resume/remainder.js'

type Changes<Whole> = Omit<Partial<Whole>, 'headers'> & { headers?: Record<string, string | undefined> }

const present = (headers: object) =>
  Object.fromEntries(Object.entries(headers).filter(([, text]) => text !== undefined))
const broken = ({ headers, ...rest }: Changes<BrokenBody> = {}): BrokenBody => ({
  status: 200,
  url: 'https://files.test/a',
  bytes: 40,
  decoded: false,
  ...rest,
  headers: present({ etag: '"v1"', 'content-length': '100', ...headers }),
})
const answer = ({ headers, ...rest }: Changes<Source> = {}): Source => ({
  status: 206,
  url: 'https://files.test/a',
  ...rest,
  headers: present({ etag: '"v1"', 'content-length': '60', 'content-range': 'bytes 40-99/100', ...headers }),
})

test('the rest is asked for on condition that the file is the same', () => {
  const remainder = remainderOf(broken()) as Remainder
  expect(remainder.headers).toEqual({ range: 'bytes=40-99', 'if-range': '"v1"' })
  expect(remainder.mismatch(answer())).toBeUndefined()
})

test('nothing is left of a body whose every byte has arrived', () => {
  expect([99, 100].map((bytes) => remainderOf(broken({ bytes })))).toMatchObject([
    { isEmpty: false },
    { isEmpty: true },
  ])
})

test("the rest of the caller's own range ends where that does", () => {
  const body = broken({ status: 206, headers: { 'content-range': 'bytes 500-599/2000' } })
  expect(remainderOf(body)).toMatchObject({ headers: { range: 'bytes=540-599' } })
})

test.for<[string, Changes<BrokenBody>]>([
  ['no-validator', { headers: { etag: undefined } }],
  ['no-validator', { headers: { etag: 'W/"v1"' } }],
  ['no-validator', { headers: { etag: 'v1' } }],
  ['no-validator', { headers: { etag: '"v1", "v2"' } }],
  ['decompressed', { decoded: true, headers: { 'content-encoding': 'gzip' } }],
  ['redirected', { url: undefined }],
  ['unknown-length', { headers: { 'content-length': undefined } }],
  ['unknown-length', { headers: { 'content-length': '1e3' } }],
  ['unknown-length', { headers: { 'content-length': '9007199254740993' } }],
  ['unknown-length', { headers: { 'transfer-encoding': 'chunked' } }],
  ['unknown-length', { bytes: 101 }],
  ['unknown-length', { status: 203 }],
  ['unknown-length', { status: 206, headers: { 'content-type': 'multipart/byteranges; boundary=x' } }],
  ['unknown-length', { status: 206, headers: { 'content-range': 'bytes 0-99/*' } }],
  ['unknown-length', { status: 206, headers: { 'content-range': 'bytes 0-99/99' } }],
])('nothing is asked for, as %s, after %j', ([refusal, changes]) => {
  expect(remainderOf(broken(changes))).toBe(refusal)
})

test.for<[string, Changes<Source>]>([
  ['redirected', { url: 'https://files.test/b' }],
  ['redirected', { url: undefined }],
  ['changed', { headers: { etag: '"v2"' } }],
  ['changed', { headers: { etag: 'W/"v1"' } }],
  ['changed', { headers: { etag: undefined } }],
  ['changed', { headers: { 'content-encoding': 'gzip' } }],
  ['range-ignored', { status: 200 }],
  ['range-ignored', { status: 304 }],
  ['wrong-range', { headers: { 'content-range': 'bytes 39-99/100', 'content-length': '61' } }],
  ['wrong-range', { headers: { 'content-range': 'bytes 40-98/100', 'content-length': '59' } }],
  ['wrong-range', { headers: { 'content-range': 'bytes 40-99/101' } }],
  ['wrong-range', { headers: { 'content-range': undefined } }],
  ['wrong-range', { headers: { 'content-length': '100' } }],
  ['wrong-range', { headers: { 'content-length': undefined } }],
])('an answer is refused, as %s, for %j', ([refusal, changes]) => {
  expect((remainderOf(broken()) as Remainder).mismatch(answer(changes))).toBe(refusal)
})

test('no tag that a server sends can add a header to the request', () => {
  const tag = fc.string({ unit: fc.constantFrom('"', 'a', '\r', '\n', ' ', '\0', 'é') }).map((text) => `"${text}"`)
  const isHarmless = (etag: string) => {
    const remainder = remainderOf(broken({ headers: { etag } }))
    return typeof remainder === 'string' || /^"a*"$/.test(remainder.headers['if-range']!)
  }
  fc.assert(fc.property(tag, isHarmless), { seed: 1, numRuns: 500 })
})
