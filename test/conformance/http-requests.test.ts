// The ways in which libraries drive a `ClientRequest`, when its first attempt is not its last.
import { AsyncLocalStorage } from 'node:async_hooks'
import { once } from 'node:events'
import http, { get, request } from 'node:http'
import net from 'node:net'
import { PassThrough, Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { describe, expect } from 'vitest'
import { readText } from './clients.js'
import { byName, failure, fastClock, keysAt, ours, scriptedLookup, until } from './harness.js'
import { answerTo, bodiesAt, eventsOf, responseTo, test } from './http-scene.js'

const put = { method: 'PUT' }
const reset = { fault: 'reset' } as const
const hang = { fault: 'hang' } as const
const longBackoff = { backoff: { baseMs: 20_000, capMs: 20_000, jitter: 'none' } }

test('two failed attempts leave no trace in the request’s events', async ({ intercept }) => {
  const { url } = await intercept([reset, 503, 200])
  expect(await eventsOf(request(url, put).end('state'))).toEqual(['finish', 'response', 'close'])
})

test('a call that fails emits one error', async ({ intercept, refusing }) => {
  await intercept([200])
  expect(await eventsOf(request(refusing, put).end('state'))).toEqual(['error', 'close'])
})

describe('the head and the body', () => {
  test.for<[string, (url: string) => http.ClientRequest]>([
    ['headers set late', (url) => request(url, put).setHeader('X-Late', ['a', 'b']).end('größe')],
    [
      'headers as a list',
      (url) => request(url, { ...put, headers: ['Host', 'h', 'A', '1', 'a', '2'] as never }).end('x'),
    ],
    ['another encoding', (url) => request(url, put).end('c3b6', 'hex')],
    [
      'flushed headers, chunks and trailers',
      (url) => {
        const sent = request(url, put)
        sent.flushHeaders()
        sent.write('one')
        sent.addTrailers({ checksum: '7' })
        return sent.end(Buffer.from('two'))
      },
    ],
  ])('with %s, every attempt is the bare request, byte for byte', async ([, send], { intercept, listen }) => {
    const received: string[] = []
    const server = http.createServer((incoming, response) => {
      incoming.resume().on('end', () => response.writeHead(503, { connection: 'close' }).end())
    })
    server.on('connection', (socket) => {
      const index = received.push('') - 1
      socket.prependListener('data', (data) => (received[index] += data.toString('latin1')))
    })
    const url = `http://127.0.0.1:${await listen(server)}`
    await answerTo(send(url))
    await intercept([200])
    await answerTo(send(url))
    expect(received[0]).toMatch(/^PUT /)
    expect(received).toEqual(Array(4).fill(received[0]))
  })

  test('our headers are sent, but are not among the request’s own', async ({ intercept }) => {
    const { url, server } = await intercept([503, 201], { idempotencyKey: true })
    const sent = request(url, { method: 'POST' })
    await once(sent, 'socket')
    await answerTo(sent.end('charge'))
    expect(keysAt(server)).toEqual([expect.any(String), keysAt(server)[0]])
    expect(sent.getHeaderNames()).toEqual(['host'])
  })

  test('a key that the caller sets after the call began is the one that is sent', async ({ intercept }) => {
    const { url, server, events } = await intercept([503, 201], { idempotencyKey: true })
    const sent = request(url, { method: 'POST' })
    await nextTurn()
    await answerTo(sent.setHeader('Idempotency-Key', 'mine').end('charge'))
    expect(keysAt(server)).toEqual(['mine', 'mine'])
    expect((await events.end()).idempotencyKey).toBe('mine')
  })

  test('each write’s callback is called once, with no word of a failed attempt', async ({ intercept }) => {
    const { server } = await intercept([503, 200])
    const calls: unknown[] = []
    const sent = request(byName(server), { ...put, lookup: scriptedLookup('EAI_AGAIN', 'ok') })
    sent.write('one', (error) => calls.push(error ?? 'written'))
    await answerTo(sent.end('two', (error?: Error) => calls.push(error ?? 'ended')))
    expect([calls, bodiesAt(server)]).toEqual([
      ['written', 'ended'],
      ['onetwo', 'onetwo'],
    ])
  })

  test('a pipe that is under way when its connection is lost carries on into the retry', async ({ intercept }) => {
    const { url, server, events } = await intercept([{ ...reset, early: true }, 200])
    const piece = 'x'.repeat(100_000)
    async function* source() {
      yield piece
      await until(() => events.retries.length > 0)
      yield* [piece, piece]
    }
    const sent = request(url, put)
    const [answer] = await Promise.all([answerTo(sent), pipeline(Readable.from(source()), sent)])
    expect([answer.status, bodiesAt(server)[1] === piece.repeat(3)]).toEqual([200, true])
  })

  test('an upload that outgrows its record during a backoff ends the wait', async ({ intercept, listen }) => {
    const { events } = await intercept([200], { ...longBackoff, retry: { maxReplayBytes: 10 } })
    const port = await listen(http.createServer((_, response) => response.writeHead(503).write('busy')))
    const sent = request({ ...put, host: '127.0.0.1', port })
    sent.write('short')
    await until(() => events.retries.length > 0)
    const response = responseTo(sent)
    sent.write('more than the record takes')
    expect((await response).destroy().statusCode).toBe(503)
    expect(events.attempts).toHaveLength(1)
  })

  test('many small writes are recorded without a search through all the others for each', async ({ intercept }) => {
    const { url, server } = await intercept([503, 200])
    const sent = request(url, put)
    for (let line = 0; line < 200; line++) sent.write('line\n')
    let reads = 0
    const [, watched] = Reflect.get(sent, 'outputData') as { data: unknown }[]
    let { data } = watched
    Object.defineProperty(watched, 'data', {
      get: () => (reads++, data),
      set(copy) {
        data = copy
      },
    })
    await answerTo(sent.end())
    expect(bodiesAt(server)).toEqual(['line\n'.repeat(200), 'line\n'.repeat(200)])
    expect(reads).toBeLessThan(10)
  })

  test('a buffer that is filled again while the call waits is sent as it was, each time', async ({ intercept }) => {
    const buffer = Buffer.from('state')
    const beforeAttempt = async () => void (await nextTurn(), buffer.fill('x'))
    const { url, server } = await intercept([503, 200], { beforeAttempt })
    await answerTo(request(url, put).end(buffer))
    expect(bodiesAt(server)).toEqual(['state', 'state'])
  })

  test.for<[string, (sent: http.ClientRequest) => Promise<unknown>]>([
    ['callbacks', (sent) => new Promise((resolve) => sent.write('more', () => sent.end(resolve)))],
    ['a pipeline', (sent) => pipeline(Readable.from([Buffer.alloc(100_000), Buffer.alloc(100_000)]), sent)],
  ])(
    'an upload by %s can be finished before an early response is read, though its connection has gone',
    async ([, finish], { intercept, listen }) => {
      const { policy, events } = await intercept([200], longBackoff)
      const port = await listen(http.createServer((_, response) => response.writeHead(503).end('busy')))
      const sent = request({ ...put, host: '127.0.0.1', port })
      sent.write('first')
      await until(() => events.retries.length > 0 && !sent.socket)
      sent.write(Buffer.alloc(100_000))
      const response = responseTo(sent)
      policy.setRetriesEnabled(false)
      await finish(sent)
      expect(await readText(await response)).toBe('busy')
    },
  )
})

describe('a listener runs in the async context of its own request', () => {
  const storage = new AsyncLocalStorage<string>()
  const contextOf = (emitter: NodeJS.EventEmitter, event: string) =>
    new Promise((resolve) => emitter.on(event, () => resolve(storage.getStore())))

  /** All calls share one timer, which fires in the context of the call that first set it. */
  const setTimerElsewhere = (url: string) => storage.run('other', () => get(url).on('error', () => {}))

  test('for a response that was held', async ({ intercept }) => {
    const { url, policy, events } = await intercept([503], longBackoff)
    const sent = storage.run('mine', () => get(url, (response) => response.resume()))
    const contexts = Promise.all([contextOf(sent, 'response'), contextOf(sent, 'close')])
    await until(() => events.retries.length > 0 && !sent.socket)
    storage.run('other', () => policy.setRetriesEnabled(false))
    expect(await contexts).toEqual(['mine', 'mine'])
  })

  test('for a timeout', async ({ intercept }) => {
    const { url } = await intercept([hang], { retry: false, timeout: { attemptMs: 20 } })
    setTimerElsewhere(url)
    const sent = storage.run('mine', () => get(url))
    expect(await Promise.all([contextOf(sent, 'error'), contextOf(sent, 'close')])).toEqual(['mine', 'mine'])
  })

  test.for(['stalls', 'breaks and is not resumed after all'])(
    'for a body that %s',
    async (how, { intercept, listen }) => {
      const stalls = how === 'stalls'
      const options = stalls ? { timeout: { idleMs: 20 } } : { ...longBackoff, retry: { resume: true } }
      const { policy, events } = await intercept([200], options)
      const server = http.createServer(({ socket }) => {
        socket[stalls ? 'write' : 'end']('HTTP/1.1 200 OK\r\netag: "a"\r\ncontent-length: 9\r\n\r\nhalf')
      })
      const url = `http://127.0.0.1:${await listen(server)}`
      if (stalls) setTimerElsewhere(url)
      const response = await responseTo(storage.run('mine', () => get(url)))
      const context = contextOf(response.resume(), 'error')
      if (!stalls) await until(() => events.retries.length > 0)
      if (!stalls) storage.run('other', () => policy.setRetriesEnabled(false))
      expect(await context).toBe('mine')
    },
  )
})

describe('sockets', () => {
  test.for(['once', 'on'])(
    'a caller that writes from `%s("socket")` sends its body once an attempt',
    async (on, { intercept }) => {
      const { url, server } = await intercept([503, 200])
      const sent = request(url, { ...put, agent: false })
      sent[on]('socket', (socket: net.Socket) => socket.once('connect', () => sent.end('state')))
      expect((await answerTo(sent)).status).toBe(200)
      expect(bodiesAt(server)).toEqual(['state', 'state'])
    },
  )

  // http-proxy gives its users the request from this event, and has piped the incoming one into it.
  const starts: [string, object][] = [
    ['at once', {}],
    ['late', { beforeAttempt: () => nextTurn() }],
  ]

  test.for(starts)(
    'in a call that starts %s, a listener can set a header before a pipe flows',
    async ([, options], { intercept }) => {
      const { url, server } = await intercept([503, 200], options)
      const source = new PassThrough().end('state')
      const sent = request(url, put).on('socket', () => sent.setHeader('x-user', 'ada'))
      expect((await answerTo(source.pipe(sent))).status).toBe(200)
      expect([keysAt(server, 'x-user'), bodiesAt(server)]).toEqual([
        ['ada', 'ada'],
        ['state', 'state'],
      ])
    },
  )

  test.for(starts)(
    'in a call that starts %s, what a listener adds is added once',
    async ([, options], { intercept }) => {
      const { url, server } = await intercept([503, 503, 200], options)
      const sent = request(url, put).on('socket', () => {
        sent.path += 'a'
        sent.setHeader('content-length', 5).write('state')
      })
      await answerTo(new PassThrough().end().pipe(sent))
      expect([sent.path, bodiesAt(server)]).toEqual(['/a', ['state', 'state', 'state']])
    },
  )

  test('a caller that waits for a connection which fails gets the error, and does not hang', async ({
    intercept,
    refusing,
  }) => {
    const { events } = await intercept([200])
    const sent = request(refusing, put)
    sent.once('socket', (socket) => socket.once('connect', () => sent.end('state')))
    expect((await failure(responseTo(sent))).code).toBe('ECONNREFUSED')
    expect((await events.end()).stopReason).toBe('unreplayable')
  })

  test('a listener sees each attempt’s socket, and those that failed are closed', async ({ intercept }) => {
    const { url } = await intercept([503, 200])
    const sockets: net.Socket[] = []
    await responseTo(get(url).on('socket', (socket) => sockets.push(socket))).then((response) => response.resume())
    expect(sockets.map(({ destroyed }) => destroyed)).toEqual([true, false])
  })

  test('a check that is made from `once("socket")`, as of a certificate, is made of each connection', async ({
    intercept,
  }) => {
    const { url, server } = await intercept([reset, 200])
    const distrust = new Error('another fingerprint')
    const sent = get(url, { agent: false })
    sent.once('socket', (socket) => socket.once('connect', () => server.requests.length > 0 && sent.destroy(distrust)))
    expect([await failure(responseTo(sent)), server.requests.length]).toEqual([distrust, 1])
  })

  test('an agent’s own listener, which gives a proxy’s refusal, is not called for a later connection', async ({
    intercept,
    proxy,
  }) => {
    const { url } = await intercept([{ body: 'ok' }])
    const agent = new HttpsProxyAgent((await proxy(503)).url)
    expect(await answerTo(get(url, { agent }))).toEqual({ status: 200, body: 'ok' })
  })

  test('a whole response that is held frees its connection, and can still be read', async ({ intercept }) => {
    const { url, server, policy, events } = await intercept([{ status: 503, body: 'busy' }, 200], longBackoff)
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 })
    const waiting = get(url, { agent })
    const [answer, closed] = [answerTo(waiting), once(waiting, 'close')]
    await until(() => events.retries.length > 0)
    expect((await answerTo(get(url, { agent }))).status).toBe(200)
    policy.setRetriesEnabled(false)
    expect(await answer).toEqual({ status: 503, body: 'busy' })
    await closed
    await answerTo(get(url, { agent }))
    expect(server.connections).toBe(1)
  })

  test('an agent that is no http.Agent is covered, and its word on an abandoned attempt is ignored', async ({
    intercept,
  }) => {
    const { url } = await intercept([{ body: 'ok' }], { timeout: { connectMs: 1_000 }, clock: fastClock(2) })
    const asked: http.ClientRequest[] = []
    const addRequest = (asker: http.ClientRequest, { port }: http.RequestOptions) => {
      if (asked.push(asker) === 1) return
      asked[0].emit('error', new Error('too late'))
      asker.onSocket(net.connect(Number(port), '127.0.0.1'))
    }
    expect(await answerTo(get(url, { agent: { addRequest } as never }))).toEqual({ status: 200, body: 'ok' })
  })
})

