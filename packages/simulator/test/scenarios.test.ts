import { presets } from '@forbear/core'
import { describe, expect, test } from 'vitest'
import { DEFAULT_TARGET, type Experiment, runExperiment } from '../src/experiment.js'
import { GRID_PEERS, runGrid } from '../src/grid.js'
import { type NamedPolicy, preset, type PresetName } from '../src/policies.js'
import { CONTENTION } from '../src/reference/figures.js'
import { type ScenarioName, scenarios } from '../src/scenarios/catalogue.js'

async function simulate(
  scenario: ScenarioName,
  policy: PresetName | NamedPolicy['options'],
  size: Experiment['size'] = {},
  rest: Partial<Experiment> = {},
) {
  const policies = [typeof policy === 'string' ? preset(policy) : { name: 'own', options: policy }]
  const result = await runExperiment({ scenario, policies, size, target: DEFAULT_TARGET, seed: 1, runs: 1, ...rest })
  const { measures, ...details } = result.policies[0]!
  return { ...measures, ...details }
}

const brief = { rate: 1_000, duration: 10 }

describe('the model', () => {
  test.each(Object.keys(scenarios) as ScenarioName[])('%s repeats itself for a seed, and only for it', async (name) => {
    const run = (seed: number) => simulate(name, 'forbear', { rate: 20, clients: 20 }, { seed })
    const first = await run(7)
    expect(await run(7)).toEqual(first)
    expect(await run(8)).not.toEqual(first)
    expect(first.endings.unfinished).toBeUndefined()
  })

  test('every policy meets the same arrivals, at the rate asked for', async () => {
    const calls = async (name: PresetName) =>
      Object.values((await simulate('flaky', name, brief)).endings).reduce((sum, count) => sum + count)
    expect(await calls('forbear')).toBe(await calls('no-retry'))
    expect(Math.abs((await calls('forbear')) - 10_000)).toBeLessThan(400)
  })

  test('several runs give the mean of consecutive seeds', async () => {
    const run = (seed: number, runs: number) => simulate('contention', 'full-jitter', { clients: 20 }, { seed, runs })
    expect((await run(3, 2)).completionMs).toBe(((await run(3, 1)).completionMs! + (await run(4, 1)).completionMs!) / 2)
  })

  test('the timeline shows a fault where it happened, and nowhere else', async () => {
    const { timeline } = await simulate('outage', 'no-retry')
    const failing = timeline.filter(({ success }) => success < 1)
    expect([failing[0]!.fromMs, failing.at(-1)!.toMs, failing.length]).toEqual([10_000, 70_000, 60])
    expect(failing.map(({ success }) => success)).toEqual(Array(60).fill(0))
  })
})

describe('the quota', () => {
  test("rescues all that three attempts can from a flaky server, where AWS's runs dry", async () => {
    expect((await simulate('flaky', 'forbear', brief)).success).toBeCloseTo(1 - 0.3 ** 3, 2)
    expect((await simulate('flaky', 'no-retry', brief)).success).toBeCloseTo(0.7, 1)
    expect((await simulate('flaky', 'aws', brief)).success).toBeLessThan(0.87)
  })

  test('hides a blip from busy clients and from quiet ones', async () => {
    expect((await simulate('blip', 'forbear')).successInFault).toBeGreaterThan(0.99)
    expect((await simulate('blip', 'aws')).successInFault).toBeLessThan(0.01)
    expect((await simulate('blip', 'forbear', { rate: 10 }, { runs: 50 })).successInFault).toBeGreaterThan(0.99)
    expect(
      (await simulate('blip', { backoff: { baseMs: 50 } }, { rate: 10 }, { runs: 50 })).successInFault,
    ).toBeLessThan(0.4)
    expect((await simulate('blip', 'no-quota', { rate: 10 })).successInFault).toBe(1)
  })

  test('gets a whole cold burst through, while 500 tokens spent at once buy 35 retries', async () => {
    expect((await simulate('burst', 'forbear')).endings).toEqual({ success: 200 })
    const together = await simulate('burst', { ...presets.aws, backoff: { jitter: 'none' } })
    expect(together.endings).toEqual({ success: 35, quota: 165 })
  })

  test('adds almost no load to an outage, at the price of slow first failures', async () => {
    const { attemptsPerCallInFault, slowestMs, p50Ms } = await simulate('outage', 'forbear')
    expect(attemptsPerCallInFault).toBeLessThan(1.01)
    expect(slowestMs).toBeGreaterThan(2_500)
    expect(p50Ms).toBeLessThan(25)
    expect((await simulate('outage', 'no-quota')).attemptsPerCallInFault).toBeCloseTo(2.93, 1)
  })

  test("sends a load-shedding server more retries than AWS's does", async () => {
    const load = async (name: PresetName) => (await simulate('shedding', name, { duration: 20 })).attemptsPerCall!
    const [aws, forbear, none] = [await load('aws'), await load('forbear'), await load('no-quota')]
    expect(aws).toBeLessThan(forbear)
    expect(forbear).toBeLessThan(1.35)
    expect(none).toBeGreaterThan(2)
  })
})

