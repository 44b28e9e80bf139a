// Failures that only a body reveals: retry.classifySuccess, requestText() and a classifier's longer answer.
import { Readable } from 'node:stream'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { describe, expect, vi } from 'vitest'
import { formDataFor, readText } from './clients.js'
import { atLeast, causes, clientNamed, eachClient, failure, gaps, type Scene, test, until } from './harness.js'

const PEEK_BYTES = 64 * 1024
const busy = { body: 'busy' }
const fine = { body: 'fine' }
const backoff = { baseMs: 1, throttleBaseMs: 1 }

const ifBusy =
  (answer: unknown) =>
  async ({ response }) =>
    (await response.text()).startsWith('busy') ? answer : undefined
const retryingBusy = (answer: unknown = 'transient') => ({ backoff, retry: { classifySuccess: ifBusy(answer) } })

const ways = {
  buffered: (scene: Scene, call?: object) => scene.request(call),
  async streamed(scene: Scene, call?: object) {
    const answer = await scene.stream(call)
    return { ...answer, body: await readText(answer.body) }
  },
}

async function firstChunkOf(body: AsyncIterable<Uint8Array>) {
  for await (const chunk of body) return Buffer.from(chunk).toString()
  return undefined
}

eachClient((kind) => {
  describe.each(Object.entries(ways))('%s', (_, send) => {
    test('a 200 that is classified as a failure is retried, unseen by the caller', async ({ scene }) => {
      const made = await scene(kind, [busy, busy, fine], retryingBusy())
      expect(await send(made)).toMatchObject({ status: 200, body: 'fine' })
      expect(await made.events.end()).toMatchObject({ attempts: 3, stopReason: 'success' })
      expect(made.policy.snapshot().retainedBytes).toBe(0)
    })

    test('when retrying stops, the caller gets the last 200 as the bare client gives it', async ({ scene }) => {
      const made = await scene(kind, ({ number }) => ({ body: `busy ${number}` }), retryingBusy())
      const answer = await send(made)
      expect(answer).toMatchObject({ status: 200, body: 'busy 3' })
      expect(answer.raw).not.toBeInstanceOf(Error)
      expect(await made.events.end()).toMatchObject({ stopReason: 'attempts' })
    })

    test('a write that is answered so is repeated only if the classifier says that it is safe', async ({ scene }) => {
      const write = { method: 'POST', body: 'order' }
      const unsafe = await scene(kind, [busy, fine], retryingBusy())
      expect((await send(unsafe, write)).body).toBe('busy')
      expect(await unsafe.events.end()).toMatchObject({ stopReason: 'unsafe', attempts: 1 })

      const safe = await scene(kind, [busy, fine], retryingBusy({ kind: 'transient', safe: true }))
      expect((await send(safe, write)).body).toBe('fine')
      expect(safe.server.requests.map(({ body }) => String(body))).toEqual(['order', 'order'])
    })

    test('the classifier reads 64 KiB of a large success, and the caller all of it', async ({ scene }) => {
      const body = Array.from({ length: 200_000 }, (_, line) => line).join('\n')
      let seen = ''
      const classifySuccess = async ({ response }) => void (seen = await response.text())
      const answer = await send(await scene(kind, [{ body }], { retry: { classifySuccess } }))
      expect([seen === body.slice(0, PEEK_BYTES), answer.body === body]).toEqual([true, true])
    })

    test.for([
      ['gzip', gzipSync],
      ['br', brotliCompressSync],
    ] as const)('the classifier reads a success compressed by %s as text', async ([name, compress], { scene }) => {
      const compressed = { headers: { 'content-encoding': name }, body: compress('busy') }
      expect((await send(await scene(kind, [compressed, fine], retryingBusy()))).body).toBe('fine')
    })

    test('a success whose body is cut while it is being classified is retried', async ({ scene }) => {
      const made = await scene(kind, [{ fault: 'truncate', body: 'fine, or nearly' }, fine], retryingBusy())
      expect((await send(made)).body).toBe('fine')
    })

    test('a success with no body is classified too', async ({ scene }) => {
      const seen: unknown[] = []
      const classifySuccess = async ({ response }) => void seen.push([response.status, await response.text()])
      const made = await scene(kind, [204, fine], { retry: { classifySuccess } })
      await send(made)
      await send(made, { method: 'HEAD' })
      expect(seen).toEqual([
        [204, ''],
        [200, ''],
      ])
    })

    test('what the classifier throws ends the call', async ({ scene }) => {
      const mistake = new Error('no such field')
      const made = await scene(kind, [fine], { retry: { classifySuccess: () => Promise.reject(mistake) } })
      expect(causes(await failure(send(made)))).toContain(mistake)
      expect(await made.events.end()).toMatchObject({ stopReason: 'hook-error', attempts: 1 })
    })

    test('an abort ends a call whose success is being classified', async ({ scene }) => {
      const controller = new AbortController()
      const classifySuccess = () => new Promise(() => setImmediate(() => controller.abort()))
      const made = await scene(kind, [fine], { retry: { classifySuccess } })
      await failure(send(made, { signal: controller.signal }))
      expect(await made.events.end()).toMatchObject({ stopReason: 'aborted' })
    })
  })

  test('an event stream is never held', async ({ scene }) => {
    const classifySuccess = vi.fn()
    const events = { fault: 'stall', headers: { 'content-type': 'text/event-stream' }, body: 'data: 1\n\n' } as const
    const { stream } = await scene(kind, [events], { retry: { classifySuccess } })
    expect(await firstChunkOf((await stream()).body)).toMatch(/^data/)
    expect(classifySuccess).not.toHaveBeenCalled()
  })

  test('a classifier that reads no body does not wait for one', async ({ scene }) => {
    const classifySuccess = ({ response }) => (response.headers['x-stale'] ? 'transient' : undefined)
    const stalled = { fault: 'stall', body: 'a long download' } as const
    const script = [{ ...stalled, headers: { 'x-stale': 'yes' } }, stalled]
    const { stream, server } = await scene(kind, script, { backoff, retry: { classifySuccess } })
    expect(await firstChunkOf((await stream()).body)).toMatch(/^a long/)
    expect(server.requests).toHaveLength(2)
  })

  test('a wait that was read from a body is kept', async ({ scene }) => {
    const { request, server } = await scene(kind, [busy, fine], retryingBusy({ kind: 'throttle', hintMs: 150 }))
    await request()
    expect(gaps(server)[0]).toBeGreaterThan(atLeast(150))
  })

  const large = 'é'.repeat(1 << 20)
  test.for([
    ['no body', undefined, ''],
    ['a string', 'query { é }', 'query { é }'],
    ['bytes', Buffer.from('query { é }'), 'query { é }'],
    ['a body that is too large to record', large, large.slice(0, PEEK_BYTES / 2)],
  ] as const)('both classifiers can read the start of %s', async ([, body, expected], { scene }) => {
    const seen: string[] = []
    const read = async ({ requestText }) => void seen.push(await requestText())
    const made = await scene(kind, [400, 200], { retry: { classify: read, classifySuccess: read } })
    await made.request({ method: 'POST', body })
    await made.request({ method: 'POST', body })
    expect(seen.map((text) => text === expected)).toEqual([true, true])
    expect(made.server.requests.every((request) => String(request.body) === String(body ?? ''))).toBe(true)
  })

  test('a classifier can read a form', async ({ scene }) => {
    const body = formDataFor(kind)
    body.set('query', '{ me }')
    let seen = ''
    const classify = async ({ requestText }) => void (seen = await requestText())
    await (await scene(kind, [400], { retry: { classify } })).request({ method: 'POST', body })
    expect(seen).toContain('name="query"\r\n\r\n{ me }')
  })

  test('a classifier can read the body of a request that never left', async ({ scene, refusing }) => {
    const seen: string[] = []
    const classify = async ({ requestText }) => void seen.push(await requestText())
    const { client } = await scene(kind, [200], { backoff, retry: { classify, maxAttempts: 2 } })
    await failure(client.request(refusing, { method: 'POST', body: 'query' }))
    expect(seen).toEqual(['query', 'query'])
  })

  test('reading a streamed request takes nothing from the server', async ({ scene }) => {
    let seen: string | undefined
    const classifySuccess = async ({ requestText }) => void (seen = await requestText())
    const { request, server } = await scene(kind, [fine], { retry: { classifySuccess } })
    await request({ method: 'POST', body: Readable.from([Buffer.from('one '), Buffer.from('two')]) })
    expect(String(server.requests[0].body)).toBe('one two')
    expect(seen).toBe(['got', 'axios'].includes(kind.adapter) ? '' : 'one two')
  })
})

