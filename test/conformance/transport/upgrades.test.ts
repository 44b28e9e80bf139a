// An upgraded connection is no call: nothing of ours may time it out, retry it or report it.
import { once } from 'node:events'
import http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { gotHooks } from '@forbear/got'
import { undiciDispatcher, undiciInterceptor } from '@forbear/undici'
import got from 'got'
import * as undici from 'undici'
import { describe, expect } from 'vitest'
import { WebSocketServer } from 'ws'
import { failure, watch } from '../harness.js'
import { test } from './listeners.js'

const SHORT_MS = 50

function impatient() {
  const policy = createPolicy({ timeout: { attemptMs: SHORT_MS, idleMs: SHORT_MS, totalMs: 2 * SHORT_MS } })
  return { policy, events: watch(policy) }
}

/** Echoes whatever follows an upgrade or a CONNECT. */
function echoServer() {
  const accept = (head: string) => (_, socket) => {
    socket.write(`HTTP/1.1 ${head}\r\n\r\n`)
    socket.pipe(socket)
  }
  return http
    .createServer()
    .on('upgrade', accept('101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: echo'))
    .on('connect', accept('200 Connected'))
}

async function echoAfterTheLimits(socket): Promise<string> {
  await sleep(6 * SHORT_MS)
  socket.write('still here')
  const [echo] = await once(socket, 'data')
  socket.destroy()
  return String(echo)
}

describe.concurrent.for([
  { name: 'the interceptor', attach: (policy) => new undici.Agent().compose(undiciInterceptor(policy)) },
  { name: 'a wrapped dispatcher', attach: (policy) => undiciDispatcher(new undici.Agent(), policy) },
])('through $name', ({ attach }) => {
  test('a WebSocket outlives every limit', async ({ listen }) => {
    const server = http.createServer()
    new WebSocketServer({ server }).on('connection', (peer) => peer.on('message', (data) => peer.send(String(data))))
    const { policy, events } = impatient()
    const socket = new undici.WebSocket(`ws://127.0.0.1:${await listen(server)}`, { dispatcher: attach(policy) })
    await once(socket, 'open')
    await sleep(6 * SHORT_MS)
    socket.send('still here')
    expect(await once(socket, 'message')).toMatchObject([{ data: 'still here' }])
    socket.close()
    expect(events.all).toEqual([])
  })

  test.for(['upgrade', 'connect'] as const)(
    '%s() hands over a socket that outlives every limit',
    async (how, { listen }) => {
      const { policy, events } = impatient()
      const origin = `http://127.0.0.1:${await listen(echoServer())}`
      const { socket } = await attach(policy)[how]({ origin, path: '/', protocol: 'echo' } as any)
      expect(await echoAfterTheLimits(socket)).toBe('still here')
      expect(events.all).toEqual([])
    },
  )

  test('a refused upgrade is not retried', async ({ serve }) => {
    const server = await serve([503])
    await failure(attach(createPolicy()).upgrade({ origin: server.url, path: '/', protocol: 'echo' } as any))
    expect(server.requests).toHaveLength(1)
  })
})

test('got hands over an upgraded socket that outlives every limit', async ({ listen }) => {
  const { policy, events } = impatient()
  const headers = { connection: 'upgrade', upgrade: 'echo' }
  const stream = got.extend(gotHooks(policy)).stream(`http://127.0.0.1:${await listen(echoServer())}`, { headers })
  const [, socket] = await once(stream, 'upgrade')
  expect(await echoAfterTheLimits(socket)).toBe('still here')
  expect(events.all).toEqual([])
})
