// A worker that puts one client against a rate limit or a slow tail, over real sockets.
import type { PolicyOptions } from '@forbear/core'
import { createVirtualClock, type Script, startFaultyServer } from '@forbear/testing'
import { atRate, byWorkers, succeeds } from '../harness/load.js'
import { lognormal, quantile } from '../harness/statistics.js'
import type { Group } from '../subjects/index.js'
import { BODY } from '../subjects/subject.js'
import { setUpWarm } from '../subjects/warm-up.js'

const LIMIT = { perSecond: 100, burst: 100 }
const ANSWER_MS = 50
const WORKERS = 50

export async function meetRateLimit(group: Group, options: PolicyOptions, calls: number) {
  const send = await setUpWarm({ group, variant: 'forbear' }, options)
  let tokens = LIMIT.burst
  let filledAt = performance.now()
  let refusals = 0
  const script: Script = () => {
    const now = performance.now()
    tokens = Math.min(LIMIT.burst, tokens + ((now - filledAt) * LIMIT.perSecond) / 1000)
    filledAt = now
    if (tokens >= 1) {
      tokens--
      return { body: BODY, delayMs: ANSWER_MS }
    }
    refusals++
    // The header counts whole seconds, so this is the shortest wait that it can ask for.
    return { status: 429, headers: { 'retry-after': '1' }, delayMs: ANSWER_MS }
  }
  const server = await startFaultyServer(script, { record: false })
  let successes = 0
  const startedAt = performance.now()
  await byWorkers(WORKERS, calls, async () => (await succeeds(send(server.url))) && successes++)
  const seconds = (performance.now() - startedAt) / 1000
  await server.close()
  const idealSeconds = (calls - LIMIT.burst) / LIMIT.perSecond + ANSWER_MS / 1000
  return { successRate: successes / calls, refusals, seconds, toIdeal: seconds / idealSeconds }
}

export async function meetSlowTail(group: Group, options: PolicyOptions, calls: number) {
  const send = await setUpWarm({ group, variant: 'forbear' }, options)
  const seeded = createVirtualClock()
  const random = () => seeded.random()
  let attempts = 0
  const script: Script = () => {
    attempts++
    return { body: BODY, delayMs: lognormal(random, 20, 0.25) * (random() < 0.02 ? 50 : 1) }
  }
  const server = await startFaultyServer(script, { record: false })
  let failed = 0
  const durations = await atRate(200, calls, async () => {
    const startedAt = performance.now()
    if (!(await succeeds(send(server.url)))) failed++
    return performance.now() - startedAt
  })
  await server.close()
  return { failed, p50Ms: quantile(durations, 0.5), p99Ms: quantile(durations, 0.99), extraLoad: attempts / calls - 1 }
}
