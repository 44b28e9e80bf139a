import { gzipSync } from 'node:zlib'
import { createPolicy, outcomeOf, type PolicyEvent, type PolicyOptions } from '@forbear/core'
import { createVirtualClock } from '@forbear/testing'
import { expect } from 'vitest'
import { type Call, type ClientKind, followsRedirects } from './clients.js'
import { test as base, eachClient, failure, LIMIT_MS, ours, shapeOf, until, watch } from './harness.js'
import { type Cut, fileOf, type FileServer, hashOf, startFileServer, type Step } from './file-server.js'

const FILE = fileOf(300_000)
const OTHER = fileOf(300_000, 'other')
const QUICK = { retry: { resume: true }, backoff: { baseMs: 1 } } satisfies PolicyOptions

const test = base.extend<{ files: (script: Step[], file?: Buffer) => Promise<FileServer> }>({
  files: ({ onTestFinished }, use) =>
    use(async (script, file = FILE) => {
      const server = await startFileServer(file, script)
      onTestFinished(() => server.close())
      return server
    }),
})

function policyWith(options: PolicyOptions = {}) {
  const policy = createPolicy({ ...QUICK, ...options })
  const resumes: PolicyEvent<'resume'>[] = []
  policy.on('resume', (event) => resumes.push(event))
  return { policy, events: watch(policy), resumes, results: () => resumes.map(({ result }) => result) }
}

/** Reads a body, and has `act` break the response each time that the total read reaches one of `marks`. */
async function read(body: AsyncIterable<Uint8Array>, marks: number[], act: () => unknown, chunks: Uint8Array[] = []) {
  let [bytes, next] = [0, 0]
  for await (const chunk of body) {
    chunks.push(chunk)
    bytes += chunk.length
    if (bytes >= marks[next] && ++next) act()
  }
  return Buffer.concat(chunks)
}

const seesEncodedBytes = ({ name }: ClientKind) => name !== 'wrapFetch' && name !== 'axios fetch'
const decompresses = ({ name }: ClientKind) => name !== 'undici' && name !== 'node:http'

