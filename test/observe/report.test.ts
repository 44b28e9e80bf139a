import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { createPolicy } from '@forbear/core'
import { readOptionsFile } from '@forbear/core/internal'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { suggestLimitMs } from '../../packages/report/src/suggestion.js'
import { dependency, fileOf, folderOf, folderWith, forbear, times } from './fleet.js'

const A = 'https://a.example'
const spread = [...times(980, 16), ...times(18, 128), 512, 1_700]
const troubled = dependency(A, spread, {
  transports: { got: 20, undici: 1_000 },
  results: { success: 1_000, transient: 12, throttle: 5, cancelled: 3 },
  wouldRetry: 17,
  wouldCut: { attempt: 2, idle: 1 },
  underRetryLoop: 20,
  uncovered: { 'node:http': 4 },
  routes: { search: 9 },
})
const quiet = dependency('https://b.example', times(99, 64), { method: 'POST' })

describe('the table', () => {
  test('gives each row its figures, and says what they leave unsaid', () => {
    const { code, stdout, stderr } = forbear(['report', folderWith(quiet, troubled)])
    expect([code, stderr]).toEqual([0, ''])
    expect(stdout.slice(0, stdout.indexOf('\nTimes run'))).toBe(`1,119 calls to 2 dependencies
1 process, 2026-12-01 09:00 to 10:30 UTC

  method  via          calls  failed    p50     p99   p99.9  slowest  limit
───────────────────────────────────────────────────────────────────────────
https://a.example
  GET     undici, got  1,020    1.7%  16 ms  128 ms  512 ms    1.7 s    4 s
    Failed: 12 transient, 5 throttle. The caller cancelled 3.
    Would have retried 17. For 20 calls, the caller has its own retry loop.
    Route: search.
    ! Would have cut 2 at attemptMs, 1 at idleMs.
    ! 4 requests went past forbear, on node:http.

https://b.example
  POST    undici          99      0%  64 ms       –       –    64 ms      –
    Too few successes for a limit: 99 of 100.
`)
  })

  test.each([30, 44, 74, 75])('fits %i columns and keeps every figure', (columns) => {
    const { stdout } = forbear(['report', folderWith(quiet, troubled)], { columns })
    expect(stdout.split('\n').filter((line) => line.length > columns)).toEqual([])
    for (const figure of ['1,020', '1.7%', '16 ms', '128 ms', '512 ms', '1.7 s', '4 s'])
      expect(stdout).toContain(figure)
  })

  test('has colour only where the terminal does, and reads the same without', () => {
    const folder = folderWith(troubled)
    const [coloured, plain] = [true, false].map((on) => forbear(['report', folder], { hasColors: () => on }).stdout)
    expect(coloured).not.toBe(plain)
    expect(stripVTControlCharacters(coloured!)).toBe(plain)
  })

  test('lets no name move the cursor or start a line', () => {
    const name = 'x\u001b[2J\r\n\u009b\u202ey'
    const counts = { [name]: 1 }
    const named = { method: name, routes: counts, transports: counts, uncovered: counts, wouldCut: counts }
    const folder = folderOf({ 'a.json': fileOf([dependency(name, [1], { ...named, results: counts })]), [name]: '' })
    for (const columns of [20, 500]) {
      const { stdout, stderr } = forbear(['report', folder], { columns })
      for (const text of [stdout, stderr, forbear(['report', folder, '--config']).stderr]) {
        expect(text).toContain(String.raw`x\u001b[2J\r\n\u009b\u202ey`)
        expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u)
      }
    }
  })
})

describe('reading folders', () => {
  const rowsOf = ({ stdout }: { stdout: string }) => stdout.split('\n').slice(2).join('\n')

  test('1,000 processes give the figures of one that saw it all', () => {
    const files = spread.map((ms, index) => [`${index}.json`, fileOf([dependency(A, [ms], { wouldRetry: 1 })])])
    const merged = forbear(['report', folderOf(Object.fromEntries(files))])
    expect(merged.stdout).toContain('1,000 processes')
    expect(rowsOf(merged)).toBe(rowsOf(forbear(['report', folderWith(dependency(A, spread, { wouldRetry: 1_000 }))])))
  })

  test('merges several folders, each once', () => {
    const [one, other] = [folderWith(quiet), folderWith(quiet)]
    expect(forbear(['report', one, other, `${one}/.`]).stdout).toContain('198 calls to 1 dependency')
  })

  test('reads the kept sample of version 1', () => {
    const { stdout, stderr } = forbear(['report', join(import.meta.dirname, 'samples')])
    expect(stderr).toBe('')
    expect(stdout).toMatch(/GET +undici, axios +3 +33% +10 ms +– +– +12 s +–\n/)
    expect(stdout).toContain('Failed: 1 permanent, 1 incomplete.')
    expect(stdout).toContain('Would have cut 1 at connectMs, 1 at idleMs, 1 at totalMs.')
    expect(stdout).toContain('1 request went past forbear, on undici.')
  })

  test('counts a process once, by its latest file, when its folder was copied at several times', () => {
    const copyAt = (writtenAt: string, calls: number) =>
      folderOf({
        'forbear-1-0a1b2c3d-4e5f.json': fileOf([dependency('https://a.example', times(calls, 5))], { writtenAt }),
      })
    const copies = [copyAt('2026-12-02', 60), copyAt('2026-12-04', 90), copyAt('2026-12-03', 70)]
    expect(forbear(['report', ...copies]).stdout).toMatch(/^90 calls to 1 dependency\n1 process,/)
  })

  test.each([
    ['it is truncated', fileOf([troubled]).slice(0, -9)],
    ['it is truncated', ''],
    ['it was not written by forbear', '{ "name": "app" }'],
    ['it was not written by forbear', 'password=secret'],
    ['it was not written by forbear', 'null'],
    ['it has the newer format 2; upgrade forbear to read it', fileOf([], { version: 2, dependencies: 'changed' })],
    ['it is damaged, at "version"', fileOf([], { version: '1' })],
    ['it is damaged, at "startedAt"', fileOf([], { startedAt: 'soon' })],
    ['it is damaged, at "origin"', fileOf([troubled, null])],
    ['it is damaged, at "results"', fileOf([{ ...troubled, results: { success: -1 } }])],
    ['it is damaged, at "answerBuckets"', fileOf([{ ...troubled, answerBuckets: { 9999: 1 } }])],
  ])('names and skips a file because %s', (reason, text) => {
    const folder = folderOf({ 'good.json': fileOf([quiet]), 'bad.json': text })
    const { code, stdout, stderr } = forbear(['report', folder])
    expect([code, stderr]).toEqual([0, `Skipped ${join(folder, 'bad.json')}: ${reason}\n`])
    expect(stdout).toMatch(/^99 calls to 1 dependency[^]*Left out: 1 file/)
  })

  test('skips what is no file, and passes over a draft in silence', () => {
    const folder = folderOf({ 'good.json': fileOf([quiet], { added: 'later' }), 'forbear-1-a.json.tmp': '{' })
    mkdirSync(join(folder, 'pod'))
    symlinkSync(join(folder, 'gone'), join(folder, 'link'))
    expect(forbear(['report', folder]).stderr).toMatch(
      /^.*link: it cannot be read \(ENOENT\)\n.*pod: it is a folder.*\n$/,
    )
  })

  test('says how many calls the processes had no room for', () => {
    const text = fileOf([quiet], { overflow: 4 })
    expect(forbear(['report', folderOf({ a: text, b: text })]).stdout).toContain('Left out: 8 calls')
  })
})

