import { aBoolean, check, invalidOption, limitMs } from '@forbear/core/internal'
import { readTimeAfterUpload, readTimeLeft } from './deadline-headers.js'
import { answerExpired } from './mark.js'
import type { FastifyReply, FastifyRequest, NodeRequest, NodeResponse } from './protocol.js'
import { ServedRequest } from './served-request.js'

/** What `middleware` takes. */
export interface MiddlewareOptions {
  /** The server's own deadline for a request, from its arrival. A header can only shorten it. Off by default. */
  maxMs?: number | false | undefined
  /** Whether a caller's headers may set the deadline. Turn it off where callers are not yours. Default true. */
  acceptDeadline?: boolean | undefined
}

/** For node:http, node:http2, Express's `app.use` and Fastify's `onRequest` hook. It returns what `next` does, for Koa. */
export type Middleware = (
  request: NodeRequest | FastifyRequest,
  response: NodeResponse | FastifyReply,
  next: () => unknown,
) => void

/**
 * Runs each request's handler under its caller's deadline, or answers 504 if that has passed. Marks a 5xx answer with
 * `x-should-retry: false` if a call made for the request has already had its retries.
 */
export function middleware(options: MiddlewareOptions = {}): Middleware {
  check(options, { maxMs: limitMs, acceptDeadline: aBoolean }, '')
  const { maxMs, acceptDeadline = true } = options
  return (request, response, next) => {
    if (typeof next !== 'function') {
      throw invalidOption(
        'The middleware takes (request, response, next). In Koa, use (ctx, next) => guard(ctx.req, ctx.res, next)',
      )
    }
    // Told by the response, since body parsers put a `raw` of their own on Node's request.
    const incoming = 'raw' in response ? (request as FastifyRequest).raw : (request as NodeRequest)
    const served = ServedRequest.of(incoming, 'raw' in response ? response.raw : response)
    if (maxMs) served.limitTo(maxMs)
    if (acceptDeadline) {
      served.limitTo(readTimeLeft(incoming.headers))
      served.limitAfterUpload(incoming, readTimeAfterUpload(incoming.headers))
    }
    // Koa answers as soon as the result has settled, so the handler's promise must reach it.
    return served.expired ? answerExpired(response) : served.run(next)
  }
}
