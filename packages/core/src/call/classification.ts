import { Timer } from '../base/clock.js'
import type { FailedAttempt } from '../contracts/views.js'
import type { AttemptResult } from '../rules/attempt-result.js'
import type { FailureKind } from '../rules/classify.js'
import type { Attempt } from './attempt.js'
import { hookLimitOf } from './call-limits.js'

/** The call, as a classification sees it. It is told one of these, unless it cancels first. */
export interface ClassificationOwner {
  /** `undefined`: our own classification stands. */
  onClassified(kind: FailureKind | undefined): void
  fail(error: unknown, reason: 'hook-error'): void
}

/** Asks the features' classifiers about a failed attempt. If one, or the body that it reads, stalls, our answer stands. */
export class Classification {
  private readonly timer: Timer
  private readonly view: FailedAttempt
  private over = false

  constructor(
    private readonly owner: ClassificationOwner,
    private readonly attempt: Attempt,
    result: AttemptResult,
  ) {
    const { call, number, error } = attempt
    const headers = (result.status ?? 0) >= 400 ? (attempt.responseHeaders as Record<string, string>) : {}
    let text: Promise<string> | undefined
    const read = (): Promise<string> => (this.over ? Promise.resolve('') : attempt.peek())
    this.view = { call, number, result, error, headers, text: () => (text ??= read()) }
    this.timer = new Timer(call.shared.clock, this, 'limit')
  }

  begin(): void {
    this.askFrom(0)
  }

  cancel(): void {
    this.over = true
    this.timer.clear()
  }

  onTimer(): void {
    this.finish(undefined)
  }

  private askFrom(index: number): void {
    const { call } = this.attempt
    const classify = call.plan.classify[index]
    if (!classify || this.over) return this.finish(undefined)
    const accept = (kind: FailureKind | undefined): void => (kind ? this.finish(kind) : this.askFrom(index + 1))
    const fail = (error: unknown): void => (this.over ? undefined : this.owner.fail(error, 'hook-error'))
    let answer: ReturnType<typeof classify>
    try {
      answer = call.inContext(() => classify(this.view))
    } catch (error) {
      return fail(error)
    }
    if (!(answer instanceof Promise)) return accept(answer)
    if (!this.over) this.timer.set(Math.min(call.deadlineAt, call.shared.clock.now() + hookLimitOf(call)))
    answer.then(accept, fail)
  }

  private finish(kind: FailureKind | undefined): void {
    if (this.over) return
    this.cancel()
    this.owner.onClassified(kind)
  }
}
