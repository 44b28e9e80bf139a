import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { followsRedirects } from '../clients.js'
import { eachClient, failure, LIMIT_MS, shapeOf, test, watch } from '../harness.js'

const to = (location: string, status = 307) => ({ status, headers: { location }, body: 'moved' })

// undici's `request` follows redirects only through an interceptor; see interceptors.test.ts.
eachClient((kind) => {
  test('a read is retried at the end of a redirect', async ({ scene, serve }) => {
    const target = await serve([503, { fault: 'reset' }, { body: 'ok' }])
    const { request } = await scene(kind, [to(target.url, 302)])
    expect(await request()).toMatchObject({ status: 200, body: 'ok' })
    expect(target.requests).toHaveLength(3)
  })

  test('a target that always fails gets three requests, however many hops lead to it', async ({ scene, serve }) => {
    const target = await serve([503])
    const { request } = await scene(kind, ({ path }) => (path === '/' ? to('/next') : to(target.url)))
    expect(await request()).toMatchObject({ status: 503 })
    expect(target.requests).toHaveLength(3)
  })

  test('a target that hangs is cut and retried', async ({ scene, serve }) => {
    const target = await serve([{ fault: 'hang' }, { body: 'ok' }])
    const { request } = await scene(kind, [to(target.url)], { timeout: { attemptMs: LIMIT_MS } })
    expect(await request()).toMatchObject({ body: 'ok' })
  })

  test('every hop of every attempt carries the whole body', async ({ scene, serve }) => {
    const target = await serve([503, 200])
    const { request, server } = await scene(kind, [to(target.url)])
    expect(await request({ method: 'PUT', body: 'state' })).toMatchObject({ status: 200 })
    expect(target.requests.map(({ body }) => String(body))).toEqual(['state', 'state'])
    expect(new Set(server.requests.map(({ body }) => String(body)))).toEqual(new Set(['state']))
  })

  test('a write lost at the end of a 307 is not repeated at either hop', async ({ scene }) => {
    const { request, server } = await scene(kind, ({ path }) => (path === '/' ? to('/next') : { fault: 'reset' }))
    await failure(request({ method: 'POST', body: 'charge' }))
    expect(server.requests.map(({ path }) => path)).toEqual(['/', '/next'])
  })

  test('a token that a route adds for one origin never reaches another', async ({ serve, connect }) => {
    const target = await serve([503, 200])
    const home = await serve([to(target.url)])
    const beforeAttempt = ({ headers }) => void (headers['x-token'] = 'secret')
    const policy = createPolicy({ routes: [{ match: { origin: home.url }, beforeAttempt }] })
    expect(await connect(kind, policy).request(home.url)).toMatchObject({ status: 200 })
    expect(home.requests[0].headers['x-token']).toBe('secret')
    expect(target.requests.map(({ headers }) => headers['x-token'])).toEqual([undefined, undefined])
  })

  test('a redirect loop is final, and as long as it is for the bare client', async ({ serve, connect }) => {
    const [server, control] = [await serve([to('/')]), await serve([to('/')])]
    const policy = createPolicy()
    const events = watch(policy)
    const error = await failure(connect(kind, policy).request(server.url))
    expect(shapeOf(error)).toEqual(shapeOf(await failure(connect(kind, null).request(control.url))))
    expect(server.requests).toHaveLength(control.requests.length)
    expect(events.retries).toEqual([])
  })

  test('a redirect that the caller does not follow is handed over whole', async ({ scene }) => {
    const native = {
      undici: { redirect: 'manual' },
      fetch: { redirect: 'manual' },
      got: { followRedirect: false },
      axios: { maxRedirects: 0, fetchOptions: { redirect: 'manual' } },
    }[kind.adapter]
    const { request, server } = await scene(kind, [503, to('/next')])
    expect(await request({ native })).toMatchObject({ status: 307, body: 'moved' })
    expect(server.requests).toHaveLength(2)
  })
}, followsRedirects)
