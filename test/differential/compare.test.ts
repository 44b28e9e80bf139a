// The comparison is only worth its passes if it can fail. Here the attached play is given faults on purpose.
import { once } from 'node:events'
import { Readable } from 'node:stream'
import { Agent, FormData, request } from 'undici'
import { afterEach, expect, test, vi } from 'vitest'
import { clients } from '../conformance/clients.js'
import { Dice } from '../soak/dice.js'
import { answers } from './answers.js'
import { anyCase, type Case, plainCase } from './cases.js'
import { differences, expectSame, expectSameOnCases, play, type Subject } from './compare.js'
import { genericSubject, speaksHttp2 } from './generic-caller.js'
import type { Stage } from './stage.js'

afterEach(() => void vi.unstubAllEnvs())

async function send(stage: Stage, changes: object = {}) {
  const dispatcher = new Agent()
  stage.afterwards(() => dispatcher.destroy())
  const { url, testCase, headers, signal } = stage
  const options = {
    method: testCase.method as 'GET',
    body: stage.body(new FormData()),
    headers,
    signal,
    dispatcher,
    ...changes,
  }
  return (await stage.start(() => request(url, options))).body
}

const honest = async (stage: Stage, changes?: object) => stage.read(await send(stage, changes))
const twice = async (stage: Stage, changes?: object) => (await send(stage)).dump().then(() => honest(stage, changes))
const never = () => new Promise<void>(() => {})

const subjectWith = (fault: (stage: Stage) => Promise<void>): Subject => ({
  client: 'faulty',
  call: (stage) => (stage.policy ? fault(stage) : honest(stage)),
})

const aborted = { interruption: { action: 'abort', phase: 'waiting' } } as const

const faults: [string, Partial<Case>, (stage: Stage) => Promise<void>, string][] = [
  ['a lost header', {}, (stage) => honest(stage, { headers: {} }), 'received.0.headers'],
  [
    'an altered upload',
    { method: 'PUT', body: 'form' },
    (stage) => honest(stage, { body: 'other' }),
    'received.0.body',
  ],
  ['a repeated success', {}, twice, 'received'],
  ['a repeated POST', { method: 'POST', answer: 'unavailable' }, twice, 'received'],
  ['a retry that is no copy', { answer: 'unavailable' }, (stage) => twice(stage, { headers: {} }), 'received'],
  [
    'an altered download',
    {},
    async (stage) => stage.read(Readable.from([Buffer.from(await (await send(stage)).text()).subarray(1)])),
    'seen.body.0',
  ],
  ['another error', aborted, (stage) => honest(stage).catch(() => Promise.reject(new Error('other'))), 'seen.error.0'],
  [
    'an abort that the server never hears of',
    aborted,
    (stage) =>
      Promise.race([
        honest(stage, { signal: undefined }),
        once(stage.signal, 'abort').then(() => stage.signal.throwIfAborted()),
      ]),
    'leftOpen',
  ],
  [
    "a caller's stream left unread",
    { method: 'PUT', body: 'stream' },
    (stage) => honest(stage, { body: '' }),
    'seen.upload state.0.destroyed',
  ],
]

test.for(faults)('%s is a difference', async ([, changes, fault, path]) => {
  const testCase = plainCase(changes)
  expect(await differences(subjectWith(honest), testCase)).toEqual([])
  expect(await differences(subjectWith(fault), testCase)).toContainEqual(expect.stringContaining(`  ${path}\n`))
})

test('an exact retry of a read is intended', async () => {
  expect(await differences(subjectWith(twice), plainCase({ answer: 'unavailable' }))).toEqual([])
})

test('a hang is a difference, and a bare client that hangs proves nothing', async () => {
  const returnsWhenBare: Subject = {
    client: 'faulty',
    patienceMs: 10,
    call: async ({ policy }) => (policy ? never() : undefined),
  }
  await expect(expectSame(returnsWhenBare, plainCase({}))).rejects.toThrow("attached: 'hung'")
  const hangs = { ...returnsWhenBare, call: never }
  await expect(expectSame(hangs, plainCase({}))).rejects.toThrow('The bare faulty hangs')
})

test('a failure names its seed and case, and the environment picks the seeds', async () => {
  const subject = subjectWith((stage) => honest(stage, { headers: {} }))
  const run = () => expectSameOnCases(subject, 5, () => plainCase({}))
  vi.stubEnv('DIFFERENTIAL_SEED', '17').stubEnv('DIFFERENTIAL_CASES', '')
  await expect(run()).rejects.toThrow(
    `1 of 1 cases differ\n\nDIFFERENTIAL_SEED=17: faulty differs on {"protocol":"http/1.1"`,
  )
  vi.stubEnv('DIFFERENTIAL_CASES', '2')
  await expect(run()).rejects.toThrow(/^2 of 2 cases differ.*SEED=18/s)
  vi.stubEnv('DIFFERENTIAL_CASES', 'many')
  await expect(run()).rejects.toThrow('DIFFERENTIAL_CASES must be a whole number above 0, but it is "many"')
})

test('a seed always gives the same case, and the seeds reach every answer', () => {
  const draw = () => Array.from({ length: 1_000 }, (_, seed) => anyCase(new Dice(seed)))
  expect(draw()).toEqual(draw())
  expect(new Set(draw().map(({ answer }) => answer))).toEqual(new Set(Object.keys(answers)))
})

test.for(clients)('$name really gets its answer over each protocol', async (kind) => {
  for (const protocol of ['http/1.1', 'h2'] as const) {
    if (protocol === 'h2' && !speaksHttp2(kind)) continue
    const testCase = plainCase({ protocol, api: 'streaming', method: 'PUT', body: 'stream', answer: 'not found' })
    const { seen, received } = await play(genericSubject(kind), testCase, null)
    expect(seen).toMatchObject({ status: [404], body: ['{"error":"no such thing"}'] })
    expect(received[0].headers.includes(':scheme: https')).toBe(protocol === 'h2')
  }
})
