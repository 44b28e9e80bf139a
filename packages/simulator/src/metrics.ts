/** What scenarios measure, by its key in `--json`. */
export type Metric = keyof typeof LABELS

/** `Infinity` means never, and `NaN` that there was nothing to measure. */
export type Measures = Partial<Record<Metric, number>>

export const LABELS = {
  success: 'success',
  successInFault: 'success in fault',
  successFromFault: 'success from fault on',
  attemptsPerCall: 'attempts a call',
  attemptsPerCallInFault: 'attempts a call in fault',
  attemptsPerCallWhenDown: 'attempts a call, down',
  attemptsPerCallWhenSlow: 'attempts a call, slow',
  coldCallAttempts: 'attempts of a cold call',
  peakLoadRatio: 'peak load',
  recoveryMs: 'recovery',
  refusals: 'refusals',
  writes: 'writes',
  responses: 'responses',
  completionMs: 'completion',
  meanMs: 'mean latency',
  p50Ms: 'p50',
  p99Ms: 'p99',
  p999Ms: 'p99.9',
  slowestMs: 'slowest',
} as const

/** A value as people read it. The metric's name gives its unit. */
export function format(metric: Metric, value: number | undefined): string {
  if (value === undefined || Number.isNaN(value)) return '-'
  if (value === Infinity) return 'never'
  if (metric.startsWith('success')) return percent(value)
  if (metric.startsWith('attemptsPerCall')) return value.toFixed(value < 1.1 ? 3 : 2)
  if (metric.endsWith('Ratio')) return `${value.toFixed(2)}x`
  if (!metric.endsWith('Ms')) return whole(value)
  return value < 999.5 ? `${whole(value)} ms` : `${(value / 1000).toFixed(value < 9_995 ? 2 : 1)} s`
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en-US')
}

/** Only all calls make 100%. */
function percent(share: number): string {
  return share === 1 ? '100%' : `${Math.min(99.9, share * 100).toFixed(1)}%`
}
