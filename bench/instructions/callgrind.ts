// Runs one subject under valgrind's callgrind, which counts user-space instructions. That leaves out the kernel and
// cache misses, and taking the cheapest batches leaves out the collector. So it shows small changes, and CPU time the cost.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startWorker } from '../harness/worker.js'
import { startServer } from '../overhead/compare.js'
import type { Subject } from '../subjects/index.js'
import type * as Batches from './batches.js'

const IN_FLIGHT = 16
const WARM_BATCHES = 40
const COUNTED_BATCHES = 7

const REPEATABLE_V8 = [
  // Nothing may depend on a thread's timing, the clock or chance.
  '--predictable',
  '--single-threaded',
  '--random-seed=1',
  '--hash-seed=1',
  '--no-incremental-marking',
  // A large heap makes collections rare.
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--initial-old-space-size=512',
  // valgrind is slow, so code is optimised after fewer calls than usual.
  '--invocation-count-for-maglev=50',
  '--invocation-count-for-turbofan=300',
  '--minimum-invocations-after-ic-update=50',
]

export interface Count {
  instructions: number
  /** How far the three cheapest batches lie apart, as a share of the figure. */
  spread: number
}

export async function instructionsPerCall(subject: Subject, batch: number): Promise<Count> {
  const folder = mkdtempSync(join(tmpdir(), 'forbear-bench-'))
  try {
    await runBatches(subject, batch, join(folder, 'part'))
    // The odd parts are what came between the batches.
    const totals = Array.from({ length: COUNTED_BATCHES }, (_, index) => totalOf(join(folder, `part.${2 * index + 2}`)))
    const [first, second, third] = totals.toSorted((a, b) => a - b) as [number, number, number]
    return { instructions: second / batch, spread: (third - first) / second }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function runBatches(subject: Subject, batch: number, output: string): Promise<void> {
  const callgrind = ['--tool=callgrind', '--quiet', '--smc-check=none', '--instr-atstart=no']
  const parts = [`--callgrind-out-file=${output}`, '--dump-before=uv_uptime']
  const command = ['valgrind', ...callgrind, ...parts, process.execPath, ...REPEATABLE_V8]
  await using server = await startServer()
  await using worker = await startWorker<typeof Batches>(new URL('batches.ts', import.meta.url), command)
  await worker.ask('prepare', subject, await server.ask('listen', 'answering', IN_FLIGHT), IN_FLIGHT)
  for (let warm = 0; warm < WARM_BATCHES; warm++) await worker.ask('run', batch)
  await worker.ask('stopOptimising')
  execFileSync('vgdb', [`--pid=${worker.pid}`, 'instrumentation', 'on'], { stdio: 'ignore' })
  for (let counted = 0; counted < COUNTED_BATCHES; counted++) await worker.ask('run', batch)
}

function totalOf(file: string): number {
  return Number(/^(?:totals|summary): (\d+)/m.exec(readFileSync(file, 'utf8'))![1])
}
