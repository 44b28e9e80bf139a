// One request can pass through several layers of ours: `execute`, an adapter, and a dispatcher or `interceptHttp` beneath
// it. The outermost owns the call, and the rest let it through. An owner says so here, and `roleOf` alone decides.
//
// Other releases read and write these marks too, which keeps the retries of two from multiplying. They are fixed for good.

import { processWide } from '../base/slots.js'
import { type Ambient, bypasses, currentAmbient, withAmbient } from '../context/ambient.js'
import type { AttemptReporter, CallHandle, ClientCall, OwnerMark } from '../contracts/client.js'

/** On a `ClientRequest` or undici's dispatch options: an `OwnerMark`. */
export const HANDLED: unique symbol = Symbol.for('forbear.v1.handled')

// Attached twice to one client, there is one layer, and the last policy wins. The later attachment finds the earlier by these.

/** On a wrapper of ours, such as a dispatcher or an axios adapter: what it wraps. */
export const WRAPPED: unique symbol = Symbol.for('forbear.v1.wrapped')
/** On the `calculateDelay` that we give got: the takeover, of which any release may use `owner.options` and `undo`. */
export const GOT_TAKEOVER: unique symbol = Symbol.for('forbear.v1.got')

/**
 * - `owns`: this layer runs the call.
 * - `passes`: a layer further out is running this very request, or the user has bypassed forbear. This one does nothing.
 * - `inside`: the request is part of an attempt that a layer further out may repeat, such as an operation of `execute`.
 *   It gets one attempt and is not counted, but its hooks and explicit limits apply.
 */
export type Role = 'owns' | 'passes' | 'inside'

/** What a layer is to a request. Ask once, since a fallback further out is told here to hand its call over. */
export function roleOf(client: ClientCall, overrides: unknown, ambient: Ambient | undefined): Role {
  const mark = client.ownerMark
  if (mark === true || (mark && client.isFallback)) return 'passes'
  mark?.handOver()
  if (bypasses(overrides, ambient)) return 'passes'
  const outer = ambient?.outer
  if (!outer || outer.ended) return 'owns'
  return outer.coversOrigin === client.origin ? 'passes' : 'inside'
}

/** For an owner that has the native request. A `ClientRequest` must be marked before the next tick. */
export function markHandled(request: object, mark: OwnerMark = true): void {
  ;(request as { [HANDLED]?: OwnerMark })[HANDLED] = mark
}

/** A layer's `ClientCall.ownerMark`. */
export function ownerMarkOn(request: object): OwnerMark | undefined {
  return (request as { [HANDLED]?: OwnerMark })[HANDLED]
}

/** For an owner that cannot get at the native request. It costs more, since it needs an async context. */
export function handleWithin<Result>(
  call: CallHandle,
  report: AttemptReporter,
  origin: string,
  send: () => Result,
): Result {
  const outer = {
    coversOrigin: origin,
    // A response's events may fire in this context, and the calls that their listeners make are the caller's own.
    get ended() {
      return call.ended || report.state === 'delivered'
    },
  }
  return withAmbient({ outer }, send)
}

/** For an owner whose attempt is a whole operation, to any number of origins. */
export function handleAllWithin<Result>(
  operation: { readonly ended: boolean; readonly coversOrigin: undefined },
  perform: () => Result,
): Result {
  return withAmbient({ outer: operation }, perform)
}

/** Whether one of those two accounts for a request that is made now. */
export function isInsideAttempt(): boolean {
  return currentAmbient()?.outer?.ended === false
}

/** For an owner whose attempt is a config, which may come back to an adapter of ours. It reads as the user's bypass. */
export const HANDLED_CONFIG = { forbear: false } as const

const withPolicy = (): WeakSet<object> => processWide('with-policy', () => new WeakSet())

/** Tells `register` and `auto`, which are only fallbacks, to leave this dispatcher or `fetch` alone. */
export function markAsHavingPolicy<Client extends object>(client: Client): Client {
  withPolicy().add(client)
  return client
}

export function hasPolicy(client: unknown): boolean {
  return withPolicy().has(client as object)
}
