import { parseArgs } from 'node:util'
import { DEFAULT_TARGET } from '../experiment.js'
import { GRID_KNOBS, LONGEST_GRID_RUN } from '../grid.js'
import { whole } from '../metrics.js'
import type { Target } from '../model/client.js'
import { type ScenarioName, scenarios, sizeOf } from '../scenarios/catalogue.js'
import type { Size } from '../scenarios/scenario.js'
import { messageOf, UserError } from '../user-error.js'

/** What the command line asks for. */
export interface Command {
  readonly action: 'help' | 'reference' | 'dialogue' | 'simulate'
  readonly scenarios: readonly ScenarioName[]
  readonly grid: boolean
  readonly policies: readonly string[]
  readonly size: Partial<Size>
  readonly target: Target
  readonly seed: number
  readonly runs: number | undefined
  readonly json: boolean
  readonly html: string | undefined
  readonly svg: string | undefined
}

/** Every call of a run is remembered until the run ends. */
const MAX_CALLS = 5_000_000

const NAMES = [...Object.keys(scenarios), 'grid']

const text = { type: 'string' } as const
const FLAGS = {
  policy: { type: 'string', short: 'p', multiple: true },
  rate: text,
  duration: text,
  latency: text,
  clients: text,
  processes: text,
  seed: text,
  runs: text,
  method: text,
  url: text,
  json: { type: 'boolean' },
  html: text,
  svg: text,
  reference: { type: 'boolean' },
  dialogue: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

export function parseCommand(args: readonly string[]): Command {
  const { values, positionals } = parseFlags(args)
  const names = [...new Set(positionals.length > 0 ? positionals : NAMES)]
  const command: Command = {
    action: values.help ? 'help' : values.reference ? 'reference' : values.dialogue ? 'dialogue' : 'simulate',
    scenarios: names.filter((name) => name !== 'grid').map(scenarioNamed),
    grid: names.includes('grid'),
    policies: [...new Set(values.policy)],
    size: {
      rate: numberFrom('rate', values.rate, 0.01, 1_000_000, 'a number'),
      duration: numberFrom('duration', values.duration, 1, 86_400),
      latency: numberFrom('latency', values.latency, 1, 600_000),
      clients: numberFrom('clients', values.clients, 1, 100_000),
      processes: numberFrom('processes', values.processes, 1, 100_000),
    },
    target: targetOf(values.method, values.url),
    seed: numberFrom('seed', values.seed, 0, 2 ** 31 - 1) ?? 1,
    runs: numberFrom('runs', values.runs, 1, 100_000),
    json: values.json ?? false,
    html: values.html,
    svg: values.svg,
  }
  if (command.action === 'simulate') checkFit(command)
  else if (command.action !== 'help') {
    const flag = Object.keys(values).find((name) => ![command.action, 'seed', 'runs', 'json'].includes(name))
    const extra = flag ? `--${flag}` : positionals[0]
    if (extra) throw new UserError(`--${command.action} runs fixed experiments, so it cannot take ${extra}`)
  }
  return command
}

function parseFlags(args: readonly string[]) {
  const options = { args: [...args], options: FLAGS, allowPositionals: true } as const
  // Node's own message for this one is about how to pass a positional argument.
  for (const token of parseArgs({ ...options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option' && !Object.hasOwn(FLAGS, token.name)) {
      throw new UserError(`Unknown flag ${token.rawName}: the flags are --${Object.keys(FLAGS).join(', --')}`)
    }
  }
  try {
    return parseArgs(options)
  } catch (error) {
    throw new UserError(messageOf(error))
  }
}

function scenarioNamed(name: string): ScenarioName {
  if (Object.hasOwn(scenarios, name)) return name as ScenarioName
  const advice = /[./\\]/.test(name)
    ? `for a policy file, write --policy ${name}`
    : // npm takes flags for its own unless `--` comes first, and leaves us only their values.
      `the scenarios are ${NAMES.join(', ')}. Under npm run, flags must follow --`
  throw new UserError(`Unknown scenario '${name}': ${advice}`)
}

function numberFrom(
  flag: string,
  given: string | undefined,
  least: number,
  most: number,
  kind: 'a number' | 'a whole number' = 'a whole number',
): number | undefined {
  if (given === undefined) return undefined
  const value = given.trim() === '' ? NaN : Number(given)
  if (value >= least && value <= most && (kind === 'a number' || Number.isInteger(value))) return value
  throw new UserError(`Invalid --${flag}: got '${given}', expected ${kind} from ${least} to ${most}`)
}

function targetOf(method: string = DEFAULT_TARGET.method, url: string = DEFAULT_TARGET.url): Target {
  if (!/^[a-z-]+$/i.test(method)) throw new UserError(`Invalid --method: got '${method}', expected one such as POST`)
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UserError(`Invalid --url: got '${url}', expected one such as https://api.example/orders`)
  }
  const { origin, pathname, href } = new URL(url)
  return { method: method.toUpperCase(), origin, path: pathname, url: href }
}

/** Refuses flags that would be ignored, or would give a figure that means nothing. */
function checkFit({ scenarios: names, grid, size, svg }: Command): void {
  const all = grid ? [...names, 'grid'] : names
  if (svg !== undefined && all.length > 1) throw new UserError('--svg draws one scenario; name the one you want')
  for (const [knob, value] of Object.entries(size)) {
    if (value === undefined || names.some((name) => knob in scenarios[name].defaults)) continue
    if (!grid || !GRID_KNOBS.includes(knob)) throw new UserError(`--${knob} does not apply to ${all.join(' or ')}`)
  }
  if (grid) checkCalls('grid', size.rate ?? 0, LONGEST_GRID_RUN)
  for (const name of names) {
    const { rate = 0, duration } = sizeOf(name, size)
    if (duration === undefined) continue
    const { faults = [], shortestDuration = (faults.at(-1)?.toMs ?? 0) / 1000 } = scenarios[name]
    if (duration < shortestDuration) {
      throw new UserError(`--duration ${duration} is too short for ${name}, which needs at least ${shortestDuration}`)
    }
    checkCalls(name, rate, duration)
  }
}

function checkCalls(name: string, rate: number, duration: number): void {
  if (rate * duration <= MAX_CALLS) return
  const flags = name === 'grid' ? '--rate' : '--rate or --duration'
  throw new UserError(
    `${name} would make ${whole(rate * duration)} calls a run, and the most is ${whole(MAX_CALLS)}; lower ${flags}`,
  )
}
