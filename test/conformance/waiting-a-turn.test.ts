// Queues and stalls on our side are not the server's doing, so no default limit cuts a call for them.
import http from 'node:http'
import type { LookupFunction } from 'node:net'
import { createPolicy } from '@forbear/core'
import { expect } from 'vitest'
import { byName, eachClient, fastClock } from './harness.js'
import { test } from './transport/listeners.js'

const SPEED = 5
const defaults = () => ({ clock: fastClock(SPEED), retry: false })
const statusesOf = async (calls: Promise<{ status: number }>[]) =>
  new Set((await Promise.all(calls)).map(({ status }) => status))

/** A resolver that answers one lookup at a time. */
function slowResolver(ms: number): LookupFunction {
  let freeAt = 0
  return (_, { all }, callback) => {
    freeAt = Math.max(freeAt, Date.now()) + ms
    const answer = () => (all ? callback(null, [{ address: '127.0.0.1', family: 4 }]) : callback(null, '127.0.0.1', 4))
    setTimeout(answer, freeAt - Date.now())
  }
}

eachClient((kind) => {
  test('a burst waits its turn at the resolver', async ({ scene }) => {
    const { server, client } = await scene(kind, [{ delayMs: 1_000 }], defaults(), { lookup: slowResolver(100) })
    expect(await statusesOf(Array.from({ length: 25 }, () => client.request(byName(server))))).toEqual(new Set([200]))
  })

  test('a response that keeps saying 102 outlasts attemptMs', async ({ listen, connect }) => {
    let requests = 0
    const server = http.createServer((_, response) => {
      requests++
      const ticks = setInterval(() => response.writeProcessing(), 2_000 / SPEED)
      response.on('close', () => clearInterval(ticks))
      setTimeout(() => (clearInterval(ticks), response.end('done')), 13_000 / SPEED)
    })
    const { request } = connect(kind, createPolicy({ clock: fastClock(SPEED) }))
    expect([(await request(`http://127.0.0.1:${await listen(server)}`)).body, requests]).toEqual(['done', 1])
  })

  test('a rejection whose body arrives steadily outlasts attemptMs', async ({ scene }) => {
    const step = { fault: 'drip', status: 422, body: 'x'.repeat(13), intervalMs: 1_000 / SPEED } as const
    const { request } = await scene(kind, [step], { clock: fastClock(SPEED) })
    expect(await request()).toMatchObject({ status: 422, body: step.body })
  })
})

eachClient(
  (kind) => {
    test("a call waits for an agent's last socket while a download from another origin is using it", async ({
      serve,
      connect,
    }) => {
      const download = await serve([
        { fault: 'drip', body: 'x'.repeat(16), intervalMs: 1_000 / SPEED, headers: { connection: 'close' } },
      ])
      const other = await serve([200])
      const { request } = connect(kind, createPolicy(defaults()), { maxTotalSockets: 1 } as object)
      const first = request(download.url)
      await download.received(1)
      expect([(await request(other.url)).status, (await first).status]).toEqual([200, 200])
    })
  },
  ({ name }) => name === 'got' || name === 'axios http' || name === 'node:http',
)
