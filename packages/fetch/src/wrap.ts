import { type CallStarter, invalidOption, isNodeFetch, markAsHavingPolicy } from '@forbear/core/internal'
import { FetchCall } from './call.js'
import { type Fetch, FetchRequest } from './request.js'

/** `wrapFetch`, for whatever begins calls. */
export function wrapFetchWith<Given extends (input: never, init?: never) => Promise<unknown>>(
  given: Given,
  starter: CallStarter,
): Given {
  if (typeof given !== 'function') throw invalidOption('Invalid fetch: expected a function, such as globalThis.fetch')
  const bare = given as unknown as Fetch
  const ofNode = isNodeFetch(bare)
  const fetch: Fetch = (...args) => {
    const request = FetchRequest.of(args[0], args[1])
    return request ? new FetchCall(bare, ofNode, request).start(starter, args) : bare(...args)
  }
  markAsHavingPolicy(fetch)
  // Such as Bun's `preconnect`.
  return Object.assign(fetch, Object.fromEntries(Object.entries(given))) as unknown as Given
}
