// Asks the user's `retry.classify` about each failure, and `retry.classifySuccess` about each response below 400.

import { isObject } from '../../base/errors.js'
import { aBoolean, check, oneOf, required, Rule } from '../../config/check.js'
import type { Settings } from '../../config/settings.js'
import type { ClassifyContext } from '../../config/types.js'
import type { Classifier, Feature, Hooks } from '../../contracts/feature.js'
import type { AnsweredAttempt } from '../../contracts/views.js'
import type { Classification } from '../../rules/attempt-result.js'

const aKind = oneOf('transient', 'throttle', 'permanent')
/** It is worked out from what a server said, so no number is a fault that should end the call. */
const aHint = new Rule('a number of milliseconds', (value) => typeof value === 'number')
const shape = { kind: required(aKind), hintMs: aHint, safe: aBoolean }

export class CustomClassifierFeature implements Feature {
  hooksFor({ retry: { classify, classifySuccess } }: Settings): Hooks | undefined {
    if (!classify && !classifySuccess) return undefined
    return {
      ...(classify && { classify: classifierOf(classify, 'retry.classify') }),
      ...(classifySuccess && { classifySuccess: classifierOf(classifySuccess, 'retry.classifySuccess') }),
    }
  }
}

function classifierOf(classify: (context: never) => unknown, option: string): Classifier {
  const checked = (answer: unknown): Classification | undefined => {
    check(answer, isObject(answer) ? shape : aKind, `result of ${option}`)
    if (answer === undefined) return undefined
    const {
      kind,
      hintMs = Number.NaN,
      safe,
    } = (typeof answer === 'string' ? { kind: answer } : answer) as Classification
    return { kind, hintMs: Number.isNaN(hintMs) ? undefined : Math.max(0, hintMs), safe }
  }
  return (attempt) => {
    const answer = classify(contextOf(attempt) as never)
    return isObject(answer) && 'then' in answer ? Promise.resolve(answer).then(checked) : checked(answer)
  }
}

function contextOf(attempt: AnsweredAttempt): ClassifyContext {
  const { request, number, error, headers, result } = attempt
  const { status = 0, kind } = result
  return {
    request,
    attempt: number,
    requestText: () => attempt.requestText(),
    ...(error !== undefined && { error }),
    ...((status >= 400 || kind === 'success') && {
      response: { status, headers: { ...headers }, text: () => attempt.text() },
    }),
  }
}
