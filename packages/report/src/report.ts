// The figures that the table, the page and the config all show.

import { bucketEdgeMs, type ObservedDependency } from '@forbear/core/internal'
import { type Merged, type SkippedFile, totalOf } from './merged.js'
import { suggestLimitMs } from './suggestion.js'

/** The calls with one origin and method. */
export interface Row {
  readonly observed: ObservedDependency
  readonly calls: number
  /** Successes that were timed. */
  readonly samples: number
  readonly failed: number
  readonly wouldCut: number
  readonly uncovered: number
  /** Each bucket that has any samples, from the fastest. */
  readonly buckets: readonly (readonly [bucket: number, count: number])[]
  readonly p50Ms: number | undefined
  readonly p99Ms: number | undefined
  readonly p999Ms: number | undefined
  readonly slowestMs: number | undefined
  readonly limitMs: number | undefined
}

export interface Dependency {
  readonly origin: string
  readonly rows: readonly Row[]
}

export interface Report {
  /** The busiest first. */
  readonly dependencies: readonly Dependency[]
  readonly processes: number
  readonly startedAt: number
  readonly writtenAt: number
  readonly overflow: number
  readonly skipped: readonly SkippedFile[]
  /** The sum of a figure over all rows. */
  total(figure: (row: Row) => number): number
}

export function reportOf({ origins, processes, startedAt, writtenAt, overflow, skipped }: Merged): Report {
  const dependencies = Array.from(origins, ([origin, methods]) => {
    const rows = Array.from(methods.values(), rowOf).sort((a, b) => trafficOf(b) - trafficOf(a))
    return { origin, rows, traffic: sum(rows, trafficOf) }
  }).sort((a, b) => b.traffic - a.traffic || (a.origin < b.origin ? -1 : 1))
  const total: Report['total'] = (figure) => sum(dependencies, ({ rows }) => sum(rows, figure))
  return { dependencies, processes, startedAt, writtenAt, overflow, skipped, total }
}

function rowOf(observed: ObservedDependency): Row {
  const { results, answerBuckets, slowestMs } = observed
  const calls = totalOf(results)
  const samples = totalOf(answerBuckets)
  const buckets = Object.entries(answerBuckets)
    .map(([bucket, count]) => [Number(bucket), count] as const)
    .filter(([, count]) => count > 0)
    .sort(([a], [b]) => a - b)
  /** The time that all but one sample in `oneIn` kept within. With fewer samples than that it would be a guess. */
  const percentile = (oneIn: number): number | undefined => {
    if (samples < oneIn) return undefined
    let left = samples - Math.floor(samples / oneIn)
    const [bucket] = buckets.find(([, count]) => (left -= count) <= 0) as Row['buckets'][number]
    return Math.min(bucketEdgeMs(bucket), slowestMs)
  }
  return {
    observed,
    calls,
    samples,
    failed: calls - (results.success ?? 0) - (results.cancelled ?? 0),
    wouldCut: totalOf(observed.wouldCut),
    uncovered: totalOf(observed.uncovered),
    buckets,
    p50Ms: percentile(2),
    p99Ms: percentile(100),
    p999Ms: percentile(1_000),
    slowestMs: samples > 0 ? slowestMs : undefined,
    limitMs: suggestLimitMs(samples, slowestMs),
  }
}

function trafficOf({ calls, uncovered }: Row): number {
  return calls + uncovered
}

function sum<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((total, item) => total + figure(item), 0)
}
