import { once } from 'node:events'
import { Readable } from 'node:stream'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy, type PolicyOptions, withOverrides } from '@forbear/core'
import { configOf } from '@forbear/core/internal'
import { gotHooks } from '@forbear/got'
import { interceptHttp } from '@forbear/http'
import { undiciInterceptor } from '@forbear/undici'
import axios from 'axios'
import axiosRetry from 'axios-retry'
import got from 'got'
import { describe, expect, onTestFinished } from 'vitest'
import { resultOf } from '../../packages/core/src/observe/tally.js'
import { watchUncovered } from '../../packages/core/src/observe/uncovered.js'
import { type ClientKind, clients, readText } from '../conformance/clients.js'
import { test, until } from '../conformance/harness.js'

function observing(options: PolicyOptions = {}) {
  const policy = createPolicy({ observeOnly: true, ...options })
  const calls: any[] = []
  configOf(policy).events.on('call:observed', (event) => calls.push(event))
  return { policy, calls }
}

function observedClient(kind: ClientKind, options?: PolicyOptions) {
  const { policy, calls } = observing(options)
  const client = kind.create(policy)
  onTestFinished(() => client.close())
  const once = kind.name === 'got' ? { native: { retry: { calculateDelay: () => 0 } } } : {}
  return { client, calls, once }
}

describe.each(clients)('what $name reports while observing', (kind) => {
  test.for([
    [{ status: 200 }, 'success', false],
    [{ status: 404 }, 'permanent', false],
    [{ status: 429 }, 'throttle', true],
    [{ status: 503 }, 'transient', true],
    [{ fault: 'reset' }, 'transient', true],
  ] as const)('%j is one call of kind %s, and no request is uncovered', async ([step, expected, retry], { serve }) => {
    const server = await serve([step])
    const { client, calls, once } = observedClient(kind)
    const uncovered: string[] = []
    onTestFinished(watchUncovered((origin) => origin === server.url && uncovered.push(origin)))
    await client.request(server.url, once).catch(() => {})
    await until(() => calls.length > 0)
    expect(calls).toMatchObject([{ origin: server.url, kind: expected, would: { retry, timeout: undefined } }])
    expect([server.requests.length, uncovered]).toEqual([1, []])
  })

  test('a slow answer arrives, is timed, and would have been cut', async ({ serve }) => {
    const server = await serve([{ delayMs: 60, body: 'late' }])
    const { client, calls } = observedClient(kind, { timeout: { attemptMs: 10 } })
    expect((await client.request(server.url)).body).toBe('late')
    await until(() => calls.length > 0)
    expect(calls).toMatchObject([{ kind: 'success', would: { timeout: 'attempt' } }])
    expect(calls[0].answerMs).toBeGreaterThan(50)
  })

  test.for(['request', 'stream'] as const)('a body that is cut short is a failure, in a %s', async (api, { serve }) => {
    const server = await serve([{ fault: 'truncate', body: 'half of this' }])
    const { client, calls, once } = observedClient(kind)
    const read = async () => readText((await client[api](server.url, once)).body as never)
    await expect(read()).rejects.toThrow()
    await until(() => calls.length > 0)
    // A web stream is not followed, so there a call ends at its head.
    const followed = kind.name !== 'wrapFetch' && !(kind.name === 'axios fetch' && api === 'stream')
    // axios reads a body before it has a response to give.
    const failure = kind.adapter === 'axios' && api === 'request' ? 'transient' : 'incomplete'
    expect(calls.map(resultOf)).toEqual([followed ? failure : 'success'])
  })

  test('a call that the caller gives up is cancelled, and no failure', async ({ serve }) => {
    const server = await serve([{ fault: 'hang' }])
    const { client, calls } = observedClient(kind)
    const controller = new AbortController()
    const pending = client.request(server.url, { signal: controller.signal }).catch(() => {})
    await until(() => server.requests.length > 0)
    controller.abort(new Error('enough'))
    await pending
    await until(() => calls.length > 0)
    expect(calls).toMatchObject([{ kind: 'cancelled', would: { retry: false } }])
  })

  test('a call is observed once, with node:http intercepted too', async ({ serve }) => {
    const server = await serve([{}])
    const { policy, calls } = observing()
    const client = kind.create(policy)
    onTestFinished(() => client.close())
    onTestFinished(interceptHttp(policy))
    await client.request(server.url)
    await until(() => calls.length > 0)
    await nextTurn()
    expect(calls).toHaveLength(1)
  })

  test('one route can be observed while the rest are retried', async ({ serve }) => {
    const server = await serve(({ number }) => ({ status: number < 3 ? 503 : 200 }))
    const routes = [{ match: { pathPrefix: '/watched' }, observeOnly: true }]
    const { client, calls, once } = observedClient(kind, { observeOnly: false, routes, backoff: { baseMs: 1 } })
    expect((await client.request(`${server.url}/watched`, once)).status).toBe(503)
    expect((await client.request(server.url)).status).toBe(200)
    expect(calls).toMatchObject([{ path: '/watched' }])
  })
})

