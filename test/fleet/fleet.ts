import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import type { Job, Report } from './member.js'

export type Fleet = Awaited<ReturnType<typeof startFleet>>

/** Starts `size` processes, connected to the store on `redisPort` through `redis` and `ioredis` in turn. */
export async function startFleet(size: number, redisPort: number) {
  const members = Array.from({ length: size }, (_, index) =>
    fork(fileURLToPath(new URL('member.ts', import.meta.url)), [index % 2 ? 'ioredis' : 'redis', String(redisPort)], {
      cwd: fileURLToPath(new URL('..', import.meta.url)),
      execArgv: ['--conditions=forbear-source', '--import=tsx'],
    }),
  )
  const exitCodes = Promise.all(members.map(async (member) => (await once(member, 'exit'))[0] as number | null))
  const kill = () => members.forEach((member) => member.kill('SIGKILL'))
  await Promise.all(members.map(nextMessage)).catch((error: unknown) => {
    kill()
    throw error
  })
  return {
    /** Gives one job each to as many processes. */
    run: (jobs: Job[]) =>
      Promise.all(
        jobs.map((job, index) => {
          members[index]!.send(job)
          return nextMessage(members[index]!) as Promise<Report>
        }),
      ),
    /** Has every process close its client, and resolves to their exit codes. */
    dismiss() {
      for (const member of members) if (member.connected) member.disconnect()
      return exitCodes
    },
    kill,
  }
}

function nextMessage(member: ChildProcess): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const onExit = (code: number | null) => reject(new Error(`A member of the fleet exited with code ${code}`))
    member.once('exit', onExit).once('message', (message) => {
      member.off('exit', onExit)
      resolve(message)
    })
  })
}
