// Node 26 keeps a socket in use if its request is destroyed while some of a body that has all arrived is unread.
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { createPolicy } from '@forbear/core'
import { createVirtualClock } from '@forbear/testing'
import { expect } from 'vitest'
import { eachClient, failure, test, until } from './harness.js'

// Each takes hundreds of turns to inflate, and the next waits in the response meanwhile.
const PART = gzipSync(Buffer.alloc(5_000_000))

eachClient(
  (kind) => {
    test.for(['a deadline', 'an abort'])(
      '%s while a body is being decompressed frees its socket',
      async (ending, { connect, onTestFinished }) => {
        const server = http.createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1')
        onTestFinished(() => void server.close().closeAllConnections())
        await once(server, 'listening')
        const { port } = server.address() as AddressInfo
        let response: http.IncomingMessage | undefined
        const onResponse = (message: any) =>
          void (message.response.socket.remotePort === port && (response = message.response))
        subscribe('http.client.response.finish', onResponse)
        onTestFinished(() => void unsubscribe('http.client.response.finish', onResponse))

        const clock = createVirtualClock()
        const client = connect(kind, createPolicy({ clock, timeout: { totalMs: 1_000 } }), { connections: 1 })
        const controller = new AbortController()
        const failed = failure(client.request(`http://127.0.0.1:${port}`, { signal: controller.signal }))
        const [, answer] = await once(server, 'request')
        answer.writeHead(200, { 'content-encoding': 'gzip' })
        for (; !response?.readableLength; await nextTurn()) answer.write(PART)
        answer.end()
        while (!response.complete) await nextTurn()
        expect(response.readableLength).toBeGreaterThan(0)
        const { agent } = (response as any).req

        if (ending === 'an abort') controller.abort()
        else await clock.advance(1_000)
        await failed
        await until(() => Object.keys(agent.sockets).length === 0)
      },
    )
  },
  ({ name }) => name === 'got' || name === 'axios http',
)
