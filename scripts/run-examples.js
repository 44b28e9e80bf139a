// Runs every examples/*.ts. Each must exit with 0 by itself, so one that leaves a timer or socket open fails.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './workspace.js'

const cwd = join(root, 'examples')
const examples = readdirSync(cwd).filter((name) => name.endsWith('.ts'))
if (examples.length === 0) throw new Error(`No example found in ${cwd}`)

for (const example of examples) {
  console.log(`\n> examples/${example}`)
  const args = ['--conditions=forbear-source', '--import=tsx', example]
  const options = { cwd, stdio: 'inherit', timeout: 120_000, killSignal: 'SIGKILL' }
  const { status, signal, error } = spawnSync(process.execPath, args, options)
  if (status !== 0) {
    console.error(`examples/${example} failed: ${error?.message ?? signal ?? `exit code ${status}`}`)
    process.exitCode = 1
  }
}
