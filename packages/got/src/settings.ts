// What a call's own got options mean for the policy.

import type { ClientLimits } from '@forbear/core/internal'
import type { Options } from './protocol.js'

const DEFAULT_METHODS = ['GET', 'PUT', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE']

export function limitsOf({ timeout }: Options): ClientLimits | undefined {
  const { request, lookup, connect, secureConnect, socket, send, response, read } = timeout
  if ((request ?? lookup ?? connect ?? secureConnect ?? socket ?? send ?? response ?? read) === undefined)
    return undefined
  return {
    connect: (request ?? lookup ?? connect ?? secureConnect) !== undefined,
    attemptMs: request ?? response ?? socket,
    idle: (request ?? read ?? socket) !== undefined,
  }
}

/** Whether bare got would retry this method. Code that was written for got's own retries expects no others. */
export function gotRetriesMethod({ retry, method }: Options): boolean {
  const methods: readonly string[] = retry.methods ?? DEFAULT_METHODS
  return methods.includes(method)
}

/** Of got's retry options, only those that forbid a retry are honoured. The rest cannot be told from its defaults. */
export function forbidsRetries({ retry, method }: Options): boolean {
  const methods: readonly string[] = retry.methods ?? DEFAULT_METHODS
  if (retry.limit === 0) return true
  return !methods.includes(method) && !DEFAULT_METHODS.every((each) => methods.includes(each))
}

/** 16.3 or later. got does not tell a handler its version. */
export function isRecentGot(options: Options): boolean {
  return 'applyNextRequestMutations' in options
}
