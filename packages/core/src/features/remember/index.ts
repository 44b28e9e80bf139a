// A retry loop above us that we cannot recognise sends a failed request again, and each of those would get retries of
// its own. So once a request has had its retries, it gets single attempts for a while: retries add up, and do not multiply.

import type { Settings } from '../../config/settings.js'
import type { Feature, FeatureHost, Hooks } from '../../contracts/feature.js'
import type { CallView } from '../../contracts/views.js'

const MAX_REQUESTS = 10_000
const MAX_URL_LENGTH = 1_000

export class RememberFeature implements Feature {
  /** When each request spent its retries, oldest first. */
  private readonly spent = new Map<string, { at: number; until: number }>()

  constructor(private readonly host: FeatureHost) {}

  hooksFor({ retry: { rememberMs } }: Settings): Hooks | undefined {
    if (rememberMs === undefined || rememberMs === Infinity) return undefined
    return {
      gate: {
        guards: ['retry', 'hedge'],
        enter: (waiter) => (this.repeats(waiter.call) ? waiter.refuse('outer-layer') : waiter.pass()),
        wouldRefuse: (call) => (this.repeats(call) ? 'outer-layer' : undefined),
        hasRoomForRetry: (call) => !this.repeats(call),
      },
      onStop: (call, reason) => {
        if (reason === 'success' && this.spent.size > 0) this.spent.delete(keyOf(call))
        else if (reason !== 'success' && call.retries > 0) this.remember(call, rememberMs)
      },
    }
  }

  reset(): void {
    this.spent.clear()
  }

  /** A call that was already under way is no repeat of the one that failed. */
  private repeats(call: CallView): boolean {
    const spent = this.spent.size > 0 ? this.spent.get(keyOf(call)) : undefined
    return spent !== undefined && call.startedAt >= spent.at && call.startedAt < spent.until
  }

  private remember(call: CallView, ms: number): void {
    const { spent } = this
    const now = this.host.clock.now()
    spent.delete(keyOf(call))
    for (const [key, { until }] of spent) {
      if (until > now && spent.size < MAX_REQUESTS) break
      spent.delete(key)
    }
    spent.set(keyOf(call), { at: now, until: now + ms })
  }
}

function keyOf({ request, origin }: CallView): string {
  return `${request.method} ${origin.partition ?? ''} ${request.url.slice(0, MAX_URL_LENGTH)}`
}
