// A machine's speed drifts by more than the differences sought here. So subjects take short turns, and each is
// compared with the baseline's turn in the same round.
import type { Options } from '../harness/command-line.js'
import { marginOfMedian, median } from '../harness/statistics.js'
import { startWorker } from '../harness/worker.js'
import type * as Caller from './caller.js'
import type * as Server from './server.js'

const TURN_MS = 40

export interface Cost {
  /** CPU for one call. */
  micros: number
  addedMicros: number
  ratio: number
  /** Of the ratio, at 95% confidence. It covers the noise between rounds, but not that between processes. */
  margin: number
}

export function startServer() {
  return startWorker<typeof Server>(new URL('server.ts', import.meta.url))
}

export async function startCaller(workload: Caller.Workload, { quick }: Options) {
  const caller = await startWorker<typeof Caller>(new URL('caller.ts', import.meta.url))
  await caller.ask('warmUp', workload, quick ? 1000 : 12_000)
  return caller
}

/** The first workload is the baseline. */
export async function compare(workloads: Caller.Workload[], options: Options): Promise<Cost[]> {
  const turns = workloads.map((): number[] => [])
  for (let fork = 0; fork < options.forks; fork++) {
    const callers = await Promise.all(workloads.map((workload) => startCaller(workload, options)))
    // Those that warmed up first have since been idle, and their first turn would pay for that.
    for (const caller of callers) await caller.ask('round', TURN_MS)
    const endAt = performance.now() + (options.seconds * 1000) / options.forks
    do {
      for (const index of shuffledIndexes(callers.length))
        turns[index]!.push(await callers[index]!.ask('round', TURN_MS))
    } while (performance.now() < endAt)
    await Promise.all(callers.map((caller) => caller[Symbol.asyncDispose]()))
  }
  const baseline = turns[0]!
  return turns.map((micros) => {
    const ratios = micros.map((each, round) => each / baseline[round]!)
    const added = micros.map((each, round) => each - baseline[round]!)
    return { micros: median(micros), addedMicros: median(added), ratio: median(ratios), margin: marginOfMedian(ratios) }
  })
}

/** In a fixed order, each subject would always inherit the same neighbour's caches and leftover work. */
function shuffledIndexes(length: number): number[] {
  const indexes: number[] = []
  for (let index = 0; index < length; index++) indexes.splice(Math.floor(Math.random() * (index + 1)), 0, index)
  return indexes
}
