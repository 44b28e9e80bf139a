// Twenty real processes, a real store and a real HTTP server, all with default options. Exits with 1 on a missed target.
// Run with: npx tsx --conditions=forbear-source bench/fleet.ts

import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { availableParallelism, loadavg } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { createPolicy } from '@forbear/core'
import { redisQuotaStore } from '@forbear/redis'
import { createVirtualClock } from '@forbear/testing'
import { ioRedis } from '../packages/redis/test/clients.js'
import { startRedis } from '../packages/redis/test/redis-server.js'
import { startFleet } from '../test/fleet/fleet.js'

const PROCESSES = 20
const CALLS_PER_SECOND = 300
/** Every scenario starts healthy, and its fault begins this far in. */
const FAULT_AT_MS = 2_000

const seeded = createVirtualClock({ seed: 1 })
const redis = await startRedis()
const fleet = await startFleet(PROCESSES, redis.port)

interface Scenario {
  name: string
  processes?: number
  shared: boolean
  durationMs: number
  /** Whether to answer 503, this long after the start. */
  fails: (attempt: { atMs: number; isRetry: boolean }) => boolean
  meanwhile?: () => Promise<void>
}

/** Poisson arrivals, so that the processes do not move in step. */
function arrivals(startAt: number, durationMs: number, perSecond: number): number[] {
  const times: number[] = []
  for (let atMs = 0; (atMs -= (Math.log(1 - seeded.random()) * 1000) / perSecond) < durationMs;) {
    times.push(startAt + atMs)
  }
  return times
}

async function run({ name, processes = PROCESSES, shared, durationMs, fails, meanwhile }: Scenario) {
  const startAt = Date.now() + 500
  const dueAt = (path: string) => Number(path.split('/')[2])
  const seen = new Set<string>()
  const hit = new Set<string>()
  const lagsMs: number[] = []
  let attempts = 0
  // A bare server: it shares the machine with the fleet, and must not be what falls behind.
  const server = createServer(({ url: path = '' }, response) => {
    attempts++
    const isRetry = seen.has(path)
    if (!isRetry) lagsMs.push(Date.now() - dueAt(path))
    seen.add(path)
    response.statusCode = fails({ atMs: Date.now() - startAt, isRetry }) ? 503 : 200
    if (response.statusCode === 503) hit.add(path)
    setTimeout(() => response.end(), 15 + 10 * seeded.random())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const jobs = Array.from({ length: processes }, () => ({
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    times: arrivals(startAt, durationMs, CALLS_PER_SECOND / processes),
    store: shared ? { prefix: name } : undefined,
  }))
  const [reports] = await Promise.all([fleet.run(jobs), sleep(startAt + FAULT_AT_MS - Date.now()).then(meanwhile)])
  server.close()
  return {
    scenario: name,
    processes,
    quota: shared ? 'shared' : 'local',
    calls: seen.size,
    'met a 503': hit.size,
    retries: attempts - seen.size,
    failed: reports.reduce((total, { failed }) => total + failed, 0),
    'fell back': reports.filter(({ availability }) => availability.includes(false)).length,
    returned: reports.filter(({ availability }) => availability.at(-1) === true).length,
    // How late first attempts reached the server. Past the store's 50 ms, the machine is too busy to trust the row.
    'p99 lag ms': Math.round(lagsMs.sort((a, b) => a - b)[Math.floor(lagsMs.length * 0.99)]!),
  }
}

/** How long a retry is held up by a store that keeps its connections open and answers nothing. */
async function fallbackDelays(): Promise<number[]> {
  const { client, close } = await ioRedis(redis.port)
  redis.freeze()
  const delays: number[] = []
  for (let round = 0; round < 21; round++) {
    const policy = createPolicy({ backoff: { baseMs: 0 }, quota: { store: redisQuotaStore(client) } })
    let failedAt = 0
    const operation = ({ attempt }) => {
      if (attempt > 1) return performance.now() - failedAt
      failedAt = performance.now()
      throw Object.assign(new Error('Unavailable'), { status: 503 })
    }
    delays.push(await policy.execute(operation, { idempotent: true }))
  }
  redis.thaw()
  close()
  return delays.sort((a, b) => a - b)
}

const outage = { name: '10 s outage', durationMs: FAULT_AT_MS + 10_000, fails: ({ atMs }) => atMs >= FAULT_AT_MS }
const blip = {
  name: '1 s blip',
  durationMs: FAULT_AT_MS + 5_000,
  fails: ({ atMs }) => atMs >= FAULT_AT_MS && atMs < FAULT_AT_MS + 1_000,
}
const storeKilled = {
  name: 'store dead for 3 s',
  durationMs: FAULT_AT_MS + 6_000,
  // A few calls need one retry, or nothing would ever wait for the store.
  fails: ({ isRetry }) => !isRetry && seeded.random() < 0.02,
  async meanwhile() {
    await redis.kill()
    await sleep(3_000)
    await redis.restart()
  },
}

try {
  await run({ name: 'warm-up', shared: true, durationMs: 4_000, fails: () => false })
  const alone = await run({ ...outage, processes: 1, shared: false })
  const apart = await run({ ...outage, shared: false })
  const together = await run({ ...outage, shared: true })
  const blipApart = await run({ ...blip, shared: false })
  const blipTogether = await run({ ...blip, shared: true })
  const killed = await run({ ...storeKilled, shared: true })
  const delays = await fallbackDelays()

  const times = ({ retries }) => `${(retries / alone.retries).toFixed(2)}x`
  const through = 1 - blipTogether.failed / blipTogether['met a 503']
  const targets = [
    {
      target: 'an outage draws at most 2x the retries of one process',
      measured: `${times(together)} (local buckets: ${times(apart)})`,
      met: together.retries <= 2 * alone.retries,
    },
    {
      target: 'at least 90% of the calls that meet a 1 s blip get through',
      measured: `${(100 * through).toFixed(1)}%`,
      met: through >= 0.9,
    },
    {
      target: 'killing the store fails no call',
      measured: `${killed.failed} of ${killed.calls} failed`,
      met: killed.failed === 0 && killed['fell back'] === PROCESSES,
    },
  ]
  const load = loadavg()[0]!.toFixed(1)
  console.log(
    `${CALLS_PER_SECOND} calls/s in all; Node ${process.version}, ${availableParallelism()} cores, load ${load}`,
  )
  console.table([alone, apart, together, blipApart, blipTogether, killed])
  console.table(targets.map(({ met, ...row }) => ({ ...row, result: met ? 'met' : 'MISSED' })))
  console.log(`A silent store holds a retry for ${delays[10]!.toFixed(1)} ms (worst of 21: ${delays[20]!.toFixed(1)})`)
  process.exitCode = targets.every(({ met }) => met) ? 0 : 1
} finally {
  fleet.kill()
  await redis.kill()
}
