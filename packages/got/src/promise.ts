import type { ClientRequest } from 'node:http'
import type { Loop } from './loop.js'

interface GotPromise extends Promise<unknown> {
  on(event: 'request', listener: (request: ClientRequest) => void): unknown
  off(...args: unknown[]): unknown
  cancel?: (reason?: string) => void
  isCanceled?: boolean
}

/**
 * Follows a promise call to its end. The result is a derived promise, since a mere listener on got's own would
 * silence unhandled rejections. got copies its methods onto whatever promise a handler returns.
 */
export function followPromise(loop: Loop, result: unknown): unknown {
  const original = result as GotPromise | undefined
  if (typeof original?.on !== 'function' || typeof original.then !== 'function') return result
  original.on('request', (request) => loop.requested(request))
  const derived = original.then(
    (response) => loop.succeeded(response),
    (error: unknown) => {
      throw loop.failed(error, (error as Error | undefined)?.name === 'CancelError')
    },
  ) as GotPromise
  if (original.cancel) mendForGot14(derived, original)
  return derived
}

/** got 14's copies of `on` and `off` would hand back the original promise, and its copy of `cancel` would throw. */
function mendForGot14(derived: GotPromise, original: GotPromise): void {
  for (const method of ['on', 'off'] as const) {
    derived[method] = (...args: unknown[]) => {
      Reflect.apply(original[method], original, args)
      return derived
    }
  }
  void Object.defineProperties(derived, {
    cancel: { get: () => (reason?: string) => original.cancel?.(reason), set() {}, configurable: true },
    isCanceled: { get: () => original.isCanceled, configurable: true },
  })
}
