// npm run soak -- [--calls 200000] [--callers 48] [--seed 1] [--origins 100000] [--overrides JSON]
//
// The seed fixes every call and every fault, though not how they interleave. `--overrides` extends the policy:
// with '{"idempotent":true}', which declares every write safe to repeat, the soak must fail. It also fails on
// Node 24.16, whose own `blob.stream()` leaks.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { inspect, parseArgs } from 'node:util'
import { runEverydayCalls } from './everyday.js'
import { soakDownloads } from './downloads.js'
import { leftovers, liveMegabytes, onceQuiet } from './leftovers.js'
import { callDistinctOrigins } from './origins.js'
import { planOf } from './plan.js'
import type { Audit } from './server.js'
import { Traffic } from './traffic.js'

const ROUNDS = 10
/** Compiled code and pools grow at first. */
const WARM_ROUNDS = 4
const MAX_GROWTH_MB = 4
const MAX_ORIGINS_KEPT = 10_000
/** For each of the two shorter runs, of everyday features and of downloads. */
const MAX_SIDE_CALLS = 20_000

const { values: flags } = parseArgs({
  options: {
    calls: { type: 'string', default: '200000' },
    callers: { type: 'string', default: '48' },
    seed: { type: 'string', default: '1' },
    origins: { type: 'string', default: '100000' },
    overrides: { type: 'string', default: '{}' },
  },
})
const [calls, callers, seed, origins] = (['calls', 'callers', 'seed', 'origins'] as const).map((name) => {
  if (/^\d+$/.test(flags[name])) return Number(flags[name])
  console.error(`--${name} must be a whole number; got ${flags[name]}`)
  return process.exit(2)
})

// Mapping the stack of every error to its source would be much of the run's work.
process.setSourceMapsEnabled(false)

const server = fork(new URL('server.ts', import.meta.url), [String(seed)])
server.once('exit', (code) => {
  console.error(`The soak's server stopped early, with exit code ${code}`)
  process.exit(1)
})
const [target] = await once(server, 'message')
const traffic = new Traffic(seed, target, JSON.parse(flags.overrides))

async function audit(): Promise<Audit> {
  server.send(traffic.unsent)
  return (await once(server, 'message'))[0]
}

// Node warns of listeners that pile up on a socket, and of timers out of range.
const surprises = { uncaughtException: 0, unhandledRejection: 0, warning: 0 }
for (const type of Object.keys(surprises)) {
  process.on(type, (error) => surprises[type]++ < 3 && console.error(`${type}: ${inspect(error, { depth: 0 })}`))
}

console.log(`${calls} calls with seed ${seed} on Node ${process.versions.node}`)
const startedAt = performance.now()
const heap: number[] = []
for (let round = 1; round <= ROUNDS; round++) {
  const [from, to] = [round - 1, round].map((done) => Math.floor((calls * done) / ROUNDS))
  await traffic.run(from, to, callers)
  heap.push(await liveMegabytes())
  const seconds = Math.round((performance.now() - startedAt) / 1000)
  console.log(
    `${String(to).padStart(9)} calls ${String(seconds).padStart(5)} s ${heap.at(-1)!.toFixed(1).padStart(7)} MB live`,
  )
}

const left = await onceQuiet(() => leftovers(traffic.policy, traffic.sharedSignal))
await traffic.close()
const leftOpen = await onceQuiet(async () => ({ 'sockets left open at the server': (await audit()).openSockets }))
const { served, violations } = await audit()
const sideCalls = Math.min(Math.ceil(calls / 10), MAX_SIDE_CALLS)
const everyday = await runEverydayCalls(seed, sideCalls, JSON.parse(flags.overrides))
const downloads = await soakDownloads(seed, Math.max(200, sideCalls))
const spread = await callDistinctOrigins(origins)

console.log()
for (const [group, counts] of Object.entries({ served, ...traffic.counts, everyday: everyday.used })) {
  const sorted = Object.entries(counts).sort(([, a], [, b]) => b - a)
  console.log(`${group}: ${sorted.map(([name, count]) => `${name} ${count}`).join(', ')}`)
}
console.log(`${origins} origins: ${spread.halfway.toFixed(1)} MB half-way, ${spread.atEnd.toFixed(1)} MB at the end\n`)

let failed = false
/** `found` is a figure, or the numbers of the calls at fault. */
function check(name: string, found: number | number[], limit = 0): void {
  const figure = Array.isArray(found) ? found.length : Number(found.toFixed(1))
  failed ||= figure > limit
  console.log(
    `${figure > limit ? 'FAIL' : 'ok  '} ${String(figure).padStart(6)} ${name}${limit ? ` (at most ${limit})` : ''}`,
  )
  if (Array.isArray(found))
    for (const id of found.slice(0, 5)) console.log(`${' '.repeat(12)}${JSON.stringify(planOf(seed, id))}`)
}

for (const [name, found] of Object.entries({ ...violations, ...left, ...leftOpen, ...downloads })) check(name, found)
for (const [name, found] of Object.entries(everyday.violations)) check(`${name}, with classifiers and auth`, found)
check('altered response bodies', traffic.altered)
check('calls unsettled', traffic.unsettled)
check('calls settled twice', traffic.settledTwice)
check('calls without a call:end', traffic.withoutEnd)
check('unhandled errors', surprises.uncaughtException + surprises.unhandledRejection)
check('process warnings', surprises.warning)
check('MB of heap growth once warm', heap.at(-1)! - heap[WARM_ROUNDS - 1], MAX_GROWTH_MB)
check('origins kept', spread.kept, MAX_ORIGINS_KEPT)
check('MB of growth over the second half of the origins', spread.atEnd - spread.halfway, MAX_GROWTH_MB)
check('origins whose call failed', origins - spread.succeeded)
// A run in which little happened proves little.
check('pairings of client and body that never succeeded', traffic.neverSucceeded)
check('everyday features never used', Object.values(everyday.used).filter((count) => count === 0).length)
check('faults never served', Object.values(served).filter((count) => count === 0).length)

console.log(failed ? '\nThe soak failed' : '\nThe soak passed')
// A leak that has been reported must not also keep the process from ending.
process.exit(failed ? 1 : 0)
