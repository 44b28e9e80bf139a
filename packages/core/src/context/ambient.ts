import { hides } from '../config/layers.js'
import type { Overrides } from '../config/types.js'
import { checkDuration, validateOverrides } from '../config/validate.js'
import { inWorkerd } from '../base/call-home.js'
import { systemClock } from '../base/system-clock.js'
import { sharedByAllReleases } from '../base/slots.js'
import { builtin } from '../base/builtin.js'

/** What every call inherits from the code around it. All releases read it, so it may only gain optional fields. */
export interface Ambient {
  /** Outermost first. `false` bypasses forbear. */
  readonly overrides?: readonly (Overrides | false)[]
  readonly deadlineAt?: number
  /** What `deadlineAt` is read on, if not the system clock. The simulator's services run in virtual time. */
  readonly deadlineClock?: { now(): number }
  /** A call of ours that already retries whatever happens in here. An adapter's names the origin of its own request. */
  readonly outer?: { readonly ended: boolean; readonly coversOrigin: string | undefined }
  /**
   * The incoming request being served. `spent` tells its caller that another retry would be one too many. Its deadline
   * is on the system clock, and kept apart from the one above because it is lifted once the request has been answered.
   */
  readonly serving?: { spent: boolean; readonly deadlineAt?: number }
  /** Work that calls wait for, such as fetching a credential. The calls that it makes must not wait for it. */
  readonly madeBy?: readonly object[]
  /** The retry being put on the wire, for tracers. Held weakly, since a pooled socket keeps its context. */
  readonly resend?: WeakRef<{ readonly resendCount: number | undefined }>
}

interface Storage {
  getStore(): Ambient | undefined
  run<Result>(store: Ambient, fn: () => Result): Result
}

let hooks: typeof import('node:async_hooks') | undefined
NODE: hooks = builtin('node:async_hooks')
const storage = sharedByAllReleases<Storage>('ambient', () =>
  hooks ? new hooks.AsyncLocalStorage() : synchronousStorage(),
)

/** Browsers have no async context, so there a scope ends at the first `await`. */
function synchronousStorage(): Storage {
  let current: Ambient | undefined
  return {
    getStore: () => current,
    run(store, fn) {
      const previous = current
      current = store
      try {
        return fn()
      } finally {
        current = previous
      }
    },
  }
}

export function currentAmbient(): Ambient | undefined {
  return storage.getStore()
}

export function withAmbient<Result>(changes: Ambient, fn: () => Result): Result {
  return storage.run({ ...storage.getStore(), ...changes }, fn)
}

/** Whether the user has asked that a call with these overrides go round forbear. */
export function bypasses(overrides: unknown, ambient: Ambient | undefined = currentAmbient()): boolean {
  return (overrides ?? ambient?.overrides?.at(-1)) === false
}

/** The part of an `AsyncResource` that we use. Naming the class would make our types need Node's. */
export interface CapturedContext {
  runInAsyncScope<Result>(fn: () => Result): Result
}

const AsyncResource = hooks?.AsyncResource

/** Remembers the caller's async context. Callbacks from a pooled socket or the shared timer run in someone else's. */
export function captureContext(): CapturedContext | undefined {
  return AsyncResource && new AsyncResource('forbear')
}

/** Runs `fn` in a context that `captureContext` gave, which is none where the runtime has no async context. */
export function runIn<Result>(context: CapturedContext | undefined, fn: () => Result): Result {
  return context ? context.runInAsyncScope(fn) : fn()
}

/** workerd may load forbear inside a request, and would refuse to enter that one's context from another. */
const loadContext = inWorkerd ? undefined : captureContext()

/** Runs `fn` in the async context in which forbear was loaded, for work that belongs to no one call. */
export function withoutContext<Result>(fn: () => Result): Result {
  return runIn(loadContext, fn)
}

/** Runs work that many calls wait for, free of the deadline and the outer layer of the one that happened to start it. */
export function runForAll<Result>(work: object, fn: () => Result): Result {
  const { madeBy = [] } = storage.getStore() ?? {}
  return storage.run({ madeBy: [...madeBy.slice(-8), work] }, fn)
}

/** Applies `overrides` to every call made inside `fn`, through any client. `false` bypasses forbear. */
export function withOverrides<Result>(overrides: Overrides | false, fn: () => Result): Result {
  if (overrides !== false) validateOverrides(overrides)
  // A job that schedules its own next run nests without end, so layers that no longer matter are dropped.
  const outer = currentAmbient()?.overrides?.filter((layer) => layer && !hides(overrides, layer)) ?? []
  return withAmbient({ overrides: [...outer, overrides] }, fn)
}

/** Ends every call made inside `fn` within `ms` from now. A nested deadline can only shorten it. */
export function withDeadline<Result>(ms: number, fn: () => Result): Result {
  checkDuration(ms, 'withDeadline(ms)')
  const { deadlineAt = Infinity, deadlineClock = systemClock } = currentAmbient() ?? {}
  return withAmbient({ deadlineAt: Math.min(deadlineClock.now() + ms, deadlineAt) }, fn)
}
