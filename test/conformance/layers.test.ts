// However the layers are stacked, retries never multiply.
import { addAxiosInterceptor } from '@forbear/axios'
import { createPolicy } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import { gotHooks } from '@forbear/got'
import { interceptHttp } from '@forbear/http'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import axios from 'axios'
import axiosRetry from 'axios-retry'
import OpenAI from 'openai'
import { describe, expect } from 'vitest'
import { clientNamed, eachClient, failure, fastClock, keysAt, test, watch } from './harness.js'

const attempts = (maxAttempts: number) => ({ retry: { maxAttempts } })

eachClient((kind) => {
  test.for([2, 4])('attached twice, the last policy wins, with its %i attempts', async (limit, { scene }) => {
    const { server, client, policy, request, events } = await scene(kind, [503])
    const last = createPolicy(attempts(limit))
    const lastEvents = watch(last)
    const again = {
      undici: () =>
        client.instance.compose(undiciInterceptor(last)).request({ origin: server.url, path: '/', method: 'GET' }),
      fetch: () => fetch(server.url, { dispatcher: undiciDispatcher(client.instance, last) }),
      wrapFetch: () => wrapFetch(wrapFetch(fetch, policy), last)(server.url, { dispatcher: client.instance }),
      got: () => client.instance.extend(gotHooks(last))(server.url, { throwHttpErrors: false }),
      'node:http': () => {
        const undo = interceptHttp(last)
        const answer = request()
        undo()
        return answer
      },
    }[kind.name]
    if (!again) addAxiosInterceptor(client.instance, last)
    await (again ?? request)()
    expect(server.requests).toHaveLength(limit)
    expect(lastEvents.attempts).toHaveLength(limit)
    expect(events.all).toEqual([])
  })

  test('under execute, only execute retries, pays and reports', async ({ scene }) => {
    const { server, policy, request, events } = await scene(kind, [{ fault: 'reset' }])
    await failure(policy.execute(({ signal }) => request({ signal }), { idempotent: true }))
    expect(server.requests).toHaveLength(3)
    expect(events.attempts).toHaveLength(3)
    expect((await events.end()).attempts).toBe(3)
    expect(JSON.stringify(policy.snapshot())).not.toContain(server.url)
  })

  test.for(['X-Stainless-Retry-Count', 'amz-sdk-request'])(
    'a request with %s gets one attempt and no key',
    async (name, { scene }) => {
      const { server, request, events } = await scene(kind, [503], { idempotencyKey: true })
      await request({ method: 'POST', headers: { [name]: '0' } })
      expect(keysAt(server)).toEqual([undefined])
      expect((await events.end()).stopReason).toBe('outer-layer')
    },
  )
})

describe.concurrent('axios over fetch over our dispatcher', () => {
  async function stacked({ scene }, script, options?) {
    const made = await scene(clientNamed('fetch'), script, options)
    const instance = axios.create({
      adapter: 'fetch',
      baseURL: made.server.url,
      fetchOptions: { dispatcher: made.client.instance },
    })
    addAxiosInterceptor(instance, made.policy)
    return { ...made, instance }
  }

  test('makes three attempts in one call', async ({ scene }) => {
    const { server, instance, events } = await stacked({ scene }, [503])
    await failure(instance.get('/'))
    expect(server.requests).toHaveLength(3)
    expect(events.attempts).toHaveLength(3)
    expect((await events.end()).attempts).toBe(3)
  })

  test('does so across a redirect to another origin', async ({ scene, serve }) => {
    const other = await serve([503])
    const { instance } = await stacked({ scene }, [{ status: 302, headers: { location: other.url } }])
    await failure(instance.get('/'))
    expect(other.requests).toHaveLength(3)
  })

  test('is bypassed at both layers by `false`', async ({ scene }) => {
    const { server, instance } = await stacked({ scene }, [503])
    await failure(instance.get('/', { forbear: false }))
    expect(server.requests).toHaveLength(1)
  })

  test('still retries a fetch made by a response interceptor', async ({ scene }) => {
    const { instance, request } = await stacked({ scene }, [200, 503, 201])
    instance.interceptors.response.use(() => request())
    expect((await instance.get('/')).status).toBe(201)
  })
})

eachClient(
  (kind) => {
    test.for(['before', 'after'])(
      'with axios-retry added %s us, only its loop runs',
      async (order, { serve, connect }) => {
        const server = await serve([503])
        const { instance, request } = connect(kind, null)
        const steps = [
          () => axiosRetry(instance, { retries: 3 }),
          () => addAxiosInterceptor(instance, createPolicy({ idempotencyKey: true })),
        ]
        for (const step of order === 'before' ? steps : steps.toReversed()) step()
        await request(server.url)
        expect(server.requests).toHaveLength(4)
        await request(server.url, { method: 'POST' })
        expect(keysAt(server).filter(Boolean)).toEqual([])
      },
    )

    test('under axios-retry no default limit applies', async ({ scene }) => {
      const { client, request } = await scene(kind, [{ delayMs: 1_000 }], { clock: fastClock(100) })
      axiosRetry(client.instance, { retries: 0 })
      expect((await request()).status).toBe(200)
    })
  },
  ({ adapter }) => adapter === 'axios',
)

describe.concurrent('beneath the OpenAI SDK', () => {
  async function sdk({ scene }, script, options?) {
    const made = await scene(clientNamed('fetch'), script, options)
    const fetchOptions = { dispatcher: made.client.instance }
    return { ...made, openai: new OpenAI({ apiKey: 'test', baseURL: made.server.url, fetchOptions }) }
  }
  const prompt = { model: 'test', messages: [] }
  const reply = { headers: { 'content-type': 'application/json' }, body: '{"id":"done"}' }

  test('only the SDK’s own two retries are made', async ({ scene }) => {
    const { server, openai } = await sdk({ scene }, [{ status: 503, headers: { 'retry-after-ms': '10' } }])
    expect(await failure(openai.models.list())).toBeInstanceOf(OpenAI.InternalServerError)
    expect(server.requests.map(({ headers }) => headers['x-stainless-retry-count'])).toEqual(['0', '1', '2'])
  })

  test('a long generation is neither cut nor billed twice', async ({ scene }) => {
    const { server, openai } = await sdk({ scene }, [{ ...reply, delayMs: 1_500 }], {
      clock: fastClock(200),
      idempotencyKey: true,
    })
    expect((await openai.chat.completions.create(prompt)).id).toBe('done')
    expect(keysAt(server)).toEqual([undefined])
  })

  test('a route can still ask for a limit', async ({ scene }) => {
    const routes = [{ match: { pathPrefix: '/chat' }, timeout: { attemptMs: 200 } }]
    const { openai, events } = await sdk({ scene }, [{ fault: 'hang' }], { routes })
    await failure(openai.chat.completions.create(prompt, { maxRetries: 0 }))
    expect(events.attempts).toHaveLength(1)
  })
})
