// npx tsx --conditions=forbear-source test/real/batch.ts
//
// Makes 2,000 calls at once through each client, under "ten a second, five at a time", and prints what the servers saw.
// They run in a process of their own, answer in 100 ms, and stall for five seconds early on. It takes under four minutes.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { startFaultyServer } from '@forbear/testing'
import { clients } from '../conformance/clients.js'

const [CALLS, PER_SECOND, AT_ONCE, ANSWER_MS, STALL_MS] = [2_000, 10, 5, 100, 5_000]

/** A server that is kept from running for over 50 ms sees requests in bunches, however they were sent. */
const lag = monitorEventLoopDelay()
lag.enable()

async function serve() {
  const arrivals: number[] = []
  const atOnce = { now: 0, most: 0 }
  const server = await startFaultyServer(async ({ path, arrivedAt }) => {
    if (path === '/seen') {
      lag.disable()
      const inSecondFrom = (from: number) => arrivals.filter((at) => at >= from && at < from + 1_000).length
      const seen = { mostAtOnce: atOnce.most, mostInASecond: Math.max(...arrivals.map(inSecondFrom)) }
      return { body: JSON.stringify({ ...seen, worstServerLagMs: Math.round(lag.max / 1e6) }) }
    }
    arrivals.push(arrivedAt)
    atOnce.most = Math.max(atOnce.most, ++atOnce.now)
    await sleep(Math.max(ANSWER_MS, (arrivals[100] ?? -Infinity) + STALL_MS - arrivedAt))
    atOnce.now--
    return 200
  })
  return server.url
}

if (process.send) {
  process.on('disconnect', () => process.exit())
  process.send(await Promise.all(clients.map(serve)))
} else {
  const servers = fork(new URL(import.meta.url))
  const [urls] = await once(servers, 'message')
  // While the server stalls, only the calls that fill the slots can leave.
  const idealMs = ((CALLS - 1 - AT_ONCE) * 1_000) / PER_SECOND + STALL_MS + ANSWER_MS
  const runs = clients.map(async (kind, index) => {
    await sleep(2_000 * index)
    const client = kind.create(
      createPolicy({ concurrency: AT_ONCE, rateLimit: { perSecond: PER_SECOND, maxWaitMs: false } }),
    )
    const startedAt = performance.now()
    const calls = await Promise.allSettled(Array.from({ length: CALLS }, () => client.request(urls[index])))
    const timesIdeal = Number(((performance.now() - startedAt) / idealMs).toFixed(3))
    await client.close()
    const succeeded = calls.filter((call) => call.status === 'fulfilled' && call.value.status === 200).length
    return { client: kind.name, succeeded, timesIdeal }
  })
  // Counting blocks the servers' process, so it waits until every client has finished.
  const rows = await Promise.all(runs)
  for (const [index, row] of rows.entries()) Object.assign(row, await (await fetch(`${urls[index]}/seen`)).json())
  console.table(rows)
  servers.disconnect()
}