eachClient((kind) => {
  test.for<Cut>(['close', 'reset'])(
    'a download that meets a %s four times arrives whole',
    async (how, { files, connect }) => {
      const server = await files([{ bytes: 1_000 }, { bytes: 100_000 }, { bytes: 1 }, { bytes: 70_000 }])
      const { policy, events, resumes } = policyWith()
      const { status, headers, body } = await connect(kind, policy).stream(server.url, {
        headers: { 'x-mine': 'kept' },
      })
      const marks = [1_000, 101_000, 101_001, 171_001]
      expect(hashOf(await read(body, marks, () => server.cut(how)))).toBe(hashOf(FILE))
      expect([status, headers['content-length']]).toEqual([200, '300000'])
      expect(server.ranges()).toEqual([undefined, ...marks.map((mark) => `bytes=${mark}-299999`)])
      expect(server.requests.at(-1)!.headers).toMatchObject({ 'if-range': headers.etag, 'x-mine': 'kept' })
      expect(resumes).toMatchObject(marks.map((offset) => ({ result: 'resumed', offset })))
      expect(await events.end()).toMatchObject({ status: 200, stopReason: 'success', attempts: 5 })
    },
  )

  test('a resume that meets a 503 is retried', async ({ files, connect }) => {
    const server = await files([{ bytes: 1_000 }, { status: 503 }])
    const { body } = await connect(kind, policyWith().policy).stream(server.url)
    expect(hashOf(await read(body, [1_000], () => server.cut()))).toBe(hashOf(FILE))
    expect(server.requests).toHaveLength(3)
  })

  test('a download that stalls is resumed, and its connection is closed', async ({ files, connect }) => {
    const server = await files([{ bytes: 1_000 }, { bytes: 1_000 }])
    const { body } = await connect(kind, policyWith({ timeout: { idleMs: LIMIT_MS } }).policy).stream(server.url)
    expect(hashOf(await read(body, [], () => {}))).toBe(hashOf(FILE))
    await until(() => server.requests[0].socket.destroyed && server.requests[1].socket.destroyed)
  })

  test('a stall is followed by one resume, so no part of a download comes twice', async ({ files, connect }) => {
    const server = await files([{ bytes: 1_000 }, { bytes: 1_000 }])
    const clock = createVirtualClock()
    // If both waits went to the first stall, the longer would end after the shorter had brought more bytes.
    const waits = [10, 90]
    const draws = waits.map((ms) => ms / 100)
    const random = () => draws.shift() ?? 0
    const { policy } = policyWith({ clock, random, backoff: { baseMs: 100 }, timeout: { idleMs: 1_000 } })
    const { body } = await connect(kind, policy).stream(server.url)
    const whole = await read(body, [1_000, 2_000], () => clock.advance(1_000 + waits.shift()!))
    expect([whole.length, hashOf(whole)]).toEqual([FILE.length, hashOf(FILE)])
    expect(server.ranges()).toEqual([undefined, 'bytes=1000-299999', 'bytes=2000-299999'])
  })

  test("the caller's own range is respected", async ({ files, connect }) => {
    const server = await files([{ bytes: 1_000 }])
    const call = { headers: { Range: 'bytes=5000-99999' } }
    const { status, body } = await connect(kind, policyWith().policy).stream(server.url, call)
    expect(hashOf(await read(body, [1_000], () => server.cut()))).toBe(hashOf(FILE.subarray(5_000, 100_000)))
    expect([status, ...server.ranges()]).toEqual([206, 'bytes=5000-99999', 'bytes=6000-99999'])
  })

  const weak = { headers: { etag: 'W/"1"' } }
  const dated = { headers: { etag: undefined, 'last-modified': 'Mon, 01 Jan 2024 00:00:00 GMT' } }
  test.for<[string, string, Step, Step[], Cut?]>([
    ['changes the file', 'changed', {}, [{ file: OTHER }]],
    ['changes the file and ignores If-Range', 'changed', {}, [{ file: OTHER, ignoresIfRange: true }], 'reset'],
    ['ignores Range', 'range-ignored', {}, [{ ignoresRange: true }]],
    ['answers the wrong range', 'wrong-range', {}, [{ shift: 1 }]],
    ['has only a weak tag', 'no-validator', weak, [], 'reset'],
    ['has only a date', 'no-validator', dated, []],
    ['has lost the file', 'stopped', {}, [{ status: 404 }]],
    ['stays down', 'stopped', {}, [{ status: 503 }, { status: 503 }]],
  ])(
    "if the server %s, the caller gets the bare client's error",
    async ([, result, first, rest, how], { files, connect }) => {
      const { policy, events, results } = policyWith()
      async function download(bare: boolean) {
        const server = await files([{ ...first, bytes: 1_000 }, ...rest])
        const chunks: Uint8Array[] = []
        const { body } = await connect(kind, bare ? null : policy).stream(server.url)
        const error = await failure(read(body, [1_000], () => server.cut(how), chunks))
        return { server, error, seen: [shapeOf(error), error.message, hashOf(Buffer.concat(chunks))] }
      }
      const { server, error, seen } = await download(false)
      expect(seen).toEqual((await download(true)).seen)
      expect([results(), server.requests.length]).toEqual([[result], 1 + rest.length])
      const stopReason = rest.length === 2 ? 'attempts' : 'permanent'
      expect(await events.end()).toMatchObject({ status: 200, stopReason })
      if (kind.name !== 'axios fetch') expect(outcomeOf(error)?.stopReason ?? stopReason).toBe(stopReason)
    },
  )

  test('a compressed download is resumed at its encoded offset, or not at all', async ({ files, connect }) => {
    const text = Buffer.from(FILE.toString('hex'))
    const packed = gzipSync(text)
    const headers = { 'content-encoding': 'gzip' }
    const server = await files([{ bytes: 50_000, headers }, { headers }], packed)
    const { policy, resumes } = policyWith()
    const { body } = await connect(kind, policy).stream(server.url)
    const reading = read(body, [1], () => server.cut())
    if (seesEncodedBytes(kind)) {
      expect(hashOf(await reading)).toBe(hashOf(decompresses(kind) ? text : packed))
      expect(server.ranges()).toEqual([undefined, `bytes=50000-${packed.length - 1}`])
    } else {
      await failure(reading)
      expect([resumes[0].result, server.requests.length]).toEqual(['decompressed', 1])
    }
  })

  test.for(['waiting to resume', 'resuming'])(
    'an abort while %s breaks the body, and frees everything',
    async (when, { files, connect }) => {
      const server = await files([{ bytes: 1_000 }, { bytes: 1_000 }])
      const waits = when !== 'resuming'
      const { policy, events } = policyWith(waits ? { backoff: { baseMs: 9_000, jitter: 'none' } } : {})
      const controller = new AbortController()
      if (waits) policy.on('retry', () => setImmediate(() => controller.abort()))
      const { body } = await connect(kind, policy).stream(server.url, { signal: controller.signal })
      const acts = [() => server.cut(), () => controller.abort()]
      const error = await failure(read(body, [1_000, 2_000], () => acts.shift()!()))
      expect(`${error.name} ${error.message}`).toMatch(/abort|cancel/i)
      expect(await events.end()).toMatchObject({ stopReason: 'aborted', attempts: waits ? 1 : 2 })
      await until(() => server.requests.every(({ socket }) => socket.destroyed))
      expect(policy.snapshot()).toMatchObject({ waiting: 0, retainedBytes: 0 })
    },
  )

  test('a caller that stops reading ends the resumed request', async ({ files, connect }) => {
    const server = await files([{ bytes: 1_000 }, { bytes: 1_000 }])
    const { policy, events } = policyWith()
    let bytes = 0
    for await (const chunk of (await connect(kind, policy).stream(server.url)).body) {
      if ((bytes += chunk.length) > 1_000) break
      if (bytes === 1_000) server.cut()
    }
    expect(await events.end()).toMatchObject({ stopReason: 'aborted' })
    await until(() => server.requests[1].socket.destroyed)
  })

  test('the deadline ends a resumed download', async ({ files, connect }) => {
    const server = await files([{ bytes: 1_000 }, { bytes: 1_000 }])
    const clock = createVirtualClock()
    const { policy } = policyWith({ clock, timeout: { totalMs: 30_000 } })
    policy.on('retry', () => setImmediate(() => void clock.advance(10)))
    const { body } = await connect(kind, policy).stream(server.url)
    const acts = [() => server.cut(), () => clock.advance(30_000)]
    expect(ours(await failure(read(body, [1_000, 2_000], () => acts.shift()!())))).toMatchObject({ phase: 'total' })
  })

  test.for<[string, Call, PolicyOptions]>([
    ['a POST', { method: 'POST', body: 'query' }, { idempotent: true }],
    ['a call without the option', {}, { retry: { resume: false } }],
  ])('%s is not resumed', async ([, call, options], { files, connect }) => {
    const server = await files([{ bytes: 1_000 }])
    const { body } = await connect(kind, policyWith(options).policy).stream(server.url, call)
    await failure(read(body, [1_000], () => server.cut()))
    expect(server.requests).toHaveLength(1)
  })

  test('a download that outgrows bufferBytes is resumed from there', async ({ files, connect }) => {
    const server = await files([{ bytes: 50_000 }])
    const { policy } = policyWith({ retry: { resume: true, bufferBytes: 10_000 } })
    const { body } = await connect(kind, policy).stream(server.url)
    expect(hashOf(await read(body, [50_000], () => server.cut()))).toBe(hashOf(FILE))
    expect(server.ranges()).toEqual([undefined, 'bytes=50000-299999'])
  })

  if (!followsRedirects(kind)) return

  test('a download is resumed behind a redirect to another origin, which gets no header of ours', async ({
    files,
    connect,
  }) => {
    const server = await files([{ bytes: 1_000 }])
    const moved = { status: 302, headers: { location: server.url } }
    const front = await files([moved, moved])
    const { policy } = policyWith({
      routes: [{ match: { origin: new URL(front.url).origin }, auth: { credential: () => 'secret', header: 'x-key' } }],
    })
    const { body } = await connect(kind, policy).stream(front.url)
    expect(hashOf(await read(body, [1_000], () => server.cut()))).toBe(hashOf(FILE))
    expect(server.requests.map(({ headers }) => headers['x-key'])).toEqual([undefined, undefined])
  })

  test('a redirect that has come to lead to another file with the same tag is never joined', async ({
    files,
    connect,
  }) => {
    const headers = { etag: '"1"' }
    const [old, newer] = [await files([{ bytes: 1_000, headers }, { headers }]), await files([{ headers }], OTHER)]
    const front = await files([old, newer].map(({ url }) => ({ status: 302, headers: { location: url } })))
    const { policy, results } = policyWith()
    const reading = read((await connect(kind, policy).stream(front.url)).body, [1_000], () => old.cut())
    // These two resume at the end of the redirect. The others follow it again.
    if (kind.name === 'fetch' || kind.name === 'got') return expect(hashOf(await reading)).toBe(hashOf(FILE))
    await failure(reading)
    expect(results()).toEqual(['redirected'])
  })
})
