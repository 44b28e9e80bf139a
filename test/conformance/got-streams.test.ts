// got's streams: the `retry` event, and what is held while a retry is decided.
import { once } from 'node:events'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { outcomeOf } from '@forbear/core'
import { RequestError } from 'got'
import { describe, expect } from 'vitest'
import { test } from './got-scene.js'
import { failure, keysAt, until } from './harness.js'

type Renew = (count: number, createRetryStream: () => any) => any

/** got's own recipe: each stream is given a fresh source, and the text of the last one counts. */
function transfer(first: any, upload?: string, renew: Renew = (_count, create) => create()) {
  const retries: [number, string][] = []
  const done = new Promise<string>((resolve, reject) => {
    const run = (stream) => {
      let text = ''
      if (upload) Readable.from([upload]).pipe(stream)
      stream.on('data', (chunk) => (text += chunk))
      stream.once('end', () => resolve(text)).once('error', reject)
      stream.once('retry', (count, error, create) => {
        retries.push([count, error.name])
        const next = renew(count, create)
        if (next instanceof Promise) next.then(run, reject)
        else run(next)
      })
    }
    run(first)
  })
  return { done, retries }
}

const bodiesAt = ({ requests }) => requests.map(({ body }) => String(body))
const retryPosts = { retry: { methods: ['POST'] } }

describe.concurrent('a retry listener on got.stream()', () => {
  test('recovers a piped upload, as one call', async ({ setUp }) => {
    const { server, got, events } = await setUp([503, { fault: 'reset' }, { body: 'stored' }])
    const { done, retries } = transfer(got.stream.put(''), 'file')
    expect(await done).toBe('stored')
    expect(retries.map(([count]) => count)).toEqual([1, 2])
    expect(retries[0][1]).toBe('HTTPError')
    expect(bodiesAt(server)).toEqual(['file', 'file', 'file'])
    expect(await events.end()).toMatchObject({ attempts: 3, stopReason: 'success' })
  })

  test('recovers a download that breaks half way', async ({ setUp }) => {
    const { got, events } = await setUp([{ fault: 'truncate', body: 'payload' }, { body: 'payload' }])
    const { done, retries } = transfer(got.stream(''))
    expect([await done, retries.length]).toEqual(['payload', 1])
    expect(await events.end()).toMatchObject({ attempts: 2, stopReason: 'success' })
  })

  test('recovers a download that stalls', async ({ setUp }) => {
    const script = [{ fault: 'stall', body: 'payload' }, { body: 'payload' }]
    const { got } = await setUp(script, { timeout: { idleMs: 500 } })
    expect(await transfer(got.stream('')).done).toBe('payload')
  })

  test('is paid for by the quota', async ({ setUp }) => {
    const { server, got } = await setUp([503], { quota: { capacity: 1, cost: { transient: 1 }, maxWaitMs: 0 } })
    const error = await failure(transfer(got.stream.put(''), 'file').done)
    expect([server.requests.length, outcomeOf(error)?.stopReason]).toEqual([2, 'quota'])
  })

  test('is not called for a write without a key', async ({ setUp }) => {
    const { server, got } = await setUp([503, 200])
    const error = await failure(transfer(got.stream.post('', retryPosts), 'file').done)
    expect([server.requests.length, outcomeOf(error)?.stopReason]).toEqual([1, 'unsafe'])
  })

  test('is not called for a method that got would not retry', async ({ setUp }) => {
    const { server, got } = await setUp([503, 200], { idempotencyKey: true })
    const error = await failure(transfer(got.stream.post(''), 'file').done)
    expect([server.requests.length, outcomeOf(error)?.stopReason]).toEqual([1, 'unreplayable'])
  })

  const renewals: Record<string, Renew> = {
    'at once': (_count, create) => create(),
    later: (_count, create) => sleep(5).then(() => create()),
  }

  test.for(Object.keys(renewals))('sends one key three times, if it makes the stream %s', async (when, { setUp }) => {
    const { server, got, events } = await setUp([503], { idempotencyKey: true })
    const error = await failure(transfer(got.stream.post('', retryPosts), 'file', renewals[when]).done)
    expect(keysAt(server)).toEqual(Array(3).fill(keysAt(server)[0] ?? 'a key'))
    expect(outcomeOf(error)?.outcomeUnknown).toBe(true)
    expect(events.ends).toHaveLength(when === 'later' ? 3 : 1)
  })

  test('stops at got’s limit if it starts a new stream and carries the count over', async ({ setUp }) => {
    const { server, got, events } = await setUp([503])
    const renew = (retryCount) => Object.assign(got.stream.put(''), { retryCount })
    await failure(transfer(got.stream.put(''), 'file', renew).done)
    expect([server.requests.length, events.ends.length]).toEqual([3, 3])
  })
})

