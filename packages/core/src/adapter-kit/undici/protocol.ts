// undici's dispatch protocol, as far as we use it. It is spelled out here because its types differ in every major
// version, and because Node's built-in `fetch` speaks it with no undici package installed.

import type { ParsedUrlQueryInput } from 'node:querystring'
import type { OwnerMark } from '../../contracts/client.js'
import type { HANDLED } from '../ownership.js'

export interface DispatchOptions {
  origin?: string | URL
  path: string
  method: string
  headers?: unknown
  body?: unknown
  query?: ParsedUrlQueryInput
  idempotent?: boolean | null
  upgrade?: unknown
  headersTimeout?: number | null
  bodyTimeout?: number | null
  retryOptions?: unknown
  forbear?: unknown
  [HANDLED]?: OwnerMark | undefined
}

export type Dispatch<AnyHandler = Handler | LegacyHandler> = (options: DispatchOptions, handler: AnyHandler) => unknown

export interface Controller {
  rawHeaders?: unknown
  rawTrailers?: unknown
  abort(reason: unknown): void
  pause(): void
  resume(): void
}

interface UploadEvents {
  onBodySent?(...args: unknown[]): unknown
  onRequestSent?(): unknown
  onResponseStarted?(): unknown
}

/** The dialect of undici 8, and of undici 7 behind `compose()`. */
export interface Handler extends UploadEvents {
  onRequestStart?(controller: Controller, context: unknown): void
  onResponseStart?(controller: Controller, status: number, headers: unknown, statusText: string | undefined): void
  onResponseData?(controller: Controller, chunk: Uint8Array): void
  onResponseEnd?(controller: Controller, trailers: unknown): void
  onResponseError?(controller: Controller, error: unknown): void
}

/** The dialect of undici 6, and of undici 7's own `request` and `fetch`. Returning false pauses. */
export interface LegacyHandler extends UploadEvents {
  onConnect?(abort: (reason: unknown) => void, context: unknown): void
  onHeaders?(status: number, rawHeaders: unknown, resume: () => void, statusText: string | undefined): unknown
  onData?(chunk: Uint8Array): unknown
  onComplete?(rawTrailers: unknown): void
  onError?(error: unknown): void
}

/**
 * undici 7's `compose()` puts a legacy handler in a `WrapHandler`, which speaks both dialects. In the legacy one it passes
 * everything straight through. In the other, each header is converted twice, and repeated `Set-Cookie` ones are merged.
 */
export function isLegacy(handler: Handler | LegacyHandler): handler is LegacyHandler {
  // An interceptor further in may be content with a handler that has only some of its dialect's methods.
  if (typeof (handler as Handler).onRequestStart !== 'function') return 'onError' in handler
  return 'onHeaders' in handler && handler.constructor?.name === 'WrapHandler'
}
