// What undici does with the HTTP/2 session beneath a request.
import http2, { constants, type ServerHttp2Stream } from 'node:http2'
import net from 'node:net'
import { Readable } from 'node:stream'
import { createServer } from 'node:tls'
import { createPolicy, outcomeOf } from '@forbear/core'
import { undiciDispatcher } from '@forbear/undici'
import NpmForm from 'form-data'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { readText, undiciMajor } from '../clients.js'
import { failure, fastClock, LIMIT_MS, until, watch } from '../harness.js'
import { makeCertificate } from './certificate.js'
import { test as base } from './listeners.js'

const tls = makeCertificate()

type Act = (stream: ServerHttp2Stream, headers: http2.IncomingHttpHeaders, number: number) => unknown

function answer(stream: ServerHttp2Stream, status = 200) {
  if (stream.destroyed) return
  stream.resume().respond({ ':status': status })
  stream.end('done')
}

/** An HTTP/2 server behind a relay that can silence or reset the connections which it has so far. */
const test = base.extend<{ sessions: (act: Act, options?: object, settings?: http2.Settings) => Promise<any> }>({
  sessions: async ({ listen, onTestFinished }, use) => {
    await use(async (act, options, settings) => {
      let count = 0
      const server = http2.createSecureServer({ ...tls, settings })
      server.on('stream', (stream: ServerHttp2Stream, headers) =>
        act(
          stream.on('error', () => {}),
          headers,
          ++count,
        ),
      )
      const port = await listen(server)
      const links: { near: net.Socket; far: net.Socket }[] = []
      const relay = net.createServer((near) => {
        const far = net.connect(port, '127.0.0.1').on('error', () => {})
        links.push({ near, far })
        near.pipe(far).pipe(near)
      })
      const policy = createPolicy(options)
      const url = `https://127.0.0.1:${await listen(relay)}`
      const client = new undici.Client(url, { connect: { ca: tls.cert }, allowH2: true, pipelining: 100 })
      onTestFinished(() => client.destroy())
      const dispatcher = undiciDispatcher(client, policy)
      return {
        links,
        events: watch(policy),
        silence: () => links.forEach(({ far }) => far.unpipe()),
        async request(call?: object) {
          const { statusCode, body } = await dispatcher.request({ method: 'GET', path: '/', ...call })
          return [statusCode, await body.text()]
        },
      }
    })
  },
})

const done = [200, 'done']
const brief = { forbear: { timeout: { attemptMs: LIMIT_MS } } }

