// Servers that fail however much or little they are asked.

import { whole } from '../metrics.js'
import { failingWhen, USUAL_LATENCY_MS } from '../model/servers.js'
import { within } from '../model/tally.js'
import { type Fault, type Scenario, sendSteadily, type Stage, type Steady } from './scenario.js'

export const flaky: Scenario<Steady> = {
  summary: '30% of attempts fail',
  defaults: { rate: 1_000, duration: 60, processes: 1 },
  describe: () => 'Each attempt has a 30% chance of a 503. Three attempts can rescue 97.3% of calls.',
  start(stage) {
    const { world, tally } = stage
    sendSteadily(stage, tally.watch(failingWhen(world, () => world.random() < 0.3)))
    return () => ({ success: tally.success(), attemptsPerCall: tally.attemptsPerCall(), p99Ms: tally.latencyMs(0.99) })
  },
}

const BLIP: Fault = { label: 'down', fromMs: 5_000, toMs: 6_000 }

export const blip: Scenario<Steady | 'latency'> = {
  summary: 'the server is down for one second',
  defaults: { rate: 1_000, duration: 12, latency: USUAL_LATENCY_MS, processes: 1 },
  faults: [BLIP],
  describe: () => 'Every attempt gets a 503 from 5 s to 6 s. Retries can hide all of it.',
  start(stage) {
    const { tally, size } = stage
    goDown(stage, BLIP)
    const loadAt = (fromMs: number): number => tally.attempts({ fromMs, toMs: fromMs + 1_000 }) / size.rate
    return () => ({
      successInFault: tally.success(BLIP),
      peakLoadRatio: Math.max(...Array.from({ length: 50 }, (_, tenth) => loadAt(BLIP.fromMs + 100 * tenth))),
      p99Ms: tally.latencyMs(0.99, BLIP),
    })
  },
}

const OUTAGE: Fault = { label: 'down', fromMs: 10_000, toMs: 70_000 }

export const outage: Scenario<Steady | 'latency'> = {
  summary: 'the server is down for a minute',
  defaults: { rate: 100, duration: 90, latency: USUAL_LATENCY_MS, processes: 1 },
  faults: [OUTAGE],
  describe: () => 'Every attempt gets a 503 from 10 s to 70 s. Nearly every retry is load for nothing.',
  start(stage) {
    const { tally } = stage
    goDown(stage, OUTAGE)
    return () => ({
      attemptsPerCallInFault: tally.attemptsPerCall(OUTAGE),
      p50Ms: tally.latencyMs(0.5, OUTAGE),
      slowestMs: tally.latencyMs(1, OUTAGE),
    })
  },
}

export const burst: Scenario<'clients'> = {
  summary: 'many calls at once from a cold start, each failing once',
  defaults: { clients: 200, processes: 1 },
  describe: ({ clients }) =>
    `${whole(clients)} calls start at once, before any success has fed the quota. The first attempt of each gets a 503.`,
  start({ world, tally, size, createFleet }) {
    const fleet = createFleet()
    for (let client = 0; client < size.clients; client++) {
      let seen = 0
      tally.call(fleet, tally.watch(failingWhen(world, () => ++seen === 1)))
    }
    return () => ({
      success: tally.success(),
      attemptsPerCall: tally.attemptsPerCall(),
      completionMs: tally.completionMs(),
    })
  },
}

function goDown(stage: Stage<Steady | 'latency'>, fault: Fault): void {
  const { world, tally, size } = stage
  sendSteadily(stage, tally.watch(failingWhen(world, () => within(fault, world.now()), size.latency)))
}
