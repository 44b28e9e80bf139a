// A retry sends the same bytes or is not made.
import { randomBytes } from 'node:crypto'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import NpmFormData from 'form-data'
import { expect } from 'vitest'
import { type ClientKind, formDataFor, isGot14 } from './clients.js'
import { byName, eachClient, failure, scriptedLookup, test } from './harness.js'

const bytes = randomBytes(200_000)
const pieces = () => [bytes.subarray(0, 1), bytes.subarray(1, 70_000), bytes.subarray(70_000)]
const text = JSON.stringify({ name: 'Zoë', note: '🙂'.repeat(100) })

async function* generate(chunks = pieces()) {
  yield* chunks
}

function form(data: any, file: unknown, name: unknown = 'file.bin') {
  data.append('name', 'Zoë')
  data.append('file', file, name)
  return { body: data, headers: data.getHeaders?.() }
}

interface BodyKind {
  name: string
  /** Whether the bare client can send it at all. */
  sentBy: (kind: ClientKind) => boolean
  make: (kind: ClientKind) => { body?: unknown; headers?: Record<string, string>; native?: object }
  contains?: Buffer
}

const all = () => true
const only =
  (...names: string[]) =>
  (kind: ClientKind) =>
    names.includes(kind.name)
const npmForm = (kind: ClientKind) => ['axios http', 'undici'].includes(kind.name) || (kind.name === 'got' && isGot14)

const reusable: BodyKind[] = [
  { name: 'a string', sentBy: all, make: () => ({ body: text }), contains: Buffer.from(text) },
  { name: 'a Buffer', sentBy: all, make: () => ({ body: bytes }) },
  { name: 'an array of chunks', sentBy: only('undici', 'got'), make: () => ({ body: pieces() }) },
  { name: 'a Uint8Array', sentBy: all, make: () => ({ body: new Uint8Array(bytes) }) },
  {
    name: 'an ArrayBuffer',
    sentBy: ({ name }) => name !== 'got',
    make: () => ({ body: new Uint8Array(bytes).buffer }),
  },
  { name: 'a Blob', sentBy: ({ name }) => name !== 'got', make: () => ({ body: new Blob([bytes]) }) },
  {
    name: 'URLSearchParams',
    sentBy: ({ name }) => name !== 'undici',
    make: ({ name }) =>
      name === 'got' ? { native: { form: { a: 'b c' } } } : { body: new URLSearchParams({ a: 'b c' }) },
    contains: Buffer.from('a=b+c'),
  },
  {
    name: 'an object as JSON',
    sentBy: ({ adapter }) => adapter === 'got' || adapter === 'axios',
    make: ({ name }) => (name === 'got' ? { native: { json: JSON.parse(text) } } : { body: JSON.parse(text) }),
    contains: Buffer.from(text),
  },
  { name: 'native FormData', sentBy: all, make: (kind) => form(formDataFor(kind), new Blob([bytes])) },
  { name: 'npm form-data', sentBy: npmForm, make: () => form(new NpmFormData(), bytes) },
  {
    name: 'an object as multipart',
    sentBy: only('axios http'),
    make: () => ({ body: { file: bytes }, headers: { 'content-type': 'multipart/form-data' } }),
  },
]

const oneShot: BodyKind[] = [
  { name: 'a Node stream', sentBy: all, make: () => ({ body: Readable.from(pieces(), { objectMode: false }) }) },
  {
    name: 'a Node stream with a length',
    sentBy: all,
    make: () => ({
      body: Readable.from(pieces(), { objectMode: false }),
      headers: { 'content-length': `${bytes.length}` },
    }),
  },
  {
    name: 'a web stream',
    sentBy: ({ name }) => name !== 'axios http',
    make: () => ({ body: new Blob([bytes]).stream() }),
  },
  {
    name: 'an async generator',
    sentBy: only('undici', 'fetch', 'wrapFetch', 'got'),
    make: () => ({ body: generate() }),
  },
  { name: 'an iterator', sentBy: only('undici', 'got'), make: () => ({ body: pieces().values() }) },
  {
    name: 'an iterable that hides a one-shot iterator',
    sentBy: only('undici', 'fetch', 'wrapFetch', 'got'),
    make: () => {
      const iterator = generate()
      return { body: { [Symbol.asyncIterator]: () => iterator } }
    },
  },
  {
    name: 'npm form-data with a stream',
    sentBy: (kind) => npmForm(kind) && kind.name !== 'undici',
    make: () => form(new NpmFormData(), Readable.from(pieces()), { knownLength: bytes.length }),
  },
]

