// What errors, warnings and debug lines make of the text that users give.
import { expect, onTestFinished, test, vi } from 'vitest'
import { describeEvent } from '../src/policy/debug.js'
import { createPolicy } from '../src/index.js'
import { HANG, world } from './world.js'

const TOKEN = 'sk_test_0123456789abcdef'
const HUGE = 'x'.repeat(5_000_000)
const UNRULY = 'a\nb\u001b[2J\u2028\u202e'
const ESCAPED = String.raw`a\nb\u001b[2J\u2028\u202e`

function refusalOf(options: unknown): string {
  try {
    createPolicy(options as never)
  } catch (error) {
    return (error as Error).message
  }
  throw new Error('The options were accepted')
}

const routeTo = (origin: string) => ({ routes: [{ match: { origin } }] })

test.for<[string, unknown, string]>([
  ['a token under an unknown key', { token: TOKEN }, 'Unknown option token: allowed'],
  ['a token in place of a function', { beforeAttempt: `Bearer ${TOKEN}` }, 'got a string of 31 characters,'],
  ['a token in a path', routeTo(`https://hooks.test/${TOKEN}`), "got 'https://hooks.test/…',"],
  ['a token in a fragment', routeTo(`https://a.test#${TOKEN}`), "got 'https://a.test/…',"],
  ['a token in a query', { routes: [{ match: { pathPrefix: `/a?key=${TOKEN}` } }] }, "got '/a?…',"],
  ['a password with a slash', { quota: { store: `redis://me:a/${TOKEN}@db` } }, 'got a string of 40 characters,'],
  ['a password with no scheme', routeTo('me:sk_test@db'), 'got a string of 13 characters,'],
  ['a huge string', { retry: HUGE }, 'got a string of 5000000 characters,'],
  ['a huge host', routeTo(`ftp://${'x'.repeat(5_000)}`), "got 'ftp://xxx"],
  ['a huge key', { [HUGE]: 1 }, 'Unknown option xxx'],
  ['a huge symbol', { retry: Symbol(HUGE) }, 'got a symbol,'],
  ['a huge BigInt', { retry: 10n ** 1_000n }, 'got a bigint,'],
  ['control characters in a value', { retry: UNRULY }, `got '${ESCAPED}',`],
  ['control characters in a key', { [UNRULY]: 1 }, `Unknown option ${ESCAPED}:`],
])('the refusal of %s is short and keeps secrets', ([, options, expected]) => {
  const message = refusalOf(options)
  expect(message.length).toBeLessThan(400)
  expect(message).toContain(expected)
  expect(message).not.toContain('sk_test')
})

test('debug lines escape a route name, an origin and a path', async () => {
  const { run, eventsOf } = world({ routes: [{ name: UNRULY, match: {} }] })
  await run([200], { origin: UNRULY, path: `/${UNRULY}` })
  const line = describeEvent(eventsOf('call:end')[0]!)
  expect(line).toContain(`GET ${ESCAPED}/${ESCAPED} call:end route=${ESCAPED} `)
})

test('an error escapes the name of an operation', async () => {
  const { error } = await world({ timeout: { totalMs: 5 } }).run([HANG], { origin: UNRULY })
  expect(error).toMatchObject({ message: expect.stringContaining(ESCAPED) })
})

test('a warning escapes and shortens what it quotes', () => {
  const emit = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => emit.mockRestore())
  createPolicy({ routes: [{ match: { pathPrefix: `/${UNRULY}*${HUGE}` } }] })
  const message = String(emit.mock.calls[0]?.[0])
  expect(message.length).toBeLessThan(400)
  expect(message).toContain(ESCAPED)
})
