// Servers that protect themselves by turning away what they cannot take.

import { whole } from '../metrics.js'
import { allowance, answerMs, failingWhen } from '../model/servers.js'
import { type Scenario, sendSteadily, type Steady } from './scenario.js'

export const shedding: Scenario<Steady> = {
  summary: 'traffic is 1.5 times what the server accepts',
  defaults: { rate: 1_000, duration: 60, processes: 1 },
  describe: () =>
    'Calls come at 1.5 times the capacity of a server that sheds the excess with a 503. ' +
    "A retry can only take another call's place.",
  start(stage) {
    const { world, tally, size } = stage
    const capacity = size.rate / 1.5
    const hasRoom = allowance(world, capacity, Math.max(10, capacity / 10))
    sendSteadily(stage, tally.watch(failingWhen(world, () => !hasRoom())))
    return () => ({ success: tally.success(), attemptsPerCall: tally.attemptsPerCall(), p99Ms: tally.latencyMs(0.99) })
  },
}

const JOBS = 1_000
const RETRY_AFTER = { 'retry-after': '1' }

export const rateLimit: Scenario<'rate' | 'clients'> = {
  summary: 'a batch job runs into 429s',
  defaults: { rate: 10, clients: 50, processes: 1 },
  peers: ['forbear', 'rate-limit', 'no-retry'],
  describe: ({ rate, clients }) =>
    `${whole(clients)} workers share ${whole(JOBS)} calls to a server that allows ${rate} a second, ` +
    'and answers the rest with 429 and Retry-After: 1.',
  start({ world, tally, size, createFleet }) {
    const fleet = createFleet()
    const burst = Math.max(1, size.rate)
    const hasRoom = allowance(world, size.rate, burst)
    let refusals = 0
    const server = tally.watch((request) => {
      if (hasRoom()) return request.respond(200, answerMs(world))
      refusals++
      request.respond(429, answerMs(world), RETRY_AFTER)
    })
    let left = JOBS
    const work = (): void => {
      // Through a timer, since a call that is refused locally ends before it returns.
      if (left-- > 0) tally.call(fleet, server, () => world.after(0, work))
    }
    for (let worker = 0; worker < size.clients; worker++) work()
    return () => ({
      success: tally.success(),
      refusals,
      completionMs: tally.completionMs(),
      p99Ms: tally.latencyMs(0.99),
    })
  },
}