test("the grid shows a quiet client saved at any latency, where AWS's bucket loses it and plain backoff triples the load", async () => {
  const { maps, latencies } = await runGrid({
    policies: GRID_PEERS.map(preset),
    size: { rate: 10 },
    target: DEFAULT_TARGET,
    seed: 1,
    runs: 1,
  })
  const row = (map: number, name: PresetName) =>
    maps[map]!.cells.filter(({ policy }) => policy === name).map(({ value }) => value)
  expect(latencies).toEqual([20, 300, 3_000])
  expect(Math.min(...row(0, 'forbear'))).toBeGreaterThan(0.97)
  expect(row(0, 'aws')[0]).toBeLessThan(0.2)
  // Slow answers space its attempts out.
  expect(row(0, 'aws')[2]).toBeGreaterThan(0.9)
  expect(Math.max(...row(1, 'forbear'))).toBeLessThan(1.1)
  expect(Math.min(...row(1, 'no-quota'))).toBeGreaterThan(2.7)
})

describe('a restart', () => {
  test.each([1, 200])('under %i processes does not sink the server, as plain backoff does', async (processes) => {
    expect((await simulate('restart', 'forbear', { processes })).successFromFault).toBeGreaterThan(0.92)
    expect((await simulate('restart', 'no-quota', { processes })).successFromFault).toBeLessThan(0.2)
  })

  test('refuses connections, so even a write is retried', async () => {
    const target = { ...DEFAULT_TARGET, method: 'POST' }
    expect((await simulate('restart', 'no-quota', { rate: 2 }, { target })).attemptsPerCall).toBeGreaterThan(1)
  })
})

describe('overload', () => {
  const size = { rate: 200, duration: 90 }
  const recoveryMs = async (policy: PresetName, processes: number) =>
    (await simulate('overload', policy, { ...size, processes })).recoveryMs!

  test('ends under a quota about as soon as with no retries, and never without one', async () => {
    const unaided = await recoveryMs('no-retry', 1)
    expect(unaided).toBeGreaterThan(15_000)
    expect(await recoveryMs('forbear', 1)).toBeLessThan(unaided + 10_000)
    expect(await recoveryMs('no-quota', 1)).toBe(Infinity)
  })

  test('lasts longer with many buckets than with one that is shared', async () => {
    expect(await recoveryMs('forbear', 200)).toBeGreaterThan((await recoveryMs('shared-quota', 200)) + 10_000)
  })

  test('ends at once if the server can drop expired work', async () => {
    const { recoveryMs, successInFault } = await simulate('overload', { propagate: true }, size)
    expect(recoveryMs).toBeLessThan(15_000)
    expect(successInFault).toBeGreaterThan(0.5)
  })

  test("keeps the policy's own timeout", async () => {
    expect((await simulate('overload', { timeout: { attemptMs: 20_000 } }, size)).success).toBe(1)
  })
})

describe('an adaptive concurrency limit', () => {
  test('keeps the queue of an overloaded server short enough for calls to succeed', async () => {
    const size = { rate: 200, duration: 30 }
    expect((await simulate('overload', 'concurrency', size)).successInFault).toBeGreaterThan(0.95)
    expect((await simulate('overload', 'forbear', size)).successInFault).toBeLessThan(0.2)
  })

  test('spares a load-shedding server the excess, at no cost in successes', async () => {
    const { success, attemptsPerCall } = await simulate('shedding', { concurrency: { maxWaitMs: 1_000 } }, brief)
    expect(success).toBeGreaterThan(0.66)
    expect(attemptsPerCall).toBeLessThan(0.85)
  })

  test('takes failures that have nothing to do with load for overload, and refuses calls', async () => {
    const { endings } = await simulate('flaky', { concurrency: { maxWaitMs: 1_000 } }, brief)
    expect(endings['concurrency-limited']).toBeGreaterThan(endings.success!)
  })
})

