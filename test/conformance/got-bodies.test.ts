// What got sends is what the caller gave, however much later an attempt starts.
import { once } from 'node:events'
import { PassThrough, Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { outcomeOf } from '@forbear/core'
import { HTTPError } from 'got'
import { describe, expect, vi } from 'vitest'
import { test } from './got-scene.js'
import { failure, keysAt } from './harness.js'

/** Each gives options that say "first", and a function that makes them say "later". */
const reused = {
  'a Buffer': (body = Buffer.from('first')) => [{ body }, () => body.write('later')],
  'a typed array': (body = new TextEncoder().encode('-first').subarray(1)) => [
    { body },
    () => body.set(Buffer.from('later')),
  ],
  'an array of chunks': (body = ['first']) => [{ body }, () => (body[0] = 'later')],
  'a Buffer in an array': (chunk = Buffer.from('first')) => [{ body: [chunk] }, () => chunk.write('later')],
  json: (json = { deep: { word: 'first' } }) => [{ json }, () => (json.deep.word = 'later')],
  'a form': (form = { word: 'first' }) => [{ form }, () => (form.word = 'later')],
  FormData(body = new FormData()) {
    body.set('word', 'first')
    return [{ body }, () => body.set('word', 'later')]
  },
  searchParams: (searchParams = new URLSearchParams('word=first')) => [
    { searchParams },
    () => searchParams.set('word', 'later'),
  ],
  headers: (headers = { word: 'first' }) => [{ headers }, () => (headers.word = 'later')],
  'a header’s list of values': (word = ['first']) => [{ headers: { word } }, () => (word[0] = 'later')],
}

const wordsAt = ({ requests }) =>
  requests.map(({ path, headers, body }) => /first|later/.exec(`${path} ${headers.word} ${body}`)?.[0])

describe.concurrent.for(Object.keys(reused))('when the caller changes %s, got', (name) => {
  test('retries with the original', async ({ setUp }) => {
    const [options, change] = reused[name]()
    const { server, got } = await setUp(({ number }) => (change(), number < 3 ? 503 : 200))
    await got.put('', options)
    expect(wordsAt(server)).toEqual(['first', 'first', 'first'])
  })

  test('sends the original on a first attempt that had to wait', async ({ setUp }) => {
    const [options, change] = reused[name]()
    const beforeAttempt = () => new Promise(setImmediate).then(change)
    const { server, got } = await setUp([200], { beforeAttempt })
    await got.put('', options)
    expect(wordsAt(server)).toEqual(['first'])
  })
})

describe.concurrent('got', () => {
  test('retries the URL that it was given, although the object has changed', async ({ setUp }) => {
    const { server, got } = await setUp(({ number }) => ((url.pathname = '/later'), number < 2 ? 503 : 200))
    const url = new URL('/first', server.url)
    await got(url, { prefixUrl: '' })
    expect(wordsAt(server)).toEqual(['first', 'first'])
  })

  test('hedges with the original bytes', async ({ setUp }) => {
    const body = Buffer.from('first')
    const { server, got } = await setUp(({ number }) => (body.write('later'), number < 2 ? { fault: 'hang' } : 200), {
      hedge: { delayMs: 500 },
    })
    await got('', { body, allowGetBody: true })
    expect(wordsAt(server)).toEqual(['first', 'first'])
  })

  test('shows a hook a Buffer on every attempt', async ({ setUp }) => {
    const { got } = await setUp([503, 200])
    const seen: string[] = []
    const beforeRequest = [({ body }) => void seen.push(body.toString('hex'))]
    await got.put('', { body: Buffer.from([1, 2]), hooks: { beforeRequest } })
    expect(seen).toEqual(['0102', '0102'])
  })

  test('retries with a body that beforeRetry sets', async ({ setUp }) => {
    const { server, got } = await setUp([503])
    const beforeRetry = [({ options }, count) => void (count === 1 && (options.body = Buffer.from('later')))]
    await failure(got.put('', { body: Buffer.from('first'), hooks: { beforeRetry } }))
    expect(wordsAt(server)).toEqual(['first', 'later', 'later'])
  })

  test('retries a stream body that beforeRetry renews', async ({ setUp }) => {
    const { server, got } = await setUp([503, 200])
    const beforeRetry = [({ options }) => void (options.body = Readable.from(['first']))]
    await got.put('', { body: Readable.from(['first']), hooks: { beforeRetry } })
    expect(wordsAt(server)).toEqual(['first', 'first'])
  })

  test('gives the response when beforeRetry leaves a used stream body in place', async ({ setUp }) => {
    const { server, got, events } = await setUp([503, 200])
    const error = await failure(got.put('', { body: Readable.from(['first']), hooks: { beforeRetry: [vi.fn()] } }))
    expect(error).toBeInstanceOf(HTTPError)
    expect([wordsAt(server), (await events.end()).stopReason]).toEqual([['first'], 'unreplayable'])
  })
})

describe.concurrent('when a call through got has to wait, its upload', () => {
  const turns = (count = 3) => (count > 0 ? nextTurn().then(() => turns(count - 1)) : undefined)
  const ignore = () => {}

  const uploads = {
    'is given a listener meanwhile': (body = new PassThrough()) => [body, () => body.on('data', ignore)],
    'is piped elsewhere meanwhile': (body = new PassThrough()) => [body, () => body.pipe(new PassThrough()).resume()],
    flows: () => [new PassThrough().on('data', ignore), ignore],
  }

  describe.for(Object.keys(uploads))('is sent whole if it %s', (name) => {
    test.for([
      { next: 'a hook takes its time', beforeRequest: [() => turns()] },
      {
        next: 'a hook reads it',
        beforeRequest: [
          async (options) => {
            let text = ''
            await once(
              options.body.on('data', (chunk) => (text += chunk)),
              'end',
            )
            options.body = text
          },
        ],
      },
    ])('and $next', async ({ beforeRequest }, { setUp }) => {
      const [body, meanwhile] = uploads[name]()
      async function beforeAttempt() {
        await turns()
        meanwhile()
        body.end('file')
        await turns()
      }
      const { server, got } = await setUp([200], { beforeAttempt })
      await got.post('', { body, hooks: { beforeRequest } })
      expect(server.requests.map((request) => String(request.body))).toEqual(['file'])
    })
  })

  test('fails the call if it is destroyed without an error', async ({ setUp }) => {
    const body = new PassThrough().end('file')
    const { server, got } = await setUp([200], { beforeAttempt: () => turns().then(() => void body.destroy()) })
    const error = await failure(got.post('', { body }))
    expect([error.message, server.requests]).toEqual(['Premature close', []])
  })
})

describe.concurrent('a keyed write whose answer is lost, and whose retry gets 401,', () => {
  const script = [{ fault: 'reset' }, 401]
  const oneKey = (server) => expect(keysAt(server)).toEqual(Array(3).fill(keysAt(server)[0] ?? 'a key'))
  const again = (got, options) => {
    options.hooks.afterResponse = []
    return got(undefined, undefined, options)
  }

  test.for(['retry', 'a new call'])('keeps its key and its doubt when a hook uses %s', async (how, { setUp }) => {
    const { server, got } = await setUp(script, { idempotencyKey: true })
    const refresh = (response, retry) =>
      how === 'retry' ? retry({ headers: { authorization: 'fresh' } }) : again(got, response.request.options)
    const error = await failure(got.post('', { body: 'charge', hooks: { afterResponse: [refresh] } }))
    oneKey(server)
    expect(outcomeOf(error)).toMatchObject({ outcomeUnknown: true, idempotencyKey: keysAt(server)[0] })
  })

  test.for([{}, { routes: [{ match: { origin: 'http://observed.test' }, observeOnly: true }] }])(
    'keeps its key when the caller sends the error’s options again, with %j',
    async (options, { setUp }) => {
      const { server, got } = await setUp(script, { idempotencyKey: true, ...options })
      await failure(again(got, (await failure(got.post('', { body: 'charge' }))).options))
      oneKey(server)
    },
  )

  test('keeps its key however often the caller sends the same error’s options', async ({ setUp }) => {
    const { server, got } = await setUp(script, { idempotencyKey: true })
    const { options } = await failure(got.post('', { body: 'charge' }))
    await failure(again(got, options))
    await failure(again(got, options))
    expect(keysAt(server)).toEqual(Array(4).fill(keysAt(server)[0] ?? 'a key'))
  })
})
