import { writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import type { Options } from '../harness/command-line.js'
import { percent, printTable } from '../harness/table.js'
import { outputDirectory } from '../harness/worker.js'
import type { Workload } from './caller.js'
import { startCaller } from './compare.js'

/** Profiles a workload once it is warm, prints where the time went, and saves the profile for Chrome's DevTools. */
export async function profile(name: string, workload: Workload, options: Options): Promise<void> {
  await using caller = await startCaller(workload, options)
  const recorded = await caller.ask('profile', options.seconds)
  const file = join(outputDirectory, `${name.replaceAll(/\W+/g, '-')}.cpuprofile`)
  writeFileSync(file, JSON.stringify(recorded))

  const functions = new Map<string, { hits: number; bundled: boolean }>()
  let total = 0
  for (const { callFrame, hitCount = 0 } of recorded.nodes) {
    const { functionName, url, lineNumber } = callFrame
    if (functionName === '(idle)') continue
    const place = `${functionName || '(anonymous)'} ${url && `${basename(url)}:${lineNumber + 1}`}`
    const hits = hitCount + (functions.get(place)?.hits ?? 0)
    functions.set(place, { hits, bundled: url.includes('/bench/dist/') })
    total += hitCount
  }
  const hottest = [...functions].toSorted(([, a], [, b]) => b.hits - a.hits)
  const print = (title: string, entries: typeof hottest) =>
    printTable(
      title,
      ['function', 'self time'],
      entries.slice(0, 20).map(([place, { hits }]) => [place, percent(hits / total, 2)]),
    )
  const ours = hottest.filter(([, { bundled }]) => bundled)
  const share = ours.reduce((sum, [, { hits }]) => sum + hits, 0) / total
  print(`${name}: the whole process`, hottest)
  print(`forbear and the benchmark's loop, ${percent(share)} in all; lines are in bench/dist`, ours)
  console.log(`\nWrote ${relative('.', file)}`)
}
