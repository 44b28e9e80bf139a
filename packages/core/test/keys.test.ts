// A key makes a write safe to repeat only while the server that may have acted has seen that very key.
import { expect, test } from 'vitest'
import { type Attempt, REFUSED, RESET, type Step, world } from './world.js'

const HEADER = 'idempotency-key'
const POST = { method: 'POST' }
const keyed = { ...POST, headers: { [HEADER]: 'own' } }
const keysAdded = ({ attempts }: { attempts: Attempt[] }) => attempts.map(({ headers }) => headers?.[HEADER])

/** Reports `facts`, and then a reset. */
const resetAfter = (facts: (attempt: Attempt) => void): Step => ({
  act(attempt) {
    attempt.connected()
    facts(attempt)
    attempt.failed(Object.assign(new Error(), { code: 'ECONNRESET' }))
  },
})

async function sent(options: object, script: Step[], request: object) {
  const { call, clock } = world(options)
  const made = call(script, request)
  await clock.runAll()
  return made
}

test.each([
  ['a write', POST, ['made', 'made']],
  ['a write that has its own', keyed, [undefined, undefined]],
  ['a write whose own is blank', { ...POST, headers: { [HEADER]: ' ' } }, ['made', 'made']],
  ['a write that repeats an earlier call', { ...POST, earlierKey: 'earlier' }, ['earlier', 'earlier']],
  ['a read that was declared a write', { overrides: { idempotent: false } }, ['made', 'made']],
  ['a PUT', { method: 'PUT' }, [undefined, undefined]],
  ['a read', {}, [undefined, undefined]],
  ['a write that can carry no header of ours', { ...POST, headerless: true }, [undefined]],
])('the keys added to %s', async (_, request, keys) => {
  expect(keysAdded(await sent({ idempotencyKey: { generate: () => 'made' } }, [RESET, 200], request))).toEqual(keys)
})

test.each([
  ['PUT', 'own'],
  ['GET', undefined],
])("the outcome of a %s names the caller's key as %s", async (method, idempotencyKey) => {
  expect(await world().run([200], { ...keyed, method })).toMatchObject({ idempotencyKey })
})

test('a write with no key has no header added', async () => {
  expect((await sent({}, [200], POST)).attempts[0]!.headers).toBeUndefined()
})

test.each([
  ['keeps the key', 'own', 2],
  ['pads the key', ' own ', 2],
  ['replaces the key', 'other', 2],
  ['blanks the key', ' ', 1],
  ['removes the key', undefined, 1],
])("a write whose client's hook %s is repeated only if a key is left", async (_, key, attempts) => {
  const first = resetAfter((attempt) => attempt.leaving('POST', key, true))
  expect(await world().run([first, 200], keyed)).toMatchObject({ attempts, idempotencyKey: key?.trim() || undefined })
})

test("a hook that makes a new key for each attempt is overruled by the first attempt's", async () => {
  const keys: unknown[] = []
  const step = resetAfter((attempt) => keys.push(attempt.leaving('POST', `key-${attempt.number}`, true)))
  await world().run([step], POST)
  expect(keys).toEqual(['key-1', 'key-1', 'key-1'])
})

test('a key that first appears on a retry protects from then on', async () => {
  const second = resetAfter((attempt) => attempt.leaving('POST', 'late', true))
  expect(await world().run([REFUSED, second, 200], POST)).toMatchObject({ attempts: 3, idempotencyKey: 'late' })
})

test.each([
  ['a key that we added, within the origin', POST, false, 2],
  ['a key that we added, to another origin', POST, true, 1],
  ["the caller's key, to another origin", keyed, true, 2],
])('a write redirected with %s', async (_, request, leavesOrigin, attempts) => {
  const first = resetAfter((attempt) => attempt.redirected(leavesOrigin))
  expect(await world({ idempotencyKey: true }).run([first, 200], request)).toMatchObject({ attempts })
})

test.each([
  ['own', 2],
  [' own ', 2],
  ['other', 1],
  [undefined, 1],
])('a write that reaches another origin with the key %j is sent %d times', async (key, attempts) => {
  const first = resetAfter((attempt) => attempt.leaving('POST', key, false))
  expect(await world().run([first, 200], keyed)).toMatchObject({ attempts })
})
