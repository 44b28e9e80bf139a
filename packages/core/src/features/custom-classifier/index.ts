// Asks the user's `retry.classify` about each failure.

import { isObject } from '../../base/errors.js'
import type { Settings } from '../../config/settings.js'
import type { ClassifyContext } from '../../config/types.js'
import { check, oneOf } from '../../config/validate.js'
import type { Feature, Hooks } from '../../contracts/feature.js'
import type { FailedAttempt } from '../../contracts/views.js'
import type { FailureKind } from '../../rules/classify.js'

const aKind = oneOf('transient', 'throttle', 'permanent')

export class CustomClassifierFeature implements Feature {
  hooksFor({ retry: { classify } }: Settings): Hooks | undefined {
    if (!classify) return undefined
    return {
      classify(attempt) {
        const answer = classify(contextOf(attempt))
        return isObject(answer) ? Promise.resolve(answer).then(checked) : checked(answer)
      },
    }
  }
}

function checked(kind: unknown): FailureKind | undefined {
  check(kind, aKind, 'result of retry.classify')
  return kind as FailureKind | undefined
}

function contextOf(attempt: FailedAttempt): ClassifyContext {
  const { call, number, error, headers, result } = attempt
  const { status = 0 } = result
  return {
    request: call.request,
    attempt: number,
    ...(error !== undefined && { error }),
    ...(status >= 400 && { response: { status, headers: { ...headers }, text: () => attempt.text() } }),
  }
}
