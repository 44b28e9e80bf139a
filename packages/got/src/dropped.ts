// got 16.3 destroys its request as soon as the outermost handler's promise settles, as when a handler races the call
// against a timeout. No hook runs and its promise stays pending, so the call would keep its concurrency slot for good.

import type { ClientRequest, IncomingMessage } from 'node:http'
import type { GotAttempt } from './attempt.js'
import type { GotResponse, GotStream, Options } from './protocol.js'

/** got's request, which a promise's caller gets to see only on a response or an error. */
type GotRequest = GotStream & { _retrying?: boolean }

/** Notices that got has dropped a promise call, at each point where the call can be waiting. */
export class DropWatch {
  private watched: GotRequest | undefined

  constructor(private readonly onDrop: () => void) {}

  /** got is past its hooks, and makes its request in this turn, unless it has one of these three to wait for. */
  expectRequest(attempt: GotAttempt, { cookieJar, cache, request }: Options): void {
    if (!cookieJar && !cache && !request) this.expectProgress(attempt)
  }

  /** got reports a request that closes unanswered at once, if it is still listening. */
  watchNative(attempt: GotAttempt, native: ClientRequest, options: Options): void {
    native.on('close', () => {
      const { res } = native as { res?: GotResponse | null }
      if (!res) this.expectProgress(attempt)
      else if (!settlesAtOnce(res, options)) this.watch(res.request)
    })
  }

  /** got is about to be given a response that comes from no request of its own. It marks one that it takes. */
  watchResponse(attempt: GotAttempt, response: IncomingMessage): void {
    setImmediate(() => {
      const { request } = response as Partial<GotResponse>
      if (request) this.watch(request)
      else if (attempt.live && response.destroyed) this.onDrop()
    })
  }

  watch(request: GotRequest | undefined): void {
    if (!request || request === this.watched) return
    this.watched = request
    // got also destroys a request when it fails, which we hear of, and to make way for a retry.
    const check = (): void => void (request.errored || request['_retrying'] || this.onDrop())
    if (request.destroyed) check()
    else request.on('close', check)
  }

  /** Each new request gives its attempt a new `stop`. */
  private expectProgress(attempt: GotAttempt): void {
    const { stop } = attempt
    setImmediate(() => attempt.live && attempt.stop === stop && this.onDrop())
  }
}

/** got has read all of this response, and has no redirect, decompressor, cookie jar or hook left to wait for. */
function settlesAtOnce(response: GotResponse, { cookieJar, hooks }: Options): boolean {
  const isFinal = response.readableEnded && response.request?.response === response && response.ok
  return isFinal && !cookieJar && hooks.afterResponse.length === 0
}
