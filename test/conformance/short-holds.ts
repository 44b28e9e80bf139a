// By default a lone call that fails twice is held for up to 3 s, and hundreds of these tests make such a call.
import { Patience } from '../../packages/core/src/features/quota/patience.js'

const HOLD_MS = 10
/** Read once: a file with several kinds of `test` shortens holds once for each, and undoes them in any order. */
const original = Object.getOwnPropertyDescriptor(Patience.prototype, 'holdUntil')!

/**
 * Ends every hold after a few milliseconds, and returns what undoes that. No option would do: each one that shortens a
 * hold also changes a default under test. This way a failed response is still kept through a hold, in every client.
 */
export function shortenHolds(): () => void {
  Patience.prototype.holdUntil = function (failure, random, now) {
    return Math.min(original.value.call(this, failure, random, now), now + HOLD_MS)
  }
  return () => void Object.defineProperty(Patience.prototype, 'holdUntil', original)
}
