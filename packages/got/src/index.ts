import type { Overrides, Policy } from '@forbear/core'
import { bypasses, invalidOption, type CallStarter, callStarterOf, markHandled } from '@forbear/core/internal'
import { INTERNALS, Loop } from './loop.js'
import { isObserved, leaveUnobserved, observe } from './observing.js'
import { followPromise } from './promise.js'
import type { ExtendOptions, GotStream, Options } from './protocol.js'
import { copyHeaderLists, fixFormBoundary } from './request-body.js'
import { RetryingStream } from './stream.js'
import { Takeover } from './takeover.js'

/** got's `context` with forbear's key, for `context: { forbear: { … } } satisfies ForbearContext`. */
export interface ForbearContext extends Record<string, unknown> {
  /** Overrides for this call, or `false` to bypass forbear. */
  forbear?: Overrides | false | undefined
}

/** Options for `got.extend()`. Without a policy it uses the default one. */
export function gotHooks(policy?: Policy): ExtendOptions {
  const starter = callStarterOf(policy)
  // Synchronous, or `got.stream()` would return a promise.
  const handler = (options: Options, next: (options: Options) => unknown): unknown => handle(starter, options, next)
  return { handlers: [handler as NonNullable<ExtendOptions['handlers']>[number]] }
}

function handle(starter: CallStarter, options: Options, next: (options: Options) => unknown): unknown {
  // got reports invalid input itself, further on.
  if (!options?.url) return next(options)
  if (!('enforceRetryRules' in options.retry))
    throw invalidOption('Unsupported got version: forbear needs got 14.6 or later')
  const earlier = Takeover.of<Loop>(options)
  if (earlier?.owner.options === options) {
    // Attached twice: the last policy wins, unless it is from another release. One loop serves, if it needs one.
    if (earlier.owner.internals !== INTERNALS) return next(options)
    if (!isObserved(starter, options)) {
      earlier.owner.policy = starter
      return next(options)
    }
  }
  earlier?.undo(options)
  if (bypasses(options.context.forbear)) return bypass(next(options))
  if (takesSocket(options)) return next(options)
  if (isObserved(starter, options)) return observe(starter, options, next)
  leaveUnobserved(options)
  fixFormBoundary(options)
  copyHeaderLists(options)
  const loop = new Loop(starter, options)
  const result = next(options)
  const stream = options.isStream ? (result as GotStream | undefined) : undefined
  if (loop.takeover.governs(options.isStream ? stream?.options : options))
    return stream ? (loop.stream = new RetryingStream(loop, stream)) : followPromise(loop, result)
  // A later handler has removed our hooks, or has hidden got's stream in a promise or behind another stream.
  loop.takeover.undo(options)
  return result
}

/** `interceptHttp` may lie beneath, and cannot see got's `context`. */
function bypass(result: unknown): unknown {
  ;(result as Partial<GotStream>).on?.('request', markHandled)
  return result
}

/** An upgraded connection outlives any notion of a call. */
function takesSocket({ headers, method }: Options): boolean {
  return headers.upgrade !== undefined || String(method) === 'CONNECT'
}
