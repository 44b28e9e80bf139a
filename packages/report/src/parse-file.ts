// A folder may hold anything, and one bad file must not spoil the figures of the rest.

import {
  isObject,
  LAST_BUCKET,
  OBSERVATIONS_FORMAT,
  OBSERVATIONS_VERSION,
  type ObservationsFile,
} from '@forbear/core/internal'

type Check = (value: unknown) => boolean

const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0
const isText: Check = (value) => typeof value === 'string'
const isTime: Check = (value) => typeof value === 'string' && !Number.isNaN(Date.parse(value))
const areCounts: Check = (value) => isObject(value) && !Array.isArray(value) && Object.values(value).every(isCount)
const isBucket = (name: string): boolean => /^\d+$/.test(name) && Number(name) <= LAST_BUCKET

const FILE: [string, Check][] = Object.entries({
  startedAt: isTime,
  writtenAt: isTime,
  overflow: isCount,
  dependencies: Array.isArray,
})

const DEPENDENCY: [string, Check][] = Object.entries<Check>({
  origin: isText,
  method: isText,
  transports: areCounts,
  routes: areCounts,
  results: areCounts,
  answerBuckets: (value) => areCounts(value) && Object.keys(value as object).every(isBucket),
  slowestMs: (value) => Number.isFinite(value) && (value as number) >= 0,
  wouldRetry: isCount,
  wouldCut: areCounts,
  underRetryLoop: isCount,
  uncovered: areCounts,
})

const FOREIGN = 'it was not written by forbear'

/** The file's contents, or why it cannot be used. The reason never quotes it. */
export function parseFile(text: string): ObservationsFile | string {
  let file: unknown
  try {
    file = JSON.parse(text)
  } catch {
    const start = `{"format":"${OBSERVATIONS_FORMAT}"`
    return start.startsWith(text.slice(0, 200).replaceAll(/\s/g, '').slice(0, start.length))
      ? 'it is truncated'
      : FOREIGN
  }
  if (!isObject(file) || file.format !== OBSERVATIONS_FORMAT) return FOREIGN
  const { version } = file
  if (typeof version === 'number' && version > OBSERVATIONS_VERSION) {
    return `it has the newer format ${version}; upgrade forbear to read it`
  }
  const field = version === OBSERVATIONS_VERSION ? (badField(file, FILE) ?? badDependencyField(file)) : 'version'
  return field ? `it is damaged, at "${field}"` : (file as unknown as ObservationsFile)
}

function badField(value: unknown, checks: [string, Check][]): string | undefined {
  return checks.find(([name, check]) => !isObject(value) || !check(value[name]))?.[0]
}

function badDependencyField(file: Record<PropertyKey, unknown>): string | undefined {
  for (const dependency of file.dependencies as unknown[]) {
    const field = badField(dependency, DEPENDENCY)
    if (field) return field
  }
  return undefined
}
