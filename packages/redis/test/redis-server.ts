import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { freePort } from '../../../test/real/free-port.js'

const program = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0)
const MISSING = 'neither valkey-server nor redis-server is on PATH'

/** For `describe.skipIf`. Says that it skips, or throws where the tools are required. */
export function lacksRedis(subject: string): boolean {
  if (program) return false
  if (process.env.FORBEAR_REQUIRE_TOOLS === '1') throw new Error(`Cannot test ${subject}: ${MISSING}`)
  process.stderr.write(`SKIPPED ${subject}: ${MISSING}\n`)
  return true
}

export type RedisServer = Awaited<ReturnType<typeof startRedis>>

/** A throwaway server on loopback. With `cluster`, it is a node that has yet to join one. */
export async function startRedis({ cluster = false } = {}) {
  // Another process can take a free port before the server binds it.
  for (let triesLeft = 3; ; triesLeft--) {
    const port = await freePort()
    const args = ['--port', port, '--bind', '127.0.0.1', '--save', '']
    const busPort = cluster ? await freePort() : undefined
    if (busPort) {
      // Left to themselves, nodes must not fail over or stop serving while a test has one of them silenced.
      args.push('--cluster-node-timeout', 120_000, '--repl-diskless-sync-delay', 0)
      args.push('--cluster-enabled', 'yes', '--cluster-port', busPort, '--cluster-announce-ip', '127.0.0.1')
    }
    try {
      let running = await launch(args)
      return {
        port,
        busPort,
        /** Connections stay open, and nothing is answered. */
        freeze: () => running.signal('SIGSTOP'),
        thaw: () => running.signal('SIGCONT'),
        kill: () => running.kill(),
        /** Comes back empty, on the same port. */
        async restart() {
          await running.kill()
          running = await launch(args)
        },
      }
    } catch (error) {
      if (triesLeft === 0) throw error
    }
  }
}

async function launch(args: (string | number)[]) {
  if (!program) throw new Error(MISSING)
  const directory = mkdtempSync(join(tmpdir(), 'forbear-redis-'))
  const child = spawn(program, args.map(String), { cwd: directory, stdio: ['ignore', 'pipe', 'inherit'] })
  const signal = (name: NodeJS.Signals) => void child.kill(name)
  const killOnExit = () => signal('SIGKILL')
  process.once('exit', killOnExit)
  const closed = once(child, 'close').then(() => {
    process.off('exit', killOnExit)
    rmSync(directory, { recursive: true, force: true })
  })
  let log = ''
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      if (/ready to accept connections/i.test((log += chunk))) resolve()
    })
    closed.then(() => reject(new Error(`${program} did not start:\n${log}`)), reject)
  })
  return {
    signal,
    kill() {
      signal('SIGKILL')
      return closed
    },
  }
}
