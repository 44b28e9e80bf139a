import type { Socket } from 'node:net'
import type { NativeRequest } from './native.js'

/** Where an agent's answer goes. */
export interface TicketHolder {
  onSocket(socket?: Socket, error?: Error): void
  onError(error: unknown): void
}

/**
 * The request, as a retry presents it to the agent. An agent answers by calling the request, and may yet answer for an
 * attempt that has been given up, so each retry needs an identity of its own.
 */
export function ticketFor(request: NativeRequest, holder: TicketHolder): NativeRequest {
  const onSocket: NativeRequest['onSocket'] = (socket, error) => holder.onSocket(socket, error)
  const emit = (name: string | symbol, ...values: unknown[]): boolean => {
    if (name !== 'error') return request.emit(name, ...values)
    holder.onError(values[0])
    return true
  }
  return new Proxy(request, {
    get: (target, key): unknown => (key === 'onSocket' ? onSocket : key === 'emit' ? emit : Reflect.get(target, key)),
    // An agent that wraps these did so for the first attempt. A wrapper of the ticket's own would call itself for ever.
    set: (target, key, value) => key === 'onSocket' || key === 'emit' || Reflect.set(target, key, value),
  })
}
