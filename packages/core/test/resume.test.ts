import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { PolicyOptions } from '../src/index.js'
import type { AttemptReporter } from '../src/internal.js'
import { describeEvent } from '../src/policy/debug.js'
import { download, serve, type Served, type Server } from './download.js'
import { world } from './world.js'

const FILE = 'abcdefghijklmnopqrstuvwxyz'
const resuming = (options: PolicyOptions = {}, seed?: number) =>
  world({ ...options, retry: { resume: true, ...(options.retry as object) } }, seed)
const cutAt =
  (...cuts: number[]): Server =>
  (headers, { number }) => ({ ...serve(FILE, headers), cutAt: cuts[number - 1] })

test('progress restores the attempts and the time for retries', async () => {
  const server: Server = (headers) => ({ ...serve(FILE, headers), cutAt: 2, lastsMs: 40_000 })
  expect(await download(resuming(), server)).toMatchObject({ text: FILE, attempts: 13, stopReason: 'success' })
})

test('without progress the attempts run out, and the caller gets the first error', async () => {
  const scene = resuming()
  const made = await download(scene, cutAt(3, 3, 0, 0))
  expect(made).toMatchObject({ text: 'abcdef', attempts: 4, stopReason: 'attempts', error: { message: 'cut 1' } })
  expect(made.cancelled.toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4])
  expect(scene.eventsOf('resume').map(({ result }) => result)).toEqual(['resumed', 'resumed', 'resumed', 'stopped'])
})

test('a download outlasts each restart of its server, as any call would', async () => {
  const made = resuming()
  let downUntil = 0
  const { text, error } = await download(made, (headers) => {
    if (made.clock.now() < downUntil) return { status: 503 }
    downUntil = made.clock.now() + 62_000
    return { ...serve(FILE, headers), cutAt: 6, lastsMs: 60_000 }
  })
  expect([text, error]).toEqual([FILE, undefined])
})

test('each resume pays the quota', async () => {
  const cost = { transient: 1 }
  const scene = resuming({ quota: { capacity: 2, perSuccess: 0, perSecond: 0, refund: false, maxWaitMs: 100, cost } })
  expect(await download(scene, cutAt(1, 1, 1))).toMatchObject({ text: 'abc', attempts: 3, stopReason: 'quota' })
  expect(scene.origin().quota?.tokens).toBe(0)
})

const cutsResumes =
  (bytes: number, lastsMs: number): Server =>
  (headers) => ({ ...serve(FILE, headers), cutAt: headers.range ? 0 : bytes, lastsMs })

test.for<[string, Server]>([
  ['sends only heads', cutsResumes(0, 10)],
  ['sends only heads to resumes', cutsResumes(3, 10)],
  ['sends only heads, and cuts them late', cutsResumes(0, 1_000)],
  ['ignores ranges', () => ({ ...serve(FILE, {}), cutAt: 3 })],
  ['rejects ranges', ({ range }) => (range ? { status: 416 } : { ...serve(FILE, {}), cutAt: 3 })],
])('an outage that cuts each file draws few resumes from a server that %s', async ([, failing]) => {
  const scene = resuming()
  const attemptsPerCall = async (server: Server) => {
    const downloads: ReturnType<typeof download>[] = []
    // Each download would otherwise run the clock, which is already running.
    const running = { ...scene, clock: { ...scene.clock, runAll: async () => {} } }
    const before = scene.eventsOf('attempt:start').length
    for (let index = 0; index < 400; index++) scene.after(index * 50, () => downloads.push(download(running, server)))
    await scene.clock.runAll()
    return (scene.eventsOf('attempt:start').length - before) / downloads.length
  }
  expect(await attemptsPerCall(failing)).toBeLessThan(1.7)
  // Resumes that bring bytes get their cost back, so none is refused.
  await attemptsPerCall(cutAt())
  expect(await attemptsPerCall(cutAt(3))).toBe(2)
})

test.for<[string, PolicyOptions]>([
  ['attempts', { retry: { maxAttempts: 1 } }],
  ['outer-layer', { outerLayer: true }],
])('what forbids a retry forbids a resume: %s', async ([stopReason, options]) => {
  expect(await download(resuming(options), cutAt(3))).toMatchObject({ text: 'abc', attempts: 1, stopReason })
})

test('a call that is only observed is not resumed', async () => {
  expect(await download(resuming({ observeOnly: true }), cutAt(3))).toMatchObject({ text: 'abc', attempts: 1 })
})

test('switching retries off ends a call that is waiting to resume', async () => {
  const scene = resuming({ backoff: { jitter: 'none', baseMs: 1_000 } })
  scene.after(500, () => scene.policy.setRetriesEnabled(false))
  expect(await download(scene, cutAt(3))).toMatchObject({ stopReason: 'disabled', error: { message: 'cut 1' } })
})

test('the rest is asked of the origin that sent the start, whatever others there are', async () => {
  const failover = { origins: ['https://mirror.test'] }
  const scene = resuming({ routes: [{ match: { origin: 'https://files.test' }, failover }] })
  const origins: string[] = []
  const server: Server = (headers, attempt) => {
    origins.push(attempt.origin)
    return attempt.number % 2 === 1 ? { status: 503 } : { ...serve(FILE, headers), cutAt: 20 }
  }
  expect((await download(scene, server)).text).toBe(FILE)
  expect(origins).toEqual(['https://files.test', ...Array(3).fill('https://mirror.test')])
})

