import { headerRecord } from '../base/headers.js'
import type { ClientAttempt, JoinableBody } from '../contracts/client.js'
import type { ResumeRefusal, StopReason } from '../contracts/events.js'
import type { Remainder, Source } from '../contracts/resume.js'
import type { AttemptResult } from '../rules/attempt-result.js'
import type { Attempt } from './attempt.js'
import { emitResume } from './events.js'

/** A call's body, from its first break on. The caller's stream stays that of `first`, and later attempts feed it. */
export class Resumption {
  /** What the next attempt is to ask for. */
  remainder: Remainder | undefined
  /** Set once the body will not be carried on. */
  stopReason: StopReason | undefined
  /** How many bytes the caller had at the latest break. */
  private offset = 0
  /** The attempt that the latest break calls for has yet to be answered. */
  private awaited = false
  /** The adapter's side of `first`. It hears of the break only if the call fails. */
  private suspended: ClientAttempt | undefined

  constructor(
    readonly first: Attempt,
    readonly body: JoinableBody,
    /** What the caller would have got. */
    readonly error: unknown,
  ) {}

  get hasBegun(): boolean {
    return this.suspended !== undefined
  }

  get hasProgressed(): boolean {
    return this.body.bytes > this.offset
  }

  /** Works out what is left after a break. Returns false if no further attempt is called for. */
  plan(broken: Attempt, failure: AttemptResult): boolean {
    const { first, body } = this
    const given = { ...sourceOf(first), bytes: body.bytes, decoded: body.decoded }
    const [remainder] = first.call.plan.remainderOf.map((remainderOf) => remainderOf(given))
    this.offset = body.bytes
    this.awaited = true
    if (typeof remainder === 'string') this.refuse(remainder)
    else if (!remainder?.isEmpty) this.remainder = remainder
    else if (body.finish && !failure.timedOut) this.finish(broken)
    else this.stop('permanent')
    return !this.stopReason
  }

  /** Lets go of the attempt that broke, out of the caller's sight. */
  suspend(broken: Attempt, error: unknown): void {
    this.suspended ??= broken.detachClient()
    // Letting go of the body may report the same break again, which must not begin a second resume.
    broken.state = 'dropped'
    this.body.suspend(error)
    broken.drop(error)
  }

  /** Whether this attempt's response is the remainder, and nothing else. */
  accepts(attempt: Attempt): boolean {
    const mismatch = (this.remainder as Remainder).mismatch(sourceOf(attempt))
    if (mismatch) this.refuse(mismatch)
    else this.report('resumed')
    return !mismatch
  }

  /** The call will make no further attempt. */
  stop(reason: StopReason): void {
    this.stopReason ??= reason
    this.report('stopped')
  }

  /** Breaks the caller's stream, as the first break would have. */
  fail(error: unknown): void {
    if (!this.suspended || this.first.call.home?.gone) return
    if (error === this.error) this.body.replayBreak?.()
    this.suspended.cancel(error)
  }

  private finish(broken: Attempt): void {
    this.stopReason = 'success'
    broken.completed()
    this.body.finish?.()
  }

  private refuse(refusal: ResumeRefusal): void {
    this.stopReason = 'permanent'
    this.report(refusal)
  }

  private report(result: 'resumed' | 'stopped' | ResumeRefusal): void {
    if (!this.awaited) return
    this.awaited = false
    emitResume(this.first.call, result, this.offset)
  }
}

function sourceOf({ result, responseHeaders, wire, request }: Attempt): Source {
  const direct = wire.redirects === 0 && wire.sees !== 'nothing'
  const url = wire.probes.finalUrl?.() ?? (direct ? request.url : undefined)
  return { status: result?.status ?? 0, headers: headerRecord(responseHeaders), url }
}
