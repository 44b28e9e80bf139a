// `skipWaits` as users meet it: over real sockets, nock and MockAgent. nock patches the process, so one at a time.
// Not all of that can be undone. Options that no other file has give this one a worker of its own:
// @vitest-environment-options { "worker": "test-kit" }
import { createPolicy } from '@forbear/core'
import { recordEvents, skipWaits } from '@forbear/testing'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import nock from 'nock'
import { MockAgent, request } from 'undici'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, vi } from 'vitest'
import { clients, readText } from './clients.js'
import { test } from './harness.js'

const origin = 'http://service.test'
/** A wait that no test outlasts. */
const hint = { 'retry-after': '600' }
const policy = createPolicy({ retry: { maxElapsedMs: false } })

nock.restore()
beforeEach(() => skipWaits(policy))
afterEach(() => void vi.useRealTimers())

describe.for(clients)('$name on real sockets', (kind) => {
  test('a long hint is skipped', async ({ serve, connect }) => {
    const server = await serve([{ status: 429, headers: hint }, { fault: 'reset' }, { body: 'ok' }])
    const events = recordEvents(policy)
    expect((await connect(kind, policy).request(server.url)).body).toBe('ok')
    expect(events.of('retry').map(({ hintMs }) => hintMs)).toEqual([600_000, undefined])
  })

  test('an open stream does not hold a skip up, and is not cut by it', async ({ serve, connect }) => {
    const slow = await serve([{ fault: 'drip', body: 'abcd', intervalMs: 100 }])
    const server = await serve([{ status: 503, headers: hint }, 200])
    const client = connect(kind, policy)
    const { body } = await client.stream(slow.url)
    const [text, answer] = await Promise.all([readText(body), client.request(server.url)])
    expect([text, answer.status]).toEqual(['abcd', 200])
  })
})

describe.for(['real', 'fake'])('with %s timers', (timers) => {
  beforeEach(() => void (timers === 'fake' && vi.useFakeTimers()))

  test.for([
    ['undiciDispatcher', (agent) => undiciDispatcher(agent, policy)],
    ['undiciInterceptor', (agent) => agent.compose(undiciInterceptor(policy))],
  ] as const)('MockAgent answers each attempt through %s', async ([, attach]) => {
    const agent = new MockAgent()
    agent.disableNetConnect()
    agent.get(origin).intercept({ path: '/' }).reply(503, 'busy', { headers: hint }).times(2)
    agent.get(origin).intercept({ path: '/' }).reply(200, 'ok')
    const { body } = await request(origin, { dispatcher: attach(agent) })
    expect(await body.text()).toBe('ok')
    agent.assertNoPendingInterceptors()
  })

  describe('nock', () => {
    beforeAll(() => {
      nock.activate()
      nock.disableNetConnect()
    })
    afterEach(() => void nock.cleanAll())
    afterAll(() => nock.restore())

    test.for(clients.filter(({ adapter }) => adapter !== 'undici'))(
      'answers each attempt of $name',
      async (kind, { connect }) => {
        // got has a timer of its own between attempts, of 1 ms.
        if (timers === 'fake' && kind.name === 'got') vi.useRealTimers().useFakeTimers({ shouldAdvanceTime: true })
        const scope = nock(origin).get('/').twice().reply(503, 'busy', hint).get('/').reply(200, 'ok')
        expect((await connect(kind, policy).request(origin)).body).toBe('ok')
        expect(scope.pendingMocks()).toEqual([])
      },
    )
  })
})
