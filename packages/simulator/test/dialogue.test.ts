import { describe, expect, test } from 'vitest'
import { benchmarkAsText, runCase } from '../src/dialogue/benchmark.js'
import { type Case, CASES } from '../src/dialogue/cases.js'
import { answers, failingAbove, slowing } from '../src/dialogue/nodes.js'

const named = (name: string) => CASES.find((each) => each.name === name)!

async function simulate(name: string, changes: Partial<Case> = {}, runs = 1) {
  return (await runCase({ ...named(name), ...changes }, 1, runs)).simulated
}

describe('beside Dialogue, forbear loses as few calls and adds as little load', () => {
  test.each([
    ['one big spike', 0.75, 1],
    ['slowdown and error thresholds', 1.1, 1],
    ['black hole', 1.1, 1],
    ['fast 503s', 1.1, 1],
    ['short outage on one node', 0.75, 1],
    ['simplest possible case', 1.1, 1],
    ['slow 503s', 1.1, 1],
    // A few very slow calls make most of its mean, so one run is noisy.
    ['drastic slowdown', 1.1, 5],
    ['fast 400s', 1.1, 1],
    ['all nodes 500', 1.1, 1],
  ])('in %s, at no more than %f times its latency', { timeout: 60_000 }, async (name, latency, runs) => {
    const { published } = named(name)
    const { success, meanMs, responses } = await simulate(name, {}, runs)
    expect(Math.abs(success - published.success)).toBeLessThanOrEqual(0.01)
    expect(meanMs).toBeLessThanOrEqual(latency * published.meanMs)
    expect(responses).toBeLessThanOrEqual(1.2 * published.responses)
  })
})

describe('with the default timeouts, a node that never answers', () => {
  const name = 'black hole, GETs with timeouts'

  test.each([true, false])('loses no read, with concurrency: %s', async (concurrency) => {
    expect(await simulate(name, { options: { concurrency } }, 3)).toMatchObject({ success: 1, responses: 2_000 })
  })

  test('still loses the writes that it took, since they may have been applied', async () => {
    const { success, responses } = await simulate(name, { method: 'POST', endsAtMs: 600_000 })
    expect(success).toBeCloseTo(0.915, 2)
    expect(responses).toBe(Math.round(2_000 * success))
  })
})

describe('the model', () => {
  test('has a node count a request in its own load, and choose the status when it answers', async () => {
    // Two requests overlap. The first ends with both in flight, and the second, which met a full node, alone.
    const nodes = [answers(failingAbove(1, 400), slowing(100, 1))]
    expect(await simulate('fast 400s', { nodes, calls: 2 })).toEqual({ success: 0.5, meanMs: 350, responses: 2 })
  })

  test('counts a call that outlasts the run as failed, and leaves it out of the mean', async () => {
    const brief = { nodes: [answers(200, 1_000)], calls: 4, perSecond: 1, endsAtMs: 3_500 }
    expect(await simulate('fast 400s', brief)).toEqual({ success: 0.75, meanMs: 1_000, responses: 3 })
  })

  test('gives what Dialogue reports for a client with no limit', async () => {
    const options = { timeout: false } as const
    expect(await simulate('all nodes 500', { options })).toEqual({ success: 0.5, meanMs: 600, responses: 2_000 })
  })
})

test('the table puts each published figure beside ours, and says whose it is', async () => {
  const text = benchmarkAsText([await runCase(named('short outage on one node'), 1, 2)])
  expect(text).toContain("Palantir's Dialogue")
  expect(text).toMatch(/short outage on one node +2 +99\.\d% \(99\.4%\) +[\d.]+ s \(4\.35 s\) +1,600 \(1,600\)\n/)
})
