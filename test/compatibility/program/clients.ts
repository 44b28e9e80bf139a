import assert from 'node:assert/strict'
import { test } from 'node:test'
import axios from 'axios'
import { createPolicy, getDefaultPolicy, type Overrides, withOverrides } from 'forbear'
import { addAxiosInterceptor } from 'forbear/axios'
import { type ForbearContext, gotHooks } from 'forbear/got'
import { recordEvents, skipWaits } from 'forbear/testing'
import { undiciDispatcher, undiciInterceptor } from 'forbear/undici'
import got from 'got'
import { Agent, request } from 'undici'
import { serve } from './scene.js'

void test('every client retries a keyed write, takes overrides and can be bypassed', async (context) => {
  for (const policy of [createPolicy(), undefined]) {
    context.after(skipWaits(policy))
    const events = recordEvents(policy ?? getDefaultPolicy())
    const agent = new Agent()
    context.after(() => agent.destroy())
    const api = axios.create({ proxy: false, validateStatus: null })
    context.after(addAxiosInterceptor(api, policy))
    const client = got.extend(gotHooks(policy), { throwHttpErrors: false })

    const posts: ((url: string, forbear: Overrides | false) => Promise<unknown>)[] = [
      async (url, forbear) =>
        (await request(url, { method: 'POST', dispatcher: undiciDispatcher(agent, policy), forbear })).body.dump(),
      async (url, forbear) =>
        (
          await request(url, { method: 'POST', dispatcher: agent.compose(undiciInterceptor(policy)), forbear })
        ).body.dump(),
      (url, forbear) => client.post(url, { context: { forbear } satisfies ForbearContext }),
      (url, forbear) => api.post(url, '', { forbear }),
    ]
    if (!policy)
      posts.push(async (url, forbear) => (await withOverrides(forbear, () => fetch(url, { method: 'POST' }))).text())

    for (const post of posts) {
      const { url, requests } = await serve(context, [503, 200, 503])
      await post(url, { idempotencyKey: true })
      await post(url, false)
      const [key, ...others] = requests.map(({ headers }) => headers['idempotency-key'])
      assert.match(String(key), /^[\da-f-]{36}$/)
      assert.deepEqual(others, [key, undefined])
    }
    assert.equal(events.of('retry').length, posts.length)
  }
})
