import { availableParallelism } from 'node:os'
import type { Section } from '../harness/command-line.js'
import { mapLimited } from '../harness/load.js'
import { count, percent, printTable, verdict, withProgress } from '../harness/table.js'
import { startWorker } from '../harness/worker.js'
import { clients, isPeer, type Subject } from '../subjects/index.js'
import type * as Shapes from './shapes.js'

interface Expectation {
  title: string
  target: string
  met(result: Shapes.Result): boolean
}

const shapes: Record<Shapes.Shape, Expectation> = {
  flaky: { title: '30% of attempts answer 503', target: '96% succeed', met: (r) => r.successRate >= 0.96 },
  blip: {
    title: 'Everything fails for 1 s (the calls caught in it)',
    target: '95% succeed',
    met: (r) => r.successRate >= 0.95,
  },
  quiet: {
    title: 'The same at 2 calls a second',
    target: '97% succeed',
    met: (r) => r.successRate >= 0.97,
  },
  burst: { title: '200 calls at once, each failing once', target: 'all succeed', met: (r) => r.successRate === 1 },
  outage: { title: 'Everything fails for 5 s', target: '1.025 attempts', met: (r) => r.attemptsPerCall <= 1.025 },
}

const subjects: Subject[] = [
  ...clients.map((group) => ({ group, variant: 'forbear' })),
  { group: 'undici', variant: 'RetryAgent' },
  { group: 'undici', variant: 'AWS standard' },
  { group: 'undici', variant: 'cockatiel' },
  { group: 'got', variant: 'got retry' },
  { group: 'axios', variant: 'axios-retry' },
  { group: 'fetch', variant: 'ky' },
]

export const failures: Section = {
  summary: 'five shapes of failure over real sockets, every library with its defaults',
  filters: [Object.keys(shapes), clients],
  async run(options) {
    const chosen = subjects.filter(
      ({ group, variant }) => options.wants(group) && !(options.noPeers && isPeer(variant)),
    )
    for (const shape of Object.keys(shapes) as Shapes.Shape[]) {
      if (!options.wants(shape)) continue
      const expectation = shapes[shape]
      // A subject and its server need well under a core, and much of a run is spent waiting.
      const rows = mapLimited(chosen, availableParallelism() + 1, async (subject) => {
        await using worker = await startWorker<typeof Shapes>(new URL('shapes.ts', import.meta.url))
        const result = await worker.ask('endure', subject, shape, options.quick)
        return [
          `${subject.variant} (${subject.group})`,
          percent(result.successRate),
          result.attemptsPerCall.toFixed(3),
          count(result.p99Ms),
          judge(subject, result, expectation),
        ]
      })
      const columns = ['', 'succeed', 'attempts a call', 'p99 ms', 'target']
      printTable(expectation.title, columns, await withProgress(expectation.title, rows))
    }
  },
}

function judge(subject: Subject, result: Shapes.Result, expectation: Expectation): string {
  if (result.unsent > 0) return verdict(false, `${result.unsent} calls never arrived: is the machine busy?`)
  return isPeer(subject.variant) ? '' : verdict(expectation.met(result), expectation.target)
}