describe('timeouts', () => {
  const limited: [string, (url: string, ms: number) => http.ClientRequest][] = [
    ['setTimeout', (url, ms) => get(url).setTimeout(ms)],
    ['the timeout option', (url, timeout) => get(url, { timeout })],
    ['a timeout on the socket', (url, ms) => get(url).on('socket', (socket) => socket.setTimeout(ms))],
  ]

  test.for(limited)('%s replaces our default limit', async ([, send], { intercept }) => {
    const { url, server } = await intercept([{ delayMs: 600 }], { clock: fastClock(25), timeout: { connectMs: false } })
    expect((await answerTo(send(url, 100_000))).status).toBe(200)
    expect(server.requests).toHaveLength(1)
  })

  test.for(limited)('%s fires once on a retry', async ([, send], { intercept }) => {
    const { url, server } = await intercept([503, hang])
    const sent = send(url, 300)
    let timeouts = 0
    sent.on('timeout', () => server.requests.length === 2 && ++timeouts && setImmediate(() => sent.destroy()))
    await eventsOf(sent)
    expect(timeouts).toBe(1)
  })

  test('the global agent’s own 5 s does not', async ({ intercept }) => {
    const { url } = await intercept([hang], { clock: fastClock(25), retry: false, timeout: { connectMs: false } })
    expect(ours(await failure(responseTo(get(url))))).toMatchObject({ code: 'FORBEAR_TIMEOUT', phase: 'attempt' })
  })
})

