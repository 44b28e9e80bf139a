// A finished call leaves nothing behind.
import { AsyncLocalStorage, createHook } from 'node:async_hooks'
import { once } from 'node:events'
import { createReadStream } from 'node:fs'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { PassThrough } from 'node:stream'
import { afterAll, expect } from 'vitest'
import { readText } from './clients.js'
import { eachClient, failure, fastClock, test, until } from './harness.js'

// Each test sees only the timers that its own calls set, not those of the runner, the server or another test.
const timersOfTest = new AsyncLocalStorage<Map<number, NodeJS.Timeout>>()
const finished = new Set<number>()
const hook = createHook({
  init: (id, type, _trigger, timer) => type === 'Timeout' && timersOfTest.getStore()?.set(id, timer as NodeJS.Timeout),
  destroy: (id) => finished.add(id),
}).enable()
afterAll(() => void hook.disable())

const steps = {
  '/ok': 200,
  '/down': 503,
  '/reset': { fault: 'reset' },
  '/cut': { fault: 'truncate' },
  '/stall': { fault: 'stall' },
  '/later': { status: 429, headers: { 'retry-after': '25' } },
}

eachClient((kind) => {
  test('no timer holds the process open once every kind of call has ended', async ({ scene }) => {
    // A clock of its own, since the system's has one timer for the whole process.
    const options = { clock: fastClock(1), timeout: { totalMs: 600_000 }, backoff: { baseMs: 1 } }
    const { request, stream, events } = await scene(kind, ({ path }) => steps[path], options)
    const timers = new Map<number, NodeJS.Timeout>()
    const holding = () => [...timers].filter(([id, timer]) => !finished.has(id) && timer.hasRef())

    await timersOfTest.run(timers, async () => {
      for (const path of ['/ok', '/down', '/reset', '/cut']) await request({}, path).catch(() => {})
      await readText((await stream({}, '/ok')).body)
      for await (const _ of (await stream({}, '/stall')).body) break
    })
    const controller = new AbortController()
    const waiting = timersOfTest.run(timers, () => failure(request({ signal: controller.signal }, '/later')))
    await until(() => events.retries.some(({ path }) => path === '/later'))
    expect(holding()).not.toEqual([])
    controller.abort()
    await waiting

    await until(() => holding().length === 0)
    expect(events.ends).toHaveLength(7)
  })

  // fetch reads a copy of the caller's stream and, with or without us, never closes the original.
  if (/fetch/i.test(kind.name)) return

  test.for([
    { name: 'before it is sent', options: { beforeAttempt: () => Promise.reject(new Error('no token')) } },
    { name: 'by our timeout', options: { timeout: { attemptMs: 200 }, retry: false } },
  ])('an upload is closed when the call ends $name', async ({ options }, { scene }) => {
    const { request } = await scene(kind, [{ fault: 'hang' }], options)
    const body = new PassThrough()
    body.write('the start')
    await failure(request({ method: 'PUT', body }))
    await until(() => body.destroyed)
  })

  // got destroys any body, this one included, with or without us.
  test.skipIf(kind.name === 'got')(
    'a server that forwards its own request can still answer it',
    async ({ scene, onTestFinished }) => {
      const { request } = await scene(kind, [{ fault: 'hang' }], { timeout: { attemptMs: 200 }, retry: false })
      const proxy = http.createServer(
        (body, outgoing) => void request({ method: 'PUT', body }).catch(() => outgoing.writeHead(502).end()),
      )
      await once(proxy.listen(0, '127.0.0.1'), 'listening')
      onTestFinished(() => proxy.close().closeAllConnections())
      const upload = http.request({ host: '127.0.0.1', port: (proxy.address() as AddressInfo).port, method: 'PUT' })
      upload.on('error', () => {}).write('unfinished')
      expect(await once(upload, 'response')).toMatchObject([{ statusCode: 502 }])
    },
  )

  test.for([200, 503])('a file is closed when the server answers %i without reading it', async (status, { scene }) => {
    const { request } = await scene(kind, [{ status, early: true }], { backoff: { baseMs: 1 } })
    const files = Array.from({ length: 5 }, () => createReadStream(import.meta.filename, { highWaterMark: 64 }))
    for (const body of files) expect((await request({ method: 'PUT', body })).status).toBe(status)
    await until(() => files.every((file) => file.closed))
  })
})
