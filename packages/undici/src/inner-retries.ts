import { type Controller, type DispatchOptions, isObject } from '@forbear/core/internal'

/**
 * Notices undici's retry interceptor beneath a layer for one origin, where `compose()` hides it. It gives itself away by copying the
 * request's `retryOptions`, which nothing else looks inside.
 */
export class InnerRetries {
  noticed = false
  private readonly tripwire: PropertyDescriptorMap = {
    [Symbol('forbear')]: { enumerable: true, get: () => void (this.noticed = true) },
  }
  private readonly noOptions: object = Object.defineProperties({}, this.tripwire)

  watch(options: DispatchOptions): void {
    const own = options.retryOptions
    if (this.noticed) return
    // Copied without being read, since they may hold the tripwire of a layer further out.
    options.retryOptions = isObject(own)
      ? Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(own), ...this.tripwire })
      : this.noOptions
  }
}

let lastOtherClass: unknown

/** Reading a class's name is slow, and nearly every controller is of the same class as the last. */
export function isRetryController(controller: Controller | undefined): boolean {
  const type = controller?.constructor
  if (type === lastOtherClass) return false
  if (type?.name === 'RetryController') return true
  lastOtherClass = type
  return false
}
