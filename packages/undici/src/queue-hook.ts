import { type DispatchOptions } from '@forbear/core/internal'

/** A dispatcher asks for the hook whenever a request has to wait, as the first to any origin does. */
const MAX_PROBES = 16

/**
 * undici 8 can take a request out of its queue, and then drops the connection that was being opened for it. That matters
 * because a pool opens no other while one is negotiating HTTP/2, so a retry would wait on the same stalled handshake.
 * The way out is offered through a hook in the options. Its key is a private symbol, which we learn by being asked for it.
 */
export class QueueHook {
  private key: symbol | undefined
  private probes = 0

  /** `receive` gets the function that withdraws the request, if it is queued and its dispatcher has one. */
  install(options: DispatchOptions, receive: (withdraw: (reason: unknown) => void) => void): void {
    const hooks = options as object as Record<symbol, unknown>
    if (this.key) return void (hooks[this.key] = receive)
    if (this.probes >= MAX_PROBES) return
    this.probes++
    const get = (target: object, key: PropertyKey, receiver: unknown): unknown => {
      if (typeof key !== 'symbol' || key.description !== 'queued abort') return Reflect.get(target, key, receiver)
      this.key = key
      return receive
    }
    // A call with a signal brings a hook of its own, which would keep the question from us.
    this.key = Object.getOwnPropertySymbols(options).find(({ description }) => description === 'queued abort')
    if (this.key) hooks[this.key] = receive
    else Object.setPrototypeOf(options, new Proxy({}, { get }))
  }
}
