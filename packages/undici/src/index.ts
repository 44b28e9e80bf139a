import type { Overrides, Policy } from '@forbear/core'
import { callStarterOf, type Dispatch, WRAPPED } from '@forbear/core/internal'
import type {} from 'undici'
import { wrapDispatcher } from './dispatcher.js'
import { Layer } from './layer.js'
import { warnIfFetchIsBypassed } from './pairing.js'

declare module 'undici' {
  namespace Dispatcher {
    interface DispatchOptions {
      /** Overrides for this call, or `false` to bypass forbear. */
      forbear?: Overrides | false | undefined
    }
  }
}

/** An interceptor for `dispatcher.compose()`. Without a policy it uses the default one. */
export function undiciInterceptor(
  policy?: Policy,
): <Dispatcher extends (options: never, handler: never) => boolean>(dispatch: Dispatcher) => Dispatcher {
  const starter = callStarterOf(policy)
  const interceptor = <Dispatcher>(dispatch: Dispatcher, origin?: string | null) => {
    const layer = new Layer(starter, dispatch as Dispatch, { origin, bound: Boolean(origin) })
    const intercept: Dispatch = (options, handler) => layer.dispatch(options, handler)
    warnIfFetchIsBypassed()
    return intercept as Dispatcher
  }
  // The mark tells `forbear/register` to leave alone what is composed with it.
  return Object.assign(interceptor, { [WRAPPED]: starter })
}

/**
 * Puts any dispatcher under a policy, or under the default one. Unlike an interceptor, it sees the timeouts that the
 * dispatcher was made with.
 */
export function undiciDispatcher<Dispatcher extends { dispatch(options: never, handler: never): boolean }>(
  dispatcher: Dispatcher,
  policy?: Policy,
): Dispatcher {
  const wrapped = wrapDispatcher(dispatcher, callStarterOf(policy), false)
  warnIfFetchIsBypassed()
  return wrapped
}
