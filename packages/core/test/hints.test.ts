import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { parseRetryAfter } from '../src/index.js'
import { readHint } from '../src/rules/hints.js'
import { world } from './world.js'

const date = 'Sun, 06 Nov 2044 08:49:30 GMT'

describe.each(['UTC', 'America/Sao_Paulo', 'Asia/Kolkata'])('Retry-After, in the time zone %s', (zone) => {
  test.each<[string | string[], number | undefined]>([
    ['7', 7000],
    [' 7 ', 7000],
    ['007', 7000],
    ['7s', 7000],
    ['0.493', 493],
    ['1m30s', 90_000],
    ['250ms', 250],
    ['Sun, 06 Nov 2044 08:49:37 GMT', 7000],
    ['Sunday, 06-Nov-44 08:49:37 GMT', 7000],
    ['Sunday, 06-Nov-95 08:49:37 GMT', 0],
    ['Sun Nov  6 08:49:37 2044', 7000],
    ['sun, 6 nov 2044 08:49:37 UTC', 7000],
    ['Sun, 06 Nov 2044 05:49:37 -0300', 7000],
    ['2044-11-06T08:49:37Z', 7000],
    ['2044-11-06T05:49:37-03:00', 7000],
    ['2362034977', 7000],
    ['2362034977000', 7000],
    ['7, 9', 7000],
    [['7', '9'], 7000],
    ['Sun, 06 Nov 2044 08:49:37 GMT, Sun, 06 Nov 2044 08:49:39 GMT', 7000],
    ['0', 0],
    ['Sun, 06 Nov 2044 08:00:00 GMT', 0],
    ['99999999', 99_999_999_000],
    ...['', '-3', 'soon', '1e3', '0x10', 'NaN', 'Infinity', 's', '7 s', '1'.repeat(257)].map(unreadable),
    ...['Wed, 31 Feb 2045 08:49:37 GMT', 'Sun, 06 Foo 2044 08:49:37 GMT', '2044-13-06T08:49:37Z'].map(unreadable),
    unreadable('Sun, 06 Nov 2044 25:49:37 GMT'),
  ])('%j reads as %s', (value, ms) => {
    vi.stubEnv('TZ', zone)
    expect(parseRetryAfter(value, date)).toBe(ms)
    vi.unstubAllEnvs()
  })
})

function unreadable(value: string): [string, undefined] {
  return [value, undefined]
}

test('a date is measured from the given moment, or from now if that is missing or unreadable', () => {
  expect(parseRetryAfter('2044-11-06T08:49:37Z', Date.UTC(2044, 10, 6, 8, 49, 35))).toBe(2000)
  expect(parseRetryAfter('2044-11-06T08:49:37Z', new Date('2044-11-06T08:49:36Z'))).toBe(1000)
  vi.useFakeTimers({ now: Date.UTC(2044, 10, 6, 8, 49, 33) })
  for (const now of [undefined, null, 'junk', NaN]) expect(parseRetryAfter('2044-11-06T08:49:37Z', now)).toBe(4000)
  vi.useRealTimers()
})

