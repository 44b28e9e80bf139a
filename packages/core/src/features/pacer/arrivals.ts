// A server counts requests as they arrive, and some take longer to get there than others. Even spacing alone would then
// put eleven into one second of a limit of ten.

import { Queue } from '../../base/queue.js'
import type { Permit } from '../../contracts/gate.js'
import type { AttemptView } from '../../contracts/views.js'

/** How much longer than a later request one may take to arrive, once it has its connection. */
const JITTER_MS = 50

/** When each of the last second's worth of attempts had reached the server, at the latest. */
export class Arrivals {
  private readonly recent = new Queue<{ at: number }>()
  private readonly count: number

  constructor(private readonly perSecond: number) {
    this.count = Math.max(1, Math.floor(perSecond))
  }

  /** From then on, one more cannot take the server's count over the limit. */
  get roomAt(): number {
    const { recent, count, perSecond } = this
    return recent.first && recent.size >= count ? recent.first.at + (1000 * count) / perSecond : -Infinity
  }

  /** Counts an attempt that is leaving now. */
  add(now: number): Required<Pick<Permit, 'onLaunch' | 'onResult'>> {
    const { recent } = this
    const arrival = { at: now + JITTER_MS }
    let launched: AttemptView | undefined
    recent.add(arrival)
    // One from over two seconds ago says nothing, and a high limit would otherwise keep very many.
    while (recent.first && (recent.size > this.count || recent.first.at < now - 2_000)) recent.delete(recent.first)
    return {
      onLaunch: (attempt) => void (launched = attempt),
      onResult: (_, answeredAt) => void (arrival.at = Math.min(answeredAt, (launched?.sentAt ?? now) + JITTER_MS)),
    }
  }
}
