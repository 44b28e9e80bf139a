import type { AllEvents } from '../contracts/events.js'
import { bucketOf, type Counts, emptyDependency, type ObservedDependency } from './format.js'

const MAX_ORIGINS = 10_000
/** A proxy passes on whatever method it is sent, and a route's name may be computed. */
const MAX_METHODS = 16
const MAX_ROUTES = 16
const MAX_NAME_LENGTH = 300

/** Anything else may hold a path, a query or a credential. Even a scheme may: it is the user in `user:password@host`. */
const PLAIN_ORIGIN = /^(?:(?:http|ws)s?:\/\/[^/\\?#@]*$|unix:)/i
/** An operation of `execute` has a name for an origin, and might be named after a URL. */
const PLAIN_NAME = /^(?:[a-z][a-z\d+.-]*:\/\/)?[^/\\?#@]*$/i

/** What one process has seen, by origin and method, in bounded memory. */
export class Tally {
  overflow = 0
  /** Grows whenever anything is counted. */
  revision = 0
  private readonly origins = new Map<string, Map<string, ObservedDependency>>()

  addCall(call: AllEvents['call:observed']): void {
    const dependency = this.find(call.origin, call.method)
    if (!dependency) return
    const { answerMs, would } = call
    const kind = resultOf(call)
    count(dependency.transports, call.transport)
    count(dependency.results, kind)
    if (call.route !== undefined) countRoute(dependency.routes, call.route.slice(0, MAX_NAME_LENGTH))
    if (would?.retry) dependency.wouldRetry++
    if (would?.timeout) count(dependency.wouldCut, would.timeout)
    if (call.outerLayer) dependency.underRetryLoop++
    if (kind !== 'success' || answerMs === undefined) return
    count(dependency.answerBuckets, bucketOf(answerMs))
    dependency.slowestMs = Math.max(dependency.slowestMs, Math.ceil(answerMs * 100) / 100)
  }

  addUncovered(origin: string, method: string, transport: string): void {
    const dependency = this.find(origin, method)
    if (dependency) count(dependency.uncovered, transport)
  }

  dependencies(): ObservedDependency[] {
    return [...this.origins.values()].flatMap((methods) => [...methods.values()])
  }

  private find(givenOrigin: string, givenMethod: string): ObservedDependency | undefined {
    this.revision++
    const origin = recordable(givenOrigin, givenMethod)
    const method = givenMethod.slice(0, MAX_NAME_LENGTH)
    let methods = this.origins.get(origin)
    if (!methods && this.origins.size < MAX_ORIGINS) this.origins.set(origin, (methods = new Map()))
    let dependency = methods?.get(method)
    if (methods && !dependency && methods.size < MAX_METHODS) {
      methods.set(method, (dependency = emptyDependency(origin, method)))
    }
    if (!dependency) this.overflow++
    return dependency
  }
}

/** A caller who drops a body has had an answer. A body that breaks is a failure, whatever its status said. */
export function resultOf({ kind, stopReason }: AllEvents['call:observed']): string {
  return kind === 'success' && stopReason === 'permanent' ? 'incomplete' : kind
}

function recordable(origin: string, method: string): string {
  return (method === 'EXECUTE' ? PLAIN_NAME : PLAIN_ORIGIN).test(origin) ? origin.slice(0, MAX_NAME_LENGTH) : 'invalid:'
}

function count(counts: Counts, name: string | number): void {
  counts[name] = (counts[name] ?? 0) + 1
}

function countRoute(routes: Counts, name: string): void {
  if (name in routes || Object.keys(routes).length < MAX_ROUTES) count(routes, name)
}
