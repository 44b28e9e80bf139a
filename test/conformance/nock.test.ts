// Users test with nock, which stands in for the socket. It patches the process, so these tests run one at a time.
// Not all of that can be undone. Options that no other file has give this one a worker of its own:
// @vitest-environment-options { "worker": "nock" }
import { createPolicy } from '@forbear/core'
import { setTimeout as sleep } from 'node:timers/promises'
import nock from 'nock'
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest'
import { clients, readText } from './clients.js'
import { failure, fastClock, ours, test, watch } from './harness.js'

const origin = 'http://service.test'
const reset = () => Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' })

beforeAll(() => nock.disableNetConnect())
afterEach(() => {
  nock.abortPendingRequests()
  nock.cleanAll()
})
afterAll(() => nock.restore())

describe.for(clients.filter(({ adapter }) => adapter !== 'undici'))('$name', (kind) => {
  test('a sequence of statuses is retried', async ({ connect }) => {
    nock(origin).get('/').twice().reply(503, 'busy').get('/').reply(200, 'ok')
    expect(await connect(kind, createPolicy()).request(origin)).toMatchObject({ status: 200, body: 'ok' })
  })

  test('so is a stream', async ({ connect }) => {
    nock(origin).get('/').reply(503, 'busy').get('/').reply(200, 'ok')
    expect(await readText((await connect(kind, createPolicy()).stream(origin)).body)).toBe('ok')
  })

  test('a response without a body is no error', async ({ connect }) => {
    nock(origin).delete('/').reply(204)
    expect((await connect(kind, createPolicy()).request(origin, { method: 'DELETE' })).status).toBe(204)
  })

  test('a mocked hint is read', async ({ connect }) => {
    nock(origin).get('/').reply(429, '', { 'Retry-After': '0.05' }).get('/').reply(200)
    const policy = createPolicy()
    const events = watch(policy)
    expect((await connect(kind, policy).request(origin)).status).toBe(200)
    expect(events.retries).toMatchObject([{ hintMs: 50 }])
  })

  test('a mocked reset is retried', async ({ connect }) => {
    nock(origin).get('/').replyWithError(reset()).get('/').reply(200)
    expect((await connect(kind, createPolicy()).request(origin)).status).toBe(200)
  })

  test('a mocked reset of a write is not, though it looks unconnected', async ({ connect }) => {
    const scope = nock(origin).post('/').replyWithError(reset()).post('/').reply(200)
    await failure(connect(kind, createPolicy()).request(origin, { method: 'POST', body: 'x' }))
    expect(scope.pendingMocks()).toHaveLength(1)
  })

  test('mocks can match the key and the body of each attempt', async ({ connect }) => {
    nock(origin, { reqheaders: { 'idempotency-key': 'order-7' } })
      .post('/', 'charge')
      .reply(503)
      .post('/', 'charge')
      .reply(201)
    const { request } = connect(kind, createPolicy({ idempotencyKey: { generate: () => 'order-7' } }))
    expect((await request(origin, { method: 'POST', body: 'charge' })).status).toBe(201)
  })

  test('a request that matches no mock is not retried', async ({ connect }) => {
    nock(origin).get('/other').reply(200)
    const policy = createPolicy()
    const events = watch(policy)
    await connect(kind, policy)
      .request(origin)
      .catch(() => {})
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'permanent' })
  })

  test('a slow mock times out', async ({ connect }) => {
    nock(origin)
      .get('/')
      .reply(() => sleep(60_000, [200], { ref: false }))
    const { request } = connect(kind, createPolicy({ timeout: { attemptMs: 200 }, retry: false }))
    expect(ours(await failure(request(origin)))).toMatchObject({ code: 'FORBEAR_TIMEOUT' })
  })

  test('a delay longer than the default connectMs is not taken for a failure to connect', async ({ connect }) => {
    nock(origin).post('/').delay(1_000).reply(201)
    const { request } = connect(kind, createPolicy({ clock: fastClock(10) }))
    expect((await request(origin, { method: 'POST', body: 'x' })).status).toBe(201)
  })
})
