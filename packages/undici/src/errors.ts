import { outcomeOf } from '@forbear/core'
import { isObject } from '@forbear/core/internal'

/** undici's error for an abort with no reason. There may be no undici to import, but its `instanceof` goes by these marks. */
export class RequestAbortedError extends Error {
  override readonly name = 'AbortError'
  readonly code = 'UND_ERR_ABORTED'

  constructor() {
    super('Request aborted')
  }
}

for (const code of ['UND_ERR', 'UND_ERR_ABORT', 'UND_ERR_ABORTED'])
  Object.defineProperty(RequestAbortedError.prototype, Symbol.for(`undici.error.${code}`), { value: true })

export function closedWithoutResponse(): Error {
  return Object.assign(new Error('HTTP/2: stream closed before response headers'), { code: 'UND_ERR_INFO' })
}

/** undici fails every request on a broken connection with one error, but each call's outcome and key are its own. */
export function unshared(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof DOMException || !outcomeOf(error)) return error
  const copy: unknown = Object.setPrototypeOf(new Error(), Object.getPrototypeOf(error) as object)
  const stack = { value: error.stack, writable: true, configurable: true }
  return isObject(copy) && Object.defineProperties(copy, { ...Object.getOwnPropertyDescriptors(error), stack })
}
