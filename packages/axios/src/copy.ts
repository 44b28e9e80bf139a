import { isFormData, isObject } from '@forbear/core/internal'

export function isPlain(value: unknown): value is Record<string, unknown> {
  if (!isObject(value)) return false
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === null || prototype === Object.prototype
}

/** A deep copy of the kinds of data that axios knows. Anything else, such as an agent or a stream, is shared. */
export function copyOf<Value>(value: Value, copies?: Map<unknown, unknown>): Value {
  if (!isObject(value)) return value
  if (value instanceof Date) return new Date(value) as Value
  if (value instanceof URL) return new URL(value) as Value
  if (value instanceof URLSearchParams) return new URLSearchParams(value) as Value
  if (isFormData(value)) return copyOfForm(value) as Value
  if (!Array.isArray(value) && !isPlain(value)) return value
  if (copies?.has(value)) return copies.get(value) as Value
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>
  for (const key of Object.keys(copy)) {
    if (isObject(copy[key])) copy[key] = copyOf(copy[key], (copies ??= new Map()).set(value, copy))
  }
  return copy as Value
}

function copyOfForm(form: FormData): FormData {
  const copy = new (form.constructor as typeof FormData)()
  for (const [name, value] of form) copy.append(name, value)
  return copy
}
