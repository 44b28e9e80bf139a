// What the engine is checked against. None of it comes from this simulator.

import type { Metric } from '../metrics.js'
import type { PresetName } from '../policies.js'
import type { ScenarioName } from '../scenarios/catalogue.js'
import type { Size } from '../scenarios/scenario.js'

export interface Row {
  readonly label: string
  readonly scenario: ScenarioName
  readonly size: Partial<Size>
  /** More where one run has few calls, and so much noise. */
  readonly runs: number
  /** One figure for each of the table's policies, or `undefined` where there is none. */
  readonly figures: Partial<Record<Metric, readonly (number | undefined)[]>>
}

export interface Reference {
  readonly name: string
  readonly source: string
  readonly policies: readonly PresetName[]
  readonly rows: readonly Row[]
}

export const CONTENTION: Reference = {
  name: 'contention',
  source: 'the simulator published with Marc Brooker\'s "Exponential Backoff And Jitter" (2015), over 100 runs',
  policies: ['no-backoff', 'exponential', 'equal-jitter', 'full-jitter', 'decorrelated'],
  rows: [
    row('10 clients', 'contention', { clients: 10 }, 1_000, {
      writes: [50, 51, 42, 38, 37],
      completionMs: [382, 3_590, 732, 465, 434],
    }),
    row('100 clients', 'contention', { clients: 100 }, 1_000, {
      writes: [2_425, 1_851, 812, 796, 1_002],
      completionMs: [2_036, 62_983, 6_552, 4_964, 4_558],
    }),
  ],
}

export const QUOTA: Reference = {
  name: 'quota',
  source: 'the separate models with which the quota was designed',
  policies: ['forbear', 'aws', 'no-quota', 'no-retry'],
  rows: [
    row('flaky', 'flaky', {}, 5, { success: [0.974, 0.825, 0.973] }),
    row('blip, 1,000/s', 'blip', {}, 20, { successInFault: [1, 0, 1] }),
    row('blip, 100/s', 'blip', { rate: 100 }, 100, { successInFault: [1, 0, 1] }),
    row('blip, 10/s', 'blip', { rate: 10 }, 1_000, { successInFault: [1, 0.109, 1] }),
    row('blip, 2/s', 'blip', { rate: 2 }, 1_000, { successInFault: [1, 0.139, 1] }),
    row('burst', 'burst', {}, 20, { success: [1, 0.18, 1] }),
    row('outage', 'outage', {}, 20, { attemptsPerCallInFault: [1.005, 1.006, 2.93] }),
    row('restart', 'restart', {}, 5, { successFromFault: [0.952, 0.934, 0.084, 0.934] }),
    row('restart, 200 processes', 'restart', { processes: 200 }, 5, { successFromFault: [0.95, 0.937, 0.084, 0.934] }),
    row('overload, 10 processes', 'overload', { duration: 180 }, 5, { recoveryMs: [34e3, 37e3, Infinity, 34e3] }),
    row('overload, 200 processes', 'overload', { duration: 180, processes: 200 }, 5, {
      recoveryMs: [45e3, 103e3, Infinity, 34e3],
    }),
    row('shedding', 'shedding', {}, 5, { attemptsPerCall: [1.29, 1.12, 2.1] }),
  ],
}

function row(label: string, scenario: ScenarioName, size: Row['size'], runs: number, figures: Row['figures']): Row {
  return { label, scenario, size, runs, figures }
}
