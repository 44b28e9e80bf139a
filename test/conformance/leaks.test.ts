// A finished call leaves nothing behind. These tests look at the whole process, so they run one at a time.
import { createReadStream } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect } from 'vitest'
import { clients, readText } from './clients.js'
import { failure, test, until } from './harness.js'

const timers = () => process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length

describe.for(clients)('$name', (kind) => {
  test('no timer holds the process open once every kind of call has ended', async ({ scene }) => {
    const steps = {
      '/ok': 200,
      '/down': 503,
      '/reset': { fault: 'reset' },
      '/cut': { fault: 'truncate' },
      '/stall': { fault: 'stall' },
      '/later': { status: 429, headers: { 'retry-after': '25' } },
    }
    const options = { timeout: { totalMs: 600_000 }, backoff: { baseMs: 1 } }
    const { request, stream, events } = await scene(kind, ({ path }) => steps[path], options)
    await sleep(0)
    const before = timers()

    for (const path of ['/ok', '/down', '/reset', '/cut']) await request({}, path).catch(() => {})
    await readText((await stream({}, '/ok')).body)
    for await (const _ of (await stream({}, '/stall')).body) break
    const controller = new AbortController()
    const retries = events.retries.length
    const waiting = failure(request({ signal: controller.signal }, '/later'))
    await until(() => events.retries.length > retries)
    expect(timers()).toBeGreaterThan(before)
    controller.abort()
    await waiting

    await sleep(100)
    expect(events.ends).toHaveLength(7)
    expect(timers()).toBeLessThanOrEqual(before)
  })

  test.for([200, 503])('a file is closed when the server answers %i without reading it', async (status, { scene }) => {
    const { request } = await scene(kind, [{ status, early: true }], { backoff: { baseMs: 1 } })
    const files = Array.from({ length: 5 }, () => createReadStream(import.meta.filename, { highWaterMark: 64 }))
    for (const body of files) expect((await request({ method: 'PUT', body })).status).toBe(status)
    await until(() => files.every((file) => file.closed))
    expect(files.map((file) => file.destroyed)).toEqual(Array(5).fill(true))
  })
})
