// Tells the next service which attempt this is, and how long it has.

import type { Settings } from '../../config/settings.js'
import type { Feature, Hooks } from '../../contracts/feature.js'

export const TIMEOUT_HEADER = 'x-request-timeout-ms'
const ATTEMPT_HEADER = 'x-retry-attempt'

export class PropagateFeature implements Feature {
  hooksFor({ propagate: { on, marginMs } }: Settings): Hooks | undefined {
    if (!on) return undefined
    return {
      prepare(draft) {
        const { call, number, startedAt } = draft.attempt
        draft.setHeader(ATTEMPT_HEADER, String(number))
        // The attempt's time, not the call's: work that outlives the attempt is wasted.
        const leftMs = Math.min(call.attemptLimitMs, call.lastStartAt - startedAt)
        if (leftMs === Infinity) return
        draft.setHeader(TIMEOUT_HEADER, String(Math.max(0, Math.floor(leftMs - Math.min(marginMs, leftMs / 4)))))
      },
    }
  }
}
