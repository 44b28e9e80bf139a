import { MAX_TIMER_MS } from '@forbear/core/internal'

/** With fewer, more than one call in a hundred can be expected to be slower than any that was seen. */
export const MIN_SUCCESSES = 100
const HEADROOM = 2
const ROUND_SECONDS = [1, 1.5, 2, 3, 4, 5, 7.5, 10, 15, 20, 30, 45, 60, 90]

export const LIMIT_RULE: string =
  'Times run from having a connection to the head of the response, for successes only. ' +
  'The limit is a suggestion for timeout.attemptMs: twice the slowest success, rounded up, and at least 1 s. ' +
  `It needs ${MIN_SUCCESSES} successes.`

/** A limit that would have cut none of the successes seen. */
export function suggestLimitMs(successes: number, slowestMs: number): number | undefined {
  if (successes < MIN_SUCCESSES) return undefined
  const seconds = (HEADROOM * slowestMs) / 1_000
  const round = ROUND_SECONDS.find((each) => each >= seconds) ?? 60 * Math.ceil(seconds / 60)
  return Math.min(1_000 * round, MAX_TIMER_MS)
}