describe.concurrent('got', () => {
  const got = clientNamed('got')

  test("a success is classified after the user's hooks, also when one of them sends it again", async ({ scene }) => {
    const { request, server } = await scene(got, [401, busy, fine], retryingBusy())
    const renew = (response, again) => (response.statusCode === 401 ? again({ headers: { token: 'new' } }) : response)
    const answer = await request({ native: { hooks: { afterResponse: [renew] } } })
    expect([answer.body, server.requests.length]).toEqual(['fine', 3])
    expect(answer.raw.request.options.hooks.afterResponse).toEqual([])
  })

  test('json() parses the response that was not classified as a failure', async ({ scene }) => {
    const { client, server } = await scene(got, [busy, { body: '{"ok":true}' }], retryingBusy())
    expect(await client.instance(server.url).json()).toEqual({ ok: true })
  })

  test('a stream with a retry listener is held too', async ({ scene }) => {
    const { client, server, events } = await scene(got, [busy, fine], retryingBusy())
    expect(await readText(client.instance.stream(server.url).once('retry', () => {}))).toBe('fine')
    await until(() => events.ends.length > 0)
  })
})

describe.concurrent.each(['got', 'axios http'] as const)('%s', (name) => {
  test.for(Object.entries(ways))('a %s body that stays compressed is read as text', async ([, send], { scene }) => {
    const compressed = { headers: { 'content-encoding': 'gzip' }, body: gzipSync('busy') }
    const made = await scene(clientNamed(name), [compressed, fine], retryingBusy())
    const asBytes = name === 'axios http' && send === ways.buffered && { responseType: 'arraybuffer' }
    expect(String((await send(made, { native: { decompress: false, ...asBytes } })).body)).toBe('fine')
  })
})
