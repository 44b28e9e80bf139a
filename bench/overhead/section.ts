import { type Options, refuse, type Section } from '../harness/command-line.js'
import { printTable, withProgress } from '../harness/table.js'
import { type Group, isPeer } from '../subjects/index.js'
import type { Workload } from './caller.js'
import { compare, startServer } from './compare.js'
import { profile } from './profile.js'

const IN_FLIGHT = 16

interface Comparison {
  title: string
  variants: string[]
  /** It uses no sockets, so it needs less time. */
  isSteady?: true
}

const dispatchers = ['forbear', 'forbear-dispatcher', 'empty interceptor', 'RetryAgent']

const comparisons: Record<Group, Comparison> = {
  undici: { title: 'undici request()', variants: dispatchers },
  fetch: { title: "Node's fetch", variants: [...dispatchers, 'forbear-wrapFetch', 'forbear-auto', 'ky'] },
  got: { title: 'got', variants: ['forbear', 'got retry', 'got retry+timeouts'] },
  axios: { title: 'axios', variants: ['forbear', 'axios-retry'] },
  http: { title: 'node:http', variants: ['forbear', 'forbear-auto'] },
  'undici-stub': { title: 'undici request() over a stub dispatcher', variants: dispatchers, isSteady: true },
  'axios-stub': { title: 'axios over a stub adapter', variants: ['forbear', 'axios-retry'], isSteady: true },
  execute: {
    title: 'policy.execute around an empty operation',
    variants: ['forbear', 'cockatiel', 'cockatiel+timeout'],
    isSteady: true,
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
  const { title, variants, isSteady } = comparisons[group]
  const workload = (variant: string): Workload => ({ subject: { group, variant }, urls: [url], inFlight: IN_FLIGHT })
  if (options.profile !== undefined) {
    if (!['bare', ...variants].includes(options.profile))
      refuse(`--profile must be one of bare, ${variants.join(', ')}; got "${options.profile}"`)
    return profile(`${group} ${options.profile}`, workload(options.profile), options)
  }
  const chosen = ['bare', 'bare', ...variants.filter((variant) => !options.noPeers || !isPeer(variant))]
  const seconds = isSteady ? options.seconds / 3 : options.seconds
  const costs = await withProgress(title, compare(chosen.map(workload), { ...options, seconds }))
  const rows = costs.map(({ micros, addedMicros, ratio, margin }, index) => {
    const variant = chosen[index]!
    if (index === 0) return [variant, micros.toFixed(2)]
    return [
      index === 1 ? 'bare again (noise)' : variant,
      micros.toFixed(2),
      addedMicros.toFixed(2),
      `${ratio.toFixed(3)}x`,
      margin.toFixed(3),
    ]
  })
  printTable(title, ['', 'µs a call', 'added µs', 'to bare', '±'], rows)
}

async function measureMachine(origin: string, options: Options): Promise<void> {
  const workload: Workload = { subject: 'machine', urls: [origin], inFlight: IN_FLIGHT }
  if (options.profile !== undefined) return profile('machine', workload, options)
  const title = 'The state machine alone'
  const [cost] = await withProgress(title, compare([workload], { ...options, seconds: options.seconds / 6 }))
  printTable(title, ['', 'µs a call'], [['forbear', cost!.micros.toFixed(3)]])
}
