import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import type { Section } from './command-line.js'

/** A section that is a program of its own. */
export function script(summary: string, file: URL): Section {
  return {
    summary,
    filters: [],
    async run({ quick }) {
      const args = [...process.execArgv, fileURLToPath(file), ...(quick ? ['--quick'] : [])]
      const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit')
      if (code !== 0) process.exitCode = 1
    },
  }
}
