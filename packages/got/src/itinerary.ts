// Redirects and hooks can take a call to another origin. This says what of ours may go there, and what may not.

import type { CallHandle, Outgoing } from '@forbear/core/internal'
import type { GotAttempt } from './attempt.js'
import { type GotCall, originOf } from './call.js'
import type { GotError, Options } from './protocol.js'
import { gotRetriesMethod } from './settings.js'
import type { Takeover } from './takeover.js'

export class Itinerary {
  /** Where the first request went, which is not the call's own origin if a hook had a say. */
  private home: string
  private lastFailure: { readonly error: GotError; readonly origin: string } | undefined

  constructor(
    private readonly takeover: Takeover<unknown>,
    private readonly call: CallHandle,
    private readonly client: GotCall,
  ) {
    this.home = client.origin
  }

  /**
   * Sets our headers, or removes them, and returns whether the request is bound for home. got retries at the end of a
   * redirect, so even a new attempt may start elsewhere. `continuing`: the attempt has made a request before this one.
   */
  beforeHooks(options: Options, { number, headers }: Outgoing, continuing: boolean): boolean {
    // got 14 forgets a Unix socket when it retries, and would call a host named "unix". Setting the URL reminds it.
    if (number > 1 && (options.url as URL).hostname === 'unix') options.url = new URL(options.url as URL)
    const isHome = (number === 1 && !continuing) || originOf(options) === this.home
    if (!isHome) this.takeover.dropHeaders(options)
    else if (!continuing) this.takeover.setHeaders(options, headers)
    return isHome
  }

  /** `location` is the header that led to `next`. Returns whether that is at another origin. */
  redirected(attempt: GotAttempt, next: Options, location: string): boolean {
    if (this.client.fallbackOf(attempt) && /^(?:https?:)?\/\//i.test(location)) this.client.sentOnward = true
    const leaves = originOf(next) !== this.home
    if (leaves) this.takeover.dropHeaders(next)
    return leaves
  }

  /** A credential is for the origin that its route names, wherever the hooks have pointed the request. */
  afterHooks(options: Options, { secretHeader }: Outgoing, isFirst: boolean): void {
    const origin = originOf(options)
    if (isFirst) this.home = origin
    if (secretHeader && origin !== this.client.origin) this.takeover.dropHeader(options, secretHeader)
  }

  /** An error shows its options to whoever logs it, got's `beforeError` and `beforeRetry` hooks included. */
  hideSecret(attempt: GotAttempt | undefined, result: unknown): void {
    const name = attempt?.outgoing.secretHeader
    if (!name) return
    for (const options of [this.client.options, (result as GotError | undefined)?.options]) {
      if (options?.headers) this.takeover.restoreHeader(options, name)
    }
  }

  failed(error: GotError): void {
    this.lastFailure = { error, origin: originOf(this.client.options) }
  }

  /**
   * Ends the call with its last error if hooks have moved the retry of a write that may have been applied. Its key
   * means nothing at another origin. Only for a method that got retries were the hooks written with this in mind.
   */
  refuseMovedWrite(options: Options): void {
    const { call, lastFailure } = this
    this.lastFailure = undefined
    if (!lastFailure || originOf(options) === lastFailure.origin || gotRetriesMethod(options)) return
    if (!call.link.outcome().outcomeUnknown) return
    call.fail(lastFailure.error, 'unsafe')
    throw lastFailure.error
  }
}
