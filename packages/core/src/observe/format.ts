// The file that an observed process leaves for `forbear report`. A fleet runs several releases at once, and files outlive
// them, so a version's fields never change their meaning. A new optional field needs no new version, and nor does a
// new name among counts. The report takes a result that it does not know for a kind of failure.

export const OBSERVATIONS_FORMAT = 'forbear-observations'
export const OBSERVATIONS_VERSION = 1

/** How often each thing was seen. What was never seen is left out. */
export type Counts = Record<string, number>

/** All that is kept of the calls with one origin and method. */
export interface ObservedDependency {
  origin: string
  method: string
  /** Calls by the client that made them. */
  transports: Counts
  /** Calls by the name of the route that they matched. */
  routes: Counts
  /** Calls by how they ended: `success`, `cancelled`, `incomplete` if the body broke, or the kind of failure. */
  results: Counts
  /** Successes by `bucketOf` their time from connection to response head. */
  answerBuckets: Counts
  slowestMs: number
  wouldRetry: number
  /** Calls that a limit would have ended, by its phase. */
  wouldCut: Counts
  /** Calls made beneath another retry loop. */
  underRetryLoop: number
  /** Requests that went past the policy, by the client that sent them. They are in no other count. */
  uncovered: Counts
}

export interface ObservationsFile {
  format: typeof OBSERVATIONS_FORMAT
  version: typeof OBSERVATIONS_VERSION
  /** In ISO 8601. */
  startedAt: string
  writtenAt: string
  /** Calls and requests that were left out to keep the file bounded. */
  overflow: number
  dependencies: ObservedDependency[]
}

/** Each bucket is 4.4% wider than the one before. The first ends at 1/8 ms, and the last after 37 hours. */
const PER_DOUBLING = 16
const FIRST_EDGE_MS = 1 / 8
export const LAST_BUCKET: number = 30 * PER_DOUBLING

export function bucketOf(ms: number): number {
  return Math.min(LAST_BUCKET, Math.ceil(PER_DOUBLING * Math.log2(Math.max(1, ms / FIRST_EDGE_MS))))
}

/** The longest time that falls in a bucket. */
export function bucketEdgeMs(bucket: number): number {
  return FIRST_EDGE_MS * 2 ** (bucket / PER_DOUBLING)
}

/** Its counts have no prototype, since a route may be named `constructor`. */
export function emptyDependency(origin: string, method: string): ObservedDependency {
  const counts = (): Counts => Object.create(null) as Counts
  return {
    origin,
    method,
    transports: counts(),
    routes: counts(),
    results: counts(),
    answerBuckets: counts(),
    slowestMs: 0,
    wouldRetry: 0,
    wouldCut: counts(),
    underRetryLoop: 0,
    uncovered: counts(),
  }
}
