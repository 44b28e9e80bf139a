import { inspect } from 'node:util'
import { GOT_TAKEOVER } from '@forbear/core/internal'
import type { CalculateDelay, Hooks, Options } from './protocol.js'

type BeforeRequest = Hooks['beforeRequest'][number]
type BeforeRetry = Hooks['beforeRetry'][number]

/** The places in got's own retry loop at which a call of ours steps in. */
export interface LoopHooks {
  beforeRequest: BeforeRequest
  beforeRedirect: Hooks['beforeRedirect'][number]
  beforeRetry: BeforeRetry
  afterResponse: Hooks['afterResponse'][number]
  beforeError: Hooks['beforeError'][number]
  calculateDelay: CalculateDelay
}

/**
 * Everything that one call changes in its got options, and the way back. got copies the options for each retry and
 * redirect, and users feed them into further calls, as pagination does, where nothing of ours may come along.
 */
export class Takeover<Owner> {
  /** The user's hooks. Ours runs them, so that it can come both before and after them, and stop waiting for them. */
  beforeRequest: readonly BeforeRequest[]
  readonly beforeRetry: readonly BeforeRetry[]
  /** The user's, which has a say only in the requests that their own hooks send again. */
  readonly calculateDelay: CalculateDelay | undefined
  private readonly enforceRetryRules: boolean | undefined
  private changedRequest: { theirs: Options['request']; ours: Options['request'] } | undefined
  private changedHeaders: [name: string, theirs: Options['headers'][string], ours: string | undefined][] = []

  static {
    // This holds a credential, and leads back to the options. got prints those afresh each time, so a dump would not end.
    Reflect.set(this.prototype, inspect.custom, () => '[forbear]')
  }

  constructor(
    readonly owner: Owner,
    options: Options,
    private readonly ours: LoopHooks,
  ) {
    const { hooks, retry } = options
    this.beforeRequest = hooks.beforeRequest
    this.beforeRetry = hooks.beforeRetry
    this.calculateDelay = retry.calculateDelay
    this.enforceRetryRules = retry.enforceRetryRules
    ;(ours.calculateDelay as unknown as Record<symbol, unknown>)[GOT_TAKEOVER] = this
    hooks.beforeRequest = [ours.beforeRequest]
    hooks.beforeRedirect.unshift(ours.beforeRedirect)
    if (this.beforeRetry.length > 0) hooks.beforeRetry = [ours.beforeRetry]
    this.steer(options)
  }

  /** Takes in the hooks that a later handler or a merge has put behind ours, which must have the last word. */
  adoptHooks({ hooks }: Options): void {
    const { beforeRequest: ours } = this.ours
    if (hooks.beforeRequest.length === 1) return
    const later = hooks.beforeRequest.splice(hooks.beforeRequest.indexOf(ours) + 1)
    this.beforeRequest = [...this.beforeRequest, ...later.filter((hook) => hook !== ours)]
  }

  /** Has got ask us after a failure, whatever a handler or a hook has set. */
  steer({ retry }: Options): void {
    retry.calculateDelay = this.ours.calculateDelay
    retry.enforceRetryRules = false
  }

  /** Has got show us a success, after the user's hooks. It drops hooks when one of theirs sends the request again. */
  awaitResponse({ hooks }: Options): void {
    const { afterResponse: ours } = this.ours
    hooks.afterResponse = [...replaced(hooks.afterResponse, ours, []), ours]
  }

  /** Has got show us the error that it rejects with. */
  awaitError({ hooks }: Options): void {
    hooks.beforeError = [this.ours.beforeError]
  }

  /** Whether any hook of the user's can run during the call. */
  hasUserHooks({ hooks }: Options): boolean {
    const { ours } = this
    return (
      this.beforeRequest.length + hooks.beforeRetry.length + hooks.afterResponse.length > 0 ||
      hasOthers(hooks.beforeRequest, ours.beforeRequest) ||
      hasOthers(hooks.beforeRedirect, ours.beforeRedirect) ||
      hasOthers(hooks.beforeError, ours.beforeError)
    )
  }

  /** Whether got will run our hooks for a request with these options. */
  governs(options: Options | undefined): boolean {
    return options?.hooks?.beforeRequest.includes(this.ours.beforeRequest) === true
  }

  /** The takeover that these options are under, or were copied from. */
  static of<Owner>(options: Options): Takeover<Owner> | undefined {
    return (options.retry.calculateDelay as unknown as Record<symbol, Takeover<Owner> | undefined> | undefined)?.[
      GOT_TAKEOVER
    ]
  }

  /** Replaces the previous attempt's changes to the headers with these. */
  setHeaders({ headers }: Options, changes: Record<string, string | undefined> | undefined): void {
    if (!changes && this.changedHeaders.length === 0) return
    const set = (name: string, value: Options['headers'][string]): void => {
      if (value === undefined) delete headers[name]
      else headers[name] = value
    }
    for (const [name, theirs, ours] of this.changedHeaders) if (headers[name] === ours) set(name, theirs)
    this.changedHeaders = Object.entries(changes ?? {}).map(([name, value]) => [name, headers[name], value])
    for (const [name, , ours] of this.changedHeaders) set(name, ours)
  }

  /** Takes back one of those changes. */
  restoreHeader({ headers }: Options, name: string): void {
    const [, theirs, ours] = this.changedHeaders.find(([changed]) => changed === name) ?? []
    if (ours === undefined || headers[name] !== ours) return
    if (theirs === undefined) delete headers[name]
    else headers[name] = theirs
  }

  /** Removes one of our headers, unless a hook has put its own value there. */
  dropHeader({ headers }: Options, name: string): void {
    if (this.changedHeaders.some(([changed, , ours]) => changed === name && headers[name] === ours))
      delete headers[name]
  }

  /** Removes our headers on the way to another origin. What they replaced, perhaps a credential, stays out too. */
  dropHeaders({ headers }: Options): void {
    for (const [name] of this.changedHeaders) delete headers[name]
    this.changedHeaders = []
  }

  /** Notes that one attempt's `request` function stands in for `theirs`. */
  tookRequest({ request: ours }: Options, theirs: Options['request']): void {
    if (ours !== theirs) this.changedRequest = { theirs, ours }
  }

  restoreRequest(options: Options): void {
    const { changedRequest } = this
    if (changedRequest && options.request === changedRequest.ours) options.request = changedRequest.theirs
  }

  undo(options: Options): void {
    const { hooks, retry } = options
    const { ours } = this
    this.setHeaders(options, undefined)
    hooks.beforeRequest = replaced(hooks.beforeRequest, ours.beforeRequest, this.beforeRequest)
    hooks.beforeRedirect = replaced(hooks.beforeRedirect, ours.beforeRedirect, [])
    hooks.beforeRetry = replaced(hooks.beforeRetry, ours.beforeRetry, this.beforeRetry)
    hooks.afterResponse = replaced(hooks.afterResponse, ours.afterResponse, [])
    hooks.beforeError = replaced(hooks.beforeError, ours.beforeError, [])
    retry.calculateDelay = this.calculateDelay
    retry.enforceRetryRules = this.enforceRetryRules
    this.restoreRequest(options)
  }
}

function hasOthers<Hook>(hooks: readonly Hook[], ours: Hook): boolean {
  return hooks.some((hook) => hook !== ours)
}

function replaced<Hook>(hooks: Hook[], ours: Hook, theirs: readonly Hook[]): Hook[] {
  if (!hooks.includes(ours)) return hooks
  return hooks.length === 1 ? theirs.slice() : hooks.flatMap((hook) => (hook === ours ? theirs : [hook]))
}