describe.each([
  ['a form', () => new FormData()],
  ['a stream', () => Readable.from(['chunk'])],
  ['a buffer', () => Buffer.from('bytes')],
])('%s reaches the client itself, neither copied nor wrapped', (_, makeBody) => {
  test('in undici', () => {
    const body = makeBody()
    const bodies: unknown[] = []
    const dispatch = undiciInterceptor(observing().policy)((options) => (bodies.push(options.body), true))
    dispatch({ origin: 'http://127.0.0.1:1', path: '/', method: 'PUT', body } as never, { onError() {} } as never)
    expect(bodies.map((each) => each === body)).toEqual([true])
  })

  test('in axios', async () => {
    const body = makeBody()
    const instance = axios.create({ adapter: async ({ data }) => ({ status: 200, data: data === body }) as never })
    addAxiosInterceptor(instance, observing().policy)
    expect((await instance.put('http://127.0.0.1:1', body)).data).toBe(true)
  })
})

test('an adapter of axios that hides its work is timed to its end', async () => {
  const { policy, calls } = observing({ timeout: { attemptMs: 5 } })
  const instance = axios.create({ adapter: (config) => sleep(30, { status: 200, config } as never) })
  addAxiosInterceptor(instance, policy)
  await instance.get('http://127.0.0.1:1')
  expect(calls).toMatchObject([{ kind: 'success', would: { timeout: 'attempt' } }])
})

describe('a client keeps its own retries while observed', () => {
  const flaky = [{ status: 503 }, { status: 503 }, { body: 'ok' }]
  const retry = { calculateDelay: ({ computedValue }) => Math.min(1, computedValue) }

  test.for(['the policy', 'the call', 'withOverrides'])('got does, when %s says so', async (who, { serve }) => {
    const server = await serve(flaky)
    const { policy, calls } = observing({ observeOnly: who === 'the policy', retry: false })
    const context = who === 'the call' ? { forbear: { observeOnly: true } } : {}
    const send = () => got.extend(gotHooks(policy))(server.url, { retry, context })
    const response = await (who === 'withOverrides' ? withOverrides({ observeOnly: true }, send) : send())
    expect([response.body, response.retryCount]).toEqual(['ok', 2])
    expect(calls.map(({ kind }) => kind)).toEqual(['transient', 'transient', 'success'])
  })

  test("got's streams still ask their listener", async ({ serve }) => {
    const server = await serve(flaky.slice(1))
    const stream = got.extend(gotHooks(observing().policy)).stream(server.url, { retry })
    const [, , again] = await once(stream, 'retry')
    expect(await readText(again())).toBe('ok')
  })

  test('got, attached twice, is observed once, by the later policy', async ({ serve }) => {
    const server = await serve([{}])
    const [earlier, later] = [observing(), observing()]
    await got.extend(gotHooks(earlier.policy), gotHooks(later.policy))(server.url)
    expect([earlier.calls.length, later.calls.length]).toEqual([0, 1])
  })

  test('got, attached twice, is not retried by the earlier policy', async ({ serve }) => {
    const server = await serve(flaky)
    const { policy, calls } = observing()
    const client = got.extend(gotHooks(createPolicy()), gotHooks(policy))
    await expect(client(server.url, { retry: { calculateDelay: () => 0 } })).rejects.toThrow('503')
    expect([server.requests.length, calls.length]).toEqual([1, 1])
  })

  test('got, attached twice, keeps its own retries', async ({ serve }) => {
    const server = await serve([...flaky, ...flaky.slice(1)])
    const client = got.extend(gotHooks(createPolicy()), gotHooks(observing().policy), { retry })
    expect((await client(server.url)).retryCount).toBe(2)
    const [, , again] = await once(client.stream(server.url), 'retry')
    expect(await readText(again())).toBe('ok')
  })

  test('axios-retry does, and is reported as a retry loop', async ({ serve }) => {
    const server = await serve(flaky)
    const { policy, calls } = observing()
    const instance = axios.create({ proxy: false })
    axiosRetry(instance, { retries: 2 })
    addAxiosInterceptor(instance, policy)
    expect((await instance.get(server.url)).data).toBe('ok')
    const seen = calls.map(({ kind, outerLayer, would }) => [kind, outerLayer, would.retry])
    expect(seen).toEqual(['transient', 'transient', 'success'].map((kind) => [kind, true, false]))
  })
})