describe('--config', () => {
  test('prints only a file that loads, and says on stderr which rows have no limit', () => {
    const unmatched = ['unix:/run/a.sock', 'postgres'].map((origin) => dependency(origin, spread))
    const past = dependency('https://c.example', [], { uncovered: { undici: 500 } })
    const folder = folderOf({ 'one.json': fileOf([troubled, quiet, past, ...unmatched]), junk: 'junk' })
    const { code, stdout, stderr } = forbear(['report', folder, '--config'])
    const options = readOptionsFile(join(folderOf({ 'config.json': stdout }), 'config.json'))
    expect(code).toBe(0)
    expect(options).toEqual({ routes: [{ match: { origin: A, method: 'GET' }, timeout: { attemptMs: 4_000 } }] })
    expect(() => createPolicy(options)).not.toThrow()
    expect(stderr.split('\n').slice(1, -1)).toEqual([
      'No limit for GET postgres: a route cannot match it, so set 4 s in code',
      'No limit for GET unix:/run/a.sock: a route cannot match it, so set 4 s in code',
      'No limit for GET https://c.example: its requests went past forbear',
      'No limit for POST https://b.example: too few successes (99 of 100)',
    ])
  })

  test('gives no limit to a write beneath another retry loop, which could send it again', () => {
    const rows = ['GET', 'PUT', 'POST', 'PATCH'].map((method) => dependency(A, spread, { method, underRetryLoop: 1 }))
    const alone = dependency('https://b.example', spread, { method: 'POST' })
    const { stdout, stderr } = forbear(['report', folderWith(...rows, alone), '--config'])
    const limited = JSON.parse(stdout).routes.map(({ match }) => `${match.method} ${match.origin}`)
    expect(limited.toSorted()).toEqual([`GET ${A}`, 'POST https://b.example', `PUT ${A}`])
    expect(stderr).toContain(`No limit for POST ${A}: the caller has its own retry loop`)
  })

  test('a limit is at least 1 s, and from two to four times the slowest success', () => {
    const inRange = (ms: number) => {
      const limitMs = suggestLimitMs(100, ms)!
      return limitMs >= Math.max(1_000, 2 * ms) && limitMs <= Math.max(1_000, 4 * ms)
    }
    const someMs = fc.integer({ min: 0, max: 8_000 }).map((step) => 10 ** (step / 1_000))
    fc.assert(fc.property(someMs, inRange), { seed: 1, numRuns: 1_000 })
  })
})

describe('the command', () => {
  test.each([['--help'], ['report', '-h'], []])('prints its help for %j', (...args) => {
    expect(forbear(args)).toEqual({ code: 0, stdout: expect.stringMatching(/^Usage.*--config.*--html/s), stderr: '' })
  })

  test.each<[string, () => string[], RegExp]>([
    ['an empty folder', () => ['report', folderOf({}), '--config'], /no observations in .*FORBEAR_OBSERVE=/s],
    ['a missing folder', () => ['report', join(folderOf({}), 'gone')], /gone does not exist.*FORBEAR_OBSERVE=/s],
    ['a folder of junk', () => ['report', folderOf({ junk: 'junk' })], /Skipped .*no observations/s],
    ['processes with no calls', () => ['report', folderWith()], /1 process wrote .* no calls.*some traffic/s],
    ['a file', () => ['report', import.meta.filename], /is not a folder/],
    ['no folder', () => ['report'], /Name the folder.*Usage/s],
    ['an unknown command', () => ['repot'], /Unknown command 'repot'/],
    ['an unknown option', () => ['report', 'a', '--json'], /Unknown option '--json'\n/],
    ['two formats', () => ['report', 'a', '--html', '--config'], /Choose one/],
  ])('given %s, fails and says what to do', (_, args, message) => {
    expect(forbear(args())).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) })
  })
})
