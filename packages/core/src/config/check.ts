// Checks a value against a description of what is allowed. validate.ts has the descriptions of the options.

import { MAX_TIMER_MS } from '../base/clock.js'
import { invalidOption, isObject } from '../base/errors.js'
import { excerpt } from '../base/printable.js'
import { show } from './show.js'

/** One kind of value: what it is in words, and the test for it. */
export class Rule {
  constructor(
    readonly allowed: string,
    readonly accepts: (value: unknown) => boolean,
    /** Applies to the fields of an object, or to the items of an array. */
    readonly inner?: Spec,
    /** `if named`: it may be left out, but not set to `undefined`. */
    readonly isRequired: boolean | 'if named' = false,
  ) {}
}

/** A rule, or the specs of an object's fields. */
export type Spec = Rule | { readonly [key: string]: Spec }

const isRecord = (value: unknown): boolean => isObject(value) && !Array.isArray(value)
export const aNumber = (allowed: string, test: (value: number) => boolean): Rule =>
  new Rule(allowed, (value) => typeof value === 'number' && Number.isFinite(value) && test(value))
export const matching = (allowed: string, pattern: RegExp): Rule =>
  new Rule(allowed, (value) => typeof value === 'string' && pattern.test(value))
export const oneOf = (...names: unknown[]): Rule =>
  new Rule(`one of ${names.map((name) => (typeof name === 'string' ? `'${name}'` : name)).join(', ')}`, (value) =>
    names.includes(value),
  )
export const either = (a: Rule, b: Rule): Rule =>
  new Rule(`${a.allowed}, or ${b.allowed}`, (value) => a.accepts(value) || b.accepts(value), a.inner ?? b.inner)
export const orFalse = (rule: Rule): Rule => either(rule, new Rule('false', (value) => value === false))
export const listOf = (item: Rule): Rule => new Rule('an array', Array.isArray, required(item))
export const anObject = (fields: Spec): Rule => new Rule('an object', isRecord, fields)
export const feature = (fields: Spec): Rule => either(anObject(fields), aBoolean)
export const ours = (kind: string, from: string): Rule =>
  new Rule(`a ${kind} from ${from}`, (value) => isObject(value) && value.kind === `forbear.${kind}`)

export const required = (rule: Rule): Rule => new Rule(rule.allowed, rule.accepts, rule.inner, true)
export const aBoolean: Rule = new Rule('true or false', (value) => typeof value === 'boolean')
export const aFunction: Rule = new Rule('a function', (value) => typeof value === 'function')
export const aString: Rule = matching('a non-empty string', /\S/)
export const aClock: Rule = ours('clock', 'forbear/testing')
export const aSignal: Rule = new Rule('an AbortSignal', (value) => isObject(value) && 'aborted' in value)
export const positiveMs: Rule = aNumber(
  `milliseconds above 0, up to ${MAX_TIMER_MS}`,
  (n) => n > 0 && n <= MAX_TIMER_MS,
)
export const anyMs: Rule = aNumber(`milliseconds from 0 to ${MAX_TIMER_MS}`, (n) => n >= 0 && n <= MAX_TIMER_MS)
export const limitMs: Rule = orFalse(positiveMs)

/** Throws a `ForbearError` that names the option, its value and what is allowed. */
export function check(value: unknown, spec: Spec, name: string): void {
  const rule = spec instanceof Rule ? spec : anObject(spec)
  if (value === undefined && !rule.isRequired) return
  if (!rule.accepts(value))
    throw invalidOption(`Invalid ${name || 'options'}: got ${show(value)}, expected ${rule.allowed}`)
  const { inner } = rule
  if (inner === undefined || !isObject(value)) return
  if (inner instanceof Rule) {
    for (const [index, item] of (value as unknown as unknown[]).entries()) check(item, inner, `${name}[${index}]`)
    return
  }
  const prefix = name && `${name}.`
  for (const key of Object.keys(value)) {
    if (Object.hasOwn(inner, key)) continue
    throw invalidOption(`Unknown option ${prefix}${excerpt(key)}: allowed here are ${Object.keys(inner).join(', ')}`)
  }
  for (const key in inner) {
    const field = inner[key] as Spec
    if (key in value || field.isRequired === true) check(value[key], field, prefix + key)
  }
}

/**
 * A copy of just what `check` has looked at. That includes inherited fields, such as a URL's `origin`: a match that
 * lost its origin would cover every call. What has no fields to check, such as a function or a store, is shared.
 */
export function copyOfChecked<Value>(value: Value, spec: Spec): Value {
  const inner = spec instanceof Rule ? spec.inner : spec
  if (inner === undefined || !isObject(value)) return value
  if (inner instanceof Rule) return (value as Value & unknown[]).map((item) => copyOfChecked(item, inner)) as Value
  const fields = Object.entries(inner).filter(([key]) => key in value)
  return Object.fromEntries(fields.map(([key, field]) => [key, copyOfChecked(value[key], field)])) as Value
}
