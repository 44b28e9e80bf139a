import { warn } from '../base/warn.js'

const MAX_WARNINGS = 100
const given = new Set<string>()

/** Warns once, since `extend` compiles routes again and may be called for each request. */
export function warnOfRoute(message: string): void {
  if (given.has(message) || given.size >= MAX_WARNINGS) return
  given.add(message)
  warn('FORBEAR_ROUTE', message)
}
