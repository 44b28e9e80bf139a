import { MAX_TIMER_MS, TIMEOUT_HEADER } from '@forbear/core/internal'
import type { NodeRequest } from './protocol.js'

const MILLISECONDS = /^\d+(?:\.\d+)?$/
const GRPC_TIMEOUT = /^(\d{1,8})([HMSmun])$/
const NANOSECONDS_IN = { H: 3600e9, M: 60e9, S: 1e9, m: 1e6, u: 1e3, n: 1 }

/** Each gives `Infinity` for a value that sets no limit, a malformed one included. */
const parsers = Object.entries({
  [TIMEOUT_HEADER]: parseMilliseconds,
  'grpc-timeout': parseGrpcTimeout,
  // To Envoy, 0 means that there is no timeout.
  'x-envoy-expected-rq-timeout-ms': (text: string) => parseMilliseconds(text) || Infinity,
})

/** How long the caller will wait, in whole milliseconds: the shortest time that any header gives, or `Infinity`. */
export function readTimeLeft(headers: NodeRequest['headers']): number {
  let shortestMs = Infinity
  for (const [name, parse] of parsers) {
    const value = headers[name]
    if (value === undefined) continue
    // Node joins a repeated header with a comma and a space. A bare comma, as in `1,000`, is no list of ours.
    for (const text of Array.isArray(value) ? value : value.split(', ')) shortestMs = Math.min(shortestMs, parse(text))
  }
  return shortestMs > MAX_TIMER_MS ? Infinity : Math.floor(shortestMs)
}

function parseMilliseconds(text: string): number {
  return MILLISECONDS.test(text) ? Number(text) : Infinity
}

function parseGrpcTimeout(text: string): number {
  const match = GRPC_TIMEOUT.exec(text)
  return match ? (Number(match[1]) * NANOSECONDS_IN[match[2] as keyof typeof NANOSECONDS_IN]) / 1e6 : Infinity
}
