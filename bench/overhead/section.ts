import { type Options, refuse, type Section } from '../harness/command-line.js'
import { printTable, verdict, withProgress } from '../harness/table.js'
import { type Group, isPeer } from '../subjects/index.js'
import type { Workload } from './caller.js'
import { compare, startServer } from './compare.js'
import { profile } from './profile.js'

const IN_FLIGHT = 16
const MACHINE_TARGET_MICROS = 1

interface Comparison {
  title: string
  variants: string[]
  /** The highest ratio to the bare client that forbear should reach. Those with none are given less time. */
  target?: number
}

const dispatchers = ['forbear', 'forbear-dispatcher', 'empty interceptor', 'RetryAgent']

const comparisons: Record<Group, Comparison> = {
  undici: { title: 'undici request()', variants: dispatchers, target: 1.1 },
  fetch: { title: "Node's fetch", variants: [...dispatchers, 'forbear-wrapFetch', 'ky'], target: 1.08 },
  got: { title: 'got', variants: ['forbear', 'got retry', 'got retry+timeouts'], target: 1.08 },
  axios: { title: 'axios', variants: ['forbear', 'axios-retry'], target: 1.08 },
  http: { title: 'node:http', variants: ['forbear'] },
  'undici-stub': { title: 'undici request() over a stub dispatcher', variants: dispatchers },
  'axios-stub': { title: 'axios over a stub adapter', variants: ['forbear', 'axios-retry'] },
  execute: {
    title: 'policy.execute around an empty operation',
    variants: ['forbear', 'cockatiel', 'cockatiel+timeout'],
  },
}

export const overhead: Section = {
  summary: `client CPU for a successful call, with default options and ${IN_FLIGHT} calls in flight`,
  filters: [[...Object.keys(comparisons), 'machine']],
  async run(options) {
    await using server = await startServer()
    const url = await server.ask('listen', 'answering')
    for (const group of Object.keys(comparisons) as Group[]) {
      if (options.wants(group)) await measureGroup(group, url, options)
    }
    if (options.wants('machine')) await measureMachine(new URL(url).origin, options)
  },
}

async function measureGroup(group: Group, url: string, options: Options): Promise<void> {
  const { title, variants, target } = comparisons[group]
  const workload = (variant: string): Workload => ({ subject: { group, variant }, urls: [url], inFlight: IN_FLIGHT })
  if (options.profile !== undefined) {
    if (!['bare', ...variants].includes(options.profile))
      refuse(`--profile must be one of bare, ${variants.join(', ')}; got "${options.profile}"`)
    return profile(`${group} ${options.profile}`, workload(options.profile), options)
  }
  const chosen = ['bare', 'bare', ...variants.filter((variant) => !options.noPeers || !isPeer(variant))]
  const seconds = target ? options.seconds : options.seconds / 3
  const costs = await withProgress(title, compare(chosen.map(workload), { ...options, seconds }))
  const rows = costs.map(({ micros, addedMicros, ratio, margin }, index) => {
    const variant = chosen[index]!
    if (index === 0) return [variant, micros.toFixed(2)]
    const doubt = target && Math.abs(ratio - target) < margin ? ', within the noise' : ''
    return [
      index === 1 ? 'bare again (noise)' : variant,
      micros.toFixed(2),
      addedMicros.toFixed(2),
      `${ratio.toFixed(3)}x`,
      margin.toFixed(3),
      target && variant.startsWith('forbear') ? verdict(ratio <= target, `${target.toFixed(2)}x${doubt}`) : '',
    ]
  })
  printTable(title, ['', 'µs a call', 'added µs', 'to bare', '±', ...(target ? ['target'] : [])], rows)
}

async function measureMachine(origin: string, options: Options): Promise<void> {
  const workload: Workload = { subject: 'machine', urls: [origin], inFlight: IN_FLIGHT }
  if (options.profile !== undefined) return profile('machine', workload, options)
  const title = 'The state machine alone'
  const [cost] = await withProgress(title, compare([workload], { ...options, seconds: options.seconds / 6 }))
  const { micros } = cost!
  const met = verdict(micros <= MACHINE_TARGET_MICROS, `${MACHINE_TARGET_MICROS} µs`)
  printTable(title, ['', 'µs a call', 'target'], [['forbear', micros.toFixed(3), met]])
}