function expectWhole({ requests }, count: number, contains: Buffer = bytes) {
  expect(requests).toHaveLength(count)
  const [first] = requests
  expect(first.body.includes(contains)).toBe(true)
  for (const { body, headers, complete } of requests) {
    expect([complete, body.equals(first.body)]).toEqual([true, true])
    expect(headers['content-type']).toBe(first.headers['content-type'])
  }
  const boundary = /boundary="?([^";]+)/.exec(first.headers['content-type'] ?? '')?.[1]
  if (boundary) expect(first.body.includes(`--${boundary}--`)).toBe(true)
}

eachClient((kind) => {
  const sent = (bodies: BodyKind[]) => bodies.filter(({ sentBy }) => sentBy(kind))
  // got and axios do not show us the bytes as they go out, so there we cannot record them.
  const records = kind.adapter !== 'got' && kind.adapter !== 'axios'

  test.for(sent(records ? [...reusable, ...oneShot] : reusable))(
    '$name is resent byte for byte',
    async (body, { scene }) => {
      const { server, request } = await scene(kind, [503, { fault: 'reset' }, 200])
      expect((await request({ method: 'PUT', ...body.make(kind) })).status).toBe(200)
      expectWhole(server, 3, body.contains)
    },
  )

  test.for(sent(records ? [] : oneShot))(
    '$name is sent once, and the real response returned',
    async (body, { scene }) => {
      const { server, request, events } = await scene(kind, [{ status: 503, body: 'busy' }, 200])
      expect(await request({ method: 'PUT', ...body.make(kind) })).toMatchObject({ status: 503, body: 'busy' })
      expect((await events.end()).stopReason).toBe('unreplayable')
      expectWhole(server, 1)
    },
  )

  test('a form arrives as the form that was given', async ({ scene }) => {
    const { server, request } = await scene(kind, [200])
    const body = formDataFor(kind)
    body.append('a "name"', 'Zoë\r\nand more')
    body.append('file', new Blob(['{}'], { type: 'application/json' }), 'résumé.json')
    await request({ method: 'POST', body })
    const [sent] = server.requests
    const received = await new Response(sent.body, {
      headers: { 'content-type': sent.headers['content-type']! },
    }).formData()
    expect([...received]).toMatchObject([
      ['a "name"', 'Zoë\r\nand more'],
      ['file', { name: 'résumé.json', type: 'application/json', size: 2 }],
    ])
  })

  test.runIf(npmForm(kind))('a part with a head of its own gains no bytes', async ({ scene }) => {
    const { server, request } = await scene(kind, [200])
    const body = new NpmFormData()
    body.append('file', Buffer.from('bytes'), { header: `\r\n--${body.getBoundary()}\r\nX-Part: 1\r\n\r\n` })
    await request({ method: 'POST', body, headers: body.getHeaders() })
    expect(String(server.requests[0].body)).toContain('X-Part: 1\r\n\r\nbytes\r\n--')
  })

  test('a stream that never got a connection is sent whole or not at all', async ({ scene }) => {
    const { server, client, events } = await scene(kind, [200], {}, { lookup: scriptedLookup('EAI_AGAIN', 'ok') })
    await client.request(byName(server), { method: 'PUT', body: Readable.from(pieces()) }).catch(() => {})
    expect((await events.end()).stopReason).toBe(records ? 'success' : 'unreplayable')
    if (records) expectWhole(server, 1)
    else expect(server.requests).toEqual([])
  })

  test('a stream longer than maxReplayBytes is sent whole, once', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [503, 200], { retry: { maxReplayBytes: bytes.length - 1 } })
    expect((await request({ method: 'PUT', body: Readable.from(pieces()) })).status).toBe(503)
    expect((await events.end()).stopReason).toBe('unreplayable')
    expectWhole(server, 1)
  })

  test('a body already in memory needs no recording, unless the client hands it over as part of a stream', async ({
    scene,
  }) => {
    const { server, request } = await scene(kind, [503, 200], { retry: { maxReplayBytes: 1_000 } })
    await request({ method: 'PUT', body: bytes })
    expectWhole(server, kind.name === 'fetch' || kind.name === 'node:http' ? 1 : 2)
  })

  test('a stream that fails is never passed off as a whole body', async ({ scene }) => {
    const { server, request } = await scene(kind, [200])
    async function* failing() {
      yield bytes
      await server.received(1)
      throw Object.assign(new Error('the source went away'), { code: 'ECONNRESET' })
    }
    await expect(request({ method: 'PUT', body: Readable.from(failing()) })).rejects.toThrow()
    expect(server.requests.map(({ complete }) => complete)).toEqual([false])
  })

  test('a source that fails is not held against the server', async ({ scene }) => {
    const { server, request } = await scene(kind, [200], { breaker: { minAttempts: 1 } })
    async function* failing() {
      yield bytes.subarray(0, 10)
      await server.received(1)
      throw Object.assign(new Error('the source went away'), { code: 'ECONNRESET' })
    }
    await failure(request({ method: 'PUT', body: Readable.from(failing()) }))
    expect((await request()).status).toBe(200)
  })

  test('a form with a part that streams its content arrives as from the bare client', async ({ scene, connect }) => {
    class Streamed extends File {
      override get size() {
        return 7
      }
      override stream() {
        return new Blob(['content']).stream()
      }
    }
    const { server, request } = await scene(kind, [503])
    const call = () => {
      const body = formDataFor(kind)
      body.set('file', new Streamed([], 'file.txt'))
      return { method: 'PUT', body }
    }
    await connect(kind, null).request(server.url, call())
    await request(call())
    expect(server.requests.length).toBeGreaterThan(1)
    for (const { body } of server.requests) expect(String(body)).toMatch(/\r\n\r\ncontent\r\n/)
  })

  if (!records) return

  test.runIf(kind.name === 'undici')('npm form-data with a stream cannot be recorded', async ({ scene }) => {
    const { server, request, events } = await scene(kind, [503, 200])
    await request({ method: 'PUT', ...form(new NpmFormData(), Readable.from(pieces())) })
    expect((await events.end()).stopReason).toBe('unreplayable')
    expectWhole(server, 1)
  })

  test.for([{ status: 503 }, { fault: 'reset' as const }])(
    'a live stream cut by %j is replayed, then continued',
    async (step, { scene }) => {
      const { server, request } = await scene(kind, [{ ...step, early: true }, 200])
      async function* live() {
        const [first, ...rest] = pieces()
        yield first
        await server.received(2)
        yield* rest
      }
      expect((await request({ method: 'PUT', body: live() })).status).toBe(200)
      expect(server.requests[1].body.equals(bytes)).toBe(true)
    },
  )

  test('a source that reuses its buffer is replayed as it was sent', async ({ scene }) => {
    const { server, request } = await scene(kind, [503, 200])
    async function* reusing() {
      const buffer = Buffer.alloc(3)
      for (const [i, letter] of ['a', 'b', 'c'].entries()) {
        yield buffer.fill(letter)
        while (server.requests[0]?.body.length !== 3 * (i + 1)) await sleep(5)
      }
    }
    await request({ method: 'PUT', body: reusing() })
    expectWhole(server, 2, Buffer.from('aaabbbccc'))
  })
})
