// In a file of its own because it is the one scenario that computes more than it waits.
import { expect } from 'vitest'
import { eachClient, test } from './harness.js'

eachClient((kind) => {
  test('after 1,100 attempts, when 2^i has overflowed, every wait is still within the cap', async ({ scene }) => {
    const options = {
      retry: { maxAttempts: 1_100, maxElapsedMs: false },
      backoff: { baseMs: 0, capMs: 1 },
      quota: false,
    }
    const { server, request, events } = await scene(kind, [503], options)
    expect((await request()).status).toBe(503)
    expect(server.requests).toHaveLength(1_100)
    expect(events.retries.filter(({ delayMs }) => delayMs >= 0 && delayMs <= 1)).toHaveLength(1_099)
  }, 120_000)
})
