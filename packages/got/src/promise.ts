import type { ClientRequest } from 'node:http'
import type { Loop } from './loop.js'

const ORIGINAL = Symbol('original')

type Subscribe = (event: 'request', listener: (request: ClientRequest) => void) => unknown

interface GotPromise extends Promise<unknown> {
  on: Subscribe
  off: Subscribe
  cancel?: (reason?: string) => void
  isCanceled?: boolean
  [ORIGINAL]?: GotPromise
}

/** One getter for all promises. With one of its own, each would become a slow dictionary, and so would its `json()`. */
const IS_CANCELED = {
  get(this: GotPromise): boolean | undefined {
    return this[ORIGINAL]?.isCanceled
  },
  configurable: true,
}

/**
 * Follows a promise call to its end. The result is a derived promise, since a mere listener on got's own would
 * silence unhandled rejections. got copies its methods onto whatever promise a handler returns.
 */
export function followPromise(loop: Loop, result: unknown): unknown {
  const original = result as GotPromise | undefined
  if (typeof original?.on !== 'function' || typeof original.then !== 'function') return result
  original.on('request', (request) => loop.requested(request))
  const derived = new Promise((resolve, reject) => {
    loop.abandon = reject
    original
      .then(
        (response) => resolve(loop.succeeded(response)),
        (error: unknown) => reject(loop.failed(error, (error as Error | undefined)?.name === 'CancelError') as Error),
      )
      .catch(reject)
  }) as GotPromise
  if (original.cancel) mendForGot14(derived, original, original.cancel)
  return derived
}

/** got 14's copies of `on` and `off` would hand back the original promise, and its copy of `cancel` would throw. */
function mendForGot14(derived: GotPromise, original: GotPromise, cancel: NonNullable<GotPromise['cancel']>): void {
  derived.on = (event, listener) => (original.on(event, listener), derived)
  derived.off = (event, listener) => (original.off(event, listener), derived)
  derived.cancel = original.cancel = (reason) => cancel.call(original, reason)
  derived[ORIGINAL] = original
  void Object.defineProperty(derived, 'isCanceled', IS_CANCELED)
}
