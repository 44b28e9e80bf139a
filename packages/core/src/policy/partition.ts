import { invalidOption, isObject } from '../base/errors.js'
import { warn } from '../base/warn.js'
import type { Settings } from '../config/settings.js'
import type { RequestInfo } from '../config/types.js'

const warnedOf = new WeakSet<object>()

export function partitionOf({ partition, auth }: Settings, request: RequestInfo): string | undefined {
  if (!partition) return undefined
  const value: unknown = partition({ request })
  // All objects would count as one partition, whose calls would all get the first tenant's credential.
  if (auth.on && isObject(value)) {
    throw invalidOption('Invalid result of partition: got an object or a promise, expected a string or undefined')
  }
  if (value === undefined || value === null) return undefined
  // Plain JavaScript may give a tenant's number, which a store could not hash.
  if (!(value instanceof Promise)) return `${value as string | number}`
  if (!warnedOf.has(partition)) {
    warn('FORBEAR_INVALID_OPTION', 'partition returned a promise, so calls are not partitioned; make it synchronous')
  }
  warnedOf.add(partition)
  return undefined
}
