// A Node stream that forbear reads itself, to record it. The client would have listened, and so heard every chunk.
import { PassThrough, Readable } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { wrapFetch } from '@forbear/fetch'
import nodeFetch from 'node-fetch'
import { describe, expect } from 'vitest'
import { clients } from './clients.js'
import { until } from './harness.js'
import { test } from './transport/listeners.js'

const undici = clients.find(({ name }) => name === 'undici')!

describe.for(['undici', 'node-fetch'])('%s', (name) => {
  test.for(['another call', 'its owner'])(
    'sends all of a stream that %s reads too',
    async (who, { serve, connect }) => {
      const [server, policy, body] = [await serve([200]), createPolicy(), new PassThrough()]
      const send: any = name === 'undici' ? connect(undici, policy).request : wrapFetch(nodeFetch as any, policy)
      const put = () => send(server.url, { method: 'PUT', body })
      const readers = [put(), who === 'its owner' ? body.toArray() : put()]
      await until(() => body.listenerCount('readable') === 2)
      const chunks = ['a', 'a', 'b', 'c'].map((letter) => letter.repeat(70_000))
      Readable.from(chunks).pipe(body)
      await Promise.all(readers)
      const whole = server.requests.map((request) => String(request.body) === chunks.join(''))
      expect(whole).toEqual(who === 'its owner' ? [true] : [true, true])
    },
  )
})

test('undici sends all of a stream whose `read` takes no size, as in streamx', async ({ serve, connect }) => {
  const [server, chunks] = [await serve([200]), ['first, ', 'then the rest']]
  const body = {
    on: () => body,
    pipe() {},
    read: () => chunks.shift() ?? null,
    async *[Symbol.asyncIterator]() {
      yield* chunks
    },
  }
  await connect(undici, createPolicy()).request(server.url, { method: 'PUT', body })
  expect(String(server.requests[0].body)).toBe('first, then the rest')
})
