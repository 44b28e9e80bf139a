import { execFile } from 'node:child_process'
import { delimiter } from 'node:path'

// A user's shell has none of this repository's tools or modules in reach.
const env = {
  ...process.env,
  NODE_OPTIONS: '',
  NODE_PATH: '',
  PATH: process.env.PATH?.split(delimiter)
    .filter((directory) => !directory.includes('node_modules'))
    .join(delimiter),
}

/** Resolves to a command's output, or rejects with all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env, timeout: 500_000, maxBuffer: 2 ** 26 }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`))
      else resolve(stdout)
    })
  })
}
