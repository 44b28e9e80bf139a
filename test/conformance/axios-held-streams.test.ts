// With `responseType: 'stream'`, a failed response is held during the wait in case the retry never starts.
import { createHash } from 'node:crypto'
import http from 'node:http'
import { PassThrough } from 'node:stream'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { eachAdapter, test } from './axios-scene.js'
import { readText } from './clients.js'
import { clientNamed, failure, until } from './harness.js'

const KIB = 1024
const busy = (size: number, more?: object) => ({
  status: 503,
  headers: { 'retry-after': '25' },
  body: Array.from({ length: size / 8 }, (_, index) => String(index).padStart(8)).join(''),
  ...more,
})
const digest = (text: string) => createHash('sha1').update(text).digest('hex')

eachAdapter((kind) => {
  test('a held body is counted, and frees its connection for other calls', async ({ scene }) => {
    const failed = busy(400 * KIB)
    const { policy, stream, request, events } = await scene(kind, [failed, 200], {}, { connections: 1 })
    const waiting = stream()
    await until(() => policy.snapshot().retainedBytes === 400 * KIB)
    expect((await request()).status).toBe(200)
    expect(events.attempts).toHaveLength(2)
    policy.setRetriesEnabled(false)
    expect(digest(await readText((await waiting).body))).toBe(digest(failed.body))
    await until(() => events.ends.length === 2)
    expect(policy.snapshot().retainedBytes).toBe(0)
  })

  test('a long body is held only in part, and still arrives whole', async ({ scene }) => {
    const failed = busy(4096 * KIB)
    const { policy, stream } = await scene(kind, [failed])
    const waiting = stream()
    await until(() => policy.snapshot().retainedBytes >= 1024 * KIB)
    await new Promise((resolve) => setTimeout(resolve, 100))
    expect(policy.snapshot().retainedBytes).toBeLessThan(2048 * KIB)
    policy.setRetriesEnabled(false)
    expect(digest(await readText((await waiting).body))).toBe(digest(failed.body))
    expect(policy.snapshot().retainedBytes).toBe(0)
  })

  test('a body that breaks while it is held breaks for the caller too', async ({ scene }) => {
    const { server, policy, stream, events } = await scene(kind, [busy(400 * KIB, { fault: 'truncate' })])
    const waiting = stream()
    await until(() => events.retries.length === 1 && server.openSockets === 0)
    policy.setRetriesEnabled(false)
    await failure(readText((await waiting).body))
    await events.end()
    expect(policy.snapshot().retainedBytes).toBe(0)
  })

  test('an abort frees a held body and its connection', async ({ scene }) => {
    const { server, policy, stream } = await scene(kind, [busy(400 * KIB, { fault: 'stall' })])
    const controller = new AbortController()
    const failed = failure(stream({ signal: controller.signal }))
    await until(() => policy.snapshot().retainedBytes === 200 * KIB)
    controller.abort()
    await failed
    expect(policy.snapshot().retainedBytes).toBe(0)
    await until(() => server.openSockets === 0)
  })
})

test.for([8, 4096])('a held body of %i KiB keeps its head, and flows for a data listener', async (size, { scene }) => {
  const { policy, stream } = await scene(clientNamed('axios http'), [busy(size * KIB)])
  const waiting = stream()
  await until(() => policy.snapshot().retainedBytes >= Math.min(size, 1024) * KIB)
  policy.setRetriesEnabled(false)
  const { data } = (await waiting).raw.response
  expect(data).toMatchObject({ statusCode: 503, headers: { 'retry-after': '25' } })
  let received = 0
  await new Promise((resolve) => data.on('data', ({ length }) => (received += length)).on('end', resolve))
  expect(received).toBe(size * KIB)
})

// An `error` that nobody hears would end the process, and fails the test run.
test.for(['an abort', 'a timeout'])(
  '%s ends an unread failure without an uncaught error',
  async (end, { listen, connect }) => {
    const port = await listen(http.createServer((_, response) => response.writeHead(404).write('start')))
    const policy = createPolicy({ timeout: { idleMs: end === 'a timeout' && 100 } })
    const controller = new AbortController()
    // With a limit, axios 1.23 gives a stream of its own in place of the `IncomingMessage`.
    const options = { responseType: 'stream', maxContentLength: 1024, signal: controller.signal }
    const { instance } = connect(clientNamed('axios http'), policy)
    const { data } = (await failure(instance.get(`http://127.0.0.1:${port}`, options))).response
    if (end === 'an abort') controller.abort()
    await until(() => data.closed)
  },
)

test('a body that broke while it was held can be piped without an uncaught error', async ({ scene }) => {
  const script = [busy(8 * KIB, { fault: 'truncate' })]
  const { server, policy, client, events } = await scene(clientNamed('axios http'), script)
  const failed = failure(client.instance.get(server.url, { responseType: 'stream' }))
  await until(() => events.retries.length === 1 && server.openSockets === 0)
  await until(() => policy.snapshot().retainedBytes === 4 * KIB)
  await new Promise((resolve) => setTimeout(resolve, 20))
  policy.setRetriesEnabled(false)
  const { data } = (await failed).response
  data.pipe(new PassThrough().resume())
  await until(() => data.closed)
})
