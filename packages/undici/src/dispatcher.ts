import { type CallStarter, type Dispatch, invalidOption, WRAPPED, factsOf } from '@forbear/core/internal'
import { Layer } from './layer.js'
import type { WaitingCalls } from './waiting-calls.js'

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
export function wrapDispatcher<Target extends object>(target: Target, policy: CallStarter, fallback: boolean): Target {
  const inner = (target as { dispatch?: Dispatch } | undefined)?.dispatch
  if (typeof inner !== 'function') throw invalidOption('Invalid dispatcher: expected an undici Agent, Pool or the like')
  const layer = new Layer(policy, inner.bind(target), factsOf(target), fallback)
  const dispatch: Dispatch = (options, handler) => layer.dispatch(options, handler)
  const wrapper: Target = new Proxy(target, {
    get(_, key) {
      if (key === 'dispatch') return dispatch
      if (key === WRAPPED) return target
      const value = (target as Record<PropertyKey, unknown>)[key]
      if (typeof value !== 'function' || THROUGH_DISPATCH.has(key)) return value
      if (key === 'close') return (...args: unknown[]) => close(layer.waiting, () => value.apply(target, args), args[0])
      // Other methods may use private fields, which a proxy does not have. One that chains must not drop the policy.
      return (...args: unknown[]): unknown => {
        if (key === 'destroy') layer.waiting.beforeDestroy()
        const result: unknown = value.apply(target, args)
        return result === target ? wrapper : result
      }
    },
  })
  return wrapper
}

/** Like undici's own, it takes a callback or returns a promise. */
function close(waiting: WaitingCalls, closeTarget: () => unknown, callback: unknown): Promise<unknown> | void {
  if (callback !== undefined) return waiting.beforeClose(closeTarget)
  return new Promise((resolve) => waiting.beforeClose(() => resolve(closeTarget())))
}
