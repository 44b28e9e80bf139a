// In a file of its own, since its large bodies would starve the tests beside it that run on a fast clock.
import { expect } from 'vitest'
import { eachClient, test, until } from './harness.js'

eachClient((kind) => {
  test.for([200_000, 8_000_000])(
    'failed responses of %i bytes that wait for their retry leave the pool to others',
    async (bytes, { scene }) => {
      const busy = { status: 503, headers: { 'retry-after': '25' }, body: Buffer.alloc(bytes) }
      // On a busy machine, reading the bodies can leave too little of the default for that hint.
      const options = { retry: { maxElapsedMs: 120_000 } }
      const { request, events, policy } = await scene(kind, [busy, busy, 200], options, { connections: 2 })
      const held = [request(), request()]
      await until(() => events.retries.length === 2)
      const others = await Promise.all(Array.from({ length: 20 }, () => request()))
      expect(new Set(others.map(({ status }) => status))).toEqual(new Set([200]))
      expect(events.attempts).toHaveLength(22)
      policy.setRetriesEnabled(false)
      expect((await Promise.all(held)).map(({ status, body }) => [status, body.length])).toEqual([
        [503, bytes],
        [503, bytes],
      ])
    },
  )
})
