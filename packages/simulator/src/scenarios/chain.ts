import { withAmbient } from '@forbear/core/internal'
import type { Server } from '../model/client.js'
import { type Fleet, succeeded } from '../model/fleet.js'
import { answerMs, failingWhen, HOP_MS, timeLeftMs } from '../model/servers.js'
import { within } from '../model/tally.js'
import type { World } from '../model/world.js'
import { type Fault, type Scenario, sendSteadily, type Stage, type Steady, withShortTimeout } from './scenario.js'

const DOWN: Fault = { label: 'down', fromMs: 5_000, toMs: 35_000 }
const SLOW: Fault = { label: 'slow', fromMs: 45_000, toMs: 75_000 }
const SLOW_MS = 5_000
const MARK = { 'x-should-retry': 'false' }

export const bareChain: Scenario<Steady> = {
  summary: 'three layers of retries over a failing service',
  defaults: { rate: 100, duration: 90, processes: 1 },
  faults: [DOWN, SLOW],
  describe: () =>
    'Three services, each running the policy, call one another down to a fourth, where load is measured. It is down ' +
    'from 5 s to 35 s and takes 5 s to answer from 45 s to 75 s. Attempts get 1 s unless the policy sets timeout.attemptMs.',
  adapt: withShortTimeout,
  start: (stage) => startChain(stage, false),
}

export const chain: Scenario<Steady> = {
  ...bareChain,
  summary: 'the same, with deadlines and the "already retried" mark passed along',
  describe: (size) =>
    `${bareChain.describe(size)} The services pass deadlines down and mark failures that have had their retries.`,
  adapt: (options) => ({ ...withShortTimeout(options), propagate: options.propagate ?? true }),
  start: (stage) => startChain(stage, true),
}

function startChain(stage: Stage<Steady>, cooperative: boolean): ReturnType<Scenario['start']> {
  const { world, tally, createFleet } = stage
  const layer = (next: Server): Server => service(world, createFleet(), next, cooperative)
  const bottom = tally.watch((request) =>
    request.respond(within(DOWN, world.now()) ? 503 : 200, within(SLOW, world.now()) ? SLOW_MS : answerMs(world)),
  )
  sendSteadily(stage, layer(layer(bottom)))

  // Quotas only tame steady traffic, so a second chain gets a single call with every bucket full.
  let coldCallAttempts = 0
  const dead = failingWhen(world, () => ++coldCallAttempts > 0)
  createFleet().call(layer(layer(dead)), () => {})

  return () => ({
    attemptsPerCallWhenDown: tally.attemptsPerCall(DOWN),
    attemptsPerCallWhenSlow: tally.attemptsPerCall(SLOW),
    coldCallAttempts,
    success: tally.success(),
  })
}

/** Answers each request by calling `next`. A cooperative one gives the engine the context that `forbear/server` does. */
function service(world: World, fleet: Fleet, next: Server, cooperative: boolean): Server {
  return (request) =>
    world.after(HOP_MS, () => {
      const serving = { spent: false }
      const forward = (): void =>
        fleet.call(next, (ending) => {
          if (succeeded(ending)) return request.respond(200, HOP_MS)
          const status = ending.status ?? (ending.stopReason === 'circuit-open' ? 503 : 504)
          request.respond(status, HOP_MS, serving.spent ? MARK : undefined)
        })
      if (!cooperative) return forward()
      withAmbient({ serving, deadlineAt: world.now() + timeLeftMs(request), deadlineClock: world }, forward)
    })
}