test('rateLimit finishes a batch with a fraction of the refusals', async () => {
  const [paced, plain] = [await simulate('rate-limit', 'rate-limit'), await simulate('rate-limit', 'forbear')]
  expect(paced.success).toBe(1)
  expect(paced.completionMs).toBeGreaterThan(99_000)
  expect(paced.refusals).toBeLessThan(plain.refusals! / 2)
})

test('a hedge cuts the slow tail for a few percent more load', async () => {
  const hedged = await simulate('slow-tail', 'hedge', brief)
  expect((await simulate('slow-tail', 'forbear', brief)).p99Ms).toBeGreaterThan(800)
  expect(hedged.p99Ms).toBeLessThan(100)
  expect(hedged.attemptsPerCall).toBeGreaterThan(1.02)
  expect(hedged.attemptsPerCall).toBeLessThan(1.08)
})

describe('a chain of services', () => {
  test('multiplies the attempts of a cold call unless failures are marked', async () => {
    expect((await simulate('bare-chain', 'forbear', { rate: 1 })).coldCallAttempts).toBe(27)
    expect((await simulate('chain', 'forbear', { rate: 1 })).coldCallAttempts).toBe(3)
  })

  test('goes on retrying abandoned work unless deadlines are passed down', async () => {
    const load = async (propagate: boolean) =>
      (await simulate('chain', { quota: false, propagate }, { rate: 10 })).attemptsPerCallWhenSlow
    expect(await load(true)).toBeLessThan(3.1)
    expect(await load(false)).toBeGreaterThan(20)
  })
})

test.each(CONTENTION.policies)(
  'ten contending clients under %s come within 10% of the published figures',
  async (name) => {
    const { figures, size } = CONTENTION.rows[0]!
    const column = CONTENTION.policies.indexOf(name)
    const { writes, completionMs } = await simulate('contention', name, size, { runs: 300 })
    expect(Math.abs(writes! / figures.writes![column]! - 1)).toBeLessThan(0.1)
    expect(Math.abs(completionMs! / figures.completionMs![column]! - 1)).toBeLessThan(0.1)
  },
)

describe("a user's policy", () => {
  const few = { rate: 100, duration: 2 }

  test('has its async hooks awaited, in no simulated time', async () => {
    let hooks = 0
    const { endings, p99Ms } = await simulate(
      'flaky',
      { beforeAttempt: async () => void hooks++, retry: { classify: async () => 'permanent' as const } },
      few,
    )
    expect(Object.keys(endings).sort()).toEqual(['permanent', 'success'])
    expect(hooks).toBe(endings.permanent! + endings.success!)
    expect(p99Ms).toBeLessThan(26)
  })

  test('may classify successes asynchronously', async () => {
    const { p50Ms, success } = await simulate('slow-tail', { retry: { classifySuccess: async () => undefined } }, few)
    expect([success, p50Ms < 26]).toEqual([1, true])
  })

  test('is not asked for its credentials, which would call a real issuer', async () => {
    let asked = 0
    const routes = [{ match: { origin: 'https://api.example' }, auth: { credential: () => `token ${++asked}` } }]
    const { success } = await simulate('slow-tail', { routes }, few)
    expect([success, asked]).toEqual([1, 0])
  })

  test('ends the simulation if a hook throws', async () => {
    const beforeAttempt = () => {
      throw new Error('no token')
    }
    await expect(simulate('flaky', { beforeAttempt }, few)).rejects.toThrow(/function in the policy threw.*no token/)
  })

  test('has its injected faults felt by callers and not by the server', async () => {
    const result = await simulate('slow-tail', { chaos: { rate: 1, faults: ['status', 'refuse'] } }, few)
    expect([result.success, result.attemptsPerCall]).toEqual([0, 0])
  })

  test('may refuse calls locally, with an open circuit', async () => {
    const { endings, attemptsPerCallInFault } = await simulate('outage', { breaker: true })
    expect(endings['circuit-open']).toBeGreaterThan(5_000)
    expect(attemptsPerCallInFault).toBeLessThan(0.15)
  })

  test('that never gives up leaves calls unfinished, rather than the run', async () => {
    const stubborn = { backoff: { jitter: 'none', baseMs: 1e9, capMs: 1e9 }, retry: { maxElapsedMs: false } } as const
    const { endings, completionMs } = await simulate('burst', stubborn)
    expect(endings).toEqual({ unfinished: 200 })
    expect(completionMs).toBe(Infinity)
  })
})
