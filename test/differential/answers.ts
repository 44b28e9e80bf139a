// What the server can answer. It gives every request of a case the same answer, so no retry changes the result.
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib'

export interface Answer {
  status: number
  headers?: Record<string, string | string[]>
  body?: Buffer
  /** Sent with no `content-length`. */
  chunked?: boolean
  trailers?: Record<string, string>
  /** A 103 comes first. */
  earlyHints?: boolean
  /** Sent at the upload's first bytes, while the caller still holds back the rest. */
  early?: boolean
  /** No byte of the body can be read before its end. */
  empty?: boolean
  /** The connection or stream is lost before the head. */
  lost?: boolean
  /** The connection or stream is lost after half of the body. */
  cut?: boolean
  /** forbear takes it for a failure that may pass. */
  transient?: boolean
}

const lines = (count: number) => Buffer.from(Array.from({ length: count }, (_, n) => `línea ${n * n}\n`).join(''))
const short = lines(400)
const long = lines(20_000)
const json = { headers: { 'content-type': 'application/json' }, body: Buffer.from('{"error":"no such thing"}') }
const encoded = (encoding: string, body: Buffer) => ({ headers: { 'content-encoding': encoding }, body })

const table = {
  ok: { status: 200, body: short },
  created: { status: 201, headers: { 'Set-Cookie': ['a=1', 'b=2'], 'X-Twice': ['one', 'two'] }, body: short },
  long: { status: 200, body: long },
  chunked: { status: 200, body: short, chunked: true },
  trailers: { status: 200, body: short, chunked: true, trailers: { 'x-checksum': 'abc' } },
  'early hints': { status: 200, body: short, earlyHints: true },
  gzip: { status: 200, ...encoded('gzip', gzipSync(short)) },
  deflate: { status: 200, ...encoded('deflate', deflateSync(short)), chunked: true },
  brotli: { status: 200, ...encoded('br', brotliCompressSync(short)), empty: true },
  'not gzip': { status: 200, ...encoded('gzip', short), empty: true },
  'no content': { status: 204, empty: true },
  'not modified': { status: 304, empty: true },
  'not found': { status: 404, ...json },
  'long 422': { status: 422, body: long, chunked: true },
  'gzip 400': { status: 400, ...encoded('gzip', gzipSync(short)) },
  'early 200': { status: 200, body: short, early: true },
  'early 413': { status: 413, ...json, early: true },
  unavailable: { status: 503, ...json, transient: true },
  'gzip 502': {
    status: 502,
    ...encoded('gzip', gzipSync(short)),
    trailers: { 'x-why': 'down' },
    chunked: true,
    transient: true,
  },
  lost: { status: 0, lost: true, transient: true },
  cut: { status: 200, body: short, cut: true, transient: true },
} satisfies Record<string, Answer>

export type AnswerName = keyof typeof table
export const answers: Record<AnswerName, Answer> = table

/** `elsewhere` leads to another origin. */
export const redirects = {
  '302': { status: 302, elsewhere: false },
  '303': { status: 303, elsewhere: false },
  '307': { status: 307, elsewhere: false },
  '302 elsewhere': { status: 302, elsewhere: true },
  '308 elsewhere': { status: 308, elsewhere: true },
}
