import { createPolicy, withDeadline } from '@forbear/core'
import { undiciInterceptor } from '@forbear/undici'
import * as undici from 'undici'
import { expect } from 'vitest'
import { followsRedirects, isFetch } from './clients.js'
import { eachClient, keysAt, test } from './harness.js'

const TIMEOUT = 'x-request-timeout-ms'
const ATTEMPT = 'x-retry-attempt'
const MINUTE = 60_000

const on = { propagate: true, backoff: { baseMs: 0 } }
const timesAt = (server) => keysAt(server, TIMEOUT).map(Number)
/** Which of our two headers each request carried. */
const oursAt = ({ requests }) => requests.map(({ headers }) => [TIMEOUT, ATTEMPT].filter((name) => name in headers))
const redirectTo = (location: string) => ({ status: 307, headers: { location } })
/** At most `ms`, and less by no more than a busy machine could take. */
const justUnder = (ms: number) => expect.toSatisfy((value: number) => value <= ms && value > ms - 10_000)

eachClient((kind) => {
  test('nothing is sent by default, even under a deadline', async ({ scene }) => {
    const { server, request } = await scene(kind, [503, 200])
    await withDeadline(MINUTE, request)
    expect(oursAt(server)).toEqual([[], []])
  })

  test('each attempt carries its number, and its own time less the margin', async ({ scene }) => {
    const { server, request } = await scene(kind, [503, 503, 200], on)
    await request()
    expect(keysAt(server, ATTEMPT)).toEqual(['1', '2', '3'])
    expect(keysAt(server, TIMEOUT)).toEqual(['9900', '9900', '9900'])
  })

  test('the time follows attemptMs, and the margin takes at most a quarter of it', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], on)
    await request({ method: 'POST' })
    await request({ forbear: { timeout: { attemptMs: 20_000 }, propagate: { marginMs: 1_000 } } })
    await request({ forbear: { timeout: { attemptMs: 20_000 }, propagate: { marginMs: 9_000 } } })
    expect(timesAt(server)).toEqual([119_900, 19_000, 15_000])
  })

  test('under a deadline, each attempt is told what is left of it', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ status: 503, delayMs: 200 }, 200], { ...on, timeout: false })
    await withDeadline(MINUTE, request)
    const [first, second] = timesAt(server)
    expect(first).toEqual(justUnder(MINUTE - 100))
    expect(second).toEqual(justUnder(first! - 180))
  })

  test('totalMs counts as a deadline', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], { ...on, timeout: { attemptMs: false, totalMs: MINUTE } })
    await request()
    expect(timesAt(server)).toEqual([justUnder(MINUTE - 100)])
  })

  test('with no limit at all, only the attempt’s number is sent', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], { ...on, timeout: false })
    await request()
    expect(oursAt(server)).toEqual([[ATTEMPT]])
  })

  test('a route keeps the headers from every other origin', async ({ serve, scene }) => {
    const internal = await serve([200])
    const routes = [{ match: { origin: internal.url }, propagate: true }]
    const { server: thirdParty, client, request } = await scene(kind, [200], { routes })
    await client.request(internal.url)
    await request()
    expect(oursAt(internal)).toEqual([[TIMEOUT, ATTEMPT]])
    expect(oursAt(thirdParty)).toEqual([[]])
  })

  test('stale values copied from an incoming request are replaced, but not in the caller’s object', async ({
    scene,
  }) => {
    const { server, request } = await scene(kind, [200], on)
    const headers = { 'X-Request-Timeout-Ms': '5', 'X-Retry-Attempt': '7' }
    await request({ headers })
    expect(server.requests[0]!.headers).toMatchObject({ [TIMEOUT]: '9900', [ATTEMPT]: '1' })
    expect(headers).toEqual({ 'X-Request-Timeout-Ms': '5', 'X-Retry-Attempt': '7' })
  })

  test('beforeAttempt sees the headers, so that it can sign them', async ({ scene }) => {
    const beforeAttempt = ({ headers }) => void (headers.signature = `${headers[ATTEMPT]}:${headers[TIMEOUT]}`)
    const { server, request } = await scene(kind, [503, 200], { ...on, beforeAttempt })
    await request()
    expect(keysAt(server, 'signature')).toEqual(['1:9900', '2:9900'])
  })
})

eachClient(
  (kind) => {
    test('the client’s own timeout is the time that is sent', async ({ scene }) => {
      const { server, request } = await scene(kind, [200], on)
      const timeouts = { undici: { headersTimeout: MINUTE }, got: { timeout: { request: MINUTE } } }
      await request({ native: timeouts[kind.adapter] ?? { timeout: MINUTE } })
      expect(timesAt(server)).toEqual([justUnder(MINUTE - 100)])
    })
  },
  (kind) => !isFetch(kind),
)

// Under fetch each hop is a call of its own, so only a route by origin can keep the headers from the next one.
eachClient(
  (kind) => {
    test('even if the whole policy propagates, neither header follows a redirect to another origin', async ({
      scene,
      serve,
    }) => {
      const other = await serve([503, 200])
      const { request } = await scene(kind, [redirectTo(other.url)], on)
      expect((await request()).status).toBe(200)
      expect(oursAt(other)).toEqual([[], []])
    })
  },
  (kind) => followsRedirects(kind) && kind.adapter !== 'undici',
)

eachClient((kind) => {
  test('neither header follows a redirect to another origin, nor a retry there', async ({ scene, serve }) => {
    const other = await serve([503, 200])
    const home = await serve([redirectTo(other.url)])
    const { client } = await scene(kind, [200], { routes: [{ match: { origin: home.url }, ...on }] })
    expect((await client.request(home.url)).status).toBe(200)
    expect(oursAt(home)[0]).toEqual([TIMEOUT, ATTEMPT])
    expect(oursAt(other)).toEqual([[], []])
  })

  test('both follow a redirect within the origin', async ({ scene }) => {
    const { server, request } = await scene(kind, [redirectTo('/moved'), 200], on)
    await request()
    expect(oursAt(server)[1]).toEqual([TIMEOUT, ATTEMPT])
  })
}, followsRedirects)

test('neither header follows undici’s redirect interceptor to another origin', async ({ serve, onTestFinished }) => {
  const other = await serve([200])
  const home = await serve([redirectTo(other.url)])
  const policy = createPolicy({ routes: [{ match: { origin: home.url }, ...on }] })
  const agent = new undici.Agent()
  onTestFinished(() => agent.destroy())
  const dispatcher = agent.compose(undiciInterceptor(policy), undici.interceptors.redirect({ maxRedirections: 1 }))
  await (await undici.request(home.url, { dispatcher })).body.dump()
  expect(oursAt(home)).toEqual([[TIMEOUT, ATTEMPT]])
  expect(oursAt(other)).toEqual([[]])
})
