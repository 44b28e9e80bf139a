import { type Counts, emptyDependency, type ObservationsFile, type ObservedDependency } from '@forbear/core/internal'

export interface SkippedFile {
  readonly path: string
  readonly reason: string
}

const COUNTS = ['transports', 'routes', 'results', 'answerBuckets', 'wouldCut', 'uncovered'] as const

/** The sum of many processes' files. Their buckets are the same, so merging loses nothing. */
export class Merged {
  processes = 0
  overflow = 0
  startedAt: number = Infinity
  writtenAt: number = -Infinity
  readonly skipped: SkippedFile[] = []
  /** By origin, and then by method. */
  readonly origins: Map<string, Map<string, ObservedDependency>> = new Map()

  add(file: ObservationsFile): void {
    this.processes++
    this.overflow += file.overflow
    this.startedAt = Math.min(this.startedAt, Date.parse(file.startedAt))
    this.writtenAt = Math.max(this.writtenAt, Date.parse(file.writtenAt))
    for (const dependency of file.dependencies) {
      const sum = this.find(dependency)
      for (const name of COUNTS) addCounts(sum[name], dependency[name])
      sum.slowestMs = Math.max(sum.slowestMs, dependency.slowestMs)
      sum.wouldRetry += dependency.wouldRetry
      sum.underRetryLoop += dependency.underRetryLoop
    }
  }

  private find({ origin, method }: ObservedDependency): ObservedDependency {
    let methods = this.origins.get(origin)
    if (!methods) this.origins.set(origin, (methods = new Map()))
    let sum = methods.get(method)
    if (!sum) methods.set(method, (sum = emptyDependency(origin, method)))
    return sum
  }
}

function addCounts(sum: Counts, counts: Counts): void {
  for (const name in counts) sum[name] = (sum[name] ?? 0) + (counts[name] as number)
}

export function totalOf(counts: Counts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0)
}
