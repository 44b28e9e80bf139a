// A 500 MB upload and download through each client, bare and under forbear, each in a fresh process.
import { clients } from '../test/conformance/clients.js'
import { printTable, tally, verdict, withProgress } from './harness/table.js'
import { startWorker } from './harness/worker.js'
import type * as Transfer from './memory/transfer.js'

const MEGABYTES = process.argv.includes('--quick') ? 100 : 500
const MAX_ADDED_MB = 16
/** Socket buffers let a sender get several MB ahead. With no backpressure it gets ahead by all that is left. */
const MAX_LEAD_MB = 32

async function measure(...args: Parameters<typeof Transfer.transfer>) {
  await using worker = await startWorker<typeof Transfer>(new URL('memory/transfer.ts', import.meta.url))
  return await withProgress(args.join(' '), worker.ask('transfer', ...args))
}

for (const direction of ['upload', 'download'] as const) {
  const rows = []
  for (const { name } of clients) {
    const bare = await measure(name, direction, 'bare', MEGABYTES)
    const ours = await measure(name, direction, 'forbear', MEGABYTES)
    const added = ours.peak - bare.peak
    const figures = [bare.peak, ours.peak, added, bare.lead, ours.lead].map((figure) => figure.toFixed(1))
    const verdicts = [
      verdict(added < MAX_ADDED_MB, `under ${MAX_ADDED_MB} MB added`),
      verdict(ours.lead < MAX_LEAD_MB, 'backpressure'),
    ]
    rows.push([name, ...figures, verdicts.join(', ')])
  }
  printTable(
    `A ${MEGABYTES} MB ${direction}, in MB`,
    ['client', 'bare peak', 'forbear peak', 'added', 'bare lead', 'forbear lead', 'target'],
    rows,
  )
}
console.log(`
  peak: the most live heap and buffer memory at ten points along the way, over what the process held before the transfer.
  lead: the furthest that the sender got ahead of a receiver that pauses.
  Uploads through fetch and axios turn redirects off, since to follow one those clients keep the whole body.`)
if (tally.missed > 0) process.exitCode = 1
