import type { PolicyOptions } from './types.js'

/** Ready-made options. Spread one into your own, or pass it to `createPolicy` as it is. */
export const presets: {
  /** Close to the AWS SDKs' standard mode: a large bucket that only successes refill, and no waiting for tokens. */
  readonly aws: PolicyOptions
  /** The SRE book's budget: 60 retries a minute for the whole policy. */
  readonly sre: PolicyOptions
  /** For many small clients that share no quota: two attempts, with longer waits. */
  readonly browser: PolicyOptions
} = {
  aws: {
    quota: {
      capacity: 500,
      perSuccess: 1,
      perSecond: 0,
      maxWaitMs: 0,
      cost: { transient: 14, timeout: 14, throttle: 5 },
    },
  },
  sre: {
    quota: {
      capacity: 60,
      perSuccess: 0,
      perSecond: 1,
      refund: false,
      maxWaitMs: 0,
      cost: { transient: 1, timeout: 1, throttle: 1 },
      scope: 'policy',
    },
  },
  browser: { retry: { maxAttempts: 2 }, backoff: { baseMs: 1_000, throttleBaseMs: 3_000 } },
}
