import { expect } from 'vitest'
import { eachClient, test } from './harness.js'

eachClient((kind) => {
  test('an attached client follows an update, and a route that falls through', async ({ scene }) => {
    const { policy, server, request, events } = await scene(kind, [503], { retry: { maxAttempts: 1 } })
    await request()
    policy.update({
      backoff: { baseMs: 1 },
      routes: [
        { match: { pathPrefix: '/orders' }, idempotencyKey: true, fallThrough: true },
        { match: { origin: server.url }, retry: { maxAttempts: 2 } },
      ],
    })
    await request({ method: 'POST', body: 'order' }, '/orders')
    expect(server.requests.map(({ path }) => path)).toEqual(['/', '/orders', '/orders'])
    expect(events.retries).toHaveLength(1)
  })
})
