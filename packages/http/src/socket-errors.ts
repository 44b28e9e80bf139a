// axios listens for errors on the socket itself, and ends its call on hearing one. So a socket's error has to be judged
// before any listener hears it. Node offers `errorMonitor` for that.

import { errorMonitor } from 'node:events'
import type { Socket } from 'node:net'
import type { NativeSocket } from './native.js'

/** Emitted on a request, with the error. The result says whether the error is withheld. */
export const SOCKET_ERROR: unique symbol = Symbol('socket error')

const ignore = (): void => {}

/** One listener serves every request that the socket ever carries. */
export function screenErrorsOf(socket: Socket): void {
  if (socket.listenerCount(errorMonitor, screen) === 0) socket.on(errorMonitor as never, screen)
}

function screen(this: NativeSocket, error: Error): void {
  if (this._httpMessage?.emit(SOCKET_ERROR, error)) this.removeAllListeners('error').on('error', ignore)
}