describe('giving up', () => {
  const reason = new Error('enough')
  const ways: [string, (sent: http.ClientRequest) => unknown, string[]][] = [
    ['destroy()', (sent) => sent.destroy(), ['finish', 'error', 'close']],
    ['destroy(error)', (sent) => sent.destroy(reason), ['finish', 'error', 'close']],
    ['abort()', (sent) => sent.abort(), ['finish', 'abort', 'error', 'close']],
  ]

  describe.for([
    ['in a backoff after a response', [503], longBackoff],
    ['in a backoff after an error', [reset], longBackoff],
    ['in a retry', [503, hang], {}],
  ] as const)('%s', ([, script, options]) => {
    test.for(ways)('%s ends the call as it would a bare request', async ([, stop, expected], { intercept }) => {
      const { url, server, events } = await intercept([...script], options)
      const sent = get(url)
      const seen = eventsOf(sent)
      await until(() => events.retries.length > 0 && server.requests.length === script.length)
      expect(sent.destroyed).toBe(false)
      stop(sent)
      expect(sent.destroyed).toBe(true)
      expect(await seen).toEqual(expected)
      expect(await events.end()).toMatchObject({ stopReason: 'aborted', attempts: script.length })
    })
  })

  test.for(['socket', 'agent'])('destroying the %s is an abort, not a reset to retry', async (name, { intercept }) => {
    const { url, server, events } = await intercept([hang, 200])
    const sent = get(url, { agent: new http.Agent() })
    await server.received(1)
    sent[name].destroy()
    expect((await failure(responseTo(sent))).code).toBe('ECONNRESET')
    expect(await events.end()).toMatchObject({ stopReason: 'aborted', attempts: 1 })
  })

  test('a request destroyed as it is made never connects', async ({ intercept }) => {
    const { url, server } = await intercept([200])
    expect(await failure(responseTo(get(url).destroy(reason)))).toBe(reason)
    expect(server.connections).toBe(0)
  })
})

test('a response that nobody listens for is thrown away, and its call ends', async ({ intercept }) => {
  const { url, events } = await intercept([503, { body: 'x'.repeat(500_000) }])
  get(url)
  expect(await events.end()).toMatchObject({ stopReason: 'success', attempts: 2 })
})

test('a held response that was cut gives what there was, and then its error', async ({ intercept }) => {
  const { url, policy, events } = await intercept([{ status: 503, fault: 'truncate', body: 'half-way' }], longBackoff)
  const agent = new http.Agent()
  const response = responseTo(get(url, { agent }))
  await until(() => events.retries.length > 0 && Object.keys(agent.sockets).length === 0)
  policy.setRetriesEnabled(false)
  const body = await response
  const [[chunk], error] = await Promise.all([once(body, 'data'), failure(readText(body))])
  expect([String(chunk), error.code]).toEqual(['half', 'ECONNRESET'])
})
