// A worker that puts one subject, with fresh state and default options, through one shape of failure.
import { createVirtualClock, type ReceivedRequest, startFaultyServer } from '@forbear/testing'
import { atRate, succeeds } from '../harness/load.js'
import { quantile } from '../harness/statistics.js'
import { setUp, type Subject } from '../subjects/index.js'
import { BODY, type Send } from '../subjects/subject.js'
import { setUpWarm } from '../subjects/warm-up.js'

const RATE = 300
const QUIET_RATE = 2
/** A quiet client has only two calls in a blip, so this many meet one each, side by side and sharing nothing. */
const QUIET_CLIENTS = 20

interface Plan {
  calls: number
  perSecond: number
  fails: (request: ReceivedRequest, attempt: number) => boolean | Promise<boolean>
  /** Count only the calls that met a failure. */
  onlyAffected?: boolean
}

const plans = {
  flaky(quick: boolean): Plan {
    const seeded = createVirtualClock()
    return { calls: (quick ? 2 : 10) * RATE, perSecond: RATE, fails: () => seeded.random() < 0.3 }
  },
  // A healthy second, the blip, then two more seconds of the traffic whose successes pay for the retries.
  blip(): Plan {
    let endsAt: number | undefined
    const fails = ({ number, arrivedAt }: ReceivedRequest) => number > RATE && arrivedAt < (endsAt ??= arrivedAt + 1000)
    return { calls: 4 * RATE, perSecond: RATE, fails, onlyAffected: true }
  },
  // The same at two calls a second. Each client's blip begins at another point between two of its calls.
  quiet(_quick: boolean, client: number): Plan {
    let startsAt: number | undefined
    const fails = ({ arrivedAt }: ReceivedRequest) => {
      startsAt ??= arrivedAt + (1 + (client + 0.5) / QUIET_CLIENTS) * (1000 / QUIET_RATE)
      return arrivedAt >= startsAt && arrivedAt < startsAt + 1000
    }
    return { calls: 4 * QUIET_RATE, perSecond: QUIET_RATE, fails, onlyAffected: true }
  },
  // The failures wait for the last call to arrive. Opening the connections would otherwise spread them out.
  burst(): Plan {
    const calls = 200
    let release: (fails: true) => void
    const together = new Promise<true>((resolve) => (release = resolve))
    const fails = ({ number }: ReceivedRequest, attempt: number) => {
      if (number === calls) release(true)
      return attempt === 1 && together
    }
    return { calls, perSecond: Infinity, fails }
  },
  // The server stays down until the last call has given up, so that every retry is counted.
  outage: (): Plan => ({ calls: 5 * RATE, perSecond: RATE, fails: () => true }),
}

export type Shape = keyof typeof plans

export interface Result {
  successRate: number
  attemptsPerCall: number
  p99Ms: number
  /** Calls that never reached the server. They spoil the run, and would flatter `attemptsPerCall`. */
  unsent: number
}

interface Measured {
  succeeded: boolean
  ms: number
  attempts: number
  counts: boolean
}

export async function endure(subject: Subject, shape: Shape, quick: boolean): Promise<Result> {
  const sends = [await setUpWarm(subject)]
  if (shape === 'quiet') while (sends.length < QUIET_CLIENTS) sends.push(await setUp(subject))
  const all = (await Promise.all(sends.map((send, client) => play(plans[shape](quick, client), send)))).flat()
  const calls = all.filter(({ counts }) => counts)
  const durations = calls.map(({ ms }) => ms)
  return {
    successRate: calls.filter(({ succeeded }) => succeeded).length / calls.length,
    attemptsPerCall: calls.reduce((sum, { attempts }) => sum + attempts, 0) / calls.length,
    p99Ms: quantile(durations, 0.99),
    unsent: all.filter(({ attempts }) => attempts === 0).length,
  }
}

/** One client, against a server of its own. */
async function play(plan: Plan, send: Send): Promise<Measured[]> {
  const attempts = new Map<string, number>()
  const affected = new Set<string>()
  const server = await startFaultyServer(
    async (request) => {
      const attempt = (attempts.get(request.path) ?? 0) + 1
      attempts.set(request.path, attempt)
      if (!(await plan.fails(request, attempt))) return { body: BODY }
      affected.add(request.path)
      return 503
    },
    { record: false },
  )
  const all = await atRate(plan.perSecond, plan.calls, async (index) => {
    const path = `/${index}`
    const startedAt = performance.now()
    return { path, succeeded: await succeeds(send(server.url + path)), ms: performance.now() - startedAt }
  })
  await server.close()
  return all.map(({ path, ...call }) => ({
    ...call,
    attempts: attempts.get(path) ?? 0,
    counts: !plan.onlyAffected || affected.has(path),
  }))
}
