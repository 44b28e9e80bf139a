// Node counts what a cut upload had left to send against its session, and at 10 MB it refuses every response.
import http2, { constants, type ServerHttp2Stream } from 'node:http2'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { isGot16, undiciMajor } from '../clients.js'
import { eachClient } from '../harness.js'
import { allowingHttp2, nativeOptionsFor, speaksHttp2, tls } from './http2-clients.js'
import { test } from './listeners.js'

const LARGE = Buffer.alloc(4_000_000)

function answerEarly(stream: ServerHttp2Stream) {
  stream.respond({ ':status': 503 })
  stream.end('busy')
}

const refusals = {
  // Node resets a stream that it has answered and never read.
  'answered and reset': answerEarly,
  'answered and left unread': (stream: ServerHttp2Stream) => answerEarly(stream.pause()),
  refused: (stream: ServerHttp2Stream) => stream.close(constants.NGHTTP2_REFUSED_STREAM),
}

eachClient(
  (kind) => {
    const native = nativeOptionsFor(kind)

    test.for(Object.keys(refusals))(
      'calls succeed after each attempt of a large upload was %s',
      async (how, { listen, connect }) => {
        const posts: string[] = []
        const server = http2.createSecureServer(tls).on('stream', (stream: ServerHttp2Stream, headers) => {
          stream.on('error', () => {})
          if (headers[':method'] === 'PUT') return refusals[how](stream)
          posts.push(headers[':path']!)
          stream.resume().on('end', () => stream.end('stored'))
        })
        const url = `https://127.0.0.1:${await listen(server)}`
        const policy = createPolicy({ backoff: { baseMs: 50, jitter: 'none' } })
        const client = connect(kind, policy, { ...allowingHttp2, connections: 1 })
        const post = (path: string) => client.request(url + path, { method: 'POST', body: 'small', native })

        await post('/before')
        await client.request(url, { method: 'PUT', body: LARGE, native }).catch(() => {})
        expect((await post('/after')).body).toBe('stored')
        expect(posts).toEqual(['/before', '/after'])
      },
    )

    // With or without us, http2-wrapper gives up such an upload or its session.
    test.skipIf(kind.name === 'got' && !isGot16)(
      'large uploads that go on after an early answer keep their session',
      async ({ listen, connect }) => {
        const sessions = new Set()
        const server = http2.createSecureServer(tls).on('stream', (stream: ServerHttp2Stream) => {
          sessions.add(stream.on('error', () => {}).session)
          stream.respond()
          stream.resume().on('end', () => stream.end('stored'))
        })
        const url = `https://127.0.0.1:${await listen(server)}`
        const client = connect(kind, createPolicy(), { ...allowingHttp2, connections: 1 })
        for (let count = 0; count < 2; count++)
          expect((await client.request(url, { method: 'PUT', body: LARGE, native })).body).toBe('stored')
        expect(sessions.size).toBe(1)
      },
    )
  },
  // undici 6 does not show us the session.
  (kind) => speaksHttp2(kind) && (kind.name === 'got' || kind.name === 'axios http' || undiciMajor > 6),
)
