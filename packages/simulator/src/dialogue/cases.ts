// Scenarios from the simulation of Palantir's Dialogue (github.com/palantir/dialogue), each with the figures that its
// report of October 2024 gives for CONCURRENCY_LIMITER_ROUND_ROBIN. None of the figures comes from this simulator.

import type { PolicyOptions } from '@forbear/core'
import { answers, failingAbove, type Node, slowing, withFault } from './nodes.js'

export interface Figures {
  /** Of all calls. One that has not ended when the run does has failed. */
  readonly success: number
  /** Of the calls that ended. */
  readonly meanMs: number
  readonly responses: number
}

export interface Case {
  readonly name: string
  readonly nodes: readonly Node[]
  /** Evenly spaced, each from one of the processes at random. */
  readonly calls: number
  readonly perSecond: number
  readonly processes: number
  /** Default POST. */
  readonly method?: string
  /** When the run is stopped. Default 10 minutes. */
  readonly endsAtMs?: number
  /** In place of those that match Dialogue's rules. */
  readonly options?: PolicyOptions
  readonly published: Figures
}

const BLACK_HOLE: Case = {
  name: 'black hole',
  nodes: [answers(200, 600), withFault(answers(200, 600), answers(200, Infinity), 3, Infinity)],
  calls: 2_000,
  perSecond: 200,
  processes: 10,
  endsAtMs: 30_000,
  published: { success: 0.915, meanMs: 600, responses: 1_830 },
}

const brisk = answers(200, slowing(60, 60))

export const CASES: readonly Case[] = [
  {
    name: 'one big spike',
    nodes: [150, 150].map((ms) => answers(failingAbove(100, 429), ms)),
    calls: 1_000,
    perSecond: 30_000,
    processes: 1,
    published: { success: 1, meanMs: 1_580, responses: 1_000 },
  },
  {
    name: 'slowdown and error thresholds',
    nodes: [600, 800, 1_000].map((ms) => answers(failingAbove(40, 500), slowing(ms, 30))),
    calls: 10_000,
    perSecond: 500,
    processes: 10,
    method: 'GET',
    published: { success: 1, meanMs: 178_655, responses: 12_003 },
  },
  BLACK_HOLE,
  {
    name: 'fast 503s',
    nodes: [answers(200, 120), withFault(answers(200, 120), answers(503, 0), 3, 60)],
    calls: 45_000,
    perSecond: 500,
    processes: 10,
    published: { success: 1, meanMs: 120, responses: 45_040 },
  },
  {
    name: 'short outage on one node',
    nodes: [answers(200, 2_000), withFault(answers(200, 2_000), answers(500, 0), 30, 50)],
    calls: 1_600,
    perSecond: 20,
    processes: 1,
    published: { success: 0.994, meanMs: 4_351, responses: 1_600 },
  },
  {
    name: 'simplest possible case',
    nodes: [600, 800, 1_000].map((ms) => answers(200, ms)),
    calls: 13_200,
    perSecond: 11,
    processes: 10,
    endsAtMs: 3_600_000,
    published: { success: 1, meanMs: 786, responses: 13_200 },
  },
  {
    name: 'slow 503s',
    nodes: [brisk, withFault(brisk, answers(503, slowing(1_000, 60)), 3, 10)],
    calls: 3_000,
    perSecond: 200,
    processes: 10,
    published: { success: 1, meanMs: 89, responses: 3_031 },
  },
  {
    name: 'drastic slowdown',
    nodes: [brisk, withFault(brisk, answers(200, slowing(10_000, 60)), 3, 10)],
    calls: 4_000,
    perSecond: 200,
    processes: 10,
    published: { success: 1, meanMs: 252, responses: 4_000 },
  },
  {
    name: 'fast 400s',
    nodes: [answers(200, 120), withFault(answers(200, 120), answers(400, 20), 3, 30)],
    calls: 6_000,
    perSecond: 100,
    processes: 10,
    published: { success: 0.936, meanMs: 114, responses: 6_000 },
  },
  {
    name: 'all nodes 500',
    nodes: [600, 600].map((ms) => withFault(answers(200, ms), answers(500, ms), 0, 10)),
    calls: 2_000,
    perSecond: 100,
    processes: 10,
    published: { success: 0.741, meanMs: 3_347, responses: 2_000 },
  },
  { ...BLACK_HOLE, name: 'black hole, GETs with timeouts', method: 'GET', options: { concurrency: true } },
]