describe.concurrent('undici over HTTP/2', () => {
  test('a form is sent with its content type', async ({ sessions }) => {
    const forms: Promise<FormData>[] = []
    const { request } = await sessions(async (stream, headers, number) => {
      const init = { headers: { 'content-type': String(headers['content-type']) } }
      let text = ''
      stream.on('data', (chunk) => (text += String(chunk)))
      stream.on('end', () => (forms.push(new Response(text, init).formData()), answer(stream, number > 1 ? 200 : 503)))
    })
    const body = new undici.FormData()
    body.set('name', 'value')
    await request({ method: 'PUT', body })
    expect((await Promise.all(forms)).map((form) => form.get('name'))).toEqual(['value', 'value'])
  })

  test.for(['CANCEL', 'NO_ERROR'])('a read survives a reset with %s', async (code, { sessions }) => {
    const { request } = await sessions((stream, _, number) =>
      number > 1 ? answer(stream) : stream.close(constants[`NGHTTP2_${code}`]),
    )
    expect(await request()).toEqual(done)
  })

  test('a read survives a GOAWAY and then a reset connection', async ({ sessions }) => {
    const { request, links } = await sessions((stream, _, number) => {
      if (number > 1) return answer(stream)
      stream.session!.goaway(constants.NGHTTP2_NO_ERROR, stream.id)
      setTimeout(() => links[0].near.resetAndDestroy(), 50)
    })
    expect(await request()).toEqual(done)
  })

  test('a write with no key is resent after REFUSED_STREAM', async ({ sessions }) => {
    // undici 8 resends once by itself.
    const { request, events } = await sessions((stream, _, number) =>
      number > 2 ? answer(stream) : stream.close(constants.NGHTTP2_REFUSED_STREAM),
    )
    expect(await request({ method: 'POST', body: 'charge' })).toEqual(done)
    expect(await events.end()).toMatchObject({ outcomeUnknown: false })
  })

  test.runIf(undiciMajor >= 8).for([undici.FormData, NpmForm])(
    'a form that one session has accepted is not sent again when the next goes away (%#)',
    async (Form: any, { sessions }) => {
      const forms: ServerHttp2Stream[] = []
      const { request } = await sessions((stream, { ':path': path }) => {
        if (path === '/bye') stream.session!.goaway(constants.NGHTTP2_NO_ERROR, stream.id)
        if (path !== '/form' || forms.push(stream.resume()) > 1) answer(stream)
      })
      // The form's stream gets a higher id than the next session's last.
      for (let count = 0; count < 3; count++) await request()
      const body = new Form()
      body.append('name', 'value')
      const failed = failure(request({ method: 'POST', path: '/form', body }))
      await until(() => forms[0]?.readableEnded)
      for (let count = 0; count < 2; count++) await request({ path: '/bye' })
      expect(outcomeOf(await failed)).toMatchObject({ outcomeUnknown: true })
      expect(forms).toHaveLength(1)
    },
  )

  test('a streamed upload that times out is never ended as if whole', async ({ sessions }) => {
    const stored: string[] = []
    const { request, events } = await sessions(async (stream) => {
      stored.push(await readText(stream.iterator({ destroyOnReturn: false })).catch(() => 'reset'))
      answer(stream)
    })
    async function* chunks() {
      yield Buffer.from('half, ')
      await until(() => events.attempts.length > 1)
      yield Buffer.from('and the rest')
    }
    await request({ method: 'PUT', body: Readable.from(chunks()), ...brief })
    expect(stored).not.toContain('half, ')
    expect(stored).toContain('half, and the rest')
  })

  // undici 6 does not say which connection an HTTP/2 request is on.
  describe.runIf(undiciMajor >= 7)('from undici 7', () => {
    test('the retry of a read on a silent session gets a new one', async ({ sessions }) => {
      const { request, silence, links } = await sessions((stream) => answer(stream))
      await request()
      silence()
      expect([await request(brief), links.length]).toEqual([done, 2])
    })

    test('the socket of a silent session is closed, even if the peer never closes its side', async ({
      listen,
      onTestFinished,
    }) => {
      const peer = createServer({ ...tls, ALPNProtocols: ['h2'], allowHalfOpen: true }, (socket) =>
        socket.on('error', () => {}).resume(),
      )
      const connector = undici.buildConnector({ ca: tls.cert, allowH2: true })
      const sockets: net.Socket[] = []
      const client = new undici.Client(`https://127.0.0.1:${await listen(peer)}`, {
        allowH2: true,
        connect: (options, connected) => void sockets.push(connector(options, connected) as any),
      })
      onTestFinished(() => client.destroy())
      const dispatcher = undiciDispatcher(client, createPolicy({ retry: false, ...brief.forbear }))
      await failure(dispatcher.request({ method: 'GET', path: '/' }))
      await until(() => sockets[0].destroyed)
    })

    test('a timeout does not end another stream of a session that is only quiet', async ({ sessions }) => {
      let slow: ServerHttp2Stream | undefined
      const { request } = await sessions((stream, _, number) => {
        if (number === 2) slow = stream
        else if (number !== 3) answer(stream)
      })
      await request()
      const other = request({ forbear: false })
      await until(() => slow)
      expect(await request(brief)).toEqual(done)
      answer(slow!)
      expect(await other).toEqual(done)
    })

    test('streams that are queued behind the server’s limit wait their turn', async ({ sessions }) => {
      const { request, events } = await sessions(
        (stream) => setTimeout(() => answer(stream), 50),
        { clock: fastClock(10), timeout: { connectMs: false } },
        { maxConcurrentStreams: 2 },
      )
      await request()
      await Promise.all(Array.from({ length: 100 }, () => request()))
      expect(events.attempts).toHaveLength(101)
    })
  })
})
