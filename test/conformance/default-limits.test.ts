// The default limits end a call that hangs, yet break none that works today. The clock runs fast to reach them.
import { setTimeout as sleep } from 'node:timers/promises'
import { Readable } from 'node:stream'
import { expect } from 'vitest'
import { readText } from './clients.js'
import { atLeast, eachClient, failure, fastClock, ours, test, timed } from './harness.js'

const SPEED = 5
/** The default `attemptMs`, in real time. */
const ATTEMPT_MS = 10_000 / SPEED
const LONGER_MS = 1.5 * ATTEMPT_MS
const defaults = () => ({ clock: fastClock(SPEED), retry: false })

/** An upload that lasts longer than the default `attemptMs`, and never pauses for long. */
function steadyUpload() {
  async function* chunks() {
    for (let i = 0; i < 30; i++) yield await sleep(LONGER_MS / 30, Buffer.alloc(1_000))
  }
  return { method: 'PUT', body: Readable.from(chunks(), { objectMode: false }) }
}

eachClient((kind) => {
  test('a read that hangs is cut after 10 s', async ({ scene }) => {
    const { request } = await scene(kind, [{ fault: 'hang' }], defaults())
    const [ms, error] = await timed(() => failure(request()))
    expect(ours(error)).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'attempt' })
    expect(ms).toBeGreaterThan(atLeast(ATTEMPT_MS))
  })

  test('a slow write is left to finish', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ delayMs: LONGER_MS }], { clock: fastClock(SPEED) })
    expect((await request({ method: 'POST', body: 'x' })).status).toBe(200)
    expect(server.requests).toHaveLength(1)
  })

  test('a write that hangs is cut after 120 s', async ({ scene }) => {
    const { request } = await scene(kind, [{ fault: 'hang' }], { clock: fastClock(60), timeout: { connectMs: false } })
    const [ms, error] = await timed(() => failure(request({ method: 'POST', body: 'x' })))
    expect(ours(error)).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'attempt' })
    expect(ms).toBeGreaterThan(atLeast(2_000))
  })

  test('a body that falls silent is cut after 60 s', async ({ scene }) => {
    const options = { clock: fastClock(30), timeout: { connectMs: false, attemptMs: false } }
    const { stream } = await scene(kind, [{ fault: 'stall' }], options)
    const [ms, error] = await timed(async () => failure(readText((await stream()).body)))
    expect(ours(error)).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'idle' })
    expect(ms).toBeGreaterThan(atLeast(2_000))
  })

  test('a steady download outlasts attemptMs, streamed or buffered', async ({ scene }) => {
    const body = 'data: tick\n\n'.repeat(15)
    const step = { fault: 'drip', body, chunkBytes: 12, intervalMs: LONGER_MS / 15 } as const
    const { request, stream } = await scene(kind, [step], defaults())
    const bodies = [request().then((answer) => answer.body), stream().then((answer) => readText(answer.body))]
    expect(await Promise.all(bodies)).toEqual([body, body])
  })

  const quietEvents = {
    fault: 'drip',
    headers: { 'content-type': 'text/event-stream' },
    body: ':',
    intervalMs: 2_000,
  } as const

  test('an event stream may stay silent past idleMs', async ({ scene }) => {
    const { stream } = await scene(kind, [quietEvents], {
      clock: fastClock(60),
      timeout: { connectMs: false, attemptMs: false },
    })
    expect(await readText((await stream()).body)).toBe(':')
  })

  test('an idleMs that the user set cuts an event stream too', async ({ scene }) => {
    const { stream } = await scene(kind, [{ ...quietEvents, intervalMs: 60_000 }], { timeout: { idleMs: 300 } })
    expect(ours(await failure(readText((await stream()).body)))).toMatchObject({ phase: 'idle' })
  })

  test('a steady upload outlasts attemptMs', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], defaults())
    expect((await request(steadyUpload())).status).toBe(200)
    expect(server.requests[0].body).toHaveLength(30_000)
  })

  test('a wait for the caller’s own source does not count, before a chunk or before the end', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ delayMs: ATTEMPT_MS / 2 }], defaults())
    async function* hesitant() {
      for (const text of ['a', 'b']) {
        yield Buffer.from(text)
        await sleep(1.9 * ATTEMPT_MS)
      }
    }
    expect((await request({ method: 'PUT', body: Readable.from(hesitant(), { objectMode: false }) })).status).toBe(200)
    expect(String(server.requests[0].body)).toBe('ab')
  })

  test('a streamed upload that gets no answer is still cut', async ({ scene }) => {
    const { request } = await scene(kind, [{ fault: 'hang' }], defaults())
    const body = Readable.from([Buffer.from('all')], { objectMode: false })
    expect(ours(await failure(request({ method: 'PUT', body })))).toMatchObject({ phase: 'attempt' })
  })

  test('waiting in a pool behind an upload that makes progress does not count', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], defaults(), { connections: 1 })
    const upload = request(steadyUpload())
    await server.received(1)
    expect([(await request()).status, (await upload).status]).toEqual([200, 200])
  })

  test('one large buffer that the server reads slowly outlasts attemptMs', async ({ scene }) => {
    const size = 12_000_000
    const { request } = await scene(kind, [{ readBytesPerSecond: size / (LONGER_MS / 1_000) }], defaults())
    expect((await request({ method: 'PUT', body: Buffer.alloc(size) })).status).toBe(200)
  })

  test('an attemptMs that the user set is fixed, whatever the progress', async ({ scene }) => {
    const { request } = await scene(kind, [200], { ...defaults(), timeout: { attemptMs: 5_000 } })
    expect(ours(await failure(request(steadyUpload())))).toMatchObject({ phase: 'attempt' })
  })

  test('waiting in a busy pool whose connections are answering does not count', async ({ scene }) => {
    const { server, request } = await scene(
      kind,
      [{ delayMs: LONGER_MS / 25 }],
      { clock: fastClock(SPEED) },
      { connections: 2 },
    )
    const answers = await Promise.all(Array.from({ length: 50 }, () => request({ forbear: { retry: false } })))
    expect(answers.map(({ status }) => status)).toEqual(Array(50).fill(200))
    expect(server.requests).toHaveLength(50)
  })

  test('waiting in a pool that has stopped answering does count', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ fault: 'hang' }], defaults(), { connections: 1 })
    request({ forbear: { timeout: false } }).catch(() => {})
    await server.received(1)
    expect(ours(await failure(request()))).toMatchObject({ code: 'FORBEAR_TIMEOUT' })
  })
})
