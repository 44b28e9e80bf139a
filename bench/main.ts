// `npm run bench`: runs the sections named on the command line, or all of them.
import { cpus, loadavg } from 'node:os'
import { controls } from './controls/section.js'
import { failures } from './failures/section.js'
import { clientVersions } from './harness/clients.js'
import { readCommandLine, type Section } from './harness/command-line.js'
import { script } from './harness/script.js'
import { tally } from './harness/table.js'
import { instructions } from './instructions/section.js'
import { overhead } from './overhead/section.js'
import { scaling } from './scaling/section.js'

const sections: Record<string, Section> = {
  overhead,
  instructions,
  scaling,
  failures,
  controls,
  fleet: script('many processes on one quota', new URL('fleet.ts', import.meta.url)),
  memory: script('memory during a large upload and download', new URL('memory.ts', import.meta.url)),
}

const { chosen, options } = readCommandLine(sections)

console.log(`Node ${process.versions.node} on ${process.platform}, ${cpus().length} x ${cpus()[0]?.model.trim()}`)
console.log(`Clients: ${clientVersions()}`)
const load = loadavg()[0]!
if (load > cpus().length)
  console.log(`The machine is busy (load ${load.toFixed(1)}), which distorts every timed figure.`)
if (options.quick) console.log('A quick run shows that the benchmarks work. Its figures are too noisy to quote.')

for (const [name, section] of chosen) {
  console.log(`\n== ${name}: ${section.summary}`)
  await section.run(options)
}

const verdicts = tally.met + tally.missed > 0 ? `Targets met: ${tally.met}. Missed: ${tally.missed}. ` : ''
console.log(`\n${verdicts}Took ${Math.round(process.uptime())} s.`)
