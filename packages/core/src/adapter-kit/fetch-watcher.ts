// `fetch` hides connections and redirects. In Node they can be seen from a dispatcher that stands before the real one.

import { abandonedError, isObject } from '../base/errors.js'
import type { AttemptReporter, ClientLimits, Outgoing } from '../contracts/client.js'
import { dropAddedHeaders } from './added-headers.js'
import { HANDLED, WRAPPED } from './ownership.js'
import { commonCodeOf } from './undici/errors.js'
import { factsOf, limitsOf } from './undici/facts.js'
import { cutUpload, expectHeaders, forgetRequest, watchForHttp2 } from './undici/http2.js'
import { keepOthersBehindWrite, lostDuringResponse } from './undici/pipelining.js'
import { tapHandler } from './undici/tap.js'

interface FetchOptions {
  origin: string
  path: string
  method: string
  headers: Record<string, unknown>
  body: unknown
}

export interface FetchDispatcher {
  readonly isMockActive?: boolean | undefined
  dispatch(options: FetchOptions, handler: object): unknown
}

const GLOBAL_1 = /* @__PURE__ */ Symbol.for('undici.globalDispatcher.1')
const GLOBAL_2 = /* @__PURE__ */ Symbol.for('undici.globalDispatcher.2')
const globals = globalThis as Record<symbol, FetchDispatcher | undefined>

/**
 * Someone else's `fetch` may pick a dispatcher of its own, say a proxy, only if it is given none. So may Node's inside a
 * sandbox such as jest's, from where its global dispatcher cannot be seen.
 */
export function isNodeFetch(fetch: unknown): boolean {
  NODE: {
    const own = (fetch as { [WRAPPED]?: unknown })[WRAPPED] ?? fetch
    if (own instanceof Function) return /internal\/deps\/undici|lazyUndici/.test(String(own))
  }
  return false
}

const knownLimits = new WeakMap<object, ClientLimits | undefined>()

/** The timeouts of the dispatcher that Node's `fetch` is going to use. */
export function limitsOfFetch(own: unknown): ClientLimits | undefined {
  const dispatcher = own ?? globals[GLOBAL_2] ?? globals[GLOBAL_1]
  if (!isObject(dispatcher)) return undefined
  if (!knownLimits.has(dispatcher)) knownLimits.set(dispatcher, limitsOf(factsOf(dispatcher)))
  return knownLimits.get(dispatcher)
}

/** The `dispatcher` of one attempt. It reports what it sees, and keeps our headers from other origins. */
export class FetchWatcher implements FetchDispatcher {
  private hops = 0
  private abort: ((reason: unknown) => void) | undefined
  private hungUp: { reason: unknown } | undefined
  /** Until `fetch` has resolved, a body may be that of a redirect, so what becomes of it is only noted. */
  private reportsBody = false
  private paused = false
  private reportEnd: (() => void) | undefined

  /** @param inner The caller's own dispatcher, if any. */
  constructor(
    private readonly report: AttemptReporter,
    private readonly outgoing: Outgoing,
    private readonly inner: FetchDispatcher | undefined,
    private readonly streamsBody: boolean,
  ) {
    watchForHttp2()
  }

  get isMockActive(): boolean | undefined {
    return (this.inner ?? globals[GLOBAL_1])?.isMockActive
  }

  /** Ends the request now, or as soon as it has a connection and before it writes to it. */
  hangUp(reason: unknown): void {
    this.hungUp = { reason }
    this.abort?.(reason)
    cutUpload(this.report)
  }

  /** The caller has the response. From here its body is reported too, so that nothing need stand between the two. */
  reportBody(): void {
    this.reportsBody = true
    if (this.reportEnd) this.reportEnd()
    else if (this.paused) this.report.pause()
  }

  dispatch(given: FetchOptions, handler: object): unknown {
    const { report, outgoing } = this
    // The mark comes first: on Node 20, a key that follows a spread gives the copy a shape of its own, which is slow.
    const options = { [HANDLED]: true, ...given }
    keepOthersBehindWrite(options)
    const leaves = given.origin !== outgoing.origin
    if (leaves) dropAddedHeaders((options.headers = { ...given.headers }), outgoing.headers)
    if (this.hops++ === 0) report.queued()
    else report.redirected(leaves)
    if (this.hops > 1) report.offer({ finalUrl: () => given.origin + given.path })
    const upload = { waitsForSource: false }
    if (this.streamsBody && given.body && !this.isMockActive) {
      options.body = counted(report, given.body as AsyncIterable<Uint8Array>, upload)
    }
    this.watchHop(handler, given, upload)
    const inner = this.inner ?? ('onRequestStart' in handler ? globals[GLOBAL_2] : undefined) ?? globals[GLOBAL_1]
    return inner?.dispatch(options, handler)
  }

  private watchHop(handler: object, { origin, path }: FetchOptions, upload: { waitsForSource: boolean }): void {
    const { report, hops: hop } = this
    this.paused = false
    this.reportEnd = undefined
    let answered = false
    const end = (reportEnd: () => void): void => {
      if (hop !== this.hops) return
      this.reportEnd ??= reportEnd
      if (this.reportsBody) reportEnd()
    }
    tapHandler(handler, {
      started: (abort) => {
        this.abort = abort
        if (this.hungUp) abort(this.hungUp.reason)
        else if (answered) abort(lostDuringResponse())
        else report.connected()
        expectHeaders(report, origin, path)
      },
      head(status, headers) {
        forgetRequest(report)
        answered = status >= 200
        if (answered) report.headersReceived(status, headers)
        else report.informed()
      },
      data: () => hop === this.hops && report.downloaded(),
      paused: (paused) => {
        if (hop !== this.hops) return
        this.paused = paused
        if (this.reportsBody) report[paused ? 'pause' : 'resume']()
      },
      ended: () => end(() => report.completed()),
      error(error, byHandler) {
        forgetRequest(report)
        // When the source fails, `fetch` ends the body as if it were whole, but only after this.
        if (upload.waitsForSource) report.offer({ waitsForSource: () => true })
        if (byHandler) end(() => report.abandoned(error))
        else end(() => report.failed(error, isObject(error) ? commonCodeOf(error, true) : undefined))
      },
    })
  }
}

async function* counted(
  report: AttemptReporter,
  body: AsyncIterable<Uint8Array>,
  upload: { waitsForSource: boolean },
): AsyncGenerator<Uint8Array> {
  upload.waitsForSource = true
  report.offer({ waitsForSource: () => upload.waitsForSource })
  for await (const chunk of body) {
    upload.waitsForSource = false
    report.uploaded(chunk.length)
    yield chunk
    upload.waitsForSource = true
  }
  upload.waitsForSource = false
  // `fetch` hides the error with which we stopped the source, and undici would end the upload as if it were whole.
  if (report.cancelled) throw abandonedError()
  report.uploaded(0)
}
