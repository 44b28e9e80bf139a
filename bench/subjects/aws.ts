import type { Send } from './subject.js'

/** The AWS SDK's own strategy, driven as its retry middleware drives it. The strategy does the waiting. */
export async function underAwsStrategy(send: Send): Promise<Send> {
  const { DEFAULT_MAX_ATTEMPTS, StandardRetryStrategy } = await import('@smithy/util-retry')
  const strategy = new StandardRetryStrategy(DEFAULT_MAX_ATTEMPTS)
  return async (url) => {
    let token = await strategy.acquireInitialRetryToken('bench')
    for (;;) {
      try {
        const result = await send(url)
        strategy.recordSuccess(token)
        return result
      } catch {
        // Every failure that it meets here is a 503. This throws once the attempts or the quota have run out.
        token = await strategy.refreshRetryTokenForRetry(token, { errorType: 'TRANSIENT' })
      }
    }
  }
}
