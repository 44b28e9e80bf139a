import { spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import type { Options, Section } from '../harness/command-line.js'
import { mapLimited } from '../harness/load.js'
import { printTable, verdict, withProgress } from '../harness/table.js'
import { type Group, isPeer } from '../subjects/index.js'
import { instructionsPerCall } from './callgrind.js'

interface Comparison {
  title: string
  variants: string[]
  /** The most that the variant `forbear` may cost, as a ratio to the bare client. */
  budget?: number
  /** Calls in one counted batch. A dear client gets fewer, so that most batches have no garbage collection in them. */
  batch: number
}

const comparisons = {
  undici: { title: 'undici request()', variants: ['forbear', 'RetryAgent'], budget: 1.12, batch: 160 },
  fetch: {
    title: "Node's fetch",
    variants: ['forbear', 'forbear-wrapFetch', 'forbear-auto', 'RetryAgent', 'ky'],
    budget: 1.06,
    batch: 64,
  },
  got: { title: 'got', variants: ['forbear', 'got retry+timeouts'], budget: 1.07, batch: 32 },
  axios: { title: 'axios', variants: ['forbear', 'axios-retry'], budget: 1.05, batch: 32 },
  http: { title: 'node:http', variants: ['forbear', 'forbear-auto'], batch: 96 },
} satisfies Partial<Record<Group, Comparison>>

export const instructions: Section = {
  summary: 'instructions for a successful call, which other load does not move; needs Node 24 and valgrind',
  filters: [Object.keys(comparisons)],
  async run(options) {
    // Earlier Nodes lack the V8 flags that make the count repeat.
    if (Number.parseInt(process.versions.node) < 24) return console.log('Skipped: it needs Node 24 or later.')
    if (spawnSync('valgrind', ['--version']).error) return console.log('Skipped: valgrind is not installed.')
    for (const [group, comparison] of Object.entries(comparisons)) {
      if (options.wants(group)) await countGroup(group as Group, comparison, options)
    }
  },
}

async function countGroup(group: Group, comparison: Comparison, { noPeers, quick }: Options): Promise<void> {
  const { title, variants, budget, batch } = comparison
  const chosen = ['bare', ...variants.filter((variant) => !(noPeers || quick) || !isPeer(variant))]
  const counting = mapLimited(chosen, availableParallelism(), (variant) =>
    instructionsPerCall({ group, variant }, batch),
  )
  const counts = await withProgress(title, counting)
  const rows = counts.map(({ instructions: each, spread }, index) => {
    const [variant, ratio] = [chosen[index]!, each / counts[0]!.instructions]
    const judged = budget && variant === 'forbear' ? verdict(ratio <= budget, `${budget.toFixed(2)}x`) : ''
    return [variant, (each / 1000).toFixed(1), index ? `${ratio.toFixed(3)}x` : '', spread.toFixed(3), judged]
  })
  printTable(title, ['', 'thousands a call', 'to bare', '±', 'target'], rows)
}
