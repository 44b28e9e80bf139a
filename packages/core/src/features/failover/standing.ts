import type { AttemptResult } from '../../rules/attempt-result.js'

const SERVER_FAILURE = 10
const CLIENT_FAILURE = 0.1
const HALF_LIFE_MS = 30_000
/** A single server failure puts an origin past this, for one half-life. */
const WELL_BELOW = 5
/** No retry mends a failed handshake, but it is the origin's fault. Uncounted, its speed would draw every call there. */
const TLS_FAILURE = /CERT|^ERR_(?:TLS|SSL)_|^UNABLE_TO_VERIFY_|^EPROTO$/

/** How one origin of a group has been doing. */
export class Standing {
  inFlight = 0
  /** Until when it has asked not to be called. */
  hintedUntil: number = -Infinity
  private failures = 0
  private countedAt = 0

  /** Recent failures, weighted. It decays by arithmetic, so an origin that is left alone is tried again in time. */
  score(now: number): number {
    return this.failures * 2 ** (-Math.max(0, now - this.countedAt) / HALF_LIFE_MS)
  }

  isWell(now: number): boolean {
    return this.score(now) < WELL_BELOW
  }

  /** `countsRejections`: an origin that is quick to turn everything down would otherwise draw every call. */
  learn(result: AttemptResult, countsRejections: boolean, now: number): void {
    const { hintMs } = result
    this.inFlight--
    if (hintMs) this.hintedUntil = Math.max(this.hintedUntil, now + hintMs)
    const gain = weightOf(result, countsRejections)
    if (gain === 0) return
    this.failures = this.score(now) + gain
    this.countedAt = now
  }
}

function weightOf({ health, status = 0, errorCode = '' }: AttemptResult, countsRejections: boolean): number {
  if (health === 'failed' || status >= 500 || TLS_FAILURE.test(errorCode)) return SERVER_FAILURE
  return health === 'throttled' || (countsRejections && status >= 400) ? CLIENT_FAILURE : 0
}
