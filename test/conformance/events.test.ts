import { inspect } from 'node:util'
import { expect, vi } from 'vitest'
import { eachClient, failure, ours, test, until } from './harness.js'

eachClient((kind) => {
  test('a retried call tells its story in order', async ({ scene }) => {
    const { request, events } = await scene(kind, [503, { fault: 'reset' }, 200])
    await request()
    await events.end()
    expect(events.all.map(({ type, event }) => `${type} ${event.attempt ?? event.attempts}`)).toEqual([
      'attempt:start 1',
      'attempt:end 1',
      'retry 2',
      'attempt:start 2',
      'attempt:end 2',
      'retry 3',
      'attempt:start 3',
      'attempt:end 3',
      'call:end 3',
    ])
  })

  test('events and our errors hold no header values, bodies or query strings', async ({ scene }) => {
    const script = [
      { status: 503, headers: { 'set-cookie': 'secret' }, body: 'secret' },
      { fault: 'reset' },
      { fault: 'hang' },
    ] as const
    const { policy, request, events } = await scene(kind, script, { timeout: { attemptMs: 1_000 } })
    const error = await failure(
      request({ method: 'PUT', headers: { authorization: 'secret' }, body: 'secret' }, '/a?token=secret'),
    )
    await events.end()
    expect(
      inspect([events.all, ours(error).message, { ...ours(error) }, policy.snapshot()], { depth: 20 }),
    ).not.toContain('secret')
  })

  test('a listener that throws changes nothing', async ({ scene }) => {
    const { policy, request, events } = await scene(kind, [503, { body: 'ok' }])
    const listener = vi.fn(() => {
      throw new Error('a bug in a listener')
    })
    for (const type of ['attempt:start', 'attempt:end', 'retry', 'call:end'] as const) policy.on(type, listener)
    expect((await request()).body).toBe('ok')
    expect((await events.end()).stopReason).toBe('success')
    await until(() => listener.mock.calls.length === 6)
  })
})
