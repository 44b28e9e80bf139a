import { createPolicy, type PolicyOptions, type Route } from '@forbear/core'
import { isWrite } from '@forbear/core/internal'
import type { Report } from './report.js'
import { MIN_SUCCESSES } from './suggestion.js'
import { amount, duration } from './wording.js'

const MAY_REPEAT = 'the caller has its own retry loop, which may send a write again if a limit cuts it'

/** A route for each suggested limit. `note` is told of each row that gets none. */
export function configFrom({ dependencies }: Report, note: (text: string) => unknown): PolicyOptions {
  const routes: Route[] = []
  for (const { observed, calls, samples, limitMs } of dependencies.flatMap(({ rows }) => rows)) {
    const { origin, method } = observed
    const leaveOut = (why: string): unknown => note(`No limit for ${method} ${origin}: ${why}`)
    if (calls === 0) leaveOut('its requests went past forbear')
    else if (observed.underRetryLoop > 0 && isWrite(method, undefined)) leaveOut(MAY_REPEAT)
    else if (limitMs === undefined) leaveOut(`too few successes (${amount(samples)} of ${MIN_SUCCESSES})`)
    else {
      const route = { match: { origin, method }, timeout: { attemptMs: limitMs } }
      if (loads(route)) routes.push(route)
      else leaveOut(`a route cannot match it, so set ${duration(limitMs)} in code`)
    }
  }
  return { routes }
}

/** A Unix socket or an operation of `execute` is no origin to a route, and one bad route would stop the service. */
function loads(route: Route): boolean {
  try {
    createPolicy({ routes: [route] })
    return true
  } catch {
    return false
  }
}
