// The experiment in Marc Brooker's "Exponential Backoff And Jitter" (2015).

import { whole } from '../metrics.js'
import type { Scenario } from './scenario.js'

export const contention: Scenario<'clients'> = {
  summary: 'clients compete to update one row',
  defaults: { clients: 100 },
  peers: ['no-backoff', 'exponential', 'equal-jitter', 'full-jitter', 'decorrelated'],
  describe: ({ clients }) =>
    `${whole(clients)} clients each update one row once: read its version, write it back, and start again on a ` +
    "conflict. Each message takes about 10 ms. Only the policy's backoff applies, with unlimited attempts.",
  adapt: ({ backoff }) => ({
    backoff,
    retry: { maxAttempts: Number.MAX_SAFE_INTEGER, maxElapsedMs: false, statuses: [409] },
    quota: false,
    timeout: false,
    idempotent: true,
  }),
  start({ world, tally, size, createFleet }) {
    const messageMs = (): number => Math.abs(world.normal(10, 2))
    let version = 0
    // One attempt is four messages: the read, its answer, the write and its answer.
    const row = tally.watch((request) =>
      world.after(messageMs(), () => {
        const read = version
        world.after(messageMs() + messageMs(), () => {
          const won = read === version
          if (won) version++
          request.respond(won ? 200 : 409, messageMs())
        })
      }),
    )
    const fleet = createFleet()
    for (let client = 0; client < size.clients; client++) tally.call(fleet, row)
    return () => ({ writes: tally.attempts(), completionMs: tally.completionMs() })
  },
}
