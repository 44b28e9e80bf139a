// Folders of observations, as a fleet would have left them, and the command run on them in this process.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { bucketOf, emptyDependency, type ObservedDependency } from '@forbear/core/internal'
import { onTestFinished } from 'vitest'
import { run } from '../../packages/report/src/run.js'
import type { Terminal } from '../../packages/report/src/table.js'

export const times = (count: number, ms: number): number[] => Array(count).fill(ms)

/** GETs through undici that succeeded in these times, but for `changes`. */
export function dependency(origin: string, timesMs: number[], changes: Partial<ObservedDependency> = {}) {
  const observed = emptyDependency(origin, 'GET')
  for (const ms of timesMs) {
    observed.answerBuckets[bucketOf(ms)] = (observed.answerBuckets[bucketOf(ms)] ?? 0) + 1
    observed.slowestMs = Math.max(observed.slowestMs, ms)
  }
  const counts = timesMs.length > 0 && { transports: { undici: timesMs.length }, results: { success: timesMs.length } }
  return { ...observed, ...counts, ...changes }
}

export const fileOf = (dependencies: unknown[], changes: object = {}): string =>
  JSON.stringify({
    format: 'forbear-observations',
    version: 1,
    startedAt: '2026-12-01T09:00:00.000Z',
    writtenAt: '2026-12-01T10:30:00.000Z',
    overflow: 0,
    dependencies,
    ...changes,
  })

/** A folder with these files, until the end of the test. */
export function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'forbear-report-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  return folder
}

export const folderWith = (...dependencies: unknown[]): string => folderOf({ 'one.json': fileOf(dependencies) })

export function forbear(args: string[], terminal: Terminal = {}) {
  const printed = { stdout: '', stderr: '' }
  const code = run(args, {
    stdout: { ...terminal, write: (text) => (printed.stdout += text) },
    stderr: { write: (text) => (printed.stderr += text) },
  })
  return { code, ...printed }
}
