import { expect } from 'vitest'
import { readText } from './clients.js'
import { eachClient, failure, LIMIT_MS, test, until } from './harness.js'

const body = 'abcdefghij'.repeat(30_000)
const buffering = (bufferBytes: number) => ({ retry: { bufferBytes }, backoff: { baseMs: 1 } })

eachClient((kind) => {
  test.for(['request', 'stream'] as const)(
    'a body that is cut short is retried, unseen by a %s',
    async (way, { scene }) => {
      const cut = { fault: 'truncate', body: body.toUpperCase() } as const
      const setting = await scene(kind, [cut, { body }], buffering(1e6))
      const answer = await setting[way]()
      expect(typeof answer.body === 'string' ? answer.body : await readText(answer.body)).toBe(body)
      expect(await setting.events.end()).toMatchObject({ attempts: 2, stopReason: 'success' })
      expect(setting.policy.snapshot().retainedBytes).toBe(0)
    },
  )

  test('a body that stalls is retried', async ({ scene }) => {
    const options = { ...buffering(1e6), timeout: { idleMs: LIMIT_MS } }
    const { stream } = await scene(kind, [{ fault: 'stall', body: body.toUpperCase() }, { body }], options)
    expect(await readText((await stream()).body)).toBe(body)
  })

  test('what is held is counted, and is freed by an abort', async ({ scene }) => {
    const { stream, policy } = await scene(kind, [{ fault: 'stall', body, afterBytes: 200_000 }], buffering(1e6))
    const controller = new AbortController()
    const failing = failure(stream({ signal: controller.signal }))
    await until(() => policy.snapshot().retainedBytes === 200_000)
    controller.abort()
    await failing
    expect(policy.snapshot().retainedBytes).toBe(0)
  })

  test('a longer body is handed over at the limit, and loses nothing', async ({ scene }) => {
    const { stream, policy } = await scene(kind, [{ fault: 'stall', body }, { body }], buffering(20_000))
    const unfinished = await stream()
    expect(policy.snapshot().retainedBytes).toBe(0)
    expect(await readText((await stream()).body)).toBe(body)
    for await (const chunk of unfinished.body)
      return expect(String(Buffer.from(chunk))).toBe(body.slice(0, chunk.length))
  })

  test('a body that breaks past the limit is an error', async ({ scene }) => {
    const { stream, server } = await scene(kind, [{ fault: 'truncate', body }, { body }], buffering(1_000))
    await failure(stream().then((answer) => readText(answer.body)))
    expect(server.requests).toHaveLength(1)
  })

  test('a write whose answer is cut short is not repeated', async ({ scene }) => {
    const { request, server, events } = await scene(kind, [{ fault: 'truncate', body }, { body }], buffering(1e6))
    await failure(request({ method: 'POST', body: 'charge' }))
    expect(await events.end()).toMatchObject({ stopReason: 'unsafe', outcomeUnknown: true })
    expect(server.requests).toHaveLength(1)
  })

  test('an empty body is not waited for', async ({ scene }) => {
    const { stream } = await scene(kind, [204, { body }, 200], buffering(1e6))
    for (const method of ['GET', 'HEAD', 'GET']) expect(await readText((await stream({ method })).body)).toBe('')
  })

  test('an event stream is never held', async ({ scene }) => {
    const events = { fault: 'stall', headers: { 'content-type': 'text/event-stream' }, body: 'data: 1\n\n…' } as const
    const { stream } = await scene(kind, [{ ...events, afterBytes: 9 }], buffering(1e6))
    const chunks = (await stream()).body[Symbol.asyncIterator]()
    expect(Buffer.from((await chunks.next()).value).toString()).toBe('data: 1\n\n')
    await chunks.return?.()
  })
})
