import { Timer } from '../base/clock.js'
import type { AnsweredAttempt } from '../contracts/views.js'
import type { AttemptResult, Classification } from '../rules/attempt-result.js'
import type { Classifier } from '../contracts/feature.js'
import { headerRecord } from '../base/headers.js'
import type { Attempt } from './attempt.js'
import { hookLimitOf } from './call-limits.js'

/** The call, as a classification sees it. It is told one of these, unless it cancels first. */
export interface ClassifyingOwner {
  /** `undefined`: our own classification stands. */
  onClassified(answer: Classification | undefined): void
  fail(error: unknown, reason: 'hook-error'): void
}

/** Asks the features' classifiers about an attempt. If one, or the body that it reads, stalls, our answer stands. */
export class Classifying {
  private readonly timer: Timer
  private readonly view: AnsweredAttempt
  private over = false

  constructor(
    private readonly owner: ClassifyingOwner,
    private readonly attempt: Attempt,
    result: AttemptResult,
    private readonly classifiers: readonly Classifier[],
  ) {
    const { call, request, number, error } = attempt
    const headers = headerRecord(attempt.responseHeaders)
    const requestText = async (): Promise<string> => call.client.requestText?.() ?? ''
    let text: Promise<string> | undefined
    const read = (): Promise<string> => (this.over ? Promise.resolve('') : attempt.peek())
    this.view = { request, number, result, error, headers, requestText, text: () => (text ??= read()) }
    this.timer = new Timer(call.clock, this, 'limit')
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
    const classify = this.classifiers[index]
    if (!classify || this.over) return this.finish(undefined)
    const accept = (answer: Classification | undefined): void =>
      answer ? this.finish(answer) : this.askFrom(index + 1)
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

  private finish(answer: Classification | undefined): void {
    if (this.over) return
    this.cancel()
    this.owner.onClassified(answer)
  }
}
