import type { Options, Section } from '../harness/command-line.js'
import { count, printTable, withProgress } from '../harness/table.js'
import type { Workload } from '../overhead/caller.js'
import { compare } from '../overhead/compare.js'
import { bytesInFlight } from './bytes.js'
import { bundleSize, importTime } from './footprint.js'

const LOADS = [
  { inFlight: 100, origins: 1 },
  { inFlight: 1000, origins: 1 },
  { inFlight: 10_000, origins: 1 },
  { inFlight: 100, origins: 100 },
  { inFlight: 100, origins: 10_000 },
]

const parts = { flatness, crowding, bytes: bytesInFlight, import: importTime, bundle: bundleSize }

export const scaling: Section = {
  summary: 'cost against load, memory for a call in flight, import time and bundle size',
  filters: [Object.keys(parts)],
  async run(options) {
    for (const [name, part] of Object.entries(parts)) if (options.wants(name)) await part(options)
  },
}

/** Everything that grows with load, the timer list and the table of origins, is in the state machine. */
async function flatness(options: Options): Promise<void> {
  const title = 'CPU for a success in the state machine, against load'
  const workloads = LOADS.map(({ inFlight, origins }): Workload => ({
    subject: 'machine',
    urls: Array.from({ length: origins }, (_, index) => `http://service-${index}.invalid`),
    inFlight,
  }))
  const costs = await withProgress(title, compare(workloads, { ...options, seconds: options.seconds / 2 }))
  const rows = costs.map(({ micros, ratio }, index) => {
    const { inFlight, origins } = LOADS[index]!
    const cells = [`${count(inFlight)} in flight`, count(origins), micros.toFixed(3)]
    return index === 0 ? cells : [...cells, `${ratio.toFixed(2)}x`]
  })
  printTable(title, ['', 'origins', 'µs a call', 'to first'], rows)
}

/** With many calls in flight, any client's objects outlive the young heap. This sets our share of that beside undici's. */
async function crowding(options: Options): Promise<void> {
  const title = 'CPU for undici request() over a stub dispatcher, against calls in flight'
  const rows: string[][] = []
  for (const inFlight of [100, 1000, 10_000]) {
    const workloads = ['bare', 'forbear'].map((variant): Workload => ({
      subject: { group: 'undici-stub', variant },
      urls: ['http://service.invalid'],
      inFlight,
    }))
    const [bare, ours] = await withProgress(title, compare(workloads, { ...options, seconds: options.seconds / 3 }))
    rows.push([
      `${count(inFlight)} in flight`,
      bare!.micros.toFixed(2),
      ours!.micros.toFixed(2),
      `${ours!.ratio.toFixed(2)}x`,
    ])
  }
  printTable(title, ['', 'bare µs', 'forbear µs', 'to bare'], rows)
}
