// When retrying stops, the caller gets just what the bare client would have given for the last attempt.
import { createPolicy, outcomeOf } from '@forbear/core'
import { gzipSync } from 'node:zlib'
import { expect } from 'vitest'
import { followsRedirects, readText } from './clients.js'
import { eachClient, failure, shapeOf, test, until } from './harness.js'

const numbered = (size: number) => Array.from({ length: size / 10 }, (_, i) => `${i}`.padStart(10)).join('')

eachClient((kind) => {
  test('the last response arrives with its own status, headers and body', async ({ scene, connect }) => {
    const headers = { date: 'Sun, 06 Nov 2044 08:49:30 GMT', 'set-cookie': ['a=1', 'b=2'] }
    const { server, request } = await scene(kind, [
      { status: 503, headers: { 'x-first': '1' } },
      502,
      { status: 500, headers, body: 'last' },
    ])
    const { raw, ...answer } = await request()
    const { raw: bareRaw, ...bare } = await connect(kind, null).request(server.url)
    expect(answer).toEqual({ ...bare, status: 500, body: 'last' })
    expect([raw.constructor, raw.code, raw.message]).toEqual([bareRaw.constructor, bareRaw.code, bareRaw.message])
  })

  test.for(['reset', 'close', 'truncate'] as const)(
    'the error for a last %s is the client’s own',
    async (fault, { scene, connect }) => {
      const { server, request } = await scene(kind, [503, { fault }])
      expect(shapeOf(await failure(request()))).toEqual(shapeOf(await failure(connect(kind, null).request(server.url))))
    },
  )

  test('the error for a refused connection is the client’s own', async ({ connect, refusing }) => {
    const [error, bare] = await Promise.all(
      [createPolicy(), null].map((policy) => failure(connect(kind, policy).request(refusing))),
    )
    expect(shapeOf(error)).toEqual(shapeOf(bare))
    expect(error.message).toBe(bare.message)
    expect(outcomeOf(error)).toMatchObject({ attempts: 3, stopReason: 'attempts' })
  })

  test('a URL that is not one fails as it would without us', async ({ connect }) => {
    const [error, bare] = await Promise.all(
      [createPolicy(), null].map((policy) => failure(connect(kind, policy).request('http://'))),
    )
    expect(shapeOf(error)).toEqual(shapeOf(bare))
  })

  test.runIf(followsRedirects(kind))(
    'a redirect loop fails as it would without us, and is not retried',
    async ({ scene, connect }) => {
      const { server, request } = await scene(kind, [{ status: 302, headers: { location: '/' } }])
      const error = await failure(request())
      const hops = server.requests.length
      expect(shapeOf(error)).toEqual(shapeOf(await failure(connect(kind, null).request(server.url))))
      expect(server.requests).toHaveLength(2 * hops)
    },
  )

  test('outcomeOf reads a response or its error, except the Response of fetch', async ({ scene }) => {
    const { request } = await scene(kind, [503, 200, { status: 503, headers: { 'retry-after': '3600' } }])
    const outcomes = [outcomeOf((await request()).raw), outcomeOf((await request()).raw)]
    if (kind.name === 'fetch') return expect(outcomes).toEqual([undefined, undefined])
    expect(outcomes).toMatchObject([
      { attempts: 2, stopReason: 'success' },
      { attempts: 1, stopReason: 'hint-too-long', hintMs: 3_600_000 },
    ])
  })

  for (const how of ['request', 'stream'] as const) {
    test.for([0, 2_000, 1_000_000])(
      `a ${how}’s %i-byte response is still whole if the retry is called off`,
      async (size, { scene }) => {
        const body = numbered(size)
        const made = await scene(kind, [{ status: 503, headers: { 'x-tag': 'held' }, body }, 200], {
          backoff: { jitter: 'none', baseMs: 300 },
        })
        made.policy.on('retry', () => made.policy.setRetriesEnabled(false))
        const answer = await made[how]()
        expect(answer).toMatchObject({ status: 503, headers: { 'x-tag': 'held' } })
        expect(typeof answer.body === 'string' ? answer.body : await readText(answer.body)).toBe(body)
        expect(await made.events.end()).toMatchObject({ attempts: 1, stopReason: 'disabled' })
      },
    )
  }

  test('a response is still whole when the quota says no after the wait', async ({ scene }) => {
    const body = numbered(200_000)
    const options = { quota: { capacity: 4, perSecond: 0, maxWaitMs: 200 } }
    const { request, events } = await scene(kind, [504, { status: 504, body }, 200], options)
    expect(await request()).toMatchObject({ status: 504, body })
    expect(events.retries).toHaveLength(2)
    expect(await events.end()).toMatchObject({ attempts: 2, stopReason: 'quota' })
  })

  test('a small failed response is read away, so that its connection is reused', async ({ scene }) => {
    const options = { backoff: { jitter: 'none', baseMs: 300 } }
    const { server, request } = await scene(kind, [{ status: 503, body: numbered(2_000) }], options, { connections: 1 })
    await request()
    expect([server.requests.length, server.connections]).toEqual([3, 1])
  })

  test('a failed response that is cut short is retried all the same', async ({ scene }) => {
    const { request } = await scene(kind, [{ fault: 'truncate', status: 503 }, { body: 'ok' }])
    expect((await request()).body).toBe('ok')
  })

  test('a buffered body that is cut short is retried only if the caller has seen none of it', async ({ scene }) => {
    const { server, request } = await scene(kind, [{ fault: 'truncate', body: 'first body' }, { body: 'second' }])
    const body = await request().then(
      (answer) => answer.body,
      () => 'an error',
    )
    const streams = kind.adapter !== 'got' && kind.adapter !== 'axios'
    expect([body, server.requests.length]).toEqual(streams ? ['an error', 1] : ['second', 2])
  })

  test('a streamed body that is cut short is an error, never a splice', async ({ scene }) => {
    const { server, stream, events } = await scene(kind, [
      { fault: 'truncate', body: 'first body', afterBytes: 1 },
      { body: 'second' },
    ])
    await failure(stream().then(({ body }) => readText(body)))
    await until(() => events.ends.length === 1)
    expect(server.requests).toHaveLength(1)
  })

  if (kind.name === 'undici' || kind.name === 'node:http') return

  test.for(['request', 'stream'] as const)(
    'a %s whose compression is corrupt ends as it would without us',
    async (how, { scene, connect }) => {
      const { server, client } = await scene(kind, [
        { headers: { 'content-encoding': 'gzip' }, body: 'not gzip at all' },
      ])
      const read = (through) =>
        through[how](server.url)
          .then(({ body }) => (how === 'stream' ? readText(body) : body))
          .catch(shapeOf)
      expect(await read(client)).toEqual(await read(connect(kind, null)))
      expect(server.requests).toHaveLength(2)
    },
  )

  test('a compressed response is decoded once', async ({ scene }) => {
    const { request } = await scene(kind, [
      { status: 503, headers: { 'content-encoding': 'gzip' }, body: gzipSync('busy') },
    ])
    expect((await request()).body).toBe('busy')
  })
})
