import type { StopReason } from '@forbear/core'
import type { Server } from './client.js'
import { type Fleet, succeeded } from './fleet.js'
import type { World } from './world.js'

/** A stretch of a run, from its first moment to just before its last. */
export interface Span {
  readonly fromMs: number
  readonly toMs: number
}

const WHOLE_RUN: Span = { fromMs: 0, toMs: Infinity }

export function within({ fromMs, toMs }: Span, at: number): boolean {
  return at >= fromMs && at < toMs
}

/** How many calls ended for each reason. `unfinished`: still going when the run ended. */
export type Endings = Partial<Record<StopReason | 'unfinished', number>>

/** What happened in a run. A call belongs to the span in which it began, an attempt to that in which it was sent. */
export class Tally {
  /** When a call last ended. */
  endedAt = 0
  /** One entry for each attempt that reached the watched server, in order of time. */
  private readonly sentAt: number[] = []
  private readonly succeededAt: number[] = []
  /** One entry in each for every call, in order of time. */
  private readonly startedAt: number[] = []
  private readonly tookMs: number[] = []
  private readonly ending: (keyof Endings)[] = []
  private readonly firstTry: boolean[] = []

  constructor(private readonly world: World) {}

  /** The same server, with its load counted. */
  watch(server: Server): Server {
    return (request) => {
      this.sentAt.push(this.world.now())
      server(request)
    }
  }

  /** Makes a call that counts. */
  call(fleet: Fleet, server: Server, then?: () => void): void {
    const index = this.startedAt.push(this.world.now()) - 1
    this.tookMs.push(Infinity)
    this.ending.push('unfinished')
    this.firstTry.push(false)
    fleet.call(server, (ending) => {
      this.endedAt = this.world.now()
      this.tookMs[index] = this.endedAt - (this.startedAt[index] as number)
      this.ending[index] = ending.stopReason
      this.firstTry[index] = succeeded(ending) && !ending.retried
      if (succeeded(ending)) this.succeededAt.push(this.endedAt)
      then?.()
    })
  }

  calls(span: Span = WHOLE_RUN): number {
    return countIn(this.startedAt, span)
  }

  attempts(span: Span = WHOLE_RUN): number {
    return countIn(this.sentAt, span)
  }

  successesBefore(at: number): number {
    return countBefore(this.succeededAt, at)
  }

  /** When the last call ended, or `Infinity` if one never did. */
  completionMs(): number {
    return this.ending.includes('unfinished') ? Infinity : this.endedAt
  }

  /** Like the shares and percentiles below, `NaN` for a span with no calls. */
  attemptsPerCall(span: Span = WHOLE_RUN): number {
    return this.attempts(span) / (this.calls(span) || NaN)
  }

  success(span: Span = WHOLE_RUN): number {
    return shareOf(this.during(span, this.ending), 'success')
  }

  firstTrySuccess(span: Span): number {
    return shareOf(this.during(span, this.firstTry), true)
  }

  /** How long callers waited, for a success or a failure alike. */
  latencyMs(percentile: number, span: Span = WHOLE_RUN): number {
    const sorted = Float64Array.from(this.during(span, this.tookMs)).sort()
    return sorted[Math.ceil(percentile * sorted.length) - 1] ?? NaN
  }

  /** Of the calls that ended. */
  meanLatencyMs(): number {
    const ended = this.tookMs.filter(Number.isFinite)
    return ended.reduce((sum, ms) => sum + ms, 0) / ended.length
  }

  endings(): Endings {
    const counts: Endings = {}
    for (const ending of this.ending) counts[ending] = (counts[ending] ?? 0) + 1
    return counts
  }

  private during<Value>({ fromMs, toMs }: Span, column: Value[]): Value[] {
    return column.slice(countBefore(this.startedAt, fromMs), countBefore(this.startedAt, toMs))
  }
}

function shareOf<Value>(values: Value[], wanted: Value): number {
  return values.reduce((count, value) => count + Number(value === wanted), 0) / values.length
}

function countIn(times: number[], { fromMs, toMs }: Span): number {
  return countBefore(times, toMs) - countBefore(times, fromMs)
}

function countBefore(times: number[], at: number): number {
  let low = 0
  for (let high = times.length; low < high;) {
    const middle = (low + high) >> 1
    if ((times[middle] as number) < at) low = middle + 1
    else high = middle
  }
  return low
}
