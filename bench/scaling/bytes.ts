import { setTimeout as sleep } from 'node:timers/promises'
import type { Options } from '../harness/command-line.js'
import { count, printTable, withProgress } from '../harness/table.js'
import { startWorker } from '../harness/worker.js'
import { startServer } from '../overhead/compare.js'
import { clients, type Subject } from '../subjects/index.js'
import type * as Holder from './holder.js'

export async function bytesInFlight({ quick }: Options): Promise<void> {
  const title = 'Heap bytes for a call that awaits its response'
  const weighed = (subject: Subject | 'machine') => withProgress(title, bytesPerCall(subject, quick ? 300 : 1500))
  const rows = [['state machine', '', '', count(await weighed('machine'))]]
  for (const group of clients) {
    const bare = await weighed({ group, variant: 'bare' })
    const forbear = await weighed({ group, variant: 'forbear' })
    rows.push([group, count(bare), count(forbear), count(forbear - bare)])
  }
  printTable(title, ['', 'bare', 'forbear', 'added'], rows)
}

/** Weighs the second of two batches, since the first also pays for everything that is set up once. */
async function bytesPerCall(subject: Subject | 'machine', batch: number): Promise<number> {
  await using server = await startServer()
  await using holder = await startWorker<typeof Holder>(new URL('holder.ts', import.meta.url))
  const url = await server.ask('listen', 'silent')
  await holder.ask('prepare', subject)
  const weights: number[] = []
  for (const total of [batch, 2 * batch]) {
    await holder.ask('hold', url, batch)
    // Asking the holder as well ends the wait if it has died, say for want of file descriptors.
    if (subject !== 'machine')
      while ((await server.ask('countUnanswered')) < total) await Promise.all([sleep(50), holder.ask('hold', url, 0)])
    weights.push(await holder.ask('weigh'))
  }
  return (weights[1]! - weights[0]!) / batch
}
