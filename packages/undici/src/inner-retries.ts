import { isObject } from '@forbear/core/internal'
import type { DispatchOptions } from './protocol.js'

/**
 * Notices undici's retry interceptor beneath a layer, where `compose()` hides it. It gives itself away by copying the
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
    options.retryOptions = isObject(own) ? Object.defineProperties({ ...own }, this.tripwire) : this.noOptions
  }
}
