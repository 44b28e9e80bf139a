import type { ClientRequest } from 'node:http'

type Reset = Error & { code: string }

/** A reset without its code, by which got would know to ignore it. */
export class UnheardReset extends Error {
  constructor(override readonly cause: Reset) {
    super(cause.message)
  }
}

/**
 * got 15 ignores a reset that comes after the request has ended, and fails the request when it closes instead. With a
 * `cache` it does not listen for the close either, and has used up its one error listener. So it is told again.
 */
export function repeatUnheardReset(request: ClientRequest, isUnheard: () => boolean): void {
  const tellGot = request.listeners('error').at(-1) as (error: Error) => void
  request.once('error', (error: Reset) => {
    if (error.code !== 'ECONNRESET' && error.code !== 'EPIPE') return
    setImmediate(() => {
      if (isUnheard() && !Reflect.get(request, 'res')) tellGot(new UnheardReset(error))
    })
  })
}
