// One row's latency against its limit. All rows share one logarithmic axis, so that they can be compared at a glance.

import { bucketEdgeMs, bucketOf } from '@forbear/core/internal'
import type { Report, Row } from '../report.js'
import { amount, duration } from '../wording.js'
import { type Markup, markup } from './markup.js'

const BUCKETS_PER_BAR = 4
const TICKS_MS = [0.1, 1, 10, 100, 1_000, 10_000, 60_000, 600_000, 3_600_000]
/** In percent of the height. A single slow call matters here, and must be seen beside a million fast ones. */
const LOWEST_BAR = 7

export interface Axis {
  readonly ticksMs: readonly number[]
  /** How far along a time lies, in percent. */
  at(ms: number): number
}

export function axisOf({ dependencies }: Report): Axis {
  let fromMs = 10
  let toMs = 1_000
  for (const { buckets, limitMs, slowestMs } of dependencies.flatMap(({ rows }) => rows)) {
    if (buckets[0]) fromMs = Math.min(fromMs, bucketEdgeMs(buckets[0][0] - BUCKETS_PER_BAR))
    toMs = Math.max(toMs, limitMs ?? slowestMs ?? 0)
  }
  // Room for the labels at either end.
  fromMs /= 1.5
  toMs *= 2
  return {
    ticksMs: TICKS_MS.filter((ms) => ms > 1.3 * fromMs && ms < toMs / 1.3),
    at: (ms) => Number(((100 * Math.log(Math.max(1, ms / fromMs))) / Math.log(toMs / fromMs)).toFixed(2)),
  }
}

export function chartOf(row: Row, axis: Axis): Markup {
  const { samples, p50Ms, p99Ms, slowestMs, limitMs } = row
  const line = (name: string, ms: number | undefined): Markup | undefined =>
    ms === undefined ? undefined : markup`<path class="${name}" d="M${axis.at(ms)} 0V100"/>`
  const limit =
    limitMs === undefined
      ? undefined
      : markup`<b style="left:${axis.at(limitMs)}%"><i>limit ${duration(limitMs)}</i></b>`
  const description = `${amount(samples)} successes, the slowest in ${duration(slowestMs)}`
  return markup`<div class="chart" role="img" aria-label="${description}">
<svg viewBox="0 0 100 100" preserveAspectRatio="none">${axis.ticksMs.map((ms) => line('grid', ms))}
<path class="bars" d="${barsOf(row, axis)}"/>${line('p50', p50Ms)}${line('p99', p99Ms)}</svg>${limit}
${axis.ticksMs.map((ms) => markup`<span style="left:${axis.at(ms)}%">${duration(ms)}</span>`)}</div>`
}

/** A bar's height goes with the square root of its count, which keeps the tail in sight. */
function barsOf({ buckets, slowestMs = 0 }: Row, axis: Axis): string {
  const bars = new Map<number, number>()
  for (const [bucket, count] of buckets) {
    const last = BUCKETS_PER_BAR * Math.ceil(Math.min(bucket, bucketOf(slowestMs)) / BUCKETS_PER_BAR)
    bars.set(last, (bars.get(last) ?? 0) + count)
  }
  const most = Math.max(...bars.values())
  return Array.from(bars, ([last, count]) => {
    const [left, right] = [last - 0.85 * BUCKETS_PER_BAR, last].map((bucket) => axis.at(bucketEdgeMs(bucket)))
    const height = Math.round(Math.max(LOWEST_BAR, 92 * Math.sqrt(count / most)))
    return `M${left} 100v-${height}H${right}V100z`
  }).join('')
}
