import type { Settings } from '../../config/settings.js'
import type { LatencySnapshot } from '../../contracts/snapshot.js'

/** Buckets grow by 2^(1/8), about 9%, from 1 ms to over an hour. */
const PER_DOUBLING = 8
const BUCKETS = 22 * PER_DOUBLING
/** Percentiles are worked out anew after this many samples, not for each call. */
const REFRESH_EVERY = 16
/** On a tight distribution the percentile sits right on top of ordinary answers, and any jitter would cross it. */
const MARGIN = 1.2

/** A fixed-size, decaying histogram of the time from connection to response headers, for one origin and route. */
export class Histogram {
  private readonly weights = new Float64Array(BUCKETS)
  private total = 0
  private samples = 0
  private readonly known = new Map<number, number | undefined>()
  private suggestedMs: number | undefined

  constructor(
    private readonly route: string | undefined,
    private readonly onChange: (timeoutMs: number) => void,
  ) {}

  record(ms: number, { adaptiveTimeout }: Settings, timedOut = false): void {
    // A timed-out attempt was at least this slow. Counting it as slower makes a lasting slowdown raise the timeout.
    const bucket = Math.min(BUCKETS - 1, Math.ceil(PER_DOUBLING * Math.log2(Math.max(1, timedOut ? 2 * ms : ms))))
    ;(this.weights[bucket] as number)++
    // Decay goes by count, not by time, so the tail always rests on a few samples however quiet the origin is.
    if (++this.total >= 4 / Math.min(adaptiveTimeout.falseTimeoutRate, 0.01)) {
      this.total /= 2
      this.weights.forEach((weight, index) => (this.weights[index] = weight / 2))
    }
    if (++this.samples % REFRESH_EVERY !== 0 && !timedOut) return
    this.known.clear()
    const timeoutMs = adaptiveTimeout.on ? this.timeoutMs(adaptiveTimeout) : undefined
    if (timeoutMs === undefined || timeoutMs === this.suggestedMs) return
    this.suggestedMs = timeoutMs
    this.onChange(timeoutMs)
  }

  /** `undefined` until enough attempts have been seen for one to lie beyond it, and never on fewer than 50. */
  percentile(share: number): number | undefined {
    if (this.samples < Math.max(50, Math.round(1 / (1 - share)))) return undefined
    if (!this.known.has(share)) this.known.set(share, this.scan(share))
    return this.known.get(share)
  }

  timeoutMs({ falseTimeoutRate, minMs }: Settings['adaptiveTimeout']): number | undefined {
    const tailMs = this.percentile(1 - falseTimeoutRate)
    return tailMs && Math.max(minMs, Math.ceil(tailMs * MARGIN))
  }

  snapshot(): LatencySnapshot {
    const [p50Ms, p95Ms, p99Ms] = [0.5, 0.95, 0.99].map((share) => this.scan(share)) as [number, number, number]
    return { route: this.route, samples: this.samples, p50Ms, p95Ms, p99Ms, suggestedTimeoutMs: this.suggestedMs }
  }

  /** The upper edge of the bucket that holds the percentile. */
  private scan(share: number): number {
    let bucket = BUCKETS - 1
    for (let beyond = 0; bucket > 0; bucket--) {
      beyond += this.weights[bucket] as number
      if (beyond > this.total * (1 - share)) break
    }
    return 2 ** (bucket / PER_DOUBLING)
  }
}
