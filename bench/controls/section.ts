import { availableParallelism } from 'node:os'
import type { Options, Section } from '../harness/command-line.js'
import { mapLimited } from '../harness/load.js'
import { count, percent, printTable, verdict, withProgress } from '../harness/table.js'
import { startWorker } from '../harness/worker.js'
import { clients, type Group } from '../subjects/index.js'
import type * as Sockets from './sockets.js'
import type * as VirtualTime from './virtual-time.js'

const TOO_BUSY = 'is the machine busy?'

const parts = { pacing, hedging, adaptive, interval }

export const controls: Section = {
  summary: 'pacing, hedging, the adaptive timeout and jitteredInterval',
  filters: [Object.keys(parts), clients],
  async run(options) {
    for (const [name, part] of Object.entries(parts)) if (options.wants(name)) await part(options)
  },
}

const overSockets = () => startWorker<typeof Sockets>(new URL('sockets.ts', import.meta.url))
const inVirtualTime = () => startWorker<typeof VirtualTime>(new URL('virtual-time.ts', import.meta.url))

function forEachClient<Row>(title: string, options: Options, task: (client: Group) => Promise<Row>): Promise<Row[]> {
  const chosen = clients.filter((client) => options.wants(client))
  return withProgress(title, mapLimited(chosen, availableParallelism(), task))
}

async function pacing(options: Options): Promise<void> {
  const calls = options.quick ? 400 : 1000
  const title = `Pacing: ${count(calls)} calls by 50 workers; the server allows 100/s with a burst of 100`
  const row = async (client: Group, rateLimit: boolean) => {
    await using worker = await overSockets()
    const { successRate, refusals, seconds, toIdeal } = await worker.ask('meetRateLimit', client, { rateLimit }, calls)
    const met = () =>
      rateLimit
        ? verdict(successRate === 1 && refusals <= 80 && toIdeal <= 1.2, 'all succeed, 80 refusals, 1.2x')
        : verdict(successRate >= 0.97, '97% succeed')
    const label = `${client}, ${rateLimit ? 'rateLimit: true' : 'default'}`
    const target = refusals > 0 ? met() : `never reached the limit: ${TOO_BUSY}`
    return [label, percent(successRate), refusals, seconds.toFixed(2), `${toIdeal.toFixed(2)}x`, target]
  }
  const rows = await forEachClient(title, options, (client) => Promise.all([row(client, true), row(client, false)]))
  printTable(title, ['', 'succeed', 'refusals', 'seconds', 'to ideal', 'target'], rows.flat())
}

async function hedging(options: Options): Promise<void> {
  const calls = options.quick ? 600 : 3000
  const title = `Hedging: ${count(calls)} calls at 200/s; answers take about 20 ms, and 2% of them 50 times longer`
  const run = async (client: Group, hedge: boolean) => {
    await using worker = await overSockets()
    return await worker.ask('meetSlowTail', client, { hedge }, calls)
  }
  const rows = await forEachClient(title, options, async (client) => {
    const [plain, hedged] = await Promise.all([run(client, false), run(client, true)])
    const gain = plain.p99Ms / hedged.p99Ms
    const failed = plain.failed + hedged.failed
    const met =
      failed > 0
        ? verdict(false, `${failed} calls failed: ${TOO_BUSY}`)
        : verdict(gain >= 10 && hedged.extraLoad <= 0.06, '10x lower for 6% more')
    const times = [hedged.p50Ms, plain.p99Ms, hedged.p99Ms].map(count)
    return [client, ...times, `${gain.toFixed(1)}x`, percent(hedged.extraLoad), met]
  })
  printTable(title, ['', 'p50 ms', 'p99 unhedged', 'p99 hedged', 'lower by', 'more requests', 'target'], rows)
}

async function adaptive({ quick }: Options): Promise<void> {
  const title = 'Adaptive timeout at its default of 0.1%: 100 calls/s in virtual time, median latency 200 ms'
  await using worker = await inVirtualTime()
  const rows: string[][] = []
  // The median is well above the 100 ms floor, which would otherwise do the histogram's work.
  for (const [name, sigma] of Object.entries({ lognormal: 0.5, 'nearly constant': 0.01 })) {
    const cases = [
      { label: name, slowdown: 1, skipSeconds: 0, seconds: quick ? 60 : 600 },
      { label: `${name}, 30 to 90 s after tripling`, slowdown: 3, skipSeconds: 30, seconds: 60 },
    ]
    for (const { label, slowdown, skipSeconds, seconds } of cases) {
      const asked = worker.ask('falseTimeouts', { medianMs: 200, sigma, slowdown }, skipSeconds, seconds)
      const { rate, timeoutMs } = await withProgress(title, asked)
      // A policy that never learned a timeout cuts nothing, and must not pass for that.
      const met = verdict(timeoutMs !== undefined && rate <= 0.002, '0.2%')
      rows.push([label, timeoutMs === undefined ? 'none' : count(timeoutMs), percent(rate, 3), met])
    }
  }
  printTable(title, ['', 'timeout ms', 'false timeouts', 'target'], rows)
}

async function interval(): Promise<void> {
  await using worker = await inVirtualTime()
  const rows: (string | number)[][] = []
  for (const keyed of [true, false]) {
    const runs = await worker.ask('busiestSecond', 1000, keyed)
    rows.push([keyed ? 'keyed by host name' : 'random offsets', runs, verdict(runs <= 35, '35')])
  }
  printTable('jitteredInterval: 1,000 hosts on a one-minute period', ['', 'runs in the busiest second', 'target'], rows)
}
