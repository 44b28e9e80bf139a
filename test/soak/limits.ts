// Concurrency limits and failover. The ledger is common to all the servers, so it sees a write that reaches two.
import type { Overrides } from '@forbear/core'

/** The settings of the origins that have them, by name. */
export function limitsFor(urls: Record<'plain' | 'failing' | 'refusing', string>) {
  return {
    limited: { concurrency: 3, rateLimit: { perSecond: 500, maxWaitMs: false }, hedge: { delayMs: 20 } },
    ordered: { failover: { origins: [urls.refusing, urls.plain] }, breaker: { openMs: 50 }, hedge: { delayMs: 20 } },
    balanced: {
      failover: { origins: [urls.plain, urls.failing], strategy: 'balanced' },
      concurrency: { adaptive: true, maxWaitMs: 200 },
    },
  } satisfies Record<string, Overrides>
}
