// Every retry is paid for from one quota, whichever client makes it.
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy, getDefaultPolicy } from '@forbear/core'
import { gotHooks } from '@forbear/got'
import { undiciInterceptor } from '@forbear/undici'
import axios from 'axios'
import got from 'got'
import { Agent } from 'undici'
import { expect } from 'vitest'
import { clients } from './clients.js'
import { causes, eachClient, failure, test, until, watch } from './harness.js'

/** A bucket that neither waits nor refills by itself, so that counts are exact. */
const bucket = (capacity: number, more = {}) => ({ quota: { capacity, perSecond: 0, maxWaitMs: 0, ...more } })

test.concurrent('all clients draw on one quota', async ({ serve, connect }) => {
  const server = await serve([503])
  const policy = createPolicy(bucket(5))
  const events = watch(policy)
  for (const kind of clients) await connect(kind, policy).request(server.url)
  await until(() => events.ends.length === clients.length)
  expect(events.ends.map(({ attempts }) => attempts)).toEqual([3, 3, 2, ...clients.slice(3).map(() => 1)])
  expect(server.requests).toHaveLength(clients.length + 5)
})

test.concurrent('adapters given no policy share the default one', async ({ serve }) => {
  const server = await serve([503, 200])
  const events = watch(getDefaultPolicy())
  const agent = new Agent()
  const instance = axios.create({ proxy: false })
  addAxiosInterceptor(instance)
  await agent.compose(undiciInterceptor()).request({ origin: server.url, path: '/', method: 'GET' })
  await got.extend(gotHooks())(server.url)
  await instance.get(server.url)
  await agent.close()
  expect(events.ends.map(({ attempts }) => attempts)).toEqual([2, 1, 1])
})

eachClient((kind) => {
  test('this client’s successes pay for another client’s retry', async ({ scene, connect }) => {
    const other = clients.find(({ adapter }) => adapter !== kind.adapter)!
    const { server, policy, request } = await scene(
      kind,
      ({ path }) => (path === '/down' ? 503 : 404),
      bucket(4, { perSuccess: 0.5 }),
    )
    const down = () => connect(other, policy).request(`${server.url}/down`)
    for (const step of [down, down, down, request, request]) await step()
    const before = server.requests.length
    await down()
    expect([before, server.requests.length - before]).toEqual([9, 2])
  })

  test('one origin’s outage leaves another’s quota alone', async ({ scene, serve }) => {
    const { client, request } = await scene(kind, [503], bucket(4))
    for (let i = 0; i < 3; i++) await request()
    expect((await client.request((await serve([503, 200])).url)).status).toBe(200)
  })

  test('reset() refills the quota', async ({ scene }) => {
    const { server, policy, request } = await scene(kind, [503], bucket(4))
    for (let i = 0; i < 3; i++) await request()
    policy.reset()
    await request()
    expect(server.requests).toHaveLength(10)
  })

  test('a cold burst of calls that each fail once all succeed', async ({ scene }) => {
    const seen = new Set()
    const options = { timeout: false, quota: { maxWaitMs: 20_000 } }
    const { request } = await scene(kind, ({ path }) => (seen.size < seen.add(path).size ? 200 : 503), options)
    const answers = await Promise.all(Array.from({ length: 60 }, (_, i) => request({}, `/${i}`)))
    expect(answers.map(({ status }) => status)).toEqual(Array(60).fill(200))
  })

  test('in a burst of resets each caller gets the real error, and the quota is only the reason', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [{ fault: 'reset' }], { timeout: false, ...bucket(20) })
    const errors = await Promise.all(Array.from({ length: 100 }, () => failure(request())))
    for (const error of errors) expect(causes(error).map(({ code }) => code)).toContain('ECONNRESET')
    expect(server.requests).toHaveLength(120)
    expect(events.ends.filter(({ stopReason }) => stopReason === 'quota').length).toBeGreaterThanOrEqual(90)
  })
})
