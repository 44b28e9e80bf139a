// policy.execute around clients that have no adapter attached.
import { createPolicy, outcomeOf } from '@forbear/core'
import { expect } from 'vitest'
import { eachClient, failure, LIMIT_MS, ours, test, until } from './harness.js'

eachClient((kind) => {
  test('a bare client’s network error is recognised and retried', async ({ serve, connect }) => {
    const server = await serve([{ fault: 'reset' }, { fault: 'close' }, { body: 'ok' }])
    const { request } = connect(kind, null)
    expect((await createPolicy().execute(() => request(server.url), { idempotent: true })).body).toBe('ok')
  })

  test('an operation not declared idempotent is a write', async ({ serve, connect }) => {
    const server = await serve([{ fault: 'reset' }, 200])
    const { request } = connect(kind, null)
    const error = await failure(createPolicy().execute(() => request(server.url)))
    expect(outcomeOf(error)).toMatchObject({ attempts: 1, stopReason: 'unsafe', outcomeUnknown: true })
  })

  test('nor is it repeated after a refused connection, which may have followed other work', async ({
    serve,
    connect,
    refusing,
  }) => {
    const server = await serve([200])
    const { request } = connect(kind, null)
    const operation = () => request(server.url, { method: 'POST' }).then(() => request(refusing))
    const error = await failure(createPolicy().execute(operation))
    expect(outcomeOf(error)).toMatchObject({ stopReason: 'unsafe', outcomeUnknown: true })
    expect(server.requests).toHaveLength(1)
  })

  test('what is returned is a success, whatever its status', async ({ serve, connect }) => {
    const server = await serve([503, 200])
    const { request } = connect(kind, null)
    expect((await createPolicy().execute(() => request(server.url), { idempotent: true })).status).toBe(503)
  })

  test('a timeout aborts the signal, which closes the socket', async ({ serve, connect }) => {
    const server = await serve([{ fault: 'hang' }])
    const { request } = connect(kind, null)
    const policy = createPolicy({ timeout: { attemptMs: LIMIT_MS }, retry: false })
    const error = await failure(policy.execute(({ signal }) => request(server.url, { signal }), { idempotent: true }))
    expect(ours(error)).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'attempt' })
    await until(() => server.openSockets === 0)
  })
})
