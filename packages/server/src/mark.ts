// The mark is a response header that tells callers to pass a failure up without retrying it.

import { isObject } from '@forbear/core/internal'
import type { FastifyReply, NodeResponse } from './protocol.js'

const MARK = 'x-should-retry'
const EXPIRED_BODY = 'The deadline passed before this request was handled\n'

/** Marks a 5xx answer if the request is `spent` by then. Every way of sending a head ends in `writeHead`. */
export function markWhenSpent(response: NodeResponse, request: { readonly spent: boolean }): void {
  const writeHead = response.writeHead.bind(response) as (status: number, ...rest: unknown[]) => unknown
  response.writeHead = (status, ...rest: unknown[]) => {
    if (request.spent && status >= 500 && !response.headersSent) {
      // Headers given here outrank those set before, and Node reads them differently once any has been set.
      const at = rest.findLastIndex(isObject)
      if (at >= 0) rest[at] = withMark(rest[at] as object)
      else response.setHeader(MARK, 'false')
    }
    return writeHead(status, ...rest)
  }
}

/** A copy in the same shape: an object, a list of pairs, or names and values in turn. */
function withMark(headers: object): object {
  const isOther = (name: unknown): boolean => String(name).toLowerCase() !== MARK
  const markPairs = (pairs: unknown[][]): unknown[][] => [...pairs.filter(([name]) => isOther(name)), [MARK, 'false']]
  if (!Array.isArray(headers)) return Object.fromEntries(markPairs(Object.entries(headers))) as object
  const list: unknown[] = headers
  if (Array.isArray(list[0])) return markPairs(list as unknown[][])
  return [...list.filter((_, index) => isOther(list[index - (index % 2)])), MARK, 'false']
}

/** Answers a request that nobody is waiting for any more. */
export function answerExpired(response: NodeResponse | FastifyReply): void {
  if ('raw' in response) {
    // Through the reply, so that Fastify's other hooks still run and their headers are kept.
    response.code(504)
    response.header(MARK, 'false')
    response.send(EXPIRED_BODY)
  } else {
    response.statusCode = 504
    response.setHeader(MARK, 'false')
    response.setHeader('content-type', 'text/plain; charset=utf-8')
    response.end(EXPIRED_BODY)
  }
}
