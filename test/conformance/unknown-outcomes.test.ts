// A write that may have been applied is never reported as settled.
import { outcomeOf } from '@forbear/core'
import { expect } from 'vitest'
import { eachClient, failure, keysAt, test } from './harness.js'

eachClient((kind) => {
  test('a POST whose 201 is then cut short has an unknown outcome', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [{ fault: 'truncate', status: 201 }])
    const error = await failure(request({ method: 'POST', body: 'charge' }))
    expect([outcomeOf(error)?.outcomeUnknown, (await events.end()).outcomeUnknown]).toEqual([true, true])
    expect(server.requests).toHaveLength(1)
  })

  test.for([
    ['PUT', 412],
    ['DELETE', 404],
  ] as const)('so has a %s whose answer was lost and whose retry is rejected', async ([method, status], { scene }) => {
    const { request, events } = await scene(kind, [{ fault: 'reset' }, status])
    expect((await request({ method, headers: { 'if-none-match': '*' } })).status).toBe(status)
    expect(await events.end()).toMatchObject({ attempts: 2, outcomeUnknown: true })
  })

  test('a write that is sent again under its key, and meets a 409, is retried as still running', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [409])
    await request({ method: 'POST', body: 'charge', headers: { 'idempotency-key': 'first' } })
    expect(await events.end()).toMatchObject({ stopReason: 'attempts', outcomeUnknown: true })
    expect(keysAt(server)).toEqual(['first', 'first', 'first'])
  })
})
