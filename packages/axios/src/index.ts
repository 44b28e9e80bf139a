import type { Overrides, Policy } from '@forbear/core'
import { invalidOption, sharedByAllReleases, callStarterOf, WRAPPED } from '@forbear/core/internal'
import type { AxiosAdapter, AxiosInstance } from 'axios'
import { AxiosCall } from './call.js'
import { type Config, Transport } from './transport.js'

declare module 'axios' {
  interface AxiosRequestConfig {
    /** Overrides for this call, or `false` to bypass forbear. */
    forbear?: Overrides | false | undefined
  }
}

/** The adapter that we put in a config: what it replaced, and how late its policy was attached. */
type Wrapper = AxiosAdapter & { [WRAPPED]?: { adapter: Config['adapter']; rank: number } }

const attachments = sharedByAllReleases('axios-attachments', () => ({ count: 0 }))

/**
 * Puts an axios instance under a policy, or under the default one. Returns a function that removes it again.
 * Retries happen beneath the instance's interceptors, which run once a call.
 */
export function addAxiosInterceptor(instance: AxiosInstance, policy?: Policy): () => void {
  const starter = callStarterOf(policy)
  if (typeof instance?.create !== 'function' || !instance.defaults?.env) {
    throw invalidOption('Invalid axios instance: expected axios 1.7 or later, or the result of axios.create()')
  }
  const transport = new Transport(instance)
  const rank = ++attachments.count
  const intercept = (config: Config): Config => {
    const earlier = (config.adapter as Wrapper | undefined)?.[WRAPPED]
    // Attached twice, the last policy wins, in whichever order the interceptors run.
    if (earlier && earlier.rank > rank) return config
    const adapter = earlier ? earlier.adapter : config.adapter
    const wrapper: Wrapper = (outer) => {
      // The caller may send this config again, as token refreshers do, and must not find us in it.
      if (outer.adapter === wrapper) outer.adapter = adapter
      return new AxiosCall(outer, adapter, transport, starter).start()
    }
    wrapper[WRAPPED] = { adapter, rank }
    config.adapter = wrapper
    return config
  }
  const id = instance.interceptors.request.use(intercept, null, { synchronous: true })
  return () => instance.interceptors.request.eject(id)
}
