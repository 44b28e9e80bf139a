import type { Tally } from './model/tally.js'

/** One interval of a run. Success and latency are those of the calls that began in it, and `NaN` if none did. */
export interface Point {
  readonly fromMs: number
  readonly toMs: number
  readonly attemptsPerSecond: number
  readonly success: number
  readonly p50Ms: number
  readonly p99Ms: number
  /** Totals up to the end of the interval. */
  readonly attemptsSoFar: number
  readonly successesSoFar: number
}

const MAX_POINTS = 150

/** The run up to `endMs`, in intervals of 1, 2 or 5 times a power of ten, on which faults begin and end. */
export function timelineOf(tally: Tally, endMs: number): Point[] {
  const least = Math.max(10, endMs / MAX_POINTS)
  const decade = 10 ** Math.floor(Math.log10(least))
  const stepMs = decade * ([1, 2, 5].find((factor) => decade * factor >= least) ?? 10)
  return Array.from({ length: Math.max(1, Math.ceil(endMs / stepMs)) }, (_, index) => {
    const span = { fromMs: index * stepMs, toMs: (index + 1) * stepMs }
    return {
      ...span,
      attemptsPerSecond: (1000 * tally.attempts(span)) / stepMs,
      success: tally.success(span),
      p50Ms: tally.latencyMs(0.5, span),
      p99Ms: tally.latencyMs(0.99, span),
      attemptsSoFar: tally.attempts({ fromMs: 0, toMs: span.toMs }),
      successesSoFar: tally.successesBefore(span.toMs),
    }
  })
}
