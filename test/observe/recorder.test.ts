import { channel } from 'node:diagnostics_channel'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createPolicy, type Policy } from '@forbear/core'
import { bucketEdgeMs, bucketOf, configOf, type ObservationsFile, observeInto } from '@forbear/core/internal'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

let folder: string
let policy: Policy
let stop: () => void
/** The recorder's timers, which the test fires. Others, such as those of an earlier file's sockets, stay real. */
let timers: Set<{ fire(): void; delayMs: number }>
const real = { setTimeout, clearTimeout }

beforeEach(() => {
  timers = new Set()
  vi.stubGlobal('setTimeout', (fire, delayMs, ...rest) => {
    if (!new Error().stack.includes('src/observe/recorder')) return real.setTimeout(fire, delayMs, ...rest)
    const timer = { fire, delayMs, unref() {} }
    timers.add(timer)
    return timer
  })
  vi.stubGlobal('clearTimeout', (timer) => timers.delete(timer) || real.clearTimeout(timer))
  folder = mkdtempSync(join(tmpdir(), 'forbear-observe-'))
  policy = createPolicy({ observeOnly: true })
  stop = observeInto(folder, policy)
})

afterEach(() => {
  stop()
  vi.unstubAllGlobals()
  rmSync(folder, { recursive: true })
})

const plain = { origin: 'https://a.example', method: 'GET', transport: 'undici', kind: 'success', answerMs: 10 }
const observe = (fields: object = {}) =>
  configOf(policy).events.emit({ type: 'call:observed', ...plain, ...fields } as never)

function saved(): ObservationsFile {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'))
  expect(names).toHaveLength(1)
  return JSON.parse(readFileSync(join(folder, names[0]!), 'utf8'))
}

/** Returns the time that the timer was set for. */
function fireTimer(): number {
  const [timer] = timers
  timers.delete(timer)
  timer.fire()
  return timer.delayMs
}

/** The next timer is set once the disk has done its part. */
async function nextSave(): Promise<number> {
  const delayMs = fireTimer()
  while (timers.size === 0) await new Promise(setImmediate)
  return delayMs
}

// Files outlive releases, so the sample is never edited. A release that adds a field keeps a second one beside it.
test('writes version 1 just as the kept sample has it', () => {
  observe({ route: 'search', path: '/secret' })
  observe({ answerMs: 12_000.001, transport: 'axios', would: { retry: true, timeout: 'attempt' } })
  observe({ kind: 'transient', answerMs: 99_000, would: { retry: true } })
  observe({ method: 'POST', kind: 'throttle', outerLayer: true })
  observe({ method: 'POST', kind: 'cancelled', answerMs: undefined })
  for (const [index, timeout] of (['connect', 'idle', 'total'] as const).entries()) {
    const ending = [{ kind: 'permanent' }, { stopReason: 'permanent' }, { answerMs: 0 }][index]
    observe({ origin: 'http://b.example:8080', transport: 'node:http', ...ending, would: { timeout } })
  }
  const request = { origin: 'http://b.example:8080', method: 'GET', path: '/secret' }
  channel('undici:client:sendHeaders').publish({ request })
  stop()
  const sample = JSON.parse(readFileSync(join(import.meta.dirname, 'samples/version-1.json'), 'utf8'))
  const aTime = expect.stringMatching(/^\d{4}-\d\d-\d\dT.*Z$/)
  expect(saved()).toEqual({ ...sample, startedAt: aTime, writtenAt: aTime })
})

test('saves soon after the start, and then each minute, in the one file', async () => {
  const gaps = []
  for (let calls = 1; calls <= 8; calls++) {
    observe()
    gaps.push(await nextSave())
    expect(saved().dependencies[0]!.results).toEqual({ success: calls })
  }
  expect(gaps).toEqual([1_000, 2_000, 4_000, 8_000, 16_000, 32_000, 60_000, 60_000])
  expect(readdirSync(folder)).toHaveLength(1)
})

test('makes the folder again if it has been cleared away', async () => {
  rmSync(folder, { recursive: true })
  observe()
  await nextSave()
  expect(saved().dependencies).toHaveLength(1)
})

test('a save that is under way at the end does not replace the last one', async () => {
  const removed = vi.spyOn(process.getBuiltinModule('node:fs'), 'rmSync')
  observe()
  fireTimer()
  observe()
  stop()
  try {
    await vi.waitFor(() => expect(removed).toHaveBeenCalled(), { timeout: 20_000 })
  } finally {
    removed.mockRestore()
  }
  expect(saved().dependencies[0]!.results).toEqual({ success: 2 })
  expect(timers.size).toBe(0)
})

test('keeps 10,000 origins, goes on counting those, and says how much it left out', () => {
  for (let index = 0; index < 10_005; index++) observe({ origin: `https://${index}.example` })
  observe({ origin: 'https://0.example' })
  stop()
  const { dependencies, overflow } = saved()
  expect([dependencies.length, overflow, dependencies[0]!.results]).toEqual([10_000, 5, { success: 2 }])
})

test('bounds the methods and route names of one origin', () => {
  for (let index = 0; index < 100; index++) observe({ route: `route ${index}` })
  for (let index = 0; index < 100; index++) observe({ method: `M${index}` })
  stop()
  const { dependencies, overflow } = saved()
  expect([dependencies.length, Object.keys(dependencies[0]!.routes).length, overflow]).toEqual([16, 16, 85])
})

test.each([
  { origin: 'http://user:secret@bad host' },
  { origin: 'bad host/secret' },
  { origin: 'bad?secret' },
  // What is left of `secret:password@host`, a URL with no scheme.
  { origin: 'secret:' },
  { origin: 'https://a.example/secret', method: 'EXECUTE', transport: 'execute' },
  { origin: 'unix:/run/a.sock:/secret', method: 'EXECUTE', transport: 'execute' },
])('keeps nothing of $origin', (call) => {
  observe(call)
  stop()
  expect(saved().dependencies[0]!.origin).toBe('invalid:')
})

test.each([
  { origin: 'http://[::1]:8080' },
  { origin: 'unix:/run/a.sock' },
  { origin: 'postgres:read', method: 'EXECUTE', transport: 'execute' },
])('keeps the name $origin', (call) => {
  observe(call)
  stop()
  expect(saved().dependencies[0]!.origin).toBe(call.origin)
})

test('counts a route whose name is that of a property of every object', () => {
  for (const route of ['constructor', '__proto__']) observe({ route })
  stop()
  expect(JSON.stringify(saved().dependencies[0]!.routes)).toBe('{"constructor":1,"__proto__":1}')
})

test('a bucket ends at or above each of its times, and at most 4.5% above', () => {
  for (let ms = 0.13; ms < 1e8; ms *= 1.013) {
    const ratio = bucketEdgeMs(bucketOf(ms)) / ms
    expect(ratio >= 1 - 1e-12 && ratio < 1.045, `${ms} ms`).toBe(true)
  }
})