test.each<[string, number, Record<string, string>, number | undefined]>([
  ['milliseconds come before seconds', 429, { 'retry-after-ms': '150', 'retry-after': '7' }, 150],
  ["Azure's milliseconds are read", 503, { 'x-ms-retry-after-ms': '20.5' }, 20.5],
  ["Amazon's milliseconds are read", 503, { 'x-amz-retry-after': '1500' }, 1500],
  ['an unreadable header gives way to the next', 429, { 'retry-after-ms': 'x', 'retry-after': '7' }, 7000],
  ['Retry-After comes before a reset', 429, { 'retry-after': '7', 'ratelimit-reset': '30' }, 7000],
  ['a RateLimit list gives its used-up policy', 429, { ratelimit: '"day";r=9;t=900, "default";r=0;t=30' }, 30_000],
  ['the longest of two used-up policies counts', 429, { ratelimit: '"a";r=0;t=3, "b";r=0;t=30' }, 30_000],
  ['the older RateLimit form is read', 503, { ratelimit: 'limit=100, remaining=0, reset=30' }, 30_000],
  ['a reset with allowance left is no hint', 429, { ratelimit: 'limit=100, remaining=4, reset=30' }, undefined],
  ['a reset with no count is a hint on a 429', 429, { 'ratelimit-reset': '30' }, 30_000],
  ['a reset with no count is no hint on a 503', 503, { 'ratelimit-reset': '30' }, undefined],
  ["Discord's reset may be fractional", 429, { 'x-ratelimit-reset-after': '1.25', 'x-ratelimit-reset': '9' }, 1250],
  ['an epoch reset gets a margin', 403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '2362034972' }, 3000],
  ['an epoch reset may be in milliseconds', 429, { 'x-ratelimit-reset': '2362034972000' }, 3000],
  ['a small reset is seconds from now', 429, { 'x-ratelimit-reset': '2' }, 2000],
  ["Atlassian's reset may lack seconds", 429, { 'x-ratelimit-reset': '2044-11-06T08:50Z' }, 31_000],
  ["Okta's reset is read", 429, { 'x-rate-limit-remaining': '0', 'x-rate-limit-reset': '2362034972' }, 3000],
  [
    "the later of OpenAI's resets counts",
    429,
    { 'x-ratelimit-reset-requests': '6m0s', 'x-ratelimit-reset-tokens': '20ms' },
    360_000,
  ],
  [
    'but not one with allowance left',
    429,
    {
      'x-ratelimit-remaining-requests': '5',
      'x-ratelimit-reset-requests': '6m0s',
      'x-ratelimit-remaining-tokens': '0',
      'x-ratelimit-reset-tokens': '20ms',
    },
    20,
  ],
])('%s', (_, status, headers, ms) => {
  // The local clock is decades off, so any use of it would show.
  expect(readHint(status, { date, ...headers }, 0)).toBe(ms)
})

const pieces = [
  '7',
  '0',
  '99999999999',
  '.',
  ',',
  ';',
  ' ',
  '-',
  ':',
  'm',
  's',
  'h',
  'T',
  'Z',
  'Sun',
  'Nov',
  'GMT',
  'r=',
  't=',
]
const nearMiss = fc.array(fc.constantFrom(...pieces, date, '2044-11-06', '08:49', 'reset='), { maxLength: 12 })
const anyValue = fc.oneof(
  fc.string({ unit: 'binary' }),
  nearMiss.map((parts) => parts.join('')),
)
const names = [
  'date',
  'retry-after',
  'retry-after-ms',
  'ratelimit',
  'ratelimit-reset',
  'x-ratelimit-reset',
  'x-ratelimit-remaining',
]

test('no header makes the parser throw, or give a negative or infinite wait', () => {
  const readable = new Set<boolean>()
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...names), anyValue), (headers) => {
      const ms = readHint(429, headers, 1e12)
      readable.add(ms !== undefined)
      return ms === undefined || (ms >= 0 && Number.isFinite(ms))
    }),
    { seed: 1, numRuns: 5000 },
  )
  expect(readable.size).toBe(2)
})

test('however long a header is, no pattern is run on more than 256 characters of it', () => {
  const exec = vi.spyOn(RegExp.prototype, 'exec')
  for (const piece of pieces) readHint(429, Object.fromEntries(names.map((name) => [name, piece.repeat(50_000)])), 0)
  const lengths = exec.mock.calls.map(([text]) => text.length)
  exec.mockRestore()
  expect(lengths.length).toBeGreaterThan(0)
  expect(Math.max(...lengths)).toBeLessThanOrEqual(256)
})

test('a hint is a minimum, and the jitter on top of it shrinks to fit the time left', async () => {
  for (let seed = 0; seed < 50; seed++) {
    const { sentAt } = await world({ retry: { maxElapsedMs: 2100 } }, seed).run([
      { status: 503, headers: { 'retry-after': '2' } },
      200,
    ])
    expect(sentAt[1]).toBeGreaterThanOrEqual(2000)
    expect(sentAt[1]).toBeLessThan(2100)
  }
})

test.each(['31', '99999999', '9999999999'])(
  'a hint of %s s ends the call at once, with the response',
  async (seconds) => {
    const result = await world().run([{ status: 429, headers: { 'retry-after': seconds } }])
    expect(result).toMatchObject({ status: 429, endedAt: 0, stopReason: 'hint-too-long' })
  },
)

test('a hint longer than any timer ends the call even with no limit on time', async () => {
  const result = await world({ retry: { maxElapsedMs: false } }).run([
    { status: 503, headers: { 'retry-after': '99999999' } },
  ])
  expect(result).toMatchObject({ endedAt: 0, stopReason: 'hint-too-long', hintMs: 99_999_999_000 })
})
