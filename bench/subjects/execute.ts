// Wrappers for any async operation, here around one that does nothing.
import { createPolicy } from '@forbear/core'
import type { Send, Variants } from './subject.js'

const operation = async () => 'done'

export const executeVariants: Variants = {
  bare: async () => operation,
  async forbear(options) {
    const policy = createPolicy(options)
    return () => policy.execute(operation, { idempotent: true })
  },
  cockatiel: () => underCockatiel(operation),
  async 'cockatiel+timeout'() {
    const { timeout, TimeoutStrategy } = await import('cockatiel')
    const limit = timeout(10_000, TimeoutStrategy.Aggressive)
    return underCockatiel(() => limit.execute(operation))
  },
}

/** cockatiel has no default policy. This one makes three attempts, as forbear does, with cockatiel's default backoff. */
export async function underCockatiel(send: Send): Promise<Send> {
  const { ExponentialBackoff, handleAll, retry } = await import('cockatiel')
  const policy = retry(handleAll, { maxAttempts: 2, backoff: new ExponentialBackoff() })
  return (url) => policy.execute(() => send(url))
}
