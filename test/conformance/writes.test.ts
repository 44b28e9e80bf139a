// A write is never repeated on a guess.
import { createPolicy, outcomeOf } from '@forbear/core'
import { expect } from 'vitest'
import { followsRedirects } from './clients.js'
import { byName, eachClient, failure, LIMIT_MS, ours, scriptedLookup, test, watch } from './harness.js'

const post = { method: 'POST', body: 'charge' }

eachClient((kind) => {
  test.for(['POST', 'PATCH', 'PURGE'])('%s answered 503 is not repeated', async (method, { scene }) => {
    const { server, request, events } = await scene(kind, [503, 200])
    expect((await request({ method, body: 'x' })).status).toBe(503)
    expect(server.requests).toHaveLength(1)
    expect(await events.end()).toMatchObject({ stopReason: 'unsafe', outcomeUnknown: true })
  })

  test.for(['GET', 'HEAD', 'OPTIONS', 'PUT', 'DELETE'])('%s is safe to repeat', async (method, { scene }) => {
    const { request } = await scene(kind, [{ fault: 'reset' }, 503, 200])
    expect((await request({ method })).status).toBe(200)
  })

  test.for(['reset', 'close'] as const)('a POST that ends in a %s has an unknown outcome', async (fault, { scene }) => {
    const { server, request, events } = await scene(kind, [{ fault }, 200])
    const error = await failure(request(post))
    expect(server.requests).toHaveLength(1)
    const outcome = { attempts: 1, stopReason: 'unsafe', outcomeUnknown: true }
    expect(await events.end()).toMatchObject(outcome)
    expect(outcomeOf(error)).toMatchObject(outcome)
  })

  test('a POST reset before its body was read is not repeated either', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ fault: 'reset', early: true }, 200])
    await failure(request({ method: 'POST', body: Buffer.alloc(500_000) }))
    expect(server.requests).toHaveLength(1)
  })

  test('a POST lost on a reused socket is not repeated', async ({ scene }) => {
    const { server, request } = await scene(kind, [200, { fault: 'close' }, 200], {}, { connections: 1 })
    await request()
    await failure(request(post))
    expect(server.requests).toHaveLength(2)
  })

  test('a POST that times out is not repeated', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [{ fault: 'hang' }], { timeout: { attemptMs: LIMIT_MS } })
    expect(ours(await failure(request(post)))).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'attempt' })
    expect(server.requests).toHaveLength(1)
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'unsafe', outcomeUnknown: true })
  })

  test('a POST whose response is cut short is not repeated', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ fault: 'truncate' }, 200])
    await failure(request(post))
    expect(server.requests).toHaveLength(1)
  })

  test('a POST answered 429 is not repeated unless that status is known to mean refusal', async ({ scene }) => {
    const { server, request } = await scene(kind, [429, 429, 200])
    expect((await request(post)).status).toBe(429)
    expect((await request({ ...post, forbear: { retry: { refusedStatuses: [429] } } })).status).toBe(200)
    expect(server.requests).toHaveLength(3)
  })

  test('a POST that was only ever refused by status has a known outcome', async ({ scene }) => {
    const { request, events } = await scene(kind, [503], { retry: { refusedStatuses: [503] } })
    await request(post)
    expect(await events.end()).toMatchObject({ attempts: 3, outcomeUnknown: false })
  })

  test('`idempotent` overrides what the method means, both ways', async ({ scene }) => {
    const { server, request } = await scene(kind, [503])
    await request({ ...post, forbear: { idempotent: true } })
    await request({ method: 'PUT', forbear: { idempotent: false } })
    expect(server.requests.map(({ method }) => method)).toEqual(['POST', 'POST', 'POST', 'PUT'])
  })

  test('a POST that never got a connection is retried, and its outcome is known', async ({ connect, refusing }) => {
    const policy = createPolicy()
    const events = watch(policy)
    await failure(connect(kind, policy).request(refusing, post))
    expect(await events.end()).toMatchObject({ attempts: 3, stopReason: 'attempts', outcomeUnknown: false })
  })

  test('a POST whose DNS lookup failed is sent whole on the retry', async ({ scene }) => {
    const { server, client } = await scene(kind, [200], {}, { lookup: scriptedLookup('EAI_AGAIN', 'ok') })
    expect((await client.request(byName(server), post)).status).toBe(200)
    expect(server.requests.map(({ body }) => String(body))).toEqual(['charge'])
  })

  test.for([302, 303, 307])(
    'a POST redirected by %i to a dead port is not repeated',
    async (status, { scene, refusing }) => {
      const { server, request } = await scene(kind, [{ status, headers: { location: refusing } }])
      const settled = await request(post).catch(() => 'rejected')
      // undici's request() follows no redirects.
      expect(settled).toEqual(followsRedirects(kind) ? 'rejected' : expect.objectContaining({ status }))
      expect(server.requests).toHaveLength(1)
    },
  )

  test('a POST redirected to a page that fails is not repeated', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ status: 303, headers: { location: '/receipt' } }, 503])
    await request(post)
    expect(server.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
  })

  test('a failed read never has an unknown outcome', async ({ scene }) => {
    const { request, events } = await scene(kind, [{ fault: 'reset' }])
    await failure(request())
    expect((await events.end()).outcomeUnknown).toBe(false)
  })
})
