// What axios's errors say of a failure, and what they must say to the caller.

import { causeChain, fetchErrorCode, isObject } from '@forbear/core/internal'
import type { AxiosError } from 'axios'
import type { AdapterKind, Config } from './transport.js'
import { usesBuiltInFetch } from './watch-fetch.js'

/** A code for a failure whose own is missing or misleading. `undefined` leaves it to the core. */
export function codeOf(
  error: AxiosError | undefined,
  config: Config,
  kind: AdapterKind,
  sent: boolean,
): string | undefined {
  if (error?.message === 'stream has been aborted') return 'ECONNRESET'
  const cause: unknown = error?.cause
  if (!isObject(cause)) return undefined
  // An error in the body is wrapped once more, in a TypeError.
  if (cause.name !== 'TypeError' || cause.code || cause.cause)
    return kind === 'fetch' ? fetchErrorCode(isObject(cause.cause) ? cause : error, sent) : undefined
  // Node's fetch explains every network failure, so there a bare TypeError is a fault that would only recur.
  return kind === 'fetch' && usesBuiltInFetch(config) ? 'TypeError' : undefined
}

/** A retry is given what is left of `timeout`. The fetch adapter names that in its error, and takes no other message. */
export function nameWholeTimeout(error: unknown, timeout: number): void {
  if (!isObject(error) || !error.isAxiosError || error.code !== 'ETIMEDOUT') return
  const message = String(error.message)
  const whole = message.replace(/^(timeout (?:of )?)\d+/, `$1${timeout}`)
  if (whole === message) return
  Object.assign(error, { message: whole, stack: String(error.stack).replace(message, whole) })
  nameWholeTimeout(error.cause, timeout)
}

/** A response or an error names the config to send again, which must be the caller's rather than one attempt's. */
export function pointAt<Result>(config: Config, result: Result): Result {
  if (!isObject(result) || !result.config) return result
  ;(result as Record<string, unknown>).config = config
  if (isObject(result.response) && result.response.config) result.response.config = config
  return result
}

/** Keeps the headers that were sent out of what a logger prints. The native request holds them, and stays within reach. */
export function hideSentHeaders(config: Config, result: unknown): void {
  for (const link of causeChain(result)) {
    // Old versions wrap their own error in another, and both name the attempt's config.
    if ((link.config as Config | undefined)?.forbear === false) pointAt(config, link)
    for (const holder of [link, link.response]) {
      if (isObject(holder) && holder.request) Reflect.defineProperty(holder, 'request', { enumerable: false })
    }
    NODE: if (isObject(link.response)) hideRequestOf(link.response.data)
  }
}

/** A streamed body is often the `IncomingMessage` itself, which leads to its request directly and by way of its socket. */
function hideRequestOf(body: unknown): void {
  if (!isObject(body) || typeof body._read !== 'function') return
  for (const name of ['req', 'socket', 'client']) {
    if (Object.hasOwn(body, name)) Reflect.defineProperty(body, name, { enumerable: false })
  }
}
