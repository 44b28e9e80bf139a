import type { AsyncResource } from 'node:async_hooks'
import type { Overrides } from '../options/types.js'
import { checkDuration, validateOverrides } from '../options/validate.js'
import { systemClock } from '../time/system-clock.js'
import { builtin, processWide } from './runtime.js'

/** What every call inherits from the code around it. */
export interface Ambient {
  /** Outermost first. `false` bypasses forbear. */
  readonly overrides?: readonly (Overrides | false)[]
  /** On the system clock. */
  readonly deadlineAt?: number
  /** A call of ours that already retries whatever happens in here. An adapter's covers only its own origin. */
  readonly outer?: { readonly ended: boolean; readonly coversOrigin: string | undefined }
  /** The incoming request being served. `spent` tells its caller that another retry would be one too many. */
  readonly serving?: { spent: boolean }
  /** The number of the attempt being put on the wire, for tracers. */
  readonly attempt?: number
}

interface Storage {
  getStore(): Ambient | undefined
  run<Result>(store: Ambient, fn: () => Result): Result
}

const hooks = builtin('node:async_hooks')
const storage = processWide<Storage>('ambient', () => (hooks ? new hooks.AsyncLocalStorage() : synchronousStorage()))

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

/** Remembers the caller's async context. Callbacks from a pooled socket or the shared timer run in someone else's. */
export function captureContext(): AsyncResource | undefined {
  return hooks && new hooks.AsyncResource('forbear')
}

/** Applies `overrides` to every call made inside `fn`, through any client. `false` bypasses forbear. */
export function withOverrides<Result>(overrides: Overrides | false, fn: () => Result): Result {
  if (overrides !== false) validateOverrides(overrides)
  return withAmbient({ overrides: [...(currentAmbient()?.overrides ?? []), overrides] }, fn)
}

/** Ends every call made inside `fn` within `ms` from now. A nested deadline can only shorten it. */
export function withDeadline<Result>(ms: number, fn: () => Result): Result {
  checkDuration(ms, 'withDeadline(ms)')
  const deadlineAt = Math.min(systemClock.now() + ms, currentAmbient()?.deadlineAt ?? Infinity)
  return withAmbient({ deadlineAt }, fn)
}
