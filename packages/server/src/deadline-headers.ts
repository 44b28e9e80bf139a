import { MAX_TIMER_MS, TIMEOUT_HEADER } from '@forbear/core/internal'
import type { NodeRequest } from './protocol.js'

const MILLISECONDS = /^\d+(?:\.\d+)?$/
const GRPC_TIMEOUT = /^(\d{1,8})([HMSmun])$/
const NANOSECONDS_IN = { H: 3600e9, M: 60e9, S: 1e9, m: 1e6, u: 1e3, n: 1 }

type Headers = NodeRequest['headers']

/** How long the caller will wait from the request's start, in whole milliseconds, or `Infinity`. */
export function readTimeLeft(headers: Headers): number {
  return Math.min(
    shortest(headers[TIMEOUT_HEADER], parseMilliseconds),
    shortest(headers['grpc-timeout'], parseGrpcTimeout),
  )
}

/** How long Envoy will wait from the request's last byte, in whole milliseconds, or `Infinity`. */
export function readTimeAfterUpload(headers: Headers): number {
  // To Envoy, 0 means that there is no timeout.
  return shortest(headers['x-envoy-expected-rq-timeout-ms'], (text) => parseMilliseconds(text) || Infinity)
}

/** `parse` gives `Infinity` for a value that sets no limit, a malformed one included. */
function shortest(value: Headers[string], parse: (text: string) => number): number {
  if (value === undefined) return Infinity
  // Node joins a repeated header with a comma and a space. A bare comma, as in `1,000`, is no list of ours.
  const ms = Math.min(...(Array.isArray(value) ? value : value.split(', ')).map(parse))
  return ms > MAX_TIMER_MS ? Infinity : Math.floor(ms)
}

function parseMilliseconds(text: string): number {
  return MILLISECONDS.test(text) ? Number(text) : Infinity
}

function parseGrpcTimeout(text: string): number {
  const match = GRPC_TIMEOUT.exec(text)
  return match ? (Number(match[1]) * NANOSECONDS_IN[match[2] as keyof typeof NANOSECONDS_IN]) / 1e6 : Infinity
}
