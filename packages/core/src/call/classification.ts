import type { Settings } from '../config/settings.js'
import type { ClassifyContext, FailureKind } from '../config/types.js'
import { check, oneOf } from '../config/validate.js'
import { Timer } from '../base/clock.js'
import type { Attempt } from './attempt.js'
import { hookLimitOf } from './limits.js'

const aKind = oneOf('transient', 'throttle', 'permanent')

/** Asks the user's `retry.classify` about a failed attempt. If it, or the body that it reads, stalls, our answer stands. */
export class Consultation {
  private readonly timer: Timer
  private over = false

  constructor(private readonly attempt: Attempt) {
    this.timer = new Timer(attempt.call.engine.clock, this, 'limit')
  }

  ask(classify: Exclude<Settings['retry']['classify'], false>): void {
    const { call } = this.attempt
    const fail = (error: unknown): void => {
      if (!this.over) call.fail(error, 'hook-error')
    }
    const accept = (kind: FailureKind | undefined): void => {
      try {
        check(kind, aKind, 'result of retry.classify')
      } catch (error) {
        return fail(error)
      }
      this.answer(kind)
    }
    let answer: ReturnType<typeof classify>
    try {
      answer = call.inContext(() => classify(this.context()))
    } catch (error) {
      return fail(error)
    }
    if (typeof answer !== 'object' || answer === null) return accept(answer)
    if (!this.over) this.timer.set(Math.min(call.deadlineAt, call.engine.clock.now() + hookLimitOf(call)))
    Promise.resolve(answer).then(accept, fail)
  }

  cancel(): void {
    this.over = true
    this.timer.clear()
  }

  onTimer(): void {
    this.answer(undefined)
  }

  private answer(kind: FailureKind | undefined): void {
    if (this.over) return
    this.cancel()
    this.attempt.call.decide(this.attempt, kind ?? (this.attempt.kind as FailureKind))
  }

  private context(): ClassifyContext {
    const { attempt } = this
    const { call, status, error } = attempt
    let text: Promise<string> | undefined
    const read = (): Promise<string> =>
      attempt.broken || this.over ? Promise.resolve('') : call.exchange.readText(attempt)
    const headers = attempt.responseHeaders as Record<string, string>
    return {
      request: call.request,
      attempt: attempt.number,
      ...(error !== undefined && { error }),
      ...(status >= 400 && { response: { status, headers: { ...headers }, text: () => (text ??= read()) } }),
    }
  }
}
