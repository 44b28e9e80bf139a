// Rare orders of events, in each of which a call must still end, and leave nothing behind.
import { getEventListeners } from 'node:events'
import { createPolicy, outcomeOf } from '@forbear/core'
import { expect } from 'vitest'
import { formDataFor, isFetch, readText } from '../clients.js'
import { eachClient, failure, test, until, watch } from '../harness.js'

eachClient((kind) => {
  test('a held response whose body was cut rejects when it is read', async ({ scene }) => {
    const classify = async ({ response }) => (await response?.text(), 'permanent')
    const { request, events } = await scene(kind, [{ fault: 'truncate', status: 503 }], { retry: { classify } })
    await failure(request())
    expect(await events.end()).toMatchObject({ attempts: 1 })
  })

  test('a stream is retried after a status that chaos made up', async ({ scene }) => {
    const chaos = { rate: 1, faults: ['status'] }
    const { stream, events, server } = await scene(kind, [200], { chaos })
    const { status, body } = await stream()
    expect([status, await readText(body)]).toEqual([503, ''])
    expect(await events.end()).toMatchObject({ attempts: 3, stopReason: 'attempts' })
    expect(server.requests).toEqual([])
  })

  test('a form that never got a connection is retried', async ({ connect, refusing }) => {
    const policy = createPolicy({ backoff: { jitter: 'none' } })
    const events = watch(policy)
    const body = formDataFor(kind)
    body.set('text', 'hello')
    const error = await failure(connect(kind, policy).request(refusing, { method: 'PUT', body }))
    expect(await events.end()).toMatchObject({ attempts: 3, errorCode: 'ECONNREFUSED' })
    expect(outcomeOf(error)).toMatchObject({ stopReason: 'attempts' })
  })
})

// `fetch` removes its own listener only when its request is collected.
eachClient(
  (kind) => {
    test('a stream read to its end leaves no listener on the signal', async ({ scene }) => {
      const { stream } = await scene(kind, [503, { body: 'ok' }])
      const { signal } = new AbortController()
      expect(await readText((await stream({ signal })).body)).toBe('ok')
      await until(() => getEventListeners(signal, 'abort').length === 0)
    })
  },
  (kind) => !isFetch(kind),
)
