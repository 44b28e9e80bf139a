// What each call does. A plan follows from the seed and the call's number, so the server knows what should arrive.
import { Dice } from './dice.js'

export const MAX_ATTEMPTS = 3
export const MAX_REPLAY_BYTES = 64 * 1024

/** Each is a server of its own. `pooled` is reached through few connections, and `refusing` through none. */
const ORIGINS = {
  plain: 40,
  secure: 6,
  pooled: 10,
  hedged: 14,
  guarded: 10,
  adaptive: 12,
  failing: 6,
  refusing: 2,
  limited: 6,
  ordered: 6,
  balanced: 6,
  everything: 16,
}
export type OriginName = keyof typeof ORIGINS
export const originNames = Object.keys(ORIGINS) as OriginName[]

/** The request bodies that each client accepts without us. */
const BODIES = {
  undici: ['string', 'bytes', 'blob', 'form', 'node stream', 'generator'],
  'undici handler': ['string', 'bytes', 'node stream', 'generator'],
  fetch: ['string', 'bytes', 'blob', 'form', 'web stream', 'generator'],
  wrapFetch: ['string', 'bytes', 'blob', 'form', 'web stream', 'generator'],
  got: ['string', 'bytes', 'form', 'node stream', 'generator'],
  'axios http': ['string', 'bytes', 'blob', 'form', 'node stream'],
  'axios fetch': ['string', 'bytes', 'blob', 'form', 'web stream'],
  'node:http': ['string', 'bytes', 'blob', 'form', 'node stream', 'generator'],
} as const
export const clientNames = Object.keys(BODIES) as (keyof typeof BODIES)[]

export type Plan = ReturnType<typeof planOf>

export function planOf(seed: number, id: number) {
  const dice = new Dice(seed, id)
  const client = dice.pick(clientNames)
  const method = dice.weighted({ GET: 45, PUT: 15, DELETE: 3, POST: 32, PATCH: 5 })
  const write = method === 'POST' || method === 'PATCH'
  const size = () => 16 + dice.below(dice.percent(3) ? 3 * MAX_REPLAY_BYTES : 2_000)
  return {
    id,
    client,
    method,
    write,
    origin: dice.weighted(ORIGINS),
    key: write ? dice.weighted({ none: 5, injected: 4, own: 1 }) : 'none',
    body: write || method === 'PUT' ? { kind: dice.pick(BODIES[client]), size: size() } : undefined,
    responseSize: size(),
    gzip: !client.startsWith('undici') && client !== 'node:http' && dice.percent(5),
    reading: dice.weighted({ buffered: 60, streamed: 30, slowly: 5, partly: 5 }),
    signal: dice.weighted({ none: 60, shared: 29, aborting: 10, aborted: 1 }),
    abortAfterMs: dice.below(dice.pick([3, 30, 150])),
    extra: dice.weighted({ none: 85, classify: 5, beforeAttempt: 5, totalMs: 5 }),
  }
}

const filler = new Dice(0)
const TEXT = Buffer.from(Array.from({ length: 4 * MAX_REPLAY_BYTES }, () => 97 + filler.below(26)))

/** Text that differs throughout for each call and each answer to it, so that a mix-up or a splice shows. */
function textFor(id: number, answer: number, size: number): Buffer {
  const start = new Dice(id, answer).below(TEXT.length - size)
  return Buffer.from(TEXT.subarray(start, start + size))
}

export const requestBodyOf = ({ id, body }: Plan) => textFor(id, 0, body?.size ?? 0)

/** `answer` counts the call's requests at the server, from 1. */
export const responseBodyOf = ({ id, responseSize }: Plan, answer: number) => textFor(id, answer, responseSize)