describe.concurrent('got.stream()', () => {
  test.for(['before its request', 'in its body', 'after its end'])(
    'destroyed with an error %s, reports a RequestError',
    async (when, { setUp }) => {
      const { got } = await setUp([{ body: 'payload', fault: when === 'in its body' ? 'stall' : undefined }])
      const stream = got.stream('').resume()
      if (when !== 'before its request') await once(stream, when === 'in its body' ? 'data' : 'end')
      const cause = new Error('enough')
      const [error] = await once(stream.destroy(cause), 'error')
      expect(error).toBeInstanceOf(RequestError)
      expect([error.message, error.cause]).toEqual(['enough', cause])
    },
  )

  test.for([200, 503])('reports what a response listener throws, on a %d', async (status, { setUp }) => {
    const { got, events } = await setUp([{ status, body: 'payload' }], { retry: { classify: async () => undefined } })
    const stream = got.stream('', { throwHttpErrors: false }).on('response', () => {
      throw new Error('unexpected')
    })
    const [error] = await once(stream, 'error')
    expect([error.name, error.message]).toEqual(['RequestError', 'unexpected'])
    await events.end()
  })

  test('begins no call if it is destroyed while got reads the cookie jar', async ({ setUp }) => {
    const { got, events } = await setUp([200])
    const cookieJar = { getCookieString: () => once(stream.destroy(), 'close').then(() => ''), setCookie() {} }
    const stream = got.stream('', { cookieJar })
    await once(stream, 'close')
    await got('')
    expect(events.attempts).toHaveLength(1)
  })

  test('counts a response that it holds, until it lets go', async ({ setUp }) => {
    const busy = { status: 503, headers: { 'retry-after': '25' }, body: Buffer.alloc(200_000) }
    const { got, policy } = await setUp([busy])
    const stream = got.stream('', { throwHttpErrors: false }).resume()
    await until(() => policy.snapshot().retainedBytes === 200_000)
    stream.destroy()
    expect(policy.snapshot().retainedBytes).toBe(0)
  })

  test('gives all of a last response that is too long to hold', async ({ setUp }) => {
    const { got } = await setUp([{ status: 503, body: Buffer.alloc(3 << 20) }], {
      retry: { maxAttempts: 1, classify: () => sleep(50) },
    })
    expect(Buffer.concat(await got.stream('', { throwHttpErrors: false }).toArray())).toHaveLength(3 << 20)
  })

  test('retries beyond a redirect to another origin, which may drop its body', async ({ setUp, serve }) => {
    const other = await serve([503, { body: 'ok' }])
    const { got } = await setUp([{ status: 302, headers: { location: other.url } }])
    expect(String(await got.stream.put('', { body: 'file' }).toArray())).toBe('ok')
  })

  test('repeats the GET that follows a piped POST and a 303', async ({ setUp }) => {
    const { server, got } = await setUp([{ status: 303, headers: { location: '/result' } }, 429, { body: 'ok' }])
    expect(String(await Readable.from(['file']).pipe<any>(got.stream.post('')).toArray())).toBe('ok')
    expect(server.requests.map(({ method }) => method)).toEqual(['POST', 'GET', 'GET'])
  })
})
