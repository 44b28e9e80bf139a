// Servers with one queue and little room to spare, which retries can sink.

import type { Server } from '../model/client.js'
import { HOP_MS, timeLeftMs } from '../model/servers.js'
import { type Tally, within } from '../model/tally.js'
import type { World } from '../model/world.js'
import { type Fault, type Scenario, sendSteadily, type Steady, withShortTimeout } from './scenario.js'

const SLOWDOWN: Fault = { label: 'half speed', fromMs: 5_000, toMs: 15_000 }
const UTILISATION = 0.9
/** The server has recovered once this many seconds in a row are healthy. */
const CALM_SECONDS = 15
const HEALTHY = 0.95

export const overload: Scenario<Steady> = {
  summary: 'a busy server slows down for 10 s, and its queue outlasts the cause',
  defaults: { rate: 900, duration: 150, processes: 10 },
  faults: [SLOWDOWN],
  shortestDuration: SLOWDOWN.toMs / 1000 + CALM_SECONDS,
  describe: () =>
    'A server with one queue, at 90% load, runs at half speed from 5 s to 15 s. It still serves attempts that have ' +
    'timed out, so retries can keep it down for good. Attempts get 1 s unless the policy sets timeout.attemptMs.',
  adapt: withShortTimeout,
  start(stage) {
    const { world, tally, size } = stage
    sendSteadily(stage, tally.watch(queueing(world, (1000 * UTILISATION) / size.rate, SLOWDOWN)))
    return () => ({
      recoveryMs: recoveryMs(tally, size.duration * 1000),
      success: tally.success(),
      successInFault: tally.success(SLOWDOWN),
      attemptsPerCall: tally.attemptsPerCall(),
      p99Ms: tally.latencyMs(0.99),
    })
  },
}

const RESTART: Fault = { label: 'down', fromMs: 5_000, toMs: 7_000 }

export const restart: Scenario<Steady> = {
  summary: 'a busy server refuses connections for 2 s, and then meets the backlog',
  defaults: { rate: 300, duration: 35, processes: 1 },
  faults: [RESTART],
  describe: () =>
    'A server with one queue, at 90% load, refuses connections from 5 s to 7 s. Retries that then come all at once ' +
    'sink the calls after them too. Attempts get 1 s unless the policy sets timeout.attemptMs.',
  adapt: withShortTimeout,
  start(stage) {
    const { world, tally, size } = stage
    const serve = queueing(world, (1000 * UTILISATION) / size.rate)
    sendSteadily(
      stage,
      tally.watch((request) => (within(RESTART, world.now()) ? request.refuse(2 * HOP_MS) : serve(request))),
    )
    return () => ({
      successFromFault: tally.success({ fromMs: RESTART.fromMs, toMs: Infinity }),
      successInFault: tally.success(RESTART),
      attemptsPerCall: tally.attemptsPerCall(),
    })
  },
}

/** First come, first served, so a request's turn is known as soon as it arrives. */
function queueing(world: World, meanServiceMs: number, slowdown?: Fault): Server {
  let freeAt = 0
  return (request) => {
    const now = world.now()
    const turnAt = Math.max(freeAt, now + HOP_MS)
    const expired = turnAt > now + HOP_MS + timeLeftMs(request)
    if (!expired) freeAt = turnAt + world.exponential(meanServiceMs) * (slowdown && within(slowdown, turnAt) ? 2 : 1)
    request.respond(expired ? 504 : 200, Math.max(turnAt, freeAt) + HOP_MS - now)
  }
}

function recoveryMs(tally: Tally, endMs: number): number {
  let calmSince = SLOWDOWN.toMs
  for (let fromMs = calmSince; fromMs + 1_000 <= endMs; fromMs += 1_000) {
    const toMs = fromMs + 1_000
    if (tally.firstTrySuccess({ fromMs, toMs }) < HEALTHY) calmSince = toMs
    else if (toMs - calmSince >= CALM_SECONDS * 1000) return calmSince - SLOWDOWN.toMs
  }
  return Infinity
}
