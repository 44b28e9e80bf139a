import { outcomeOf } from '@forbear/core'
import { expect } from 'vitest'
import { followsRedirects } from './clients.js'
import { eachClient, failure, keysAt, test } from './harness.js'

const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/
const post = { method: 'POST', body: 'charge' }
const keyed = { idempotencyKey: true }

eachClient((kind) => {
  test('one key covers every attempt of a call, and the next call gets another', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [{ fault: 'reset' }, 503, 200], keyed)
    expect((await request(post)).status).toBe(200)
    const { idempotencyKey: key, outcomeUnknown } = await events.end()
    await request(post)
    expect(key).toMatch(UUID)
    expect(outcomeUnknown).toBe(false)
    expect(keysAt(server)).toEqual([key, key, key, expect.stringMatching(UUID)])
    expect(keysAt(server)[3]).not.toBe(key)
  })

  test('no key is sent by default', async ({ scene }) => {
    const { server, request } = await scene(kind, [200])
    await request(post)
    expect(keysAt(server)).toEqual([undefined])
  })

  test('only writes get a key', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], keyed)
    for (const method of ['GET', 'PUT', 'DELETE', 'PATCH']) await request({ method })
    expect(keysAt(server)).toEqual([undefined, undefined, undefined, expect.stringMatching(UUID)])
  })

  test('the header, the value and its quoting can be chosen', async ({ scene }) => {
    const idempotencyKey = { header: 'PayPal-Request-Id', generate: () => 'order-7', quoted: true }
    const { server, request } = await scene(kind, [503, 200], { idempotencyKey })
    await request(post)
    expect(keysAt(server, 'paypal-request-id')).toEqual(['"order-7"', '"order-7"'])
    expect(keysAt(server)).toEqual([undefined, undefined])
  })

  test('`generate: false` recognises a key but never adds one', async ({ scene }) => {
    const { server, request } = await scene(kind, [503, 503, 200], {
      idempotencyKey: { header: 'X-Once', generate: false },
    })
    expect((await request(post)).status).toBe(503)
    expect((await request({ ...post, headers: { 'x-once': 'mine' } })).status).toBe(200)
    expect(keysAt(server, 'x-once')).toEqual([undefined, 'mine', 'mine'])
  })

  test.for([{}, keyed])('the caller’s own key is kept and counts, with options %j', async (options, { scene }) => {
    const { server, request, events } = await scene(kind, [{ fault: 'reset' }, 200], options)
    expect((await request({ ...post, headers: { 'IDEMPOTENCY-key': 'mine' } })).status).toBe(200)
    expect(keysAt(server)).toEqual(['mine', 'mine'])
    expect((await events.end()).idempotencyKey).toBe('mine')
  })

  test.for(['', ' '])('the blank key %j proves nothing', async (key, { scene }) => {
    const { request } = await scene(kind, [503, 200])
    expect((await request({ ...post, headers: { 'idempotency-key': key } })).status).toBe(503)
  })

  test('our key never stays in the caller’s objects', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], keyed)
    const call = { ...post, headers: { 'x-mine': '1' } }
    await request(call)
    await request(call)
    expect(call.headers).toEqual({ 'x-mine': '1' })
    expect(new Set(keysAt(server)).size).toBe(2)
  })

  test('a hook cannot change or remove the key after the first attempt', async ({ scene }) => {
    const beforeAttempt = ({ attempt, headers }) => {
      if (attempt === 3) delete headers['idempotency-key']
      else headers['idempotency-key'] = `minted-${attempt}`
    }
    const { server, request, events } = await scene(kind, [503, 503, 200], { ...keyed, beforeAttempt })
    await request(post)
    const { idempotencyKey: key } = await events.end()
    expect(keysAt(server)).toEqual([key, key, key])
  })

  test('409 to a keyed retry means still running, and is retried', async ({ scene }) => {
    const { request } = await scene(kind, [{ fault: 'reset' }, 409, 201], keyed)
    expect((await request(post)).status).toBe(201)
  })

  test('409 to a first attempt is a real conflict', async ({ scene }) => {
    const { request } = await scene(kind, [409, 201], keyed)
    expect((await request(post)).status).toBe(409)
  })

  test('409 to a retry without a key is a real conflict', async ({ scene }) => {
    const { request } = await scene(kind, [503, 409, 201], keyed)
    expect((await request({ method: 'PUT' })).status).toBe(409)
  })

  test.for([400, 422])('%i to a keyed retry is final', async (status, { scene }) => {
    const { request } = await scene(kind, [503, status, 201], keyed)
    expect((await request(post)).status).toBe(status)
  })

  test('a write that may have been applied stays unknown when later attempts are refused', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ fault: 'hang' }], keyed)
    const failed = failure(request(post))
    await server.received(1)
    await server.close()
    expect(outcomeOf(await failed)).toMatchObject({
      attempts: 3,
      outcomeUnknown: true,
      idempotencyKey: keysAt(server)[0],
    })
  })
})

eachClient((kind) => {
  const redirectTo = (location: string) => ({ status: 307, headers: { location } })

  test('our key does not follow a redirect to another origin', async ({ scene, serve }) => {
    const other = await serve([200])
    const { server, request } = await scene(kind, [redirectTo(other.url)], keyed)
    expect((await request(post)).status).toBe(200)
    const [key] = keysAt(server)
    expect(key).toMatch(UUID)
    expect(keysAt(other)).not.toContain(key)
  })

  test('once stripped, a key no longer makes the write safe', async ({ scene, serve }) => {
    const other = await serve([{ fault: 'reset' }])
    const routes = [{ match: { pathPrefix: '/pay' }, ...keyed }]
    const { request } = await scene(kind, [redirectTo(other.url)], { routes })
    await failure(request(post, '/pay'))
    expect(keysAt(other).filter((key) => key === undefined)).toHaveLength(1)
  })

  test('a redirect within the origin still carries a key', async ({ scene }) => {
    const { server, request } = await scene(kind, [redirectTo('/moved'), 200], keyed)
    await request(post)
    const [first, second] = keysAt(server)
    expect(second).toMatch(UUID)
    // Under fetch, each hop is a call of its own.
    expect(second === first).toBe(kind.name !== 'fetch')
  })
}, followsRedirects)
