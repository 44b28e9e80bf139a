// A finished call leaves nothing behind.
import { AsyncLocalStorage, createHook } from 'node:async_hooks'
import { createReadStream } from 'node:fs'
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
  if (kind.name.includes('fetch')) return

  test.for([200, 503])('a file is closed when the server answers %i without reading it', async (status, { scene }) => {
    const { request } = await scene(kind, [{ status, early: true }], { backoff: { baseMs: 1 } })
    const files = Array.from({ length: 5 }, () => createReadStream(import.meta.filename, { highWaterMark: 64 }))
    for (const body of files) expect((await request({ method: 'PUT', body })).status).toBe(status)
    await until(() => files.every((file) => file.closed))
  })
})