test('a credential that expires during a download is refreshed', async () => {
  let tokens = 0
  const auth = { credential: () => `token ${++tokens}` }
  const scene = resuming({ routes: [{ match: { origin: 'https://files.test' }, auth }] })
  const server: Server = (headers, { number }) =>
    number > 1 && headers.authorization === 'token 1' ? { status: 401 } : { ...serve(FILE, headers), cutAt: 20 }
  expect(await download(scene, server)).toMatchObject({ text: FILE, attempts: 3 })
})

test("a part of a body is not classified, and its resume does not wait for the call's own slot", async () => {
  const statuses: number[] = []
  const scene = resuming({
    concurrency: 1,
    retry: { classifySuccess: ({ response }) => void statuses.push(response.status) },
  })
  expect((await download(scene, cutAt(3))).text).toBe(FILE)
  expect(statuses).toEqual([200])
})

test('an error that follows the last byte resumes nothing', async () => {
  const scene = resuming()
  let last!: AttemptReporter
  await download(scene, (headers, attempt) => ((last = attempt as unknown as AttemptReporter), serve(FILE, headers)))
  last.failed(Object.assign(new Error(), { code: 'ECONNRESET' }))
  expect(scene.eventsOf('resume')).toEqual([])
})

test("buffered responses are handed over early once the policy's memory is full", async () => {
  const { call, clock, policy } = world({ retry: { bufferBytes: 50e6 } })
  const act = (attempt: AttemptReporter) => {
    attempt.responded(200, {})
    attempt.retain(30e6)
  }
  const calls = [1, 2, 3].map(() => call([{ act }]))
  await clock.advance(10)
  expect(calls.map(({ verdicts }) => verdicts.join())).toEqual(['', '', 'deliver'])
  expect(policy.snapshot().retainedBytes).toBe(60e6)
})

test('a resume has its debug line', async () => {
  const scene = resuming()
  await download(scene, cutAt(3))
  expect(scene.eventsOf('resume').map(describeEvent)).toEqual([
    '#1 GET https://files.test/a resume result=resumed offset=3',
  ])
})

/** Each has a text of its own. Two that share a URL, a strong tag, an encoding and a length would be a lie that no client can see. */
const VERSIONS = [
  { file: FILE, etag: '"1"' },
  { file: FILE.toUpperCase(), etag: '"2"' },
  { file: `0${FILE}`, etag: '"1"' },
  { file: FILE.replace(/./g, '.'), etag: '"1"', encoding: 'gzip' },
  { file: FILE.replace(/./g, '/'), etag: '"1"', url: 'https://files.test/b' },
  { file: FILE.replace(/./g, '?'), etag: 'W/"1"' },
  { file: FILE.replace(/./g, '!'), etag: 'W/"1"' },
]
const behaviour = fc.record({
  version: fc.oneof({ arbitrary: fc.constant(0), weight: 3 }, fc.nat(VERSIONS.length - 1)),
  quirk: fc.oneof(
    { arbitrary: fc.constant('none'), weight: 4 },
    fc.constantFrom('whole', 'early', 'late', 'short', 'whole as 206', 'no range', 'no tag', 'busy'),
  ),
  cut: fc.option(fc.nat(12), { nil: undefined, freq: 8 }),
})

function misbehave(quirk: string, honest: (range: string | undefined) => Served, range: string | undefined): Served {
  const [first, last] = range?.match(/\d+/g)?.map(Number) ?? []
  const without = (name: string) => {
    const served = honest(range)
    delete served.headers![name]
    return served
  }
  if (quirk === 'busy') return { status: 503 }
  if (first === undefined || last === undefined) return honest(undefined)
  if (quirk === 'whole') return honest(undefined)
  if (quirk === 'early') return honest(`${Math.max(0, first - 1)}-${last}`)
  if (quirk === 'late') return honest(`${first + 1}-${last}`)
  if (quirk === 'short') return honest(`${first}-${last - 1}`)
  if (quirk === 'no range') return without('content-range')
  if (quirk === 'no tag') return without('etag')
  if (quirk === 'none') return honest(range)
  const { headers, body } = honest(undefined)
  return { status: 206, headers: { ...honest(range).headers, ...headers }, body }
}

test('whatever a server does, the caller gets all of one file, or the start of it and an error', async () => {
  const results = new Set<string>()
  const scenario = fc.asyncProperty(fc.array(behaviour, { maxLength: 8 }), fc.nat(), async (script, seed) => {
    const scene = resuming({}, seed)
    let first: string | undefined
    const made = await download(scene, ({ range }, { number }) => {
      const { version = 0, quirk = 'none', cut } = script[number - 1] ?? {}
      const { file, etag, encoding, url } = VERSIONS[version]!
      const served = misbehave(quirk, (asked) => serve(file, { range: asked }, etag), range)
      if (served.status < 400) first ??= file
      if (encoding && served.headers) served.headers['content-encoding'] = encoding
      return { ...served, cutAt: cut, url }
    })
    expect(made.text).toBe(made.error ? first!.slice(0, made.text.length) : (first ?? ''))
    expect(scene.eventsOf('call:end')).toHaveLength(1)
    expect(scene.eventsOf('attempt:end')).toHaveLength(made.attempts)
    expect(scene.policy.snapshot()).toMatchObject({ waiting: 0, retainedBytes: 0 })
    for (const { result } of scene.eventsOf('resume')) results.add(result)
  })
  await fc.assert(scenario, { seed: 1, numRuns: 1_500 })
  const expected = ['resumed', 'stopped', 'no-validator', 'redirected', 'changed', 'range-ignored', 'wrong-range']
  expect(results).toEqual(new Set(expected))
})
