import { createClient } from 'redis'
import { expect, test } from 'vitest'
import { redisQuotaStore } from '../src/index.js'
import { member } from './harness.js'

const invalid = (message: string) =>
  expect.objectContaining({ code: 'FORBEAR_INVALID_OPTION', message: expect.stringContaining(message) })

test.each([
  ['undefined', undefined],
  ['null', null],
  ['a string', 'redis://user:secret@127.0.0.1'],
  ['a function', createClient],
  ['a promise (await it first)', Promise.resolve()],
  ['another kind of object', { eval() {}, evalsha() {} }],
  ['another kind of object', createClient().legacy()],
])('%s is refused as a client, without being shown', (description, client) => {
  expect(() => redisQuotaStore(client as never)).toThrow(
    invalid(`Invalid client: got ${description}, expected a client from the redis or ioredis package`),
  )
})

test.each([
  [{ prefix: '' }, "Invalid prefix: got ''"],
  [{ timeoutMs: 0 }, 'Invalid timeoutMs: got 0'],
  [{ keyPrefix: 'a' }, 'allowed here are prefix, timeoutMs'],
  [null, 'Invalid options: got null'],
])('the options %j are refused by name', (options, message) => {
  expect(() => redisQuotaStore(createClient(), options as never)).toThrow(invalid(message))
})

test('a client that was never connected leaves the local bucket in charge', async () => {
  const { fail, availability } = member(createClient())
  expect(await fail(8)).toBe(5)
  expect(availability).toEqual([false])
})
