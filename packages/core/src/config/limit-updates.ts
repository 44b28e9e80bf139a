// A call keeps the settings that it began with. A limit is shared, though, so the calls that wait under one follow its
// updates. Otherwise the old rate and the new would add up, and more slots would stay unused behind a backlog.
//
// Settings that inherit a limit share its object, so that object stands for whoever set it.

import type { Settings } from './settings.js'

export const LIMIT_OPTIONS = ['rateLimit', 'concurrency'] as const

export type SharedLimit = Settings[(typeof LIMIT_OPTIONS)[number]]

/** All the versions of one limit point to one record, so an old one keeps none of those in between alive. */
const histories = new WeakMap<SharedLimit, { latest: SharedLimit }>()

/** Both hold limits by who set them. One that is turned off stays as it was for the calls that are under it. */
export function recordUpdate(before: ReadonlyMap<string, SharedLimit>, after: ReadonlyMap<string, SharedLimit>): void {
  for (const [setter, old] of before) {
    const latest = after.get(setter)
    if (!latest) continue
    const history = histories.get(old) ?? { latest: old }
    if (latest.on) history.latest = latest
    histories.set(old, history).set(latest, history)
  }
}

export function latestOf<Limit extends SharedLimit>(limit: Limit): Limit {
  return (histories.get(limit)?.latest ?? limit) as Limit
}
