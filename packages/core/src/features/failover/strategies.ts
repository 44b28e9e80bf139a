// Each picks an origin that has room, or `undefined` if the attempt should wait for one.

import type { OriginView } from '../../contracts/views.js'
import type { Standing } from './standing.js'

/** With fewer in flight, a full origin says too little about how good it is. */
const WORTH_WAITING_ABOVE = 5

export interface Candidate {
  readonly origin: OriginView
  readonly standing: Standing
}

type HasRoom = (origin: OriginView) => boolean

/** The first that is well, or else the one that has failed least. */
export function ordered(candidates: readonly Candidate[], hasRoom: HasRoom, now: number): OriginView | undefined {
  const { origin } =
    candidates.find(({ standing }) => standing.isWell(now)) ??
    candidates.reduce((best, each) => (each.standing.score(now) < best.standing.score(now) ? each : best))
  return hasRoom(origin) ? origin : undefined
}

/** The least busy and least failing. It waits for a good one that is full, rather than go to one that is far worse. */
export function balanced(
  candidates: readonly Candidate[],
  hasRoom: HasRoom,
  random: () => number,
  now: number,
): OriginView | undefined {
  const ranked = candidates
    .map(({ origin, standing }) => ({
      origin,
      inFlight: standing.inFlight,
      rank: standing.inFlight + standing.score(now),
      tie: random(),
    }))
    .sort((a, b) => a.rank - b.rank || a.tie - b.tie)
  let worstRank = Infinity
  for (const { origin, inFlight, rank } of ranked) {
    if (rank > worstRank) return undefined
    if (hasRoom(origin)) return origin
    if (inFlight > WORTH_WAITING_ABOVE) worstRank = Math.min(worstRank, 2 * rank)
  }
  return undefined
}
