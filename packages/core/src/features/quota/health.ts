/** Failures further apart than this are not the same trouble. */
const TROUBLE_LASTS_MS = 10_000
const RECENT_WEIGHT = 1 / 8
const USUAL_SAMPLES = 32
/** An origin is slow once its latency has covered this share of the way from its usual one to the time limit. */
const SLOW_SHARE = 0.15
const WELL_ABOVE = 0.6

/** How an origin has been doing lately, as this process has seen it. Throttles count as neither success nor failure. */
export class Health {
  inFlight = 0
  /** When the newest of the attempts that succeeded was *sent*. The origin was up at some time after that. */
  newestSuccessSentAt: number = -Infinity
  succeededAt: number = -Infinity
  failedAt: number = -Infinity
  /** When the first failure since the last success came. */
  troubleSince = 0
  /** How many second attempts have failed since then. */
  failedSecondAttempts = 0
  private troubled = false
  private doubtedUntil = -Infinity
  /** A moving average of success, 1, and failure, 0. */
  private successRate = 1
  private recentMs = 0
  private usualMs = 0
  private samples = 0

  /** `retriesQueued`: its latency may then be that of a backlog, so it does not count as usual. */
  succeeded(sentAt: number, latencyMs: number, retriesQueued: boolean, now: number): void {
    if (sentAt > this.newestSuccessSentAt) this.newestSuccessSentAt = sentAt
    this.succeededAt = now
    this.troubled = false
    this.failedSecondAttempts = 0
    this.successRate += (1 - this.successRate) * RECENT_WEIGHT
    this.recentMs += (latencyMs - this.recentMs) * (this.samples === 0 ? 1 : RECENT_WEIGHT)
    if (this.samples < USUAL_SAMPLES) this.usualMs += (latencyMs - this.usualMs) / ++this.samples
    else if (!retriesQueued) this.usualMs += (latencyMs - this.usualMs) / USUAL_SAMPLES
  }

  failed(sentAt: number, attemptNumber: number, timedOut: boolean, now: number): void {
    // Old news: the origin has answered a later attempt since.
    if (timedOut && this.hasSucceededSince(sentAt)) return
    if (!this.troubled || now - this.failedAt > TROUBLE_LASTS_MS) {
      this.troubled = true
      this.troubleSince = now
      this.failedSecondAttempts = 0
    }
    if (attemptNumber === 2) this.failedSecondAttempts++
    this.failedAt = now
    this.successRate -= this.successRate * RECENT_WEIGHT
  }

  /** It has sent a good head and then no body, so for a while its heads do not show that it is well. */
  doubtSuccesses(now: number): void {
    this.doubtedUntil = now + TROUBLE_LASTS_MS
  }

  hasSucceededSince(sentAt: number): boolean {
    return this.newestSuccessSentAt > sentAt
  }

  /** Its answers are on their way to `limitMs`, as when a backlog builds up. More load would tip it over. */
  isSlow(limitMs: number): boolean {
    return this.recentMs > this.usualMs + SLOW_SHARE * Math.max(0, limitMs - this.usualMs)
  }

  isWell(limitMs: number): boolean {
    return this.successRate > WELL_ABOVE && this.succeededAt >= this.doubtedUntil && !this.isSlow(limitMs)
  }
}
