// Concurrency limits and failover, alone and with every other feature on. The ledger is common to all the servers, so
// it sees a write that reaches two.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Route } from '@forbear/core'

/** The settings of the origins that have them, by name. */
export function limitsFor(urls: Record<'plain' | 'failing' | 'refusing', string>) {
  return {
    // Random throttles slow its pacer to a few calls a second. With no end to the wait, every caller would join its line.
    limited: {
      concurrency: { max: 3, maxWaitMs: 2_000 },
      rateLimit: { perSecond: 500, maxWaitMs: false },
      hedge: { delayMs: 20 },
    },
    ordered: { failover: { origins: [urls.refusing, urls.plain] }, breaker: { openMs: 50 }, hedge: { delayMs: 20 } },
    balanced: {
      failover: { origins: [urls.plain, urls.failing], strategy: 'balanced' },
      concurrency: { adaptive: true, maxWaitMs: 200 },
    },
    everything: {
      concurrency: { max: 6, adaptive: true, maxWaitMs: 200 },
      rateLimit: { perSecond: 500, maxWaitMs: 200 },
      failover: { origins: [urls.refusing, urls.plain], strategy: 'balanced' },
      breaker: { openMs: 50 },
      hedge: { delayMs: 20 },
      adaptiveTimeout: { falseTimeoutRate: 0.05, minMs: 20 },
      propagate: true,
      chaos: { rate: 0.05, delayMs: 20 },
      partition: ({ request }) => (request.path.at(-1)! < '5' ? 'low' : 'high'),
      auth: { credential: () => sleep(5, { value: 'Bearer soak', expiresInMs: 500 }) },
      retry: {
        classifySuccess: async ({ response }) => void (await response?.text()),
        bufferBytes: 1_000,
        resume: true,
        rememberMs: 100,
      },
    },
  } satisfies Record<string, Omit<Route, 'match'>>
}
