// Settings for one call, one scope, one route or one client.
import { setTimeout as sleep } from 'node:timers/promises'
import { withDeadline, withOverrides } from '@forbear/core'
import { AsyncLocalStorage } from 'node:async_hooks'
import { expect } from 'vitest'
import { readText } from './clients.js'
import { eachClient, failure, keysAt, LIMIT_MS, ours, test } from './harness.js'

const attempts = (maxAttempts: number) => ({ retry: { maxAttempts } })
const count = ({ requests }, path: string) => requests.filter((request) => request.path === path).length

eachClient((kind) => {
  test('an override lasts for one call', async ({ scene }) => {
    const { server, request } = await scene(kind, [503])
    await request({ forbear: attempts(2) }, '/once')
    await request({}, '/after')
    expect([count(server, '/once'), count(server, '/after')]).toEqual([2, 3])
  })

  test('`false` bypasses the policy altogether', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [{ status: 503, delayMs: 200 }], {
      idempotencyKey: true,
      timeout: { attemptMs: 20 },
    })
    expect((await request({ method: 'POST', forbear: false })).status).toBe(503)
    expect(keysAt(server)).toEqual([undefined])
    expect(events.all).toEqual([])
  })

  test('a wrong override fails the call before anything is sent, and names the option', async ({ scene }) => {
    const { server, request } = await scene(kind, [200])
    const error = await failure(request({ forbear: { retry: { maxAtempts: 2 } } }))
    expect(ours(error)).toMatchObject({
      code: 'FORBEAR_INVALID_OPTION',
      message: expect.stringContaining('maxAtempts'),
    })
    expect(server.requests).toEqual([])
  })

  test('the call beats the scope, which beats the route, the extension and the policy', async ({ scene, connect }) => {
    const options = {
      ...attempts(6),
      quota: false,
      backoff: { baseMs: 1 },
      routes: [{ match: { pathPrefix: '/route' }, ...attempts(4) }],
    }
    const { server, policy, request } = await scene(kind, [503], options)
    const extended = connect(kind, policy.extend(attempts(5)))
    await withOverrides(attempts(3), async () => {
      await extended.request(`${server.url}/route/call`, { forbear: attempts(2) })
      await extended.request(`${server.url}/route/scope`)
    })
    await extended.request(`${server.url}/route`)
    await extended.request(`${server.url}/router`)
    await request({}, '/policy')
    const paths = ['/route/call', '/route/scope', '/route', '/router', '/policy']
    expect(paths.map((path) => count(server, path))).toEqual([2, 3, 4, 5, 6])
  })

  test('a route matches by origin, method and path, whatever the query', async ({ serve, scene }) => {
    const routed = await serve([503])
    const routes = [{ match: { origin: routed.url, method: 'PUT', pathPrefix: '/a' }, ...attempts(1) }]
    const { server, client, request } = await scene(kind, [503], { routes })
    await client.request(`${routed.url}/a?b`, { method: 'PUT' })
    await client.request(`${routed.url}/a`)
    await request({ method: 'PUT' }, '/a')
    expect([count(routed, '/a?b'), count(routed, '/a'), count(server, '/a')]).toEqual([1, 3, 3])
  })

  test('calls that share one socket each keep their own scope and async context', async ({ scene }) => {
    const caller = new AsyncLocalStorage<string>()
    const seen: [string, string | undefined][] = []
    const note = ({ request }) => void seen.push([request.path, caller.getStore()])
    const options = { quota: false, beforeAttempt: note, retry: { classify: note } }
    const { server, request } = await scene(kind, [503], options, { connections: 1 })
    const limits = [1, 2, 3, 4]
    await Promise.all(
      limits.map((n) => caller.run(`/${n}`, () => withOverrides(attempts(n), () => request({}, `/${n}`)))),
    )
    expect(limits.map((n) => count(server, `/${n}`))).toEqual(limits)
    expect(seen.length).toBeGreaterThanOrEqual(16)
    expect(seen.filter(([path, context]) => path !== context)).toEqual([])
  })

  test('a deadline ends a call that hangs, and call:end says so once', async ({ scene }) => {
    const { request, events } = await scene(kind, [{ fault: 'hang' }])
    const error = await failure(withDeadline(LIMIT_MS, request))
    expect(ours(error)).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'total' })
    expect(await events.end()).toMatchObject({ attempts: 1, stopReason: 'deadline' })
  })

  test('a deadline covers the reading of the body', async ({ scene }) => {
    const { stream } = await scene(kind, [{ fault: 'stall', body: '{"half":"a document"}' }])
    const { body } = await withDeadline(LIMIT_MS, stream)
    expect(ours(await failure(readText(body)))).toMatchObject({ phase: 'total' })
  })

  test('a deadline that has passed sends nothing, and an inner one cannot extend it', async ({ scene }) => {
    const { server, request } = await scene(kind, [200])
    const late = withDeadline(20, () => sleep(60).then(() => withDeadline(60_000, request)))
    expect(ours(await failure(late))).toMatchObject({ phase: 'total' })
    await request({}, '/after')
    expect(server.requests.map(({ path }) => path)).toEqual(['/after'])
  })

  test('a deadline does not reach the next call on the same socket', async ({ scene }) => {
    const { server, request } = await scene(
      kind,
      [200, { status: 503, delayMs: 1.5 * LIMIT_MS }, 200],
      {},
      { connections: 1 },
    )
    await withDeadline(LIMIT_MS, request)
    expect((await request()).status).toBe(200)
    expect(server.requests[1].connection).toBe(1)
  })
})
