import { type Scenario, sendSteadily, type Steady } from './scenario.js'

export const slowTail: Scenario<Steady> = {
  summary: '2% of attempts are 50 times slower',
  defaults: { rate: 1_000, duration: 60, processes: 1 },
  peers: ['forbear', 'hedge'],
  describe: () => 'Nothing fails. Answers take about 20 ms (lognormal, sigma 0.25), but 2% take 50 times as long.',
  start(stage) {
    const { world, tally } = stage
    const tookMs = (): number => 20 * Math.exp(world.normal(0, 0.25)) * (world.random() < 0.02 ? 50 : 1)
    sendSteadily(
      stage,
      tally.watch((request) => request.respond(200, tookMs())),
    )
    return () => ({
      success: tally.success(),
      attemptsPerCall: tally.attemptsPerCall(),
      p50Ms: tally.latencyMs(0.5),
      p99Ms: tally.latencyMs(0.99),
      p999Ms: tally.latencyMs(0.999),
    })
  },
}
