import { createPolicy, type PolicyOptions } from '@forbear/core'
import { gotHooks } from '@forbear/got'
import type { ExtendOptions } from 'got'
import type { Variant, Variants } from './subject.js'

export const gotVariants: Variants = {
  bare: extendedWith(() => ({ retry: { limit: 0 } })),
  forbear: extendedWith((options) => gotHooks(createPolicy(options))),
  'got retry': extendedWith(() => ({})),
  // The nearest that got's own options come to forbear's default limits.
  'got retry+timeouts': extendedWith(() => ({ timeout: { connect: 5000, response: 10_000, socket: 60_000 } })),
}

function extendedWith(extension: (options: PolicyOptions | undefined) => ExtendOptions): Variant {
  return async (options) => {
    const { default: got } = await import('got')
    const client = got.extend(extension(options))
    return (url) => client(url).json()
  }
}
