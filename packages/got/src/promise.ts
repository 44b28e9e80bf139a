import type { ClientRequest } from 'node:http'
import { DropWatch } from './dropped.js'
import type { Loop } from './loop.js'
import type { GotResponse, Options } from './protocol.js'
import { isRecentGot } from './settings.js'

const ORIGINAL = Symbol('original')

interface Events {
  request: ClientRequest
  response: GotResponse
}

type Subscribe = <Name extends keyof Events>(event: Name, listener: (value: Events[Name]) => void) => unknown

interface GotPromise extends Promise<unknown> {
  on: Subscribe
  off: Subscribe
  json: () => unknown
  text: () => unknown
  buffer: () => unknown
  cancel?: (reason?: string) => void
  isCanceled?: boolean
  [ORIGINAL]?: GotPromise
}

/** One getter for all promises. With one of its own, each would become a slow dictionary, and so would its `json()`. */
const IS_CANCELED = {
  get(this: GotPromise): boolean | undefined {
    return this[ORIGINAL]?.isCanceled
  },
  configurable: true,
}

/**
 * Follows a promise call to its end, and returns the promise for the caller. Merely listening to got's own promise would
 * silence its unhandled rejection, so the end is heard either from got's events or through a second promise.
 */
export function followPromise(loop: Loop, result: unknown): unknown {
  const original = result as GotPromise | undefined
  if (typeof original?.on !== 'function' || typeof original.then !== 'function') return result
  const { options } = loop
  original.on('request', (request) => loop.requested(request))
  if (!isRecentGot(options)) return derive(loop, original)
  // In a recent got this comes once, as the promise resolves.
  original.on('response', (response) => loop.succeeded(options.resolveBodyOnly ? response.body : response))
  loop.dropWatch = new DropWatch(() => loop.failed(undefined, true))
  if (!isPlain(loop, options) || !isGotsOwn(original)) return derive(loop, original)
  // The cheap way: got 16 spends more on a second promise than we do on all the rest of a call.
  loop.takeover.awaitError(options)
  return original
}

/**
 * Whether got is sure to reject by way of our `beforeError` hook. An abort skips it, a wait for the cache can be cut only
 * through a promise of ours, and a user's hook could bring in either, or throw ahead of ours.
 */
function isPlain({ takeover }: Loop, options: Options): boolean {
  return !options.signal && !options.cache && !takeover.hasUserHooks(options)
}

/**
 * Otherwise it is a later handler's, which may yet change the options, and may settle with something of its own. The
 * only sign is that got, from 16.3, copies its methods onto such a promise in another order than it defines them in.
 */
function isGotsOwn(promise: GotPromise): boolean {
  return Object.keys(promise).at(-1) === 'text'
}

/** got copies its methods onto whatever promise a handler returns. */
function derive(loop: Loop, original: GotPromise): GotPromise {
  const derived = new Promise((resolve, reject) => {
    loop.abandon = reject
    original
      .then(
        (response) => resolve(loop.succeeded(response)),
        (error: unknown) => reject(loop.failed(error, (error as Error | undefined)?.name === 'CancelError') as Error),
      )
      .catch(reject)
  }) as GotPromise
  if (original.cancel) mendForGot14(derived, original, original.cancel)
  return derived
}

/** got 14's copies of `on` and `off` would hand back the original promise, and its copy of `cancel` would throw. */
function mendForGot14(derived: GotPromise, original: GotPromise, cancel: NonNullable<GotPromise['cancel']>): void {
  derived.on = (event, listener) => (original.on(event, listener), derived)
  derived.off = (event, listener) => (original.off(event, listener), derived)
  derived.cancel = original.cancel = (reason) => cancel.call(original, reason)
  derived[ORIGINAL] = original
  void Object.defineProperty(derived, 'isCanceled', IS_CANCELED)
  // An arrow function has no prototype, and no `this` through which to await our promise.
  if (original.json?.prototype === undefined) mendShortcuts(derived, original)
}

/** In the first releases of 14.6 these await got's own promise, which would leave the rejection of ours unhandled. */
function mendShortcuts(derived: GotPromise, original: GotPromise): void {
  for (const name of ['json', 'text', 'buffer'] as const) {
    derived[name] = () => (derived.catch(() => {}), original[name]())
  }
}
