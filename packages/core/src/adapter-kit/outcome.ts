import { sharedByAllReleases } from '../base/slots.js'
import { causeChain, isObject } from '../base/errors.js'
import type { CallHandle, OutcomeLink } from '../contracts/client.js'
import type { Outcome } from '../contracts/events.js'

type Linkable = Pick<CallHandle, 'link'>

interface Links {
  get(target: object): OutcomeLink | undefined
  set(target: object, source: OutcomeLink): void
  /** Not in the slot of every release. */
  create?(source: OutcomeLink): object
}

// A private field on someone else's object is invisible to them, and on the hot path far cheaper than a WeakMap entry.
// A constructor that returns its argument is how one gets there.
const links = sharedByAllReleases<Links>('outcomes', () => {
  const Existing = function (target: object) {
    return target
  } as unknown as new (target: object) => object
  class Link extends Existing {
    #source: OutcomeLink | undefined
    static get = (target: object): OutcomeLink | undefined => (#source in target ? target.#source : undefined)
    static set = (target: object, source: OutcomeLink): void => {
      ;(#source in target ? target : new Link(target)).#source = source
    }
    static create = (source: OutcomeLink): object => {
      const target = new Link({})
      target.#source = source
      return target
    }
  }
  return { get: Link.get, set: Link.set, create: Link.create }
})

/** Lets `outcomeOf(target)` find the call. */
export function linkOutcome<Target>(target: Target, { link }: Linkable): Target {
  if (isObject(target) && Object.isExtensible(target)) links.set(target, link)
  return target
}

/** An empty object that is linked already. It is cheaper, since V8 is slow to find that an object has no such field. */
export function linkedObject(call: Linkable): object {
  return links.create?.(call.link) ?? linkOutcome({}, call)
}

/** As `linkOutcome`, for an object that other calls may end with too, such as the reason of a shared signal. */
export function linkSharedOutcome<Target>(target: Target, call: Linkable): Target {
  const other = isObject(target) ? links.get(target) : undefined
  if (!other || other === call.link) return linkOutcome(target, call)
  // There is no telling which call a reader means. Doubt is the safe answer, and another call's key a dangerous one.
  const outcomeUnknown = other.outcome().outcomeUnknown || call.link.outcome().outcomeUnknown
  const outcome = { ...call.link.outcome(), outcomeUnknown, idempotencyKey: undefined }
  return linkOutcome(target, { link: { outcome: () => outcome } })
}

/** How the call behind an error or a response ended, or `undefined` if it cannot be told, as for a `fetch` response. */
export function outcomeOf(errorOrResponse: unknown): Outcome | undefined {
  for (const link of causeChain(errorOrResponse)) {
    // undici builds its response itself, around a `context` and `headers` that come from us.
    for (const candidate of [link, link.context, link.headers, link.response]) {
      const source = isObject(candidate) ? links.get(candidate) : undefined
      if (source) return source.outcome()
    }
  }
  return undefined
}
