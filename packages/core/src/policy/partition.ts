import { warn } from '../base/warn.js'
import type { Settings } from '../config/settings.js'
import type { RequestInfo } from '../config/types.js'

const warnedOf = new WeakSet<object>()

export function partitionOf({ partition }: Settings, request: RequestInfo): string | undefined {
  if (!partition) return undefined
  const value: unknown = partition({ request })
  if (!(value instanceof Promise)) return (value ?? undefined) as string | undefined
  if (!warnedOf.has(partition)) {
    warn('FORBEAR_INVALID_OPTION', 'partition returned a promise, so calls are not partitioned; make it synchronous')
  }
  warnedOf.add(partition)
  return undefined
}
