import { invalidOption, isObject, type Scope, WRAPPED } from '@forbear/core/internal'
import { type DispatcherFacts, Layer } from './layer.js'
import type { Dispatch } from './protocol.js'

/** These reach the network through `this.dispatch`, so their `this` must be the wrapper. */
const THROUGH_DISPATCH = new Set<unknown>([
  'request',
  'stream',
  'pipeline',
  'connect',
  'upgrade',
  'compose',
  'constructor',
])

/** The same dispatcher, but with a policy in front of its `dispatch`. */
export function wrapDispatcher<Target extends object>(target: Target, scope: Scope, fallback: boolean): Target {
  const inner = (target as { dispatch?: Dispatch } | undefined)?.dispatch
  if (typeof inner !== 'function') throw invalidOption('Invalid dispatcher: expected an undici Agent, Pool or the like')
  const layer = new Layer(scope, inner.bind(target), factsOf(target), fallback)
  const dispatch: Dispatch = (options, handler) => layer.dispatch(options, handler)
  return new Proxy(target, {
    get(_, key) {
      if (key === 'dispatch') return dispatch
      if (key === WRAPPED) return target
      const value = (target as Record<PropertyKey, unknown>)[key]
      // Other methods may use private fields, which a proxy does not have.
      return typeof value === 'function' && !THROUGH_DISPATCH.has(key) ? (value.bind(target) as unknown) : value
    },
  })
}

/** undici keeps a dispatcher's options and URL behind symbols. If they move, our defaults simply apply. */
function factsOf(dispatcher: object): DispatcherFacts {
  const hidden = (name: string): Record<string, unknown> => {
    const symbol = Object.getOwnPropertySymbols(dispatcher).find(({ description }) => description === name)
    const value: unknown = symbol && Reflect.get(dispatcher, symbol)
    return isObject(value) ? value : {}
  }
  const options = hidden('options') as DispatcherFacts & { connect?: { timeout?: number } }
  return {
    origin: hidden('url').origin as string | undefined,
    headersTimeout: options.headersTimeout ?? undefined,
    bodyTimeout: options.bodyTimeout ?? undefined,
    connectTimeout: options.connectTimeout ?? options.connect?.timeout,
    retries: dispatcher.constructor?.name === 'RetryAgent',
  }
}
