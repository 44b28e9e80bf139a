import http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { undiciInterceptor } from '@forbear/undici'
import { Client } from 'undici'
import { expect } from 'vitest'
import { eachClient } from '../harness.js'
import { test } from './listeners.js'

eachClient((kind) => {
  test('when connections close just as they are reused, every read succeeds and no write arrives twice', async ({
    listen,
    connect,
  }) => {
    const arrived: string[] = []
    const server = http.createServer((request, response) => {
      arrived.push(`${request.method} ${request.url}`)
      const { socket } = request
      const close = () => (arrived.length % 2 ? socket.destroy() : socket.end())
      request.resume().on('end', () => response.end('ok', () => setTimeout(close, arrived.length % 3)))
    })
    const url = `http://127.0.0.1:${await listen(server)}`
    const client = connect(kind, createPolicy({ quota: false, retry: { maxAttempts: 6 }, backoff: { baseMs: 5 } }))
    const acknowledged: string[] = []
    for (let round = 0; round < 30; round++) {
      expect(await client.request(`${url}/${round}`)).toMatchObject({ body: 'ok' })
      await sleep(round % 3)
      const write = client.request(`${url}/${round}`, { method: 'POST', body: 'charge' })
      await write.then(
        () => acknowledged.push(`POST /${round}`),
        () => {},
      )
    }
    const writes = arrived.filter((line) => line.startsWith('POST'))
    expect(writes).toEqual([...new Set(writes)])
    expect(writes).toEqual(expect.arrayContaining(acknowledged))
  })

  test('a response that ends by closing its connection is whole, and is not retried', async ({ listen, connect }) => {
    let requests = 0
    const server = http.createServer(({ socket }) =>
      socket.end(`HTTP/1.1 200 OK\r\nconnection: close\r\n\r\nbody ${++requests}`),
    )
    const answer = await connect(kind, createPolicy()).request(`http://127.0.0.1:${await listen(server)}`)
    expect(answer).toMatchObject({ status: 200, body: 'body 1' })
  })

  test('a pool of one connection is free again after every kind of failure', async ({ scene }) => {
    const faults = [
      { status: 503, body: 'x'.repeat(1 << 20) },
      { fault: 'stall', status: 503 },
      { fault: 'truncate', status: 503 },
    ] as const
    const options = { retry: { maxAttempts: 4 }, timeout: { idleMs: 1_000 } }
    const { request } = await scene(kind, [...faults, { body: 'ok' }], options, { connections: 1 })
    expect(await request()).toMatchObject({ body: 'ok' })
  })
})

test('when a pipelined connection breaks, each caller gets its own answer and the write arrives once', async ({
  serve,
  onTestFinished,
}) => {
  const server = await serve(({ number, path }) => (number === 1 ? { fault: 'reset', delayMs: 50 } : { body: path }))
  const client = new Client(server.url, { pipelining: 4 })
  onTestFinished(() => client.destroy())
  const dispatcher = client.compose(undiciInterceptor(createPolicy()))
  const send = async (method: 'GET' | 'POST', path: string) =>
    (await dispatcher.request({ method, path, idempotent: true, blocking: false })).body.text()
  const [write, reads] = [
    send('POST', '/write').catch(() => 'failed'),
    ['/a', '/b', '/c'].map((path) => send('GET', path)),
  ]
  expect(await Promise.all([write, ...reads])).toEqual(['failed', '/a', '/b', '/c'])
  expect(server.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
})
