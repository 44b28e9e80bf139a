import type { NativeRequest } from './native.js'

type Listener = (...values: unknown[]) => void

/**
 * Just before it answers, an agent may listen for `socket` on the request. https-proxy-agent does, to play a refused
 * tunnel's response into that socket. If its attempt has been given up, the listener would get a later attempt's socket.
 */
export class LateListeners {
  /** Those that were added in this tick. */
  private readonly recent: Listener[] = []

  constructor(private readonly request: NativeRequest) {
    request.on('newListener', (name: string | symbol, listener: Listener) => {
      if (name === 'socket' && this.recent.push(listener) === 1) process.nextTick(() => (this.recent.length = 0))
    })
  }

  /** The agent is answering for an attempt that has been given up. */
  drop(): void {
    for (const listener of this.recent.splice(0)) this.request.off('socket', listener)
  }
}
