// What a row or a report has to say beyond its columns. The text is raw: whoever shows it makes it safe.

import type { Counts } from '@forbear/core/internal'
import type { Report, Row } from './report.js'
import { MIN_SUCCESSES } from './suggestion.js'
import { amount, counted, period } from './wording.js'

export interface Finding {
  readonly text: string
  /** It is worth a look before forbear is switched on. */
  readonly warns: boolean
}

const byCount = (counts: Counts): [string, number][] => Object.entries(counts).sort(([, a], [, b]) => b - a)
const namesOf = (counts: Counts): string =>
  byCount(counts)
    .map(([name]) => name)
    .join(', ')

export function transportOf({ observed, calls }: Row): string {
  return namesOf(calls > 0 ? observed.transports : observed.uncovered)
}

export function findingsOf(row: Row): Finding[] {
  const { results, wouldRetry, wouldCut, underRetryLoop, uncovered, routes } = row.observed
  const findings: Finding[] = []
  const add = (applies: unknown, text: string, warns = false): unknown => applies && findings.push({ text, warns })
  const failures = byCount(results).filter(([kind]) => kind !== 'success' && kind !== 'cancelled')
  const phases = byCount(wouldCut).map(([phase, count]) => `${amount(count)} at ${phase}Ms`)
  const routeCount = Object.keys(routes).length

  add(row.failed, `Failed: ${failures.map(([kind, count]) => `${amount(count)} ${kind}`).join(', ')}.`)
  add(results.cancelled, `The caller cancelled ${amount(results.cancelled ?? 0)}.`)
  add(wouldRetry, `Would have retried ${amount(wouldRetry)}.`)
  add(row.wouldCut, `Would have cut ${phases.join(', ')}.`, true)
  add(
    underRetryLoop,
    `${underRetryLoop < row.calls ? `For ${counted(underRetryLoop, 'call')}, the` : 'The'} caller has its own retry loop.`,
  )
  add(row.uncovered, `${counted(row.uncovered, 'request')} went past forbear, on ${namesOf(uncovered)}.`, true)
  add(row.calls > 0 && row.limitMs === undefined, `Too few successes for a limit: ${row.samples} of ${MIN_SUCCESSES}.`)
  add(routeCount, `${routeCount === 1 ? 'Route' : 'Routes'}: ${namesOf(routes)}.`)
  return findings
}

export function headlineOf(report: Report): string {
  const dependencies = counted(report.dependencies.length, 'dependency', 'dependencies')
  return `${counted(
    report.total((row) => row.calls),
    'call',
  )} to ${dependencies}`
}

export function sourceOf({ processes, startedAt, writtenAt }: Report): string {
  return `${counted(processes, 'process', 'processes')}, ${period(startedAt, writtenAt)}`
}

/** What the figures leave out. */
export function gapsOf({ overflow, skipped }: Report): string[] {
  const gaps = []
  if (overflow > 0)
    gaps.push(`Left out: ${counted(overflow, 'call')} beyond the origins and methods that a process keeps.`)
  if (skipped.length > 0) gaps.push(`Left out: ${counted(skipped.length, 'file')} that could not be used.`)
  return gaps
}
